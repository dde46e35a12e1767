use super::*;
use crate::sim::Events;

fn played(setup: &Setup, inputs: &[Input]) -> World {
    let (mut world, mut events) = (World::new(setup), Events::default());
    inputs.iter().for_each(|&input| world.step(input, &mut events));
    world
}

#[test]
fn classic_is_played_for_points_to_the_limit() {
    let setup = Setup::new(Mode::Classic, 1);
    let world = played(&setup, &solve(&setup, |_| ()).unwrap());
    assert_eq!((world.ticks(), world.is_over()), (CLASSIC_TICKS, false));
    assert!(world.status().points > 2000, "{:?}", world.status());
}

#[test]
fn a_live_pilot_keeps_classic_going() {
    let (mut world, mut events) = (World::new(&Setup::new(Mode::Classic, 2)), Events::default());
    let mut pilot = Pilot::new(&world);
    for _ in 0..2000 {
        world.step(pilot.next_input(&world), &mut events);
    }
    assert!(!world.is_over() && world.status().points > 500, "{:?}", world.status());
}
