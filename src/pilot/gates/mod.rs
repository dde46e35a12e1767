//! The gates' tactics.

use super::tactics::{Sight, Tactics};
use crate::sim::Input;

/// Waits a moment.
#[derive(Clone, Copy, Debug)]
pub struct Move;

impl Tactics for Move {
    const TICK_COST: i64 = 0;
    const PATIENCE: u32 = 500;

    fn options(_: &mut Sight, mut offer: impl FnMut(Self)) {
        offer(Self);
    }

    fn input(&mut self, sight: &mut Sight) -> Option<Input> {
        (sight.elapsed < 10).then_some(Input::IDLE)
    }

    fn merit(&self, sight: &mut Sight) -> i64 {
        sight.world.status().points as i64
    }
}
