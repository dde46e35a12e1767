use super::*;
use crate::math::{Fixed, Vec2, px};
use crate::sim::ascent::Ascent;
use crate::sim::{
    ActorKind, EventKind, Events, FIELD, Game, GateKind, PickupKind, PlatformKind, Rules,
};

pub fn played(setup: &Setup, inputs: &[Input]) -> World {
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
    let mut world = World::new(&Setup::new(Mode::Classic, 2));
    fly(&mut world, 2000, |_, _| false);
    assert!(!world.is_over() && world.status().points > 500, "{:?}", world.status());
}

fn ascent_at(seed: u64, skies: Fixed) -> World {
    World::from(Game::Ascent(Ascent::at(&Setup::new(Mode::Ascent, seed), skies)))
}

/// Lets a live pilot play until `is_done`, or for at most this many ticks.
pub fn fly(world: &mut World, ticks: u32, mut is_done: impl FnMut(&World, &Events) -> bool) {
    let (mut pilot, mut events) = (Pilot::new(world), Events::default());
    for _ in 0..ticks {
        world.step(pilot.next_input(world), &mut events);
        if is_done(world, &events) {
            return;
        }
    }
}

#[test]
fn a_solved_ascent_passes_every_gate_and_ends_on_the_tick_that_reaches_heaven() {
    for seed in [0, 1, u64::MAX] {
        let setup = Setup::new(Mode::Ascent, seed);
        let (mut world, mut events) = (World::new(&setup), Events::default());
        let mut log = Vec::new();
        for input in solve(&setup, |_| ()).unwrap() {
            assert!(!world.status().won);
            world.step(input, &mut events);
            log.extend(events.iter().map(|event| event.kind));
        }
        assert!(world.status().won && world.status().deaths() == 0, "seed {seed}");
        assert!((240..360).contains(&(world.ticks() / TICKS_PER_SECOND)), "seed {seed}");
        assert!(GateKind::ALL.iter().all(|&kind| log.contains(&EventKind::GateCleared(kind))));
        let stars = log.iter().filter(|&&what| what == EventKind::Collected(PickupKind::Star));
        assert!(stars.count() > 50);
        assert!(log.iter().any(|what| matches!(what, EventKind::Bounced(PlatformKind::Spring, _))));
    }
}

#[test]
fn solving_reports_progress_and_gives_the_same_inputs_each_time() {
    let (setup, mut heights) = (Setup::new(Mode::Ascent, 2), Vec::new());
    let first = solve(&setup, |world| heights.push(world.status().height));
    assert!(heights.len() > 1 && heights[0] < heights[heights.len() - 1], "{heights:?}");
    assert_eq!(first, solve(&setup, |_| ()));
}

#[test]
fn a_search_with_no_way_on_ends_and_says_where() {
    let floor = (ActorKind::Floor, Vec2::px(160, 476));
    let staged =
        Ascent::staged(Rules::first(Mode::Ascent), Fixed::ratio(1, 4), FIELD / 2, &[floor]);
    let mut search = Search::new(&World::from(Game::Ascent(staged)), Moves::All);
    while search.advance() {}
    let message = Stuck::new(&search).to_string();
    assert!(message.contains("ran out at tick 602, 2254 px up"), "{message}");
}

#[test]
fn whatever_is_held_after_a_gate_nobody_is_hurt_for_a_second() {
    for (seed, sky) in (0..2).flat_map(|seed| (1..=3).map(move |sky| (seed, sky))) {
        let mut world = ascent_at(seed, px(sky) - Fixed::ratio(1, 20));
        fly(&mut world, 1000, |world, _| world.status().scene != Scene::Climb);
        fly(&mut world, 5000, |world, _| world.status().scene == Scene::Climb);
        assert_eq!((world.status().scene, world.status().skies), (Scene::Climb, px(sky)));
        for sideways in -1..=1 {
            let (mut world, mut events) = (world.clone(), Events::default());
            (0..50).for_each(|_| world.step(Input::IDLE.heading(sideways, -1), &mut events));
            assert_eq!(world.status().deaths(), 0);
        }
    }
}

#[test]
fn there_is_a_way_up_from_the_safe_cloud_wherever_a_life_is_lost() {
    for seed in 0..60 {
        let mut world = ascent_at(seed, px(4) + Fixed::ratio(seed as i64 + 7, 61));
        fly(&mut world, 150, |_, _| false);
        let mut events = Events::default();
        while !events.contains(EventKind::Returned) {
            world.step(Input::IDLE.heading(1, 0), &mut events);
        }
        let goal = world.status().height + px(600);
        fly(&mut world, 1000, |world, _| world.status().height > goal);
        assert!(world.status().height > goal && world.status().deaths() == 1, "seed {seed}");
    }
}

#[test]
fn a_live_pilot_leaves_heaven_and_climbs_on_past_no_further_gate() {
    let mut world = ascent_at(4, px(4) - Fixed::ratio(1, 10));
    fly(&mut world, 5000, |world, _| matches!(world.status().scene, Scene::Gate { .. }));
    let status = world.status();
    assert!(status.won && status.skies > px(5) && status.deaths() == 0, "{status:?}");
}

#[test]
fn an_hour_of_endless_play_never_overflows_or_crowds_the_view() {
    let (mut world, mut actors, hour) = (ascent_at(5, px(4)), Vec::new(), 3600 * TICKS_PER_SECOND);
    fly(&mut world, hour, |world, _| {
        actors.clear();
        world.actors(&mut actors);
        assert!(actors.len() < 40, "{actors:?}");
        false
    });
    assert!(world.ticks() == hour && world.status().skies > px(50), "{:?}", world.status());
}

#[test]
fn ascent_2_is_won_with_every_move_and_by_steering_alone() {
    for (seed, moves) in [(0, Moves::All), (u64::MAX, Moves::All), (1, Moves::SteeringOnly)] {
        let setup = Setup::with_rules(Rules::newest(Mode::Ascent), seed);
        let inputs = solve_with(&setup, moves, |_| ()).unwrap();
        let status = played(&setup, &inputs).status();
        assert!(status.won && status.deaths() == 0, "seed {seed}");
        assert_eq!(status.dives > 0, moves == Moves::All);
    }
}

#[test]
fn simulated_players_repeat_themselves_and_score_by_their_skill() {
    for mode in [Mode::Ascent, Mode::Classic] {
        let setup = |seed| Setup::with_rules(Rules::newest(mode), seed);
        let [novice, expert] = [Skill::Novice, Skill::Expert].map(|skill| {
            let points =
                |seed| played(&setup(seed), &simulate(&setup(seed), skill)).status().points;
            (0..4).map(points).sum::<u64>()
        });
        assert!(expert > novice && novice > 0, "{mode}: {novice}, {expert}");
        assert_eq!(simulate(&setup(9), Skill::Novice), simulate(&setup(9), Skill::Novice));
    }
}

#[test]
fn the_search_for_a_score_beats_the_search_for_a_win() {
    let mut setup = Setup::with_rules(Rules::newest(Mode::Ascent), 0);
    setup.practice = Some(4);
    let [quick, rich] = [solve(&setup, |_| ()).ok(), solve_for_score(&setup)]
        .map(|inputs| played(&setup, &inputs.unwrap()).status());
    assert!(rich.won && rich.deaths() == 0 && rich.points > quick.points, "{rich:?}, {quick:?}");
}
