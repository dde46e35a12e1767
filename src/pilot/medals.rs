//! The daily tower's medals, which are the runs of that day's simulated players.

use super::{Skill, simulate};
use crate::sim::{Events, Input, Setup, World};

/// The runs to beat for bronze, silver and gold. Each scores more than the one before.
///
/// They are those of the novice, the regular and the expert, in the order of their points.
pub fn daily_medals(setup: &Setup) -> [Vec<Input>; 3] {
    let mut runs = Skill::ALL.map(|skill| {
        let (mut world, mut events) = (World::new(setup), Events::default());
        let with_points = |input| {
            world.step(input, &mut events);
            (input, world.status().points)
        };
        Vec::from_iter(simulate(setup, skill).into_iter().map(with_points))
    });
    let points = |run: &Vec<(Input, u64)>| run.last().map_or(0, |&(_, points)| points);
    runs.sort_by_key(points);
    // After a tie, the lesser medal's run stops short.
    for lesser in [1, 0] {
        let limit = points(&runs[lesser + 1]);
        runs[lesser].retain(|&(_, points)| points < limit);
    }
    runs.map(|run| run.into_iter().map(|(input, _)| input).collect())
}
