use super::*;
use crate::sim::Camera;

/// Chunks from the foot of the tower to well beyond Heaven, each with what it builds.
fn chunks() -> impl Iterator<Item = (u32, Chunk, Entities)> {
    let chunks = (0..100).flat_map(|seed| (0..60).map(move |number| (seed, number)));
    chunks.map(|(seed, number)| (number, Chunk::new(V1, seed, number), built(V1, seed, number)))
}

fn kinds(things: &Entities) -> impl Iterator<Item = ActorKind> {
    (things.platforms.iter().map(|platform| ActorKind::Platform(platform.kind)))
        .chain(things.pickups.iter().map(|pickup| ActorKind::Pickup(pickup.kind)))
        .chain(things.hazards.iter().map(|hazard| ActorKind::Hazard(hazard.kind)))
}

#[test]
fn gaps_grow_from_about_30_to_at_most_85_per_cent_of_a_jump() {
    let (mut first, mut widest) = (Vec::new(), 0);
    for (number, chunk, _) in chunks() {
        for pair in chunk.path.windows(2) {
            let percent = ((pair[0].top.y - pair[1].top.y) * 100 / V1.jump_height).round();
            widest = widest.max(percent);
            first.extend((number == 0).then_some(percent));
        }
    }
    assert!(first.iter().all(|percent| (26..=40).contains(percent)));
    assert!((80..=85).contains(&widest), "{widest}");
}

/// Whether a bounce from `from` lands on `to`, with the mouse, which can't use the wrap.
pub fn can_jump(from: Vec2, to: Vec2) -> bool {
    let platform = Platform::new(ActorId::ONLY, PlatformKind::Plain, to, Fixed::ZERO);
    let mut angel = Angel::standing_on(V1, from);
    angel.bounce(from.y, V1.jump_height);
    (0..50).any(|_| {
        angel.steer(pointing(to.x.round()));
        angel.fly();
        platform.catches(&angel, V1)
    })
}

#[test]
fn every_platform_can_be_jumped_to_from_the_last_and_a_moving_one_waited_for() {
    for (number, chunk, _) in chunks() {
        let is_on_the_floor = number.is_multiple_of(CHUNKS_PER_SKY);
        for pair in chunk.path.windows(2).skip(usize::from(is_on_the_floor)) {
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
        let (lower, upper) = (Chunk::new(V1, seed, number), Chunk::new(V1, seed, number + 1));
        assert_eq!(lower.path[lower.path.len() - 1].top, upper.path[0].top);
    }
}

#[test]
fn a_creature_has_a_plain_platform_below_it_and_a_whirlwind_is_clear_of_the_way() {
    let reach = V1.jump_height + ANGEL_SIZE.y;
    for (_, chunk, things) in chunks() {
        for hazard in things.hazards.iter() {
            let half = hazard.actor().size / 2 + V1.hover;
            let depth = |platform: &chunk::PathPlatform| platform.top.y - hazard.centre.y;
            let in_sight =
                Camera::FOLLOW_ROW + ANGEL_SIZE.y / 2 + V1.jump_height - HUD_HEIGHT - half.y;
            let is_safe = |platform: &chunk::PathPlatform| {
                platform.kind == PlatformKind::Plain
                    && (reach + half.y..in_sight).contains(&depth(platform))
            };
            let is_in_the_way = |platform: &chunk::PathPlatform| {
                let aside = (platform.top.x - hazard.centre.x).shortest(FIELD.x).abs();
                (-V1.jump_height..reach + half.y).contains(&depth(platform))
                    && (platform.kind == PlatformKind::Sliding || aside < half.x + ANGEL_SIZE.x)
            };
            assert!(!hazard.kind.is_creature() || chunk.path.iter().any(is_safe), "{hazard:?}");
            assert!(hazard.kind != HazardKind::Whirlwind || !chunk.path.iter().any(is_in_the_way));
        }
    }
}

#[test]
fn no_platform_vanishes_where_lightning_comes_in() {
    for (_, chunk, things) in chunks() {
        let vanishes = |platform: &chunk::PathPlatform| {
            matches!(platform.kind, PlatformKind::Puff | PlatformKind::Storm)
        };
        let has_lightning =
            kinds(&things).any(|kind| kind == ActorKind::Hazard(HazardKind::Lightning));
        assert!(!(has_lightning && chunk.path.iter().any(vanishes)));
    }
}

#[test]
fn each_thing_first_appears_in_a_chunk_of_its_own() {
    for tuning in versions::VERSIONS {
        for (kind, first) in tuning.content.first_chunks().filter(|&(_, first)| first > 0) {
            let rivals = tuning.content.first_chunks().filter(|other| other.1 == first);
            let piece = tuning.set_pieces.and_then(|pieces| pieces().choose(0, first));
            assert!(rivals.count() == 1 && piece.is_none(), "{kind:?} needs a chunk of its own");
        }
    }
    for (number, _, things) in chunks() {
        for (kind, first) in V1.content.first_chunks().filter(|it| number <= it.1 && it.1 > 0) {
            let is_there = kinds(&things).any(|it| it == kind);
            assert_eq!(is_there, number == first, "{kind:?} in {number}");
        }
    }
}

#[test]
fn a_tower_has_all_that_its_version_lists_and_nothing_else() {
    for tuning in versions::VERSIONS {
        let mut seen = Vec::new();
        for (seed, number) in (0..10).flat_map(|seed| (0..60).map(move |number| (seed, number))) {
            let things = built(tuning, seed, number);
            seen.extend(kinds(&things));
            seen.extend(things.sunbeams.first().map(|_| ActorKind::Sunbeam));
        }
        for kind in
            ActorKind::tower_kinds().filter(|&it| it != ActorKind::Platform(PlatformKind::Finish))
        {
            assert_eq!(seen.contains(&kind), tuning.content.has(kind), "{kind:?}");
        }
    }
}

#[test]
fn platforms_stay_within_the_walls_and_off_each_other() {
    for (_, _, things) in chunks() {
        for (index, platform) in things.platforms.iter().enumerate() {
            assert!((px(28)..=px(292)).contains(&platform.home.x), "{platform:?}");
            let is_crowded = things.platforms[..index].iter().any(|other| other.crowds(platform));
            assert!(!is_crowded, "{platform:?}");
        }
    }
}

#[test]
fn a_tower_is_the_same_however_it_is_climbed() {
    let view = Camera::at(px(6200));
    let climbed = |pixels_a_tick: usize, from: i64| {
        let mut section = Climb::new(V1, 7, px(from)).section;
        (from..6200).step_by(pixels_a_tick).for_each(|y| section.scroll(Camera::at(px(y))));
        section.scroll(view);
        let is_built = |actor: &Actor| actor.kind != ActorKind::Platform(PlatformKind::Haven);
        section.actors(view).filter(is_built).collect::<Vec<_>>()
    };
    assert!(climbed(1, 0).len() > 5);
    assert_eq!(climbed(1, 0), climbed(21, 3000));
    assert_eq!(climbed(1, 0), climbed(1, 6200));
}
