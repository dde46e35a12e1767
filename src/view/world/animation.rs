//! What repeats with time: the frames of sprites, and waves.

use crate::math::{Angle, Fixed};
use crate::skin::Slot;

/// Ticks that each frame of the angel shows for.
pub const WING_BEAT: i64 = 4;
/// Ticks that each frame of any other sprite shows for.
const FRAME_TICKS: i64 = 7;

pub fn frame_at(slot: Slot, time: Fixed) -> usize {
    (time.floor() / if slot == Slot::Angel { WING_BEAT } else { FRAME_TICKS }) as usize
}

/// Swings between -1 and 1 once in `period` ticks.
pub fn wave(time: Fixed, period: i64) -> f32 {
    Angle::from_degrees(time * 360 / period).sin().to_f32()
}
