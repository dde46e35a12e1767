//! Weighing the ways to slice one axis.
//!
//! The weights and bounds here were tuned on the sheets of several free games.

use std::ops::Range;

use super::grid::{Slices, Spacing};
use super::profile::Profile;

/// The smallest frame that is looked for, in pixels.
pub const MIN_SIZE: u32 = 8;

/// Slices under this strain are plainly frames.
pub const PLAIN: f32 = 0.45;
/// Slices under this strain are taken for frames.
const LIKELY: f32 = 0.75;
/// Slices under this strain may be frames, so passing them over leaves a doubt.
const POSSIBLE: f32 = 0.9;

#[derive(Clone, Copy, Debug)]
pub struct Slicing {
    pub slices: Slices,
    /// How many slices hold ink.
    pub filled: usize,
    /// 0 for copies of one figure with clear lines between them, and over 1 for cuts at random.
    pub strain: f32,
}

/// The best way to slice an axis, and any finer way that is nearly as good.
pub fn best(profile: &Profile, spacing: Spacing) -> Option<(Slicing, Option<Slicing>)> {
    let length = profile.length();
    let all: Vec<_> = (MIN_SIZE.min(length)..=length)
        .filter_map(|size| Slices::of_size(length, size, spacing))
        .filter(|&slices| profile.is_clear_between(slices))
        .filter_map(|slices| weigh(profile, slices))
        .collect();
    let finest = |limit| {
        let fit = all.iter().filter(|slicing| slicing.strain < limit);
        fit.max_by(|a, b| a.filled.cmp(&b.filled).then(b.strain.total_cmp(&a.strain))).copied()
    };
    let chosen = finest(LIKELY)?;
    Some((chosen, finest(POSSIBLE).filter(|rival| rival.filled > chosen.filled)))
}

/// `None` where the cuts part nothing.
pub fn weigh(profile: &Profile, slices: Slices) -> Option<Slicing> {
    if slices.count == 1 {
        return Some(Slicing { slices, filled: 1, strain: 0.0 });
    }
    let mut ranges: Vec<_> = slices.ranges().collect();
    // Sheets often end in empty cells.
    while ranges.pop_if(|last| profile.mass(last) == 0).is_some() {}
    let filled = ranges.iter().filter(|range| profile.mass(range) > 0).count();
    if filled < 2 {
        return None;
    }

    let pairs = || ranges.iter().zip(&ranges[1..]);
    let mean = |measure: &dyn Fn(&Range<u32>, &Range<u32>) -> f32| {
        pairs().map(|(a, b)| measure(a, b)).sum::<f32>() / (ranges.len() - 1) as f32
    };
    let severed = pairs().map(|(a, b)| profile.severed_between(a, b)).fold(0.0, f32::max);
    let uneven = 1.0 - mean(&|a, b| ratio(profile.extent(a), profile.extent(b)));

    // A frame is more like the next frame than like a stretch that is out of step with both.
    let unlike = |quarters: u32| {
        let shift = slices.pitch() * quarters / 4;
        1.01 - mean(&|a, _| profile.likeness(a, &(a.start + shift..a.end + shift), 12))
    };
    let out_of_step = unlike(1).max(unlike(2)).max(unlike(3));
    let aperiodic = (unlike(4) / out_of_step).min(1.0);

    Some(Slicing { slices, filled, strain: severed + 0.6 * aperiodic + 0.6 * uneven })
}

/// Whether the drawing creeps steadily across its slices, as it does when their size is a little off.
pub fn drifts(profile: &Profile, slices: Slices) -> bool {
    let centres: Vec<_> = slices.ranges().filter_map(|range| profile.centre(&range)).collect();
    let [first, _, .., last] = centres[..] else { return false };
    let stride = (last - first) / (centres.len() - 1) as f32;
    let is_steady = |pair: &[f32]| (pair[1] - pair[0] - stride).abs() < 0.8 * stride.abs();
    stride.abs() >= 0.9
        && (last - first).abs() > 0.1 * slices.size as f32
        && centres.windows(2).all(is_steady)
}

/// The smaller over the larger.
pub fn ratio(a: u32, b: u32) -> f32 {
    a.min(b) as f32 / a.max(b).max(1) as f32
}
