//! Medals, drawn from discs.

use crate::gfx::{Color, Point};
use crate::sim::Medal;
use crate::skin::Slot;
use crate::view::palette::{GOLD, INK, OUTLINE, PANEL_FACE, TEXT, TEXT_DIM, WHITE};
use crate::view::{Area, Painter, SpriteDraw, TextStyle};
use std::fmt::Display;

pub const fn medal_title(medal: Medal) -> &'static str {
    ["Bronze", "Silver", "Gold"][medal as usize]
}

pub const fn medal_color(medal: Medal) -> Color {
    [Color::hex(0xdd8a4e), Color::hex(0xd5deee), GOLD][medal as usize]
}

/// It has one, two or three sparkles, so that colour isn't all that tells them apart.
pub fn medal(painter: &mut Painter, at: Point, radius: f32, medal: Medal) {
    let color = medal_color(medal);
    painter.disc(at, radius + 1.3, OUTLINE);
    painter.disc(at, radius, color.lerp(INK, 0.22));
    painter.disc(Point::new(at.x, at.y - 0.07 * radius), 0.84 * radius, color.lerp(WHITE, 0.5));
    painter.disc(at, 0.76 * radius, color);
    let (size, places): (f32, &[(f32, f32)]) = match medal {
        Medal::Bronze => (1.2, &[(0.0, 0.0)]),
        Medal::Silver => (0.9, &[(-0.25, 0.2), (0.25, -0.2)]),
        Medal::Gold => (0.8, &[(0.0, -0.34), (-0.32, 0.2), (0.32, 0.2)]),
    };
    for (x, y) in places {
        let at = Point::new(at.x + x * radius, at.y + y * radius);
        let sparkle = SpriteDraw::new(Slot::Sparkle, at).tinted(color.lerp(INK, 0.55));
        painter.sprite(sparkle.scaled(size * radius / sparkle.size.x));
    }
}

/// What each medal takes, side by side in a wide area and otherwise in rows. Those above `earned`
/// are pale.
pub fn medal_targets(
    painter: &mut Painter,
    area: Area,
    targets: [Option<impl Display>; 3],
    earned: Option<Medal>,
) {
    let count = targets.iter().flatten().count() as f32;
    let offered =
        Medal::ALL.into_iter().zip(targets).filter_map(|(it, target)| Some((it, target?)));
    for (index, (kind, target)) in offered.enumerate() {
        let (width, height, index) = (area.width / count, area.height / count, index as f32);
        let cell = match area.width > 4.0 * area.height {
            true => Area { x: area.x + width * index, width, ..area },
            false => Area { y: area.y + height * index, height, ..area },
        };
        let is_earned = Some(kind) <= earned;
        let style = TextStyle::plain(16.0, if is_earned { TEXT } else { TEXT_DIM }).left();
        let room = painter.measure(&target, style.height).min(cell.width - 26.0);
        let Point { x, y } = cell.centre();
        let at = Point::new(x - room / 2.0 - 3.0, y);
        medal(painter, at, if is_earned { 8.0 } else { 6.5 }, kind);
        if !is_earned {
            painter.disc(at, 8.0, PANEL_FACE.faded(0.45));
        }
        painter.text_within(target, Point::new(at.x + 13.0, y), style, room);
    }
}
