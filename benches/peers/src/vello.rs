//! vello_cpu. It is given blue for red throughout, so that its bytes need no reordering.

use crate::contender::{Buffer, Contender, Modes};
use crate::workload::{Cloud, Layout, SKY, Workload, premultiplied};
use bytemuck::cast_slice_mut;
use stairs_to_heaven::gfx::{Color, Image};
use std::sync::Arc;
use vello_cpu::color::{AlphaColor, PremulRgba8, Srgb};
use vello_cpu::kurbo::{Affine, Circle, Rect, Shape};
use vello_cpu::peniko::{ImageQuality, ImageSampler};
use vello_cpu::{
    ImageSource, Pixmap, PixmapMut, RasterizerSettings, RenderContext, Resources, TargetInit,
};

pub fn modes(workload: &Workload) -> Modes {
    let vello = Vello {
        context: RenderContext::new(workload.width as u16, workload.height as u16),
        resources: Resources::new(),
        screen: Buffer::screen(workload),
        clouds: workload.clouds.clone(),
        sprites: workload.sprites.iter().map(pixmap).collect(),
    };
    vec![("8-bit pipeline".into(), Box::new(vello))]
}

fn pixmap(image: &Image) -> Arc<Pixmap> {
    let mut pixmap = Pixmap::new(image.width() as u16, image.height() as u16);
    for (to, from) in pixmap.data_mut().iter_mut().zip(premultiplied(image)) {
        *to = PremulRgba8::from_u8_array(from.to_le_bytes());
    }
    Arc::new(pixmap)
}

fn swapped(Color { r, g, b, a }: Color) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(b, g, r, a)
}

struct Vello {
    context: RenderContext,
    resources: Resources,
    screen: Buffer,
    clouds: Vec<Cloud>,
    sprites: Vec<Arc<Pixmap>>,
}

impl Contender for Vello {
    fn draw(&mut self, layout: &Layout) {
        let context = &mut self.context;
        context.reset();
        for at in &layout.clouds {
            let disc = self.clouds[at.index].disc(at.x, at.y);
            context.set_paint(swapped(disc.color));
            context.fill_path(
                &Circle::new((disc.centre.x, disc.centre.y), disc.radius.into()).to_path(0.1),
            );
        }
        for at in &layout.sprites {
            let sprite = &self.sprites[at.index];
            let sampler = ImageSampler { quality: ImageQuality::Low, ..ImageSampler::default() };
            context.set_paint(vello_cpu::Image {
                image: ImageSource::Pixmap(sprite.clone()),
                sampler,
            });
            context.set_transform(Affine::translate((f64::from(at.x), f64::from(at.y))));
            context.fill_rect(&Rect::new(0.0, 0.0, sprite.width().into(), sprite.height().into()));
        }
        context.flush();
        let target_init =
            if layout.has_sky { TargetInit::Clear(swapped(SKY)) } else { TargetInit::SrcOver };
        let bytes = cast_slice_mut(self.screen.pixels());
        let screen =
            PixmapMut::new(context.width(), context.height(), bytes).expect("the size fits");
        let settings = RasterizerSettings { target_init, ..RasterizerSettings::default() };
        context.render_with(screen, &mut self.resources, settings);
    }

    fn pixels(&mut self) -> &[u32] {
        self.screen.pixels()
    }
}
