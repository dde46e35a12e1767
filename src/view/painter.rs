use super::palette::{INK, WHITE};
use super::sprite_cache::{SpriteCache, SpriteKey};
use super::viewport::Viewport;
use super::{Area, Size};
use crate::gfx::{Canvas, Color, Disc, PixelMemory, Point, Rect, Warp};
use crate::math::Angle;
use crate::sim::Facing;
use crate::skin::{Skin, Sky, Slot, SpritePose, Variant};
use std::collections::BTreeSet;
use std::fmt::{Display, Write};

/// As thick as the art's.
const OUTLINE: f32 = 1.6;
const UNSTRETCHED: Point = Point::new(1.0, 1.0);

/// One sprite to draw: a slot's frame, and its place and transform.
#[derive(Clone, Copy)]
pub struct SpriteDraw {
    pub slot: Slot,
    pub pose: Option<SpritePose>,
    /// Wraps round after the last frame.
    pub frame: usize,
    pub centre: Point,
    /// The box that the art is fitted to. Every size is cached, so animate `stretch` instead.
    pub size: Point,
    pub facing: Facing,
    pub rotation: Angle,
    pub stretch: Point,
    pub tint: Color,
}

impl SpriteDraw {
    pub fn new(slot: Slot, centre: Point) -> Self {
        let (width, height) = slot.size();
        Self {
            slot,
            pose: None,
            frame: 0,
            centre,
            size: Point::new(width as f32, height as f32),
            facing: Facing::Right,
            rotation: Angle::ZERO,
            stretch: UNSTRETCHED,
            tint: WHITE,
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { size: Point::new(self.size.x * factor, self.size.y * factor), ..self }
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// The size, colour and alignment of a line of text.
#[derive(Clone, Copy)]
pub struct TextStyle {
    pub height: f32,
    pub color: Color,
    pub outline: Option<Color>,
    pub align: Align,
}

impl TextStyle {
    /// For a panel.
    pub const fn plain(height: f32, color: Color) -> Self {
        Self { height, color, outline: None, align: Align::Centre }
    }

    /// With a dark outline, which is readable on any sky.
    pub const fn outlined(height: f32, color: Color) -> Self {
        Self { outline: Some(INK), ..Self::plain(height, color) }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

/// A canvas and a skin. It takes places at scale 1, and draws at the canvas's own resolution.
pub struct Painter {
    canvas: Canvas,
    viewport: Viewport,
    sprites: SpriteCache,
    opacity: f32,
    /// The sky whose art is drawn. Classic and the menus have none.
    sky: Option<Sky>,
    /// Reused, so that text with numbers in it doesn't allocate.
    line: String,
}

impl Painter {
    /// With a black canvas of this size.
    pub fn new(skin: Skin, size: Size) -> Self {
        Self {
            canvas: Canvas::new(size.width, size.height),
            viewport: Viewport::fit(
                Area::FIELD,
                Rect::new(0, 0, size.width as i32, size.height as i32),
            ),
            sprites: SpriteCache::new(skin),
            opacity: 1.0,
            sky: None,
            line: String::with_capacity(256),
        }
    }

    /// What has been drawn.
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// Those of [`Skin::files`] that it has drawn so far.
    pub fn drawn_files(&self) -> &BTreeSet<String> {
        &self.sprites.used_files
    }

    pub(crate) fn size(&self) -> Size {
        Size::new(self.canvas.width(), self.canvas.height())
    }

    pub(crate) fn resize(&mut self, size: Size) {
        self.canvas.resize(size.width, size.height);
        self.sprites.clear();
        self.begin_menu();
    }

    pub(crate) fn draw_into(&mut self, memory: Box<dyn PixelMemory>) {
        self.canvas.move_to(memory);
    }

    /// Draws the next worlds into this part of the canvas. At first that is all of it.
    pub fn set_viewport(&mut self, bounds: Rect) {
        self.viewport = Viewport::fit(Area::FIELD, bounds.intersect(self.canvas.bounds()));
        self.unclip();
    }

    /// Switches to the menus' coordinates, over the whole canvas.
    pub(crate) fn begin_menu(&mut self) {
        self.set_viewport(self.canvas.bounds());
        self.begin(Area::MENU);
    }

    pub(crate) fn skin(&self) -> &Skin {
        self.sprites.skin()
    }

    pub(crate) fn set_skin(&mut self, skin: Skin) {
        self.sprites.change(skin);
    }

    /// Switches to the coordinates of `picture`, made as large as fits in the viewport.
    pub(super) fn begin(&mut self, picture: Area) {
        self.viewport = Viewport::fit(picture, self.viewport.bounds);
        self.sky = None;
        self.unclip();
    }

    /// The whole viewport, which may be larger than the picture.
    pub(crate) fn window(&self) -> Area {
        self.viewport.window()
    }

    /// From a pixel of the canvas to the current coordinates.
    pub(crate) fn locate(&self, pixel: Point) -> Point {
        self.viewport.unproject(pixel)
    }

    pub(super) fn clip_to_picture(&mut self) {
        self.canvas.set_clip(self.viewport.picture);
    }

    pub(super) fn unclip(&mut self) {
        self.canvas.set_clip(self.viewport.bounds);
    }

    /// Runs `draw` with all that it draws faded.
    pub(crate) fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            let before = self.opacity;
            self.opacity *= opacity.min(1.0);
            draw(self);
            self.opacity = before;
        }
    }

    pub(super) fn set_sky(&mut self, sky: Option<Sky>) {
        self.sky = sky;
    }

    /// Runs `draw` with the art of `sky`, faded.
    pub(super) fn in_sky(&mut self, sky: Sky, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let before = self.sky.replace(sky);
        self.faded(opacity, draw);
        self.sky = before;
    }

    pub(crate) fn fill(&mut self, area: Area, color: Color) {
        self.canvas.fill(self.viewport.rect(area), color.faded(self.opacity));
    }

    pub(crate) fn rounded(&mut self, area: Area, radius: f32, color: Color) {
        let radius = radius * self.viewport.scale;
        self.canvas.rounded(self.viewport.rect(area), radius, color.faded(self.opacity));
    }

    /// A rounded box with a dark outline. That is in whole pixels, so that it is even on every side.
    pub(crate) fn outlined(&mut self, area: Area, radius: f32, color: Color) {
        let (Rect { x, y, width, height }, scale) = (self.viewport.rect(area), self.viewport.scale);
        let line = (OUTLINE * scale).round();
        let rim = Rect::new(
            x - line as i32,
            y - line as i32,
            width + 2 * line as i32,
            height + 2 * line as i32,
        );
        self.canvas.rounded(rim, radius * scale + line, INK.faded(self.opacity));
        self.rounded(area, radius, color);
    }

    pub(super) fn gradient(&mut self, area: Area, top: Color, bottom: Color) {
        let [top, bottom] = [top, bottom].map(|color| color.faded(self.opacity));
        self.canvas.gradient(self.viewport.rect(area), top, bottom);
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        let Disc { centre, radius, color } = self.project(Disc { centre, radius, color });
        self.canvas.disc(centre, radius, color);
    }

    pub(super) fn glow(&mut self, centre: Point, radius: f32, color: Color) {
        let Disc { centre, radius, color } = self.project(Disc { centre, radius, color });
        self.canvas.glow(centre, radius, color);
    }

    pub(super) fn backdrop(&mut self, sky: Color, discs: &mut [Disc]) {
        discs.iter_mut().for_each(|disc| *disc = self.project(*disc));
        self.canvas.backdrop(sky, discs);
    }

    fn project(&self, disc: Disc) -> Disc {
        Disc {
            centre: self.viewport.project(disc.centre),
            radius: disc.radius * self.viewport.scale,
            color: disc.color.faded(self.opacity),
        }
    }

    pub(crate) fn sprite(&mut self, sprite: SpriteDraw) {
        let SpriteDraw { slot, frame, facing, rotation, stretch, .. } = sprite;
        // Rounded up, so that tiles overlap rather than part.
        let pixels = |length: f32| (length * self.viewport.scale - 0.01).ceil().max(1.0);
        let (width, height) = (pixels(sprite.size.x), pixels(sprite.size.y));
        let variant = Variant { sky: self.sky, pose: sprite.pose };
        let key =
            SpriteKey { variant, frame, facing, size: Size::new(width as u32, height as u32) };
        let Some(cached_sprite) = self.sprites.cached_sprite(slot, key) else { return };
        let at = self.viewport.project(sprite.centre);
        let pivot =
            Point::new(width / 2.0 - cached_sprite.x as f32, height / 2.0 - cached_sprite.y as f32);
        let tint = sprite.tint.faded(self.opacity);
        if rotation == Angle::ZERO && stretch == UNSTRETCHED {
            let nearest = |place: f32| (place + 0.5).floor() as i32;
            let (x, y) = (nearest(at.x - pivot.x), nearest(at.y - pivot.y));
            self.canvas.blit_tinted(&cached_sprite.sprite, x, y, tint);
        } else {
            self.canvas.blit_warped(
                &cached_sprite.sprite,
                Warp { pivot, at, stretch, rotation },
                tint,
            );
        }
    }

    /// Repeats a layer from one side of the window to the other, standing on the row `bottom`.
    pub(super) fn tile_across(&mut self, slot: Slot, bottom: f32) {
        let pixels = |length: u32| (length as f32 * self.viewport.scale).ceil() as u32;
        let size = Size::new(pixels(slot.size().0), pixels(slot.size().1));
        let Rect { x: left, y: foot, .. } = self.viewport.rect(Area::new(0.0, bottom, 0.0, 0.0));
        let (top, clip) = (foot - size.height as i32, self.canvas.clip());
        if top >= self.viewport.picture.bottom() {
            return;
        }
        let variant = Variant { sky: self.sky, pose: None };
        let key = SpriteKey { variant, frame: 0, facing: Facing::Right, size };
        let Some(tile) = self.sprites.cached_sprite(slot, key) else { return };
        let width = tile.sprite.width() as i32;
        let first = clip.x - (clip.x - left - tile.x).rem_euclid(width);
        for x in (first..clip.right()).step_by(width as usize) {
            self.canvas.blit_tinted(&tile.sprite, x, top, WHITE.faded(self.opacity));
        }
    }

    /// Draws one line of text, centred vertically on `at`.
    pub(crate) fn text(&mut self, text: impl Display, at: Point, style: TextStyle) {
        let width = self.measure(text, style.height) * self.viewport.scale;
        let font = self.sprites.font(style.height * self.viewport.scale);
        let at = self.viewport.project(at);
        let left = match style.align {
            Align::Left => at.x,
            Align::Centre => at.x - width / 2.0,
            Align::Right => at.x - width,
        };
        let corner = Point::new(left, at.y - font.height() / 2.0);
        let color = style.color.faded(self.opacity);
        match style.outline.map(|outline| outline.faded(self.opacity)) {
            Some(outline) => self.canvas.outlined_text(font, &self.line, corner, color, outline),
            None => self.canvas.text(font, &self.line, corner, color),
        }
    }

    /// Draws one line of text, smaller if it would be wider than `room`.
    pub(crate) fn text_within(
        &mut self,
        text: impl Display,
        at: Point,
        style: TextStyle,
        room: f32,
    ) {
        let fit = (room / self.measure(&text, style.height)).min(1.0);
        self.text(text, at, TextStyle { height: (style.height * fit).floor().max(1.0), ..style });
    }

    /// The width of `text` on a line of this height.
    pub(crate) fn measure(&mut self, text: impl Display, height: f32) -> f32 {
        self.line.clear();
        // Writing to a string can't fail.
        let _ = write!(self.line, "{text}");
        self.sprites.font(height * self.viewport.scale).width(&self.line) / self.viewport.scale
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Scratch;
    use image::{Rgba, RgbaImage, imageops};

    fn frames(art: &RgbaImage, facing: Facing) -> Vec<Vec<u32>> {
        let folder = Scratch::new();
        let (width, height) = art.dimensions();
        art.save(folder.0.join(format!("angel_{width}x{height}.png"))).unwrap();
        let mut painter = Painter::new(Skin::load(&folder.0).unwrap().0, Size::new(320, 500));
        let places = [(160.0, 250.0), (3.0, 250.0), (317.0, 250.0), (160.0, 3.0), (160.0, 497.0)];
        let frame = |(x, y)| {
            let size = Point::new(width as f32, height as f32);
            painter.fill(Area::FIELD, WHITE);
            painter.sprite(SpriteDraw {
                size,
                facing,
                ..SpriteDraw::new(Slot::Angel, Point::new(x, y))
            });
            painter.canvas().pixels().to_vec()
        };
        places.map(frame).into()
    }

    #[test]
    fn it_knows_which_of_a_skin_s_files_it_has_drawn() {
        let folder = Scratch::new();
        for file in ["star.png", "star_night.png", "key.png"] {
            RgbaImage::from_pixel(4, 4, Rgba([255; 4])).save(folder.0.join(file)).unwrap();
        }
        let skin = Skin::load(&folder.0).unwrap().0;
        let mut painter = Painter::new(skin.clone(), Size::new(32, 50));
        for slot in [Slot::Star, Slot::Angel] {
            painter.sprite(SpriteDraw::new(slot, Point::new(50.0, 50.0)));
        }
        let unseen: Vec<_> = skin.files().difference(painter.drawn_files()).cloned().collect();
        assert_eq!(unseen, ["key.png", "star_night.png"]);
    }

    #[test]
    fn mirrored_equals_premirrored_for_odd_and_even_widths_at_all_four_edges() {
        for width in [33, 34] {
            let pixel = |x, y| Rgba([7 * x as u8, 5 * y as u8, 90, 255 - 3 * x as u8]);
            let art = RgbaImage::from_fn(width, 40, pixel);
            let mirrored = frames(&art, Facing::Left);
            assert!(mirrored == frames(&imageops::flip_horizontal(&art), Facing::Right), "{width}");
            assert!(mirrored.iter().zip(frames(&art, Facing::Right)).all(|(a, b)| *a != b));
        }
    }
}
