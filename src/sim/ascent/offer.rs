//! The three blessings that are offered after a gate.

use super::angel::Angel;
use super::geometry::ANGEL_SIZE;
use crate::math::{Fixed, Random, Vec2, px};
use crate::sim::{Actor, ActorKind, Blessing, Blessings, Camera, FixedVec, Pose};

/// Their centres in the view. Only the top of a bounce reaches them, so one can be passed beneath.
const PLACES: [Vec2; 3] = [Vec2::px(53, 232), Vec2::px(160, 232), Vec2::px(267, 232)];
const SIZE: Vec2 = Vec2::px(44, 44);
/// Where the angel comes in, between two of them.
pub const ENTRY: Vec2 = Vec2::px(106, 380);
/// How far aside the angel's centre may be.
const REACH: Fixed = px(28);
/// Ticks before one can be taken, so that the player has time to read them.
const READING_TICKS: u32 = 100;

#[derive(Clone, Debug)]
pub struct Offer {
    blessings: [Blessing; 3],
    ticks: u32,
}

impl Offer {
    /// Three of `offered` that aren't `owned`. The seed decides the order, so everyone on a tower
    /// gets the same offer.
    pub fn new(offered: &[Blessing], mut random: Random, owned: Blessings) -> Self {
        let mut shuffled = FixedVec::<Blessing, { Blessing::ALL.len() }>::default();
        offered.iter().for_each(|&blessing| shuffled.push(blessing));
        random.shuffle(&mut shuffled);
        shuffled.retain(|&mut blessing| !owned.has(blessing));
        Self { blessings: std::array::from_fn(|index| shuffled[index]), ticks: 0 }
    }

    /// Lets a tick pass, and gives the one that the angel has bounced into.
    pub fn update(&mut self, angel: &Angel, camera: Camera) -> Option<(Blessing, Vec2)> {
        self.ticks = (self.ticks + 1).min(READING_TICKS);
        let touches = |place: Vec2| {
            angel.beside(place.x).abs() < REACH
                && (angel.centre.y - place.y).abs() < (ANGEL_SIZE.y + SIZE.y) / 2
        };
        let mut offered =
            self.blessings.into_iter().zip(PLACES.map(|place| place + camera.corner()));
        offered.find(|&(_, place)| self.ticks == READING_TICKS && touches(place))
    }

    pub fn actors(&self, camera: Camera) -> impl Iterator<Item = Actor> {
        let pose = if self.ticks < READING_TICKS { Pose::Blinking } else { Pose::Plain };
        self.blessings.into_iter().zip(PLACES).map(move |(blessing, place)| {
            let centre = place + camera.corner();
            Actor::only(ActorKind::Blessing(blessing), centre, SIZE).posed(pose)
        })
    }
}
