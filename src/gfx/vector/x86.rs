//! The colour arithmetic that AVX2 and AVX-512 share. Both work on blocks of 16 bytes, each by itself.

use super::{AlphaByte, Vector};
use std::array::from_fn;

/// In a shuffle, picks a zero.
const NONE: u8 = 0x80;

/// A vector as blocks of 16 bytes, or of eight 16-bit words.
pub trait X86Vector: Vector {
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
    fn multiply_add(self, signed: Self) -> Self;
    /// In each block, its words as bytes, and then those of `other`.
    fn pack(self, other: Self) -> Self;
}

#[inline(always)]
pub fn lerp<V: X86Vector>(from: V, to: V, alphas: V, byte: AlphaByte) -> V {
    let (even_alphas, odd_alphas) = match byte {
        AlphaByte::Lowest => (widen(alphas, 0, 0), widen(alphas, 0, 0)),
        AlphaByte::Highest => (widen(alphas, 3, 3), widen(alphas, 3, 3)),
        AlphaByte::Own => (widen(alphas, 0, 2), widen(alphas, 1, 3)),
    };
    let even = lerp_words(widen(from, 0, 2), widen(to, 0, 2), even_alphas);
    let odd = lerp_words(widen(from, 1, 3), widen(to, 1, 3), odd_alphas);
    narrow(even, odd)
}

#[inline(always)]
pub fn multiplied<V: X86Vector>(pixels: V, [even, odd]: [V; 2]) -> V {
    narrow(widen(pixels, 0, 2).scale_words(even), widen(pixels, 1, 3).scale_words(odd))
}

/// A square fills a block, so it is mixed where it lies, and needn't be sorted into four vectors.
#[inline(always)]
pub fn filter<V: X86Vector>(square: impl Fn(usize) -> [u32; 4], across: V, down: V) -> V {
    const LEFT_BY_RIGHT: [u8; 16] = [0, 8, 4, 12, 1, 9, 5, 13, 2, 10, 6, 14, 3, 11, 7, 15];
    let (across, down) = (weights(across), weights(down));
    let mut rows = [across; 4];
    for (lane, rows) in rows.iter_mut().enumerate() {
        let squares = V::from_blocks(
            #[inline(always)]
            |block| square(4 * block + lane),
        );
        *rows = lerp_pairs(squares.shuffle(LEFT_BY_RIGHT), spread(across, [lane; 2]));
    }
    let low = lerp_pairs(rows[0].pack(rows[1]), spread(down, [0, 1]));
    low.pack(lerp_pairs(rows[2].pack(rows[3]), spread(down, [2, 3])))
}

#[inline(always)]
fn words<V: X86Vector>(word: u16) -> V {
    V::splat(u32::from(word) * 0x1_0001)
}

/// Rearranges the bytes within each lane.
#[inline(always)]
fn within_lanes<V: X86Vector>(lanes: V, picks: [u8; 4]) -> V {
    lanes.shuffle(from_fn(|at| picks[at % 4] + at as u8 / 4 * 4))
}

/// Two bytes of each lane, as its two words.
#[inline(always)]
fn widen<V: X86Vector>(lanes: V, low: u8, high: u8) -> V {
    within_lanes(lanes, [low, NONE, high, NONE])
}

/// Undoes widening the even bytes and the odd.
#[inline(always)]
fn narrow<V: X86Vector>(even: V, odd: V) -> V {
    even.xor(odd.mul_words(words(256)))
}

/// `255 − alpha` and `alpha`, in the middle of each lane. As a whole word, the compiler would take
/// two shuffles to spread them.
#[inline(always)]
fn weights<V: X86Vector>(alphas: V) -> V {
    within_lanes(alphas, [0; 4]).xor(words(0xff00))
}

/// Fills each half of a block with the weights in one of its lanes.
#[inline(always)]
fn spread<V: X86Vector>(weights: V, lanes: [usize; 2]) -> V {
    weights.shuffle(from_fn(|at| (4 * lanes[at / 8] + 1 + at % 2) as u8))
}

/// The start is free if `from` is constant.
#[inline(always)]
fn lerp_words<V: X86Vector>(from: V, to: V, alphas: V) -> V {
    divide(from.mul_words(words(255)), to.sub_words(from).mul_words(alphas))
}

/// Mixes the two bytes of each word. They must be signed for that, so 128 is taken off and put back.
#[inline(always)]
fn lerp_pairs<V: X86Vector>(pairs: V, weights: V) -> V {
    divide(words(128 * 255), weights.multiply_add(pairs.xor(words(0x8080))))
}

/// The nearest to `(start + change) ÷ 255`, which is `(sum + 128) × 257 >> 16`.
#[inline(always)]
fn divide<V: X86Vector>(start: V, change: V) -> V {
    start.add_words(words(128)).add_words(change).mul_words_high(words(257))
}
