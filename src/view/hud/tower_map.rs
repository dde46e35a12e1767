//! A map of the whole tower: its skies and gates, the player, their best height and their ghost.

use crate::gfx::{Color, Point};
use crate::sim::ascent::{HEAVEN_PIXELS, SKIES, SKY_PIXELS};
use crate::sim::{GateKind, Mode, Scene, Status};
use crate::skin::Slot;
use crate::view::palette::{ACCENT, ACCENT_DARK, BLUE, OUTLINE, TEXT, TEXT_DIM, WHITE};
use crate::view::ui::{self, Metres};
use crate::view::{Area, Painter, SpriteDraw, TextStyle};

/// A colour for each sky, from the lowest up.
pub const SKY_COLORS: [Color; SKIES as usize] =
    [Color::hex(0x9fd8ff), Color::hex(0x8794b8), Color::hex(0x50489a), Color::hex(0xffb59e)];
const TOWER_WIDTH: f32 = 20.0;

/// What the map shows that the world doesn't know. Heights are in pixels.
#[derive(Clone, Copy, Default)]
pub struct MapMarks {
    /// The card's heading, which is "The tower" by default.
    pub heading: Option<&'static str>,
    pub best: Option<u64>,
    pub ghost: Option<u64>,
}

pub fn draw(painter: &mut Painter, card: Area, status: &Status, marks: MapMarks) {
    let height = status.height.floor().max(0) as u64;
    let rivals = marks.best.max(marks.ghost);
    let top = match status.scene {
        // A gate on its own has no tower, and Classic's is bare until it has been climbed.
        Scene::Gate { .. } if height == 0 => return,
        Scene::Classic => match rivals {
            Some(rivals) => height.max(rivals + rivals / 4).max(1),
            None => return,
        },
        _ => height.max(rivals.unwrap_or(0)).max(HEAVEN_PIXELS),
    };
    let area = ui::card(painter, card, marks.heading.unwrap_or("The tower"));
    let x = area.x + (area.width * 0.45).round();
    let tower = Area::new(x - TOWER_WIDTH / 2.0, area.y + 42.0, TOWER_WIDTH, area.height - 66.0);
    let row = |height: u64| tower.bottom() - tower.height * (height as f32 / top as f32);
    let label = |painter: &mut Painter, words: &dyn std::fmt::Display, y, size, color| {
        let (at, style) = (Point::new(tower.right() + 11.0, y), TextStyle::plain(size, color));
        painter.text_within(words, at, style.left(), area.right() - at.x + 4.0);
    };
    let is_free = |y: f32| marks.best.is_none_or(|best| (row(best) - y).abs() > 21.0);

    painter.outlined(tower, 0.0, if status.scene == Scene::Classic { BLUE.into() } else { ACCENT });
    if status.scene != Scene::Classic {
        for (sky, color) in (0..).zip(SKY_COLORS) {
            let (foot, summit) = (row(sky * SKY_PIXELS), row((sky + 1) * SKY_PIXELS));
            painter.fill(Area { y: summit, height: foot - summit, ..tower }, color);
            if foot - summit > 40.0 && is_free((foot + summit) / 2.0) {
                label(painter, &ui::sky_title(sky as u32 + 1), (foot + summit) / 2.0, 17.0, TEXT);
            }
        }
        for (sky, gate) in (1..).zip(GateKind::ALL) {
            let y = row(sky * SKY_PIXELS);
            painter.sprite(SpriteDraw::new(Slot::Gate, Point::new(x, y - 6.0)).scaled(0.19));
            if is_free(y) {
                label(painter, &ui::mode_title(Mode::Gate(gate)), y, 13.0, TEXT_DIM);
            }
        }
        painter.sprite(
            SpriteDraw::new(Slot::Heaven, Point::new(x, row(HEAVEN_PIXELS) - 18.0)).scaled(0.19),
        );
    }
    if let Some(best) = marks.best {
        let y = row(best);
        painter.outlined(Area::new(tower.x - 5.0, y - 1.5, TOWER_WIDTH + 10.0, 3.0), 1.5, ACCENT);
        label(painter, &"Best", y - 7.0, 15.0, ACCENT_DARK);
        label(painter, &Metres(best), y + 7.0, 13.0, ACCENT_DARK);
    }
    if let Some(ghost) = marks.ghost {
        let angel = SpriteDraw::new(Slot::Angel, Point::new(x, row(ghost) - 8.0));
        painter.sprite(angel.tinted(WHITE.faded(0.7)).scaled(0.26));
    }
    let (y, beside) = (row(height), (area.x + tower.x) / 2.0 - 3.0);
    painter.fill(Area::new(beside, y - 0.75, x - beside, 1.5), OUTLINE);
    painter.disc(Point::new(x, y), 4.5, OUTLINE);
    painter.disc(Point::new(x, y), 3.0, WHITE);
    painter.sprite(SpriteDraw::new(Slot::Angel, Point::new(beside, y - 14.0)).scaled(0.38));
    let style = TextStyle::plain(15.0, TEXT);
    painter.text_within(Metres(height), Point::new(beside, y + 14.0), style, tower.x - area.x);
}
