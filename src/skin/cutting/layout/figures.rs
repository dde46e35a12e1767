//! Finds separate figures without using a grid. A cell that holds several is not a single frame.

use super::islands::Islands;
use super::profile::{Detail, Foreground, Profile, SheetAxis};
use super::slicing::{MIN_SIZE, ratio};
use crate::gfx::Rect;
use image::RgbaImage;
use std::ops::Range;

/// How many figures an area seems to hold, even if they touch.
pub fn count(foreground: Foreground, area: Rect) -> usize {
    let islands = Islands::of(foreground, area).bounds;
    let along = |axis| {
        let profile = Profile::of(foreground, area, axis, Detail::Fine);
        match (similar_humps(&profile), &islands[..]) {
            (2, &[island]) if is_one_symmetric_thing(foreground, island, axis) => 1,
            (humps, _) => humps,
        }
    };
    islands.len().max(along(SheetAxis::X)).max(along(SheetAxis::Y))
}

/// Whether an area holds one symmetric island, which may look like two frames side by side.
pub fn is_one_thing(foreground: Foreground, area: Rect) -> bool {
    matches!(Islands::of(foreground, area).bounds[..], [island] if is_one_symmetric_thing(foreground, island, SheetAxis::X))
}

/// Whether an island with two humps is one thing, such as a jetpack or a ring. Its halves mirror
/// each other, and either they touch for only a short way or they meet at both ends.
fn is_one_symmetric_thing(foreground: Foreground, island: Rect, axis: SheetAxis) -> bool {
    let Rect { x, y, width, height } = island;
    let (length, breadth) = if axis == SheetAxis::X { (width, height) } else { (height, width) };
    let on_the_middle = |offset: &i32| match axis {
        SheetAxis::X => foreground.at(x + width / 2, y + offset).is_some(),
        SheetAxis::Y => foreground.at(x + offset, y + height / 2).is_some(),
    };
    let ends = (0..breadth).find(on_the_middle).zip((0..breadth).rfind(on_the_middle));
    let meet_at_both_ends = ends.is_some_and(|(first, last)| (last - first) * 10 >= breadth * 9);
    is_symmetric(&Profile::of(foreground, island, axis, Detail::Fine))
        && (length * 4 < breadth * 5 || meet_at_both_ends)
}

/// Whether an area holds two figures back to back: its halves mirror each other, with a notch between.
pub fn is_mirrored_pair(foreground: Foreground, area: Rect) -> bool {
    let profile = Profile::of(foreground, area, SheetAxis::X, Detail::Fine);
    let (counts, middle) = (profile.counts(&(0..profile.length())), profile.length() as usize / 2);
    let peak = counts.iter().copied().max().unwrap_or(0);
    let is_ring = is_one_symmetric_thing(foreground, area, SheetAxis::X);
    is_symmetric(&profile) && counts[middle] * 4 < peak * 3 && !is_ring
}

fn is_symmetric(profile: &Profile) -> bool {
    let all = 0..profile.length();
    let shared: u32 = profile
        .counts(&all)
        .iter()
        .zip(profile.counts(&all).iter().rev())
        .map(|(a, b)| a.min(b))
        .sum();
    ratio(shared, profile.mass(&all)) > 0.85
}

/// Whether the islands can be taken as the frames of one figure: they hold most of the drawing,
/// and those of the top row are single figures that resemble each other.
pub fn are_frames(foreground: Foreground, islands: &Islands) -> bool {
    let row = islands.rows().next().unwrap_or_default();
    let is_like_first = |other: &Rect| {
        let sides = |side: fn(&Rect) -> i32| ratio(side(&row[0]) as u32, side(other) as u32);
        sides(|it| it.width) > 0.5 && sides(|it| it.height) > 0.6
    };
    let profile = |&area: &Rect| Profile::of(foreground, area, SheetAxis::X, Detail::Coarse);
    // Frames that were packed at different heights can't be put in order.
    let is_level = |it: &Rect| (it.y - row[0].y).abs() * 2 < row[0].height;
    islands.share > 0.8
        && islands.bounds.iter().filter(|it| is_like_first(it)).count() * 10
            >= islands.bounds.len() * 9
        && row.iter().take(32).all(|it| {
            is_like_first(it)
                && is_level(it)
                && count(foreground, *it) == 1
                && profile(it).shares_colors(&profile(&row[0])) > 0.6
        })
}

/// Whether most frames are like the first in size and colours, as a head and a body aren't.
pub fn are_alike(sheet: &RgbaImage, frames: &[Rect]) -> bool {
    let foreground = Foreground::of(sheet);
    let profiles = |&frame: &Rect| {
        [SheetAxis::X, SheetAxis::Y].map(|axis| Profile::of(foreground, frame, axis, Detail::Fine))
    };
    let sizes = |[across, down]: &[Profile; 2]| {
        let (columns, rows) = (0..across.length(), 0..down.length());
        [across.extent(&columns), down.extent(&rows), across.mass(&columns)]
    };
    let Some(first) = frames.first().map(profiles) else { return true };
    let alike = frames.iter().map(profiles).filter(|other| {
        sizes(&first).into_iter().zip(sizes(other)).all(|(a, b)| ratio(a, b) > 0.7)
            && first[0].shares_colors(&other[0]) > 0.6
    });
    2 * alike.count() > frames.len()
}

/// Counts figures that touch: one, plus one for each large hump that resembles the hump before.
fn similar_humps(profile: &Profile) -> usize {
    let mut humps = humps(profile);
    let longest = humps.iter().map(Range::len).max().unwrap_or(0);
    humps.retain(|hump| hump.len() * 2 > longest && hump.len() >= MIN_SIZE as usize);
    let are_similar = |pair: &&[Range<u32>]| {
        ratio(pair[0].len() as u32, pair[1].len() as u32) > 0.6
            && profile.similarity(&pair[0], &pair[1], 6) > 0.6
    };
    1 + humps.windows(2).filter(are_similar).count()
}

/// Splits a profile at empty lines and at valleys. A valley is a line with under a third of the
/// pixels of the lines on both sides.
fn humps(profile: &Profile) -> Vec<Range<u32>> {
    let (lines, mut humps) = (0..profile.length(), Vec::new());
    let (mut start, mut peak, mut valley) = (None, 0, None::<(u32, u32)>);
    for (line, &count) in lines.clone().zip(profile.counts(&lines)).chain([(lines.end, &0)]) {
        if count == 0 {
            humps.extend(start.take().map(|start| start..line));
            (peak, valley) = (0, None);
            continue;
        }
        let from = *start.get_or_insert(line);
        match valley {
            Some((floor, low)) if count > 3 * low => {
                humps.push(from..floor);
                (start, peak, valley) = (Some(floor), 0, None);
            }
            _ if 3 * count < peak && valley.is_none_or(|(_, low)| count < low) => {
                valley = Some((line, count));
            }
            _ => {}
        }
        peak = peak.max(count);
    }
    humps
}
