//! The shapes that the rules hit, which no skin changes.

use super::slots::slot;
use crate::math::Vec2;
use crate::sim::{Actor, ActorKind, Facing, HazardKind};
use crate::skin::{Fit, Slot};
use crate::view::palette::{GREEN, OUTLINE};
use crate::view::{Area, Painter, SpriteDraw};

pub fn hazards() -> impl Iterator<Item = ActorKind> {
    HazardKind::ALL.iter().copied().map(ActorKind::Hazard)
}

/// The pixels that a slot's mask has, in a box of this size. None if it has no mask.
pub fn mask(
    of: Slot,
    frame: usize,
    facing: Facing,
    (width, height): (i64, i64),
) -> impl Iterator<Item = (i64, i64)> {
    let mut masked = hazards().chain([ActorKind::Angel, ActorKind::Comet, ActorKind::Shot]);
    let kind = masked.find(|&kind| slot(kind) == Some(of)).map(|kind| match kind {
        ActorKind::Hazard(HazardKind::Meteor(_)) => {
            ActorKind::Hazard(HazardKind::Meteor((frame % 3) as u8))
        }
        kind => kind,
    });
    kind.into_iter().flat_map(move |kind| {
        let size = Vec2::px(width, height);
        let is_solid = Actor { facing, ..Actor::only(kind, size / 2, size) }.probe();
        let pixels = (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
        pixels.filter(move |&(x, y)| is_solid(Vec2::px(x, y) + Vec2::px(1, 1) / 2))
    })
}

/// Shows the slot's box, and in green what the rules hit or land on.
pub fn draw(
    painter: &mut Painter,
    SpriteDraw { slot, frame, centre, size, facing, .. }: SpriteDraw,
) {
    let area = Area::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y);
    painter.fill(area, OUTLINE.faded(0.12));
    if slot.fit() == Fit::Platform {
        painter.fill(Area { height: 2.0, ..area }, GREEN);
    }
    for (x, y) in mask(slot, frame, facing, (size.x as i64, size.y as i64)) {
        painter.fill(Area::new(area.x + x as f32, area.y + y as f32, 1.0, 1.0), GREEN.faded(0.6));
    }
}
