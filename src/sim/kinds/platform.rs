use {Bounce::*, PlatformMotion::*, Wear::*};

/// The facts about one kind of platform.
#[derive(Debug)]
#[non_exhaustive]
pub struct PlatformSpec {
    /// The name of its slot in a skin.
    pub slot: &'static str,
    /// Its character in a tile map.
    pub symbol: Option<char>,
    /// How it moves.
    pub motion: PlatformMotion,
    /// How long it lasts.
    pub wear: Wear,
    /// How high it throws the angel.
    pub bounce: Bounce,
}

/// How a platform moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlatformMotion {
    /// Not at all.
    Still,
    /// From wall to wall.
    Sideways,
    /// Up and down about its place.
    Vertical,
}

/// How long a platform lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wear {
    /// For good.
    Lasts,
    /// It breaks for good when it is landed on, and only a dive bounces off it.
    Crumbles,
    /// It vanishes after one bounce, and comes back later.
    Pops,
    /// It vanishes soon after the angel has passed it, and comes back later.
    Bursts,
}

/// How high a platform throws the angel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bounce {
    /// An ordinary jump.
    Normal,
    /// As high as a stomp does. It feeds the chain.
    High,
    /// Several jumps high. It feeds the chain.
    Highest,
}

kinds! {
    /// Something to bounce on. `docs/rules.md` has the numbers.
    PlatformKind: PlatformSpec;

    /// Stays still.
    Plain { slot: "platform", symbol: Some('='), motion: Still, wear: Lasts, bounce: Normal }
    /// Throws the angel high.
    Spring { slot: "spring", symbol: Some('^'), motion: Still, wear: Lasts, bounce: Highest }
    /// Moves from wall to wall.
    Sliding { slot: "sliding", symbol: Some('-'), motion: Sideways, wear: Lasts, bounce: Normal }
    /// Moves up and down.
    Rising { slot: "rising", symbol: Some(':'), motion: Vertical, wear: Lasts, bounce: Normal }
    /// Breaks, and gives no bounce except to a dive.
    Crumbling { slot: "crumbling", symbol: Some('%'), motion: Still, wear: Crumbles, bounce: Normal }
    /// A cloud that lasts one bounce.
    Puff { slot: "puff", symbol: Some('~'), motion: Still, wear: Pops, bounce: Normal }
    /// A cloud that bursts soon after the angel passes it.
    Storm { slot: "storm", symbol: Some('!'), motion: Still, wear: Bursts, bounce: Normal }
    /// The safe cloud that the angel returns on.
    Haven { slot: "haven", symbol: None, motion: Still, wear: Lasts, bounce: Normal }
    /// Pops, and throws the angel higher than a plain one.
    Balloon { slot: "balloon", symbol: Some('o'), motion: Still, wear: Pops, bounce: High }
    /// The platform under a gate's arch. Landing on it enters the gate.
    Gate { slot: "haven", symbol: Some('A'), motion: Still, wear: Lasts, bounce: Normal }
    /// Where a designed tower ends.
    Finish { slot: "finish", symbol: Some('F'), motion: Still, wear: Lasts, bounce: Normal }
}
