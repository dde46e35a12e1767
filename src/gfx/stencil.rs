//! Draws overlapping shapes in one translucent colour through a mask, so no pixel is blended twice.

use super::surface::Surface;
use super::vector::{AlphaByte, Kernel, Multiplier, Vector};
use super::{Canvas, Color, Rect};

impl Canvas {
    /// Blends `color` into `area` through a mask. `draw` paints the mask, in white on black. To save
    /// memory the mask has only the rows that are drawn, and `draw` is told which is the first.
    pub(super) fn stencil(
        &mut self,
        area: Rect,
        color: Color,
        draw: impl FnOnce(&mut Canvas, i32),
    ) {
        let area = area.intersect(self.clip());
        let mut mask = self.stencil_mask.take().unwrap_or_else(|| Box::new(Self::new(0, 0)));
        mask.resize(self.width(), area.height.max(0) as u32);
        mask.set_clip(Rect { y: 0, ..area });
        mask.fill(mask.clip(), Color::hex(0));
        draw(&mut mask, area.y);
        self.draw(area, Stencil { mask: &mask.pixels, color });
        self.stencil_mask = Some(mask);
    }
}

struct Stencil<'a> {
    /// Has the canvas's width and padding, and starts at the area's first row.
    mask: &'a [u32],
    color: Color,
}

impl Kernel<Surface<'_>> for Stencil<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let (rgb, alpha) =
            (V::splat(self.color.rgb()), Multiplier::new(self.color.a.into()).splat());
        for y in surface.area.rows() {
            let start = surface.index(0, y - surface.area.y);
            surface.paint(
                y,
                surface.area.columns(),
                #[inline(always)]
                |column, old: V| {
                    let mask = V::load(&self.mask[start.wrapping_add_signed(column as isize)..]);
                    old.lerp(rgb, mask.multiplied(alpha), AlphaByte::Lowest)
                },
            );
        }
    }
}
