//! The trail behind the angel, which grows with its chain.

use super::Painter;
use super::palette::{BLUE, GOLD, GREEN, ORANGE, PINK, WHITE};
use super::viewport::point;
use crate::gfx::Color;
use crate::math::Vec2;
use crate::sim::ChainStatus;
use std::collections::VecDeque;

/// Ticks of flight that the longest trail shows.
const MAX_LENGTH: usize = 32;
/// Each step of the multiplier adds the next.
const COLORS: [Color; 8] = [WHITE, GOLD, ORANGE, PINK, BLUE, GREEN, GOLD, PINK];

pub struct Trail {
    /// The angel's centre on each tick of the chain, in the world, the latest first.
    places: VecDeque<Vec2>,
    multiplier: usize,
}

impl Trail {
    pub fn new() -> Self {
        Self { places: VecDeque::with_capacity(MAX_LENGTH + 1), multiplier: 1 }
    }

    pub fn observe(&mut self, angel: Vec2, chain: Option<ChainStatus>) {
        match chain.filter(|chain| chain.length > 0) {
            Some(chain) => {
                self.multiplier = (chain.multiplier as usize).min(COLORS.len());
                self.places.push_front(angel);
                self.places.truncate(MAX_LENGTH.min(8 + 3 * self.multiplier));
            }
            None => self.places.clear(),
        }
    }

    pub fn draw(&self, painter: &mut Painter, scroll: Vec2) {
        let width = 5.0 + self.multiplier as f32;
        // The latest place is skipped, as the angel may not have been drawn there yet.
        for (age, &place) in self.places.iter().enumerate().skip(1).rev() {
            let left = 1.0 - age as f32 / self.places.len() as f32;
            let color = COLORS[age / 2 % self.multiplier].faded(0.25 + 0.5 * left);
            painter.disc(point(place - scroll), 1.0 + width * left, color);
        }
    }
}
