use crate::app::context::Context;
use crate::app::controls::UiEvent;
use crate::app::menu::{Choice, Menu, cycled};
use crate::app::screen::{Layer, Screen, Transition};
use crate::gfx::Point;
use crate::input::InputContext;
use crate::replay::Speed;
use crate::store::{FrameRate, Motion, Settings, Volume, WindowSize};
use crate::view::palette::{DUSK, INK};
use crate::view::{Align, Area, Painter, TextStyle, ui};

const PANEL: Area = Area::centred(62.0, 296.0, 388.0);
const LONGEST_NAME: usize = 15;
const SELECTOR: Area = Area::new(PANEL.right() - 166.0, PANEL.y + 34.0, 150.0, 28.0);

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Skin,
    Window,
    FrameRate,
    Motion,
    Speed,
    Ghost,
    Volume,
}

impl Setting {
    const ALL: [Self; 7] = [
        Self::Skin,
        Self::Window,
        Self::FrameRate,
        Self::Motion,
        Self::Speed,
        Self::Ghost,
        Self::Volume,
    ];

    fn label_and_help(self) -> (&'static str, &'static str) {
        match self {
            Self::Skin => ("Skin", "From skins/ in the game's data folder"),
            Self::Window => ("Window", "Or drag its edge to any size"),
            Self::FrameRate => ("Frame rate", "The game runs as fast at any rate"),
            Self::Motion => ("Motion", "Reduced has no shake or flashes"),
            Self::Speed => ("Game speed", "From the next run, which is marked"),
            Self::Ghost => ("Ghost", "Your best run on the same tower"),
            Self::Volume if cfg!(feature = "sound") => ("Volume", "{mute} mutes at any time"),
            Self::Volume => ("Volume", "For a copy built with --features sound"),
        }
    }

    fn value(self, settings: &Settings) -> String {
        match self {
            Self::Skin => match settings.skin.as_deref().unwrap_or("Built in") {
                name if name.chars().count() > LONGEST_NAME => {
                    format!("{name:.0$}..", LONGEST_NAME - 1)
                }
                name => name.into(),
            },
            Self::Window => format!("{} x {}", settings.window.width, settings.window.height),
            Self::FrameRate => settings.frame_rate.per_second().to_string(),
            Self::Motion if settings.motion == Motion::Full => "Full".into(),
            Self::Motion => "Reduced".into(),
            Self::Speed => format!("{}%", settings.speed.percent()),
            Self::Ghost => if settings.ghost { "On" } else { "Off" }.into(),
            Self::Volume if settings.muted => "Muted".into(),
            Self::Volume => format!("{}%", settings.volume.percent()),
        }
    }

    fn step(self, step: i64, settings: &mut Settings, skins: &[Option<String>]) {
        match self {
            Self::Skin => settings.skin = cycled(skins, &settings.skin, step),
            Self::Window => {
                settings.window =
                    stepped(&WindowSize::ALL, settings.window, step, |size| size.height);
            }
            Self::FrameRate => {
                settings.frame_rate = cycled(&FrameRate::ALL, &settings.frame_rate, step)
            }
            Self::Motion => settings.motion = cycled(&Motion::ALL, &settings.motion, step),
            Self::Speed => settings.speed = cycled(&Speed::ALL, &settings.speed, -step),
            Self::Ghost => settings.ghost = !settings.ghost,
            Self::Volume if settings.muted => settings.muted = false,
            Self::Volume => {
                settings.volume = stepped(&Volume::ALL, settings.volume, step, |volume| volume)
            }
        }
    }
}

/// The next step up or down from a value that may lie between two. It stops at the ends.
fn stepped<T: Copy, K: Ord>(steps: &[T], value: T, step: i64, key: impl Fn(T) -> K) -> T {
    let mut steps = steps.iter().copied();
    let next = match step {
        ..0 => steps.rfind(|&step| key(step) < key(value)),
        _ => steps.find(|&step| key(step) > key(value)),
    };
    next.unwrap_or(value)
}

pub struct Options {
    /// `None` is the Back button.
    menu: Menu<Option<Setting>>,
    skins: Vec<Option<String>>,
}

impl Options {
    pub fn new(context: &Context) -> Self {
        let menu = Menu::new()
            .column(SELECTOR, 39.0, Setting::ALL.map(Some))
            .with_selectors(&Setting::ALL.map(Some))
            .buttons(Area::centred(PANEL.bottom() - 44.0, 120.0, 28.0), &[None]);
        Self {
            menu,
            skins: [None].into_iter().chain(context.skin.names().into_iter().map(Some)).collect(),
        }
    }
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "Options"
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        match self.menu.react(event) {
            Some(Choice::Stepped(Some(setting), step)) => {
                let size = context.window_size();
                context.change_settings(|settings| setting.step(step, settings, &self.skins));
                if context.window_size() != size {
                    context.wanted_size = Some(context.window_size());
                }
                Transition::Stay
            }
            Some(_) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, PANEL, "Options");
        for (setting, area, focus) in self.menu.items() {
            let Some(setting) = setting else {
                ui::button(painter, area, "Back", focus);
                continue;
            };
            let at = Point::new(PANEL.x + 16.0, area.centre().y);
            let style = TextStyle::plain(18.0, INK).aligned(Align::Left);
            painter.text_within(setting.label_and_help().0, at, style, area.x - at.x - 8.0);
            ui::selector(painter, area, setting.value(context.settings()), focus);
        }
        if let Some(setting) = self.menu.focused() {
            let (at, style) = (ui::middle(PANEL.bottom() - 68.0), TextStyle::plain(15.0, DUSK));
            let help = context.prompt(InputContext::Menu, setting.label_and_help().1);
            painter.text_within(help, at, style, PANEL.width - 24.0);
        }
    }
}
