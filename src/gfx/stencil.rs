//! Overlapping shapes in one translucent colour, no darker where they overlap.

use super::surface::Surface;
use super::vector::{AlphaByte, Kernel, Multiplier, Vector};
use super::{Canvas, Color, Rect};

impl Canvas {
    /// Paints `color` wherever `draw` paints white, on a black canvas of this size clipped to `area`.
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
    /// Laid out as the canvas is.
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
