//! The colour arithmetic that AVX2 and AVX-512 share. Their shuffles and packs work within each
//! 16-byte block of a register, so the same code suits both widths.

use super::{AlphaByte, Vector};

/// A shuffle index that gives a zero byte.
const NONE: u8 = 0x80;
// Shuffle indices are made by arithmetic, which folds to a constant under any compiler settings.
// `array::from_fn` may stay a call, and drawing is then 30 times slower.
const EACH_LANE: u128 = 0x00000001_00000001_00000001_00000001;
const LANE_STARTS: u128 = 0x0c0c0c0c_08080808_04040404_00000000;
/// A 1 in each 16-bit word of half a block.
const EACH_WORD: u128 = 0x0001_0001_0001_0001;

/// The extra primitives of x86. A *block* is 16 bytes, and a *word* is 16 bits.
pub trait X86Vector: Vector {
    fn from_blocks(block: impl Fn(usize) -> [u32; 4]) -> Self;
    /// `pshufb`: in each block, byte `i` becomes byte `picks[i]`.
    fn shuffle(self, picks: [u8; 16]) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add_words(self, other: Self) -> Self;
    fn sub_words(self, other: Self) -> Self;
    fn mul_words(self, other: Self) -> Self;
    /// `pmulhuw`: the high 16 bits of each product.
    fn mul_words_high(self, other: Self) -> Self;
    /// `pmulhrsw`: each product ÷ 32,768, rounded to the nearest.
    fn scale_words(self, other: Self) -> Self;
    /// `pmaddubsw`: multiplies unsigned bytes by the bytes of `signed`, and adds each pair of
    /// products into a word.
    fn multiply_add(self, signed: Self) -> Self;
    /// `packuswb`: in each block, the words of `self` and then of `other`, narrowed to bytes.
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

/// [`Vector::filter`]. A 2 × 2 square fills exactly one block, so it is interpolated within the
/// block instead of being transposed into four vectors.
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
    lanes.shuffle((u32::from_le_bytes(picks) as u128 * EACH_LANE + LANE_STARTS).to_le_bytes())
}

/// Zero-extends bytes `low` and `high` of each lane into the lane's two words.
#[inline(always)]
fn widen<V: X86Vector>(lanes: V, low: u8, high: u8) -> V {
    within_lanes(lanes, [low, NONE, high, NONE])
}

/// Interleaves the widened even and odd bytes back into pixels.
#[inline(always)]
fn narrow<V: X86Vector>(even: V, odd: V) -> V {
    even.xor(odd.mul_words(words(256)))
}

/// Puts `255 − alpha` and `alpha` in bytes 1 and 2 of each lane. If they were an aligned word, the
/// compiler would turn `spread` into two shuffles.
#[inline(always)]
fn weights<V: X86Vector>(alphas: V) -> V {
    within_lanes(alphas, [0; 4]).xor(words(0xff00))
}

/// Fills the two halves of each block with the weights of the two given lanes.
#[inline(always)]
fn spread<V: X86Vector>(weights: V, lanes: [usize; 2]) -> V {
    let low = (0x0201 + 0x0404 * lanes[0] as u128) * EACH_WORD;
    let high = (0x0201 + 0x0404 * lanes[1] as u128) * EACH_WORD;
    weights.shuffle((low | high << 64).to_le_bytes())
}

/// `from × 255` is a separate term, so that it is computed only once if `from` is constant.
#[inline(always)]
fn lerp_words<V: X86Vector>(from: V, to: V, alphas: V) -> V {
    divide(from.mul_words(words(255)), to.sub_words(from).mul_words(alphas))
}

/// Interpolates between the two bytes of each word. `multiply_add` wants them signed, so 128 is
/// subtracted from each and `128 × 255` is added back.
#[inline(always)]
fn lerp_pairs<V: X86Vector>(pairs: V, weights: V) -> V {
    divide(words(128 * 255), weights.multiply_add(pairs.xor(words(0x8080))))
}

/// `(start + change) ÷ 255`, rounded to the nearest, computed as `(sum + 128) × 257 >> 16`.
#[inline(always)]
fn divide<V: X86Vector>(start: V, change: V) -> V {
    start.add_words(words(128)).add_words(change).mul_words_high(words(257))
}
