use super::Title;
use crate::app::demo::Demo;
use crate::app::heroes::TriedHero;
use crate::app::{Choice, Context, Labels, Layer, Menu, Screen, TimeScale, Transition, UiEvent};
use crate::gfx::Point;
use crate::hero::{self, Hero};
use crate::input::Action;
use crate::skin::{Skin, Slot};
use crate::view::{Area, Blend, Painter, SKY_COLORS, SpriteDraw, ui};

const PANEL: Area = Area::centred(340.0, 296.0, 148.0);
const PORTRAIT: Area = Area::new(PANEL.x + 14.0, PANEL.y + 24.0, 104.0, 112.0);
const FIRST_ROW: Area = Area::new(PORTRAIT.x + 116.0, PORTRAIT.y, 152.0, 30.0);

#[derive(Clone, Copy, PartialEq)]
enum NewItem {
    Figure,
    Keep,
    Turn,
    Cancel,
}

/// Shows the heroes that a picture gave, climbing. Nothing is saved until one is kept.
pub struct NewHero {
    name: String,
    heroes: Vec<Hero>,
    shown: usize,
    quarter_turns: u32,
    demo: Demo,
    menu: Menu<NewItem>,
}

impl NewHero {
    /// There is at least one hero.
    pub fn new(name: String, heroes: Vec<Hero>, context: &mut Context) -> Self {
        let row = |number: f32| Area { y: FIRST_ROW.y + 41.0 * number, ..FIRST_ROW };
        let last_row = [(NewItem::Turn, "Turn"), (NewItem::Cancel, "Cancel")];
        let menu = Menu::new()
            .buttons(row(0.0), &[(NewItem::Figure, "Figure")])
            .with_selectors(if heroes.len() > 1 { &[NewItem::Figure] } else { &[] })
            .buttons(row(1.0), &[(NewItem::Keep, "Keep it")])
            .buttons(row(2.0), &last_row[usize::from(matches!(heroes[..], [Hero::Sprite(_)]))..]);
        let demo = Demo::new(1);
        let screen = Self { name, heroes, shown: 0, quarter_turns: 0, demo, menu };
        screen.show(context);
        screen
    }

    fn png(&self) -> Vec<u8> {
        self.heroes[self.shown].png(self.quarter_turns)
    }

    fn show(&self, context: &mut Context) {
        let skin = Skin::of_file(hero::FILE, self.png());
        context.skin.heroes.try_out(Some(TriedHero::Imported(skin.into())));
    }
}

impl Screen for NewHero {
    fn name(&self) -> &'static str {
        "New hero"
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        self.demo.react(event);
        match self.menu.react(event) {
            None => return Transition::Stay,
            Some(Choice::Changed(_, way)) if event != UiEvent::Press(Action::Confirm) => {
                self.shown =
                    (self.shown as i64 + way).rem_euclid(self.heroes.len() as i64) as usize;
            }
            Some(Choice::Picked(NewItem::Turn)) => {
                self.quarter_turns = (self.quarter_turns + 1) % 4
            }
            Some(Choice::Picked(NewItem::Cancel) | Choice::Back) => {
                context.skin.heroes.try_out(None);
                return Transition::replace(Title::new(context));
            }
            Some(_) => {
                context.storage.keep_hero(&self.name, &self.png());
                return Transition::replace(Title::new(context));
            }
        }
        self.show(context);
        Transition::Stay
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
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        ui::panel(painter, PANEL, "Your hero");
        painter.outlined(PORTRAIT, 10.0, SKY_COLORS[0]);
        let size = Point::new(PORTRAIT.width - 8.0, PORTRAIT.height - 8.0);
        painter.sprite(SpriteDraw { size, ..SpriteDraw::new(Slot::Angel, PORTRAIT.centre()) });
        let is_figure = |hero: &&Hero| matches!(hero, Hero::Figure(_));
        let figures = |heroes: &[Hero]| heroes.iter().filter(is_figure).count();
        let (number, count) = (figures(&self.heroes[..=self.shown]), figures(&self.heroes));
        let label = match self.heroes[self.shown] {
            Hero::Figure(_) if count > 1 => format_args!("Figure {number} of {count}"),
            Hero::Figure(_) => format_args!("Cut out"),
            Hero::Together(_) => format_args!("All together"),
            Hero::Badge(_) => format_args!("Round badge"),
            Hero::Sprite(_) => format_args!("As it is"),
        };
        for (item, area, focus) in self.menu.items() {
            match item {
                NewItem::Figure if self.heroes.len() > 1 => {
                    ui::selector(painter, area, label, focus)
                }
                NewItem::Figure => ui::button(painter, area, label, focus),
                _ => ui::button(painter, area, self.menu.label(item), focus),
            }
        }
    }
}
