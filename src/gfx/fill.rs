//! Rectangles and vertical gradients.

use super::surface::Surface;
use super::vector::{AlphaByte, Kernel, Vector};
use super::{Canvas, Color, Rect};
use std::iter::repeat;

impl Canvas {
    /// Fills `area`, blending if the colour is translucent.
    pub fn fill(&mut self, area: Rect, color: Color) {
        self.draw(area, RowFill(|_| color));
    }

    /// Fills `area` with a linear gradient from its top edge to its bottom.
    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        let t = |y| ((y - area.y) as f32 + 0.5) / area.height as f32;
        self.draw(area, RowFill(|y| top.lerp(bottom, t(y))));
    }
}

/// Fills each row with the colour that the function returns for its y.
struct RowFill<F>(F);

impl<F: Fn(i32) -> Color> Kernel<Surface<'_>> for RowFill<F> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let area = surface.area;
        for y in area.rows() {
            let color = self.0(y);
            let (rgb, rest) = (V::splat(color.rgb()), V::splat((255 - color.a).into()));
            match color.a {
                0 => {}
                255 => surface.fill::<V>(y, repeat(color.rgb())),
                _ => surface.paint(
                    y,
                    area.columns(),
                    #[inline(always)]
                    |_, old: V| rgb.lerp(old, rest, AlphaByte::Lowest),
                ),
            }
        }
    }
}
