//! How each kind of actor looks.

use super::cinema::is_lead;
use super::effects::Effects;
use super::motion::wave;
use super::palette::{GOLD, INK, ORANGE, RED, WHITE};
use super::viewport::point;
use super::{Area, Figure, Intensity, Painter, Type};
use crate::gfx::{Color, Point};
use crate::math::{Angle, Fixed, px};
use crate::sim::{
    ANGEL_SIZE, Actor, GateKind, GatePhase, Hazard, Kind, Pickup, Platform, Pose, Scene,
};
use crate::skin::Slot;

/// Ticks that each frame of the angel shows for.
const WING_BEAT: i64 = 4;
/// The same for all else.
const FRAME_TICKS: i64 = 7;
/// Ticks that a blink or a flash stays on, and off.
const BLINK: i64 = 6;
/// Degrees a tick.
const TUMBLE: i64 = 17;
/// Ticks in which a whirlwind shrinks the angel to nothing.
const SWALLOW: f32 = 40.0;

pub fn slot(kind: Kind) -> Option<Slot> {
    Some(match kind {
        Kind::Angel => Slot::Angel,
        Kind::Aura => return None,
        Kind::Platform(Platform::Plain) => Slot::Platform,
        Kind::Platform(Platform::Spring) => Slot::Spring,
        Kind::Platform(Platform::Sliding) => Slot::Sliding,
        Kind::Platform(Platform::Rising) => Slot::Rising,
        Kind::Platform(Platform::Crumbling) => Slot::Crumbling,
        Kind::Platform(Platform::Puff) => Slot::Puff,
        Kind::Platform(Platform::Storm) => Slot::Storm,
        Kind::Platform(Platform::Haven) => Slot::Haven,
        Kind::Pickup(Pickup::Star) => Slot::Star,
        Kind::Pickup(Pickup::Wings) => Slot::Wings,
        Kind::Pickup(Pickup::Trumpet) => Slot::Trumpet,
        Kind::Pickup(Pickup::Halo) => Slot::Halo,
        Kind::Pickup(Pickup::Life) => Slot::Life,
        Kind::Pickup(Pickup::Key) => Slot::Key,
        Kind::Hazard(Hazard::Imp) => Slot::Imp,
        Kind::Hazard(Hazard::Bat) => Slot::Bat,
        Kind::Hazard(Hazard::Lightning) => Slot::Lightning,
        Kind::Hazard(Hazard::Whirlwind) => Slot::Whirlwind,
        Kind::Hazard(Hazard::Letter(_)) => Slot::Letter,
        Kind::Hazard(Hazard::Meteor(_)) => Slot::Meteor,
        Kind::Hazard(Hazard::Ball) => Slot::Ball,
        Kind::Shot => Slot::Shot,
        Kind::Warning => Slot::Warning,
        Kind::Floor => Slot::Floor,
        Kind::Gate => Slot::Gate,
        Kind::Heaven => Slot::Heaven,
        Kind::Comet => Slot::Comet,
        Kind::Flame => Slot::Flame,
        Kind::Wall => Slot::Wall,
        Kind::Door => Slot::Door,
    })
}

/// The frame that a slot's animation has come to.
pub fn frame_at(slot: Slot, time: Fixed) -> usize {
    (time.floor() / if slot == Slot::Angel { WING_BEAT } else { FRAME_TICKS }) as usize
}

/// What all the actors of one frame are drawn under.
#[derive(Clone, Copy)]
pub struct Cast<'a> {
    pub scene: Scene,
    pub time: Fixed,
    pub intensity: Intensity,
    pub effects: Option<&'a Effects>,
}

impl Cast<'_> {
    pub fn draw(&self, painter: &mut Painter, actor: &Actor) {
        let Point { x, y } = point(actor.centre);
        self.draw_at(painter, actor, Point::new(x, y));

        let reach = actor.size.x.max(actor.size.y).to_f32() * 0.75;
        let (wraps_across, wraps_down) = self.wraps(actor);
        let twin_x = twin(x, reach, Area::FIELD.width).filter(|_| wraps_across);
        let twin_y = twin(y, reach, Area::FIELD.height).filter(|_| wraps_down);
        let twins = [twin_x.map(|x| (x, y)), twin_y.map(|y| (x, y)), twin_x.zip(twin_y)];
        for (x, y) in twins.into_iter().flatten() {
            self.draw_at(painter, actor, Point::new(x, y));
        }
    }

    /// Whether an actor that leaves by a side, and by the top or bottom, shows opposite.
    fn wraps(&self, actor: &Actor) -> (bool, bool) {
        match self.scene {
            Scene::Gate { kind: GateKind::Meteors, .. } => (true, true),
            Scene::Climb | Scene::Heaven => {
                (matches!(actor.kind, Kind::Angel | Kind::Aura) || actor.is_worn(), false)
            }
            Scene::Classic | Scene::Gate { .. } => (false, false),
        }
    }

    fn draw_at(&self, painter: &mut Painter, actor: &Actor, centre: Point) {
        let size = point(actor.size);
        let Some(slot) = slot(actor.kind) else { return self.draw_aura(painter, centre, size) };
        let (frame, facing, turn) = (self.frame(actor, slot), actor.facing, actor.turn);
        let mut figure = Figure { frame, size, facing, turn, ..Figure::new(slot, centre) };
        if is_lead(actor)
            && matches!(self.scene, Scene::Gate { phase, .. } if phase != GatePhase::Playing)
        {
            // It grows or shrinks on every tick, so a few sizes are stretched to stand for the rest.
            let full = point(ANGEL_SIZE);
            let share = (4.0 * size.x / full.x).ceil() / 4.0;
            figure.size = Point::new(full.x * share, full.y * share);
            figure.stretch = Point::new(size.x / figure.size.x, size.y / figure.size.y);
        }
        self.enliven(painter, actor, &mut figure);
        self.pose(painter, actor.pose, &mut figure);
        painter.figure(figure);
        if let Kind::Hazard(Hazard::Letter(letter)) = actor.kind {
            let face = Point::new(figure.centre.x, figure.centre.y + size.y * 0.06);
            painter.text(letter, face, Type::outlined((size.y * 0.8).round(), figure.tint));
        }
    }

    fn frame(&self, actor: &Actor, slot: Slot) -> usize {
        match actor.kind {
            Kind::Hazard(Hazard::Meteor(shape)) => shape.into(),
            Kind::Door => usize::from(actor.pose == Pose::Open),
            _ => frame_at(slot, self.time) + actor.id.0 as usize,
        }
    }

    /// Adds the movement that the rules don't know of: squash, give and bob.
    fn enliven(&self, painter: &mut Painter, actor: &Actor, figure: &mut Figure) {
        let Some(effects) = self.effects else { return };
        match actor.kind {
            Kind::Angel if is_lead(actor) => {
                let squash = effects.squash(self.time);
                figure.stretch.x *= 1.0 + squash * 0.8;
                figure.stretch.y *= 1.0 - squash;
                figure.centre.y += figure.size.y * squash / 2.0;
            }
            Kind::Platform(kind) => {
                let give = effects.give(actor.id, self.time);
                if kind == Platform::Spring {
                    figure.stretch.y = 1.0 - give * 0.55;
                }
                figure.centre.y += give * if kind == Platform::Spring { 7.0 } else { 4.0 };
            }
            Kind::Pickup(Pickup::Wings) if actor.pose == Pose::Worn => {
                figure.stretch.y = 0.85 + 0.2 * wave(self.time, 2 * WING_BEAT);
            }
            Kind::Pickup(pickup) if actor.pose == Pose::Plain => {
                let time = self.time + px(i64::from(actor.id.0 % 8) * 7);
                figure.centre.y += 2.0 * wave(time, 60);
                if pickup != Pickup::Star {
                    painter.glow(figure.centre, 32.0, WHITE.faded(0.8));
                }
            }
            _ => {}
        }
    }

    fn pose(&self, painter: &mut Painter, pose: Pose, figure: &mut Figure) {
        let flash = match self.intensity {
            Intensity::Full => (self.time.floor() / BLINK % 2) as f32,
            Intensity::Calm => 0.6,
        };
        let spin = Angle::fine_degrees(self.time * TUMBLE);
        match pose {
            Pose::Plain | Pose::Worn => {}
            Pose::Blinking => figure.tint = WHITE.faded(1.0 - 0.55 * flash),
            Pose::Threatening => {
                painter.glow(figure.centre, figure.size.x, GOLD.mix(RED, flash));
                figure.tint = WHITE.mix(Color::hex(0xff9a8a), flash);
            }
            Pose::Tumbling => figure.turn = spin,
            Pose::Swallowed => {
                let age = self.effects.and_then(|effects| effects.since_hit(self.time));
                let left = age.map_or(0.0, |age| (1.0 - age / SWALLOW).max(0.0));
                (figure.turn, figure.stretch) = (spin, Point::new(left, left));
            }
            Pose::Signpost => {
                let way = if figure.centre.x < Area::FIELD.centre().x { -1.0 } else { 1.0 };
                figure.centre.x -= way * (14.0 + 2.0 * wave(self.time, 50));
                draw_bubble(painter, figure.centre, way);
            }
            Pose::Open => painter.glow(figure.centre, figure.size.y, GOLD),
        }
    }

    fn draw_aura(&self, painter: &mut Painter, centre: Point, size: Point) {
        let radius = size.x.max(size.y) / 2.0 + wave(self.time, 40);
        for bead in 0..18 {
            let way = point(Angle::fine_degrees(self.time * 3 + px(20 * bead)).heading());
            let at = Point::new(centre.x + way.x * radius, centre.y + way.y * radius);
            if bead % 6 == 0 {
                painter.figure(Figure::new(Slot::Sparkle, at));
            } else {
                painter.disc(at, 2.6, ORANGE);
                painter.disc(at, 1.8, GOLD);
            }
        }
    }
}

/// A badge whose tail of dots points left or right, by the sign of `way`.
fn draw_bubble(painter: &mut Painter, centre: Point, way: f32) {
    for (color, rim) in [(INK, 1.5), (WHITE, 0.0)] {
        for (along, radius) in [(0.0, 15.0), (14.0, 6.0), (19.0, 3.5), (22.0, 1.5)] {
            painter.disc(Point::new(centre.x + way * along, centre.y), radius + rim, color);
        }
    }
}

/// Where a thing that reaches past one end of `0..span` shows at the other.
fn twin(place: f32, reach: f32, span: f32) -> Option<f32> {
    if place < reach { Some(place + span) } else { (place > span - reach).then_some(place - span) }
}
