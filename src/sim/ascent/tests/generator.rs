use super::super::camera::Camera;
use super::super::chunk::Chunk;
use super::*;

/// Chunks from the foot of the tower to well beyond Heaven, each with what it builds.
fn chunks(seeds: u64) -> impl Iterator<Item = (u32, Chunk, Tower)> {
    (0..seeds).flat_map(|seed| {
        (0..60).map(move |number| {
            let mut tower = Tower::default();
            Chunk::new(seed, number).build(&mut tower);
            (number, Chunk::new(seed, number), tower)
        })
    })
}

fn kinds(tower: &Tower) -> impl Iterator<Item = ActorKind> {
    (tower.platforms.iter().map(|platform| ActorKind::Platform(platform.kind)))
        .chain(tower.pickups.iter().map(|pickup| ActorKind::Pickup(pickup.kind)))
        .chain(tower.hazards.iter().map(|hazard| ActorKind::Hazard(hazard.kind)))
}

#[test]
fn gaps_grow_from_about_30_to_at_most_85_per_cent_of_a_jump() {
    let (mut first, mut widest) = (Vec::new(), 0);
    for (number, chunk, _) in chunks(100) {
        for pair in chunk.steps.windows(2) {
            let percent = ((pair[0].top.y - pair[1].top.y) * 100 / JUMP_HEIGHT).round();
            widest = widest.max(percent);
            first.extend((number == 0).then_some(percent));
        }
    }
    assert!(first.iter().all(|percent| (26..=40).contains(percent)));
    assert!((80..=85).contains(&widest), "{widest}");
}

/// Whether a bounce from `from` lands on `to`, with the mouse, which can't use the wrap.
fn can_jump(from: Vec2, to: Vec2) -> bool {
    let platform = Platform::new(ActorId::ONLY, PlatformKind::Plain, to, Fixed::ZERO);
    let mut angel = Angel::standing_on(from);
    angel.bounce(from.y, JUMP_HEIGHT);
    (0..50).any(|_| {
        angel.steer(pointing(to.x.round()));
        angel.fly();
        platform.catches(&angel)
    })
}

#[test]
fn every_step_can_be_jumped_to_from_the_last_and_a_moving_one_waited_for() {
    for (number, chunk, _) in chunks(100) {
        let is_on_the_floor = number.is_multiple_of(CHUNKS_A_SKY);
        for pair in chunk.steps.windows(2).skip(usize::from(is_on_the_floor)) {
            assert!(can_jump(pair[0].top, pair[1].top), "{pair:?}");
            let moves = matches!(pair[1].kind, PlatformKind::Sliding | PlatformKind::Rising);
            let vanishes = matches!(pair[0].kind, PlatformKind::Puff | PlatformKind::Storm);
            assert!(!(moves && vanishes), "{pair:?}");
        }
    }
}

#[test]
fn each_chunk_ends_where_the_next_begins() {
    for (seed, number) in (0..20).flat_map(|seed| (0..60).map(move |number| (seed, number))) {
        let (lower, upper) = (Chunk::new(seed, number), Chunk::new(seed, number + 1));
        assert_eq!(lower.steps[lower.steps.len() - 1].top, upper.steps[0].top);
    }
}

#[test]
fn a_creature_has_a_perch_below_it_and_a_whirlwind_is_clear_of_the_way() {
    let reach = JUMP_HEIGHT + ANGEL_SIZE.y;
    for (_, chunk, tower) in chunks(100) {
        for hazard in tower.hazards.iter() {
            let half = Hazard::size(hazard.kind) / 2 + HOVER;
            let depth = |step: &chunk::Step| step.top.y - hazard.centre.y;
            let in_sight = CAMERA_LINE + ANGEL_SIZE.y / 2 + JUMP_HEIGHT - HUD_HEIGHT - half.y;
            let is_perch = |step: &chunk::Step| {
                step.kind == PlatformKind::Plain
                    && (reach + half.y..in_sight).contains(&depth(step))
            };
            let is_in_the_way = |step: &chunk::Step| {
                let aside = (step.top.x - hazard.centre.x).shortest(FIELD.x).abs();
                (-JUMP_HEIGHT..reach + half.y).contains(&depth(step))
                    && (step.kind == PlatformKind::Sliding || aside < half.x + ANGEL_SIZE.x)
            };
            assert!(!hazard.kind.is_creature() || chunk.steps.iter().any(is_perch), "{hazard:?}");
            assert!(hazard.kind != HazardKind::Whirlwind || !chunk.steps.iter().any(is_in_the_way));
        }
    }
}

#[test]
fn no_step_vanishes_where_lightning_comes_in() {
    for (_, chunk, tower) in chunks(100) {
        let vanishes =
            |step: &chunk::Step| matches!(step.kind, PlatformKind::Puff | PlatformKind::Storm);
        let has_lightning =
            kinds(&tower).any(|kind| kind == ActorKind::Hazard(HazardKind::Lightning));
        assert!(!(has_lightning && chunk.steps.iter().any(vanishes)));
    }
}

#[test]
fn each_thing_first_appears_in_a_chunk_of_its_own() {
    assert!(FIRST_CHUNKS.is_sorted_by(|earlier, later| earlier.0 < later.0));
    for (number, _, tower) in chunks(100) {
        for (debut, kind) in FIRST_CHUNKS.into_iter().filter(|&(debut, _)| number <= debut) {
            assert_eq!(kinds(&tower).any(|it| it == kind), number == debut, "{kind:?} in {number}");
        }
    }
}

#[test]
fn platforms_stay_within_the_walls_and_off_each_other() {
    for (_, _, tower) in chunks(100) {
        for (index, platform) in tower.platforms.iter().enumerate() {
            assert!((px(28)..=px(292)).contains(&platform.home.x), "{platform:?}");
            assert!(
                !tower.platforms[..index].iter().any(|other| other.crowds(platform)),
                "{platform:?}"
            );
        }
    }
}

#[test]
fn a_tower_is_the_same_however_it_is_climbed() {
    let view = Camera::at(px(6200));
    let climbed = |pixels_a_tick: usize, from: i64| {
        let mut tower = Climb::new(7, px(from)).tower;
        (from..6200).step_by(pixels_a_tick).for_each(|y| tower.scroll(Camera::at(px(y))));
        tower.scroll(view);
        let is_built = |actor: &Actor| actor.kind != ActorKind::Platform(PlatformKind::Haven);
        tower.actors(view).filter(is_built).collect::<Vec<_>>()
    };
    assert!(climbed(1, 0).len() > 5);
    assert_eq!(climbed(1, 0), climbed(21, 3000));
    assert_eq!(climbed(1, 0), climbed(1, 6200));
}
