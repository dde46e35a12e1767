//! What holds in every gate, and a harness for each one's own tests.

use super::*;
use crate::math::{Angle, Bounds, Fixed, Random, px};
use crate::sim::Tick;
use crate::sim::ramp::HARDEST_LEVEL;
use crate::sim::*;

const ENTRY: Vec2 = Vec2::px(40, 100);

/// The run around a game that is tested without its [`Gate`].
#[derive(Default)]
pub struct Harness {
    pub stats: Stats,
    /// All since the start.
    pub events: Events,
}

impl Harness {
    pub fn tick(&mut self) -> Tick<'_> {
        Tick::new(&mut self.stats, &mut self.events)
    }

    /// A tick in which nothing arrives and nothing hurts.
    pub fn quiet_tick(&mut self) -> Tick<'_> {
        Tick { is_safe: true, ..self.tick() }
    }

    pub fn count(&self, what: EventKind) -> usize {
        self.events.iter().filter(|event| event.kind == what).count()
    }
}

fn new_gate(kind: GateKind, seed: u64, level: u32, entry: Vec2) -> Gate {
    Gate::alone(kind, &Setup::new(Mode::Gate(kind), seed), level, entry)
}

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
    let near = Bounds { min: Vec2::px(-40, -40), max: FIELD + Vec2::px(40, 40) };
    for kind in GateKind::ALL {
        for level in (1..=HARDEST_LEVEL + 1).chain([u32::MAX]) {
            let mut gate = new_gate(kind, level.into(), level, ENTRY);
            let (mut stats, mut mash) = (Stats::default(), masher(level.into()));
            let (mut events, mut actors) = (Events::default(), Vec::new());
            for tick in 0..3000 {
                events.clear();
                stats.lives.gain();
                gate.step(mash(), &mut stats, &mut events);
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

#[test]
fn the_angel_glides_in_from_anywhere_and_is_then_the_players() {
    for kind in GateKind::ALL {
        let (mut gate, mut harness) = (new_gate(kind, 1, 1, ENTRY), Harness::default());
        let mut untouched = new_gate(kind, 1, 1, FIELD);
        assert_eq!((gate.angel().centre, gate.angel().size), (ENTRY, ANGEL_SIZE));
        let input = Input::IDLE.heading(1, -1);
        for _ in 0..40 {
            let before = gate.angel().centre;
            gate.step(input, &mut harness.stats, &mut harness.events);
            untouched.step(Input::IDLE, &mut Stats::default(), &mut Events::default());
            assert!((gate.angel().centre - before).length() < px(15));
        }
        assert_eq!(gate.angel(), untouched.angel());
        gate.step(input, &mut harness.stats, &mut harness.events);
        assert_ne!(gate.angel().centre, untouched.angel().centre);
        assert_eq!(gate.scene(), Scene::Gate { kind, level: 1, phase: GatePhase::Opening });
        assert_eq!(harness.count(EventKind::GateEntered(kind)), 1);
    }
}

#[test]
fn nobody_is_hurt_within_three_seconds_of_the_opening_or_of_a_return() {
    for kind in GateKind::ALL {
        let mut hits = 0;
        for seed in 0..20 {
            let (mut gate, mut mash) = (new_gate(kind, seed, HARDEST_LEVEL, ENTRY), masher(seed));
            let (mut stats, mut events, mut calm) = (Stats::default(), Events::default(), 0);
            for _ in 0..1500 {
                events.clear();
                let input = if seed % 2 == 0 { mash() } else { Input::IDLE };
                gate.step(input, &mut stats, &mut events);
                let afresh = gate.phase != GatePhase::Playing || stats.lives.is_down();
                if events.iter().any(|event| matches!(event.kind, EventKind::Hit(_))) {
                    assert!(calm >= 3 * TICKS_PER_SECOND, "{kind:?} {seed}: after {calm} ticks");
                    hits += 1;
                }
                calm = if afresh { 0 } else { calm + 1 };
            }
        }
        assert!(hits > 0, "{kind:?} never hurt");
    }
}

#[test]
fn a_cleared_gate_pays_and_hands_back_an_upright_angel_of_full_size() {
    let mut gate = new_gate(GateKind::Meteors, 1, 1, ENTRY);
    let mut harness = Harness::default();
    harness.stats.points = 7;
    let (mut ending, spin_and_fire) = (0, Input::from(Button::Fire).with(Button::Left));
    for _ in 0..20_000 {
        harness.stats.lives.protect();
        gate.step(spin_and_fire, &mut harness.stats, &mut harness.events);
        ending += u32::from(gate.phase == GatePhase::Cleared);
        if gate.is_done() {
            break;
        }
    }
    assert_eq!((ending, harness.count(EventKind::GateCleared(GateKind::Meteors))), (76, 1));
    assert_eq!((gate.angel().size, gate.angel().rotation), (ANGEL_SIZE, Angle::ZERO));
    let for_meteors = 6 * (20 + 2 * 30 + 4 * 50);
    assert!((500..=1100).contains(&(harness.stats.points - 7 - for_meteors)));
}

#[test]
fn a_series_is_won_with_its_first_level_and_goes_on_until_the_lives_are_gone() {
    let mut series = Series::new(
        GateKind::Swarm,
        &Setup { words: "I".parse().ok(), ..Setup::new(Mode::Gate(GateKind::Swarm), 1) },
    );
    let mut events = Events::default();
    let mut play_until = |input: Input, done: fn(&Series) -> bool| {
        let reached = (0..50_000).any(|_| {
            series.step(input, &mut events);
            done(&series)
        });
        assert!(reached);
        (series.status(), series.gate.level)
    };
    let fire = Input::from(Button::Fire);
    let (won, _) = play_until(fire, |series| series.status().won);
    assert!(matches!(won.scene, Scene::Gate { level: 1, phase: GatePhase::Cleared, .. }));
    let (next, level) = play_until(fire, |series| series.gate.phase == GatePhase::Opening);
    assert_eq!((level, next.won, next.points), (2, true, won.points));
    let (over, _) = play_until(Input::IDLE, Series::is_over);
    assert_eq!((over.won, over.over, over.deaths()), (true, true, 3));
}

#[test]
fn each_series_stands_at_its_own_sky() {
    let statuses =
        GateKind::ALL.map(|kind| Series::new(kind, &Setup::new(Mode::Gate(kind), 1)).status());
    assert_eq!(statuses.map(|status| status.skies), [px(1), px(2), px(3)]);
    assert_eq!(statuses.map(|status| status.height), [Fixed::ZERO; 3]);
}
