//! A person's errors are mostly small, and now and then several times as large.

use crate::math::{Fixed, Random};

/// The per cent of judgements, and of the far more frequent changes of buttons, that are blunders.
const ERROR_BLUNDER_CHANCE: u32 = 6;
const DELAY_BLUNDER_CHANCE: u32 = 1;
/// A blunder is this many times as large.
const BLUNDER_SIZE: u32 = 3;

fn scale(random: &mut Random, blunder_chance: u32) -> u32 {
    if random.chance(blunder_chance) { BLUNDER_SIZE } else { 1 }
}

/// An error to either side, usually within `usual` and most often near zero.
pub fn error(random: &mut Random, usual: Fixed) -> Fixed {
    let half = usual * i64::from(scale(random, ERROR_BLUNDER_CHANCE)) / 2;
    random.between(-half, half) + random.between(-half, half)
}

/// A delay in ticks, usually no more than `usual`.
pub fn delay(random: &mut Random, usual: u32) -> u32 {
    let most = usual * scale(random, DELAY_BLUNDER_CHANCE);
    random.below(most + 1)
}
