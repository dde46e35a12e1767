//! Every number that shapes the climb.
//!
//! Lengths are in pixels, times in ticks, speeds in pixels a tick and chances in per cent.

use crate::math::{Fixed, Vec2, px};
use crate::sim::{ActorKind, HazardKind, PickupKind, PlatformKind};

const fn tenths(count: i64) -> Fixed {
    Fixed::ratio(count, 10)
}

/// A value at the foot of the tower, and at Heaven and beyond.
#[derive(Clone, Copy)]
pub struct Ramp(pub i64, pub i64);

// The angel
pub(super) use crate::sim::ANGEL_SIZE;
/// How far to each side of its centre the feet still land.
pub const FOOT_REACH: Fixed = px(13);
/// Pixels a tick².
pub const GRAVITY: Fixed = Fixed::ratio(53, 100);
pub const TOP_FALL_SPEED: Fixed = px(16);
pub const JUMP_HEIGHT: Fixed = px(150);
pub const SPRING_HEIGHT: Fixed = px(450);
pub const STOMP_HEIGHT: Fixed = px(200);
/// How far a hit throws it up before it falls.
pub const KNOCK_HEIGHT: Fixed = px(15);
pub const KNOCK_SPEED: Fixed = px(2);
pub const TOP_SIDEWAYS_SPEED: Fixed = tenths(68);
/// Pixels a tick².
pub const SPEEDING_UP: Fixed = px(1);
/// Pixels a tick².
pub const BRAKING: Fixed = tenths(14);
/// A mouse nearer than this doesn't turn the angel round.
pub const TURNING_DISTANCE: Fixed = px(6);
/// Degrees for each pixel a tick of sideways speed.
pub const TILT: Fixed = tenths(15);
/// On top of the angel's own speed upward.
pub const SHOT_SPEED: Fixed = px(14);

// Flight
pub const WINGS_TICKS: u32 = 170;
pub const WINGS_SPEED: Fixed = px(8);
pub const TRUMPET_TICKS: u32 = 90;
pub const TRUMPET_SPEED: Fixed = px(21);
/// Pixels a tick².
pub const FLIGHT_THRUST: Fixed = px(1);
/// The last ticks of a flight, in which it blinks and slows to the speed of wings.
pub const FLIGHT_ENDING: u32 = 35;

// The view
/// The view rises to keep the angel's centre at or below this row.
pub const CAMERA_LINE: Fixed = px(255);
/// The camera covers one part in this many of its way each tick.
pub const CAMERA_EASING: i64 = 4;
/// The rows that the HUD covers.
pub const HUD_HEIGHT: Fixed = px(34);
/// How far outside the view things are still kept and shown.
pub const VIEW_MARGIN: Fixed = px(40);
/// The row that the angel stands on at the foot of each sky.
pub const FLOOR_ROW: Fixed = px(458);
/// The row of the cloud that it returns on.
pub const RETURN_ROW: Fixed = px(435);
/// Where in the view it is carried to, at a gate or Heaven.
pub const THRESHOLD: Vec2 = Vec2::px(160, 300);
/// How fast the view rises meanwhile.
pub const CARRYING_SPEED: Fixed = px(4);

// Platforms
pub const PLATFORM_SIZE: Vec2 = Vec2::px(56, 16);
/// How far below its top a platform's picture may hang.
pub const PLATFORM_DEPTH: Fixed = px(26);
/// Tenths of a pixel a tick.
pub const SLIDING_SPEED: Ramp = Ramp(9, 22);
/// How far a rising platform goes above and below its place.
pub const RISING_SWING: Fixed = px(24);
/// Degrees of its swing a tick.
pub const RISING_PACE: Fixed = tenths(24);
/// From the angel's feet passing a storm cloud to its burst: time for two bounces.
pub const STORM_FUSE: u32 = 80;
/// Until a cloud that is gone gathers again, so that nobody is stranded below it.
pub const GATHERING: u32 = 150;
/// How long it then blinks.
pub const GATHERED: u32 = 25;
/// Where a safe cloud is tried: below the feet after a flight, and beside the middle after a death.
pub const HAVEN_DROPS: [i64; 5] = [0, 20, -20, 40, 60];
pub const HAVEN_ASIDES: [i64; 5] = [0, -35, 35, -70, 70];

// Pickups
pub const STAR_SIZE: Vec2 = Vec2::px(22, 22);
/// Of wings and of a trumpet.
pub const POWER_SIZE: Vec2 = Vec2::px(34, 24);
pub const HALO_SIZE: Vec2 = Vec2::px(28, 16);
pub const LIFE_SIZE: Vec2 = Vec2::px(22, 20);

// Hazards
pub const IMP_SIZE: Vec2 = Vec2::px(36, 36);
pub const BAT_SIZE: Vec2 = Vec2::px(44, 28);
pub const LIGHTNING_SIZE: Vec2 = Vec2::px(28, 28);
pub const WHIRLWIND_SIZE: Vec2 = Vec2::px(48, 64);
/// A sign shows while a hazard is up to this far above the view.
pub const WARNING_DISTANCE: Fixed = px(220);
/// Ticks that a hazard must be in full view before it can hurt.
pub const NOTICE: u32 = 30;
/// Even then it waits until the angel's box is this far from its own.
pub const NOTICE_DISTANCE: Fixed = px(16);
/// How far a hazard hovers to each side of its place, and above and below it.
pub const HOVER: Vec2 = Vec2::px(10, 5);
/// Degrees of its hover a tick.
pub const HOVER_PACE: i64 = 3;
/// Tenths of a pixel a tick.
pub const BAT_SPEED: Ramp = Ramp(10, 20);
/// Along each axis.
pub const LIGHTNING_SPEED: Vec2 = Vec2::new(tenths(15), tenths(20));
pub const LIGHTNING_TICKS: u32 = 480;
/// The last of those, in which it blinks and is harmless.
pub const LIGHTNING_FADING: u32 = 50;

// Points. Those for stars, pickups and creatures are times the sky's number, up to `RICHEST_SKY`.
pub const PIXELS_A_POINT: i64 = 4;
pub const STAR_POINTS: u32 = 25;
pub const PICKUP_POINTS: u32 = 50;
pub const SHOOTING_POINTS: u32 = 75;
pub const STOMPING_POINTS: u32 = 150;
pub const RICHEST_SKY: u32 = 5;
/// For each life brought to Heaven.
pub const LIFE_POINTS: u32 = 2000;
/// Ticks in Heaven before a press leaves it.
pub const HEAVEN_GRACE: u32 = 200;

// The tower
pub const CHUNK_HEIGHT: Fixed = px(750);
pub const CHUNKS_A_SKY: u32 = 12;
pub const SKIES: u32 = 4;
/// The mean gap between the steps of the way up.
pub const GAP: Ramp = Ramp(50, 112);
/// The fewest steps in a chunk. With the jitter, this keeps gaps within 85% of a jump.
pub const FEWEST_STEPS: i64 = 7;
/// Per cent of the mean gap that a step may be out of place.
pub const GAP_JITTER: i64 = 9;
/// How far the first steps of a sky stand to the side of the angel, so that it can bounce in peace.
pub const AISLE: Fixed = px(50);
/// The furthest sideways from one step to the next.
pub const STRIDE: Ramp = Ramp(110, 170);
/// The chance that a step isn't plain.
pub const TRICKY_CHANCE: Ramp = Ramp(25, 75);
/// The chance that such a step is of any kind, and not the one that its chunk favours.
pub const MIXING_CHANCE: u32 = 30;
/// The chances, in each gap, of a platform beside the way up.
pub const SPARE_CHANCES: [(PlatformKind, Ramp); 3] = [
    (PlatformKind::Spring, Ramp(6, 9)),
    (PlatformKind::Crumbling, Ramp(16, 24)),
    (PlatformKind::Plain, Ramp(25, 0)),
];
/// The chance of a star over a step.
pub const STAR_CHANCE: Ramp = Ramp(22, 40);
/// The heights of the stars over a springboard.
pub const SPRING_STARS: [i64; 3] = [190, 250, 310];
/// The height of any other pickup over its step.
pub const PICKUP_LIFT: i64 = 16;
/// The chances, in each chunk, of a pickup. The first to come up is the only one.
pub const PICKUP_CHANCES: [(PickupKind, Ramp); 4] = [
    (PickupKind::Life, Ramp(3, 3)),
    (PickupKind::Halo, Ramp(8, 10)),
    (PickupKind::Trumpet, Ramp(4, 4)),
    (PickupKind::Wings, Ramp(7, 7)),
];
/// No flight starts in this many chunks below a gate, which would cut it short.
pub const GROUNDED_CHUNKS: u32 = 3;
/// The chances of a hazard in a chunk's lower half, and in its upper half.
pub const HAZARD_CHANCES: [Ramp; 2] = [Ramp(45, 85), Ramp(-30, 40)];
/// Only one chunk in this many may have lightning, so that one ball is over before the next.
pub const LIGHTNING_SPACING: u32 = 3;
/// The least height of a creature over a plain step, from which it can be shot in safety.
pub const PERCH_DEPTH: Fixed = px(250);
/// The furthest that an imp hovers to the side of that step.
pub const PERCH_OFFSET: Fixed = px(60);
/// How far the way up keeps from a whirlwind's centre.
pub const WHIRLWIND_BERTH: Fixed = px(80);

/// The chunk in which each thing first appears. It is sure to, and nothing else is new there.
pub const FIRST_CHUNKS: [(u32, ActorKind); 14] = [
    // Morning
    (1, ActorKind::Platform(PlatformKind::Spring)),
    (3, ActorKind::Platform(PlatformKind::Sliding)),
    (5, ActorKind::Platform(PlatformKind::Crumbling)),
    (6, ActorKind::Pickup(PickupKind::Wings)),
    (9, ActorKind::Hazard(HazardKind::Imp)),
    // Storm
    (13, ActorKind::Platform(PlatformKind::Puff)),
    (14, ActorKind::Pickup(PickupKind::Halo)),
    (16, ActorKind::Platform(PlatformKind::Storm)),
    (19, ActorKind::Hazard(HazardKind::Lightning)),
    // Night
    (25, ActorKind::Platform(PlatformKind::Rising)),
    (27, ActorKind::Hazard(HazardKind::Bat)),
    (29, ActorKind::Pickup(PickupKind::Life)),
    (31, ActorKind::Pickup(PickupKind::Trumpet)),
    // Dawn
    (37, ActorKind::Hazard(HazardKind::Whirlwind)),
];
