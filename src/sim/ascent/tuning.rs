//! The numbers that shape a climb. Each version of the rules is one [`Tuning`], in `versions/`.
//!
//! Lengths are in pixels, times in ticks, speeds in pixels a tick and chances in per cent. A [`Ramp`]
//! goes from the foot of the tower to Heaven.

use super::chain::ChainTuning;
use super::content::Content;
use super::dive::DiveTuning;
use super::flap::FlapTuning;
use super::geometry::{PLATFORM_SIZE, SKIES};
use super::gloom::GloomTuning;
use super::guardian::GuardianTuning;
use super::set_piece::SetPieces;
use super::weather::WeatherTuning;
use crate::math::{Fixed, Vec2};
use crate::sim::gates::GateTuning;
use crate::sim::{ActorKind, AmmoTuning, Blessing, HazardKind, PlatformMotion, Ramp};

#[derive(Debug)]
pub struct Tuning {
    pub style: ClimbStyle,
    pub content: Content,

    // The angel
    /// How far to each side of its centre the feet still land.
    pub foot_reach: Fixed,
    /// Pixels a tick².
    pub gravity: Fixed,
    pub max_fall_speed: Fixed,
    pub jump_height: Fixed,
    pub spring_height: Fixed,
    /// From a creature or a balloon.
    pub stomp_height: Fixed,
    /// How far a hit throws it up before it falls.
    pub knockback_height: Fixed,
    pub knockback_speed: Fixed,
    pub max_sideways_speed: Fixed,
    /// Pixels a tick².
    pub acceleration: Fixed,
    /// Pixels a tick².
    pub braking: Fixed,
    /// On top of the angel's own speed upward.
    pub shot_speed: Fixed,

    // Flight
    pub wings_ticks: u32,
    pub wings_speed: Fixed,
    pub trumpet_ticks: u32,
    pub trumpet_speed: Fixed,
    /// Pixels a tick².
    pub flight_thrust: Fixed,
    /// The last ticks of a flight, in which it blinks and slows to the speed of wings.
    pub flight_ending: u32,

    // Platforms
    /// Tenths of a pixel a tick.
    pub sliding_speed: Ramp,
    /// Degrees of its swing a tick.
    pub rising_speed: Fixed,
    /// From the angel's feet passing a storm cloud to its burst: time for two bounces.
    pub storm_ticks: u32,
    /// Until a cloud that is gone comes back, so that nobody is stranded below it.
    pub reform_ticks: u32,
    /// How long it then blinks.
    pub reform_blink_ticks: u32,

    // Hazards
    /// Those that aren't their usual size.
    pub resized_hazards: &'static [(HazardKind, Vec2)],
    /// A sign shows while a hazard is up to this far above the view.
    pub warning_distance: Fixed,
    /// Ticks from `grace_start` until a hazard can hurt.
    pub grace_ticks: u32,
    pub grace_start: GraceStart,
    /// After that it still waits until the angel's box is this far from its own.
    pub grace_distance: Fixed,
    /// How far a hazard hovers to each side of its place, and above and below it.
    pub hover: Vec2,
    /// Degrees of its hover a tick.
    pub hover_speed: i64,
    /// Tenths of a pixel a tick.
    pub patrol_speed: Ramp,
    /// Along each axis.
    pub lightning_speed: Vec2,
    pub lightning_ticks: u32,
    /// The last of those ticks, in which it blinks and is harmless.
    pub lightning_fading: u32,
    /// Along each axis.
    pub chase_speed: Vec2,
    pub dart_distance: Fixed,
    /// Ticks that a darting creature rests, the last of those in which it flashes, and ticks that it darts.
    pub dart_ticks: [i64; 3],

    // Points. Those for stars, pickups and creatures are times the sky's number, up to a limit.
    pub pixels_per_point: i64,
    pub star_points: u32,
    pub pickup_points: u32,
    pub shooting_points: u32,
    pub stomping_points: u32,
    pub max_sky_multiplier: u32,
    /// For each life brought to Heaven.
    pub life_points: u32,
    /// Ticks in Heaven before a press leaves it.
    pub heaven_ticks: u32,
    /// The last place that practice can start in: a sky from 1 to 4, or 5 for the guardian.
    pub last_practice: u32,

    // The tower
    /// The mean gap between the platforms of the path.
    pub gap: Ramp,
    /// The fewest platforms on a chunk's path. With the jitter, this keeps gaps within 85% of a jump.
    pub min_platforms: i64,
    /// Per cent of the mean gap that a platform may be out of place.
    pub gap_jitter: i64,
    /// How far the first platforms of a sky stand to the side of the angel, so that an idle one stays on the floor.
    pub start_clearance: Fixed,
    /// The furthest sideways from one platform to the next.
    pub max_stride: Ramp,
    /// The chance that a platform of the path isn't plain.
    pub special_chance: Ramp,
    /// The chance that such a platform is of any kind, and not the one of its chunk's theme.
    pub off_theme_chance: u32,
    /// The chance of a star over a platform.
    pub star_chance: Ramp,
    /// The heights of the stars over a springboard.
    pub spring_stars: [i64; 3],
    /// The height of any other pickup over its platform.
    pub pickup_lift: i64,
    /// No flight starts in this many chunks below a gate, which would cut it short.
    pub flightless_chunks: u32,
    /// The chances of a hazard in a chunk's lower half, and in its upper half.
    pub hazard_chances: [Ramp; 2],
    /// Only one chunk in this many may have lightning, so that one ball is over before the next.
    pub lightning_spacing: u32,
    /// The least height of a creature over a plain platform, from which it can be shot in safety.
    pub creature_height: Fixed,
    /// The furthest that an imp hovers to the side of that platform.
    pub creature_offset: Fixed,
    /// How far the path keeps from a whirlwind's centre.
    pub whirlwind_clearance: Fixed,
    /// How far above the view a chunk is built, beyond the view's own margin.
    pub lookahead: Fixed,
    pub overlaps: Overlaps,

    // Mechanics that a version may switch on
    pub dive: Option<DiveTuning>,
    pub chain: Option<ChainTuning>,
    /// Without it, up shoots.
    pub flap: Option<FlapTuning>,
    pub gloom: Option<GloomTuning>,
    /// A stomp or a return refills it.
    pub ammo: Option<AmmoTuning>,
    pub weather: Option<WeatherTuning>,
    /// A function, so that they are parsed once, when they are first needed.
    pub set_pieces: Option<fn() -> &'static SetPieces>,
    /// Three are offered after each gate.
    pub blessings: Option<BlessingTuning>,
    pub guardian: Option<GuardianTuning>,
    pub natives: Option<Natives>,
    /// The chance, in each generated chunk, of a gem over a platform far from the path.
    pub fork_chance: Option<Ramp>,
    /// With it, the score is final at Heaven, and the tower beyond has no lives.
    pub beyond: Option<BeyondTuning>,
    pub gate_entry: GateEntry,
    /// A gate that is cleared in less than this earns extra points.
    pub gate_par_seconds: u32,
    /// The game in the gate of each sky but the last.
    pub gates: [GateTuning; SKIES as usize - 1],
}

/// Who a version is for. Each has feats of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClimbStyle {
    Gentle,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GateEntry {
    /// Each sky ends in its gate, and the angel is carried in.
    Forced,
    /// The gate stands to one side, and the tower goes on past it.
    Optional,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraceStart {
    /// When the hazard is in full view, so a fast climber passes it while it is harmless.
    InView,
    /// When its sign appears.
    AtSign,
}

/// Whether a pickup or a hazard may be generated on top of something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlaps {
    Allowed,
    Avoided,
}

/// The creature that belongs to each sky.
#[derive(Debug)]
pub struct Natives {
    pub kinds: [HazardKind; SKIES as usize],
    /// The chance that it takes the place of another creature in a generated chunk.
    pub chance: u32,
}

#[derive(Debug)]
pub struct BeyondTuning {
    /// Platforms and hazards go on getting faster up to this difficulty, where Heaven's is 1.
    pub max_difficulty: Fixed,
}

impl Tuning {
    /// The usual speed of a kind that may move, at a difficulty that is 0 at the foot and 1 at Heaven.
    pub fn speed_of(&self, kind: ActorKind, difficulty: Fixed) -> Option<Fixed> {
        match kind {
            ActorKind::Platform(kind) => match kind.spec().motion {
                PlatformMotion::Still => None,
                PlatformMotion::Sideways => Some(self.sliding_speed.lerp(difficulty) / 10),
                PlatformMotion::Vertical => Some(self.rising_speed),
            },
            ActorKind::Hazard(_) => Some(self.patrol_speed.lerp(difficulty) / 10),
            _ => None,
        }
    }
}

/// The numbers that the angel moves by in one version of Ascent, for a bot to plan with.
///
/// Lengths are in pixels and speeds in pixels a tick. Blessings change some of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Physics {
    /// The speed that a fall gains in each tick.
    pub gravity: Fixed,
    /// How high a plain bounce rises.
    pub jump_height: Fixed,
    /// How high a dive's bounce rises. `None` if there is no dive.
    pub dive_height: Option<Fixed>,
    /// The fastest that it is steered sideways.
    pub max_sideways_speed: Fixed,
    /// How far to the side of a platform's centre the angel's may be, and still land.
    pub landing_reach: Fixed,
}

impl Physics {
    pub(crate) fn of(tuning: &Tuning) -> Self {
        let &Tuning { gravity, jump_height, max_sideways_speed, .. } = tuning;
        let dive_height = tuning.dive.as_ref().map(|dive| jump_height * dive.boost);
        let landing_reach = PLATFORM_SIZE.x / 2 + tuning.foot_reach;
        Self { gravity, jump_height, dive_height, max_sideways_speed, landing_reach }
    }
}

#[derive(Debug)]
pub struct BlessingTuning {
    /// The order is part of the rules.
    pub offered: &'static [Blessing],
    pub thunder_radius: Fixed,
    /// For each hazard that thunder or a cloud destroys.
    pub thunder_points: u32,
    pub magnet_radius: Fixed,
    pub magnet_speed: Fixed,
    /// The power that each star adds to the chain, with the magnet.
    pub magnet_power: u32,
    pub glide_speed: Fixed,
    pub recoil_height: Fixed,
    /// The rate at which the chain drains with the hourglass, against 1 without.
    pub hourglass_rate: Fixed,
    /// The fraction of the multiplier that the hourglass keeps when the chain ends.
    pub hourglass_share: Fixed,
    /// The extra power that each link made by a dive adds to the chain, with Swoop.
    pub swoop_power: u32,
    /// A flap with Cloud destroys the hazards within this distance.
    pub cloud_radius: Fixed,
    /// The power that a flap adds to the chain, with Cloud.
    pub cloud_power: u32,
    /// The extra power for a hazard that is shot, with Recoil.
    pub recoil_power: u32,
}
