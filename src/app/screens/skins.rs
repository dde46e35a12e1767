use crate::app::demo::Demo;
use crate::app::{Choice, Context, Labels, Layer, Menu, Screen, TimeScale, Transition, UiEvent};
use crate::input::Action;
use crate::view::palette::TEXT_DIM;
use crate::view::{Area, Blend, Painter, TextStyle, ui};

const PANEL: Area = Area::centred(366.0, 288.0, 122.0);
/// The preview is always of the same tower, so that skins can be compared.
const SEED: u64 = 1;
/// In characters. A longer name is cut short.
const MAX_NAME: usize = 28;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Skin,
    Use,
    Cancel,
}

/// Tries skins, while the pilot climbs in them. Nothing is saved until one is chosen.
pub struct Skins {
    demo: Demo,
    /// The name of the skin on trial, once the player has moved to one.
    tried: Option<Option<String>>,
    menu: Menu<Item>,
    /// `None` while the window is out of focus.
    time_scale: Option<TimeScale>,
}

impl Skins {
    pub fn new() -> Self {
        let menu = Menu::new()
            .buttons(Area::centred(PANEL.y + 26.0, 248.0, 30.0), &[(Item::Skin, "Skin")])
            .with_selectors(&[Item::Skin])
            .buttons(
                Area::centred(PANEL.bottom() - 36.0, 248.0, 26.0),
                &[(Item::Use, "Use it"), (Item::Cancel, "Cancel")],
            );
        Self { demo: Demo::new(SEED), tried: None, menu, time_scale: Some(TimeScale::REAL) }
    }

    fn shown<'a>(&'a self, context: &'a Context) -> &'a Option<String> {
        self.tried.as_ref().unwrap_or(&context.settings().skin)
    }
}

impl Screen for Skins {
    fn name(&self) -> &'static str {
        "Skins"
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        self.time_scale = (event != UiEvent::FocusLost).then_some(TimeScale::REAL);
        let is_chosen = match self.menu.react(event) {
            None => return Transition::Stay,
            Some(Choice::Changed(_, way)) if event != UiEvent::Press(Action::Confirm) => {
                let skin = context.skin.neighbour(self.shown(context), way);
                context.skin.select(skin.as_deref(), &mut context.notices);
                self.tried = Some(skin);
                return Transition::Stay;
            }
            Some(Choice::Changed(..) | Choice::Picked(Item::Use)) => true,
            Some(_) => false,
        };
        match self.tried.take() {
            Some(skin) if is_chosen => {
                context.skin.overrides_settings = false;
                context.change_settings(|settings| settings.skin = skin);
            }
            Some(_) => {
                let before = context.settings().skin.clone();
                context.skin.restore(before.as_deref(), &mut context.notices);
            }
            None => {}
        }
        Transition::Pop
    }

    fn time_scale(&self) -> Option<TimeScale> {
        self.time_scale
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.demo.step(context);
        Transition::Stay
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        self.demo.draw(painter, context, blend);
        self.demo.run.stage().draw_hud(painter);
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, PANEL, "Skins");
        let skin = Some(context.skin.skin()).filter(|_| !context.skin.is_loading());
        let name = context.skin.title(self.shown(context).as_deref());
        for (item, area, focus) in self.menu.items() {
            match item {
                Item::Skin => ui::selector(painter, area, format_args!("{name:.MAX_NAME$}"), focus),
                _ => ui::button(painter, area, self.menu.label(item), focus),
            }
        }
        let (start, end) = match skin.map(|skin| skin.author()) {
            None => ("Loading...", ""),
            Some(Some(author)) => ("By ", author),
            Some(None) => ("Add your own to skins/ in the data folder", ""),
        };
        let (at, style) = (ui::middle(PANEL.y + 71.0), TextStyle::plain(15.0, TEXT_DIM));
        painter.text_within(format_args!("{start}{end}"), at, style, PANEL.width - 24.0);
    }
}
