use super::enemy::Enemy;
use super::*;
use crate::sim::gates::tests::Harness;
use crate::sim::{Button, HazardKind, Pose};

fn swarm(text: Option<&str>) -> (Swarm, Harness) {
    let words = text.map(|text| text.parse().unwrap());
    (Swarm::new(&VERSIONS[0], Random::new(1), 1, words), Harness::default())
}

/// The angel's x after each tick of holding `input`.
fn path(input: Input, ticks: usize) -> Vec<Fixed> {
    let (mut swarm, mut harness) = swarm(None);
    let step = |_| {
        swarm.step(input, &mut harness.quiet_tick());
        swarm.x
    };
    (0..ticks).map(step).collect()
}

/// Each wave's enemies as they come.
fn waves(mut swarm: Swarm) -> Vec<Vec<Enemy>> {
    let mut waves = Vec::new();
    while !swarm.is_cleared() {
        swarm.step(Input::IDLE, &mut Harness::default().tick());
        waves.push(swarm.wave.enemies.to_vec());
        swarm.wave.enemies = Default::default();
    }
    waves
}

fn spelling(enemies: &[Enemy]) -> String {
    enemies
        .iter()
        .map(|enemy| if let HazardKind::Letter(letter) = enemy.hazard { letter } else { '*' })
        .collect()
}

fn first(swarm: &Swarm) -> Actor {
    swarm.wave.enemies[0].actor()
}

fn until(swarm: &mut Swarm, harness: &mut Harness, input: Input, done: fn(&Swarm) -> bool) -> u32 {
    let ends = |_: &u32| {
        swarm.step(input, &mut harness.tick());
        done(swarm)
    };
    (1..2000).find(ends).unwrap()
}

/// A lone letter that has just begun to flash.
fn threatened() -> (Swarm, Harness) {
    let (mut swarm, mut harness) = swarm(Some("A"));
    until(&mut swarm, &mut harness, Input::IDLE, |it| first(it).pose == Pose::Threatening);
    (swarm, harness)
}

#[test]
fn the_angel_eases_up_to_speed_and_to_a_stop_30_px_inside_each_edge() {
    for (button, stop) in [(Button::Left, 30), (Button::Right, 290)] {
        let path = path(button.into(), 60);
        let speeds: Vec<_> = path.windows(2).map(|pair| (pair[1] - pair[0]).abs()).collect();
        assert!(speeds[0] < speeds[2] && speeds[20].round() == 5 && speeds[27] < speeds[25]);
        assert!(path.iter().all(|x| (px(30)..=px(290)).contains(x)));
        assert_eq!(path[59].round(), stop);
    }
}

#[test]
fn the_pointer_is_reached_without_overshoot_and_no_faster_than_by_keys() {
    let by_mouse = path(Input::IDLE.pointing_at(233), 60);
    assert!(by_mouse.is_sorted() && by_mouse[59].round() == 233);
    assert_eq!(by_mouse[..14], path(Button::Right.into(), 14));
    assert_eq!(path(Input::from(Button::Left).pointing_at(233), 9), path(Button::Left.into(), 9));
}

#[test]
fn fire_or_up_shoots_straight_upward() {
    for button in [Button::Fire, Button::Up] {
        let (mut swarm, mut harness) = swarm(None);
        (0..11).for_each(|_| swarm.step(button.into(), &mut harness.quiet_tick()));
        let shots: Vec<_> = swarm.shots.actors(Vec2::ZERO).map(|shot| shot.centre).collect();
        assert_eq!(shots, [Vec2::px(160, 398 - 11 * 11), Vec2::px(160, 398 - 11)]);
        assert_eq!(harness.count(EventKind::Fired), 2);
    }
}

#[test]
fn imps_fill_their_box_with_as_many_as_fit_evenly_spaced() {
    let waves = waves(swarm(None).0);
    let grid = |rows: [i64; 3]| rows.map(|y| [60, 100, 140, 180, 220, 260].map(|x| Vec2::px(x, y)));
    let posts: Vec<_> = waves[0].iter().map(|enemy| enemy.home).collect();
    assert_eq!(posts, grid([71, 111, 151]).concat());
    assert_eq!(waves[1].len(), 6 * 4);
}

#[test]
fn the_last_wave_is_a_word() {
    for level in [1, 5, 99] {
        let waves = waves(Swarm::new(&VERSIONS[0], Random::new(level.into()), level, None));
        let (word, imps) = waves.split_last().unwrap();
        assert!(imps.concat().iter().all(|enemy| enemy.hazard == HazardKind::Imp));
        assert!(LAST_WORDS.iter().any(|known| known.replace(' ', "") == spelling(word)));
    }
}

#[test]
fn any_text_is_spelt_out_whole_inside_the_margins() {
    let mut random = Random::new(1);
    for length in 1..=200 {
        let spaces = random.below(50);
        let mut letter = |index| {
            if index > 0 && random.chance(spaces) { b' ' } else { b'!' + random.below(94) as u8 }
        };
        let text: String = (0..length).map(|index| char::from(letter(index))).collect();
        let waves = waves(swarm(Some(&text)).0);
        assert_eq!(spelling(&waves.concat()), text.replace(' ', ""));
        for wave in waves {
            assert!(wave.iter().all(|enemy| (px(30)..=px(290)).contains(&enemy.home.x)));
            assert!(wave.is_sorted_by(|a, b| (a.home.y, a.home.x + px(24)) < (b.home.y, b.home.x)));
        }
    }
}

#[test]
fn a_wave_turns_at_both_edges_and_speeds_up_as_it_thins() {
    let mut wave = Wave::of_imps(0, 1, &mut ActorId::default());
    let mut reach = Vec::new();
    for _ in 0..400 {
        wave.advance(START.x, 1, px(2));
        reach.extend(wave.enemies.iter().map(|enemy| enemy.centre.x));
    }
    assert_eq!((reach.iter().min(), reach.iter().max()), (Some(&px(20)), Some(&px(300))));
    let mut speed = Fixed::ZERO;
    while !wave.enemies.is_empty() {
        // Two ticks, as a turn cuts one short.
        let mut step = || {
            wave.advance(START.x, 1, px(2));
            wave.enemies[0].velocity.x.abs()
        };
        let faster = step().max(step());
        assert!(faster > speed);
        speed = faster;
        wave.enemies.remove(0);
    }
}

#[test]
fn a_wave_comes_down_whole_through_any_fire() {
    let (mut swarm, mut harness) = swarm(Some("WELL DONE, ALL OF YOU"));
    until(&mut swarm, &mut harness, Button::Fire.into(), |swarm| {
        swarm.wave.actors().any(|enemy| enemy.pose == Pose::Plain)
    });
    assert!(swarm.wave.actors().count() >= 16 && swarm.wave.enemies[0].centre.y > px(80));
}

#[test]
fn each_letter_is_its_own_target() {
    let (mut swarm, mut harness) = swarm(Some("abc"));
    (0..80).for_each(|_| swarm.step(Input::IDLE, &mut harness.tick()));
    swarm.shots.launch(swarm.wave.enemies[1].centre + Vec2::px(0, 22), Angle::ZERO, SHOT_SPEED);
    (0..20).for_each(|_| swarm.step(Input::IDLE, &mut harness.tick()));
    assert_eq!((spelling(&swarm.wave.enemies), harness.stats.points), ("ac".into(), 20));
    assert_eq!(harness.count(EventKind::Destroyed(HazardKind::Letter('b'))), 1);
}

#[test]
fn a_diver_warns_first_and_hits_an_angel_that_stands_still() {
    let (mut swarm, mut harness) = threatened();
    let diver = swarm.wave.enemies[0].hazard;
    assert_eq!(harness.count(EventKind::Warned(ActorKind::Hazard(diver))), 1);
    let warning = until(&mut swarm, &mut harness, Input::IDLE, |it| first(it).pose == Pose::Plain);
    assert!(warning > 30 && swarm.wave.enemies[0].centre.y < px(100));
    until(&mut swarm, &mut harness, Input::IDLE, Swarm::is_cleared);
    assert_eq!((harness.stats.lives.lost(), harness.count(EventKind::Hit(diver))), (1, 1));
}

#[test]
fn a_low_diver_holds_its_course_can_be_dodged_late_and_rejoins_its_wave() {
    let (mut swarm, mut harness) = threatened();
    until(&mut swarm, &mut harness, Input::IDLE, |it| first(it).centre.y > px(245));
    let course = swarm.wave.enemies[0].velocity;
    (0..10).for_each(|_| swarm.step(Input::IDLE, &mut harness.tick()));
    let dodge = Input::IDLE.heading(if course.x > Fixed::ZERO { 1 } else { -1 }, 0);
    until(&mut swarm, &mut harness, dodge, |it| first(it).centre.y > FIELD.y);
    assert_eq!((swarm.wave.enemies[0].velocity, harness.stats.lives.lost()), (course, 0));
    until(&mut swarm, &mut harness, dodge, |it| first(it).centre.y < Fixed::ZERO);
    until(&mut swarm, &mut harness, dodge, |it| first(it).pose == Pose::Threatening);
    assert_eq!(swarm.wave.enemies[0].centre.y.round(), swarm.wave.enemies[0].home.y.round());
}

#[test]
fn in_version_2_each_miss_brings_the_wave_down_until_it_costs_a_life() {
    let ticks_to_land = |input: Input| {
        let (mut swarm, mut harness) =
            (Swarm::new(&VERSIONS[1], Random::new(1), 1, "I".parse().ok()), Harness::default());
        let lands = |_: &u32| {
            // Too far aside to hit or be hit.
            (swarm.x, swarm.steered_to, swarm.ticks_to_dive) = (px(-500), px(-500), 2);
            swarm.step(input, &mut harness.tick());
            harness.count(EventKind::Overrun) == 1
        };
        (1..5000).find(lands).unwrap()
    };
    assert!(ticks_to_land(Button::Fire.into()) * 3 < ticks_to_land(Input::IDLE));
}
