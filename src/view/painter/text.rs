use super::Painter;
use crate::gfx::Point;
use crate::view::palette::{OUTLINE, Paint};
use std::fmt::{Display, Write};

/// The size, colour and alignment of a line of text.
#[derive(Clone, Copy)]
pub struct TextStyle {
    pub height: f32,
    pub color: Paint,
    pub outline: Option<Paint>,
    /// The fraction of the line that lies left of its position: 0.5 centres it.
    pub anchor: f32,
}

impl TextStyle {
    /// With no outline, for text on a panel.
    pub const fn plain(height: f32, color: Paint) -> Self {
        Self { height, color, outline: None, anchor: 0.5 }
    }

    /// With a dark outline, which is readable on any sky.
    pub const fn outlined(height: f32, color: Paint) -> Self {
        Self { outline: Some(OUTLINE), ..Self::plain(height, color) }
    }

    pub const fn left(self) -> Self {
        Self { anchor: 0.0, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }
}

impl Painter {
    /// Draws one line of text, centred vertically on `at`.
    pub(crate) fn text(&mut self, text: impl Display, at: Point, style: TextStyle) {
        let width = self.measure(text, style.height) * self.viewport.scale;
        #[cfg(test)]
        self.trace_words(at, width, style);
        let at = self.viewport.project(at);
        let (color, outline) =
            self.readable(style, Point::new(at.x + width * (0.5 - style.anchor), at.y));
        let (color, outline) =
            (color.faded(self.opacity), outline.map(|it| it.faded(self.opacity)));
        let font = self.sprites.font(style.height * self.viewport.scale);
        let corner = Point::new(at.x - width * style.anchor, at.y - font.height() / 2.0);
        self.list.text(font, &self.line, corner, color, outline);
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

    /// Gives `draw` the text as a string, without allocating.
    pub(crate) fn formatted(&mut self, text: impl Display, draw: impl FnOnce(&mut Self, &str)) {
        let mut string = std::mem::take(&mut self.paragraph);
        string.clear();
        // Writing to a string can't fail.
        let _ = write!(string, "{text}");
        draw(self, &string);
        self.paragraph = string;
    }

    /// The width of `text` on a line of this height.
    pub(crate) fn measure(&mut self, text: impl Display, height: f32) -> f32 {
        self.line.clear();
        // Writing to a string can't fail.
        let _ = write!(self.line, "{text}");
        self.sprites.font(height * self.viewport.scale).width(&self.line) / self.viewport.scale
    }
}
