//! Sprites at whole pixels.

use super::surface::Surface;
use super::vector::{Kernel, Vector, WIDEST};
use super::{Canvas, Color, Pixel, Rect, Sprite};

impl Canvas {
    /// Draws a sprite with its top left corner at (`x`, `y`).
    pub fn blit(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.blit_tinted(sprite, x, y, Color::WHITE);
    }

    /// Draws a sprite with its colours and alpha multiplied by the tint's.
    pub fn blit_tinted(&mut self, sprite: &Sprite, x: i32, y: i32, tint: Color) {
        let (x, y) = (x.saturating_add(sprite.ink.x), y.saturating_add(sprite.ink.y));
        self.draw(Rect { x, y, ..sprite.ink }, Blit { sprite, x, y, tint });
    }
}

struct Blit<'a> {
    sprite: &'a Sprite,
    x: i32,
    y: i32,
    tint: Color,
}

impl Kernel for Blit<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let Self { sprite, x: left, y: top, tint } = self;
        let area = surface.area;
        let factors = V::splat(Pixel::from(tint).0);
        for y in area.rows() {
            let span = &sprite.spans[(y - top) as usize];
            let row = &sprite.pixels[(y - top + 1) as usize * sprite.stride..];
            let columns = (left + span.start).max(area.x)..(left + span.end).min(area.right());
            surface.paint(
                y,
                columns,
                #[inline(always)]
                |x, old: V| {
                    let source = V::load(&row[(x - left + WIDEST as i32) as usize..]);
                    if tint == Color::WHITE {
                        source.over(old)
                    } else {
                        source.scale(factors).over(old)
                    }
                },
            );
        }
    }
}
