//! Particles, squash and shake. Each is worked out from a recent event and its age.

use super::actors::slot;
use super::palette::{BLUE, GOLD, GREEN, LAVENDER, PINK, STONE, WHITE};
use super::viewport::point;
use super::{Area, Figure, Painter, Type};
use crate::gfx::{Color, Point};
use crate::math::{Angle, Fixed, Random, Vec2, px};
use crate::sim::{ActorId, Events, Happening, Hazard, Kind, Pickup, Platform};
use crate::skin::Slot;

/// Ticks that an event is remembered for.
const LIFE: Fixed = px(60);
const MOST: usize = 48;
/// Ticks.
const SHAKE: i64 = 14;
/// How flat a bounce makes things, by the ticks since: flattened, drawn out, and back.
const REBOUND: [(f32, f32); 4] = [(0.0, 1.0), (2.0, 0.8), (6.0, -0.55), (14.0, 0.0)];

#[derive(Clone, Copy)]
struct Memory {
    what: Happening,
    /// Among things that stay put as the view scrolls.
    place: Vec2,
    time: Fixed,
    seed: u64,
}

pub struct Effects {
    seed: u64,
    recent: Vec<Memory>,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self { seed, recent: Vec::with_capacity(MOST) }
    }

    pub fn observe(&mut self, events: &Events, time: Fixed, scroll: Vec2) {
        self.recent.retain(|memory| time - memory.time < LIFE);
        for (number, event) in ((time.floor() as u64) << 8..).zip(events.iter()) {
            if self.recent.len() == MOST {
                self.recent.remove(0);
            }
            let seed = Random::stream(self.seed, number).next_u64();
            self.recent.push(Memory { what: event.what, place: event.at + scroll, time, seed });
        }
    }

    /// Ticks since the latest event that passes `test`.
    fn since(&self, time: Fixed, test: impl Fn(Happening) -> bool) -> Option<f32> {
        let latest = self.recent.iter().rfind(|memory| memory.time <= time && test(memory.what));
        latest.map(|memory| (time - memory.time).to_f32())
    }

    pub fn since_hit(&self, time: Fixed) -> Option<f32> {
        self.since(time, |what| matches!(what, Happening::Hit | Happening::HaloBroke))
    }

    /// The share of its height that the angel has lost to its last bounce.
    pub fn squash(&self, time: Fixed) -> f32 {
        use Happening::{Bounced, BouncedOffFloor, Stomped};
        0.22 * rebound(
            self.since(time, |what| matches!(what, Bounced(..) | BouncedOffFloor | Stomped(_))),
        )
    }

    /// How far a platform is pressed down, up to 1.
    pub fn give(&self, platform: ActorId, time: Fixed) -> f32 {
        rebound(
            self.since(time, |what| matches!(what, Happening::Bounced(_, id) if id == platform)),
        )
    }

    pub fn shake(&self, time: Fixed) -> Vec2 {
        let left = self.since_hit(time).map_or(0, |age| (SHAKE - age as i64).max(0));
        Angle::degrees(left * 151).heading() * (px(left) / 2)
    }

    pub fn draw(&self, painter: &mut Painter, time: Fixed, scroll: Vec2) {
        for memory in self.recent.iter().filter(|memory| memory.time <= time) {
            let (at, age) = (point(memory.place - scroll), (time - memory.time).to_f32());
            Burst { at, age, random: Random::new(memory.seed) }.show(painter, memory.what);
        }
    }
}

fn rebound(age: Option<f32>) -> f32 {
    let Some(age) = age else { return 0.0 };
    REBOUND.windows(2).find(|keys| age < keys[1].0).map_or(0.0, |keys| {
        let ((start, from), (end, to)) = (keys[0], keys[1]);
        from + (to - from) * (age - start) / (end - start)
    })
}

#[derive(Clone, Copy)]
enum Mote {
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
    fn show(&mut self, painter: &mut Painter, what: Happening) {
        use Mote::{Chip, Feather, Puff, Sparkle};
        match what {
            Happening::Bounced(Platform::Spring, _) => {
                self.spray(painter, Sparkle(GREEN), 7, 44.0);
                self.spray(painter, Feather, 3, 34.0);
            }
            Happening::Bounced(..) | Happening::BouncedOffFloor => {
                self.spray(painter, Puff(WHITE), 5, 22.0);
                let moults = self.random.chance(25);
                self.spray(painter, Feather, u32::from(moults), 26.0);
            }
            Happening::Broke(Platform::Crumbling) => {
                self.drop(painter, Kind::Platform(Platform::Crumbling), 0.8);
                self.spray(painter, Chip(STONE), 9, 36.0);
            }
            Happening::Broke(Platform::Storm) => {
                self.spray(painter, Puff(LAVENDER), 12, 46.0);
                self.spray(painter, Sparkle(GOLD), 8, 56.0);
            }
            Happening::Broke(_) => self.spray(painter, Puff(WHITE), 12, 40.0),
            Happening::Collected(Pickup::Star) => self.spray(painter, Sparkle(GOLD), 5, 26.0),
            Happening::Collected(Pickup::Life) => self.spray(painter, Sparkle(PINK), 12, 50.0),
            Happening::Collected(_) | Happening::Returned | Happening::HaloBroke => {
                self.spray(painter, Sparkle(GOLD), 12, 54.0);
            }
            Happening::Stomped(hazard) => {
                self.drop(painter, Kind::Hazard(hazard), 1.0);
                self.spray(painter, Puff(WHITE), 6, 30.0);
            }
            Happening::Destroyed(hazard) => {
                let debris =
                    if let Hazard::Meteor(_) = hazard { Chip(STONE) } else { Sparkle(PINK) };
                self.spray(painter, Puff(WHITE), 6, 26.0);
                self.spray(painter, debris, 6, 38.0);
            }
            Happening::Hit | Happening::Fell => self.spray(painter, Feather, 12, 70.0),
            Happening::GateCleared(_) | Happening::ReachedHeaven => {
                for color in [GOLD, WHITE, PINK] {
                    self.spray(painter, Sparkle(color), 12, 170.0);
                }
            }
            Happening::Scored(points) => painter.faded((36.0 - self.age) / 12.0, |painter| {
                let x = self.at.x.clamp(24.0, Area::FIELD.width - 24.0);
                let at = Point::new(x, self.at.y - 12.0 - self.age * 0.6);
                painter.text(format_args!("+{points}"), at, Type::outlined(16.0, WHITE));
            }),
            Happening::Fired
            | Happening::Warned
            | Happening::GateEntered(_)
            | Happening::GameOver => {}
        }
    }

    /// Throws motes out to at most `reach`, quickly at first.
    fn spray(&mut self, painter: &mut Painter, mote: Mote, count: u32, reach: f32) {
        let (life, gravity) = match mote {
            Mote::Puff(_) => (20.0, 0.0),
            Mote::Chip(_) => (30.0, 0.12),
            Mote::Sparkle(_) => (18.0 + reach / 5.0, 0.01),
            Mote::Feather => (58.0, 0.012),
        };
        let left = 1.0 - self.age / life;
        for _ in 0..count {
            let heading = Angle::degrees(self.random.below(360).into());
            let vigour = self.random.between(Fixed::ratio(2, 5), Fixed::ONE).to_f32();
            if left <= 0.0 {
                continue;
            }
            let (way, flown) =
                (point(heading.heading()), reach * vigour * (1.0 - left * left * left));
            let flatten = if let Mote::Puff(_) = mote { 0.45 } else { 1.0 };
            let fall = gravity * self.age * self.age;
            let at =
                Point::new(self.at.x + way.x * flown, self.at.y + way.y * flown * flatten + fall);
            let shrunk = (left * 2.0).min(1.0);
            let stretch = Point::new(shrunk, shrunk);
            match mote {
                Mote::Puff(color) => {
                    painter.disc(
                        at,
                        (2.0 + reach / 5.0) * vigour * shrunk,
                        color.faded(0.9 * left),
                    );
                }
                Mote::Chip(color) => painter.disc(at, 3.5 * vigour * shrunk, color),
                Mote::Sparkle(tint) => {
                    painter.figure(Figure { stretch, tint, ..Figure::new(Slot::Sparkle, at) });
                }
                Mote::Feather => {
                    let turn = heading + spin(self.age, 5.0);
                    painter.figure(Figure { stretch, turn, ..Figure::new(Slot::Feather, at) });
                }
            }
        }
    }

    /// Shows a thing that is gone from the rules as it drops away.
    fn drop(&mut self, painter: &mut Painter, kind: Kind, scale: f32) {
        let Some(slot) = slot(kind) else { return };
        let at = Point::new(self.at.x, self.at.y + self.age * (1.0 + self.age * 0.14));
        let turn = spin(self.age, if self.random.chance(50) { 3.0 } else { -3.0 });
        let figure = Figure { turn, ..Figure::new(slot, at) }.scaled(scale);
        painter.faded(1.4 - self.age / 20.0, |painter| painter.figure(figure));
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
        painter.figure(Figure { tint, turn: spin(y, 1.5), ..Figure::new(Slot::Sparkle, at) });
    }
    painter.unclip();
}
