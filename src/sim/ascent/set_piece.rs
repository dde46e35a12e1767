//! Set pieces: chunks of the tower that are designed, as the text files in `pieces/`.
//!
//! `docs/rules.md` has the format. Each starts and ends on a step in the middle of the field, so
//! that it can follow any chunk, and be mirrored.

use super::geometry::{CHUNKS_PER_SKY, PLATFORM_SIZE, SKIES};
use crate::math::{Fixed, Random, Vec2, px};
use crate::sim::{ActorKind, FIELD, HazardKind, PickupKind, PlatformKind};

/// The size of one character, in pixels.
pub const CELL: Vec2 = Vec2::px(15, 25);
const MIDDLE_COLUMN: i64 = 10;
/// The most pieces that one sky chooses among.
const MAX_PIECES: usize = 16;

#[derive(Debug)]
pub struct SetPieces {
    /// Which of a sky's chunks are set pieces, from 0.
    pub chunks: &'static [u32],
    /// Each sky's pieces. A tower has a different few of them, in a different order.
    pub skies: [&'static [SetPiece]; SKIES as usize],
    /// The last chunk of each sky that ends in a gate.
    pub gates: [SetPiece; SKIES as usize - 1],
}

impl SetPieces {
    /// The piece for a chunk, if it is one.
    pub fn choose(&self, seed: u64, chunk: u32) -> Option<SetPiece> {
        let (sky, within) = (chunk / CHUNKS_PER_SKY, chunk % CHUNKS_PER_SKY);
        if within == CHUNKS_PER_SKY - 1 {
            return self.gates.get(sky as usize).copied();
        }
        let place = self.chunks.iter().position(|&number| number == within)?;
        let pieces = self.skies[(sky % SKIES) as usize];
        let mut order: [usize; MAX_PIECES] = std::array::from_fn(|index| index);
        // Far above the numbers of the chunks' own streams.
        Random::stream(seed, 1 << 40 | u64::from(sky)).shuffle(&mut order[..pieces.len()]);
        Some(pieces[order[place]])
    }
}

/// The text of one piece.
#[derive(Clone, Copy, Debug)]
pub struct SetPiece(pub &'static str);

impl SetPiece {
    /// Each thing in it, from the foot up. A place is the column, and the y from the piece's foot.
    /// A sunbeam comes once for each of its cells.
    pub fn things(self) -> impl Iterator<Item = (ActorKind, Vec2)> {
        let rows = self.0.lines().filter_map(|line| line.strip_prefix('|')?.strip_suffix('|'));
        rows.rev().zip(0..).flat_map(|(row, height): (&str, i64)| {
            let (cells, mut column) = (row.as_bytes(), 0);
            std::iter::from_fn(move || {
                column += cells.get(column..)?.iter().position(|&cell| cell != b' ')?;
                let kind = kind_of(cells[column])?;
                // A platform is three characters wide.
                let half_width = usize::from(matches!(kind, ActorKind::Platform(_)));
                let x = FIELD.x / 2 + CELL.x * ((column + half_width) as i64 - MIDDLE_COLUMN);
                column += 1 + 2 * half_width;
                let margin = if half_width > 0 { PLATFORM_SIZE.x / 2 } else { px(0) };
                Some((
                    kind,
                    Vec2::new(x.clamp(margin, FIELD.x - margin), Fixed::ZERO - CELL.y * height),
                ))
            })
        })
    }
}

pub fn kind_of(symbol: u8) -> Option<ActorKind> {
    use ActorKind::{Hazard, Pickup, Platform};
    Some(match symbol {
        b'=' => Platform(PlatformKind::Plain),
        b'^' => Platform(PlatformKind::Spring),
        b'-' => Platform(PlatformKind::Sliding),
        b':' => Platform(PlatformKind::Rising),
        b'%' => Platform(PlatformKind::Crumbling),
        b'~' => Platform(PlatformKind::Puff),
        b'!' => Platform(PlatformKind::Storm),
        b'o' => Platform(PlatformKind::Balloon),
        b'A' => Platform(PlatformKind::Gate),
        b'*' => Pickup(PickupKind::Star),
        b'h' => Pickup(PickupKind::Halo),
        b'+' => Pickup(PickupKind::Life),
        b'L' => Pickup(PickupKind::Lantern),
        b'i' => Hazard(HazardKind::Imp),
        b'b' => Hazard(HazardKind::Bat),
        b'z' => Hazard(HazardKind::Lightning),
        b'@' => Hazard(HazardKind::Whirlwind),
        b'/' => ActorKind::Sunbeam,
        _ => return None,
    })
}
