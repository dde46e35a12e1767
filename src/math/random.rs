use super::Fixed;

/// A seeded random number generator, SplitMix64. Replays depend on its exact output, so it can't
/// come from a library that may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(u64);

impl Random {
    /// A generator whose output depends only on `seed`.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A generator for the same seed whose output is independent for each `number`.
    pub(crate) fn stream(seed: u64, number: u64) -> Self {
        Self(Self(Self(seed).next_u64() ^ number).next_u64())
    }

    /// The next 64 random bits.
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A whole number in `0..limit`, or 0 if `limit` is 0.
    pub fn below(&mut self, limit: u32) -> u32 {
        (((self.next_u64() >> 32) * u64::from(limit)) >> 32) as u32
    }

    /// A number in `low..high`.
    pub fn between(&mut self, low: Fixed, high: Fixed) -> Fixed {
        low.lerp(high, Fixed::ratio(self.below(1 << 16).into(), 1 << 16))
    }

    /// Puts `items` in a random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// True `percent` times in a hundred.
    pub(crate) fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_one_gives_the_published_numbers() {
        let mut random = Random::new(1);
        assert_eq!(random.next_u64(), 0x910a_2dec_8902_5cc1);
        assert_eq!(random.next_u64(), 0xbeeb_8da1_658e_ec67);
    }
}
