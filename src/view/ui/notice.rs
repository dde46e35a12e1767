use crate::gfx::Point;
use crate::view::palette::{OUTLINE, TEXT_LIGHT};
use crate::view::{Area, Painter, TextStyle};

const STYLE: TextStyle = TextStyle::plain(14.0, TEXT_LIGHT).left();
const TOP: f32 = 70.0;
const WIDTH: f32 = 288.0;
const PADDING: f32 = 8.0;
const MAX_LINES: usize = 8;

/// A message on a dark card, at the top of the window or under the messages that are there.
pub fn notice(painter: &mut Painter, message: &str) {
    let mut lines = [""; MAX_LINES];
    let (mut count, mut rest) = (0, message);
    while !rest.is_empty() && count < MAX_LINES {
        let (line, after) = rest.split_at(line_end(painter, rest));
        (lines[count], rest) = (line, after.trim_start());
        count += 1;
    }
    let widest =
        lines.map(|line| painter.measure(line, STYLE.height)).into_iter().fold(0.0, f32::max);
    let (width, height) = (widest + 2.0 * PADDING, count as f32 * STYLE.height + 2.0 * PADDING);
    let card = Area::new(painter.window().centre().x - width / 2.0, TOP, width, height);
    painter.place(card, |painter, card| {
        painter.rounded(card, PADDING, OUTLINE.faded(0.92));
        for (row, line) in lines[..count].iter().enumerate() {
            let y = card.y + PADDING + (row as f32 + 0.5) * STYLE.height;
            painter.text(line, Point::new(card.x + PADDING, y), STYLE);
        }
    });
}

/// Where the first line ends: after a word or a folder if it can, and after one character at least.
fn line_end(painter: &mut Painter, text: &str) -> usize {
    let (mut fits, mut last_break) = (0, None);
    for (index, character) in text.char_indices() {
        let end = index + character.len_utf8();
        if fits > 0 && painter.measure(&text[..end], STYLE.height) > WIDTH {
            return last_break.unwrap_or(fits);
        }
        fits = end;
        if matches!(character, ' ' | '/' | '\\') {
            last_break = Some(end);
        }
    }
    fits
}
