use crate::app::{Choice, Context, Labels, Layer, Menu, Screen, TimeScale, Transition, UiEvent};
use crate::run::Run;
use crate::sim::{Mode, Setup};
use crate::view::palette::TEXT_DIM;
use crate::view::{Area, Blend, Painter, Rivals, TextStyle, ui};

const PANEL: Area = Area::centred(366.0, 288.0, 122.0);
/// The preview is always of the same tower, so that skins can be compared.
const SEED: u64 = 1;
/// In characters. A longer name is cut short.
const MAX_NAME: usize = 28;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Skin,
    Back,
}

/// Chooses a skin, while the pilot climbs in it.
pub struct Skins {
    demo: Run,
    menu: Menu<Item>,
    /// `None` while the window is out of focus.
    time_scale: Option<TimeScale>,
}

impl Skins {
    pub fn new() -> Self {
        let menu = Menu::new()
            .buttons(Area::centred(PANEL.y + 26.0, 248.0, 30.0), &[(Item::Skin, "Skin")])
            .with_selectors(&[Item::Skin])
            .buttons(Area::centred(PANEL.bottom() - 36.0, 120.0, 26.0), &[(Item::Back, "Back")]);
        Self { demo: demo(), menu, time_scale: Some(TimeScale::REAL) }
    }
}

fn demo() -> Run {
    Run::by_pilot(Setup::new(Mode::Ascent, SEED))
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
        match self.menu.react(event) {
            Some(Choice::Changed(_, way)) => {
                let skin = context.skin.neighbour(&context.settings().skin, way);
                context.change_settings(|settings| settings.skin = skin);
                Transition::Stay
            }
            Some(_) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn time_scale(&self) -> Option<TimeScale> {
        self.time_scale
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        if !self.demo.step() || self.demo.world().status().won {
            self.demo = demo();
        }
        Transition::Stay
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        self.demo.stage().draw_world(painter, blend, context.view_options(), Rivals::default());
        self.demo.stage().draw_hud(painter);
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, PANEL, "Skins");
        let skin = Some(context.skin.skin()).filter(|_| !context.skin.is_loading());
        let folder = context.settings().skin.as_deref();
        let name = skin.and_then(|skin| skin.name()).or(folder).unwrap_or("Built in");
        for (item, area, focus) in self.menu.items() {
            match item {
                Item::Skin => ui::selector(painter, area, format_args!("{name:.MAX_NAME$}"), focus),
                Item::Back => ui::button(painter, area, "Back", focus),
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
