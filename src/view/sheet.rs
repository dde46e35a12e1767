//! Every slot of a skin on one sheet.

use super::palette::{Paint, TEXT, TEXT_LIGHT};
use super::world::animation::frame_at;
use super::world::hit_masks;
use super::{Area, Painter, Scale, Size, SpriteDraw, TextStyle, sky};
use crate::gfx::{Color, Point};
use crate::math::px;
use crate::sim::Facing;
use crate::skin::{Fit, Sky, Slot, Variant};
use std::fmt::Display;

const SHEET: Area = Area::new(0.0, 0.0, 1400.0, 860.0);
// These have no role, so that the sheet stays readable whatever colours a skin has.
const PAPER: Color = Color::hex(0xe4e0f8);
const CARD: Color = Color::hex(0xb4dcfa);
const CAPTION: TextStyle = TextStyle::plain(13.0, Paint::plain(Color::hex(0x30285a)));
const MARGIN: f32 = 10.0;
const GAP: f32 = 5.0;
/// Larger art is shown smaller.
const LARGEST: Point = Point::new(70.0, 64.0);
const NARROWEST_CARD: f32 = 80.0;
const LABEL: f32 = 17.0;
/// Each frame is also shown by itself, this high, so that a wrong cut shows in a still picture.
const THUMBNAIL: f32 = 22.0;
const FONT_CARD: f32 = 52.0;

/// Which of a card's two pictures show what the rules hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    None,
    /// The mirrored picture shows its hit mask.
    #[default]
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
        painter.fill(painter.window(), PAPER);
        let mut rest = sprite_slots().flat_map(|slot| {
            let poses = [None].into_iter().chain(slot.poses().iter().copied().map(Some));
            poses.map(move |pose| SpriteDraw { pose, ..within(slot, LARGEST) })
        });
        let width = |sprite: &SpriteDraw| (2.0 * sprite.size.x + 3.0 * GAP).max(NARROWEST_CARD);
        let mut top = MARGIN;
        while rest.clone().next().is_some() {
            let mut spare = SHEET.width - 2.0 * MARGIN + GAP;
            let fits = |sprite: &SpriteDraw| {
                let fits = width(sprite) + GAP <= spare;
                spare -= if fits { width(sprite) + GAP } else { 0.0 };
                fits
            };
            let count = rest.clone().take_while(fits).count();
            let tallest = rest.clone().take(count).map(|it| it.size.y).fold(0.0, f32::max);
            let mut card = Area::new(MARGIN, top, 0.0, LABEL + tallest + THUMBNAIL + GAP);
            for sprite in rest.by_ref().take(count) {
                card.width = width(&sprite) + spare / count as f32;
                self.draw_card(painter, sprite, card);
                card.x = card.right() + GAP;
            }
            top = card.bottom() + GAP;
        }
        draw_font(painter, Area::new(MARGIN, top, SHEET.width - 2.0 * MARGIN, FONT_CARD));
        let top = top + FONT_CARD + GAP;
        let pitch = (SHEET.width - 2.0 * MARGIN + GAP) / Sky::ALL.len() as f32;
        for (column, sky) in Sky::ALL.into_iter().enumerate() {
            let height = SHEET.height - 2.0 * MARGIN - top;
            let card = Area::new(MARGIN + column as f32 * pitch, top, pitch - GAP, height);
            self.draw_sky(painter, sky, card);
        }
    }

    /// Writes a line along the foot of the sheet.
    pub(crate) fn draw_footer(painter: &mut Painter, words: impl Display) {
        let at = Point::new(SHEET.width - MARGIN, SHEET.height - MARGIN);
        painter.text(words, at, CAPTION.right());
    }

    fn draw_card(self, painter: &mut Painter, sprite: SpriteDraw, card: Area) {
        painter.rounded(card, GAP, CARD);
        let (slot, wanted) = (sprite.slot, Variant { sky: None, pose: sprite.pose });
        let found =
            painter.skin().variant(slot, wanted).map(|(found, art)| (found, art.frame_count()));
        let (name, (width, height)) = (slot.name(), slot.size());
        let (label, room) = (Point::new(card.centre().x, card.y + 9.0), card.width - GAP);
        match sprite.pose {
            Some(_) => painter.text_within(format_args!("{name}{wanted}"), label, CAPTION, room),
            None => {
                painter.text_within(format_args!("{name} {width}x{height}"), label, CAPTION, room)
            }
        }
        let Some((_, count)) = found.filter(|&(found, _)| found == wanted) else {
            let note = if slot == Slot::Scenery { "(by sky)" } else { "(optional)" };
            return painter.text(note, card.centre(), CAPTION);
        };

        let time = px(self.ticks.into());
        let frame = frame_at(slot, time) % count;
        painter.set_time(Some(time));
        for facing in [Facing::Right, Facing::Left] {
            let x = card.centre().x - facing.sign() as f32 * (sprite.size.x + GAP) / 2.0;
            let centre = Point::new(x, card.y + (LABEL + card.height - THUMBNAIL - GAP) / 2.0);
            let sprite = SpriteDraw { centre, frame, facing, ..sprite };
            painter.sprite(sprite);
            if (self.overlay, facing) == (Overlay::HitBoxes, Facing::Left) {
                hit_masks::draw(painter, sprite);
            }
        }
        painter.set_time(None);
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

    /// The foot of a sky, and beside it each picture that is for that sky alone.
    fn draw_sky(self, painter: &mut Painter, sky: Sky, card: Area) {
        let view = Area { width: card.height * Area::FIELD.width / Area::FIELD.height, ..card };
        painter.rounded(card, GAP, CARD);
        painter.inset(view, |painter| sky::draw_foot(painter, sky, px(self.ticks.into())));
        let rest = Area { x: view.right(), width: card.width - view.width, ..card };
        painter.text(sky.name(), Point::new(rest.centre().x, card.y + 9.0), CAPTION);

        let pictures = sprite_slots().flat_map(|slot| {
            Variant::all_of(slot).filter(|it| it.sky == Some(sky)).map(move |it| (slot, it))
        });
        let is_there = |painter: &Painter, (slot, variant)| {
            painter.skin().variant(slot, variant).is_some_and(|it| it.0 == variant)
        };
        let count = pictures.clone().filter(|&picture| is_there(painter, picture)).count();
        let (columns, mut index) = (count.saturating_sub(1).isqrt() + 1, 0);
        let cell = Point::new(rest.width / columns as f32, (rest.height - LABEL) / columns as f32);
        for (slot, variant) in pictures {
            if is_there(painter, (slot, variant)) {
                let (column, row) =
                    ((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
                let centre = Point::new(rest.x + column * cell.x, rest.y + LABEL + row * cell.y);
                let sprite = within(slot, Point::new(cell.x - GAP, cell.y - GAP));
                painter.in_sky(sky, 1.0, |painter| {
                    painter.sprite(SpriteDraw { centre, pose: variant.pose, ..sprite })
                });
                index += 1;
            }
        }
    }
}

fn sprite_slots() -> impl Iterator<Item = Slot> + Clone {
    Slot::ALL
        .iter()
        .copied()
        .filter(|it| !matches!(it.fit(), Fit::Glyphs | Fit::Layer | Fit::Cover))
}

/// A slot at its own size, or smaller to fit `room`.
fn within(slot: Slot, room: Point) -> SpriteDraw {
    let sprite = SpriteDraw::new(slot, Point::new(0.0, 0.0));
    sprite.scaled((room.x / sprite.size.x).min(room.y / sprite.size.y).min(1.0))
}

fn draw_font(painter: &mut Painter, card: Area) {
    painter.rounded(card, GAP, CARD);
    let at = Point::new(card.x + MARGIN, card.centre().y);
    painter.text(Slot::Font.name(), at, CAPTION.left());
    let rows = [
        ('!'..='O', TextStyle::plain(24.0, TEXT)),
        ('P'..='~', TextStyle::outlined(24.0, TEXT_LIGHT)),
    ];
    for ((letters, style), y) in rows.into_iter().zip([14.0, 38.0]) {
        let (line, at): (String, _) = (letters.collect(), Point::new(card.centre().x, card.y + y));
        painter.text_within(line, at, style, card.width - 120.0);
    }
}
