//! Scores the ways to cut one axis into equal slices. The lower a slicing's *cost*, the more its
//! slices look like frames.
//!
//! The weights and thresholds were fitted to the sheets of several free games.

use super::grid::{Slices, Spacing};
use super::profile::Profile;
use std::cmp::Ordering;
use std::ops::Range;

/// The smallest frame that is looked for, in pixels.
pub const MIN_SIZE: u32 = 8;

/// A slicing under this cost overrides other evidence, such as the sheet's proportions.
pub const OBVIOUS: f32 = 0.75;
/// A slicing under this cost is almost certainly right.
const SURE: f32 = 0.98;
/// A slicing must be under this cost to be chosen.
pub const LIKELY: f32 = 1.22;
/// A finer slicing under this cost raises a doubt, though it isn't chosen.
const POSSIBLE: f32 = 1.42;
/// Costs that differ by less than this are a tie.
const CLOSE: f32 = 0.1;
/// If neither of two slicings subdivides the other, one that costs this much more is dropped.
const FAR: f32 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct Slicing {
    pub slices: Slices,
    /// How many slices have any foreground.
    pub filled: usize,
    /// Near 0 for copies of one figure with empty lines between them, and about 2 for random cuts.
    pub cost: f32,
}

/// The best way to slice an axis, and any other that may be right instead.
pub fn best(profile: &Profile, spacing: Spacing) -> Option<(Slicing, Option<Slicing>)> {
    let length = profile.length();
    let scored: Vec<_> = (MIN_SIZE.min(length)..=length)
        .filter_map(|size| Slices::of_size(length, size, spacing))
        .filter(|&slices| profile.is_clear_between(slices))
        .filter_map(|slices| score(profile, slices))
        .collect();
    let is_beaten = |slicing: &Slicing| {
        let beats = |other: &Slicing| {
            !other.slices.nests_with(slicing.slices) && other.cost + FAR < slicing.cost
        };
        scored.iter().any(beats)
    };
    let all: Vec<_> = scored.iter().copied().filter(|slicing| !is_beaten(slicing)).collect();
    // Any multiple of the true size cuts cleanly too, so the finest is wanted.
    let finest = |allowed: &dyn Fn(&Slicing) -> bool| {
        let allowed = all.iter().copied().filter(allowed);
        allowed.max_by(|a, b| a.filled.cmp(&b.filled).then(b.cost.total_cmp(&a.cost)))
    };
    let chosen = finest(&|slicing| slicing.cost < LIKELY)?;
    let alternative = finest(&|other| {
        let limit = match other.filled.cmp(&chosen.filled) {
            Ordering::Greater => POSSIBLE,
            _ if chosen.cost > SURE => SURE,
            // Two slices rest on the evidence of a single cut, so one whole frame is plausible too.
            _ if chosen.filled == 2 && chosen.cost > OBVIOUS + CLOSE => OBVIOUS,
            Ordering::Equal => chosen.cost + CLOSE,
            // A much cheaper, coarser slicing suggests that each frame was cut in two, such as into
            // a body and its sword.
            Ordering::Less if chosen.cost > OBVIOUS && other.filled > 1 => chosen.cost - 1.5 * FAR,
            Ordering::Less => return false,
        };
        other.slices != chosen.slices && other.cost < limit
    });
    Some((chosen, alternative))
}

/// Computes the cost. `None` if there are several slices but fewer than two have any foreground.
pub fn score(profile: &Profile, slices: Slices) -> Option<Slicing> {
    if slices.count == 1 {
        return Some(Slicing { slices, filled: 1, cost: 0.0 });
    }
    let mut ranges: Vec<_> = slices.ranges().collect();
    // Sheets often end in empty cells.
    while ranges.pop_if(|last| profile.mass(last) == 0).is_some() {}
    let filled = ranges.iter().filter(|range| profile.mass(range) > 0).count();
    if filled < 2 {
        return None;
    }

    let size = slices.size as f32;
    let cut_through = neighbours(&ranges).map(|(a, b)| profile.cut_through(a, b));
    let uneven = 1.0 - mean(&ranges, |a, b| ratio(profile.extent(a), profile.extent(b)));
    let lopsided = 1.0 - mean(&ranges, |a, b| ratio(profile.mass(a), profile.mass(b)));
    let misaligned = mean(&ranges, |a, b| {
        profile.centre(a).zip(profile.centre(b)).map_or(0.5, |(a, b)| (a - b).abs() / size)
    });
    // Take the better of two measures: a walk cycle keeps its colours as its shape changes, and a
    // row of recoloured characters keeps its shape.
    let aperiodic = f32::min(
        aperiodicity(&ranges, |a, b| profile.similarity(a, b, 12)),
        aperiodicity(&ranges, |a, b| profile.shape_similarity(a, b, 12)) + 0.3,
    );
    let oblong = if slices.size == profile.breadth() { 0.0 } else { 1.0 };

    let cost = cut_through.fold(0.0, f32::max).sqrt()
        + 0.8 * aperiodic.min(1.1)
        + 0.8 * misaligned
        + 0.3 * uneven
        + 0.25 * lopsided
        + 0.25 * MIN_SIZE as f32 / size
        + 0.1 * oblong
        - 0.02 * (filled.min(8) - 2) as f32;
    Some(Slicing { slices, filled, cost })
}

/// Near 0 if each slice is far more like the next than like a window shifted by a quarter, a half
/// or three quarters of a slice.
fn aperiodicity(
    ranges: &[Range<u32>],
    similarity: impl Fn(&Range<u32>, &Range<u32>) -> f32,
) -> f32 {
    let difference = |quarters: u32| {
        let shifted = |a: &Range<u32>, next: &Range<u32>| {
            let shift = (next.start - a.start) * quarters / 4;
            similarity(a, &(a.start + shift..a.end + shift))
        };
        // The extra 0.01 makes a flat colour give 1 instead of 0 ÷ 0.
        1.01 - mean(ranges, shifted)
    };
    difference(4) / difference(1).max(difference(2)).max(difference(3))
}

/// Whether the figure's position shifts steadily from slice to slice, a sign that the slice size is
/// slightly wrong.
pub fn drifts(profile: &Profile, slices: Slices) -> bool {
    let centres: Vec<_> = slices.ranges().filter_map(|range| profile.centre(&range)).collect();
    let [first, _, .., last] = centres[..] else { return false };
    let stride = (last - first) / (centres.len() - 1) as f32;
    let is_steady = |(a, b): (&f32, &f32)| (b - a - stride).abs() < 0.8 * stride.abs();
    stride.abs() >= 0.9
        && (last - first).abs() > 0.1 * slices.size as f32
        && neighbours(&centres).all(is_steady)
}

/// The smaller over the larger.
pub fn ratio(a: u32, b: u32) -> f32 {
    a.min(b) as f32 / a.max(b).max(1) as f32
}

pub fn neighbours<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    items.iter().zip(items.iter().skip(1))
}

fn mean(ranges: &[Range<u32>], measure: impl Fn(&Range<u32>, &Range<u32>) -> f32) -> f32 {
    neighbours(ranges).map(|(a, b)| measure(a, b)).sum::<f32>() / (ranges.len() - 1) as f32
}
