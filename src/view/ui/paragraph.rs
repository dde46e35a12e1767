//! Text that is wrapped to a width.

use crate::gfx::Point;
use crate::view::palette::{OUTLINE, TEXT_LIGHT};
use crate::view::{Area, Painter, TextStyle};

const MAX_LINES: usize = 8;

pub struct Paragraph<'a> {
    lines: [&'a str; MAX_LINES],
    count: usize,
    style: TextStyle,
    /// Of its longest line.
    pub width: f32,
}

impl<'a> Paragraph<'a> {
    pub fn new(painter: &mut Painter, mut text: &'a str, style: TextStyle, room: f32) -> Self {
        let (mut lines, mut count, mut width) = ([""; MAX_LINES], 0, 0.0_f32);
        while !text.is_empty() && count < MAX_LINES {
            let (line, rest) = text.split_at(line_end(painter, text, style.height, room));
            (lines[count], text) = (line.trim_end(), rest.trim_start());
            width = width.max(painter.measure(lines[count], style.height));
            count += 1;
        }
        Self { lines, count, style, width }
    }

    pub fn height(&self) -> f32 {
        self.count as f32 * self.style.height
    }

    pub fn draw(&self, painter: &mut Painter, centre: Point) {
        let x = centre.x + self.width * (self.style.anchor - 0.5);
        for (row, line) in self.lines[..self.count].iter().enumerate() {
            let y = centre.y - self.height() / 2.0 + (row as f32 + 0.5) * self.style.height;
            painter.text(line, Point::new(x, y), self.style);
        }
    }
}

/// A message on a dark card, at the top of the window or under the messages that are there.
pub fn notice(painter: &mut Painter, message: &str) {
    const PADDING: f32 = 8.0;
    let words = Paragraph::new(painter, message, TextStyle::plain(14.0, TEXT_LIGHT).left(), 288.0);
    let (width, height) = (words.width + 2.0 * PADDING, words.height() + 2.0 * PADDING);
    let card = Area::new(painter.window().centre().x - width / 2.0, 70.0, width, height);
    painter.place(card, |painter, card| {
        painter.rounded(card, PADDING, OUTLINE.faded(0.92));
        words.draw(painter, card.centre());
    });
}

/// Where the first line ends: after a word or a folder if it can, and after one character at least.
fn line_end(painter: &mut Painter, text: &str, height: f32, room: f32) -> usize {
    let (mut fits, mut last_break) = (0, None);
    for (index, character) in text.char_indices() {
        let end = index + character.len_utf8();
        if fits > 0 && painter.measure(&text[..end], height) > room {
            return last_break.unwrap_or(fits);
        }
        fits = end;
        if matches!(character, ' ' | '/' | '\\') {
            last_break = Some(end);
        }
    }
    fits
}
