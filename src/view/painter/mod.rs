mod contrast;
mod depth;
pub mod layout;
mod output;
mod racers;
mod sprite_cache;
pub mod states;
#[cfg(test)]
mod tests;
mod text;
#[cfg(test)]
pub mod trace;
pub mod viewport;

pub use depth::Depth;
pub use text::TextStyle;

use super::palette::{OUTLINE, Paint, WHITE};
use super::{Area, Size};
use crate::gfx::{Canvas, Color, Disc, DisplayList, Point, Rect, Warp};
use crate::math::{Angle, Fixed};
use crate::sim::{Facing, TICKS_PER_SECOND};
use crate::skin::{Coverage, Fit, Skin, Sky, Slot, SpritePose, Variant};
use sprite_cache::{SpriteCache, SpriteKey};
use std::collections::BTreeSet;
use viewport::Viewport;

/// The same as that of the outlines in the built-in art.
const OUTLINE_WIDTH: f32 = 1.6;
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

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { size: Point::new(self.size.x * factor, self.size.y * factor), ..self }
    }
}

/// A canvas and a skin. It takes places at scale 1, and draws at the canvas's own resolution.
///
/// Keep it from frame to frame: it caches sprites, and draws only what has changed.
pub struct Painter {
    canvas: Canvas,
    /// While this is set, frames are drawn on it and then stretched onto `canvas`.
    unstretched: Option<Canvas>,
    /// What is to be drawn at the next `flush`.
    list: DisplayList,
    viewport: Viewport,
    sprites: SpriteCache,
    racers: racers::Racers,
    words: depth::WordLayout,
    /// What this frame has drawn that text may be written on.
    plates: Vec<contrast::Plate>,
    opacity: f32,
    /// Set while a dialog is open whose heading would lie over the HUD.
    pub(crate) hides_hud: bool,
    /// The sky whose art is drawn. Classic and the menus have none.
    pub(super) sky: Option<Sky>,
    /// The time, which picks the frame of art that sets its own frame rate.
    seconds: Option<f64>,
    /// These are reused, so that text with numbers or keys in it doesn't allocate.
    line: String,
    paragraph: String,
    #[cfg(test)]
    traces: Option<Vec<trace::Trace>>,
}

impl Painter {
    /// With a black canvas of this size.
    pub fn new(skin: Skin, size: Size) -> Self {
        let canvas = Canvas::new(size.width, size.height);
        Self {
            unstretched: None,
            list: DisplayList::new(canvas.bounds()),
            viewport: Viewport::fit(Area::FIELD, canvas.bounds()),
            canvas,
            sprites: SpriteCache::new(skin),
            racers: racers::Racers::default(),
            words: depth::WordLayout::new(),
            plates: Vec::with_capacity(contrast::MAX_PLATES),
            opacity: 1.0,
            hides_hud: false,
            sky: None,
            seconds: None,
            line: String::with_capacity(256),
            paragraph: String::with_capacity(256),
            #[cfg(test)]
            traces: None,
        }
    }

    /// What has been drawn.
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// The files among [`Skin::files`] that have been drawn from so far.
    pub fn drawn_files(&self) -> &BTreeSet<String> {
        &self.sprites.used_files
    }

    /// Draws the next worlds into this part of the canvas. At first that is all of it.
    pub fn set_viewport(&mut self, bounds: Rect) {
        self.viewport = Viewport::fit(Area::FIELD, bounds.intersect(self.target().bounds()));
        self.unclip();
    }

    /// Switches to the menus' coordinates, over the whole canvas.
    pub(crate) fn begin_menu(&mut self) {
        self.set_viewport(self.target().bounds());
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

    fn clip_to(&mut self, clip: Rect) {
        self.list.clip = clip.intersect(self.target().bounds());
    }

    pub(super) fn clip_to_picture(&mut self) {
        self.clip_to(self.viewport.picture);
    }

    /// As [`Self::clip_to_picture`], with `extra` more on each side.
    pub(super) fn clip_to_wider_picture(&mut self, extra: f32) {
        let (picture, extra) =
            (self.viewport.picture, (extra * self.viewport.scale).round() as i32);
        self.clip_to(Rect { x: picture.x - extra, width: picture.width + 2 * extra, ..picture });
    }

    /// Runs `draw` once for each side of the picture that has spare room, clipped to that room.
    pub(super) fn beside_picture(&mut self, draw: impl Fn(&mut Self)) {
        let (before, Viewport { picture, bounds, .. }) = (self.list.clip, self.viewport);
        for (from, to) in [(bounds.x, picture.x), (picture.right(), bounds.right())] {
            if from < to {
                self.clip_to(Rect { x: from, width: to - from, ..picture });
                draw(self);
            }
        }
        self.list.clip = before;
    }

    pub(super) fn unclip(&mut self) {
        self.clip_to(self.viewport.bounds);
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

    /// `time` is in ticks. With `None`, every sprite shows the frame that it asks for.
    pub(super) fn set_time(&mut self, time: Option<Fixed>) {
        self.seconds =
            time.map(|time| (time * 64).floor() as f64 / f64::from(64 * TICKS_PER_SECOND));
    }

    /// Runs `draw` with the field fitted to `area`. Nothing is drawn outside that area.
    pub(super) fn inset(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let before = (self.viewport, self.sky);
        self.set_viewport(self.viewport.rect(area));
        draw(self);
        (self.viewport, self.sky) = before;
        self.unclip();
    }

    /// Whether an optional slot has a picture for the current sky.
    pub(crate) fn has_art(&self, slot: Slot) -> bool {
        self.skin().variant(slot, Variant { sky: self.sky, pose: None }).is_some()
    }

    /// The colour that `paint` has in this skin, faded as all that is now drawn.
    fn color(&self, paint: impl Into<Paint>) -> Color {
        paint.into().resolve(self.skin()).faded(self.opacity)
    }

    /// Runs `draw` with the art of `sky`, faded.
    pub(crate) fn in_sky(
        &mut self,
        sky: impl Into<Option<Sky>>,
        opacity: f32,
        draw: impl FnOnce(&mut Self),
    ) {
        let before = std::mem::replace(&mut self.sky, sky.into());
        self.faded(opacity, draw);
        self.sky = before;
    }

    pub(crate) fn fill(&mut self, area: Area, color: impl Into<Paint>) {
        let (area, color) = (self.viewport.rect(area), color.into());
        self.note_plate(area, [color; 2]);
        self.list.fill(area, self.color(color));
    }

    pub(crate) fn rounded(&mut self, area: Area, radius: f32, color: impl Into<Paint>) {
        #[cfg(test)]
        self.trace(trace::Drawn::Plate, area);
        let radius = radius * self.viewport.scale;
        let (area, color) = (self.viewport.rect(area), color.into());
        self.note_plate(area, [color; 2]);
        self.list.rounded(area, radius, self.color(color));
    }

    /// A rounded box with a dark outline. The outline's width is rounded to whole pixels, so that
    /// it is the same on every side.
    pub(crate) fn outlined(&mut self, area: Area, radius: f32, color: impl Into<Paint>) {
        let (Rect { x, y, width, height }, scale) = (self.viewport.rect(area), self.viewport.scale);
        let line = (OUTLINE_WIDTH * scale).round() as i32;
        let rim = Rect::new(x - line, y - line, width + 2 * line, height + 2 * line);
        self.list.rounded(rim, radius * scale + line as f32, self.color(OUTLINE));
        self.rounded(area, radius, color);
    }

    pub(super) fn gradient<P: Into<Paint>>(&mut self, area: Area, top: P, bottom: P) {
        let (area, top, bottom) = (self.viewport.rect(area), top.into(), bottom.into());
        self.note_plate(area, [top, bottom]);
        self.list.gradient(area, self.color(top), self.color(bottom));
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f32, color: impl Into<Paint>) {
        let (area, color) = (Area::new(centre.x, centre.y, 0.0, 0.0).grown(radius), color.into());
        self.note_plate(self.viewport.rect(area), [color; 2]);
        self.list.disc(self.project(centre, radius, color));
    }

    pub(super) fn glow(&mut self, centre: Point, radius: f32, color: impl Into<Paint>) {
        self.list.glow(self.project(centre, radius, color));
    }

    pub(super) fn backdrop(&mut self, sky: Color, discs: &mut [Disc]) {
        discs
            .iter_mut()
            .for_each(|disc| *disc = self.project(disc.centre, disc.radius, disc.color));
        self.list.backdrop(sky, discs);
    }

    fn project(&self, centre: Point, radius: f32, color: impl Into<Paint>) -> Disc {
        let (centre, radius) = (self.viewport.project(centre), radius * self.viewport.scale);
        Disc { centre, radius, color: self.color(color) }
    }

    pub(crate) fn sprite(&mut self, sprite: SpriteDraw) {
        let SpriteDraw { slot, pose, centre, size, .. } = sprite;
        if slot.fit() == Fit::NineSlice {
            let area = Area::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y);
            self.note_picture(self.viewport.rect(area), slot, Variant { sky: self.sky, pose });
        }
        match slot {
            Slot::Guardian | Slot::Blessing | Slot::Door | Slot::Finish => {
                self.sprite_in_state(sprite)
            }
            _ => self.plain_sprite(sprite),
        }
    }

    fn plain_sprite(&mut self, sprite: SpriteDraw) {
        let SpriteDraw { slot, frame, facing, rotation, stretch, .. } = sprite;
        // Rounded up, so that neighbouring tiles overlap and leave no gap.
        let pixels = |length: f32| (length * self.viewport.scale - 0.01).ceil().max(1.0);
        let (width, height) = (pixels(sprite.size.x), pixels(sprite.size.y));
        let variant = Variant { sky: self.sky, pose: sprite.pose };
        let key =
            SpriteKey { variant, frame, facing, size: Size::new(width as u32, height as u32) };
        let sprites =
            self.racers.current().filter(|_| slot == Slot::Angel).unwrap_or(&mut self.sprites);
        let Some(cached) = sprites.cached_sprite(slot, key, self.seconds) else { return };
        let at = self.viewport.project(sprite.centre);
        let pivot = Point::new(width / 2.0 - cached.x as f32, height / 2.0 - cached.y as f32);
        let tint = sprite.tint.faded(self.opacity);
        if rotation == Angle::ZERO && stretch == UNSTRETCHED {
            let nearest = |place: f32| (place + 0.5).floor() as i32;
            let (x, y) = (nearest(at.x - pivot.x), nearest(at.y - pivot.y));
            self.list.blit(&cached.sprite, x, y, tint);
        } else {
            self.list.blit_warped(&cached.sprite, Warp { pivot, at, stretch, rotation }, tint);
        }
    }

    /// Repeats a layer across the window, standing on the row `bottom`. Unless it is a skyline, it
    /// is repeated up and down too.
    pub(super) fn tile(&mut self, slot: Slot, bottom: f32) {
        let variant = Variant { sky: self.sky, pose: None };
        let Some((_, art)) = self.skin().variant(slot, variant) else { return };
        let (is_skyline, clip) = (art.coverage == Coverage::Skyline, self.list.clip);
        let pixels = |length: u32| (length as f32 * self.viewport.scale).ceil() as u32;
        let size = Size::new(pixels(slot.size().0), pixels(slot.size().1));
        let Rect { x: left, y: foot, .. } = self.viewport.rect(Area::new(0.0, bottom, 0.0, 0.0));
        let key = SpriteKey { variant, frame: 0, facing: Facing::Right, size };
        let Some(tile) = self.sprites.cached_sprite(slot, key, self.seconds) else { return };
        let (width, height) = (tile.sprite.width() as i32, tile.sprite.height() as i32);
        let starts = |from: i32, to: i32, origin: i32, pitch: i32| {
            (from - (from - origin).rem_euclid(pitch)..to).step_by(pitch as usize)
        };
        let rows = if is_skyline { foot - height..foot } else { clip.y..clip.bottom() };
        for y in starts(rows.start, rows.end, foot, height) {
            for x in starts(clip.x, clip.right(), left + tile.x, width) {
                self.list.blit(&tile.sprite, x, y, WHITE.faded(self.opacity));
            }
        }
    }
}
