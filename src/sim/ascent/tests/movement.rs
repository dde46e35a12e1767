use super::*;

#[test]
fn a_jump_is_150_px_high_and_lasts_just_under_a_second() {
    let mut run = TestRun::staged(160, 400, &[FLOOR]);
    run.until_event(Input::IDLE, EventKind::BouncedOffFloor);
    assert_eq!(run.until_event(Input::IDLE, EventKind::BouncedOffFloor), 48);
    assert_eq!(run.rise(), 150);
}

#[test]
fn the_keys_reach_340_px_a_second_in_seven_ticks_and_stop_in_five() {
    for (button, sign) in [(Button::Left, -1), (Button::Right, 1)] {
        let mut run = TestRun::staged(160, 400, &[FLOOR]);
        assert_eq!(run.until(button, |run| (run.game.velocity().x * 50).round() == 340 * sign), 7);
        let angel = run.game.angel();
        assert_eq!((angel.facing.sign(), angel.rotation.signed_degrees().signum()), (sign, sign));
        assert_eq!(run.until(Input::IDLE, |run| run.game.velocity().x == Fixed::ZERO), 5);
    }
}

#[test]
fn the_mouse_settles_on_any_column_within_the_keys_limits_and_never_passes_it() {
    for (from, to) in (0..320).step_by(29).flat_map(|from| (0..=320).map(move |to| (from, to))) {
        let (mut angel, goal) = (Angel::new(V1, Vec2::px(from, 0)), px(to.min(319)));
        for _ in 0..60 {
            let before = angel;
            angel.steer(pointing(to));
            angel.fly();
            assert!(angel.velocity.x.abs() <= V1.max_sideways_speed);
            assert!((angel.velocity.x - before.velocity.x).abs() <= V1.braking);
            let (was, is) = (before.centre.x, angel.centre.x);
            assert!((was.min(goal)..=was.max(goal)).contains(&is), "from {from} to {to}");
        }
        assert_eq!((angel.centre.x, angel.velocity.x), (goal, Fixed::ZERO), "from {from}");
    }
}

#[test]
fn a_trembling_mouse_does_not_turn_the_angel_round() {
    let mut run = TestRun::staged(160, 400, &[FLOOR]);
    for tick in 0..100 {
        run.step(pointing(158 + tick % 5));
        assert_eq!(run.game.angel().facing.sign(), 1);
    }
}

#[test]
fn keys_come_before_the_mouse() {
    let mut run = TestRun::staged(160, 400, &[FLOOR]);
    run.hold(pointing(300).with(Button::Left), 10);
    assert!(run.game.angel().centre.x < px(160));
}

#[test]
fn the_angel_wraps_and_lands_across_the_seam() {
    let mut run = TestRun::staged(310, 400, &[FLOOR]);
    run.hold(Button::Right, 8);
    assert!(run.game.angel().centre.x < px(40));

    let mut run = TestRun::staged(315, 300, &[platform(PlatformKind::Plain, 28, 400)]);
    run.until(Input::IDLE, TestRun::has_bounced);
}

#[test]
fn a_fall_at_any_speed_and_offset_lands() {
    for kind in [PlatformKind::Plain, PlatformKind::Rising] {
        for (speed, gap) in (0..60).flat_map(|speed| (0..40).map(move |gap| (speed, gap))) {
            let mut run = TestRun::staged(160, 397 - gap, &[platform(kind, 160, 400)]);
            run.angel().velocity.y = px(speed);
            run.until(Input::IDLE, TestRun::has_bounced);
            assert_eq!(run.deaths(), 0, "at {speed} px a tick from {gap} px");
        }
    }
}

#[test]
fn only_feet_that_cross_the_top_bounce() {
    let platform = platform(PlatformKind::Plain, 160, 400);
    let mut from_the_side = TestRun::staged(115, 401, &[platform]);
    from_the_side.until_event(pointing(160), EventKind::Fell);
    assert_eq!(from_the_side.log, [EventKind::Fell]);

    let mut from_below = TestRun::staged(160, 450, &[platform, FLOOR]);
    from_below.until_event(Input::IDLE, EventKind::BouncedOffFloor);
    assert_eq!(from_below.rise(), 150);
    assert_eq!(from_below.log, [EventKind::BouncedOffFloor]);

    for (x, lands) in [(118, false), (119, true), (201, true), (202, false)] {
        let mut run = TestRun::staged(x, 390, &[platform]);
        run.hold(Input::IDLE, 40);
        assert_eq!(run.deaths() == 0, lands, "at {x}");
    }
}

#[test]
fn fire_and_up_both_shoot_every_ten_ticks() {
    for button in [Button::Fire, Button::Up] {
        let mut run = TestRun::staged(160, 400, &[FLOOR]);
        run.hold(button, 31);
        assert_eq!(run.count(EventKind::Fired), 4);
        assert!(run.the(ActorKind::Shot).centre.y < run.game.angel().centre.y);
    }
}
