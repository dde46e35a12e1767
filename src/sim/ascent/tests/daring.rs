//! What version 3 adds.

use super::*;

use crate::sim::Attack;
use crate::sim::HazardKind::{Imp, Spook, Thistle, Wasp};

const V3: &Tuning = &versions::VERSIONS[2];

fn staged(x: i64, feet: i64, things: &[Staged]) -> TestRun {
    TestRun::staged_in(3, MID_SKY, x, feet, things)
}

/// An armed hazard in the middle of the view, and the angel at this offset from it.
fn near(kind: HazardKind, offset: Vec2) -> TestRun {
    let mut run = staged(10, 450, &[hazard(kind, 260, 250), FLOOR]);
    run.hold(Input::IDLE, 40);
    run.place_angel(offset);
    run
}

/// How much the chain has been fed, as its multiplier and the fraction towards the next.
fn power(run: &TestRun) -> Fixed {
    px(run.chain().multiplier.into()) + run.chain().progress
}

#[test]
fn each_sky_s_creature_has_its_own_answer() {
    for (kind, answers) in [
        (Imp, [true, true, true]),
        (Thistle, [true, false, false]),
        (Spook, [false, true, true]),
        (Wasp, [true, true, false]),
    ] {
        let attacks = [
            (Attack::Shot, 100, Button::Fire.into()),
            (Attack::Stomp, -56, Input::IDLE),
            (Attack::Dive, -56, Button::Down.into()),
        ];
        for ((attack, below, input), works) in attacks.into_iter().zip(answers) {
            let mut run = near(kind, Vec2::px(0, below));
            run.hold(input, if attack == Attack::Shot { 8 } else { 14 });
            assert_eq!(run.find(ActorKind::Hazard(kind)).is_none(), works, "{kind:?} {attack:?}");
            let is_hurt = run.count(EventKind::Hit(kind)) == 1;
            assert_eq!(is_hurt, !works && attack != Attack::Shot, "{kind:?} {attack:?}");
        }
    }
}

#[test]
fn a_spook_follows_the_angel_and_a_wasp_flashes_before_it_darts() {
    let mut run = staged(40, 450, &[hazard(Spook, 280, 100), FLOOR]);
    run.hold(Input::IDLE, 20);
    let centre = run.the(ActorKind::Hazard(Spook)).centre;
    assert!(centre.x < px(270) && centre.y > px(106), "{centre:?}");

    let mut run = staged(10, 450, &[hazard(Wasp, 100, 100), FLOOR]);
    let wasp = |run: &TestRun| run.the(ActorKind::Hazard(Wasp));
    run.until(Input::IDLE, |run| wasp(run).centre.x == px(230));
    run.until(Input::IDLE, |run| wasp(run).pose == Pose::Threatening);
    assert!(run.until(Input::IDLE, |run| wasp(run).centre.x != px(230)) >= 30);
}

#[test]
fn a_hazard_arms_under_its_sign() {
    let mut run = staged(10, 450, &[hazard(Imp, 160, -100), FLOOR]);
    run.hold(Input::IDLE, V3.grace_ticks);
    assert!(run.find(ActorKind::Warning).is_some());
    assert_eq!(run.entities().hazards[0].actor().pose, Pose::Plain);
}

#[test]
fn a_stomp_a_gem_and_a_near_miss_each_feed_the_multiplier_more_than_a_dive() {
    let mut dive = staged(160, 300, &[platform(PlatformKind::Plain, 160, 400)]);
    dive.dive();
    let mut stomp = near(Imp, Vec2::px(0, -60));
    stomp.until_event(Input::IDLE, EventKind::Stomped(Imp));
    let mut gem = staged(160, 300, &[pickup(PickupKind::Gem, 160, 300)]);
    gem.until_event(Input::IDLE, EventKind::Collected(PickupKind::Gem));
    let mut near_miss = near(Thistle, Vec2::px(50, -20));
    near_miss.until_event(Input::IDLE, EventKind::NearMiss(Thistle));
    assert!(power(&dive) > Fixed::ONE);
    assert!([&stomp, &gem, &near_miss].iter().all(|run| power(run) > power(&dive)));

    near_miss.hold(Input::IDLE, 300);
    assert_eq!((near_miss.count(EventKind::NearMiss(Thistle)), near_miss.deaths()), (1, 0));
}

#[test]
fn a_dive_that_gains_less_than_half_a_rising_platform_s_travel_adds_no_link() {
    for (top, links) in [(380, 0), (370, 1)] {
        let mut run = staged(160, 300, &[platform(PlatformKind::Plain, 160, top)]);
        run.game.climb.highest_landing = run.game.climb.camera.top() + px(400);
        run.dive();
        assert_eq!(run.chain().length, links);
    }
}

#[test]
fn the_gloom_comes_into_view_behind_a_fast_climber() {
    let ticks_in_view = |setup: Setup| {
        let mut run = TestRun::new(Ascent::at(&setup, MID_SKY));
        run.angel().take_off(Power::Wings);
        (0..160)
            .filter(|_| {
                run.step(Input::IDLE);
                run.find(ActorKind::Gloom)
                    .is_some_and(|it| it.centre.y - it.size.y / 2 < FIELD.y + px(40))
            })
            .count()
    };
    assert!(ticks_in_view(version(2, 1)) == 0 && ticks_in_view(version(3, 1)) > 0);
}

#[test]
fn no_gust_blows_the_angel_off_the_cloud_that_it_returns_on() {
    for wait in (0..320).step_by(20) {
        let mut run = TestRun::staged_in(3, px(1) + MID_SKY, 160, 450, &[FLOOR]);
        run.hold(Input::IDLE, wait);
        run.game.climb.section.floor = None;
        run.until_event(Input::IDLE, EventKind::Returned);
        let x = run.angel().centre.x;
        run.hold(Input::IDLE, 240);
        assert_eq!((run.angel().centre.x, run.deaths()), (x, 1), "after {wait} ticks");
    }
}

#[test]
fn the_chain_waits_through_a_gate_and_multiplies_its_points() {
    let mut run = staged(160, 300, &[platform(PlatformKind::Gate, 160, 420)]);
    run.game.climb.chain.as_mut().unwrap().feed(20);
    let multiplier = run.chain().multiplier;
    run.until_event(Input::IDLE, EventKind::GateEntered(GateKind::Swarm));
    while run.game.status().scene != Scene::Blessing {
        run.game.stats.lives.protect();
        run.step(Input::from(Button::Fire).pointing_at(i64::from(run.game.clock * 2 % 320)));
    }
    assert!(multiplier > 3 && run.count(EventKind::Scored(20 * multiplier)) > 5);
    assert_eq!(run.chain().multiplier, multiplier);
}

#[test]
fn the_guardian_can_be_practised_and_has_three_phases_and_the_score_ends_at_heaven() {
    const GUARDIAN: ActorKind = ActorKind::Hazard(HazardKind::Guardian);
    let mut run = TestRun::new(Ascent::new(&Setup { practice: Some(5), ..version(3, 1) }));
    assert!(run.until(Input::IDLE, |run| run.game.status().scene == Scene::Fight) < 100);
    let corner = run.game.climb.camera.corner();
    while !run.game.status().won {
        let place = match run.the(GUARDIAN) {
            Actor { pose: Pose::Plain, centre, .. } => centre - Vec2::px(0, 64),
            _ => Vec2::px(10, 400),
        };
        *run.angel() = Angel::new(V3, corner + place);
        run.game.stats.lives.protect();
        run.hold(Input::IDLE, 3);
    }
    assert_eq!([2, 3].map(|phase| run.count(EventKind::Enraged(phase))), [1, 1]);

    let points = run.game.status().points;
    run.until(Input::IDLE, |run| run.game.may_leave_heaven());
    run.hold(Button::Fire, 200);
    let status = run.game.status();
    assert!(status.skies > Fixed::ratio(41, 10) && status.is_score_final);
    assert_eq!(status.points, points);
}

#[test]
fn nothing_is_generated_on_top_of_anything_else_and_there_are_no_lives_beyond_heaven() {
    for (seed, number) in (0..30).flat_map(|seed| (0..70).map(move |number| (seed, number))) {
        let mut things = built(V3, seed, number);
        Chunk::new(V3, seed, number + 1).build(&mut things);
        let hazards = things.hazards.iter().map(Hazard::actor);
        let mut taken = Vec::from_iter(things.platforms.iter().map(Platform::room));
        for actor in hazards.chain(things.pickups.iter().map(Pickup::actor)) {
            let room = actor.bounds();
            assert!(!taken.iter().any(|other| other.overlaps(room)), "{seed} {number} {actor:?}");
            assert!(number < 48 || actor.kind != ActorKind::Pickup(PickupKind::Life));
            taken.push(room);
        }
    }
}
