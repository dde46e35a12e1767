//! Records a frame's drawing, so that only the parts that have changed need be drawn.

use super::damage::{Damage, Footprint, Interior};
use super::{Canvas, Color, Disc, Font, Point, Rect, Sprite, Warp};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::mem::{discriminant, swap};
use std::ops::Range;
use std::sync::Arc;

/// More than any frame of the game has, so that recording doesn't allocate.
const USUAL_COMMANDS: usize = 4096;

/// A call of the [`Canvas`] method of the same name.
enum DrawCommand {
    Fill(Rect, Color),
    Gradient(Rect, Color, Color),
    Rounded(Rect, f32, Color),
    Disc(Disc),
    Glow(Disc),
    /// The range is in [`DisplayList::discs`].
    Backdrop(Color, Range<usize>),
    Blit(Arc<Sprite>, i32, i32, Color),
    Warp(Arc<Sprite>, Warp, Color),
    /// The range is in [`DisplayList::text`]. The second colour is the outline's.
    Text(Arc<Font>, Range<usize>, Point, Color, Option<Color>),
}

/// Has the drawing methods of a [`Canvas`], but draws nothing until [`draw`](Self::draw).
///
/// A frame must begin by covering all that it draws on with something opaque, as the pixels of the
/// frame before may or may not be drawn on again.
pub struct DisplayList {
    pub clip: Rect,
    /// A command is drawn in front of all those of a lower depth, whenever it was recorded.
    pub depth: u8,
    commands: Vec<DrawCommand>,
    /// One for each command.
    footprints: Vec<Footprint>,
    /// Each command's depth and index. Sorted, this is the order to draw them in.
    order: Vec<(u8, usize)>,
    footprints_in_order: Vec<Footprint>,
    discs: Vec<Disc>,
    text: String,
    /// Sprites and fonts are hashed by address. Holding the last frame's stops a new one
    /// from getting the same address.
    last_commands: Vec<DrawCommand>,
    damage: Damage,
}

impl DisplayList {
    pub fn new(clip: Rect) -> Self {
        Self {
            clip,
            depth: 0,
            commands: Vec::with_capacity(USUAL_COMMANDS),
            footprints: Vec::with_capacity(USUAL_COMMANDS),
            order: Vec::with_capacity(USUAL_COMMANDS),
            footprints_in_order: Vec::with_capacity(USUAL_COMMANDS),
            discs: Vec::with_capacity(USUAL_COMMANDS),
            text: String::with_capacity(USUAL_COMMANDS),
            last_commands: Vec::with_capacity(USUAL_COMMANDS),
            damage: Damage::default(),
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.push(DrawCommand::Fill(area, color), area, flat(area, color), color);
    }

    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        let key = hash((area, top, bottom));
        let interior = Interior { area, hash: key, is_opaque: top.a.min(bottom.a) == u8::MAX };
        self.push(DrawCommand::Gradient(area, top, bottom), area, interior, key);
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        let corner = radius.ceil().clamp(0.0, area.height.max(0) as f32 / 2.0) as i32;
        let middle =
            Rect { y: area.y.saturating_add(corner), height: area.height - 2 * corner, ..area };
        let key = (area, radius.to_bits(), color);
        self.push(DrawCommand::Rounded(area, radius, color), area, flat(middle, color), key);
    }

    pub fn disc(&mut self, disc: Disc) {
        self.push(DrawCommand::Disc(disc), disc.bounds(), Interior::default(), disc.bits());
    }

    pub fn glow(&mut self, disc: Disc) {
        self.push(DrawCommand::Glow(disc), disc.bounds(), Interior::default(), disc.bits());
    }

    pub fn backdrop(&mut self, sky: Color, discs: &[Disc]) {
        let first = self.discs.len();
        self.discs.extend(discs);
        let key = discs.iter().fold(hash(sky), |key, disc| hash((key, disc.bits())));
        let interior = Interior { area: self.clip, hash: key, is_opaque: true };
        self.push(DrawCommand::Backdrop(sky, first..self.discs.len()), self.clip, interior, key);
    }

    pub fn blit(&mut self, sprite: &Arc<Sprite>, x: i32, y: i32, tint: Color) {
        let (bounds, key) = (sprite.bounds_at(x, y), (Arc::as_ptr(sprite), x, y, tint));
        self.push(DrawCommand::Blit(sprite.clone(), x, y, tint), bounds, Interior::default(), key);
    }

    pub fn blit_warped(&mut self, sprite: &Arc<Sprite>, warp: Warp, tint: Color) {
        let Warp { pivot, at, stretch, rotation } = warp;
        let key = (Arc::as_ptr(sprite), [pivot, at, stretch].map(Point::bits), rotation, tint);
        let command = DrawCommand::Warp(sprite.clone(), warp, tint);
        self.push(command, warp.bounds(sprite), Interior::default(), key);
    }

    pub fn text(
        &mut self,
        font: &Arc<Font>,
        text: &str,
        top_left: Point,
        color: Color,
        outline: Option<Color>,
    ) {
        let range = self.text.len()..self.text.len() + text.len();
        self.text.push_str(text);
        let command = DrawCommand::Text(font.clone(), range, top_left, color, outline);
        let key = (Arc::as_ptr(font), text, top_left.bits(), color, outline);
        self.push(command, font.bounds(text, top_left), Interior::default(), key);
    }

    /// `key` is whatever decides the command's pixels within `bounds`.
    fn push(&mut self, command: DrawCommand, bounds: Rect, interior: Interior, key: impl Hash) {
        let bounds = bounds.intersect(self.clip);
        if !bounds.is_empty() {
            let interior = Interior { area: interior.area.intersect(bounds), ..interior };
            let hash = hash((discriminant(&command), bounds, key));
            self.footprints.push(Footprint { bounds, hash, interior });
            self.order.push((self.depth, self.commands.len()));
            self.commands.push(command);
        }
    }

    /// Makes the next frame be drawn in full. Call it if the canvas no longer holds the last one.
    pub fn invalidate(&mut self) {
        self.damage.invalidate();
    }

    /// Draws the frame where it differs from the last, and starts a new one.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.order.sort_unstable();
        self.footprints_in_order.clear();
        self.footprints_in_order.extend(self.order.iter().map(|it| self.footprints[it.1]));
        self.damage.redraw(canvas.bounds(), &self.footprints_in_order, |index, clip| {
            canvas.set_clip(clip);
            match self.commands[self.order[index].1] {
                DrawCommand::Fill(area, color) => canvas.fill(area, color),
                DrawCommand::Gradient(area, top, bottom) => canvas.gradient(area, top, bottom),
                DrawCommand::Rounded(area, radius, color) => canvas.rounded(area, radius, color),
                DrawCommand::Disc(disc) => canvas.disc(disc.centre, disc.radius, disc.color),
                DrawCommand::Glow(disc) => canvas.glow(disc.centre, disc.radius, disc.color),
                DrawCommand::Backdrop(sky, ref discs) => {
                    canvas.backdrop(sky, &self.discs[discs.clone()])
                }
                DrawCommand::Blit(ref sprite, x, y, tint) => canvas.blit_tinted(sprite, x, y, tint),
                DrawCommand::Warp(ref sprite, warp, tint) => canvas.blit_warped(sprite, warp, tint),
                DrawCommand::Text(ref font, ref text, at, color, None) => {
                    canvas.text(font, &self.text[text.clone()], at, color)
                }
                DrawCommand::Text(ref font, ref text, at, color, Some(outline)) => {
                    canvas.outlined_text(font, &self.text[text.clone()], at, color, outline)
                }
            }
        });
        canvas.set_clip(canvas.bounds());
        swap(&mut self.commands, &mut self.last_commands);
        self.commands.clear();
        self.footprints.clear();
        self.order.clear();
        self.discs.clear();
        self.text.clear();
    }
}

fn flat(area: Rect, color: Color) -> Interior {
    Interior { area, hash: hash(color), is_opaque: color.a == u8::MAX }
}

fn hash(key: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(key)
}
