use crate::app::feat_rows;
use crate::app::{Choice, Context, Labels, Menu, Screen, TimeScale, Transition, UiEvent, cycled};
use crate::gfx::Point;
use crate::look::{Look, Outfit, TrailStyle};
use crate::math::{Angle, Vec2, px};
use crate::sim::{ChainStatus, Facing};
use crate::skin::Slot;
use crate::store::Reward;
use crate::view::palette::TEXT_DIM;
use crate::view::{Area, Painter, SKY_COLORS, SpriteDraw, TextStyle, Trail, outfit, ui};

const PANEL: Area = Area::centred(44.0, 288.0, 424.0);
const INNER: f32 = 256.0;
const STAGE: Area = Area::centred(PANEL.y + 30.0, INNER, 196.0);

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Outfit,
    Trail,
    Back,
}

/// Tries on any outfit and trail. Those that are unlocked are worn from then on.
pub struct Outfits {
    tried: Look,
    trail: Trail,
    ticks: u32,
    menu: Menu<Item>,
}

impl Outfits {
    pub fn new(context: &Context) -> Self {
        let menu = Menu::new()
            .column(
                Area::centred(PANEL.y + 238.0, INNER, 28.0),
                68.0,
                &[(Item::Outfit, "Outfit"), (Item::Trail, "Trail")],
            )
            .buttons(Area::centred(PANEL.bottom() - 44.0, 120.0, 28.0), &[(Item::Back, "Back")])
            .with_selectors(&[Item::Outfit, Item::Trail]);
        Self { tried: context.look(), trail: Trail::new(), ticks: 0, menu }
    }

    /// The angel flies round an oval.
    fn angle(&self) -> Angle {
        Angle::degrees(i64::from(self.ticks % 90) * 4)
    }

    fn place(&self) -> Vec2 {
        let (centre, way) = (STAGE.centre(), self.angle().heading());
        Vec2::px(centre.x as i64, centre.y as i64) + Vec2::new(way.x * 72, way.y * 50)
    }

    fn draw_angel(&self, painter: &mut Painter) {
        painter.outlined(STAGE, 12.0, SKY_COLORS[0]);
        self.trail.draw(painter, Vec2::ZERO, self.tried.trail);
        let (place, way) = (self.place(), self.angle().heading());
        let angel = SpriteDraw {
            frame: self.ticks as usize / 4,
            facing: Facing::Right.after(-way.y.signum()),
            ..SpriteDraw::new(Slot::Angel, Point::new(place.x.to_f32(), place.y.to_f32()))
                .scaled(0.75)
        };
        outfit::draw(painter, self.tried.outfit, &angel, px(self.ticks.into()), way.x * 4);
        painter.sprite(angel);
    }
}

impl Screen for Outfits {
    fn name(&self) -> &'static str {
        "Outfits"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let Look { outfit, trail } = &mut self.tried;
        match self.menu.react(event) {
            Some(Choice::Changed(Item::Outfit, way)) => {
                *outfit = cycled(&Outfit::ALL, outfit, way);
                if context.runs.feats().needed_for(Reward::Outfit(*outfit)).is_none() {
                    context.change_settings(|settings| settings.look.outfit = *outfit);
                }
            }
            Some(Choice::Changed(_, way)) => {
                *trail = cycled(&TrailStyle::ALL, trail, way);
                if context.runs.feats().needed_for(Reward::Trail(*trail)).is_none() {
                    context.change_settings(|settings| settings.look.trail = *trail);
                }
            }
            Some(_) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn time_scale(&self) -> Option<TimeScale> {
        Some(TimeScale::REAL)
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.ticks = self.ticks.wrapping_add(1);
        let chain = ChainStatus { length: 1, multiplier: 4, ..ChainStatus::default() };
        self.trail.observe(self.place(), Some(chain), self.ticks);
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, PANEL, "Outfits");
        self.draw_angel(painter);
        for (item, area, focus) in self.menu.items() {
            let reward = match item {
                Item::Outfit => Reward::Outfit(self.tried.outfit),
                Item::Trail => Reward::Trail(self.tried.trail),
                Item::Back => {
                    ui::button(painter, area, "Back", focus);
                    continue;
                }
            };
            let note = Area { y: area.bottom() + 7.0, height: 22.0, ..area };
            match context.runs.feats().needed_for(reward) {
                Some(progress) => {
                    ui::selector(painter, area, format_args!("{reward} (locked)"), focus);
                    feat_rows::draw_line(painter, note, progress);
                }
                None => {
                    ui::selector(painter, area, reward, focus);
                    painter.text("You wear this", note.centre(), TextStyle::plain(14.0, TEXT_DIM));
                }
            }
        }
    }
}
