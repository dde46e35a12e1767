//! Version 2's gloom, each sky's own feature, its gates and the guardian.

use super::*;
use crate::sim::GatePhase;

const STEP: Staged = (ActorKind::Platform(PlatformKind::Plain), Vec2::px(160, 400));

fn in_sky(sky: i64, things: &[Staged]) -> TestRun {
    TestRun::staged_in(2, px(sky) + MID_SKY, 160, 300, things)
}

#[test]
fn the_gloom_waits_while_the_angel_is_on_the_floor() {
    let mut run = TestRun::staged_in(2, Fixed::ZERO, 160, 400, &[FLOOR]);
    run.hold(Input::IDLE, 3000);
    assert_eq!((run.deaths(), run.find(ActorKind::Gloom)), (0, None));
}

#[test]
fn the_gloom_is_in_sight_before_it_takes_a_life_and_faster_in_each_sky() {
    let ticks = [0, 1, 2, 3].map(|sky| {
        let mut run = in_sky(sky, &[STEP]);
        let is_in_sight = |run: &TestRun| {
            run.find(ActorKind::Gloom).is_some_and(|it| it.centre.y < FIELD.y + px(8))
        };
        let hidden = run.until(pointing(160), is_in_sight);
        let in_sight = run.until_event(pointing(160), EventKind::Engulfed);
        assert!(in_sight >= 49, "{in_sight}");
        hidden + in_sight
    });
    assert!(ticks.is_sorted_by(|a, b| a > b) && ticks[0] < 1500, "{ticks:?}");
}

#[test]
fn a_balloon_throws_high_and_pops() {
    let balloon = platform(PlatformKind::Balloon, 160, 420);
    let mut run = in_sky(0, &[balloon]);
    run.until(Input::IDLE, TestRun::has_bounced);
    assert_eq!(run.find(balloon.0), None);
    assert!((198..=201).contains(&run.rise()));
}

#[test]
fn a_gust_shows_its_way_for_over_a_second_before_it_pushes() {
    let mut run = in_sky(1, &[FLOOR]);
    run.until_event(Input::IDLE, EventKind::GustComing);
    let way = run.the(ActorKind::Gust).facing.sign();
    assert_eq!(run.until(Input::IDLE, |run| run.game.angel().centre.x != px(160)), 60);
    assert_eq!((run.angel().centre.x - px(160)).signum(), way);
}

#[test]
fn night_hides_far_platforms_but_no_hazard_until_a_lantern_is_taken() {
    let (far, imp) = (platform(PlatformKind::Plain, 40, 60), hazard(HazardKind::Imp, 280, 60));
    let mut run = in_sky(2, &[FLOOR, far, imp, pickup(PickupKind::Lantern, 60, 400)]);
    let brightness =
        |run: &TestRun, kind| run.game.status().brightness(&run.the(kind), run.game.angel().centre);
    run.hold(Input::IDLE, 150);
    assert_eq!([far.0, imp.0].map(|kind| brightness(&run, kind)), [px(0), px(1)]);
    run.until_event(pointing(60), EventKind::Collected(PickupKind::Lantern));
    run.hold(Input::IDLE, 15);
    assert_eq!(brightness(&run, far.0), px(1));
}

#[test]
fn a_sunbeam_lifts_all_but_a_dive() {
    let things = [(ActorKind::Sunbeam, Vec2::px(160, 200)), STEP];
    let mut run = in_sky(3, &things);
    run.step(Input::IDLE);
    assert!(run.rise() > 250);
    let mut run = in_sky(3, &things);
    run.game.climb.highest_landing += px(500);
    run.dive();
    assert_eq!(run.count(EventKind::Lifted), 0);
}

#[test]
fn landing_in_a_gate_enters_it_and_winning_offers_three_blessings() {
    let mut run = in_sky(0, &[platform(PlatformKind::Gate, 160, 420)]);
    run.until_event(Input::IDLE, EventKind::GateEntered(GateKind::Swarm));
    while !matches!(run.game.status().scene, Scene::Gate { phase: GatePhase::Cleared, .. }) {
        run.game.stats.lives.gain();
        run.step(Input::from(Button::Fire).pointing_at(i64::from(run.game.clock * 2 % 320)));
    }
    run.until(Input::IDLE, |run| run.game.status().scene == Scene::Blessing);
    // It starts between two of them, so idling takes none.
    run.hold(Input::IDLE, 300);
    let offered =
        run.actors().into_iter().filter(|actor| matches!(actor.kind, ActorKind::Blessing(_)));
    let [_, _, last] = offered.collect::<Vec<_>>()[..] else { panic!("three are offered") };
    run.until(pointing(last.centre.x.round()), |run| run.game.status().scene == Scene::Climb);
    let status = run.game.status();
    let won: Vec<_> = status.blessings.iter().map(ActorKind::Blessing).collect();
    assert_eq!((won, status.sky), (vec![last.kind], 2));
}

#[test]
fn flying_past_a_gate_keeps_the_chain() {
    let mut run = TestRun::new(Ascent::at(&version(2, 1), Fixed::ratio(9, 10)));
    let (mut stats, mut events) = Default::default();
    run.game.climb.grow_chain(&mut Tick::new(&mut stats, &mut events));
    run.angel().take_off(Power::Trumpet);
    run.until(Input::IDLE, |run| run.game.status().sky == 2);
    assert_eq!((run.game.status().scene, run.chain().length), (Scene::Climb, 1));
}

fn fight() -> TestRun {
    let mut run = TestRun::new(Ascent::at(&version(2, 1), px(4) - Fixed::ratio(1, 20)));
    run.angel().take_off(Power::Trumpet);
    run.until(Input::IDLE, |run| run.game.status().scene == Scene::Fight);
    run
}

/// Puts the angel just over the guardian, once that is in this pose.
fn drop_on_the_guardian(run: &mut TestRun, pose: Pose) {
    const GUARDIAN: ActorKind = ActorKind::Hazard(HazardKind::Guardian);
    let corner = run.game.climb.camera.corner();
    while run.the(GUARDIAN).pose != pose {
        *run.angel() = Angel::new(V2, corner + Vec2::px(10, 400));
        run.game.stats.lives.protect();
        run.step(Input::IDLE);
    }
    *run.angel() = Angel::new(V2, corner + run.the(GUARDIAN).centre - Vec2::px(0, 70));
}

#[test]
fn a_bounce_takes_one_of_the_guardian_s_health_and_a_dive_two_and_then_heaven_opens() {
    let (mut run, mut health) = (fight(), Vec::new());
    for input in
        [Input::IDLE, Button::Down.into(), Input::IDLE, Button::Down.into(), Button::Down.into()]
    {
        drop_on_the_guardian(&mut run, Pose::Plain);
        run.until_event(input, EventKind::Stomped(HazardKind::Guardian));
        health.push(run.game.status().guardian.unwrap().value.floor());
        assert!(!run.game.status().won);
    }
    assert_eq!(health, [7, 5, 4, 2, 0]);
    run.until_event(Input::IDLE, EventKind::ReachedHeaven);
}

#[test]
fn the_guardian_s_spikes_hurt() {
    let mut run = fight();
    drop_on_the_guardian(&mut run, Pose::Plain);
    run.until_event(Input::IDLE, EventKind::Stomped(HazardKind::Guardian));
    drop_on_the_guardian(&mut run, Pose::Spiked);
    run.game.stats.lives = Default::default();
    assert!(run.until_event(Input::IDLE, EventKind::Hit(HazardKind::Guardian)) < 10);
    assert_eq!(run.game.status().guardian.unwrap().value, px(7));
}
