//! tiny-skia. It is given blue for red throughout, so that its bytes need no reordering.

use crate::contender::{Buffer, Contender, Modes};
use crate::workload::{Cloud, Layout, SKY, Workload, premultiplied};
use bytemuck::cast_slice_mut;
use stairs_to_heaven::gfx::{Color, Image};
use tiny_skia::{FillRule, IntSize, Paint, PathBuilder, Pixmap, PixmapMut, PixmapPaint, Transform};

pub fn modes(workload: &Workload) -> Modes {
    let skia = Skia {
        width: workload.width,
        height: workload.height,
        screen: Buffer::screen(workload),
        clouds: workload.clouds.clone(),
        sprites: workload.sprites.iter().map(pixmap).collect(),
    };
    vec![("paths and pixmaps".into(), Box::new(skia))]
}

fn pixmap(image: &Image) -> Pixmap {
    let bytes = premultiplied(image).flat_map(u32::to_le_bytes).collect();
    let size = IntSize::from_wh(image.width(), image.height());
    size.and_then(|size| Pixmap::from_vec(bytes, size)).expect("no sprite is empty")
}

fn swapped(Color { r, g, b, a }: Color) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(b, g, r, a)
}

struct Skia {
    width: u32,
    height: u32,
    screen: Buffer,
    clouds: Vec<Cloud>,
    sprites: Vec<Pixmap>,
}

impl Contender for Skia {
    fn draw(&mut self, layout: &Layout) {
        let bytes = cast_slice_mut(self.screen.pixels());
        let mut screen =
            PixmapMut::from_bytes(bytes, self.width, self.height).expect("the size fits");
        if layout.has_sky {
            screen.fill(swapped(SKY));
        }
        for at in &layout.clouds {
            let disc = self.clouds[at.index].disc(at.x, at.y);
            let path = PathBuilder::from_circle(disc.centre.x, disc.centre.y, disc.radius);
            let mut paint = Paint::default();
            paint.set_color(swapped(disc.color));
            let path = path.expect("no cloud is empty");
            screen.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
        for at in &layout.sprites {
            let (sprite, paint) = (self.sprites[at.index].as_ref(), PixmapPaint::default());
            screen.draw_pixmap(at.x, at.y, sprite, &paint, Transform::identity(), None);
        }
    }

    fn pixels(&mut self) -> &[u32] {
        self.screen.pixels()
    }
}
