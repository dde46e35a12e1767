//! Each version of Ascent's rules. A released table never changes.

mod third;

use super::chain::{ChainInPauses, ChainTuning};
use super::content::Content;
use super::dive::DiveTuning;
use super::flap::FlapTuning;
use super::geometry::tenths;
use super::gloom::GloomTuning;
use super::guardian::{FightPhase, GuardianTuning};
use super::set_piece::{SetPieces, parse_piece, pieces};
use super::tuning::*;
use super::weather::{Feature, WeatherTuning, WindOnReturn};
use crate::math::{Fixed, Vec2, px};
use crate::sim::ActorKind::{Pickup, Platform, Sunbeam};
use crate::sim::gates::{GateTuning, maze, meteors, swarm};
use crate::sim::{AmmoTuning, Blessing::*, HazardKind::*, PickupKind::*, PlatformKind::*, Ramp};
use std::sync::LazyLock;

/// By version, from 1. Adding a table here adds the version to `Rules::ALL`.
pub const VERSIONS: &[Tuning] = &[VERSION_1, VERSION_2, third::VERSION_3];

/// The gentle climb.
const VERSION_1: Tuning = Tuning {
    style: ClimbStyle::Gentle,
    content: Content {
        path_platforms: &[(Sliding, 3), (Rising, 25), (Puff, 13), (Storm, 16)],
        side_platforms: &[
            (Spring, 1, Ramp::whole(6, 9)),
            (Crumbling, 5, Ramp::whole(16, 24)),
            (Plain, 0, Ramp::whole(25, 0)),
        ],
        pickups: &[
            (Life, 29, Ramp::whole(3, 3)),
            (Halo, 14, Ramp::whole(8, 10)),
            (Trumpet, 31, Ramp::whole(4, 4)),
            (Wings, 6, Ramp::whole(7, 7)),
        ],
        hazards: &[(Imp, 9), (Bat, 27), (Lightning, 19), (Whirlwind, 37)],
        others: &[Pickup(Star)],
    },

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

    resized_hazards: &[(Lightning, Vec2::px(28, 28))],
    warning_distance: px(220),
    grace_ticks: 30,
    grace_start: GraceStart::InView,
    grace_distance: px(16),
    hover: Vec2::px(10, 5),
    hover_speed: 3,
    patrol_speed: Ramp::whole(10, 20),
    lightning_speed: Vec2::new(tenths(15), tenths(20)),
    lightning_ticks: 480,
    lightning_fading: 50,
    chase_speed: Vec2::ZERO,
    dart_distance: Fixed::ZERO,
    dart_ticks: [1; 3],

    pixels_per_point: 4,
    star_points: 25,
    pickup_points: 50,
    shooting_points: 75,
    stomping_points: 150,
    max_sky_multiplier: 5,
    life_points: 2000,
    heaven_ticks: 200,
    last_practice: 4,

    gap: Ramp::whole(50, 112),
    min_platforms: 7,
    gap_jitter: 9,
    start_clearance: px(50),
    max_stride: Ramp::whole(110, 170),
    special_chance: Ramp::whole(25, 75),
    off_theme_chance: 30,
    star_chance: Ramp::whole(22, 40),
    spring_stars: [190, 250, 310],
    pickup_lift: 16,
    flightless_chunks: 3,
    hazard_chances: [Ramp::whole(45, 85), Ramp::whole(-30, 40)],
    lightning_spacing: 3,
    creature_height: px(250),
    creature_offset: px(60),
    whirlwind_clearance: px(80),
    lookahead: Fixed::ZERO,
    overlaps: Overlaps::Allowed,

    dive: None,
    chain: None,
    flap: None,
    gloom: None,
    ammo: None,
    weather: None,
    set_pieces: None,
    blessings: None,
    guardian: None,
    natives: None,
    fork_chance: None,
    beyond: None,
    gate_entry: GateEntry::Forced,
    gate_par_seconds: 60,
    gates: [
        GateTuning::Swarm(&swarm::VERSIONS[0]),
        GateTuning::Meteors(&meteors::VERSIONS[0]),
        GateTuning::Maze(&maze::VERSIONS[0]),
    ],
};

static PIECES_2: LazyLock<SetPieces> = LazyLock::new(|| SetPieces {
    chunks: &[2, 4, 6, 8, 10],
    skies: [
        pieces!("morning": "imp-ladder" "balloon-race" "dive-school" "broken-bridge" "spring-fountain" "ferries" "two-towers"),
        pieces!("storm": "stepping-puffs" "thunderhead" "harbour" "ball-court" "cliff-edge" "gauntlet" "rotten-stair"),
        pieces!("night": "lamplighter" "bat-cave" "lifts" "constellation" "dark-fork" "belfry" "will-o-wisp"),
        pieces!("dawn": "first-light" "relay" "eye-of-the-storm" "imp-choir" "crumbling-temple" "pendulum" "last-stair"),
    ],
    gates: pieces!("gates": "swarm" "meteors" "maze"),
});

const VERSION_2: Tuning = Tuning {
    style: ClimbStyle::Full,
    content: Content {
        path_platforms: &[(Sliding, 3), (Rising, 27), (Puff, 9), (Storm, 13)],
        side_platforms: &[
            (Spring, 0, Ramp::whole(7, 7)),
            (Crumbling, 5, Ramp::whole(16, 24)),
            (Plain, 0, Ramp::whole(25, 0)),
        ],
        pickups: &[
            (Life, 29, Ramp::whole(3, 3)),
            (Halo, 15, Ramp::whole(8, 4)),
            (Trumpet, 31, Ramp::whole(3, 3)),
            (Wings, 7, Ramp::whole(4, 4)),
        ],
        hazards: &[(Imp, 1), (Bat, 25), (Lightning, 17), (Whirlwind, 37)],
        others: &[Pickup(Star), Pickup(Lantern), Platform(Balloon), Platform(Gate), Sunbeam],
    },

    resized_hazards: &[],
    lightning_ticks: 380,
    patrol_speed: Ramp::whole(10, 30),
    foot_reach: px(15),
    star_points: 10,
    max_sky_multiplier: 1,
    gap: Ramp::whole(58, 114),
    max_stride: Ramp::whole(85, 190),
    special_chance: Ramp::whole(10, 95),
    hazard_chances: [Ramp::whole(35, 110), Ramp::whole(-15, 85)],

    dive: Some(DiveTuning {
        speed: px(17),
        boost: tenths(15),
        camera_lag: px(30),
        early_ticks: 5,
        late_ticks: 4,
        shots: 3,
    }),
    chain: Some(ChainTuning {
        ticks: 130,
        first_cost: 3,
        cost_growth: 0,
        max_multiplier: 8,
        bank_points: 10,
        min_gain: Fixed::ZERO,
        pauses: ChainInPauses::Ends,
        daring: None,
    }),
    flap: Some(FlapTuning { height: px(140), stars: 6 }),
    gloom: Some(GloomTuning {
        speeds: [tenths(5), tenths(8), tenths(11), tenths(14)],
        gain_beyond: Fixed::ZERO,
        pace_share: Fixed::ZERO,
        closing: Fixed::ZERO,
        max_lag: px(70),
        head_start: px(200),
        grace_ticks: 50,
    }),
    ammo: Some(AmmoTuning { max: 3, recharge: Fixed::ZERO, is_refunded: false }),
    weather: Some(WeatherTuning {
        features: [Feature::Balloons, Feature::Gusts, Feature::Darkness, Feature::Sunbeams],
        calm_ticks: 150,
        warning_ticks: 60,
        gust_ticks: 110,
        gust_speed: tenths(20),
        on_return: WindOnReturn::Blows,
        light: px(170),
        lantern_ticks: 250,
        flash_ticks: 12,
        beam_speed: px(9),
        beam_height: px(300),
    }),
    set_pieces: Some(|| &PIECES_2),
    blessings: Some(BlessingTuning {
        offered: &[TwinWings, Thunder, Magnet, Glide, Swoop, Cloud, Recoil, Hourglass, Crown],
        thunder_radius: px(230),
        thunder_points: 30,
        magnet_radius: px(80),
        magnet_speed: px(9),
        magnet_power: 0,
        glide_speed: px(4),
        recoil_height: px(60),
        hourglass_rate: tenths(6),
        hourglass_share: Fixed::ZERO,
        swoop_power: 0,
        cloud_radius: Fixed::ZERO,
        cloud_power: 0,
        recoil_power: 0,
    }),
    guardian: Some(GuardianTuning {
        health: 8,
        dive_damage: 2,
        arrival_ticks: 90,
        gift: None,
        bounce_height: px(95),
        swing: px(55),
        swing_speed: Ramp::tenths(16, 30),
        dazed_ticks: 40,
        spiked_ticks: 150,
        phases: &[FightPhase {
            volley: &[0],
            ember_speed: tenths(34),
            calm_ticks: 90,
            spiked_ticks: 50,
            platforms: Plain,
        }],
        hit_points: 250,
        win_points: 1500,
    }),
    gate_entry: GateEntry::Optional,
    gates: [
        GateTuning::Swarm(&swarm::VERSIONS[1]),
        GateTuning::Meteors(&meteors::VERSIONS[1]),
        GateTuning::Maze(&maze::VERSIONS[0]),
    ],
    ..VERSION_1
};
