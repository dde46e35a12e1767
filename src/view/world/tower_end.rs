//! Shows that a designed tower was won, or that something which its goal needs was left behind.
//!
//! The run ends on that tick, so it must read well from its first frame.

use super::particles::confetti;
use super::shapes;
use super::slots::slot;
use crate::gfx::Point;
use crate::math::Fixed;
use crate::sim::{Actor, ActorKind, EventKind, Events, Tower};
use crate::view::painter::viewport::point;
use crate::view::palette::{ACCENT, INK, TEXT_LIGHT};
use crate::view::race::FinishTime;
use crate::view::{Area, Painter, SpriteDraw, TextStyle, ui};

#[derive(Clone, Copy)]
pub struct TowerEnd {
    /// The length of the run.
    pub ticks: u32,
    /// In the view.
    angel: Point,
    /// What was left behind, and its column.
    missed: Option<(ActorKind, f32)>,
}

impl TowerEnd {
    /// Ticks that it moves for.
    pub const DURATION: u32 = 70;

    /// `before` is the actors of the tick before.
    pub fn among(events: &Events, ticks: u32, before: &[Actor]) -> Option<Self> {
        events.iter().find_map(|event| {
            let missed = match event.kind {
                EventKind::Finished => None,
                EventKind::Missed(kind) => {
                    let lowest =
                        before.iter().filter(|it| it.kind == kind).max_by_key(|it| it.centre.y);
                    Some((kind, lowest.map_or(event.at, |it| it.centre).x.to_f32()))
                }
                _ => return None,
            };
            Some(Self { ticks, angel: point(event.at), missed })
        })
    }

    /// Lights the angel up, or dims the tower and points to what was missed.
    pub fn draw_mark(self, painter: &mut Painter) {
        let Some((kind, x)) = self.missed else {
            return painter.glow(self.angel, 110.0, ACCENT.faded(0.7));
        };
        painter.fill(painter.window(), INK.faded(0.45));
        let at = shapes::pointer_down(painter, x);
        draw_icon(painter, kind, at, 32.0);
    }

    pub fn draw_banner(self, painter: &mut Painter, tower: &Tower, time: Fixed) {
        // The words keep to the half of the view that the angel isn't in.
        let y = if (60.0..260.0).contains(&self.angel.y) { 340.0 } else { 110.0 };
        let light = TextStyle::outlined(30.0, TEXT_LIGHT);
        let Some((kind, _)) = self.missed else {
            ui::heading(painter, "Finished!", y, TextStyle::outlined(52.0, ACCENT));
            painter.place(Area::centred(y + 28.0, 150.0, 36.0), |painter, line| {
                let at = Point::new(line.x + 18.0, line.centre().y);
                ui::medal(painter, at, 16.0, tower.medal_for(self.ticks));
                let at = Point::new(at.x + 26.0, at.y);
                painter.text_within(FinishTime(self.ticks), at, light.left(), line.right() - at.x);
            });
            let age = (time.to_f32() - self.ticks as f32) / Self::DURATION as f32;
            return confetti(painter, 0.25 + 0.75 * age);
        };
        draw_icon(painter, kind, ui::middle(y - 42.0), 44.0);
        let is_star = matches!(kind, ActorKind::Pickup(_));
        let words = if is_star { "You left a star behind" } else { "A creature got away" };
        ui::heading(painter, words, y, light);
    }
}

fn draw_icon(painter: &mut Painter, kind: ActorKind, at: Point, side: f32) {
    if let Some(slot) = slot(kind) {
        painter.sprite(SpriteDraw { size: Point::new(side, side), ..SpriteDraw::new(slot, at) });
    }
}
