//! Compares art with the shapes that the rules hit, which no skin changes.

use super::slots::slot;
use crate::math::Vec2;
use crate::sim::{Actor, ActorId, ActorKind, Facing, HazardKind, Shape};
use crate::skin::{Fit, Skin, Slot, Variant};
use crate::view::palette::{GREEN, OUTLINE};
use crate::view::{Area, Painter, SpriteDraw};

/// Art that covers less of a hazard's mask than this, in percent, is worth a note.
const FAIR_COVER: usize = 55;

fn hazards() -> impl Iterator<Item = ActorKind> {
    HazardKind::ALL.iter().copied().map(ActorKind::Hazard)
}

/// The pixels that a slot's mask has, in a box of this size. None if it has no mask.
fn mask(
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
        let is_solid =
            Shape::from(Actor { facing, ..Actor::new(ActorId::ONLY, kind, size / 2, size) })
                .probe();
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

/// A line for each of the skin's hazards that can hurt well outside its picture.
pub fn small_hazards(skin: &Skin) -> Vec<String> {
    let hazards = hazards().filter_map(slot);
    let pictures =
        hazards.flat_map(|slot| Variant::all_of(slot).map(move |variant| (slot, variant)));
    let note = |(slot, variant): (Slot, Variant)| {
        let (file, (_, art)) =
            (skin.files_of(slot, variant).first()?, skin.variant(slot, variant)?);
        let (width, height) = slot.size();
        let cover = |frame| {
            let art = art.fitted(frame, width as f32, height as f32);
            let pixels = || mask(slot, frame, Facing::Right, (width.into(), height.into()));
            let shows = |&(x, y): &(i64, i64)| {
                art.image.alpha((x as i32 - art.x) as u32, (y as i32 - art.y) as u32) > 63
            };
            100 * pixels().filter(shows).count() / pixels().count().max(1)
        };
        let percent = (0..art.frame_count()).map(cover).max().filter(|&it| it < FAIR_COVER)?;
        Some(format!(
            "{}: note: as {}{variant} it covers only {percent}% of what hurts; fill more of a {width}x{height} box, as `stairs skin preview` shows",
            file.replace(char::is_control, "?"),
            slot.name()
        ))
    };
    pictures.filter_map(note).collect()
}
