use super::items::key_name;
use crate::app::{Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::gfx::Point;
use crate::view::palette::{TEXT, TEXT_DIM};
use crate::view::{Area, Painter, TextStyle, ui};

const PANEL: Area = Area::centred(28.0, 304.0, 460.0);

const LINES: [(&str, &str); 20] = [
    ("Arrows", "Move the pointer"),
    ("Space", "Paint. Hold it to drag"),
    ("Delete", "Erase"),
    ("Tab, Shift+Tab", "The next or previous tool"),
    ("Q", "Pick up a thing's kind"),
    ("S, E", "Take Select or Erase"),
    ("Shift+arrows", "Move the selection"),
    ("Ctrl+C, X, V", "Copy, cut, paste"),
    ("Ctrl+A", "Select everything"),
    ("F", "Mirror"),
    ("I, D", "Insert or delete a row"),
    ("W", "Words at this row"),
    ("Ctrl+Z, Y", "Undo, redo"),
    ("PgUp, PgDn", "Scroll"),
    ("Home, End", "The foot, the top"),
    ("T", "Try from here, come back"),
    ("Shift+T", "Try from the foot"),
    ("P, G", "Watch the pilot, find it"),
    ("O, R", "Settings, race"),
    ("Ctrl+O", "Open the folder"),
];

/// The editor's keys.
pub struct KeyList(Menu<()>);

impl KeyList {
    pub fn new() -> Self {
        Self(
            Menu::new().buttons(Area::centred(PANEL.bottom() - 38.0, 120.0, 27.0), &[((), "Back")]),
        )
    }
}

impl Screen for KeyList {
    fn name(&self) -> &'static str {
        "Keys"
    }

    fn labels(&self) -> Labels<'_> {
        self.0.labels()
    }

    fn react(&mut self, event: UiEvent, _: &mut Context) -> Transition {
        self.0.react(event).map_or(Transition::Stay, |_| Transition::Pop)
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        ui::panel(painter, PANEL, self.name());
        for (line, (keys, meaning)) in LINES.into_iter().enumerate() {
            let at = |x| Point::new(PANEL.x + x, PANEL.y + 34.0 + 19.6 * line as f32);
            painter.text_within(
                key_name(keys),
                at(112.0),
                TextStyle::plain(15.0, TEXT).right(),
                104.0,
            );
            painter.text_within(meaning, at(122.0), TextStyle::plain(15.0, TEXT_DIM).left(), 174.0);
        }
        self.0.draw(painter);
    }
}
