//! What is drawn in front of what, and where words go.
//!
//! Two rules keep play in sight, whoever draws and in whatever order. The angel, the hazards and their
//! signs are at a [`Depth`] in front of all words. And words take their room from the painter, which
//! gives no room twice: a message moves down until it is clear, and a label fades.

use super::viewport::Viewport;
use super::{Painter, TextStyle};
use crate::gfx::{Point, Rect};
use crate::view::Area;
use std::fmt::{Display, Write};
use std::ops::Range;

/// Between two messages, and the distance within which a label fades.
const GAP: f32 = 4.0;
/// More than any frame has of either, so that a frame doesn't allocate.
const USUAL_WORDS: usize = 256;

/// From back to front. Within a depth, what is drawn later is in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    World,
    Words,
    /// What may pass behind the HUD, such as a hazard that can't hurt yet.
    Harmless,
    Hud,
    /// What the player must always see.
    Play,
    Menu,
}

/// Words that belong to a place in the world, and wait for the frame's end to learn if they have room.
struct Label {
    text: Range<usize>,
    at: Point,
    style: TextStyle,
    opacity: f32,
    viewport: Viewport,
    clip: Rect,
}

/// The words of the frame that is being drawn.
pub struct WordLayout {
    /// In the canvas's pixels.
    taken: Vec<Rect>,
    labels: Vec<Label>,
    text: String,
}

impl WordLayout {
    pub fn new() -> Self {
        let (taken, labels) = (Vec::with_capacity(USUAL_WORDS), Vec::with_capacity(USUAL_WORDS));
        Self { taken, labels, text: String::with_capacity(16 * USUAL_WORDS) }
    }
}

impl Painter {
    /// Runs `draw` at `depth`, or at the present depth if that is further forward.
    pub(crate) fn at_depth(&mut self, depth: Depth, draw: impl FnOnce(&mut Self)) {
        let before = self.list.depth;
        self.list.depth = before.max(depth as u8);
        draw(self);
        self.list.depth = before;
    }

    /// Keeps later messages and all labels out of `area`. This is for words that can't move.
    pub(crate) fn reserve(&mut self, area: Area) {
        self.words.taken.push(self.viewport.rect(area).intersect(self.viewport.bounds));
    }

    /// Draws a message in `area`, or in the first free room below it. `draw` is told where.
    pub(crate) fn place(&mut self, mut area: Area, draw: impl FnOnce(&mut Self, Area)) {
        while let Some(taken) = self.taken_within(area) {
            area.y = self.locate(Point::new(0.0, taken.bottom() as f32)).y + GAP;
        }
        if area.bottom() <= self.window().bottom() {
            self.reserve(area);
            self.at_depth(Depth::Words, |painter| draw(painter, area));
        }
    }

    fn taken_within(&self, area: Area) -> Option<Rect> {
        let pixels = self.viewport.rect(area);
        self.words.taken.iter().copied().find(|taken| !taken.intersect(pixels).is_empty())
    }

    /// Draws one line of text, unless a message or a later label needs its room.
    pub(crate) fn label(&mut self, text: impl Display, at: Point, style: TextStyle) {
        let start = self.words.text.len();
        // Writing to a string can't fail.
        let _ = write!(self.words.text, "{text}");
        let (text, opacity) = (start..self.words.text.len(), self.opacity);
        let (viewport, clip) = (self.viewport, self.list.clip);
        self.words.labels.push(Label { text, at, style, opacity, viewport, clip });
    }

    /// Draws the labels that have room, and frees all room for the next frame.
    pub(super) fn finish_words(&mut self) {
        let (mut all_text, before) = (std::mem::take(&mut self.words.text), self.viewport);
        while let Some(label) = self.words.labels.pop() {
            let Label { at, style, .. } = label;
            (self.viewport, self.list.clip) = (label.viewport, label.clip);
            let text = &all_text[label.text];
            let width = self.measure(text, style.height);
            let corner = Point::new(at.x - width * style.anchor, at.y - style.height / 2.0);
            let area = Area::new(corner.x, corner.y, width, style.height);
            let is_clear = |&gap: &u8| self.taken_within(area.grown(gap.into())).is_none();
            let clearance = (0..GAP as u8).take_while(is_clear).count() as f32 / GAP;
            self.faded(label.opacity * clearance, |painter| {
                painter.reserve(area);
                painter.at_depth(Depth::Words, |painter| painter.text(text, at, style));
            });
        }
        all_text.clear();
        (self.words.text, self.viewport) = (all_text, before);
        self.words.taken.clear();
        self.unclip();
    }
}
