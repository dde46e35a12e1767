use super::platforms::swept;
use super::*;
use HazardKind::{Bat, Imp, Lightning, Whirlwind};

const ALL: [HazardKind; 4] = [Imp, Bat, Lightning, Whirlwind];

/// The angel bounces at the left, clear of a hazard that has given its notice.
fn beside(kind: HazardKind) -> TestRun {
    let mut run = TestRun::staged(20, 450, &[hazard(kind, 120, 200), FLOOR]);
    run.until(Input::IDLE, |run| run.the(ActorKind::Hazard(kind)).pose == Pose::Plain);
    run
}

#[test]
fn an_imp_hovers_about_its_place() {
    let covered = swept(hazard(Imp, 160, 100), 300);
    assert_eq!(covered, (Vec2::px(132, 77), Vec2::px(188, 123)));
}

#[test]
fn a_bat_patrols_from_wall_to_wall() {
    let covered = swept(hazard(Bat, 160, 100), 600);
    assert_eq!(covered, (Vec2::px(0, 81), Vec2::px(320, 119)));
}

#[test]
fn lightning_bounces_off_all_four_edges_by_its_own_sides() {
    let (least, most) = swept(hazard(Lightning, 160, 100), V1.lightning_ticks);
    for gap in [least.x, least.y, FIELD.x - most.x, FIELD.y - most.y] {
        assert!((px(0)..=px(1)).contains(&gap), "{least:?} to {most:?}");
    }
}

#[test]
fn lightning_keeps_up_with_the_view_and_fades_before_it_goes() {
    let things = [hazard(Lightning, 60, 100), pickup(PickupKind::Wings, 160, 400)];
    let (mut run, ball) = (TestRun::staged(160, 400, &things), ActorKind::Hazard(Lightning));
    run.hold(Input::IDLE, 150);
    assert!(run.the(ball).centre.y < FIELD.y && run.game.status().height > px(3000));

    let mut run = beside(Lightning);
    while run.the(ball).pose == Pose::Plain {
        run.game.stats.lives.protect();
        run.step(Input::IDLE);
    }
    assert_eq!(run.until(Input::IDLE, |run| run.find(ball).is_none()), V1.lightning_fading);
}

#[test]
fn a_hit_costs_a_life_and_the_angel_falls_right_out_of_the_view() {
    for kind in [Imp, Bat, Lightning] {
        let mut run = beside(kind);
        run.place_angel(Vec2::ZERO);
        assert_eq!(run.until_event(Input::IDLE, EventKind::Hit(kind)), 1);
        assert_eq!(run.game.angel().pose, Pose::Tumbling);
        run.until(Button::Fire, |run| run.game.angel().centre.y > FIELD.y + px(32));
        assert_eq!(run.log.last(), Some(&EventKind::Hit(kind)), "nothing stops the fall");
        run.until_event(Input::IDLE, EventKind::Returned);
        assert_eq!(run.game.stats.lives.left(), 2);
    }
}

#[test]
fn a_whirlwind_swallows_even_from_above() {
    let mut run = beside(Whirlwind);
    run.place_angel(Vec2::px(0, -80));
    run.until_event(Input::IDLE, EventKind::Hit(Whirlwind));
    run.hold(Button::Left, 50);
    let (angel, whirlwind) = (run.game.angel(), run.the(ActorKind::Hazard(Whirlwind)));
    assert_eq!(angel.pose, Pose::Swallowed);
    assert!((angel.centre - whirlwind.centre).length() < px(25));
}

#[test]
fn a_hit_is_by_shape_and_not_by_box() {
    let mut run = beside(Lightning);
    run.place_angel(Vec2::px(35, 45));
    run.step(Input::IDLE);
    let ball = run.the(ActorKind::Hazard(Lightning));

    assert!(ball.bounds().overlaps(run.game.angel().bounds()));
    assert_eq!(run.deaths(), 0);
}

#[test]
fn a_creature_is_stomped_from_any_height() {
    for (kind, speed) in (0..=16).flat_map(|speed| [(Imp, speed), (Bat, speed)]) {
        let mut run = beside(kind);
        run.place_angel(Vec2::px(0, -55));
        run.angel().velocity.y = px(speed);
        run.until_event(Input::IDLE, EventKind::Stomped(kind));
        assert_eq!((run.rise(), run.deaths(), run.find(ActorKind::Hazard(kind))), (200, 0, None));
    }
}

#[test]
fn a_shot_takes_one_creature_and_passes_the_rest() {
    let column = [(Imp, 60), (Imp, 120), (Whirlwind, 200)];
    let things = column.map(|(kind, y)| hazard(kind, 160, y));
    let mut run = TestRun::staged(160, 450, &[&things[..], &[FLOOR]].concat());
    run.step(Button::Fire);
    run.hold(pointing(60), 40);
    let left: Vec<_> = run.entities().hazards.iter().map(|it| it.actor().id.0).collect();
    assert_eq!(left, [1, 3]);
    assert_eq!(run.game.status().points, u64::from(V1.shooting_points));
}

#[test]
fn a_sign_shows_where_a_hazard_is_about_to_come_in() {
    for kind in ALL {
        let mut run = TestRun::staged(20, 450, &[hazard(kind, 200, -100), FLOOR]);
        run.hold(Input::IDLE, 5);
        let sign = run.the(ActorKind::Warning).centre;
        assert!((sign.x - px(200)).abs() <= px(10) && sign.y > HUD_HEIGHT, "{kind:?}");
        let hazard = ActorKind::Hazard(kind);
        assert_eq!((run.count(EventKind::Warned(hazard)), run.find(hazard)), (1, None));
    }
}

#[test]
fn a_springboard_never_throws_the_angel_into_what_it_had_no_time_to_see() {
    for (kind, y) in (-250..40).step_by(7).flat_map(|y| ALL.map(|kind| (kind, y))) {
        let things = [platform(PlatformKind::Spring, 160, 440), hazard(kind, 160, y)];
        let mut run = TestRun::staged(160, 430, &things);
        run.until(Input::IDLE, TestRun::has_bounced);
        run.rise();
        assert_eq!(run.deaths(), 0, "{kind:?} at {y}");
    }
}

#[test]
fn a_hazard_does_not_turn_harmful_while_it_touches_the_angel() {
    let mut run = TestRun::staged(160, 450, &[hazard(Whirlwind, 160, 350), FLOOR]);
    for _ in 0..100 {
        run.place_angel(Vec2::ZERO);
        run.step(Input::IDLE);
    }
    assert_eq!((run.the(ActorKind::Hazard(Whirlwind)).pose, run.deaths()), (Pose::Blinking, 0));
}

#[test]
fn a_hit_names_the_hazard_that_hurt_and_not_a_harmless_one_that_is_nearer() {
    let mut run = beside(Lightning);
    run.place_angel(Vec2::px(14, 0));
    let on_the_angel = run.angel().centre - Vec2::px(0, 4);
    let unarmed = Hazard::new(ActorId(9), Whirlwind, on_the_angel, px(0), V1);
    run.entities().hazards.push(unarmed);
    run.until(Input::IDLE, |run| run.deaths() == 1);
    assert_eq!(run.log.last().unwrap().cause_of_lost_life(), Some("Lightning"));
}
