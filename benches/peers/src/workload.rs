//! What every contender draws.

use stairs_to_heaven::gfx::{Color, Disc, Image, Point, Rect};
use stairs_to_heaven::math::Random;

pub const SKY: Color = Color::hex(0xd0e7f9);
pub const LAYOUTS: usize = 32;

const ANGEL: &[u8] = include_bytes!("../../../sprites/angel.png");
const PLATFORM: &[u8] = include_bytes!("../../../sprites/platform.png");
const SPRING: &[u8] = include_bytes!("../../../sprites/spring.png");

pub struct Workload {
    pub name: &'static str,
    pub width: u32,
    pub height: u32,
    pub sprites: Vec<Image>,
    /// Every layout has the same clouds, as in play, so a peer may render them beforehand.
    pub clouds: Vec<Cloud>,
    pub layouts: Vec<Layout>,
}

#[derive(Clone, Copy)]
pub struct Cloud {
    pub radius: i32,
    pub color: Color,
}

#[derive(Default)]
pub struct Layout {
    /// Whether the picture starts with the sky, or goes over what is there.
    pub has_sky: bool,
    pub clouds: Vec<Place>,
    pub sprites: Vec<Place>,
}

/// Where the top left corner of a cloud or a sprite goes.
#[derive(Clone, Copy)]
pub struct Place {
    pub index: usize,
    pub x: i32,
    pub y: i32,
}

impl Cloud {
    pub fn disc(self, x: i32, y: i32) -> Disc {
        let centre = Point::new((x + self.radius) as f32, (y + self.radius) as f32);
        Disc { centre, radius: self.radius as f32, color: self.color }
    }

    /// Worked out from the true distance, so it also checks the blitter's discs.
    pub fn image(self) -> Image {
        let radius = self.radius as f32;
        square(2 * self.radius as u32, |x, y| {
            let distance = (x + 0.5 - radius).hypot(y + 0.5 - radius);
            self.color.faded((radius + 0.5 - distance).clamp(0.0, 1.0))
        })
    }
}

pub fn all() -> Vec<Workload> {
    let soft = angel(1);
    let hard = soft_to_hard(&soft);
    let small = Cloud { radius: 8, color: Color::hex(0xffc020) }.image();
    let translucent =
        square(256, |x, y| Color::rgba(x as u8, y as u8, 160, 32 + ((x + y) / 3.0) as u8));
    vec![
        scene("scene-1", 1),
        scene("scene-2", 2),
        scene("scene-4", 4),
        scatter("sprite-hard", 1000, &[hard]),
        scatter("sprite-soft", 1000, &[angel(1)]),
        scatter("sprite-mirrored", 1000, &[soft.mirrored(), soft]),
        scatter("sprite-small", 1000, &[small]),
        scatter("sprite-translucent", 100, &[translucent]),
    ]
}

/// Classic's scene: the sky, ten clouds, seven platforms and the angel.
fn scene(name: &'static str, scale: u32) -> Workload {
    let mut random = Random::new(1);
    let mut below = |limit: u32| random.below(limit) as i32;
    let platform = |png| {
        let art = decode(png);
        art.resized(70 * scale, 70 * scale * art.height() / art.width())
    };
    let sprites = trimmed(&[platform(SPRING), platform(PLATFORM), angel(scale)]);
    let (width, height, scale) = (320 * scale, 500 * scale, scale as i32);
    // Radii spread evenly over Classic's 0 to 100, so that no lucky draw makes the scene cheap.
    let clouds: Vec<Cloud> = (0..10)
        .map(|index| Cloud {
            radius: (5 + 10 * index) * scale,
            color: Color { a: 1 + below(127) as u8, ..Color::WHITE },
        })
        .collect();
    let layout = |_| {
        let mut layout = Layout { has_sky: true, ..Layout::default() };
        for (index, Cloud { radius, .. }) in clouds.iter().enumerate() {
            layout.clouds.push(Place {
                index,
                x: below(width) - radius,
                y: below(height) - radius,
            });
        }
        let scroll = below(71);
        for slot in 0..7 {
            let (index, x) = (below(5).min(1) as usize, below(250) * scale);
            layout.sprites.push(Place { index, x, y: (71 * slot + scroll) * scale });
        }
        layout.sprites.push(Place {
            index: 2,
            x: below(255) * scale,
            y: (200 + below(205)) * scale,
        });
        layout
    };
    let layouts = (0..LAYOUTS).map(layout).collect();
    Workload { name, width, height, sprites, clouds, layouts }
}

/// Sprites centred anywhere on the canvas, so that some are clipped.
fn scatter(name: &'static str, count: usize, sprites: &[Image]) -> Workload {
    let (width, height, sprites) = (640, 1000, trimmed(sprites));
    let mut random = Random::new(2);
    let mut place = |_| {
        let index = random.below(sprites.len() as u32) as usize;
        let x = random.below(width) as i32 - sprites[index].width() as i32 / 2;
        let y = random.below(height) as i32 - sprites[index].height() as i32 / 2;
        Place { index, x, y }
    };
    let layout = |_| Layout { sprites: (0..count).map(&mut place).collect(), ..Layout::default() };
    let layouts = (0..LAYOUTS).map(layout).collect();
    Workload { name, width, height, sprites, clouds: Vec::new(), layouts }
}

/// Without their clear margins, which the blitter skips and a peer might not.
fn trimmed(images: &[Image]) -> Vec<Image> {
    images.iter().map(|image| image.cropped(image.visible_bounds().unwrap_or_default())).collect()
}

fn angel(scale: u32) -> Image {
    let sheet = decode(ANGEL);
    let frame = Rect { height: sheet.height() as i32 / 2, ..sheet.bounds() };
    sheet.cropped(frame).resized(65 * scale, 95 * scale)
}

fn decode(png: &[u8]) -> Image {
    let art = image::load_from_memory(png).expect("the built-in art decodes").into_rgba8();
    Image::from_rgba(art.width(), art.height(), &art)
}

fn soft_to_hard(soft: &Image) -> Image {
    let harden = |pixel| {
        let [a, r, g, b] = straight(pixel).to_be_bytes();
        [r, g, b, if a < 128 { 0 } else { 255 }]
    };
    let bytes: Vec<u8> = premultiplied(soft).flat_map(harden).collect();
    Image::from_rgba(soft.width(), soft.height(), &bytes)
}

fn square(side: u32, color: impl Fn(f32, f32) -> Color) -> Image {
    let colors = (0..side * side).map(|index| color((index % side) as f32, (index / side) as f32));
    let bytes: Vec<u8> = colors.flat_map(|Color { r, g, b, a }| [r, g, b, a]).collect();
    Image::from_rgba(side, side, &bytes)
}

/// An image's pixels as `0xAARRGGBB`.
pub fn premultiplied(image: &Image) -> impl Iterator<Item = u32> {
    (0..image.height()).flat_map(move |y| (0..image.width()).map(move |x| image.pixel(x, y).bits()))
}

/// Undoes premultiplying.
pub fn straight(pixel: u32) -> u32 {
    let alpha = pixel >> 24;
    let channel =
        |shift: u32| (((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha.max(1)) << shift;
    alpha << 24 | channel(16) | channel(8) | channel(0)
}
