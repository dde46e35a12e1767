use super::*;
use PickupKind::{Trumpet, Wings};

/// An angel that has just taken this, over a floor.
fn given(kind: PickupKind, others: &[Staged]) -> TestRun {
    let mut run = TestRun::staged(160, 400, &[&[pickup(kind, 160, 400), FLOOR], others].concat());
    run.until_event(Input::IDLE, EventKind::Collected(kind));
    run
}

#[test]
fn a_star_is_taken_once_for_points_that_grow_with_the_sky() {
    for (sky, points) in [(0, 25), (3, 100), (40, 125)] {
        let things = [pickup(PickupKind::Star, 160, 400), FLOOR];
        let mut run = TestRun::staged_in(1, px(sky) + MID_SKY, 160, 432, &things);
        run.hold(Input::IDLE, 200);
        assert_eq!(
            (run.game.status().points, run.count(EventKind::Scored(points))),
            (points.into(), 1)
        );
    }
}

#[test]
fn wings_and_the_trumpet_are_worn_for_a_flight_that_blinks_before_it_ends() {
    for (kind, ticks, least_rise) in [(Wings, 170, 1300), (Trumpet, 90, 1500)] {
        let mut run = given(kind, &[]);
        let (from, worn) = (run.angel().centre, ActorKind::Pickup(kind));
        assert_eq!(run.the(worn).pose, Pose::Worn);
        run.hold(pointing(60), ticks - 1);
        assert_eq!(run.the(worn).pose, Pose::Blinking);
        run.step(pointing(60));
        assert_eq!(run.find(worn), None);
        assert_eq!(run.angel().centre.x, px(60));
        assert!(from.y - run.angel().centre.y > px(least_rise), "{kind:?}");
    }
}

#[test]
fn a_flight_ends_over_a_safe_cloud_wherever_it_was_steered() {
    for (kind, column) in
        [Wings, Trumpet].into_iter().flat_map(|kind| [0, 100, 320].map(|column| (kind, column)))
    {
        let mut run = given(kind, &[]);
        run.hold(pointing(column), 600);
        assert!(run.count(EventKind::Bounced(PlatformKind::Haven, ActorId(0))) > 5);
        assert_eq!(run.deaths(), 0);
    }
}

#[test]
fn a_flying_angel_rams_creatures_and_nothing_hurts_it() {
    let overhead = [hazard(HazardKind::Whirlwind, 160, 150), hazard(HazardKind::Imp, 160, -100)];
    let mut run = given(Wings, &overhead);
    run.hold(Input::IDLE, 150);
    assert_eq!((run.count(EventKind::Destroyed(HazardKind::Imp)), run.deaths()), (1, 0));
}

#[test]
fn a_shot_outruns_even_the_trumpet() {
    let mut run = given(Trumpet, &[]);
    run.hold(Input::IDLE, 30);
    run.hold(Button::Fire, 5);
    assert!(run.the(ActorKind::Shot).centre.y < run.game.angel().centre.y - px(50));
}

#[test]
fn a_halo_takes_one_hit() {
    let mut run = given(PickupKind::Halo, &[hazard(HazardKind::Whirlwind, 60, 350)]);
    assert_eq!(run.the(ActorKind::Aura).centre, run.game.angel().centre);
    run.hold(Input::IDLE, V1.grace_ticks);
    run.until_event(pointing(60), EventKind::HaloBroke(HazardKind::Whirlwind));
    assert_eq!((run.find(ActorKind::Aura), run.game.angel().pose), (None, Pose::Blinking));
    assert!(run.until_event(pointing(60), EventKind::Hit(HazardKind::Whirlwind)) >= 150);
    assert_eq!((run.count(EventKind::HaloBroke(HazardKind::Whirlwind)), run.deaths()), (1, 1));
}

#[test]
fn a_life_adds_one() {
    assert_eq!(given(PickupKind::Life, &[]).game.stats.lives.left(), 4);
}
