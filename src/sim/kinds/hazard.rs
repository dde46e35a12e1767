use super::Mask;
use crate::math::Vec2;
use {Attack::*, HazardMotion::*};

/// The facts about one kind of hazard.
#[derive(Debug)]
#[non_exhaustive]
pub struct HazardSpec {
    /// What the game calls it, as in "An imp".
    pub name: &'static str,
    /// The name of its slot in a skin.
    pub slot: &'static str,
    /// Its character in a tile map.
    pub symbol: Option<char>,
    /// Its usual size, in pixels.
    pub size: Vec2,
    /// How it moves.
    pub motion: HazardMotion,
    /// What destroys it in a tower. If a shot or a flight isn't listed, it passes through harmlessly.
    /// If a landing isn't listed, it costs a life.
    pub beaten_by: &'static [Attack],
    /// Its hit mask. A meteor has three, one for each shape of rock.
    pub(super) masks: &'static [Mask],
}

/// How a hazard moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HazardMotion {
    /// Sways about its place.
    Hover,
    /// Flies from wall to wall.
    Patrol,
    /// Bounces off the four edges of the view for a while, and then fades.
    Ricochet,
    /// Drifts after the angel while it is in the view.
    Chase,
    /// Rests, flashes, and darts along its row to a second place, and then does the same back.
    Dart,
    /// A gate's game or the guardian moves it, so a tower can't hold it.
    Scripted,
}

/// A way for the angel to destroy a hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attack {
    /// A shot.
    Shot,
    /// Landing on it without a dive.
    Stomp,
    /// Landing on it in a dive.
    Dive,
    /// Flying into it with wings or a trumpet, or rising into it with the Crown.
    Ram,
}

const ANYTHING: &[Attack] = &[Shot, Stomp, Dive, Ram];

kinds! {
    /// Something that costs a life.
    HazardKind: HazardSpec;

    /// A creature that hovers.
    Imp { name: "An imp", slot: "imp", symbol: Some('i'), size: Vec2::px(36, 36),
        motion: Hover, beaten_by: ANYTHING, masks: masks!("imp") }
    /// A creature that patrols from wall to wall.
    Bat { name: "A bat", slot: "bat", symbol: Some('b'), size: Vec2::px(44, 28),
        motion: Patrol, beaten_by: ANYTHING, masks: masks!("bat") }
    /// A ball that bounces round the view.
    Lightning { name: "Lightning", slot: "lightning", symbol: Some('z'), size: Vec2::px(40, 40),
        motion: Ricochet, beaten_by: &[], masks: masks!("lightning") }
    /// Stays in place, and swallows the angel.
    Whirlwind { name: "A whirlwind", slot: "whirlwind", symbol: Some('@'), size: Vec2::px(48, 64),
        motion: Hover, beaten_by: &[], masks: masks!("whirlwind") }
    /// One letter of a word in Swarm.
    Letter(char = ' ') { name: "A letter", slot: "letter", symbol: None, size: Vec2::px(24, 26),
        motion: Scripted, beaten_by: &[], masks: masks!("letter") }
    /// A rock in Meteors, in one of three shapes, from 0.
    Meteor(u8 = 0) { name: "A meteor", slot: "meteor", symbol: None, size: Vec2::px(72, 72),
        motion: Scripted, beaten_by: &[], masks: masks!("meteor0", "meteor1", "meteor2") }
    /// Rolls along a corridor of the maze.
    Ball { name: "A ball", slot: "ball", symbol: None, size: Vec2::px(20, 20),
        motion: Scripted, beaten_by: &[], masks: masks!("ball") }
    /// The big creature before Heaven.
    Guardian { name: "The guardian", slot: "guardian", symbol: None, size: Vec2::px(120, 90),
        motion: Scripted, beaten_by: &[], masks: masks!("guardian") }
    /// What the guardian throws.
    Ember { name: "An ember", slot: "ember", symbol: None, size: Vec2::px(16, 20),
        motion: Scripted, beaten_by: &[], masks: masks!("ember") }
    /// A spiky creature, which hurts any landing.
    Thistle { name: "A thistle", slot: "thistle", symbol: Some('x'), size: Vec2::px(40, 40),
        motion: Hover, beaten_by: &[Shot], masks: masks!("thistle") }
    /// A creature that follows the angel. Shots pass through it.
    Spook { name: "A spook", slot: "spook", symbol: Some('s'), size: Vec2::px(36, 44),
        motion: Chase, beaten_by: &[Stomp, Dive, Ram], masks: masks!("spook") }
    /// A creature that darts, and stings a dive.
    Wasp { name: "A wasp", slot: "wasp", symbol: Some('v'), size: Vec2::px(44, 32),
        motion: Dart, beaten_by: &[Shot, Stomp, Ram], masks: masks!("wasp") }
}

impl HazardKind {
    /// Whether it lives in the tower, and the angel has some way to destroy it.
    pub const fn is_creature(self) -> bool {
        !self.spec().beaten_by.is_empty()
    }

    /// Whether this attack destroys it in a tower.
    pub fn is_beaten_by(self, attack: Attack) -> bool {
        self.spec().beaten_by.contains(&attack)
    }
}
