//! The trail behind the angel, which grows with its chain.

use crate::gfx::{Color, Point};
use crate::look::TrailStyle;
use crate::math::{Angle, Random, Vec2};
use crate::sim::ChainStatus;
use crate::skin::Slot;
use crate::view::painter::viewport::point;
use crate::view::palette::{BLUE, GOLD, GREEN, LAVENDER, ORANGE, PINK, RED, WHITE};
use crate::view::{Area, Painter, SpriteDraw};
use std::collections::VecDeque;

/// Ticks of flight that the longest trail shows.
const MAX_LENGTH: usize = 32;
/// The trail has as many of these colours as the chain's multiplier.
const COLORS: [Color; 8] = [WHITE, GOLD, ORANGE, PINK, BLUE, GREEN, GOLD, PINK];
const RAINBOW: [Color; 5] = [PINK, GOLD, GREEN, BLUE, LAVENDER];

pub struct Trail {
    /// The angel's centre on each tick, in the world, the latest first.
    places: VecDeque<Vec2>,
    /// How many of those the plain trail shows: the ones since the chain began.
    chained: usize,
    multiplier: usize,
    tick: u32,
}

impl Trail {
    pub fn new() -> Self {
        Self { places: VecDeque::with_capacity(MAX_LENGTH + 1), chained: 0, multiplier: 1, tick: 0 }
    }

    pub fn observe(&mut self, angel: Vec2, chain: Option<ChainStatus>, tick: u32) {
        let chain = chain.filter(|chain| chain.length > 0);
        self.multiplier = chain.map_or(1, |chain| (chain.multiplier as usize).min(COLORS.len()));
        self.chained = chain.map_or(0, |_| (self.chained + 1).min(8 + 3 * self.multiplier));
        self.tick = tick;
        self.places.push_front(angel);
        self.places.truncate(MAX_LENGTH);
    }

    pub fn draw(&self, painter: &mut Painter, scroll: Vec2, style: TrailStyle) {
        let length =
            if style == TrailStyle::Plain { self.chained } else { 16 + 2 * self.multiplier };
        let width = 5.0 + self.multiplier as f32;
        // The latest place is skipped, as the angel may not have been drawn there yet.
        for age in (1..length.min(self.places.len())).rev() {
            let (at, left) = (point(self.places[age] - scroll), 1.0 - age as f32 / length as f32);
            // Seeded by the tick that left it, so that each thing keeps its place as it ages.
            let born = self.tick.wrapping_sub(age as u32);
            let mut random = Random::new(born.into());
            let aside = (random.below(201) as f32 / 100.0 - 1.0) * (width + 8.0 - 6.0 * left);
            let scattered = Point::new(at.x + aside, at.y + 8.0);
            match style {
                TrailStyle::Plain => {
                    let color = COLORS[age / 2 % self.multiplier].faded(0.25 + 0.5 * left);
                    painter.disc(at, 1.0 + width * left, color);
                }
                TrailStyle::Rainbow => {
                    let newer = point(self.places[age - 1] - scroll);
                    painter.faded(1.6 * left, |painter| draw_rainbow(painter, at, newer, width));
                }
                TrailStyle::Flames => painter.faded(2.5 * left, |painter| {
                    let at = Point::new(at.x + 0.4 * aside, scattered.y);
                    painter.disc(at, 1.5 + 1.3 * width * left, RED.lerp(ORANGE, left));
                    painter.disc(at, 0.8 * width * left, ORANGE.lerp(GOLD, 0.3 + 0.7 * left));
                }),
                TrailStyle::Confetti => painter.faded(2.5 * left, |painter| {
                    for side in [-1.0, 1.3] {
                        // It narrows and widens again, as if it turned over.
                        let turn = (random.below(8) as usize + age) % 8;
                        let height = 1.5 + 1.2 * turn.abs_diff(4) as f32;
                        let y = scattered.y + 0.2 * age as f32 * side;
                        let piece = Area::new(at.x + side * aside - 2.5, y, 5.0, height);
                        painter.fill(piece, RAINBOW[random.below(5) as usize]);
                    }
                }),
                _ if born % 2 == 1 => {}
                TrailStyle::Bubbles => painter.faded(2.0 * left, |painter| {
                    let radius = 3.0 + random.below(3) as f32 + width * 0.4 * (1.0 - left);
                    painter.disc(scattered, radius + 1.0, WHITE.faded(0.8));
                    painter.disc(scattered, radius, BLUE.faded(0.8));
                    let shine = Point::new(scattered.x - radius / 3.0, scattered.y - radius / 3.0);
                    painter.disc(shine, radius / 3.0, WHITE);
                }),
                TrailStyle::Sparkles | TrailStyle::Feathers => {
                    let (slot, color) = match style {
                        TrailStyle::Feathers => (Slot::Feather, WHITE),
                        _ => {
                            (Slot::Sparkle, COLORS[1 + born as usize / 2 % self.multiplier.min(7)])
                        }
                    };
                    let sprite = SpriteDraw {
                        rotation: Angle::degrees(i64::from(random.below(360)) + 5 * age as i64),
                        tint: color.faded((2.0 * left).min(1.0)),
                        ..SpriteDraw::new(slot, scattered)
                    };
                    painter.sprite(sprite.scaled(1.3));
                }
            }
        }
    }
}

/// One tick's length of ribbon. None is drawn where the angel wrapped round or returned.
fn draw_rainbow(painter: &mut Painter, from: Point, to: Point, width: f32) {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let length = (dx * dx + dy * dy).sqrt();
    let dots = if length > 40.0 { 0 } else { (length / 2.5).ceil() as u32 };
    for dot in 0..dots {
        let along = dot as f32 / dots as f32;
        for (band, color) in RAINBOW.into_iter().enumerate() {
            // The bands lie side by side across the way of flight, so that all show in level flight too.
            let aside = (band as f32 - 2.0) * (1.0 + width / 2.5) / length;
            let at = Point::new(from.x + dx * along - dy * aside, from.y + dy * along + dx * aside);
            painter.disc(at, 1.0 + width / 5.0, color);
        }
    }
}
