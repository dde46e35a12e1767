use crate::math::Vec2;

/// The facts about one kind of pickup.
#[derive(Debug)]
#[non_exhaustive]
pub struct PickupSpec {
    /// The name of its slot in a skin.
    pub slot: &'static str,
    /// Its character in a tile map.
    pub symbol: Option<char>,
    /// In pixels.
    pub size: Vec2,
}

kinds! {
    /// Something to collect.
    PickupKind: PickupSpec;

    /// Points.
    Star { slot: "star", symbol: Some('*'), size: Vec2::px(22, 22) }
    /// A slow flight.
    Wings { slot: "wings", symbol: Some('w'), size: Vec2::px(34, 24) }
    /// A fast flight.
    Trumpet { slot: "trumpet", symbol: Some('t'), size: Vec2::px(34, 24) }
    /// A shield against one hit.
    Halo { slot: "halo", symbol: Some('h'), size: Vec2::px(28, 16) }
    /// One more life.
    Life { slot: "life", symbol: Some('+'), size: Vec2::px(22, 20) }
    /// Unlocks the maze's door.
    Key { slot: "key", symbol: None, size: Vec2::px(28, 28) }
    /// Lights up the night for a while.
    Lantern { slot: "lantern", symbol: Some('L'), size: Vec2::px(22, 30) }
    /// Lies off the easy way, and feeds the multiplier.
    Gem { slot: "gem", symbol: Some('$'), size: Vec2::px(24, 24) }
}
