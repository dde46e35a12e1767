//! A value for each pixel of a picture, and the usual filters on that.

use std::iter::repeat_n;
use std::ops::{Index, IndexMut};

/// A pixel's column and row.
pub type PixelPlace = (i32, i32);
pub type PixelMask = Plane<bool>;

#[derive(Clone)]
pub struct Plane<T> {
    pub width: i32,
    pub height: i32,
    pub values: Vec<T>,
}

impl<T> Index<PixelPlace> for Plane<T> {
    type Output = T;

    fn index(&self, (x, y): PixelPlace) -> &T {
        &self.values[(y * self.width + x) as usize]
    }
}

impl<T> IndexMut<PixelPlace> for Plane<T> {
    fn index_mut(&mut self, (x, y): PixelPlace) -> &mut T {
        &mut self.values[(y * self.width + x) as usize]
    }
}

impl<T: Copy> Plane<T> {
    pub fn new(width: i32, height: i32, mut value: impl FnMut(PixelPlace) -> T) -> Self {
        let mut values = Vec::with_capacity((width * height) as usize);
        (0..height).for_each(|y| values.extend((0..width).map(|x| value((x, y)))));
        Self { width, height, values }
    }

    /// Another plane of this size.
    pub fn like<U: Copy>(&self, value: impl FnMut(PixelPlace) -> U) -> Plane<U> {
        Plane::new(self.width, self.height, value)
    }

    pub fn map<U: Copy>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        Plane {
            width: self.width,
            height: self.height,
            values: self.values.iter().map(|&it| change(it)).collect(),
        }
    }

    pub fn places(&self) -> impl DoubleEndedIterator<Item = PixelPlace> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    pub fn get(&self, (x, y): PixelPlace) -> Option<T> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then(|| self[(x, y)])
    }

    /// The value at the nearest pixel that there is.
    pub fn clamped(&self, (x, y): PixelPlace) -> T {
        self[(x.clamp(0, self.width - 1), y.clamp(0, self.height - 1))]
    }

    /// Mixes each value with those `step` to each side of it, and then with those above and below.
    pub fn mixed(&self, step: i32, mix: impl Fn(T, T, T) -> T) -> Self {
        let (width, step) = (self.width as usize, step as usize);
        let (mut across, mut padded) = (Vec::with_capacity(self.values.len()), Vec::new());
        let mix_rows = |into: &mut Vec<T>, [before, own, after]: [&[T]; 3]| {
            into.extend(before.iter().zip(own).zip(after).map(|((&a, &b), &c)| mix(a, b, c)));
        };
        for row in self.values.chunks(width) {
            padded.clear();
            padded.extend(
                repeat_n(row[0], step)
                    .chain(row.iter().copied())
                    .chain(repeat_n(row[width - 1], step)),
            );
            mix_rows(&mut across, [&padded, row, &padded[2 * step..]]);
        }
        let (rows, mut values) =
            (Vec::from_iter(across.chunks(width)), Vec::with_capacity(across.len()));
        for y in 0..rows.len() {
            mix_rows(
                &mut values,
                [y.saturating_sub(step), y, (y + step).min(rows.len() - 1)].map(|y| rows[y]),
            );
        }
        Self { values, ..*self }
    }

    /// Combines the values in a square round each pixel. `pick` is `max` to dilate, or `min` to erode.
    pub fn spread(&self, radius: i32, pick: impl Fn(T, T) -> T) -> Self {
        let (mut plane, mut reached) = (self.clone(), 0);
        while reached < radius {
            let step = (reached + 1).min(radius - reached);
            plane = plane.mixed(step, |before, own, after| pick(own, pick(before, after)));
            reached += step;
        }
        plane
    }
}

pub fn neighbours((x, y): PixelPlace) -> [PixelPlace; 4] {
    [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]
}

/// The value that this share of `values` lies below, or zero if there are none.
pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    let rank = (values.len().saturating_sub(1) as f32 * share) as usize;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(rank, f32::total_cmp).1 }
}

impl PixelMask {
    pub fn pixels(&self) -> impl Iterator<Item = PixelPlace> {
        self.places().filter(|&at| self[at])
    }

    /// Those of its pixels that are beside one that isn't set.
    pub fn edge(&self) -> impl Iterator<Item = PixelPlace> {
        self.pixels().filter(|&at| neighbours(at).iter().any(|&it| self.get(it) != Some(true)))
    }

    /// A mask of this size with only these pixels set.
    pub fn only(&self, pixels: impl IntoIterator<Item = PixelPlace>) -> Self {
        let mut mask = self.map(|_| false);
        pixels.into_iter().for_each(|at| mask[at] = true);
        mask
    }

    /// The pixels of each connected region.
    pub fn regions(&self) -> Vec<Vec<PixelPlace>> {
        let (mut left, mut regions) = (self.clone(), Vec::new());
        for start in self.places() {
            if !std::mem::take(&mut left[start]) {
                continue;
            }
            let (mut region, mut done) = (vec![start], 0);
            while let Some(&at) = region.get(done) {
                for next in neighbours(at) {
                    if left.get(next) == Some(true) {
                        left[next] = false;
                        region.push(next);
                    }
                }
                done += 1;
            }
            regions.push(region);
        }
        regions
    }

    /// How far each pixel is from the nearest one that is set, to within a tenth.
    pub fn distances(&self) -> Plane<f32> {
        let mut distances = self.map(|is_set| if is_set { 0.0 } else { f32::INFINITY });
        let width = self.width as usize;
        // Down and to the right, and then the same on the picture turned upside down.
        for _ in 0..2 {
            let mut above = vec![f32::INFINITY; width + 2];
            for row in distances.values.chunks_mut(width) {
                let mut left = f32::INFINITY;
                for (own, above) in row.iter_mut().zip(above.windows(3)) {
                    left =
                        own.min(above[1] + 1.0).min(above[0].min(above[2]) + 1.4).min(left + 1.0);
                    *own = left;
                }
                above[1..=width].copy_from_slice(row);
            }
            distances.values.reverse();
        }
        distances
    }

    pub fn grown(&self, radius: f32) -> Self {
        self.distances().map(|distance| distance <= radius)
    }

    pub fn is_at_edge(&self, (x, y): PixelPlace) -> bool {
        x == 0 || y == 0 || x == self.width - 1 || y == self.height - 1
    }

    /// With whatever it surrounds, even through openings up to `gap` wide, if the space inside is
    /// clearly wider than that.
    pub fn filled(&self, gap: f32) -> Self {
        let distances = self.distances();
        let mut holes = distances.map(|distance| distance > gap / 2.0).regions();
        holes.retain(|hole| {
            hole.iter().any(|&at| distances[at] > gap)
                && !hole.iter().any(|&at| self.is_at_edge(at))
        });
        if holes.is_empty() {
            return self.clone();
        }
        let holes = self.only(holes.into_iter().flatten()).grown(gap / 2.0 + 1.0);
        self.like(|at| self[at] || holes[at])
    }
}
