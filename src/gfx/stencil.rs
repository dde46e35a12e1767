//! Draws overlapping shapes in one translucent colour through a mask, so no pixel is blended twice.

use super::surface::Surface;
use super::vector::{AlphaByte, Kernel, Multiplier, Vector};
use super::{Canvas, Color, Rect};

impl Canvas {
    /// Blends `color` into `area` through a mask. `draw` paints the mask, in white on black.
    pub(super) fn stencil(&mut self, area: Rect, color: Color, draw: impl FnOnce(&mut Canvas)) {
        let mut mask = self.stencil_mask.take().unwrap_or_else(|| Box::new(Self::new(0, 0)));
        mask.resize(self.width(), self.height());
        mask.set_clip(area.intersect(self.clip()));
        mask.fill(area, Color::hex(0));
        draw(&mut mask);
        self.draw(area, Stencil { mask: &mask.pixels, color });
        self.stencil_mask = Some(mask);
    }
}

struct Stencil<'a> {
    /// Has the canvas's size and padding, so the same indices work in both.
    mask: &'a [u32],
    color: Color,
}

impl Kernel<Surface<'_>> for Stencil<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let (rgb, alpha) =
            (V::splat(self.color.rgb()), Multiplier::new(self.color.a.into()).splat());
        for y in surface.area.rows() {
            let start = surface.index(0, y);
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
