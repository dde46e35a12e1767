//! Version 3, in which speed is a risk and daring pays.

use super::*;
use crate::sim::ascent::chain::DaringTuning;

static PIECES: LazyLock<SetPieces> = LazyLock::new(|| SetPieces {
    chunks: &[2, 4, 8, 10],
    skies: [
        pieces!("morning": "gem-ledges" "imp-shortcut" "imp-ladder" "balloon-race" "dive-school" "broken-bridge" "spring-fountain" "ferries"),
        pieces!("storm": "low-roof" "thistle-perch" "bramble" "stepping-puffs" "thunderhead" "harbour" "cliff-edge" "rotten-stair"),
        pieces!("night": "haunted-stair" "crypt" "seance" "bat-cave" "lifts" "constellation" "dark-fork" "belfry"),
        pieces!("dawn": "wasp-nest" "sting-alley" "all-comers" "relay" "eye-of-the-storm" "imp-choir" "crumbling-temple" "last-stair"),
    ],
    gates: pieces!("gates": "swarm-or-gems" "meteors-or-gems" "maze-or-gems"),
});

pub const VERSION_3: Tuning = Tuning {
    content: Content {
        hazards: &[
            (Imp, 1),
            (Thistle, 13),
            (Lightning, 19),
            (Spook, 25),
            (Bat, 27),
            (Wasp, 37),
            (Whirlwind, 39),
        ],
        path_platforms: &[(Sliding, 3), (Rising, 33), (Puff, 9), (Storm, 15)],
        pickups: &[
            (Life, 29, Ramp::whole(3, 3)),
            (Halo, 17, Ramp::whole(4, 3)),
            (Trumpet, 31, Ramp::whole(3, 3)),
            (Wings, 7, Ramp::whole(4, 4)),
        ],
        others: &[
            Pickup(Star),
            Pickup(Gem),
            Pickup(Lantern),
            Platform(Balloon),
            Platform(Gate),
            Platform(Finish),
            Sunbeam,
        ],
        ..VERSION_2.content
    },
    natives: Some(Natives { kinds: [Imp, Thistle, Spook, Wasp], chance: 60 }),
    fork_chance: Some(Ramp::whole(70, 70)),
    beyond: Some(BeyondTuning { max_difficulty: px(3) }),
    last_practice: 5,
    lookahead: px(340),
    overlaps: Overlaps::Avoided,

    warning_distance: px(260),
    grace_start: GraceStart::AtSign,
    lightning_ticks: 250,
    chase_speed: Vec2::new(tenths(12), tenths(5)),
    dart_distance: px(130),
    dart_ticks: [100, 35, 25],

    // Shots that hit are free and blind fire soon runs dry, so it pays to aim.
    ammo: Some(AmmoTuning { max: 3, recharge: Fixed::ratio(1, 125), is_refunded: true }),
    dive: Some(DiveTuning { shots: 0, ..VERSION_2.dive.unwrap() }),
    special_chance: Ramp::whole(15, 70),
    gap: Ramp::whole(57, 110),
    max_stride: Ramp::whole(105, 145),
    hazard_chances: [Ramp::whole(105, 140), Ramp::whole(95, 160)],
    chain: Some(ChainTuning {
        ticks: 130,
        first_cost: 3,
        cost_growth: 1,
        max_multiplier: 40,
        bank_points: 10,
        min_gain: px(24),
        pauses: ChainInPauses::Waits,
        daring: Some(DaringTuning {
            stomp: 5,
            kill: 2,
            gem: 7,
            near_miss: 4,
            near_distance: px(12),
        }),
    }),
    gloom: Some(GloomTuning {
        speeds: [tenths(5), tenths(7), tenths(8), tenths(9)],
        gain_beyond: tenths(3),
        pace_share: Fixed::ratio(12, 100),
        closing: px(16),
        ..VERSION_2.gloom.unwrap()
    }),
    weather: Some(WeatherTuning {
        gust_speed: tenths(17),
        light: px(140),
        on_return: WindOnReturn::Waits,
        ..VERSION_2.weather.unwrap()
    }),
    set_pieces: Some(|| &PIECES),
    blessings: Some(BlessingTuning {
        magnet_radius: px(130),
        magnet_power: 1,
        hourglass_share: Fixed::ratio(2, 3),
        swoop_power: 1,
        cloud_radius: px(260),
        cloud_power: 25,
        recoil_power: 55,
        ..VERSION_2.blessings.unwrap()
    }),
    guardian: Some(GuardianTuning {
        health: 9,
        arrival_ticks: 170,
        gift: Some(Halo),
        spiked_ticks: 110,
        swing: px(30),
        swing_speed: Ramp::tenths(12, 22),
        phases: &[
            FightPhase {
                volley: &[0],
                ember_speed: tenths(30),
                calm_ticks: 240,
                spiked_ticks: 70,
                platforms: Plain,
            },
            FightPhase {
                volley: &[-35, 35],
                ember_speed: tenths(30),
                calm_ticks: 240,
                spiked_ticks: 70,
                platforms: Rising,
            },
            FightPhase {
                volley: &[45, 135, 225, 315],
                ember_speed: tenths(30),
                calm_ticks: 240,
                spiked_ticks: 70,
                platforms: Puff,
            },
        ],
        ..VERSION_2.guardian.unwrap()
    }),
    gate_par_seconds: 15,
    gates: [
        GateTuning::Swarm(&swarm::SHORT),
        GateTuning::Meteors(&meteors::SHORT),
        GateTuning::Maze(&maze::SHORT),
    ],
    ..VERSION_2
};
