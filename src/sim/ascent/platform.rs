//! Platforms: how they move, wear out and come back.

use super::angel::Angel;
use super::dive::Landing;
use super::geometry::*;
use super::tuning::Tuning;
use crate::math::{Angle, Bounds, Fixed, Vec2};
use crate::sim::{
    Actor, ActorId, ActorKind, Bounce, EventKind, FIELD, PlatformKind, PlatformMotion, Pose, Tick,
    Wear,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum PlatformState {
    #[default]
    Whole,
    // Each of the next three holds the tick that it ends on.
    Charged(u32),
    Vanished(u32),
    Reforming(u32),
    Crumbled,
}

/// One platform in the tower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Platform {
    pub id: ActorId,
    pub kind: PlatformKind,
    /// The middle of its top when the clock is at zero.
    pub home: Vec2,
    /// The middle of its top now.
    pub top: Vec2,
    top_was: Fixed,
    /// Pixels a tick if it slides, and degrees a tick if it rises.
    speed: Fixed,
    state: PlatformState,
}

impl Platform {
    pub fn new(id: ActorId, kind: PlatformKind, home: Vec2, speed: Fixed) -> Self {
        Self { id, kind, home, top: home, top_was: home.y, speed, state: PlatformState::Whole }
    }

    pub fn advance(&mut self, angel: &Angel, tuning: &Tuning, tick: &mut Tick) {
        let travelled = self.speed * i64::from(tick.clock);
        self.top_was = self.top.y;
        match self.kind.spec().motion {
            PlatformMotion::Still => {}
            PlatformMotion::Sideways => {
                self.top.x = between_the_walls(self.home.x + travelled, PLATFORM_SIZE.x);
            }
            PlatformMotion::Vertical => {
                self.top.y = self.home.y - RISING_SWING * Angle::from_degrees(travelled).sin();
            }
        }
        if matches!(self.kind.spec().wear, Wear::Pops | Wear::Bursts) {
            self.update_cloud(angel, tuning, tick);
        }
    }

    fn update_cloud(&mut self, angel: &Angel, tuning: &Tuning, tick: &mut Tick) {
        let now = tick.clock;
        let bursts = self.kind.spec().wear == Wear::Bursts;
        let is_passed = angel.feet().y <= self.top.y && tick.camera.shows(self.top.y);
        match self.state {
            PlatformState::Whole if bursts && is_passed && !angel.is_flying() => {
                self.state = PlatformState::Charged(now + tuning.storm_ticks);
                tick.report(EventKind::Warned(ActorKind::Platform(self.kind)), self.centre());
            }
            PlatformState::Charged(until) if now >= until => self.vanish(tuning, tick),
            PlatformState::Vanished(until) if now >= until => {
                self.state = PlatformState::Reforming(now + tuning.reform_blink_ticks);
            }
            PlatformState::Reforming(until) if now >= until => self.state = PlatformState::Whole,
            _ => {}
        }
    }

    fn vanish(&mut self, tuning: &Tuning, tick: &mut Tick) {
        self.state = PlatformState::Vanished(tick.clock + tuning.reform_ticks);
        tick.report(EventKind::Broke(self.kind), self.centre());
    }

    /// Makes a cloud as it was before the angel came.
    pub fn restore(&mut self) {
        if self.state != PlatformState::Crumbled {
            self.state = PlatformState::Whole;
        }
    }

    /// Makes it whole again, even if it has crumbled.
    pub fn rebuild(&mut self) {
        self.state = PlatformState::Whole;
    }

    /// Whether it neither moves nor wears out.
    pub fn is_steady(&self) -> bool {
        (self.kind.spec().motion, self.kind.spec().wear) == (PlatformMotion::Still, Wear::Lasts)
    }

    fn is_there(&self) -> bool {
        !matches!(self.state, PlatformState::Vanished(_) | PlatformState::Crumbled)
    }

    /// Whether the angel's feet are within its width.
    pub fn is_in_line_with(&self, angel: &Angel, tuning: &Tuning) -> bool {
        angel.beside(self.top.x).abs() <= PLATFORM_SIZE.x / 2 + tuning.foot_reach && self.is_there()
    }

    /// Whether the angel's feet have just come down on it.
    pub fn catches(&self, angel: &Angel, tuning: &Tuning) -> bool {
        angel.crossed(self.top_was, self.top.y) && self.is_in_line_with(angel, tuning)
    }

    /// The angel lands on it. `None` if it gives no bounce.
    pub fn land(&mut self, angel: &Angel, tuning: &Tuning, tick: &mut Tick) -> Option<Landing> {
        if self.kind.spec().wear == Wear::Crumbles {
            self.state = PlatformState::Crumbled;
            tick.report(EventKind::Broke(self.kind), self.centre());
            // A dive is fast enough to push off before it gives way.
            angel.is_diving().then_some(())?;
        } else {
            let at = Vec2::new(angel.feet().x, self.top.y);
            tick.report(EventKind::Bounced(self.kind, self.id), at);
        }
        if self.kind.spec().wear == Wear::Pops {
            self.vanish(tuning, tick);
        }
        let (height, feeds_chain) = match self.kind.spec().bounce {
            Bounce::Highest => (tuning.spring_height, true),
            Bounce::High => (tuning.stomp_height, true),
            Bounce::Normal => (tuning.jump_height, false),
        };
        Some(Landing { y: self.top.y, height, feeds_chain })
    }

    /// Whether its picture can ever touch that of another.
    pub fn crowds(&self, other: &Self) -> bool {
        let motions = [self, other].map(|platform| platform.kind.spec().motion);
        let swings = motions.iter().filter(|&&motion| motion == PlatformMotion::Vertical).count();
        let apart = self.home - other.home;
        apart.y.abs() < PLATFORM_DEPTH + RISING_SWING * swings as i64
            && (motions.contains(&PlatformMotion::Sideways) || apart.x.abs() < PLATFORM_SIZE.x)
    }

    /// The room that its picture takes at its place, with any swing up and down.
    pub fn room(&self) -> Bounds {
        let swing = RISING_SWING * i64::from(self.kind.spec().motion == PlatformMotion::Vertical);
        let half_width = PLATFORM_SIZE.x / 2;
        Bounds {
            min: self.home - Vec2::new(half_width, swing),
            max: self.home + Vec2::new(half_width, swing + PLATFORM_DEPTH),
        }
    }

    fn centre(&self) -> Vec2 {
        Vec2::new(self.top.x, self.top.y + PLATFORM_SIZE.y / 2)
    }

    /// The arch that stands on it, if it is a gate.
    pub fn arch(&self) -> Option<Actor> {
        let rise = (ARCH_SIZE.y - PLATFORM_SIZE.y) / 2 - FLOOR_SINK;
        let centre = self.top - Vec2::new(Fixed::ZERO, rise);
        (self.kind == PlatformKind::Gate)
            .then(|| Actor::new(self.id, ActorKind::Gate, centre, ARCH_SIZE))
    }

    pub fn actor(&self) -> Option<Actor> {
        let pose = match self.state {
            PlatformState::Charged(_) => Pose::Threatening,
            PlatformState::Reforming(_) => Pose::Blinking,
            _ => Pose::Plain,
        };
        let actor =
            Actor::new(self.id, ActorKind::Platform(self.kind), self.centre(), PLATFORM_SIZE);
        self.is_there().then_some(actor.posed(pose))
    }
}

/// Where something this wide is, if it turns at the walls, when it would otherwise be at `x`.
pub fn between_the_walls(x: Fixed, width: Fixed) -> Fixed {
    fold(x, width, FIELD.x)
}

/// Where the centre of something of this `size` is, if it turns at both ends of `0..room`.
pub fn fold(unbounded: Fixed, size: Fixed, room: Fixed) -> Fixed {
    size / 2 + (unbounded - size / 2).shortest((room - size) * 2).abs()
}
