//! Guesses a sheet's layout from its pixels alone.

use super::grid::{Grid, Slices, Spacing, area};
use super::islands::Islands;
use super::profile::{Detail, Foreground, Profile, SheetAxis};
use super::slicing::{LIKELY, OBVIOUS, Slicing};
use super::{Doubt, SheetLayout, figures, slicing};
use crate::skin::names::Dimensions;
use image::RgbaImage;
use std::cmp::Reverse;

/// How many cells are sampled when counting the figures in a cell.
const CELLS_TO_SEARCH: usize = 7;
/// The widest border round a grid that is guessed, in pixels.
const MAX_MARGIN: u32 = 64;
/// How much less a grid with a border must cost, to be taken instead of one without.
const MARGIN_GAIN: f32 = 0.15;

/// A sheet with its profile along each axis.
pub struct SheetAnalysis<'a> {
    foreground: Foreground<'a>,
    across: Profile,
    down: Profile,
}

/// The best grid for one choice of spacing.
struct GridGuess {
    grid: Grid,
    filled: usize,
    cost: f32,
    /// The cell size of another grid that may be right instead.
    alternative: Option<Dimensions>,
}

impl<'a> SheetAnalysis<'a> {
    pub fn of(sheet: &'a RgbaImage) -> Self {
        Self::sampled(sheet, Detail::Fine)
    }

    /// Quicker, and accurate enough to find an obvious grid.
    pub fn coarse(sheet: &'a RgbaImage) -> Self {
        Self::sampled(sheet, Detail::Coarse)
    }

    fn sampled(sheet: &'a RgbaImage, detail: Detail) -> Self {
        let (foreground, all) = (Foreground::of(sheet), area(0..sheet.width(), 0..sheet.height()));
        let along = |axis| Profile::of(foreground, all, axis, detail);
        Self { foreground, across: along(SheetAxis::X), down: along(SheetAxis::Y) }
    }

    pub fn guess(&self) -> SheetLayout {
        let Some(even) = self.propose(Spacing::NONE) else { return self.layout(self.whole()) };
        let even = self.inside_a_margin(&even).unwrap_or(even);
        let layout = self.layout(even.grid);
        if self.figures_in_a_frame(&layout) > 1 || self.drifts(even.grid) {
            return self.without_even_grid(&even);
        }
        let is_one_thing =
            || even.filled == 1 && figures::is_one_thing(self.foreground, layout.frames[0]);
        match even.alternative.filter(|_| !is_one_thing()) {
            Some(alternative) => layout.doubted(Doubt::Either(even.grid.cell(), alternative)),
            None => layout,
        }
    }

    /// A grid inside a clear border, if it fits the figures distinctly better than `even` does.
    fn inside_a_margin(&self, even: &GridGuess) -> Option<GridGuess> {
        let margins = 1..=self.clear_margin().min(MAX_MARGIN);
        let grids =
            margins.flat_map(Spacing::with_margin).filter_map(|spacing| self.propose(spacing));
        // A margin and gaps can also leave a sheet that divides evenly, at not quite the right pitch.
        let gaps = Spacing::gaps(if even.filled > 2 { MAX_MARGIN } else { 0 });
        let spaced = gaps.filter_map(|spacing| self.propose(spacing));
        let grids = grids.chain(spaced.filter(|it| it.filled == even.filled));
        let is_better = |it: &GridGuess| {
            // A pitch that is a pixel out shifts each figure by a pixel more than the last.
            let drift = it.grid.columns.count.max(it.grid.rows.count) - 1;
            let is_steadier = drift > 1 && self.spread(it.grid) + drift <= self.spread(even.grid);
            let fits_better = is_steadier || it.cost + MARGIN_GAIN < even.cost;
            let is_sure = it.filled > 1 && it.cost < OBVIOUS && it.alternative.is_none();
            is_sure && (it.filled > even.filled || it.filled == even.filled && fits_better)
        };
        grids.filter(is_better).min_by_key(|it| (Reverse(it.filled), self.spread(it.grid)))
    }

    /// The width plus the height of what the cells' figures cover when they are laid on each other.
    fn spread(&self, grid: Grid) -> u32 {
        self.across.spread(grid.columns) + self.down.spread(grid.rows)
    }

    fn clear_margin(&self) -> u32 {
        self.across.clear_margin().min(self.down.clear_margin())
    }

    /// Whether each of the layout's frames is two figures, back to back.
    pub fn has_mirrored_pairs(&self, layout: &SheetLayout) -> bool {
        let frames = layout.frames.iter().take(CELLS_TO_SEARCH);
        frames.clone().filter(|&&it| figures::is_mirrored_pair(self.foreground, it)).count() * 2
            > frames.count()
    }

    /// Uses `expected`, unless the pixels clearly show another layout, which is then used with a
    /// doubt.
    pub fn confirm(&self, expected: Grid) -> SheetLayout {
        let disputed =
            |grid: Grid| self.layout(grid).doubted(Doubt::Either(grid.cell(), expected.cell()));
        match self.obvious_grid() {
            Some(grid) if grid.cell() != expected.cell() => disputed(grid),
            None if self.splits_one_figure(expected) => disputed(self.whole()),
            _ => self.layout(expected),
        }
    }

    /// A gapless grid of several frames whose cost is under [`OBVIOUS`], if there is one.
    pub fn obvious_grid(&self) -> Option<Grid> {
        let even = self.propose(Spacing::NONE)?;
        (even.filled > 1 && even.cost < OBVIOUS).then_some(even.grid)
    }

    /// The best grid of cells of this size, with any clear margin and clear gaps between them.
    pub fn spaced_grid(&self, cell: Dimensions) -> Option<Grid> {
        let sheet = self.foreground.sheet;
        let spacings =
            Spacing::fitting(sheet.width(), cell.0.clamp(1, sheet.width()), self.clear_margin());
        let grids = spacings.filter_map(|spacing| Grid::of_cell(sheet, cell, spacing));
        let clear = grids.filter(|grid| {
            self.across.is_clear_between(grid.columns) && self.down.is_clear_between(grid.rows)
        });
        clear
            .map(|grid| (self.cost(grid), grid))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|best| best.1)
    }

    /// A grid of cells of this size that leaves a clear area along the right and the bottom, as in a
    /// sheet that was padded to a power of two.
    pub fn padded_grid(&self, cell: Dimensions) -> Option<Grid> {
        let obvious = self.obvious_grid().unwrap_or(self.whole());
        let along = |profile: &Profile, size, spacing, seen: Slices| {
            let slices = Slices::within(profile.length(), size, spacing)?;
            let is_clear = profile.is_clear_between(slices)
                && profile.mass(&(slices.end()..profile.length())) == 0;
            // A size that is a little too small also leaves a clear strip.
            let agrees = seen.count == 1 || seen.pitch().is_multiple_of(slices.pitch());
            (is_clear && agrees && !slicing::drifts(profile, slices)).then_some(slices)
        };
        let grids = [Spacing::NONE].into_iter().chain(Spacing::usual()).filter_map(|spacing| {
            let columns = along(&self.across, cell.0, spacing, obvious.columns)?;
            Some(Grid { columns, rows: along(&self.down, cell.1, spacing, obvious.rows)? })
        });
        grids.min_by_key(|&grid| self.spread(grid))
    }

    /// Whether `grid` fits the figures distinctly worse than `other` does.
    pub fn is_worse(&self, grid: Grid, other: Grid) -> bool {
        self.cost(grid) > LIKELY.max(self.cost(other) + 2.0 * MARGIN_GAIN)
    }

    fn cost(&self, grid: Grid) -> f32 {
        let along = |profile, slices| slicing::score(profile, slices).map_or(0.0, |it| it.cost);
        along(&self.across, grid.columns) + along(&self.down, grid.rows)
    }

    /// The median number of figures in a sample of the layout's frames.
    pub fn figures_in_a_frame(&self, layout: &SheetLayout) -> usize {
        let step = layout.frames.len().div_ceil(CELLS_TO_SEARCH).max(1);
        let frames = layout.frames.iter().step_by(step);
        let mut counts: Vec<_> =
            frames.map(|&frame| figures::count(self.foreground, frame)).collect();
        counts.sort_unstable();
        counts.get(counts.len() / 2).copied().unwrap_or(0)
    }

    fn whole(&self) -> Grid {
        Grid::whole(self.foreground.sheet)
    }

    fn layout(&self, grid: Grid) -> SheetLayout {
        SheetLayout::of_grid(self.foreground.sheet, grid)
    }

    fn propose(&self, spacing: Spacing) -> Option<GridGuess> {
        let (columns, other_columns) = slicing::best(&self.across, spacing)?;
        let (rows, other_rows) = slicing::best(&self.down, spacing)?;
        let size = |other: Option<Slicing>, chosen: Slicing| other.unwrap_or(chosen).slices.size;
        let alternative = Dimensions(size(other_columns, columns), size(other_rows, rows));
        Some(GridGuess {
            grid: Grid {
                columns: squared(&self.across, columns.slices, rows.slices),
                rows: squared(&self.down, rows.slices, columns.slices),
            },
            filled: columns.filled * rows.filled,
            cost: columns.cost.max(rows.cost),
            alternative: other_columns.or(other_rows).map(|_| alternative),
        })
    }

    fn drifts(&self, grid: Grid) -> bool {
        slicing::drifts(&self.across, grid.columns) || slicing::drifts(&self.down, grid.rows)
    }

    /// The fallback when the best gapless grid doesn't give single frames: a grid with gaps, or
    /// else a packed atlas, or else that grid anyway. Each comes with a doubt.
    fn without_even_grid(&self, even: &GridGuess) -> SheetLayout {
        let spaced = Spacing::usual()
            .filter_map(|spacing| self.propose(spacing))
            .filter(|spaced| spaced.filled > even.filled)
            .reduce(|best, next| {
                let better = next.filled > best.filled
                    || next.filled == best.filled && next.cost < 0.8 * best.cost;
                if better { next } else { best }
            });
        if let Some(GridGuess { grid, .. }) = spaced {
            return self.layout(grid).doubted(Doubt::Spaced(grid.cell()));
        }
        let Dimensions(width, height) = self.whole().cell();
        let (islands, cell) =
            (Islands::of(self.foreground, area(0..width, 0..height)), self.whole().cell());
        if islands.bounds.len() <= 2 * even.filled {
            return self.layout(even.grid).doubted(Doubt::Uneven(cell));
        }
        let are_frames = figures::are_frames(self.foreground, &islands);
        SheetLayout::of_frames(islands.rows().next().unwrap_or_default()).doubted(if are_frames {
            Doubt::Packed
        } else {
            Doubt::Uneven(cell)
        })
    }

    /// Whether the rows of `stack` would cut through one tall figure instead of between frames.
    fn splits_one_figure(&self, stack: Grid) -> bool {
        let ranges: Vec<_> = stack.rows.ranges().collect();
        ranges.windows(2).any(|pair| {
            self.down.cut_through(&pair[0], &pair[1]) > 0.4
                && self.down.similarity(&pair[0], &pair[1], 12) < 0.85
                && slicing::score(&self.down, stack.rows).is_some_and(|cut| cut.cost > LIKELY)
        })
    }
}

/// If only a grid's first row or column is drawn, nothing shows the cell size along the other axis.
/// This then assumes square cells.
fn squared(profile: &Profile, slices: Slices, other: Slices) -> Slices {
    let length = profile.length();
    Slices::of_size(length, other.size, slices.spacing)
        .filter(|_| {
            slices.count == 1 && other.count > 1 && profile.mass(&(other.size..length)) == 0
        })
        .unwrap_or(slices)
}
