//! How each kind of actor looks.

use super::animation::{WING_BEAT, frame_at, wave};
use super::effects::Effects;
use super::slots::slot;
use super::transitions::is_player;
use super::{outfit, shapes};
use crate::gfx::{Color, Point};
use crate::look::Outfit;
use crate::math::{Angle, Fixed, px};
use crate::sim::ascent::Tuning;
use crate::sim::{
    ANGEL_SIZE, Actor, ActorKind, EventKind, GateKind, GatePhase, HazardKind, PickupKind,
    PlatformKind, Pose, Scene,
};
use crate::skin::{Slot, SpritePose};
use crate::view::painter::states::{DAZED, SPIKED};
use crate::view::painter::viewport::point;
use crate::view::palette::{ACCENT, GOLD, RED, TEXT_LIGHT, WHITE};
use crate::view::sky::Altitude;
use crate::view::{Area, Depth, Painter, SpriteDraw, TextStyle, ui};

/// Ticks that a blink or a flash stays on, and off.
const BLINK: i64 = 6;
/// Degrees a tick.
const TUMBLE: i64 = 17;
/// Ticks in which a whirlwind shrinks the angel to nothing.
const SWALLOW: f32 = 40.0;

/// Ticks that the angel keeps a pose for, after a hit, a shot and a bounce.
const HURT_TICKS: f32 = 18.0;
const SHOOT_TICKS: f32 = 10.0;
const LAND_TICKS: f32 = 4.0;
/// Pixels a tick. Any slower, and the angel is neither rising nor falling.
const HOVER_SPEED: Fixed = px(2);

/// How much flashing and shaking there is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intensity {
    #[default]
    Full,
    /// No shake and no flashes.
    Calm,
}

/// Draws the actors of one frame.
#[derive(Clone, Copy)]
pub struct ActorRenderer<'a> {
    pub scene: Scene,
    /// `None` in modes other than Ascent.
    pub tuning: Option<&'static Tuning>,
    pub time: Fixed,
    pub intensity: Intensity,
    pub altitude: Altitude,
    /// The player's, in pixels a tick.
    pub fall_speed: Fixed,
    pub effects: Option<&'a Effects>,
    pub outfit: Outfit,
    /// Whether a tower's goal needs more stars or creatures.
    pub is_finish_shut: bool,
}

impl ActorRenderer<'_> {
    pub fn draw(&self, painter: &mut Painter, actor: &Actor) {
        if (actor.kind, actor.pose) == (ActorKind::Gust, Pose::Plain) {
            shapes::wind(painter, actor.facing, self.time);
        }
        // A ghost has no effects, and stays behind the world's own play.
        let depth = self.effects.map_or(Depth::World, |_| depth(actor));
        painter.at_depth(depth, |painter| {
            self.places(actor).for_each(|at| self.draw_at(painter, actor, at))
        });
    }

    /// Draws the part of the angel that is past a side of the field, so that it isn't cut in half there.
    pub fn draw_overhang(&self, painter: &mut Painter, angel: &Actor) {
        let half = angel.size.x.to_f32() / 2.0;
        for at in self.places(angel) {
            let inside = at.x.min(Area::FIELD.width - at.x);
            if inside < 1.5 * half {
                painter.faded(1.0 + inside / half, |painter| self.draw_at(painter, angel, at));
            }
        }
    }

    /// An actor's centre, and that of each copy which shows it coming in at the opposite edge.
    fn places(&self, actor: &Actor) -> impl Iterator<Item = Point> {
        let Point { x, y } = point(actor.centre);
        let reach = actor.size.x.max(actor.size.y).to_f32() * 0.75;
        let (wraps_across, wraps_down) = self.wraps(actor);
        let copy_x = wrapped_copy(x, reach, Area::FIELD.width).filter(|_| wraps_across);
        let copy_y = wrapped_copy(y, reach, Area::FIELD.height).filter(|_| wraps_down);
        let all =
            [Some((x, y)), copy_x.map(|x| (x, y)), copy_y.map(|y| (x, y)), copy_x.zip(copy_y)];
        all.into_iter().flatten().map(|(x, y)| Point::new(x, y))
    }

    /// Whether an actor wraps round the sides, and whether it wraps from top to bottom.
    fn wraps(&self, actor: &Actor) -> (bool, bool) {
        match self.scene {
            Scene::Gate { kind: GateKind::Meteors, .. } => (true, true),
            Scene::Climb | Scene::Blessing | Scene::Fight | Scene::Heaven => {
                (matches!(actor.kind, ActorKind::Angel | ActorKind::Aura) || actor.is_worn(), false)
            }
            Scene::Classic | Scene::Gate { .. } => (false, false),
        }
    }

    fn draw_at(&self, painter: &mut Painter, actor: &Actor, centre: Point) {
        let size = point(actor.size);
        let area = Area::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y);
        #[cfg(test)]
        if self.effects.is_some() {
            painter.trace(crate::view::Drawn::Actor(*actor), area);
        }
        match actor.kind {
            ActorKind::Aura => shapes::aura(painter, area, self.time),
            ActorKind::Sunbeam => shapes::sunbeam(painter, area, self.time),
            ActorKind::Gloom => shapes::gloom(painter, area),
            ActorKind::Blessing(blessing) => {
                if let Some(tuning) = self.tuning {
                    ui::blessing_card(painter, blessing, tuning, centre)
                }
            }
            _ => {}
        }
        let Some(slot) = slot(actor.kind) else { return };
        let own = SpriteDraw::new(slot, centre).size;
        // A balloon's string hangs below its box, and the finish's posts stand above it.
        let (size, centre) = match slot {
            Slot::Balloon => (own, Point::new(centre.x, area.y + own.y / 2.0)),
            Slot::Finish => (own, Point::new(centre.x, area.bottom() - own.y / 2.0)),
            _ => (size, Point::new(centre.x, area.y + size.y / 2.0)),
        };
        let (frame, facing, rotation) = (self.frame(actor, slot), actor.facing, actor.rotation);
        let plain = SpriteDraw::new(slot, centre);
        let mut sprite = SpriteDraw { frame, size, facing, rotation, ..plain };
        if is_player(actor)
            && matches!(self.scene, Scene::Gate { phase, .. } if phase != GatePhase::Playing)
        {
            // The angel grows or shrinks on every tick, so a few cached sizes are stretched to fit.
            let full = point(ANGEL_SIZE);
            let fraction = (4.0 * size.x / full.x).ceil() / 4.0;
            sprite.size = Point::new(full.x * fraction, full.y * fraction);
            sprite.stretch = Point::new(size.x / sprite.size.x, size.y / sprite.size.y);
        }
        if is_player(actor) {
            sprite.pose = self.angel_pose(actor);
        }
        // This tells the two states apart in a skin that has one frame for both.
        match (slot, self.is_finish_shut) {
            (Slot::Finish, true) => sprite.tint = Color::hex(0xd0d0d8),
            (Slot::Finish, false) => {
                painter.glow(centre, 70.0, ACCENT.faded(0.7 + 0.2 * wave(self.time, 60)))
            }
            _ => {}
        }
        self.animate(painter, actor, &mut sprite);
        self.pose(painter, actor.pose, &mut sprite);
        // A ghost has no effects, and no outfit.
        if is_player(actor) && self.effects.is_some() {
            outfit::draw(painter, self.outfit, &sprite, self.time, self.fall_speed);
        }
        let sky = match (actor.kind, self.scene) {
            (ActorKind::Platform(_), Scene::Climb) => Some(self.altitude.sky_at(centre.y)),
            _ => painter.sky,
        };
        painter.in_sky(sky, 1.0, |painter| {
            let frame = painter.breaking_frames(sprite).map_or(sprite.frame, |_| 0);
            painter.sprite(SpriteDraw { frame, ..sprite })
        });
        if let ActorKind::Hazard(HazardKind::Letter(letter)) = actor.kind {
            let face = Point::new(sprite.centre.x, sprite.centre.y + size.y * 0.06);
            painter.text(letter, face, TextStyle::outlined((size.y * 0.8).round(), TEXT_LIGHT));
        }
    }

    fn frame(&self, actor: &Actor, slot: Slot) -> usize {
        match actor.kind {
            ActorKind::Hazard(HazardKind::Meteor(shape)) => shape.into(),
            ActorKind::Blessing(blessing) => blessing as usize,
            ActorKind::Hazard(HazardKind::Guardian) => match actor.pose {
                Pose::Dazed => DAZED,
                pose => SPIKED * usize::from(pose == Pose::Spiked) + frame_at(slot, self.time) % 2,
            },
            ActorKind::Platform(PlatformKind::Finish) => usize::from(!self.is_finish_shut),
            ActorKind::Door => usize::from(actor.pose == Pose::Open),
            _ => frame_at(slot, self.time) + actor.id.0 as usize,
        }
    }

    fn angel_pose(&self, angel: &Actor) -> Option<SpritePose> {
        let within = |ticks: f32, since: fn(&Effects, Fixed) -> Option<f32>| {
            self.effects
                .and_then(|effects| since(effects, self.time))
                .is_some_and(|age| age < ticks)
        };
        let since_shot =
            |effects: &Effects, time| effects.since(time, |what| what == EventKind::Fired);
        let is_down = matches!(angel.pose, Pose::Tumbling | Pose::Swallowed);
        match self.scene {
            Scene::Classic => None,
            _ if is_down || within(HURT_TICKS, Effects::since_hit) => Some(SpritePose::Hurt),
            _ if angel.pose == Pose::Diving => Some(SpritePose::Dive),
            _ if within(SHOOT_TICKS, since_shot) => Some(SpritePose::Shoot),
            // In Meteors the angel rides a comet, and neither jumps nor falls.
            Scene::Gate { kind: GateKind::Meteors, .. } => None,
            _ if within(LAND_TICKS, Effects::since_bounce) => Some(SpritePose::Land),
            _ if self.fall_speed < -HOVER_SPEED => Some(SpritePose::Jump),
            _ => (self.fall_speed > HOVER_SPEED).then_some(SpritePose::Fall),
        }
    }

    /// Adds movement that is only for show: squash, dip and bob.
    fn animate(&self, painter: &mut Painter, actor: &Actor, sprite: &mut SpriteDraw) {
        let Some(effects) = self.effects else { return };
        match actor.kind {
            ActorKind::Angel if is_player(actor) => {
                let squash = effects.squash(self.time);
                sprite.stretch.x *= 1.0 + squash * 0.8;
                sprite.stretch.y *= 1.0 - squash;
                sprite.centre.y += sprite.size.y * squash / 2.0;
            }
            ActorKind::Platform(kind) => {
                let dip = effects.dip(actor.id, self.time);
                if kind == PlatformKind::Spring {
                    sprite.stretch.y = 1.0 - dip * 0.55;
                    sprite.pose = (dip > 0.0).then_some(SpritePose::Pressed);
                }
                sprite.centre.y += dip * if kind == PlatformKind::Spring { 7.0 } else { 4.0 };
            }
            ActorKind::Gate if self.scene == Scene::Climb => {
                painter.glow(sprite.centre, 70.0, ACCENT.faded(0.6 + 0.2 * wave(self.time, 60)));
            }
            ActorKind::Pickup(PickupKind::Wings) if actor.pose == Pose::Worn => {
                sprite.stretch.y = 0.85 + 0.2 * wave(self.time, 2 * WING_BEAT);
            }
            ActorKind::Pickup(pickup) if actor.pose == Pose::Plain => {
                let time = self.time + px(i64::from(actor.id.0 % 8) * 7);
                sprite.centre.y += 2.0 * wave(time, 60);
                if pickup != PickupKind::Star {
                    painter.glow(sprite.centre, 32.0, WHITE.faded(0.8));
                }
            }
            _ => {}
        }
    }

    fn pose(&self, painter: &mut Painter, pose: Pose, sprite: &mut SpriteDraw) {
        let flash = match self.intensity {
            Intensity::Full => (self.time.floor() / BLINK % 2) as f32,
            Intensity::Calm => 0.6,
        };
        let spin = Angle::from_degrees(self.time * TUMBLE);
        match pose {
            Pose::Plain | Pose::Worn | Pose::Spiked | Pose::Dazed => {}
            Pose::Diving => shapes::speed_lines(painter, sprite.centre),
            Pose::Blinking => sprite.tint = WHITE.faded(1.0 - 0.4 * flash),
            Pose::Threatening => {
                painter.glow(sprite.centre, sprite.size.x, GOLD.lerp(RED, flash));
                sprite.tint = WHITE.lerp(Color::hex(0xff9a8a), flash);
            }
            Pose::Tumbling => sprite.rotation = spin,
            Pose::Swallowed => {
                let age = self.effects.and_then(|effects| effects.since_hit(self.time));
                let left = age.map_or(0.0, |age| (1.0 - age / SWALLOW).max(0.0));
                (sprite.rotation, sprite.stretch) = (spin, Point::new(left, left));
            }
            Pose::Signpost => {
                let way = if sprite.centre.x < Area::FIELD.centre().x { -1.0 } else { 1.0 };
                sprite.centre.x -= way * (14.0 + 2.0 * wave(self.time, 50));
                shapes::bubble(painter, sprite.centre, way);
            }
            Pose::Open => painter.glow(sprite.centre, sprite.size.y, ACCENT),
        }
    }
}

/// How far forward an actor is drawn.
pub fn depth(actor: &Actor) -> Depth {
    match (actor.kind, actor.pose) {
        (ActorKind::Hazard(_), Pose::Blinking) | (ActorKind::Gust, _) | (_, Pose::Signpost) => {
            Depth::Harmless
        }
        (ActorKind::Hazard(_) | ActorKind::Warning, _) => Depth::Play,
        (ActorKind::Aura | ActorKind::Comet | ActorKind::Flame, _) => Depth::Play,
        _ if is_player(actor) || actor.is_worn() => Depth::Play,
        _ => Depth::World,
    }
}

/// Where to draw a second copy of something that overlaps one end of `0..span`.
fn wrapped_copy(place: f32, reach: f32, span: f32) -> Option<f32> {
    if place < reach { Some(place + span) } else { (place > span - reach).then_some(place - span) }
}
