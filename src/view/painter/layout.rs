use super::viewport::{Area, Size, Viewport};
use crate::gfx::{Point, Rect};

/// The heights of a race's bar and of a name plate, and the gap round a world, in the menus' units.
const BAR: f32 = 36.0;
const PLATE: f32 = 20.0;
const GAP: f32 = 2.0;

/// Divides a window among one or more worlds, and the panels beside them.
///
/// The worlds go side by side, or in rows if that makes them larger.
///
/// ```
/// use stairs_to_heaven::view::{Layout, Size};
///
/// let layout = Layout::new(Size::new(1280, 500), 2);
/// assert_eq!(layout.viewport(1).x, 640);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    worlds: u32,
    columns: u32,
}

impl Layout {
    /// For this many worlds, and at least one.
    pub fn new(size: Size, worlds: u32) -> Self {
        let worlds = worlds.max(1);
        let in_rows = |rows| Self { size, worlds, columns: worlds.div_ceil(rows) };
        // Worlds in one row are easier to compare, so two rows must be clearly larger to be used.
        if in_rows(2).scale() > 1.1 * in_rows(1).scale() { in_rows(2) } else { in_rows(1) }
    }

    fn rows(self) -> u32 {
        self.worlds.div_ceil(self.columns)
    }

    fn scale(self) -> f32 {
        let across = self.size.width as f32 / self.columns as f32 / Area::FIELD.width;
        across.min(self.size.height as f32 / self.rows() as f32 / Area::FIELD.height)
    }

    /// The pixels for a world, numbered from 0 at the top left. Together they cover the window.
    pub fn viewport(self, world: u32) -> Rect {
        let part = |length: u32, index: u32, count: u32| {
            let edge = |index: u64| index.min(count.into()) * u64::from(length) / u64::from(count);
            let (from, to) = (edge(index.into()), edge(u64::from(index) + 1));
            (from as i32, (to - from) as i32)
        };
        let row = (world / self.columns).min(self.rows() - 1);
        let before = row * self.columns;
        let (x, width) =
            part(self.size.width, world - before, self.columns.min(self.worlds - before));
        let (y, height) = part(self.size.height, row, self.rows());
        Rect::new(x, y, width, height)
    }

    /// The spare room left and right of a world's field, within its viewport.
    pub fn panels(self, world: u32) -> [Rect; 2] {
        let bounds = self.viewport(world);
        let field = Viewport::fit(Area::FIELD, bounds).picture;
        [(bounds.x, field.x), (field.right(), bounds.right())].map(|(left, right)| Rect {
            x: left,
            width: right - left,
            ..field
        })
    }
}

/// A race's window: the bar, and under it the worlds, each with a name plate at its foot.
#[derive(Clone, Copy)]
pub struct RaceLayout {
    /// A cell for each world, with its name plate and the gap round it.
    grid: Layout,
    /// Where the grid begins. These are all in pixels.
    top: i32,
    bar: u32,
    plate: u32,
    gap: u32,
}

impl RaceLayout {
    /// The width over the height of a window that has this many worlds side by side, and no spare room.
    pub fn aspect(worlds: u32) -> f32 {
        let scale = (Area::MENU.height - BAR - PLATE - GAP) / Area::FIELD.height;
        worlds as f32 * (Area::FIELD.width * scale + 2.0 * GAP) / Area::MENU.height
    }

    pub fn new(size: Size, worlds: u32) -> Self {
        let unit = Viewport::fit(Area::MENU, Layout::new(size, 1).viewport(0)).scale;
        let [bar, plate, gap] = [BAR, PLATE, GAP].map(|length| (length * unit).round() as u32);
        let room = size.height.saturating_sub(bar);
        let mut grid = Layout::new(Size { height: room, ..size }, worlds);
        // No world is higher than its width allows, so that its plate touches it.
        let width = (size.width / grid.columns).saturating_sub(2 * gap);
        let highest = (width as f32 * Area::FIELD.height / Area::FIELD.width) as u32;
        grid.size.height = grid.rows() * (room / grid.rows()).min(highest + plate + gap);
        Self { grid, top: (bar + (room - grid.size.height) / 2) as i32, bar, plate, gap }
    }

    pub fn bar(self) -> Rect {
        Rect::new(0, self.top - self.bar as i32, self.grid.size.width as i32, self.bar as i32)
    }

    pub fn world(self, index: u32) -> Rect {
        let (Rect { x, y, width, height }, gap) = (self.grid.viewport(index), self.gap as i32);
        Rect::new(x + gap, self.top + y, width - 2 * gap, height - self.plate as i32 - gap)
    }

    /// Where a world's field lies in the menus of a window of this size, and then that world's
    /// viewport in the field's coordinates.
    pub fn field(self, index: u32, size: Size) -> (Area, Area) {
        let menu = Viewport::fit(Area::MENU, Layout::new(size, 1).viewport(0));
        let world = Viewport::fit(Area::FIELD, self.world(index));
        let Point { x, y } = menu.unproject(world.project(Point::new(0.0, 0.0)));
        let scale = world.scale / menu.scale;
        (Area::new(x, y, Area::FIELD.width * scale, Area::FIELD.height * scale), world.window())
    }

    pub fn plate(self, index: u32) -> Rect {
        let world = self.world(index);
        Rect { y: world.bottom(), height: self.plate as i32, ..world }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Replay;
    use crate::run::Run;
    use crate::sim::{Mode, Setup};
    use crate::skin::Skin;
    use crate::view::{Blend, Painter};

    #[test]
    fn a_race_s_parts_stay_in_the_window_and_apart_and_its_worlds_are_of_one_scale() {
        let sizes = [(160, 250), (480, 700), (333, 1777), (1001, 701), (1920, 1080), (3440, 1440)];
        for ((width, height), worlds) in sizes.into_iter().flat_map(|it| [2, 3, 4].map(|n| (it, n)))
        {
            let layout = RaceLayout::new(Size::new(width, height), worlds);
            let cells = (0..worlds).flat_map(|index| [layout.world(index), layout.plate(index)]);
            let parts: Vec<_> = cells.chain([layout.bar()]).collect();
            let window = Rect::new(0, 0, width as i32, height as i32);
            for (index, &part) in parts.iter().enumerate() {
                assert!(!part.is_empty() && part.intersect(window) == part, "{part:?} {window:?}");
                assert!(parts[..index].iter().all(|other| other.intersect(part).is_empty()));
            }
            let scale = |index| Viewport::fit(Area::FIELD, layout.world(index)).scale;
            assert!((0..worlds).all(|index| scale(index) == scale(0)), "{window:?}");
        }
    }

    #[test]
    fn a_world_looks_the_same_in_a_viewport_as_in_a_window_of_that_size() {
        let runs =
            [Mode::Classic, Mode::Ascent].map(|mode| Run::watch(Replay::new(Setup::new(mode, 1))));
        let mut both = Painter::new(Skin::built_in(), Size::new(896, 500));
        let layout = Layout::new(Size::new(896, 500), 2);
        for (index, run) in (0..).zip(&runs) {
            both.set_viewport(layout.viewport(index));
            run.stage().draw(&mut both, Blend::LATEST);
        }
        for (index, run) in runs.iter().enumerate() {
            let mut alone = Painter::new(Skin::built_in(), Size::new(448, 500));
            run.stage().draw(&mut alone, Blend::LATEST);
            let half = both.canvas().pixels().chunks(448).skip(index).step_by(2).flatten();
            // Places further right round a little differently as floats.
            let differing = half
                .zip(alone.canvas().pixels())
                .filter(|(a, b)| (**a & 0xff).abs_diff(**b & 0xff) > 2);
            assert_eq!(differing.count(), 0, "world {index}");
        }
        assert_eq!(layout.panels(1), [Rect::new(448, 0, 64, 500), Rect::new(832, 0, 64, 500)]);
    }
}
