//! Sizes and places that the art and the view fix, and that every version of the rules shares.
//!
//! Lengths are in pixels. A row is a distance from the top of the view.

use crate::math::{Fixed, Vec2, px};
use crate::sim::Camera;

pub(super) use crate::sim::ANGEL_SIZE;

/// A mouse nearer than this doesn't turn the angel round.
pub const TURNING_DISTANCE: Fixed = px(6);
/// Degrees for each pixel a tick of sideways speed.
pub const TILT: Fixed = tenths(15);
/// The rows that the HUD covers.
pub const HUD_HEIGHT: Fixed = px(34);
/// The row that the angel stands on at the foot of each sky.
pub const FLOOR_ROW: Fixed = px(458);
/// How far into the floor's picture the angel stands.
pub const FLOOR_SINK: Fixed = px(6);
/// The row of the cloud that it returns on.
pub const RETURN_ROW: Fixed = px(435);
/// Where in the view it is carried to, at a gate or Heaven.
pub const THRESHOLD: Vec2 = Vec2::px(160, 300);
pub const PLATFORM_SIZE: Vec2 = Vec2::px(56, 16);
/// How far below its top a platform's picture may hang.
pub const PLATFORM_DEPTH: Fixed = px(26);
/// How far a rising platform goes above and below its place.
pub const RISING_SWING: Fixed = px(24);
/// Where a safe cloud is tried: below the feet after a flight, and beside the middle after a death.
pub const HAVEN_DROPS: [i64; 5] = [0, 20, -20, 40, 60];
pub const HAVEN_ASIDES: [i64; 5] = [0, -35, 35, -70, 70];
/// Of the arch that stands on a gate's platform.
pub const ARCH_SIZE: Vec2 = Vec2::px(120, 78);
pub const CHUNK_HEIGHT: Fixed = px(750);
pub const CHUNKS_PER_SKY: u32 = 12;
pub const SKIES: u32 = 4;
pub const SKY_PIXELS: u64 = CHUNK_HEIGHT.floor() as u64 * CHUNKS_PER_SKY as u64;
pub const HEAVEN_PIXELS: u64 = SKIES as u64 * SKY_PIXELS;

pub const fn tenths(count: i64) -> Fixed {
    Fixed::ratio(count, 10)
}

pub fn sky_height() -> Fixed {
    CHUNK_HEIGHT * i64::from(CHUNKS_PER_SKY)
}

/// The sky that the view is in, from 0.
pub fn sky_at(camera: Camera) -> u32 {
    (camera.height() / sky_height()).floor() as u32
}
