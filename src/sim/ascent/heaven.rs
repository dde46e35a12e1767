//! The ending: the angel bounces before Heaven, in a wheel of stars, while a choir flies out.

use super::angel::Angel;
use super::pickup::Pickup;
use super::tuning::Tuning;
use crate::math::{Angle, Fixed, Vec2, px};
use crate::sim::{Actor, ActorId, ActorKind, EventKind, FIELD, Facing, Input, PickupKind, Tick};

const STARS: usize = 14;
/// The wheel's hub in the view, and its radii.
const HUB: Vec2 = Vec2::px(160, 312);
const WHEEL: Vec2 = Vec2::px(112, 126);
/// Ticks between one star leaving the hub and the next, and that each takes to reach the rim.
const STAR_SPACING: u32 = 5;
const STAR_FLIGHT: u32 = 40;
/// Ticks before a star that was taken sets out again.
const STAR_REST: u32 = 40;
/// Where each singer on the left hovers in the view. Those on the right mirror them.
const CHOIR: [Vec2; 3] = [Vec2::px(24, 400), Vec2::px(24, 305), Vec2::px(40, 212)];
const SINGER_SIZE: Vec2 = Vec2::px(26, 38);
/// Ticks between one pair of singers leaving the hub and the next, and that each takes to fly out.
const SINGER_SPACING: u32 = 20;
const SINGER_FLIGHT: u32 = 50;

#[derive(Clone, Debug)]
pub struct Heaven {
    tuning: &'static Tuning,
    /// Ticks since the angel arrived.
    clock: u32,
    /// When each star sets out from the hub, and how often it has.
    stars: [(u32, u32); STARS],
    was_firing: bool,
}

impl Heaven {
    pub fn new(tuning: &'static Tuning) -> Self {
        let stars = std::array::from_fn(|index| (index as u32 * STAR_SPACING, 0));
        Self { tuning, clock: 0, stars, was_firing: true }
    }

    pub fn may_be_left(&self) -> bool {
        self.clock >= self.tuning.heaven_ticks
    }

    /// Plays a tick of the celebration. True if the player has chosen to climb on.
    pub fn step(&mut self, input: Input, angel: &Angel, tick: &mut Tick) -> bool {
        // A fresh press, so that a held key doesn't cut the ending short.
        let leaves = self.may_be_left() && input.fires() && !self.was_firing;
        self.was_firing = input.fires();
        self.clock += 1;
        for index in 0..STARS {
            let is_on_the_rim = self.clock >= self.stars[index].0 + STAR_FLIGHT;
            let star = self.star(index, tick.camera.corner());
            if let Some(star) = star.filter(|star| is_on_the_rim && star.touches(angel)) {
                self.stars[index] = (self.clock + STAR_REST, self.stars[index].1 + 1);
                tick.report(EventKind::Collected(PickupKind::Star), star.centre);
            }
        }
        leaves
    }

    fn star(&self, index: usize, corner: Vec2) -> Option<Pickup> {
        let (sets_out, round) = self.stars[index];
        let out = ease_out(self.clock.checked_sub(sets_out)?, STAR_FLIGHT);
        let spoke = Fixed::ratio(360 * index as i64, STARS as i64) + px(self.clock.into()) / 2;
        let heading = Angle::from_degrees(spoke + out * 90).heading();
        let centre = corner + HUB + Vec2::new(heading.x * WHEEL.x, heading.y * WHEEL.y) * out;
        let id = ActorId(round * STARS as u32 + index as u32);
        Some(Pickup { id, kind: PickupKind::Star, centre })
    }

    fn singer(&self, row: usize, facing: Facing, corner: Vec2) -> Option<Actor> {
        let age = self.clock.checked_sub((row as u32 + 1) * SINGER_SPACING)?;
        let beat = Angle::degrees(i64::from(age % 72) * 5);
        let place = CHOIR[row] + Vec2::new(Fixed::ZERO, beat.sin() * 7);
        let Vec2 { x, y } = HUB + (place - HUB) * ease_out(age, SINGER_FLIGHT);
        let x = if facing == Facing::Right { x } else { FIELD.x - x };
        let id = ActorId(1 + 2 * row as u32 + u32::from(facing == Facing::Left));
        Some(Actor {
            facing,
            rotation: Angle::from_degrees(beat.cos() * 8 * facing.sign()),
            ..Actor::new(id, ActorKind::Angel, corner + Vec2::new(x, y), SINGER_SIZE)
        })
    }

    /// In the tower, with the view's top left at `corner`.
    pub fn actors(&self, corner: Vec2) -> impl Iterator<Item = Actor> {
        let stars = (0..STARS).filter_map(move |index| self.star(index, corner));
        let choir = (0..CHOIR.len()).flat_map(move |row| {
            [Facing::Right, Facing::Left].map(|facing| self.singer(row, facing, corner))
        });
        stars.map(|star| star.actor()).chain(choir.flatten())
    }
}

/// From 0 to 1 over `ticks`, slowing as it arrives.
fn ease_out(age: u32, ticks: u32) -> Fixed {
    let left = Fixed::ratio(ticks.saturating_sub(age).into(), ticks.into());
    Fixed::ONE - left * left
}
