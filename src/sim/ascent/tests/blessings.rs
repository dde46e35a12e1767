//! Each blessing, against the same play without it.

use super::*;

/// What `play` gives without the blessing, and with it.
fn compare<T>(blessing: Blessing, things: &[Staged], play: impl Fn(&mut TestRun) -> T) -> [T; 2] {
    let plain = TestRun::staged_in(2, MID_SKY, 160, 300, things);
    let blessed = TestRun::new(plain.game.clone().blessed_with(blessing));
    [plain, blessed].map(|mut run| play(&mut run))
}

const STAR: EventKind = EventKind::Collected(PickupKind::Star);

#[test]
fn twin_wings_hold_two_flaps() {
    let flaps = compare(Blessing::TwinWings, &[pickup(PickupKind::Star, 160, 270); 4], |run| {
        run.hold(Input::IDLE, 2);
        run.game.status().flaps.unwrap().value
    });
    assert_eq!(flaps, [px(1), px(2)]);
}

#[test]
fn thunder_destroys_a_hazard_near_a_dive_s_landing() {
    let lightning = hazard(HazardKind::Whirlwind, 40, 380);
    let is_left = compare(Blessing::Thunder, &[FLOOR, lightning], |run| {
        run.dive();
        run.find(lightning.0).is_some()
    });
    assert_eq!(is_left, [true, false]);
}

#[test]
fn the_magnet_draws_a_star_in() {
    let stars = compare(Blessing::Magnet, &[FLOOR, pickup(PickupKind::Star, 225, 350)], |run| {
        run.hold(Input::IDLE, 100);
        run.count(STAR)
    });
    assert_eq!(stars, [0, 1]);
}

#[test]
fn gliding_falls_slowly() {
    let [plain, gliding] = compare(Blessing::Glide, &[FLOOR], |run| {
        run.until_event(Input::IDLE, EventKind::BouncedOffFloor)
    });
    assert!(gliding > plain * 3 / 2, "{plain} {gliding}");
}

#[test]
fn a_swoop_can_be_steered() {
    let has_moved = compare(Blessing::Swoop, &[FLOOR], |run| {
        run.step(Button::Down);
        run.until_event(Input::IDLE, EventKind::Dived);
        run.hold(Button::Right, 4);
        run.angel().centre.x > px(160)
    });
    assert_eq!(has_moved, [false, true]);
}

#[test]
fn a_flap_leaves_a_cloud_that_saves_a_fall() {
    let deaths = compare(Blessing::Cloud, &[], |run| {
        run.hold(Button::Up, 120);
        run.deaths()
    });
    assert_eq!(deaths, [1, 0]);
}

#[test]
fn recoil_kicks_the_angel_up() {
    let is_rising = compare(Blessing::Recoil, &[], |run| {
        run.step(Button::Fire);
        run.game.velocity().y < Fixed::ZERO
    });
    assert_eq!(is_rising, [false, true]);
}

#[test]
fn the_hourglass_makes_a_chain_last() {
    let ticks = compare(Blessing::Hourglass, &[FLOOR], |run| {
        let (mut stats, mut events) = Default::default();
        run.game.climb.grow_chain(&mut Tick::new(&mut stats, &mut events));
        run.until(Input::IDLE, |run| run.chain().length == 0) / 10
    });
    assert_eq!(ticks, [13, 21]);
}

#[test]
fn the_crown_rams_a_creature_from_below() {
    let things = [platform(PlatformKind::Spring, 160, 470), hazard(HazardKind::Imp, 160, 120)];
    let outcomes = compare(Blessing::Crown, &things, |run| {
        run.hold(Input::IDLE, 60);
        (run.deaths(), run.count(EventKind::Destroyed(HazardKind::Imp)))
    });
    assert_eq!(outcomes, [(1, 0), (0, 1)]);
}
