//! What a race adds round its worlds: names, places, and the bar of who leads.
//!
//! All of it is in the menus' coordinates, so that it stays readable when the worlds are small.

use crate::gfx::{Color, Point, Rect};
use crate::sim::TICKS_PER_SECOND;
use crate::skin::Slot;
use crate::view::palette::{ACCENT, OUTLINE, PANEL_FACE, Paint, TEXT, TEXT_DIM, TRACK};
use crate::view::ui::Time;
pub use crate::view::world::badge::{Badge, MAX_RACERS};
use crate::view::world::{badge::COLORS, marks};
use crate::view::{Area, Painter, SpriteDraw, TextStyle};
use std::fmt::{self, Display};

/// The room at each end of the bar, for the clock and for the finish line.
const ENDS: (f32, f32) = (58.0, 22.0);
const MARKER_RADIUS: f32 = 6.5;

/// A position in the race, from 1. It displays as "1st".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placing(pub usize);

impl Placing {
    pub const FIRST: Self = Self(1);
}

impl Display for Placing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.0, ["st", "nd", "rd"].get(self.0 - 1).unwrap_or(&"th"))
    }
}

/// A time given in ticks, to the hundredth of a second, which tells any two ticks apart.
pub struct FinishTime(pub u32);

impl Display for FinishTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{:02}", Time(self.0), self.0 % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND)
    }
}

pub struct Wins(pub u32);

impl Display for Wins {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.0, if self.0 == 1 { "win" } else { "wins" })
    }
}

/// How a racer is doing.
#[derive(Clone, Copy)]
pub struct Standing {
    pub badge: Badge,
    pub place: Placing,
    /// How much of the way to the finish it has come.
    pub fraction: f32,
    pub is_out: bool,
    pub wins: u32,
}

impl Standing {
    fn color(self) -> Color {
        self.badge.color().lerp(TEXT_DIM.usual, if self.is_out { 0.55 } else { 0.0 })
    }
}

/// The angel on a disc of its lane's colour. A tint would turn its hair green.
pub fn angel(painter: &mut Painter, lane: usize, at: Point, scale: f32) {
    painter.disc(at, 47.0 * scale, COLORS[lane]);
    let angel = SpriteDraw::new(Slot::Angel, at).scaled(scale);
    painter.as_racer(Some(lane), |painter| painter.sprite(angel));
}

/// A lane's mark in the lobby: its number while it is free, and then its angel.
pub fn portrait(painter: &mut Painter, lane: usize, at: Point, is_taken: bool) {
    if is_taken {
        return angel(painter, lane, at, 0.36);
    }
    painter.disc(at, 17.0, TRACK);
    painter.text(lane + 1, at, TextStyle::plain(20.0, TEXT_DIM));
}

fn area_of(painter: &Painter, pixels: Rect) -> Area {
    let [from, to] = [(pixels.x, pixels.y), (pixels.right(), pixels.bottom())]
        .map(|(x, y)| painter.locate(Point::new(x as f32, y as f32)));
    Area::new(from.x, from.y, to.x - from.x, to.y - from.y)
}

/// The strip under a world, with its racer's placing, name and wins.
pub fn name_plate(painter: &mut Painter, pixels: Rect, standing: Standing) {
    let area = area_of(painter, pixels);
    painter.reserve(area);
    painter.fill(area, standing.color());
    let (style, Point { x, y }) = (TextStyle::plain(16.0, TEXT), area.centre());
    let reach = (area.width / 2.0 - 5.0).min(140.0);
    painter.text(standing.place, Point::new(x - reach, y), style.left());
    painter.text(standing.badge, Point::new(x, y), style);
    if standing.wins > 0 {
        let small = TextStyle { height: 13.0, ..style.right() };
        painter.text(Wins(standing.wins), Point::new(x + reach, y), small);
    }
}

/// A track for each racer, from the start to the finish, crossed by a line at each gate.
pub fn bar(
    painter: &mut Painter,
    pixels: Rect,
    skies: u32,
    standings: impl ExactSizeIterator<Item = Standing> + Clone,
) {
    let area = area_of(painter, pixels);
    let (start, length) = (area.x + ENDS.0, area.width - ENDS.0 - ENDS.1);
    let (top, height) = (area.y + 5.0, area.height - 10.0);
    for gate in 1..skies {
        let x = start + length * gate as f32 / skies as f32;
        painter.fill(Area::new(x - 1.0, top, 2.0, height), PANEL_FACE.faded(0.6));
    }
    marks::chequers(painter, Area::new(start + length, top, height * 0.4, height), height / 5.0);

    let pitch = height / standings.len() as f32;
    let heads = standings.enumerate().map(move |(row, standing)| {
        let y = top + pitch * (row as f32 + 0.5);
        (standing, Point::new(start + length * standing.fraction, y))
    });
    for (standing, head) in heads.clone() {
        let track = Area::new(start, head.y - 1.5, length, 3.0);
        painter.fill(track, TEXT_DIM.faded(0.6));
        painter.fill(Area { width: head.x - start, ..track }, standing.color());
    }
    // Markers are drawn from the last racer to the first. One that is half covered has no number.
    let rank = |standing: Standing| (standing.place, standing.badge.lane);
    let mut markers = [None; MAX_RACERS];
    markers.iter_mut().zip(heads.clone()).for_each(|(marker, head)| *marker = Some(head));
    markers.sort_unstable_by_key(|marker| marker.map(|(standing, _)| rank(standing)));
    for (standing, head) in markers.into_iter().rev().flatten() {
        let rim = if standing.place == Placing::FIRST { ACCENT } else { OUTLINE };
        painter.disc(head, MARKER_RADIUS + 1.5, rim);
        painter.disc(head, MARKER_RADIUS, standing.color());
        let is_near = |at: Point| (at.x - head.x).abs().max((at.y - head.y).abs()) < 10.0;
        if !heads.clone().any(|(other, at)| rank(other) < rank(standing) && is_near(at)) {
            painter.text(standing.badge.lane + 1, head, TextStyle::plain(13.0, TEXT));
        }
    }
}

/// Writes the time at the left end of the bar.
pub fn clock(painter: &mut Painter, bar: Rect, time: impl Display, color: Paint) {
    let area = area_of(painter, bar);
    let style = TextStyle::plain(19.0, color).left();
    painter.text(time, Point::new(area.x + 7.0, area.centre().y), style);
}
