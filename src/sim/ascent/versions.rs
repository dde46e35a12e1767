//! Each version of Ascent's rules. A released table never changes.

use super::geometry::tenths;
use super::tuning::Tuning;
use crate::math::{Fixed, Vec2, px};
use crate::sim::{ActorKind, HazardKind, PickupKind, PlatformKind, Ramp};

/// By version, from 1.
pub static VERSIONS: [Tuning; 1] = [VERSION_1];

const VERSION_1: Tuning = Tuning {
    foot_reach: px(13),
    gravity: Fixed::ratio(53, 100),
    max_fall_speed: px(16),
    jump_height: px(150),
    spring_height: px(450),
    stomp_height: px(200),
    knockback_height: px(15),
    knockback_speed: px(2),
    max_sideways_speed: tenths(68),
    acceleration: px(1),
    braking: tenths(14),
    shot_speed: px(14),

    wings_ticks: 170,
    wings_speed: px(8),
    trumpet_ticks: 90,
    trumpet_speed: px(21),
    flight_thrust: px(1),
    flight_ending: 35,

    sliding_speed: Ramp::whole(9, 22),
    rising_speed: tenths(24),
    storm_ticks: 80,
    reform_ticks: 150,
    reform_blink_ticks: 25,

    lightning_size: Vec2::px(28, 28),
    warning_distance: px(220),
    grace_ticks: 30,
    grace_distance: px(16),
    hover: Vec2::px(10, 5),
    hover_speed: 3,
    bat_speed: Ramp::whole(10, 20),
    lightning_speed: Vec2::new(tenths(15), tenths(20)),
    lightning_ticks: 480,
    lightning_fading: 50,

    pixels_per_point: 4,
    star_points: 25,
    pickup_points: 50,
    shooting_points: 75,
    stomping_points: 150,
    max_sky_multiplier: 5,
    life_points: 2000,
    heaven_ticks: 200,

    gap: Ramp::whole(50, 112),
    min_steps: 7,
    gap_jitter: 9,
    start_clearance: px(50),
    max_stride: Ramp::whole(110, 170),
    special_step_chance: Ramp::whole(25, 75),
    off_theme_chance: 30,
    side_platform_chances: [
        (PlatformKind::Spring, Ramp::whole(6, 9)),
        (PlatformKind::Crumbling, Ramp::whole(16, 24)),
        (PlatformKind::Plain, Ramp::whole(25, 0)),
    ],
    star_chance: Ramp::whole(22, 40),
    spring_stars: [190, 250, 310],
    pickup_lift: 16,
    pickup_chances: [
        (PickupKind::Life, Ramp::whole(3, 3)),
        (PickupKind::Halo, Ramp::whole(8, 10)),
        (PickupKind::Trumpet, Ramp::whole(4, 4)),
        (PickupKind::Wings, Ramp::whole(7, 7)),
    ],
    flightless_chunks: 3,
    hazard_chances: [Ramp::whole(45, 85), Ramp::whole(-30, 40)],
    lightning_spacing: 3,
    creature_height: px(250),
    creature_offset: px(60),
    whirlwind_clearance: px(80),
    first_chunks: &[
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
    ],
};
