//! Overlapping shapes in one translucent colour, no darker where they overlap.

use super::surface::{Surface, lanes_among};
use super::vector::{Byte, Kernel, Vector};
use super::{Canvas, Color, Rect};

impl Canvas {
    /// Paints `color` wherever `draw` paints white, on a black canvas of this size clipped to `area`.
    pub(super) fn stencil(&mut self, area: Rect, color: Color, draw: impl FnOnce(&mut Canvas)) {
        let mut mask = self.spare.take().unwrap_or_else(|| Box::new(Self::new(0, 0)));
        mask.resize(self.width(), self.height());
        mask.set_clip(area.intersect(self.clip()));
        mask.fill(area, Color::hex(0));
        draw(&mut mask);
        self.draw(area, Stencil { mask: &mask.pixels, color });
        self.spare = Some(mask);
    }
}

struct Stencil<'a> {
    /// Laid out as the canvas is.
    mask: &'a [u32],
    color: Color,
}

impl Kernel<Surface<'_>> for Stencil<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, surface: Surface) {
        let (rgb, alpha) = (V::splat(self.color.rgb()), V::splat(self.color.a.into()));
        for y in surface.area.rows() {
            for x in surface.area.columns().step_by(V::LANES) {
                let index = surface.index(x, y);
                let alphas = V::splat(0).mix(V::load(&self.mask[index..]), alpha, Byte::Lowest);
                let pixels = &mut surface.pixels[index..];
                let lanes = lanes_among(x, surface.area.columns());
                V::load(pixels).mix(rgb, alphas, Byte::Lowest).store_lanes(pixels, lanes);
            }
        }
    }
}
