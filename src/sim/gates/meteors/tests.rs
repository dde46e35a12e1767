use super::*;
use crate::math::{Angle, Bounds, Fixed, px};
use crate::sim::ActorKind;
use crate::sim::gates::tests::{Harness, masher};
use crate::sim::ramp::HARDEST_LEVEL;

/// A field with nothing in it, and nothing to come.
fn empty() -> (Meteors, Harness) {
    (Meteors { supply: 0, ..Meteors::new(&VERSIONS[0], Random::new(1), 1) }, Harness::default())
}

fn add(game: &mut Meteors, size: MeteorSize, centre: Vec2, velocity: Vec2) {
    let MeteorField { meteors, random, next_id } = &mut game.field;
    meteors.push(Meteor::new(next_id.take(), size, centre, velocity, random));
}

fn hold(game: &mut Meteors, harness: &mut Harness, input: impl Into<Input> + Copy, ticks: u32) {
    (0..ticks).for_each(|_| game.step(input.into(), &mut harness.tick()));
}

fn near(a: Vec2, b: Vec2) -> bool {
    (a - b).length() < Fixed::ratio(1, 100)
}

#[test]
fn left_and_right_turn_four_degrees_a_tick() {
    let (mut game, mut harness) = empty();
    hold(&mut game, &mut harness, Button::Right, 10);
    assert_eq!(game.angel().rotation, Angle::degrees(40));
    hold(&mut game, &mut harness, Button::Left, 15);
    assert_eq!(game.angel().rotation, Angle::degrees(-20));
}

#[test]
fn thrust_adds_a_tenth_and_friction_keeps_995_thousandths() {
    let (mut game, mut harness) = empty();
    hold(&mut game, &mut harness, Button::Up, 1);
    assert_eq!(game.comet.velocity, Vec2::new(Fixed::ZERO, Fixed::ratio(-1, 10)));
    game.comet.velocity = Vec2::px(8, -4);
    hold(&mut game, &mut harness, Input::IDLE, 100);
    assert!(near(game.comet.velocity, Vec2::px(8, -4) * Fixed::ratio(6058, 10_000)));
}

#[test]
fn the_top_speed_is_ten_in_every_direction() {
    for degrees in (0..360).step_by(12) {
        let (mut game, mut harness) = empty();
        game.comet.heading = Angle::degrees(degrees);
        hold(&mut game, &mut harness, Button::Up, 400);
        assert!(near(game.comet.velocity, game.comet.heading.heading() * px(10)), "{degrees}");
        assert!(game.comet.shot_speed() > px(16));
    }
}

#[test]
fn a_flame_shows_behind_the_comet_only_under_thrust() {
    let (mut game, mut harness) = empty();
    let mut flame_after = |input: Input| {
        hold(&mut game, &mut harness, input, 1);
        let mut actors = Vec::new();
        game.actors(game.angel(), &mut actors);
        let flame = actors.into_iter().find(|actor| actor.kind == ActorKind::Flame);
        flame.map(|flame| flame.centre - game.comet.centre)
    };
    assert_eq!(flame_after(Button::Up.into()), Some(Vec2::px(0, 34)));
    assert_eq!(flame_after(Input::IDLE), None);
}

#[test]
fn everything_wraps_at_all_four_edges() {
    for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let (mut game, mut harness) = empty();
        let (edge, velocity) = (Vec2::px(160 + 158 * x, 250 + 248 * y), Vec2::px(5 * x, 5 * y));
        (game.comet.centre, game.comet.velocity) = (edge, velocity);
        add(&mut game, MeteorSize::Small, edge, velocity);
        game.step(Input::IDLE, &mut harness.quiet_tick());
        let beyond = Vec2::px(160 - 157 * x, 250 - 247 * y);
        assert_eq!(game.field.meteors[0].centre, beyond);
        assert!((game.comet.centre - beyond).length() < px(1));
    }
}

#[test]
fn a_shot_wraps_but_its_life_is_limited() {
    for (y, is_hit) in [(400, true), (200, false)] {
        let (mut game, mut harness) = empty();
        game.comet.centre = Vec2::px(160, 60);
        add(&mut game, MeteorSize::Small, Vec2::px(160, y), Vec2::ZERO);
        hold(&mut game, &mut harness, Button::Fire, 1);
        hold(&mut game, &mut harness, Input::IDLE, 100);
        assert_eq!(game.is_cleared(), is_hit);
    }
}

#[test]
fn things_that_straddle_an_edge_hit_on_both_sides() {
    for (x, y) in [(6, 4), (314, 4), (6, 496), (314, 496)] {
        let (mut game, mut harness) = empty();
        game.comet.centre = Vec2::px(x, y);
        add(&mut game, MeteorSize::Large, Vec2::px(2, 2), Vec2::ZERO);
        hold(&mut game, &mut harness, Input::IDLE, 1);
        assert_eq!(harness.stats.lives.lost(), 1, "at {x}, {y}");
    }
}

#[test]
fn a_meteor_that_is_shot_or_rammed_splits_into_two_that_inherit_its_place_and_drift() {
    let drift = Vec2::px(1, -1);
    let sizes = [(MeteorSize::Large, MeteorSize::Medium), (MeteorSize::Medium, MeteorSize::Small)];
    for ((size, smaller), rammed) in sizes.into_iter().flat_map(|s| [(s, false), (s, true)]) {
        let (mut game, mut harness) = empty();
        let place = if rammed { game.comet.centre } else { Vec2::px(50, 50) };
        add(&mut game, size, place - drift, drift);
        if !rammed {
            game.shots.launch(place, Angle::ZERO, px(1));
        }
        hold(&mut game, &mut harness, Input::IDLE, 1);
        let [a, b] = game.field.meteors[..] else { panic!("{:?}", game.field.meteors) };
        assert_eq!([(a.size, a.centre), (b.size, b.centre)], [(smaller, place); 2]);
        assert_eq!((a.velocity + b.velocity) / 2, drift);
        assert!(a.velocity.x != b.velocity.x && a.velocity.y == b.velocity.y);
        assert_eq!(harness.stats.lives.lost(), u32::from(rammed));
    }
}

#[test]
fn hits_follow_the_real_shape_as_it_turns() {
    for shape in 0..3 {
        let (mut game, _) = empty();
        add(&mut game, MeteorSize::Large, FIELD / 2, Vec2::ZERO);
        let mut meteor = game.field.meteors[0];
        meteor.shape = shape;
        let mut touches = |rotation, way: Vec2| {
            meteor.rotation = Angle::degrees(rotation);
            let dot = Actor::only(ActorKind::Wall, FIELD / 2 + way, Vec2::px(2, 2));
            meteor.touches(&dot)
        };
        let (mut hits, mut misses) = (0, 0);
        for way in (-34..=34).flat_map(|x| [-30, -20, 20, 30].map(|y| Vec2::px(x, y))) {
            let upright = touches(0, way);
            assert_eq!(touches(90, way.rotated(Angle::degrees(90))), upright);
            if way.length() < px(35) {
                *(if upright { &mut hits } else { &mut misses }) += 1;
            }
        }
        assert!(hits > 0 && misses > 0, "shape {shape} is a plain disc");
        assert!(touches(45, Vec2::ZERO) && !touches(0, Vec2::px(33, 33)));
    }
}

#[test]
fn a_new_meteor_is_announced_far_away_and_blinks_harmlessly_at_first() {
    let (mut game, mut harness) = (Meteors { supply: 1, ..empty().0 }, Harness::default());
    hold(&mut game, &mut harness, Input::IDLE, 1);
    assert!((game.field.meteors[0].centre - game.comet.centre).shortest(FIELD).length() > px(150));
    assert_eq!(harness.count(EventKind::Warned(game.field.meteors[0].actor().kind)), 1);
    let mut blinks = 0;
    while game.field.meteors[0].actor().pose == Pose::Blinking {
        assert_eq!(harness.stats.lives.lost(), 0);
        game.comet.centre = game.field.meteors[0].centre;
        hold(&mut game, &mut harness, Input::IDLE, 1);
        blinks += 1;
    }
    assert_eq!((blinks, harness.stats.lives.lost()), (74, 1));
}

#[test]
fn under_any_input_all_stays_in_the_field_and_every_shape_and_size_is_met() {
    let (mut game, mut harness) =
        (Meteors::new(&VERSIONS[0], Random::new(2), HARDEST_LEVEL), Harness::default());
    let (mut mash, mut met) = (masher(2), Vec::new());
    let field = Bounds { min: Vec2::ZERO, max: FIELD };
    for _ in 0..5000 {
        game.step(mash(), &mut harness.tick());
        assert!(game.comet.velocity.length() < Fixed::ratio(1001, 100));
        for meteor in game.field.meteors.iter() {
            assert!(field.overlaps(Bounds::around(meteor.centre, Vec2::px(1, 1))));
            if !met.contains(&(meteor.shape, meteor.size)) {
                met.push((meteor.shape, meteor.size));
            }
        }
    }
    assert_eq!(met.len(), 3 * 3);
}

#[test]
fn the_quick_test_for_a_miss_drops_no_real_hit() {
    let (mut random, mut hits) = (Random::new(7), 0);
    for _ in 0..4000 {
        let (mut game, _) = empty();
        add(&mut game, MeteorSize::Large, Vec2::px(160, 250), Vec2::ZERO);
        let meteor = game.field.meteors[0];
        let mut angle = || Angle::degrees(random.below(360).into());
        let (kind, size, far) =
            [(ActorKind::Shot, Vec2::px(10, 18), 46), (ActorKind::Comet, Vec2::px(39, 52), 62)]
                [hits % 2];
        let centre = Vec2::px(160, 250) + angle().heading() * px(far);
        let other = Actor { rotation: angle(), ..Actor::only(kind, centre, size) };
        let is_hit = other.hits(&meteor.actor());
        assert_eq!(meteor.touches(&other), is_hit);
        hits += usize::from(is_hit);
    }
    assert!(hits > 1, "only {hits} grazes were tried");
}
