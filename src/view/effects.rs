//! Particles, squash and shake. Each is worked out from a recent event and its age.

use super::palette::{BLUE, GOLD, GREEN, LAVENDER, PINK, PLUM, STONE, WHITE};
use super::slots::slot;
use super::viewport::point;
use super::{Area, Painter, SpriteDraw, TextStyle};
use crate::gfx::{Color, Point};
use crate::math::{Angle, Fixed, Random, Vec2, px};
use crate::sim::{ActorId, ActorKind, EventKind, Events, HazardKind, PickupKind, PlatformKind};
use crate::skin::{Slot, SpritePose};

/// Ticks that an event is remembered for.
const LIFE: Fixed = px(60);
const MAX: usize = 48;
/// Ticks.
const SHAKE: i64 = 14;
/// Keyframes of (ticks since a bounce, squash): flat, then stretched, then normal.
const BOUNCE_CURVE: [(f32, f32); 4] = [(0.0, 1.0), (2.0, 0.8), (6.0, -0.55), (14.0, 0.0)];

#[derive(Clone, Copy)]
struct RecentEvent {
    what: EventKind,
    /// In world coordinates.
    place: Vec2,
    time: Fixed,
    seed: u64,
}

pub struct Effects {
    seed: u64,
    recent: Vec<RecentEvent>,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self { seed, recent: Vec::with_capacity(MAX) }
    }

    pub fn observe(&mut self, events: &Events, time: Fixed, scroll: Vec2) {
        self.recent.retain(|event| time - event.time < LIFE);
        for (number, event) in ((time.floor() as u64) << 8..).zip(events.iter()) {
            if self.recent.len() == MAX {
                self.recent.remove(0);
            }
            let seed = Random::stream(self.seed, number).next_u64();
            self.recent.push(RecentEvent {
                what: event.kind,
                place: event.at + scroll,
                time,
                seed,
            });
        }
    }

    /// Ticks since the latest event that passes `test`.
    pub fn since(&self, time: Fixed, test: impl Fn(EventKind) -> bool) -> Option<f32> {
        let latest = self.recent.iter().rfind(|event| event.time <= time && test(event.what));
        latest.map(|event| (time - event.time).to_f32())
    }

    pub fn since_hit(&self, time: Fixed) -> Option<f32> {
        self.since(time, |what| matches!(what, EventKind::Hit | EventKind::HaloBroke))
    }

    pub fn since_bounce(&self, time: Fixed) -> Option<f32> {
        use EventKind::{Bounced, BouncedOffFloor, Stomped};
        self.since(time, |what| matches!(what, Bounced(..) | BouncedOffFloor | Stomped(_)))
    }

    /// The fraction of its height that the angel is squashed by.
    pub fn squash(&self, time: Fixed) -> f32 {
        0.22 * bounce_curve(self.since_bounce(time))
    }

    /// How far a platform is pressed down, up to 1.
    pub fn dip(&self, platform: ActorId, time: Fixed) -> f32 {
        bounce_curve(
            self.since(time, |what| matches!(what, EventKind::Bounced(_, id) if id == platform)),
        )
    }

    pub fn shake(&self, time: Fixed) -> Vec2 {
        let left = self.since_hit(time).map_or(0, |age| (SHAKE - age as i64).max(0));
        Angle::degrees(left * 151).heading() * (px(left) / 2)
    }

    pub fn draw(&self, painter: &mut Painter, time: Fixed, scroll: Vec2) {
        for event in self.recent.iter().filter(|event| event.time <= time) {
            let (at, age) = (point(event.place - scroll), (time - event.time).to_f32());
            Burst { at, age, random: Random::new(event.seed) }.show(painter, event.what);
        }
    }
}

fn bounce_curve(age: Option<f32>) -> f32 {
    let Some(age) = age else { return 0.0 };
    BOUNCE_CURVE.windows(2).find(|keys| age < keys[1].0).map_or(0.0, |keys| {
        let ((start, from), (end, to)) = (keys[0], keys[1]);
        from + (to - from) * (age - start) / (end - start)
    })
}

#[derive(Clone, Copy)]
enum Particle {
    Puff(Color),
    Chip(Color),
    Sparkle(Color),
    Feather,
}

/// The particles of one event, at one moment.
struct Burst {
    at: Point,
    /// In ticks.
    age: f32,
    random: Random,
}

impl Burst {
    fn show(&mut self, painter: &mut Painter, what: EventKind) {
        use Particle::{Chip, Feather, Puff, Sparkle};
        match what {
            EventKind::Bounced(PlatformKind::Spring, _) => {
                self.spray(painter, Sparkle(GREEN), 7, 44.0);
                self.spray(painter, Feather, 3, 34.0);
            }
            EventKind::Bounced(..) | EventKind::BouncedOffFloor => {
                self.spray(painter, Puff(WHITE), 5, 22.0);
                let sheds_a_feather = self.random.chance(25);
                self.spray(painter, Feather, u32::from(sheds_a_feather), 26.0);
            }
            EventKind::Broke(PlatformKind::Crumbling) => {
                self.drop(painter, ActorKind::Platform(PlatformKind::Crumbling), 0.8);
                self.spray(painter, Chip(STONE), 9, 36.0);
            }
            EventKind::Broke(PlatformKind::Storm) => {
                self.spray(painter, Puff(LAVENDER), 12, 46.0);
                self.spray(painter, Sparkle(GOLD), 8, 56.0);
            }
            EventKind::Broke(_) => self.spray(painter, Puff(WHITE), 12, 40.0),
            EventKind::Collected(PickupKind::Star) => self.spray(painter, Sparkle(GOLD), 5, 26.0),
            EventKind::Collected(PickupKind::Life) => self.spray(painter, Sparkle(PINK), 12, 50.0),
            EventKind::Collected(_) | EventKind::Returned | EventKind::HaloBroke => {
                self.spray(painter, Sparkle(GOLD), 12, 54.0);
            }
            EventKind::Stomped(hazard) => {
                self.drop(painter, ActorKind::Hazard(hazard), 1.0);
                self.spray(painter, Puff(WHITE), 6, 30.0);
            }
            EventKind::Destroyed(hazard) => {
                let debris =
                    if let HazardKind::Meteor(_) = hazard { Chip(PLUM) } else { Sparkle(PINK) };
                self.spray(painter, Puff(WHITE), 6, 26.0);
                self.spray(painter, debris, 6, 38.0);
            }
            EventKind::Hit | EventKind::Fell => self.spray(painter, Feather, 12, 70.0),
            EventKind::GateCleared(_) | EventKind::ReachedHeaven => {
                for color in [GOLD, WHITE, PINK] {
                    self.spray(painter, Sparkle(color), 12, 170.0);
                }
            }
            EventKind::Scored(points) => painter.faded((36.0 - self.age) / 12.0, |painter| {
                let x = self.at.x.clamp(24.0, Area::FIELD.width - 24.0);
                let at = Point::new(x, self.at.y - 12.0 - self.age * 0.6);
                painter.text(format_args!("+{points}"), at, TextStyle::outlined(16.0, WHITE));
            }),
            EventKind::Fired
            | EventKind::Warned
            | EventKind::GateEntered(_)
            | EventKind::GameOver => {}
        }
    }

    /// Throws particles out to at most `reach`, quickly at first.
    fn spray(&mut self, painter: &mut Painter, particle: Particle, count: u32, reach: f32) {
        let (life, gravity) = match particle {
            Particle::Puff(_) => (20.0, 0.0),
            Particle::Chip(_) => (30.0, 0.12),
            Particle::Sparkle(_) => (18.0 + reach / 5.0, 0.01),
            Particle::Feather => (58.0, 0.012),
        };
        let left = 1.0 - self.age / life;
        for _ in 0..count {
            let heading = Angle::degrees(self.random.below(360).into());
            let strength = self.random.between(Fixed::ratio(2, 5), Fixed::ONE).to_f32();
            if left <= 0.0 {
                continue;
            }
            let (way, flown) =
                (point(heading.heading()), reach * strength * (1.0 - left * left * left));
            let flatten = if let Particle::Puff(_) = particle { 0.45 } else { 1.0 };
            let fall = gravity * self.age * self.age;
            let at =
                Point::new(self.at.x + way.x * flown, self.at.y + way.y * flown * flatten + fall);
            let shrunk = (left * 2.0).min(1.0);
            let stretch = Point::new(shrunk, shrunk);
            match particle {
                Particle::Puff(color) => {
                    painter.disc(
                        at,
                        (2.0 + reach / 5.0) * strength * shrunk,
                        color.faded(0.9 * left),
                    );
                }
                Particle::Chip(color) => painter.disc(at, 3.5 * strength * shrunk, color),
                Particle::Sparkle(tint) => {
                    painter.sprite(SpriteDraw {
                        stretch,
                        tint,
                        ..SpriteDraw::new(Slot::Sparkle, at)
                    });
                }
                Particle::Feather => {
                    let rotation = heading + spin(self.age, 5.0);
                    painter.sprite(SpriteDraw {
                        stretch,
                        rotation,
                        ..SpriteDraw::new(Slot::Feather, at)
                    });
                }
            }
        }
    }

    /// Draws a destroyed thing as it falls away.
    fn drop(&mut self, painter: &mut Painter, kind: ActorKind, scale: f32) {
        let Some(slot) = slot(kind) else { return };
        let at = Point::new(self.at.x, self.at.y + self.age * (1.0 + self.age * 0.14));
        let rotation = spin(self.age, if self.random.chance(50) { 3.0 } else { -3.0 });
        let pose = Some(SpritePose::Broken);
        let sprite = SpriteDraw { rotation, pose, ..SpriteDraw::new(slot, at) }.scaled(scale);
        painter.faded(1.4 - self.age / 20.0, |painter| painter.sprite(sprite));
    }
}

fn spin(age: f32, degrees_a_tick: f32) -> Angle {
    Angle::degrees((age * degrees_a_tick) as i64)
}

/// Rains confetti down the field. All of it has passed when `progress` reaches 1.
pub fn confetti(painter: &mut Painter, progress: f32) {
    let mut random = Random::new(0);
    painter.clip_to_picture();
    for tint in [GOLD, PINK, BLUE, GREEN].into_iter().cycle().take(60) {
        let (x, delay, pace) = (random.below(320), random.below(300), 850 + random.below(350));
        let y = progress * pace as f32 - delay as f32 - 20.0;
        let at = Point::new(x as f32 + 10.0 * spin(y, 2.0).sin().to_f32(), y);
        painter.sprite(SpriteDraw {
            tint,
            rotation: spin(y, 1.5),
            ..SpriteDraw::new(Slot::Sparkle, at)
        });
    }
    painter.unclip();
}
