//! Remembers recent events, from which particles, squash and shake are worked out.

use super::particles::Burst;
use crate::math::{Angle, Fixed, Random, Vec2, px};
use crate::sim::{ActorId, EventKind, Events};
use crate::view::Painter;
use crate::view::painter::viewport::point;

/// Ticks that an event is remembered for.
const LIFE: Fixed = px(60);
const MAX: usize = 64;
const SCORE_PITCH: Fixed = px(20);
/// Ticks that a hit, or the guardian's rage, shakes the view for.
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
        let mut scores = 0;
        for (number, event) in ((time.floor() as u64) << 8..).zip(events.iter()) {
            if self.recent.len() == MAX {
                self.recent.remove(0);
            }
            let seed = Random::stream(self.seed, number).next_u64();
            let (what, mut place) = (event.kind, event.at + scroll);
            // Points that are scored together are stacked, so that all of them can be read.
            if let EventKind::Scored(_) = what {
                place.y -= SCORE_PITCH * scores;
                scores += 1;
            }
            self.recent.push(RecentEvent { what, place, time, seed });
        }
    }

    /// Ticks since the latest event that passes `test`.
    pub fn since(&self, time: Fixed, test: impl Fn(EventKind) -> bool) -> Option<f32> {
        let latest = self.recent.iter().rfind(|event| event.time <= time && test(event.what));
        latest.map(|event| (time - event.time).to_f32())
    }

    pub fn since_hit(&self, time: Fixed) -> Option<f32> {
        self.since(time, |what| {
            matches!(what, EventKind::Hit(_) | EventKind::Engulfed | EventKind::HaloBroke(_))
        })
    }

    pub fn since_bounce(&self, time: Fixed) -> Option<f32> {
        self.since(time, is_a_bounce)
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
        let since_rage = self.since(time, |what| matches!(what, EventKind::Enraged(_)));
        let left = self.since_hit(time).or(since_rage).map_or(0, |age| (SHAKE - age as i64).max(0));
        Angle::degrees(left * 151).heading() * (px(left) / 2)
    }

    pub fn draw(&self, painter: &mut Painter, time: Fixed, scroll: Vec2) {
        for event in self.recent.iter().filter(|event| event.time <= time) {
            let (at, age) = (point(event.place - scroll), (time - event.time).to_f32());
            Burst { at, age, random: Random::new(event.seed) }.show(painter, event.what);
        }
    }
}

pub fn is_a_bounce(event: EventKind) -> bool {
    matches!(event, EventKind::Bounced(..) | EventKind::BouncedOffFloor | EventKind::Stomped(_))
}

fn bounce_curve(age: Option<f32>) -> f32 {
    let Some(age) = age else { return 0.0 };
    BOUNCE_CURVE.windows(2).find(|keys| age < keys[1].0).map_or(0.0, |keys| {
        let ((start, from), (end, to)) = (keys[0], keys[1]);
        from + (to - from) * (age - start) / (end - start)
    })
}
