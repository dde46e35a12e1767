use super::*;
use crate::sim::gates::tests::masher;

fn at(seed: u64, skies: Fixed) -> TestRun {
    TestRun::new(Ascent::at(&Setup::new(Mode::Ascent, seed), skies))
}

/// An angel about to be thrown up to the top of this sky, counting from 1.
fn below_the_summit(sky: i64) -> TestRun {
    let (skies, spring) = (px(sky) - Fixed::ratio(1, 25), platform(PlatformKind::Spring, 40, 440));
    TestRun::staged_in(1, skies, 40, 432, &[spring])
}

fn in_heaven() -> TestRun {
    let mut run = below_the_summit(4);
    run.until_event(Input::IDLE, EventKind::ReachedHeaven);
    run
}

#[test]
fn a_player_who_presses_nothing_is_safe_at_the_foot_of_every_sky() {
    for (seed, sky) in (0..100).flat_map(|seed| (0..=4).map(move |sky| (seed, sky))) {
        let mut run = at(seed, px(sky));
        run.hold(Input::IDLE, 150);
        assert_eq!((run.game.status().skies, run.deaths()), (px(sky), 0), "seed {seed}");
        assert_eq!(run.count(EventKind::BouncedOffFloor), 4);
    }
}

#[test]
fn after_a_fall_the_angel_returns_on_a_safe_cloud_and_blinks_for_150_ticks() {
    let mut run = TestRun::staged(30, 400, &[hazard(HazardKind::Imp, 160, 300)]);
    run.until_event(Input::IDLE, EventKind::Fell);
    assert_eq!(run.until_event(Button::Right, EventKind::Returned), 60);
    assert_eq!(run.find(ActorKind::Hazard(HazardKind::Imp)), None);
    assert_eq!(run.until(Input::IDLE, |run| run.game.angel().pose != Pose::Blinking), 150);
    assert_eq!(run.count(EventKind::Bounced(PlatformKind::Haven, ActorId(0))), 4);
    assert_eq!(run.game.stats.lives.left(), 2);
}

#[test]
fn a_return_brings_back_the_clouds_that_were_used_up() {
    let mut run = TestRun::staged(60, 380, &[platform(PlatformKind::Puff, 60, 390)]);
    run.until_event(Input::IDLE, EventKind::Returned);
    assert_eq!(run.count(EventKind::Broke(PlatformKind::Puff)), 1);
    assert_eq!(run.the(ActorKind::Platform(PlatformKind::Puff)).pose, Pose::Plain);
}

#[test]
fn the_third_fall_ends_the_run() {
    let mut run = TestRun::staged(30, 400, &[]);
    run.until(pointing(30), |run| run.game.is_over());
    assert_eq!((run.count(EventKind::Fell), run.count(EventKind::Returned)), (3, 2));
}

#[test]
fn the_angel_is_carried_through_each_gate_in_turn_and_the_scroll_locks() {
    for (sky, kind) in (1..).zip(GateKind::ALL) {
        let mut run = below_the_summit(sky);
        run.until(Input::IDLE, |run| run.game.status().skies > px(sky) - Fixed::ratio(1, 9000));
        let apart = run.the(ActorKind::Gate).centre - run.game.angel().centre;
        assert!(apart.length() < px(30), "{apart:?}");
        run.hold(Input::IDLE, 100);
        assert_eq!(
            (run.count(EventKind::GateEntered(kind)), run.game.status().skies),
            (1, px(sky))
        );
    }
}

#[test]
fn heaven_is_won_at_four_skies_with_a_bonus_for_each_life() {
    let mut run = below_the_summit(4);
    run.until(Input::IDLE, |run| run.game.status().won);
    let status = run.game.status();
    assert_eq!((status.scene, status.skies), (Scene::Heaven, px(4)));
    assert!(run.events.contains(EventKind::ReachedHeaven));
    assert!(run.events.contains(EventKind::Scored(3 * V1.life_points)));
}

#[test]
fn heaven_is_safe_and_its_celebration_keeps_below_the_banner() {
    let (mut run, mut random) = (in_heaven(), Random::new(1));
    let status = run.game.status();
    for _ in 0..200 {
        run.hold(pointing(random.below(320).into()), 10);
        assert_eq!(run.game.status(), status);
        assert!(run.actors().iter().all(|actor| actor.centre.y - actor.size.y / 2 >= px(170)));
    }
    assert_eq!(run.actors().iter().filter(|actor| actor.kind == ActorKind::Angel).count(), 7);
    assert!(run.count(EventKind::Collected(PickupKind::Star)) > 10);
}

#[test]
fn only_a_fresh_press_after_the_grace_leaves_heaven() {
    let mut run = in_heaven();
    run.hold(Input::IDLE, 10);
    assert_eq!(run.until(Button::Fire, |run| run.game.may_leave_heaven()), V1.heaven_ticks - 10);
    run.hold(Button::Fire, 100);
    run.step(Input::IDLE);
    assert_eq!(run.game.status().scene, Scene::Heaven);
    run.step(Button::Up);
    run.hold(Input::IDLE, 100);
    let status = run.game.status();
    assert!(status.scene == Scene::Climb && status.won && status.skies > px(4), "{status:?}");
}

#[test]
fn the_rules_hold_at_a_height_beyond_a_days_flight() {
    let mut run = at(1, px(12_000) + MID_SKY);
    run.game.clock = 24 * 3600 * 50;
    let from = run.game.status().height;
    run.angel().take_off(Power::Trumpet);
    run.hold(Button::Fire, 100);
    assert!((px(1000)..px(2000)).contains(&(run.game.status().height - from)));
    assert!(run.actors().len() > 5);
}

#[test]
fn under_any_input_the_view_only_rises_and_nothing_hurts_unseen() {
    let mut hits = 0;
    for seed in 0..500 {
        let mut run = at(seed, Random::new(seed).between(px(0), px(5)));
        let (mut mash, mut seen) = (masher(seed), Vec::new());
        while !run.game.is_over() && run.game.gate().is_none() && run.game.clock < 1000 {
            let before = run.game.status();
            run.step(mash());
            let (after, actors, angel) = (run.game.status(), run.actors(), run.game.angel());
            if after.scene != Scene::Climb {
                continue;
            }
            assert!(after.height >= before.height && after.points >= before.points);
            assert!((Fixed::ZERO..FIELD.x).contains(&angel.centre.x));
            assert!(angel.centre.y > HUD_HEIGHT + px(100) && actors.contains(&angel));
            for (index, actor) in actors.iter().enumerate() {
                assert!((px(-200)..px(650)).contains(&actor.centre.y), "{actor:?}");
                assert!(
                    actors[..index].iter().all(|it| (it.kind, it.id) != (actor.kind, actor.id))
                );
            }

            let hazards = actors.iter().filter(|actor| matches!(actor.kind, ActorKind::Hazard(_)));
            let is_clear_of_the_hud = |it: &&Actor| it.centre.y - it.size.y / 2 >= HUD_HEIGHT;
            seen.extend(hazards.clone().filter(is_clear_of_the_hud).map(|actor| actor.id));
            if run.events.iter().any(|event| matches!(event.kind, EventKind::Hit(_))) {
                let is_familiar = |it: &Actor| seen.iter().filter(|&&id| id == it.id).count() >= 30;
                let mut near = hazards.filter(|it| (it.centre.y - angel.centre.y).abs() < px(64));
                assert!(near.any(is_familiar), "seed {seed}");
                hits += 1;
            }
        }
    }
    assert!(hits > 10, "{hits}");
}
