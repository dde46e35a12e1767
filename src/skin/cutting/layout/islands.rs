//! Finds *islands*: 8-connected components of foreground pixels.

use super::profile::Foreground;
use crate::gfx::Rect;
use crate::skin::cutting::source_frame::union;
use std::ops::Range;

#[derive(Clone, Copy)]
struct Island {
    /// The island that it was merged into, or itself.
    parent: usize,
    mass: u32,
    bounds: Rect,
}

/// The large islands in an area.
pub struct Islands {
    /// From the top down.
    pub bounds: Vec<Rect>,
    /// The fraction of the foreground that is in them.
    pub share: f32,
}

impl Islands {
    /// Joins each row's runs of foreground to those that they touch in the row above. Every pixel
    /// is looked at, as the pictures of an atlas may be only one apart.
    pub fn of(foreground: Foreground, area: Rect) -> Self {
        let mut all = Vec::<Island>::new();
        let (mut above, mut runs) = (Vec::<(Range<i32>, usize)>::new(), Vec::new());
        for y in area.y..area.bottom() {
            let (mut x, mut first_near) = (area.x, 0);
            while let Some(start) = (x..area.right()).find(|&x| foreground.at(x, y).is_some()) {
                x = (start..area.right())
                    .find(|&x| foreground.at(x, y).is_none())
                    .unwrap_or(area.right());
                first_near +=
                    above[first_near..].iter().take_while(|run| run.0.end < start).count();
                let mut own = all.len();
                let (mut mass, mut bounds) =
                    ((x - start) as u32, Rect::new(start, y, x - start, 1));
                for &(_, other) in above[first_near..].iter().take_while(|run| run.0.start <= x) {
                    let other = root(&mut all, other);
                    if other != own {
                        (mass, bounds) = (mass + all[other].mass, union(bounds, all[other].bounds));
                        own = if own == all.len() { other } else { own };
                        all[other].parent = own;
                    }
                }
                let island = Island { parent: own, mass, bounds };
                if own == all.len() {
                    all.push(island)
                } else {
                    all[own] = island
                }
                runs.push((start..x, own));
            }
            std::mem::swap(&mut above, &mut runs);
            runs.clear();
        }
        Self::largest(
            all.into_iter()
                .zip(0..)
                .filter(|(it, index)| it.parent == *index)
                .map(|it| it.0)
                .collect(),
        )
    }

    /// Drops what is much smaller than the largest: flat haloes and shadows, thin weapons, sparks.
    fn largest(mut all: Vec<Island>) -> Self {
        let mass = |all: &[Island]| all.iter().map(|it| it.mass).sum::<u32>().max(1) as f32;
        let (total, largest) = (mass(&all), all.iter().copied().max_by_key(|it| it.mass));
        all.retain(|&Island { mass, bounds: Rect { width, height, .. }, .. }| {
            largest.is_some_and(|largest| {
                mass * 3 >= largest.mass
                    && width * 5 >= largest.bounds.width * 2
                    && height * 5 >= largest.bounds.height * 2
                    && width.max(height) >= 3
            })
        });
        all.sort_by_key(|it| (it.bounds.y, it.bounds.x));
        Self { bounds: all.iter().map(|it| it.bounds).collect(), share: mass(&all) / total }
    }

    /// Rows of them from the top down, each from left to right.
    pub fn rows(&self) -> impl Iterator<Item = Vec<Rect>> + use<> {
        let mut rest = self.bounds.clone();
        std::iter::from_fn(move || {
            let floor = rest.first()?.bottom();
            let mut row = Vec::from_iter(rest.extract_if(.., |it| it.y + it.height / 2 < floor));
            row.sort_by_key(|island| island.x);
            Some(row)
        })
    }
}

fn root(all: &mut [Island], mut index: usize) -> usize {
    while all[index].parent != index {
        all[index].parent = all[all[index].parent].parent;
        index = all[index].parent;
    }
    index
}
