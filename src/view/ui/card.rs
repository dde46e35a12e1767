//! Cards, which fill the room on each side of the field or of a menu.

use crate::gfx::Point;
use crate::view::palette::{ACCENT, PANEL_FACE};
use crate::view::world::border::WIDEST_PILLAR;
use crate::view::{Area, Painter, TextStyle};
use std::fmt::Display;
use std::ops::RangeInclusive;

const MARGIN: f32 = 12.0;
/// From a card's top to what it holds.
const HEADING: f32 = 16.0;
const PADDING: f32 = 11.0;

/// The room beyond each pillar, if a card of one of these widths fits there.
pub fn side_areas(window: Area, widths: RangeInclusive<f32>) -> Option<[Area; 2]> {
    let room = -window.x - WIDEST_PILLAR;
    let width = (room - 2.0 * MARGIN).min(*widths.end()).floor();
    let gap = WIDEST_PILLAR + ((room - width) / 2.0).min(3.0 * MARGIN);
    let areas = [-gap - width, Area::MENU.width + gap].map(|x| Area::new(x, 26.0, width, 458.0));
    widths.contains(&width).then_some(areas)
}

/// Draws a small panel, and gives the room inside it.
pub fn card(painter: &mut Painter, area: Area, heading: impl Display) -> Area {
    painter.outlined(area, 14.0, PANEL_FACE);
    let at = Point::new(area.centre().x, area.y);
    painter.text_within(heading, at, TextStyle::outlined(22.0, ACCENT), area.width - 12.0);
    Area { y: area.y + HEADING, height: area.height - HEADING - PADDING, ..area.grown(-PADDING) }
}

/// Stacks cards from the top of an area.
pub struct Column(Area);

impl Column {
    pub fn new(area: Area) -> Self {
        Self(area)
    }

    /// Draws a card with this much height inside it, and gives that room.
    pub fn card(&mut self, painter: &mut Painter, heading: impl Display, height: f32) -> Area {
        let area = Area { height: HEADING + height + PADDING, ..self.0 };
        self.0.y = area.bottom() + 20.0;
        card(painter, area, heading)
    }
}
