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
enum OutfitItem {
    Outfit,
    Trail,
    Back,
}

/// An angel that flies round an oval, to show off an outfit and a trail.
pub struct Model {
    pub area: Area,
    trail: Trail,
    ticks: u32,
}

impl Model {
    pub fn new(area: Area) -> Self {
        Self { area, trail: Trail::new(), ticks: 0 }
    }

    fn way(&self) -> Vec2 {
        Angle::degrees(i64::from(self.ticks % 90) * 4).heading()
    }

    /// From the middle of its area.
    fn place(&self) -> Vec2 {
        Vec2::new(self.way().x * 72, self.way().y * (self.area.height as i64 / 2 - 48))
    }

    pub fn step(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        let chain = ChainStatus { length: 1, multiplier: 4, ..ChainStatus::default() };
        self.trail.observe(self.place(), Some(chain), self.ticks);
    }

    pub fn draw(&self, painter: &mut Painter, look: Look) {
        painter.outlined(self.area, 12.0, SKY_COLORS[0]);
        let centre = Vec2::px(self.area.centre().x as i64, self.area.centre().y as i64);
        self.trail.draw(painter, Vec2::ZERO - centre, look.trail);
        let (place, way) = (centre + self.place(), self.way());
        let angel = SpriteDraw {
            frame: self.ticks as usize / 4,
            facing: Facing::Right.after(-way.y.signum()),
            ..SpriteDraw::new(Slot::Angel, Point::new(place.x.to_f32(), place.y.to_f32()))
                .scaled(0.75)
        };
        outfit::draw(painter, look.outfit, &angel, px(self.ticks.into()), way.x * 4);
        painter.sprite(angel);
    }
}

/// Tries on any outfit and trail. Those that are unlocked are worn from then on.
pub struct Outfits {
    tried: Look,
    model: Model,
    menu: Menu<OutfitItem>,
}

impl Outfits {
    pub fn new(context: &Context) -> Self {
        let menu = Menu::new()
            .column(
                Area::centred(PANEL.y + 238.0, INNER, 28.0),
                68.0,
                &[(OutfitItem::Outfit, "Outfit"), (OutfitItem::Trail, "Trail")],
            )
            .buttons(
                Area::centred(PANEL.bottom() - 44.0, 120.0, 28.0),
                &[(OutfitItem::Back, "Back")],
            )
            .with_selectors(&[OutfitItem::Outfit, OutfitItem::Trail]);
        Self { tried: context.look(), model: Model::new(STAGE), menu }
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
            Some(Choice::Changed(OutfitItem::Outfit, way)) => {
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
        self.model.step();
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, PANEL, "Outfits");
        self.model.draw(painter, self.tried);
        for (item, area, focus) in self.menu.items() {
            let reward = match item {
                OutfitItem::Outfit => Reward::Outfit(self.tried.outfit),
                OutfitItem::Trail => Reward::Trail(self.tried.trail),
                OutfitItem::Back => {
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
