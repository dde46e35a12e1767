use super::rebinding::Rebinding;
use super::skins::Skins;
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent, WindowMode, cycled};
use crate::gfx::Point;
use crate::input::{Group, InputContext};
use crate::replay::Speed;
use crate::store::{FrameRate, Motion, Settings, Volume, WindowSize};
use crate::view::palette::{TEXT, TEXT_DIM};
use crate::view::{Area, Painter, TextStyle, ui};

const PANEL: Area = Area::centred(28.0, 296.0, 460.0);
const LONGEST_NAME: usize = 15;
const SELECTOR: Area = Area::new(PANEL.right() - 166.0, PANEL.y + 28.0, 150.0, 24.0);

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Skin,
    Window,
    FullScreen,
    FrameRate,
    Motion,
    Speed,
    Ghost,
    DiveMarker,
    Scenery,
    Volume,
    Music,
    Effects,
}

/// Each row of the screen: its setting, its label and its line of help.
const ROWS: [(Setting, &str, &str); 12] = [
    (Setting::Skin, "Skin", "{confirm} opens the skins, to try them in play"),
    (Setting::Window, "Window", "Or drag its edge to any size"),
    (Setting::FullScreen, "Full screen", "{fullscreen} switches at any time"),
    (Setting::FrameRate, "Frame rate", "Auto follows your display"),
    (Setting::Motion, "Motion", "Reduced has no shake or flashes"),
    (Setting::Speed, "Game speed", "From the next run, which is marked"),
    (Setting::Ghost, "Ghost", "Your best run on the same tower"),
    (Setting::DiveMarker, "Dive marker", "Shows where a dive would land"),
    (Setting::Scenery, "Scenery", "Dim makes the tower stand out"),
    (Setting::Volume, "Volume", VOLUME_HELP),
    (Setting::Music, "Music", "Its share of the volume"),
    (Setting::Effects, "Effects", "Their share of the volume"),
];
const VOLUME_HELP: &str = if cfg!(feature = "sound") {
    "{mute} mutes at any time"
} else {
    "This copy was built without sound"
};

impl Setting {
    fn value(self, context: &Context) -> String {
        let settings = context.settings();
        match self {
            Self::Skin => match context.skin.title(settings.skin.as_deref()) {
                name if name.chars().count() > LONGEST_NAME => {
                    format!("{name:.0$}..", LONGEST_NAME - 1)
                }
                name => name.into(),
            },
            Self::Window => match settings.window {
                Some(size) => format!("{} x {}", size.width, size.height),
                None => "Auto".into(),
            },
            Self::FullScreen if context.window.mode == WindowMode::FullScreen => "On".into(),
            Self::FullScreen => "Off".into(),
            Self::FrameRate => {
                settings.frame_rate.per_second().map_or("Auto".into(), |rate| rate.to_string())
            }
            Self::Motion if settings.motion == Motion::Full => "Full".into(),
            Self::Motion => "Reduced".into(),
            Self::Speed => format!("{}%", settings.speed.percent()),
            Self::Ghost => if settings.ghost { "On" } else { "Off" }.into(),
            Self::DiveMarker => if settings.dive_marker { "On" } else { "Off" }.into(),
            Self::Scenery => if settings.dim_scenery { "Dim" } else { "Bright" }.into(),
            Self::Volume if settings.muted => "Muted".into(),
            Self::Volume => format!("{}%", settings.volume.percent()),
            Self::Music => format!("{}%", settings.music.percent()),
            Self::Effects => format!("{}%", settings.effects.percent()),
        }
    }

    fn change(self, way: i64, settings: &mut Settings, context: &Context) {
        let louder = |volume| next_choice(&Volume::steps(), volume, way, |volume| volume);
        match self {
            // One has a screen of its own, and the other is the window's state.
            Self::Skin | Self::FullScreen => {}
            Self::Window => {
                let auto = context.window.auto_size;
                let mut sizes = [&[auto], &WindowSize::ALL[..]].concat();
                sizes.sort_by_key(|size| size.height);
                let size =
                    next_choice(&sizes, settings.window.unwrap_or(auto), way, |size| size.height);
                settings.window = (size != auto).then_some(size);
            }
            Self::FrameRate => {
                settings.frame_rate = cycled(&FrameRate::ALL, &settings.frame_rate, way)
            }
            Self::Motion => settings.motion = cycled(&Motion::ALL, &settings.motion, way),
            Self::Speed => settings.speed = cycled(&Speed::ALL, &settings.speed, -way),
            Self::Ghost => settings.ghost = !settings.ghost,
            Self::DiveMarker => settings.dive_marker = !settings.dive_marker,
            Self::Scenery => settings.dim_scenery = !settings.dim_scenery,
            Self::Volume if settings.muted => settings.muted = false,
            Self::Volume => settings.volume = louder(settings.volume),
            Self::Music => settings.music = louder(settings.music),
            Self::Effects => settings.effects = louder(settings.effects),
        }
    }
}

/// The next choice above or below `value`, which may lie between two choices. It stops at the ends.
fn next_choice<T: Copy, K: Ord>(choices: &[T], value: T, way: i64, key: impl Fn(T) -> K) -> T {
    let mut choices = choices.iter().copied();
    let next = match way {
        ..0 => choices.rfind(|&choice| key(choice) < key(value)),
        _ => choices.find(|&choice| key(choice) > key(value)),
    };
    next.unwrap_or(value)
}

#[derive(Clone, Copy, PartialEq)]
enum OptionsItem {
    Setting(Setting),
    Controls,
    Back,
}

pub struct Options {
    menu: Menu<OptionsItem>,
}

impl Options {
    pub fn new(context: &mut Context) -> Self {
        // A skin may have been added since the game started.
        context.storage.list_skins();
        let menu = Menu::new()
            .column(
                SELECTOR,
                30.0,
                &ROWS.map(|(setting, label, _)| (OptionsItem::Setting(setting), label)),
            )
            .with_selectors(&ROWS.map(|(setting, ..)| OptionsItem::Setting(setting))[1..])
            .buttons(
                Area::centred(PANEL.bottom() - 42.0, 240.0, 28.0),
                &[(OptionsItem::Controls, "Controls"), (OptionsItem::Back, "Back")],
            );
        Self { menu }
    }
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "Options"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        match self.menu.react(event) {
            Some(Choice::Changed(OptionsItem::Setting(setting), way)) => {
                let mut changed = context.settings().clone();
                setting.change(way, &mut changed, context);
                context.change_settings(|settings| *settings = changed);
                match setting {
                    Setting::FullScreen => context.toggle_fullscreen(),
                    Setting::Window => {
                        context.set_window_mode(WindowMode::Windowed);
                        context.window.wanted_size =
                            Some(context.window.usual_size(context.settings()));
                    }
                    _ => {}
                }
                Transition::Stay
            }
            Some(Choice::Picked(OptionsItem::Setting(Setting::Skin))) => {
                Transition::push(Skins::new())
            }
            Some(Choice::Picked(OptionsItem::Controls)) => {
                Transition::push(Rebinding::new(Group::Solo))
            }
            Some(_) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, PANEL, "Options");
        for (item, area, focus) in self.menu.items() {
            let OptionsItem::Setting(setting) = item else {
                ui::button(painter, area, self.menu.label(item), focus);
                continue;
            };
            let at = Point::new(PANEL.x + 16.0, area.centre().y);
            let style = TextStyle::plain(18.0, TEXT).left();
            painter.text_within(self.menu.label(item), at, style, area.x - at.x - 8.0);
            let value = setting.value(context);
            match setting {
                Setting::Skin => ui::button(painter, area, value, focus),
                _ => ui::selector(painter, area, value, focus),
            }
        }
        if let Some((.., help)) =
            ROWS.iter().find(|row| OptionsItem::Setting(row.0) == self.menu.focused())
        {
            let (at, style) = (ui::middle(PANEL.bottom() - 60.0), TextStyle::plain(15.0, TEXT_DIM));
            let help = context.prompt(InputContext::Menu, help);
            painter.text_within(help, at, style, PANEL.width - 24.0);
        }
    }
}
