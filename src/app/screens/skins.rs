use crate::app::demo::Demo;
use crate::app::heroes::{ADD_A_HERO, TriedHero};
use crate::app::{Choice, Context, Labels, Layer, Menu, Screen, TimeScale, Transition, UiEvent};
use crate::gfx::Point;
use crate::input::Action;

use crate::view::palette::{TEXT, TEXT_DIM};
use crate::view::{Area, Blend, Painter, TextStyle, ui};
use std::fmt::Arguments;
use std::path::Path;

const PANEL: Area = Area::centred(326.0, 296.0, 164.0);
/// The preview is always of the same tower, so that skins can be compared.
const SEED: u64 = 1;
/// In characters. A longer name is cut short.
const MAX_NAME: usize = 28;
const MAX_PATH: usize = 52;
/// More would hide the climb. The rest show as these are dealt with.
const MAX_ADVICE: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum SkinItem {
    Skin,
    Hero,
    Use,
    Folder,
    Cancel,
}

/// Tries skins and heroes, while the pilot climbs in them. Nothing is saved until one is chosen.
pub struct Skins {
    demo: Demo,
    /// The name of the skin on trial, once the player has moved to one.
    tried: Option<Option<String>>,
    has_tried_hero: bool,

    menu: Menu<SkinItem>,
}

impl Skins {
    pub fn new() -> Self {
        let selectors = [(SkinItem::Skin, "Skin"), (SkinItem::Hero, "Hero")];
        let menu = Menu::new()
            .column(Area::new(PANEL.x + 60.0, PANEL.y + 24.0, 220.0, 26.0), 33.0, &selectors)
            .with_selectors(&[SkinItem::Skin, SkinItem::Hero])
            .buttons(
                Area::centred(PANEL.bottom() - 36.0, 264.0, 26.0),
                &[
                    (SkinItem::Use, "Use it"),
                    (SkinItem::Folder, "Open folder"),
                    (SkinItem::Cancel, "Cancel"),
                ],
            );
        Self { demo: Demo::new(SEED), tried: None, has_tried_hero: false, menu }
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
        self.demo.react(event);
        if event == UiEvent::FocusGained {
            // The player may have put something in the folder.
            context.storage.list_skins();
        }
        let is_chosen = match self.menu.react(event) {
            None => return Transition::Stay,
            Some(Choice::Picked(SkinItem::Folder)) => {
                context.skin.list.dir.iter().for_each(|dir| context.storage.open_folder(dir));
                return Transition::Stay;
            }
            Some(Choice::Changed(SkinItem::Hero, way))
                if event != UiEvent::Press(Action::Confirm) =>
            {
                let hero = context.skin.next_hero(context.skin.hero(None), way);
                context.skin.heroes.try_out(Some(TriedHero::Installed(hero)));
                self.has_tried_hero = true;
                return Transition::Stay;
            }
            Some(Choice::Changed(_, way)) if event != UiEvent::Press(Action::Confirm) => {
                let skin = context.skin.next_skin(self.shown(context), way);
                context.skin.select(skin.as_deref(), &mut context.notices);
                self.tried = Some(skin);
                return Transition::Stay;
            }
            Some(Choice::Changed(..) | Choice::Picked(SkinItem::Use)) => true,
            Some(_) => false,
        };
        if self.has_tried_hero && is_chosen {
            context.choose_hero(context.skin.hero(None).clone());
        } else if self.has_tried_hero {
            context.skin.heroes.try_out(None);
        }
        match self.tried.take() {
            Some(skin) if is_chosen => {
                context.skin.overrides_settings = false;
                context.skin.heroes.stop_giving_way();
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
        self.demo.time_scale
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
            let value = match item {
                SkinItem::Skin => name,
                SkinItem::Hero => context.skin.hero_title(None),
                _ => {
                    ui::button(painter, area, self.menu.label(item), focus);
                    continue;
                }
            };
            let at = Point::new(PANEL.x + 16.0, area.centre().y);
            painter.text(self.menu.label(item), at, TextStyle::plain(18.0, TEXT).left());
            ui::selector(painter, area, format_args!("{value:.MAX_NAME$}"), focus);
        }
        let (style, room) = (TextStyle::plain(14.0, TEXT_DIM), PANEL.width - 24.0);
        let mut line = |y: f32, text: Arguments| {
            painter.text_within(text, ui::middle(PANEL.y + y), style, room)
        };
        let path = context.skin.list.dir.as_deref().map(Path::to_string_lossy).unwrap_or_default();
        // A long path loses its start here, and is shown whole while its button has the focus.
        let cut = path.char_indices().nth_back(MAX_PATH).map_or(0, |(index, _)| index);
        if self.menu.focused() == SkinItem::Hero {
            line(97.0, format_args!("{ADD_A_HERO},"));
            line(113.0, format_args!("or run: stairs drawing.jpg"));
        } else {
            match skin.map(|skin| skin.author()) {
                None => line(97.0, format_args!("Loading...")),
                Some(Some(author)) => {
                    line(97.0, format_args!("By {author:.MAX_NAME$}. Skins are folders in"))
                }
                Some(None) => line(97.0, format_args!("Skins are folders in")),
            }
            line(113.0, format_args!("{}{}", if cut > 0 { "..." } else { "" }, &path[cut..]));
        }
        if cut > 0 && self.menu.focused() == SkinItem::Folder {
            ui::notice(painter, &path);
        }
        for advice in context.skin.list.advice.iter().take(MAX_ADVICE) {
            ui::notice(painter, advice);
        }
    }
}
