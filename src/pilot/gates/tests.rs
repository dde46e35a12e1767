use crate::pilot::solve;
use crate::pilot::tests::{fly, played};
use crate::sim::{GateKind, Mode, Setup, TICKS_PER_SECOND, World};

/// The ticks that the pilot takes over the first level, which it must clear with no death.
fn clear(setup: &Setup) -> u32 {
    let inputs = solve(setup, |_| ()).unwrap_or_else(|stuck| panic!("{setup:?}: {stuck}"));
    let world = played(setup, &inputs);
    assert!(world.status().won && world.status().deaths() == 0, "{setup:?}");
    world.ticks()
}

#[test]
fn each_gate_takes_the_pilot_a_good_while_and_no_life() {
    for kind in GateKind::ALL {
        for seed in 0..12 {
            let seconds = clear(&Setup::new(Mode::Gate(kind), seed)) / TICKS_PER_SECOND;
            assert!((14..=40).contains(&seconds), "{kind:?} {seed} took {seconds} s");
        }
    }
}

#[test]
fn short_long_and_odd_texts_are_cleared() {
    for text in ["i", "  #1   \"Mum\" ", &"W".repeat(200), &"a          b ".repeat(15)] {
        let words = Some(text.parse().unwrap());
        clear(&Setup { words, ..Setup::new(Mode::Gate(GateKind::Swarm), 1) });
    }
}

#[test]
fn a_live_pilot_gets_through_each_gate() {
    for kind in GateKind::ALL {
        let mut world = World::new(&Setup::new(Mode::Gate(kind), 3));
        fly(&mut world, 60 * TICKS_PER_SECOND, |world, _| world.status().won);
        assert!(world.status().won && world.status().deaths() == 0, "{kind:?}");
    }
}
