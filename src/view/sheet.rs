//! Every slot of a skin on one sheet.

use super::actors::frame_at;
use super::palette::{DUSK, INK, MIST, RED, WHITE};
use super::slots::slot;
use super::viewport::point;
use super::{Align, Area, Painter, Scale, Size, SpriteDraw, TextStyle};
use crate::gfx::{Color, Point};
use crate::math::{Vec2, px};
use crate::sim::{Actor, ActorId, ActorKind, Facing, HazardKind, Shape};
use crate::skin::{Fit, Slot};
use std::fmt::Display;

const SHEET: Area = Area::new(0.0, 0.0, 1200.0, 860.0);
const SKY: Color = Color::hex(0xb4dcfa);
const MARGIN: f32 = 10.0;
const GAP: f32 = 6.0;
/// Larger art is shown smaller.
const LARGEST: Point = Point::new(90.0, 84.0);
const NARROWEST_CARD: f32 = 72.0;
const LABEL: f32 = 18.0;
/// Each frame is also shown by itself, this high, so that a wrong cut shows in a still picture.
const THUMBNAIL: f32 = 24.0;

const MASKED: [ActorKind; 10] = [
    ActorKind::Angel,
    ActorKind::Comet,
    ActorKind::Shot,
    ActorKind::Hazard(HazardKind::Imp),
    ActorKind::Hazard(HazardKind::Bat),
    ActorKind::Hazard(HazardKind::Lightning),
    ActorKind::Hazard(HazardKind::Whirlwind),
    ActorKind::Hazard(HazardKind::Letter(' ')),
    ActorKind::Hazard(HazardKind::Meteor(0)),
    ActorKind::Hazard(HazardKind::Ball),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    None,
    HitBoxes,
}

/// The sheet at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sheet {
    pub ticks: u32,
    pub overlay: Overlay,
}

impl Sheet {
    pub fn size(scale: Scale) -> Size {
        scale.of(SHEET)
    }

    pub fn draw(self, painter: &mut Painter) {
        painter.begin(SHEET);
        painter.fill(painter.window(), MIST);
        let pictures = Slot::ALL.into_iter().filter(|slot| slot.fit() != Fit::Glyphs);
        let width = |slot| (2.0 * shown(slot).size.x + 3.0 * GAP).max(NARROWEST_CARD);
        let (mut rest, mut top) = (pictures, MARGIN);
        while rest.clone().next().is_some() {
            let mut spare = SHEET.width - 2.0 * MARGIN + GAP;
            let count = rest
                .clone()
                .take_while(|&slot| {
                    let fits = width(slot) + GAP <= spare;
                    spare -= if fits { width(slot) + GAP } else { 0.0 };
                    fits
                })
                .count();
            let tallest =
                rest.clone().take(count).map(|slot| shown(slot).size.y).fold(0.0, f32::max);
            let mut card = Area::new(MARGIN, top, 0.0, LABEL + tallest + THUMBNAIL + GAP);
            for slot in rest.by_ref().take(count) {
                card.width = width(slot) + spare / count as f32;
                self.draw_card(painter, slot, card);
                card.x = card.right() + GAP;
            }
            top = card.bottom() + GAP;
        }
        draw_font(painter, top);
    }

    /// Writes a line along the foot of the sheet.
    pub(crate) fn draw_footer(painter: &mut Painter, words: impl Display) {
        let at = Point::new(SHEET.width - MARGIN, SHEET.height - MARGIN);
        painter.text(words, at, TextStyle::plain(15.0, DUSK).aligned(Align::Right));
    }

    fn draw_card(self, painter: &mut Painter, slot: Slot, card: Area) {
        painter.rounded(card, GAP, SKY);
        let (count, label) = (frames(painter, slot), Point::new(card.centre().x, card.y + 9.0));
        let note = if count == 0 { " (optional)" } else { "" };
        let style = TextStyle::plain(14.0, INK);
        painter.text_within(format_args!("{}{note}", slot.name()), label, style, card.width - GAP);

        let (sprite, frame) = (shown(slot), frame_at(slot, px(self.ticks.into())));
        for facing in [Facing::Right, Facing::Left] {
            let x = card.centre().x - facing.sign() as f32 * (sprite.size.x + GAP) / 2.0;
            let centre = Point::new(x, card.y + (LABEL + card.height - THUMBNAIL - GAP) / 2.0);
            let sprite = SpriteDraw { centre, frame, facing, ..sprite };
            painter.sprite(sprite);
            if self.overlay == Overlay::HitBoxes {
                draw_hit_box(painter, sprite, count);
            }
        }
        if count > 1 {
            let pitch = ((card.width - GAP) / count as f32).min(THUMBNAIL + 2.0);
            let small = sprite.scaled((pitch - 1.0).max(1.0) / sprite.size.x.max(sprite.size.y));
            for frame in 0..count {
                let x = card.centre().x + (frame as f32 - (count - 1) as f32 / 2.0) * pitch;
                let centre = Point::new(x, card.bottom() - (GAP + THUMBNAIL) / 2.0);
                painter.sprite(SpriteDraw { centre, frame, ..small });
            }
        }
    }
}

fn frames(painter: &Painter, slot: Slot) -> usize {
    painter.skin().art(slot).map_or(0, |art| art.frame_count())
}

fn shown(slot: Slot) -> SpriteDraw {
    let sprite = SpriteDraw::new(slot, Point::new(0.0, 0.0));
    sprite.scaled((LARGEST.x / sprite.size.x).min(LARGEST.y / sprite.size.y).min(1.0))
}

/// Shows the slot's box, and in red what the rules hit or land on.
fn draw_hit_box(painter: &mut Painter, sprite: SpriteDraw, frames: usize) {
    let SpriteDraw { centre, size, facing, .. } = sprite;
    let area = Area::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y);
    painter.fill(area, INK.faded(0.12));
    if matches!(sprite.slot.fit(), Fit::Platform) {
        painter.fill(Area { height: 2.0, ..area }, RED);
    }
    let kind = match MASKED.into_iter().find(|&kind| slot(kind) == Some(sprite.slot)) {
        Some(ActorKind::Hazard(HazardKind::Meteor(_))) => {
            ActorKind::Hazard(HazardKind::Meteor((sprite.frame % frames.max(1)) as u8))
        }
        Some(kind) => kind,
        None => return,
    };
    let (width, height) = (size.x as i64, size.y as i64);
    let size = Vec2::px(width, height);
    let is_solid =
        Shape::from(Actor { facing, ..Actor::new(ActorId::ONLY, kind, size / 2, size) }).probe();
    for pixel in (0..height).flat_map(|y| (0..width).map(move |x| Vec2::px(x, y))) {
        if is_solid(pixel + Vec2::px(1, 1) / 2) {
            let Point { x, y } = point(pixel);
            painter.fill(Area::new(area.x + x, area.y + y, 1.0, 1.0), RED.faded(0.55));
        }
    }
}

fn draw_font(painter: &mut Painter, top: f32) {
    let card = Area::new(MARGIN, top, SHEET.width - 2.0 * MARGIN, LABEL + 58.0);
    painter.rounded(card, GAP, SKY);
    let x = card.centre().x;
    painter.text(Slot::Font.name(), Point::new(x, top + 9.0), TextStyle::plain(14.0, INK));
    let rows =
        [('!'..='O', TextStyle::plain(26.0, INK)), ('P'..='~', TextStyle::outlined(26.0, WHITE))];
    for ((letters, style), y) in rows.into_iter().zip([30.0, 58.0]) {
        let line: String = letters.collect();
        painter.text_within(line, Point::new(x, top + y), style, card.width - 2.0 * GAP);
    }
}
