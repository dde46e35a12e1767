//! Weighing the ways to slice one axis.
//!
//! The weights and bounds were fitted to the sheets of several free games.

use std::cmp::Ordering;
use std::ops::Range;

use super::grid::{Slices, Spacing};
use super::profile::Profile;

/// The smallest frame that is looked for, in pixels.
pub const MIN_SIZE: u32 = 8;

/// Slices under this strain are so plainly frames that they outweigh other evidence.
pub const OBVIOUS: f32 = 0.75;
/// Slices under this strain are frames beyond doubt.
const SURE: f32 = 0.98;
/// Slices under this strain are more likely frames than not.
pub const LIKELY: f32 = 1.22;
/// Slices under this strain may be frames, so passing them over leaves a doubt.
const POSSIBLE: f32 = 1.42;
/// Strains that are closer than this don't tell two slicings apart.
const CLOSE: f32 = 0.1;
/// Of two slicings that contradict each other, the one strained by this much more is wrong.
const FAR: f32 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct Slicing {
    pub slices: Slices,
    /// How many slices hold ink.
    pub filled: usize,
    /// Near 0 for copies of one figure with clear lines between them, and 2 for cuts at random.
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
            // Two slices have only one cut to vouch for them.
            _ if chosen.filled == 2 && chosen.cost > OBVIOUS + CLOSE => OBVIOUS,
            Ordering::Equal => chosen.cost + CLOSE,
            // Halves of frames, such as a body and its sword, are alike only two by two.
            Ordering::Less if chosen.cost > OBVIOUS && other.filled > 1 => chosen.cost - 1.5 * FAR,
            Ordering::Less => return false,
        };
        other.slices != chosen.slices && other.cost < limit
    });
    Some((chosen, alternative))
}

/// `None` where the cuts part nothing.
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
    // Either will do: poses differ in shape, and a row of characters in colour.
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

/// Near 0 where a slice is far more like the next than like a stretch out of step with both.
fn aperiodicity(
    ranges: &[Range<u32>],
    similarity: impl Fn(&Range<u32>, &Range<u32>) -> f32,
) -> f32 {
    let difference = |quarters: u32| {
        let shifted = |a: &Range<u32>, next: &Range<u32>| {
            let shift = (next.start - a.start) * quarters / 4;
            similarity(a, &(a.start + shift..a.end + shift))
        };
        // The extra hundredth makes plain colour come out as 1, and not as 0 ÷ 0.
        1.01 - mean(ranges, shifted)
    };
    difference(4) / difference(1).max(difference(2)).max(difference(3))
}

/// Whether the drawing creeps steadily across its slices, as when their size is a little off.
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
