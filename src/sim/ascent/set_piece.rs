//! Set pieces: chunks of the tower that are designed, as the text files in `pieces/`.
//!
//! Each starts and ends on a platform in the middle of the field, so that it can follow any chunk,
//! and be mirrored.

use super::geometry::{CHUNKS_PER_SKY, SKIES};
use super::tile_map::TileMap;
use crate::math::Random;

/// The most pieces that one sky chooses among.
const MAX_PIECES: usize = 16;

#[derive(Debug)]
pub struct SetPieces {
    /// Which of a sky's chunks are set pieces, from 0.
    pub chunks: &'static [u32],
    /// Each sky's pieces. A tower has a different few of them, in a different order.
    pub skies: [Vec<TileMap>; SKIES as usize],
    /// The last chunk of each sky that ends in a gate.
    pub gates: Vec<TileMap>,
}

impl SetPieces {
    /// The piece for a chunk, if it is one.
    pub fn choose(&self, seed: u64, chunk: u32) -> Option<&TileMap> {
        let (sky, within) = (chunk / CHUNKS_PER_SKY, chunk % CHUNKS_PER_SKY);
        if within == CHUNKS_PER_SKY - 1 {
            return self.gates.get(sky as usize);
        }
        let place = self.chunks.iter().position(|&number| number == within)?;
        let pieces = &self.skies[(sky % SKIES) as usize];
        let mut order: [usize; MAX_PIECES] = std::array::from_fn(|index| index);
        // This stream's number is far above those of the chunks, so that it shares none.
        Random::stream(seed, 1 << 40 | u64::from(sky)).shuffle(&mut order[..pieces.len()]);
        Some(&pieces[order[place]])
    }
}

/// Reads a built-in piece. Its first line says what it is for.
pub fn parse_piece(name: &str, text: &str) -> TileMap {
    TileMap::parse((1..).zip(text.lines()).skip(1))
        .unwrap_or_else(|error| panic!("{name}: {error:?}"))
}

/// The pieces of these names, in one folder of `pieces/`.
macro_rules! pieces {
    ($folder:literal: $($name:literal)*) => {
        vec![$(parse_piece($name, include_str!(concat!("../pieces/", $folder, "/", $name, ".txt")))),*]
    };
}
pub(super) use pieces;
