//! Shows that a life was lost, and why.

use super::actors::Intensity;
use super::shapes;
use crate::gfx::Point;
use crate::math::{Angle, Fixed};
use crate::sim::{EventKind, Events, HazardKind};
use crate::skin::{Slot, SpritePose};
use crate::view::painter::viewport::point;
use crate::view::palette::{DANGER, INK, OUTLINE, RED, TEXT_LIGHT, WHITE};
use crate::view::{Area, Painter, SpriteDraw, TextStyle, ui};

/// Ticks that it shows for, which is as long as the angel is down.
const DURATION: f32 = 60.0;
const FADE: f32 = 10.0;
/// Ticks that the heart stays whole.
const BEAT: f32 = 22.0;

#[derive(Clone, Copy)]
pub struct LostLife {
    start: Fixed,
    /// In the view.
    place: Point,
    event: EventKind,
}

impl LostLife {
    /// The life that these events took, if any.
    pub fn among(events: &Events, time: Fixed) -> Option<Self> {
        let event = events.iter().find(|event| event.kind.cause_of_lost_life().is_some())?;
        Some(Self { start: time, place: point(event.at), event: event.kind })
    }

    pub fn shifted(self, right: Fixed) -> Self {
        Self { place: Point::new(self.place.x + right.to_f32(), self.place.y), ..self }
    }

    fn age(self, time: Fixed) -> f32 {
        (time - self.start).to_f32()
    }

    pub fn opacity(self, time: Fixed) -> f32 {
        let age = self.age(time);
        if age < 0.0 { 0.0 } else { ((DURATION - age) / FADE).min(1.0) }
    }

    /// Dims all that is behind the angel, so that nothing there looks as if it could be landed on.
    pub fn dim(self, painter: &mut Painter, time: Fixed, intensity: Intensity) {
        let age = self.age(time);
        let color = match intensity {
            Intensity::Full => RED.lerp(INK, age / FADE).faded(0.45).into(),
            Intensity::Calm => OUTLINE.faded(0.45 * (age / FADE).min(1.0)),
        };
        painter.faded(self.opacity(time), |painter| {
            painter.fill(painter.window(), color);
            painter.glow(self.place, 80.0, DANGER.faded(1.0 - age / DURATION));
        });
    }

    /// A heart that drops away, and the cause. They keep to the half of the view that the angel isn't in.
    pub fn draw(self, painter: &mut Painter, time: Fixed, counts_lives: bool) {
        let y = if (90.0..250.0).contains(&self.place.y) { 340.0 } else { 150.0 };
        let cause = self.event.cause_of_lost_life().unwrap_or_default();
        let mark = if self.event == EventKind::Fell { "" } else { "!" };
        painter.faded(self.opacity(time), |painter| {
            let falling = (self.age(time) - BEAT).max(0.0);
            let heart = SpriteDraw {
                rotation: Angle::degrees(falling as i64 * 4),
                tint: WHITE.lerp(INK, falling / 20.0).faded(1.0 - falling / 30.0),
                ..SpriteDraw::new(Slot::Life, ui::middle(y - 44.0 + 0.08 * falling * falling))
            };
            if counts_lives {
                painter.sprite(heart.scaled(2.0));
            }
            let style = TextStyle::outlined(34.0, TEXT_LIGHT);
            ui::heading(painter, format_args!("{cause}{mark}"), y, style);
            let advice = match self.event {
                EventKind::Hit(HazardKind::Guardian) => {
                    "Land on its head, once the spikes are down!"
                }
                EventKind::Hit(hazard) if hazard.is_creature() => ui::advice(hazard),
                _ => return,
            };
            ui::caption(painter, advice, y + 34.0);
        });
    }

    /// Marks where the angel dropped out of the view, if it did.
    pub fn draw_marker(self, painter: &mut Painter, time: Fixed) {
        if self.place.y < Area::FIELD.height {
            return;
        }
        painter.faded(self.opacity(time), |painter| {
            let at = shapes::pointer_down(painter, self.place.x);
            let angel = SpriteDraw::new(Slot::Angel, at).scaled(0.42);
            painter.sprite(SpriteDraw { pose: Some(SpritePose::Hurt), ..angel });
        });
    }
}
