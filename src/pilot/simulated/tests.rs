use super::*;
use crate::math::{Fixed, Vec2};
use crate::sim::ascent::Ascent;
use crate::sim::{
    ActorKind, Blessing, Button, EventKind, Events, Game, HazardKind, Mode, PlatformKind, Rules,
    Setup,
};

fn rules() -> Rules {
    Rules::new(Mode::Ascent, 2).unwrap()
}

fn tower(seed: u64, skies: Fixed) -> Ascent {
    Ascent::at(&Setup::with_rules(rules(), seed), skies)
}

/// The inputs and the events of this many ticks.
fn play(game: Ascent, mut player: SimulatedPlayer, ticks: u32) -> (Vec<Input>, Vec<EventKind>) {
    let (mut world, mut events) = (World::from(Game::Ascent(game)), Events::default());
    let (mut inputs, mut log) = (Vec::new(), Vec::new());
    for _ in 0..ticks {
        let input = player.next_input(&world);
        world.step(input, &mut events);
        inputs.push(input);
        log.extend(events.iter().map(|event| event.kind));
    }
    (inputs, log)
}

fn expert(seed: u64) -> SimulatedPlayer {
    SimulatedPlayer::new(Skill::Expert, seed)
}

#[test]
fn it_sees_nothing_under_the_hud_and_no_hazard_that_it_ignores() {
    let (platform, imp) =
        (ActorKind::Platform(PlatformKind::Plain), ActorKind::Hazard(HazardKind::Imp));
    let things =
        [(platform, Vec2::px(60, 20)), (platform, Vec2::px(60, 60)), (imp, Vec2::px(250, 150))];
    let staged = Ascent::staged(rules(), Fixed::ZERO, Vec2::px(160, 300), &things);
    let world = World::from(Game::Ascent(staged));
    let seen = |mut player: SimulatedPlayer| {
        player.next_input(&world);
        player.eyes.seen().things.iter().map(|thing| thing.actor.kind).collect::<Vec<_>>()
    };
    assert_eq!(seen(expert(0)), [platform, imp]);
    assert_eq!(seen(expert(0).ignoring_hazards()), [platform]);
}

#[test]
fn by_mouse_it_dives_up_the_tower_with_no_steering_key() {
    let (inputs, log) = play(tower(1, Fixed::ZERO), expert(1).with_device(Device::Mouse), 800);
    assert!(inputs.iter().all(|input| input.sideways() == 0 && input.pointer().is_some()));
    assert!(!inputs.iter().any(|input| input.holds(Button::Down) && input.holds(Button::Fire)));
    assert!(log.contains(&EventKind::ChainGrew(8)));
}

#[test]
fn it_enters_a_gate_only_if_told_to() {
    let entries = |count| {
        let enters = |&seed: &u64| {
            let (_, log) =
                play(tower(seed, Fixed::ratio(9, 10)), expert(seed).entering_gates(count), 600);
            log.iter().any(|event| matches!(event, EventKind::GateEntered(_)))
        };
        (0..4).filter(enters).count()
    };
    assert_eq!((entries(0), entries(1)), (0, 4));
}

#[test]
fn with_recoil_it_shoots_its_way_up_to_a_platform_that_is_out_of_reach() {
    let things = [
        (ActorKind::Floor, Vec2::px(160, 458)),
        (ActorKind::Platform(PlatformKind::Plain), Vec2::px(160, 286)),
    ];
    let staged = Ascent::staged(rules(), Fixed::ZERO, Vec2::px(160, 400), &things);
    let gets_there = |game| {
        let (_, log) = play(game, expert(0).with_dive_habit(DiveHabit::NEVER), 200);
        log.iter().any(|event| matches!(event, EventKind::Bounced(..)))
    };
    assert!(!gets_there(staged.clone()) && gets_there(staged.blessed_with(Blessing::Recoil)));
}
