//! What holds in every gate, and a stage for each one's own tests.

use super::ramp::HARDEST_LEVEL;
use super::*;
use crate::math::{Bounds, Random};
use crate::sim::*;

const ENTRY: Vec2 = Vec2::px(40, 100);

/// Holds random buttons for a few ticks at a time.
pub fn masher(seed: u64) -> impl FnMut() -> Input {
    let (mut random, mut input) = (Random::new(seed), Input::IDLE);
    move || {
        if random.chance(12) {
            let held = Button::ALL.into_iter().filter(|_| random.chance(45));
            input = held.fold(Input::IDLE, Input::with);
            if random.chance(20) {
                input = input.pointing_at(random.below(321).into());
            }
        }
        input
    }
}

#[test]
fn under_any_input_at_any_level_actors_are_distinct_and_near_the_view() {
    let near = Bounds { min: Vec2::px(-40, -260), max: FIELD + Vec2::px(40, 40) };
    for kind in GateKind::ALL {
        for level in (1..=HARDEST_LEVEL + 1).chain([u32::MAX]) {
            let mut gate = Gate::new(kind, level.into(), level, ENTRY);
            let (mut tally, mut mash) = (Tally::default(), masher(level.into()));
            let (mut events, mut actors) = (Events::default(), Vec::new());
            for tick in 0..3000 {
                events.clear();
                tally.lives.gain();
                gate.step(mash(), &mut tally, &mut events);
                if tick % 16 != 0 {
                    continue;
                }
                actors.clear();
                gate.actors(&mut actors);
                assert!(actors.contains(&gate.angel()));
                for (index, actor) in actors.iter().enumerate() {
                    assert!(near.overlaps(Bounds::around(actor.centre, actor.size)), "{actor:?}");
                    let same = |other: &Actor| (other.kind, other.id) == (actor.kind, actor.id);
                    assert!(!actors[..index].iter().any(same), "{actor:?}");
                }
            }
        }
    }
}
