use super::viewport::{Area, Size, Viewport};
use crate::gfx::Rect;

/// Divides a window among one or more worlds, side by side, and the panels beside them.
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
}

impl Layout {
    /// For this many worlds, and at least one.
    pub fn new(size: Size, worlds: u32) -> Self {
        Self { size, worlds: worlds.max(1) }
    }

    /// The pixels for a world, numbered from 0 at the left. Together they cover the window.
    pub fn viewport(self, world: u32) -> Rect {
        let edge = |index: u32| {
            (u64::from(self.size.width) * u64::from(index.min(self.worlds))
                / u64::from(self.worlds)) as i32
        };
        Rect::new(
            edge(world),
            0,
            edge(world.saturating_add(1)) - edge(world),
            self.size.height as i32,
        )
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Replay;
    use crate::run::Run;
    use crate::sim::{Mode, Setup};
    use crate::skin::Skin;
    use crate::view::{Blend, Painter};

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
