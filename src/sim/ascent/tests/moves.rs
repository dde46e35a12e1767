//! Version 2's dive, chain, flap and shots.

use super::*;
use PlatformKind::{Crumbling, Plain};

fn above(things: &[Staged]) -> TestRun {
    TestRun::staged_in(2, MID_SKY, 160, 300, things)
}

fn above_a_step() -> TestRun {
    above(&[platform(Plain, 160, 420)])
}

/// Lands on a platform, and then dives on to each of this many more above it.
fn chain_of(length: u32) -> TestRun {
    let steps: Vec<_> =
        (0..=length).map(|step| platform(Plain, 160, 420 - 140 * i64::from(step))).collect();
    let mut run = TestRun::staged_in(2, MID_SKY, 160, 400, &steps);
    run.game.climb.highest_landing = run.angel().feet().y;
    run.until(Input::IDLE, TestRun::has_bounced);
    for _ in 0..length {
        let from = run.angel().feet().y;
        run.until(Input::IDLE, |run| run.game.climb.angel.feet().y < from - px(145));
        run.dive();
    }
    run
}

#[test]
fn a_dive_goes_straight_down_and_bounces_half_as_high_again() {
    let mut run = above_a_step();
    run.step(Button::Down);
    run.until_event(Button::Right, EventKind::DiveLanded);
    assert_eq!(run.angel().centre.x, px(160));
    assert!((223..=226).contains(&run.rise()));
}

#[test]
fn a_dive_s_bounce_comes_back_down_on_its_step() {
    let mut run = above_a_step();
    run.dive();
    run.until(Input::IDLE, TestRun::has_bounced);
    assert_eq!(run.deaths(), 0);
}

#[test]
fn holding_down_dives_once() {
    let mut run = above_a_step();
    run.hold(Button::Down, 200);
    assert_eq!((run.count(EventKind::Dived), run.game.status().dives), (1, 1));
}

#[test]
fn a_press_up_to_four_ticks_late_still_boosts_the_bounce() {
    for late in 1..=4 {
        let mut run = above_a_step();
        run.until(Input::IDLE, TestRun::has_bounced);
        let step = run.angel().feet().y;
        run.hold(Input::IDLE, late - 1);
        run.step(Button::Down);
        run.rise();
        assert!((222..=227).contains(&(step - run.angel().feet().y).round()), "{late}");
    }
}

#[test]
fn an_early_press_waits_until_the_angel_is_over_the_step() {
    let mut run = TestRun::staged_in(2, MID_SKY, 100, 300, &[platform(Plain, 160, 420)]);
    run.game.climb.highest_landing = run.angel().feet().y + px(500);
    run.hold(Button::Right, 4);
    run.step(Input::from(Button::Right).with(Button::Down));
    assert_eq!(run.count(EventKind::Dived), 0);
    run.until_event(Button::Right, EventKind::DiveLanded);
    assert_eq!(run.deaths(), 0);
}

#[test]
fn a_second_tap_as_a_dive_lands_does_nothing() {
    let mut run = above_a_step();
    run.dive();
    run.step(Button::Down);
    run.hold(Input::IDLE, 10);
    assert_eq!(run.game.status().dives, 1);
}

#[test]
fn a_dive_that_misses_costs_a_life() {
    let mut run = above(&[platform(Plain, 60, 420)]);
    run.step(Button::Down);
    run.hold(Input::IDLE, 6);
    run.until_event(Button::Left, EventKind::Fell);
    assert_eq!(run.count(EventKind::DiveLanded), 0);
}

#[test]
fn a_dive_smashes_a_creature_and_bounces_off_a_crumbling_step() {
    for (thing, event) in [
        (hazard(HazardKind::Imp, 160, 420), EventKind::Stomped(HazardKind::Imp)),
        (platform(Crumbling, 160, 420), EventKind::Broke(Crumbling)),
    ] {
        let mut run = above(&[thing]);
        run.dive();
        assert_eq!((run.count(event), run.find(thing.0)), (1, None));
        assert!(run.rise() > 220);
    }
}

#[test]
fn the_multiplier_grows_with_the_chain_up_to_eight() {
    let multipliers = [2, 3, 6, 21, 26].map(|length| chain_of(length).chain().multiplier);
    assert_eq!(multipliers, [1, 2, 3, 8, 8]);
}

#[test]
fn diving_on_the_spot_feeds_no_chain_so_it_drains_and_is_banked() {
    let mut run = chain_of(6);
    run.rise();
    let (points, start) = (run.game.status().points, run.game.clock);
    while run.chain().length > 0 {
        run.step(if run.game.velocity().y > px(3) { Button::Down.into() } else { Input::IDLE });
    }
    assert!(run.count(EventKind::DiveLanded) > 6 && run.game.clock - start < 130);
    assert_eq!(run.count(EventKind::ChainBanked(6)), 1);
    assert_eq!((run.game.status().points - points, run.chain().longest), (6 * 10 * 3, 6));
}

#[test]
fn a_lost_life_loses_the_chain_and_its_bonus() {
    let mut run = chain_of(3);
    run.game.climb.section = Section::empty(V2);
    run.until_event(Input::IDLE, EventKind::Fell);
    assert_eq!((run.chain().length, run.count(EventKind::ChainBanked(3))), (0, 0));
}

#[test]
fn a_flap_is_spent_and_six_stars_charge_another() {
    let mut run = above(&[FLOOR]);
    let flaps = |run: &TestRun| run.game.status().flaps.unwrap().value;
    run.step(Button::Up);
    assert!((125..=140).contains(&run.rise()));
    run.step(Button::Up);
    assert_eq!((run.count(EventKind::Flapped), flaps(&run)), (1, px(0)));
    for star in 1..=10 {
        let (id, centre) = (ActorId(100), run.angel().centre);
        run.entities().pickups.push(Pickup { id, kind: PickupKind::Star, centre });
        run.step(Input::IDLE);
        assert_eq!(flaps(&run), Fixed::ratio(star.min(6), 6));
    }
    assert_eq!((run.count(EventKind::FlapCharged), run.count(EventKind::Fired)), (1, 0));
}

#[test]
fn there_are_three_shots_until_a_dive_or_a_stomp() {
    let mut run = above_a_step();
    run.hold(Button::Fire, 100);
    assert_eq!(run.count(EventKind::Fired), 3);
    run.dive();
    run.hold(Button::Fire, 100);
    assert_eq!(run.count(EventKind::Fired), 6);

    let (id, place) = (ActorId(100), run.game.climb.camera.corner() + Vec2::px(160, 390));
    run.until(Input::IDLE, |run| run.game.angel().centre.y < px(280));
    run.entities().hazards.push(Hazard::new(id, HazardKind::Imp, place, px(0), V2));
    run.until_event(Input::IDLE, EventKind::Stomped(HazardKind::Imp));
    assert_eq!(run.game.status().shots.unwrap().value, px(3));
}
