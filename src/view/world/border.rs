//! The edges of the field, in a window that is larger than it. Pillars stand where the sides are
//! walls. Where the angel wraps round, there is only a veil of light with arrows that point through it.

use crate::gfx::{Color, Point};
use crate::math::{Fixed, px};
use crate::sim::{GateKind, Scene};
use crate::view::palette::{ACCENT, OUTLINE, PANEL_FACE, SHADE, TEXT_LIGHT, TRACK, WHITE};
use crate::view::{Area, Painter, TextStyle};

/// A pillar is as wide as the window's spare room, within these limits.
const NARROWEST_PILLAR: f32 = 8.0;
pub const WIDEST_PILLAR: f32 = 20.0;
/// Over the sky beyond the pillars, so that the field stands out.
const SHADOW: Color = Color::rgba(50, 70, 170, 84);
const OUTLINE_WIDTH: f32 = 1.5;
/// The gold rings and the arrows scroll with the platforms.
const RING_SPACING: i64 = 250;
const ARROW_SPACING: i64 = 125;

/// 1 in a scene whose sides are walls, and 0 where the angel wraps round.
pub fn solidity(scene: Scene) -> f32 {
    matches!(scene, Scene::Gate { kind: GateKind::Swarm | GateKind::Maze, .. }) as u8 as f32
}

/// The sides are `extra` further out than usual. `solidity` fades from the veil to the pillars.
pub fn draw(painter: &mut Painter, height: Fixed, extra: f32, solidity: f32) {
    let (window, field) = (painter.window(), Area::FIELD);
    if window.x < 0.0 {
        let width = (-window.x).clamp(NARROWEST_PILLAR, WIDEST_PILLAR);
        for (edge, way) in [(-extra, -1.0), (field.right() + extra, 1.0)] {
            let beyond = |width: f32| Area { x: edge.min(edge + way * width), width, ..window };
            painter.fill(beyond((-window.x - extra + 1.0).max(0.0)), SHADOW);
            painter.faded(1.0 - solidity, |painter| {
                for width in [1.5, 4.5] {
                    painter.fill(beyond(width), WHITE.faded(0.2));
                }
                let (x, arrow) = (beyond(width).centre().x, if way < 0.0 { '<' } else { '>' });
                for lap in -1..5 {
                    let y = (height.wrap(px(ARROW_SPACING)) + px(lap * ARROW_SPACING)).to_f32();
                    painter.text(arrow, Point::new(x, y), TextStyle::plain(19.0, TEXT_LIGHT));
                }
            });
            painter.faded(solidity, |painter| draw_pillar(painter, beyond(width), height));
        }
    }
    if window.y < 0.0 {
        let band = Area { height: -window.y, ..window };
        painter.fill(band, OUTLINE);
        painter.fill(Area { y: field.bottom(), height: band.height + 2.0, ..band }, OUTLINE);
        for y in [-3.0 * OUTLINE_WIDTH, field.bottom() + OUTLINE_WIDTH] {
            painter.fill(Area { y, height: 2.0 * OUTLINE_WIDTH, ..window }, ACCENT);
        }
    }
}

fn draw_pillar(painter: &mut Painter, pillar: Area, height: Fixed) {
    let marble =
        Area { x: pillar.x + OUTLINE_WIDTH, width: pillar.width - 2.0 * OUTLINE_WIDTH, ..pillar };
    painter.fill(pillar, OUTLINE);
    painter.fill(marble, PANEL_FACE);
    for (from, fraction, color) in [(0.22, 0.12, TRACK), (0.52, 0.12, TRACK), (0.8, 0.2, SHADE)] {
        let flute =
            Area { x: marble.x + from * marble.width, width: fraction * marble.width, ..marble };
        painter.fill(flute, color);
    }
    for lap in -1..2 {
        let y = (height.wrap(px(RING_SPACING)) + px(lap * RING_SPACING)).to_f32();
        painter.fill(Area { y, height: 10.0, ..pillar }, OUTLINE);
        let gold = Area { y: y + OUTLINE_WIDTH, height: 10.0 - 2.0 * OUTLINE_WIDTH, ..marble };
        painter.fill(gold, ACCENT);
    }
}
