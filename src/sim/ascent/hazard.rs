//! Hazards: how they move, and the warning that they give before they can hurt.

use super::angel::Angel;
use super::geometry::*;
use super::platform::{between_the_walls, fold};
use super::tuning::{GraceStart, Tuning};
use crate::math::{Angle, Bounds, Fixed, Vec2, px};
use crate::sim::{
    Actor, ActorId, ActorKind, Attack, Camera, EventKind, FIELD, Facing, HazardKind, HazardMotion,
    Pose, Tick,
};

const WARNING_SIZE: Vec2 = Vec2::px(20, 20);

/// How the angel has met a hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Stomp,
    Ram,
    Hit,
}

/// Ball lightning that has come into the view, and now moves within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Loose {
    /// Its place in the view when it came loose.
    from: Vec2,
    age: u32,
}

/// How far the angel has got with a near miss. Each hazard gives at most one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum NearMiss {
    #[default]
    NotYet,
    Close,
    Over,
}

/// One hazard in the tower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hazard {
    id: ActorId,
    pub kind: HazardKind,
    size: Vec2,
    pub home: Vec2,
    pub centre: Vec2,
    /// Its sideways speed on patrol. One that ricochets sets off to the right if this is positive.
    speed: Fixed,
    facing: Facing,
    pub is_announced: bool,
    has_entered_the_view: bool,
    /// Ticks of its grace that have passed.
    seen: u32,
    near_miss: NearMiss,
    is_about_to_dart: bool,
    can_hurt: bool,
    loose: Option<Loose>,
}

impl Hazard {
    pub fn new(id: ActorId, kind: HazardKind, home: Vec2, speed: Fixed, tuning: &Tuning) -> Self {
        let resized = tuning.resized_hazards.iter().find(|resized| resized.0 == kind);
        let size = resized.map_or(kind.spec().size, |resized| resized.1);
        Self { id, kind, size, home, centre: home, speed, ..Self::default() }
    }

    pub fn is_spent(&self, tuning: &Tuning) -> bool {
        self.loose.is_some_and(|loose| loose.age >= tuning.lightning_ticks)
    }

    fn update_danger(&mut self, tuning: &Tuning) {
        let is_fading =
            |loose: Loose| loose.age + tuning.lightning_fading >= tuning.lightning_ticks;
        self.can_hurt = self.seen >= tuning.grace_ticks && !self.loose.is_some_and(is_fading);
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.centre, self.size)
    }

    pub fn advance(&mut self, angel: &Angel, tuning: &Tuning, tick: &mut Tick) {
        if self.centre.y > tick.camera.top() - tuning.warning_distance {
            self.roam(angel, tuning, tick);
            self.warn(angel, tuning, tick);
            self.update_danger(tuning);
        }
    }

    fn roam(&mut self, angel: &Angel, tuning: &Tuning, tick: &Tick) {
        let (size, clock) = (self.size, i64::from(tick.clock));
        let wave = |speed| Angle::degrees(clock * speed % 360).sin();
        let hover = Vec2::new(
            tuning.hover.x * wave(tuning.hover_speed),
            tuning.hover.y * wave(2 * tuning.hover_speed),
        );
        match (self.kind.spec().motion, &mut self.loose) {
            (_, Some(Loose { from, age })) => {
                *age += 1;
                let flown = tuning.lightning_speed * px((*age).into());
                let x = between_the_walls(from.x + flown.x * self.speed.signum(), size.x);
                let y = fold(from.y + flown.y, size.y, FIELD.y);
                self.centre = tick.camera.corner() + Vec2::new(x, y);
            }
            (HazardMotion::Ricochet, None) => {
                let from = self.centre - tick.camera.corner();
                self.loose = (from.y >= size.y / 2).then_some(Loose { from, age: 0 });
            }
            (HazardMotion::Patrol, _) => {
                let x = between_the_walls(self.home.x + self.speed * clock, size.x);
                self.facing = self.facing.after((x - self.centre.x).signum());
                self.centre = Vec2::new(x, self.home.y + hover.y);
            }
            (HazardMotion::Chase, _) => {
                if self.has_entered_the_view && tick.can_hurt() {
                    self.home.x = self.home.x.approach(angel.centre.x, tuning.chase_speed.x);
                    self.home.y = self.home.y.approach(angel.centre.y, tuning.chase_speed.y);
                }
                self.facing = self.facing.after(((angel.centre.x - self.home.x) / 32).round());
                self.centre = self.home + Vec2::new(Fixed::ZERO, hover.y);
            }
            (HazardMotion::Dart, _) => {
                let [rest, warning, flight] = tuning.dart_ticks;
                // Its id sets it apart from its neighbours, so that they don't all dart at once.
                let (time, cycle) = (clock + i64::from(self.id.0) * 37, rest + flight);
                let outward = if self.home.x < FIELD.x / 2 { 1 } else { -1 };
                let flown = Fixed::ratio(time % cycle - rest, flight).smoothstep();
                let (along, way) = match time / cycle % 2 {
                    0 => (flown, outward),
                    _ => (Fixed::ONE - flown, -outward),
                };
                self.centre =
                    self.home + Vec2::new(tuning.dart_distance * along * outward, hover.y);
                self.facing = self.facing.after(way);
                self.is_about_to_dart = (rest - warning..rest).contains(&(time % cycle));
            }
            (HazardMotion::Hover | HazardMotion::Scripted, _) => {
                self.centre = self.home + hover;
                if self.kind.is_creature() {
                    self.facing = self.facing.after((angel.beside(self.home.x) / 32).round());
                }
            }
        }
    }

    fn warn(&mut self, angel: &Angel, tuning: &Tuning, tick: &mut Tick) {
        if !self.is_announced {
            self.is_announced = true;
            let at = self.warning(tick.camera).centre;
            tick.report(EventKind::Warned(ActorKind::Hazard(self.kind)), at);
        }
        let is_in_full_view = self.bounds().min.y >= tick.camera.top() + HUD_HEIGHT;

        let is_too_close =
            self.seen + 1 == tuning.grace_ticks && self.is_within(tuning.grace_distance, angel);
        self.has_entered_the_view |= is_in_full_view;
        if angel.is_flying() {
            self.seen = 0;
        } else if (is_in_full_view || tuning.grace_start == GraceStart::AtSign) && !is_too_close {
            self.seen = (self.seen + 1).min(tuning.grace_ticks);
        }
    }

    /// The angel's centre, unwrapped so that it is nearest to this hazard.
    fn nearest(&self, angel: &Angel) -> Vec2 {
        Vec2::new(self.centre.x + angel.beside(self.centre.x), angel.centre.y)
    }

    /// Whether the angel's box is within `distance` of its own.
    fn is_within(&self, distance: Fixed, angel: &Angel) -> bool {
        let size = ANGEL_SIZE + Vec2::new(distance, distance) * px(2);
        self.bounds().overlaps(Bounds::around(self.nearest(angel), size))
    }

    /// Call once a tick. True when the angel has been within `distance`, and has got away.
    pub fn ends_a_near_miss(&mut self, distance: Fixed, angel: &Angel, tick: &Tick) -> bool {
        let is_at_risk = self.can_hurt && tick.can_hurt() && !angel.is_flying();
        let was_close = self.near_miss == NearMiss::Close;
        self.near_miss = match self.near_miss {
            NearMiss::NotYet | NearMiss::Close if is_at_risk && self.is_within(distance, angel) => {
                NearMiss::Close
            }
            NearMiss::NotYet => NearMiss::NotYet,
            NearMiss::Close | NearMiss::Over => NearMiss::Over,
        };
        was_close && self.near_miss == NearMiss::Over && is_at_risk
    }

    /// Whether a dive from where the angel is would land on it.
    pub fn is_under(&self, angel: &Angel) -> bool {
        let is_in_line = angel.beside(self.centre.x).abs() < (self.size.x + ANGEL_SIZE.x) / 2;
        self.kind.is_beaten_by(Attack::Dive) && is_in_line && angel.feet().y <= self.centre.y
    }

    /// An angel that `can_ram` destroys a creature that it rises into.
    pub fn contact(&self, angel: &Angel, can_ram: bool) -> Option<Contact> {
        if !self.is_within(Fixed::ZERO, angel) {
            return None;
        }
        if self.kind.is_beaten_by(Attack::Ram) && (angel.is_flying() || can_ram) {
            return Some(Contact::Ram);
        }
        let landing = if angel.is_diving() { Attack::Dive } else { Attack::Stomp };
        if self.kind.is_beaten_by(landing) && angel.feet_were() <= self.centre.y {
            return (angel.velocity.y > Fixed::ZERO).then_some(Contact::Stomp);
        }
        let body = Actor { centre: self.nearest(angel), ..angel.actor(Pose::Plain) };
        let is_hit = self.can_hurt && !angel.is_flying() && body.hits(&self.actor());
        is_hit.then_some(Contact::Hit)
    }

    pub fn actor(&self) -> Actor {
        Actor {
            facing: self.facing,
            pose: match (self.can_hurt, self.is_about_to_dart) {
                (false, _) => Pose::Blinking,
                (true, true) => Pose::Threatening,
                (true, false) => Pose::Plain,
            },
            ..Actor::new(self.id, ActorKind::Hazard(self.kind), self.centre, self.size)
        }
    }

    fn warning(&self, camera: Camera) -> Actor {
        let y = camera.top() + HUD_HEIGHT + WARNING_SIZE.y * Fixed::ratio(3, 4);
        Actor::new(self.id, ActorKind::Warning, Vec2::new(self.centre.x, y), WARNING_SIZE)
    }

    /// The sign under the HUD, while it is about to come in.
    pub fn sign(&self, camera: Camera, tuning: &Tuning) -> Option<Actor> {
        let is_coming = self.is_announced
            && match tuning.grace_start {
                GraceStart::InView => self.seen == 0,
                GraceStart::AtSign => !self.has_entered_the_view,
            };
        (is_coming && self.centre.y < camera.top() + HUD_HEIGHT).then(|| self.warning(camera))
    }
}
