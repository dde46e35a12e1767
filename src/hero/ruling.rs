//! Finds the printed lines of lined or squared paper.

use super::SIDE;
use super::paper::{Rgb, darker, darkness};
use super::plane::{PixelMask, PixelPlace, Plane, quantile};
use crate::math::{Angle, Fixed};
use std::cell::Cell;

/// A line that is straight for this long wasn't drawn freehand.
const STRAIGHT: i32 = SIDE / 5;
const MARGIN: i32 = 2 * SIDE / 5;
/// A printed line has bare paper this far to each side.
const CLEARANCE: i32 = 4;
/// Ruled paper has at least this many pixels of such lines.
const LEAST: usize = 12 * SIDE as usize;
/// In pixels. A mark with fewer is a speck.
pub const SPECK: usize = 12;

/// The pixels that are ruling and nothing else. There are none on plain paper. `photo` has even light.
pub fn ruled_lines(strength: &Plane<f32>, faintest: f32, photo: &Plane<Rgb>) -> PixelMask {
    let (nearby, darkest) = (strength.spread(1, f32::max), photo.spread(1, darker));
    let ways = Vec::from_iter((0..360).map(|degrees| {
        let way = Angle::degrees(degrees).heading();
        [way.x, way.y].map(Fixed::to_f32)
    }));
    let last_way = Cell::new(0);
    let is_straight = |(x, y): PixelPlace, length: i32| {
        let step = |[across, down]: [f32; 2], length: i32| {
            let moved = |from: i32, by: f32| (from as f32 + 0.5 + by * length as f32) as i32;
            (moved(x, across), moved(y, down))
        };
        let own = nearby[(x, y)];
        let is_thin = |&[across, down]: &[f32; 2]| {
            let sides = [-CLEARANCE, CLEARANCE].map(|side| step([down, -across], side));
            sides.iter().all(|&at| strength.clamped(at) < own / 2.0)
        };
        let runs_on = |way: &[f32; 2]| {
            let line = (1..=length / 2).rev().map(|it| step(*way, 2 * it));
            // Where it is darker than the rest of its line, something is drawn over it.
            let is_lighter =
                |&at: &PixelPlace| darkness(darkest[(x, y)], darkest[at]) >= 0.7 * faintest;
            line.clone().all(|at| nearby.get(at).is_some_and(|it| it > 0.6 * faintest))
                && is_thin(way)
                && 10 * line.clone().step_by(2).filter(is_lighter).count()
                    <= 3 * line.step_by(2).count()
        };
        // The way that the last line ran is the likeliest, so the search starts just before that.
        let mut turns = (0..360).map(|turn| (last_way.get() + 358 + turn) % 360);
        ways[..180].iter().step_by(45).any(is_thin)
            && turns.find(|&way| runs_on(&ways[way])).inspect(|&way| last_way.set(way)).is_some()
    };
    let straight = strength.like(|at| strength[at] > faintest && is_straight(at, STRAIGHT));
    if straight.pixels().count() < LEAST {
        return straight.map(|_| false);
    }
    // A line that is bolder than most was drawn, unless it is as long as a margin.
    let bold = 1.3 * quantile(straight.pixels().map(|at| nearby[at]), 0.75);
    let straight =
        straight.like(|at| straight[at] && (nearby[at] < bold || is_straight(at, MARGIN)));
    // Also whatever is beside those pixels and no darker, such as the crossings of squared paper.
    let printed =
        photo.like(|at| if straight[at] { photo[at] } else { [255; 3] }).spread(5, darker);
    let near = straight.grown(4.0);
    let ruling = near.like(|at| near[at] && darkness(photo[at], printed[at]) < faintest / 2.0);
    // A faint stroke has now been cut wherever it crosses a line, so its ends are joined again.
    let mut strokes = ruling.like(|at| !ruling[at] && strength[at] > faintest).regions();
    strokes.retain(|stroke| stroke.len() > SPECK);
    let apart = ruling.only(strokes.concat()).grown(6.0).map(|it| !it).grown(4.0);
    ruling.like(|at| ruling[at] && apart[at])
}
