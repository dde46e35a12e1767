//! The colour arithmetic that AVX2 and AVX-512 share. Both work on blocks of 16 bytes, each by itself.

use super::{Byte, Vector};
use std::array::from_fn;

/// In a shuffle, picks a zero.
const NONE: u8 = 0x80;

/// A vector as blocks of 16 bytes, or of eight 16-bit words.
pub trait Blocks: Vector {
    fn from_blocks(block: impl Fn(usize) -> [u32; 4]) -> Self;
    /// Each byte of a block becomes the one that `picks` names in its place.
    fn shuffle(self, picks: [u8; 16]) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add_words(self, other: Self) -> Self;
    fn sub_words(self, other: Self) -> Self;
    fn mul_words(self, other: Self) -> Self;
    /// The high halves of the products.
    fn mul_words_high(self, other: Self) -> Self;
    /// The products in 32,768ths, to the nearest.
    fn scale_words(self, other: Self) -> Self;
    /// For each word, the products of its two bytes with those of `signed`, added up.
    fn weigh(self, signed: Self) -> Self;
    /// In each block, its words as bytes, and then those of `other`.
    fn pack(self, other: Self) -> Self;
}

#[inline(always)]
pub fn mix<V: Blocks>(from: V, to: V, shares: V, byte: Byte) -> V {
    let (even_shares, odd_shares) = match byte {
        Byte::Lowest => (widen(shares, 0, 0), widen(shares, 0, 0)),
        Byte::Highest => (widen(shares, 3, 3), widen(shares, 3, 3)),
        Byte::Own => (widen(shares, 0, 2), widen(shares, 1, 3)),
    };
    let even = mix_words(widen(from, 0, 2), widen(to, 0, 2), even_shares);
    let odd = mix_words(widen(from, 1, 3), widen(to, 1, 3), odd_shares);
    narrow(even, odd)
}

#[inline(always)]
pub fn dimmed<V: Blocks>(pixels: V, [even, odd]: [V; 2]) -> V {
    narrow(widen(pixels, 0, 2).scale_words(even), widen(pixels, 1, 3).scale_words(odd))
}

/// A square fills a block, so it is mixed where it lies, and needn't be sorted into four vectors.
#[inline(always)]
pub fn filter<V: Blocks>(square: impl Fn(usize) -> [u32; 4], across: V, down: V) -> V {
    const LEFT_BY_RIGHT: [u8; 16] = [0, 8, 4, 12, 1, 9, 5, 13, 2, 10, 6, 14, 3, 11, 7, 15];
    let (across, down) = (weights(across), weights(down));
    let mut rows = [across; 4];
    for (lane, rows) in rows.iter_mut().enumerate() {
        let squares = V::from_blocks(
            #[inline(always)]
            |block| square(4 * block + lane),
        );
        *rows = mix_pairs(squares.shuffle(LEFT_BY_RIGHT), spread(across, [lane; 2]));
    }
    let low = mix_pairs(rows[0].pack(rows[1]), spread(down, [0, 1]));
    low.pack(mix_pairs(rows[2].pack(rows[3]), spread(down, [2, 3])))
}

#[inline(always)]
fn words<V: Blocks>(word: u16) -> V {
    V::splat(u32::from(word) * 0x1_0001)
}

/// Rearranges the bytes within each lane.
#[inline(always)]
fn within_lanes<V: Blocks>(lanes: V, picks: [u8; 4]) -> V {
    lanes.shuffle(from_fn(|at| picks[at % 4] + at as u8 / 4 * 4))
}

/// Two bytes of each lane, as its two words.
#[inline(always)]
fn widen<V: Blocks>(lanes: V, low: u8, high: u8) -> V {
    within_lanes(lanes, [low, NONE, high, NONE])
}

/// Undoes widening the even bytes and the odd.
#[inline(always)]
fn narrow<V: Blocks>(even: V, odd: V) -> V {
    even.xor(odd.mul_words(words(256)))
}

/// `255 − share` and `share`, in the middle of each lane. As a whole word, the compiler would take
/// two shuffles to spread them.
#[inline(always)]
fn weights<V: Blocks>(shares: V) -> V {
    within_lanes(shares, [0; 4]).xor(words(0xff00))
}

/// Fills each half of a block with the weights in one of its lanes.
#[inline(always)]
fn spread<V: Blocks>(weights: V, lanes: [usize; 2]) -> V {
    weights.shuffle(from_fn(|at| (4 * lanes[at / 8] + 1 + at % 2) as u8))
}

/// The start is free if `from` is constant.
#[inline(always)]
fn mix_words<V: Blocks>(from: V, to: V, shares: V) -> V {
    divide(from.mul_words(words(255)), to.sub_words(from).mul_words(shares))
}

/// Mixes the two bytes of each word. They must be signed for that, so 128 is taken off and put back.
#[inline(always)]
fn mix_pairs<V: Blocks>(pairs: V, weights: V) -> V {
    divide(words(128 * 255), weights.weigh(pairs.xor(words(0x8080))))
}

/// The nearest to `(start + change) ÷ 255`, which is `(sum + 128) × 257 >> 16`.
#[inline(always)]
fn divide<V: Blocks>(start: V, change: V) -> V {
    start.add_words(words(128)).add_words(change).mul_words_high(words(257))
}
