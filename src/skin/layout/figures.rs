//! Finds separate figures without using a grid. A cell that holds several is not a single frame.

use std::ops::Range;

use super::profile::{Axis, Detail, Foreground, Profile};
use super::slicing::{MIN_SIZE, ratio};
use crate::gfx::Rect;

/// An area with more pixels than this is subsampled, which keeps loading quick.
const MAX_SAMPLES: f32 = 300_000.0;

/// The bounds of the large *islands* in an area, from the top down. An island is an 8-connected
/// component of foreground pixels, found by flood fill.
pub fn islands(foreground: Foreground, area: Rect) -> Vec<Rect> {
    let step = ((area.width * area.height) as f32 / MAX_SAMPLES).sqrt().ceil() as i32;
    let (width, height) = (area.width / step, area.height / step);
    let is_foreground = |index| {
        foreground.at(area.x + index % width * step, area.y + index / width * step).is_some()
    };
    let mut unvisited: Vec<_> = (0..width * height).map(is_foreground).collect();

    let mut found = Vec::new();
    let mut frontier = Vec::new();
    for start in 0..width * height {
        if !std::mem::take(&mut unvisited[start as usize]) {
            continue;
        }
        frontier.push((start % width, start / width));
        let (mut mass, mut left, mut right, mut bottom) = (0, width, 0, 0);
        while let Some((x, y)) = frontier.pop() {
            mass += 1;
            (left, right, bottom) = (left.min(x), right.max(x + 1), bottom.max(y + 1));
            for y in (y - 1).max(0)..(y + 2).min(height) {
                for x in (x - 1).max(0)..(x + 2).min(width) {
                    if std::mem::take(&mut unvisited[(y * width + x) as usize]) {
                        frontier.push((x, y));
                    }
                }
            }
        }
        let top = start / width;
        let (x, y) = (area.x + left * step, area.y + top * step);
        found.push((mass, Rect::new(x, y, (right - left) * step, (bottom - top) * step)));
    }

    let (most, largest) = found.iter().copied().max_by_key(|&(mass, _)| mass).unwrap_or_default();
    // Drop what is much smaller than the largest island: flat haloes and shadows, thin weapons,
    // sparks.
    let is_figure = |&(mass, Rect { width, height, .. }): &(u32, Rect)| {
        mass * 3 >= most
            && width * 5 >= largest.width * 2
            && height * 5 >= largest.height * 2
            && width.max(height) >= 3
    };
    found.into_iter().filter(is_figure).map(|(_, bounds)| bounds).collect()
}

/// The islands in the same row as the topmost one, from left to right.
pub fn top_row(mut islands: Vec<Rect>) -> Vec<Rect> {
    let floor = islands.first().map_or(0, |top| top.bottom());
    islands.retain(|island| island.y + island.height / 2 < floor);
    islands.sort_by_key(|island| island.x);
    islands
}

/// How many figures an area seems to hold, even if they touch.
pub fn count(foreground: Foreground, area: Rect) -> usize {
    let along = |axis| similar_humps(&Profile::of(foreground, area, axis, Detail::Fine));
    islands(foreground, area).len().max(along(Axis::X)).max(along(Axis::Y))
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
