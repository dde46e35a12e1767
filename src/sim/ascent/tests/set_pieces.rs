//! Version 2's section.

use super::*;
use std::collections::BTreeSet;

fn pieces() -> impl Iterator<Item = &'static TileMap> {
    let versions = versions::VERSIONS.iter().filter_map(|tuning| tuning.set_pieces);
    versions.flat_map(|pieces| pieces().skies.iter().flatten().chain(&pieces().gates))
}

#[test]
fn each_piece_starts_on_a_platform_in_the_middle_and_fits_in_a_chunk() {
    for tiles in pieces().map(TileMap::tiles) {
        let plain = ActorKind::Platform(PlatformKind::Plain);
        assert_eq!(tiles[0], Tile { kind: plain, place: Vec2::px(160, 0) });
        assert!(tiles[1..].iter().all(|tile| (px(1)..CHUNK_HEIGHT).contains(&-tile.place.y)));
    }
}

#[test]
fn plain_jumps_lead_through_each_piece_and_to_its_gate() {
    for piece in pieces() {
        let path = piece.tiles().iter().map(|tile| (tile.kind, tile.place)).filter(|&(kind, _)| matches!(kind, ActorKind::Platform(kind) if kind != PlatformKind::Crumbling));
        let gate = ActorKind::Platform(PlatformKind::Gate);
        let next_piece = (gate, Vec2::new(FIELD.x / 2, -CHUNK_HEIGHT));
        let mut reached = vec![Vec2::new(FIELD.x / 2, px(0))];
        for (kind, top) in path.skip(1).chain([next_piece]) {
            let is_reached = reached.iter().any(|&from| generator::can_jump(from, top));
            assert!(is_reached || kind != gate, "{piece:?}");
            reached.extend((is_reached && kind != gate).then_some(top));
        }
    }
}

#[test]
fn towers_use_all_28_pieces_and_none_twice() {
    let set_pieces = V2.set_pieces.unwrap()();
    let mut used = BTreeSet::new();
    for seed in 0..20 {
        let section: BTreeSet<_> = (0..48)
            .filter_map(|chunk| Some(std::ptr::from_ref(set_pieces.choose(seed, chunk)?)))
            .collect();
        assert_eq!(section.len(), 4 * 5 + 3);
        used.extend(section);
    }
    assert_eq!(used.len(), 28 + 3);
}

#[test]
fn every_generated_platform_can_be_jumped_to_and_chunks_join() {
    let set_pieces = V2.set_pieces.unwrap()();
    for (seed, number) in (0..60).flat_map(|seed| (1..60).map(move |number| (seed, number))) {
        let (path, next) =
            (Chunk::new(V2, seed, number).path, Chunk::new(V2, seed, number + 1).path);
        if set_pieces.choose(seed, number).is_none() {
            assert!(
                path.windows(2).all(|pair| generator::can_jump(pair[0].top, pair[1].top)),
                "{seed} {number}"
            );
            let start_of_a_piece = Vec2::new(FIELD.x / 2, chunk::foot(number + 1));
            assert_eq!(
                path[path.len() - 1].top,
                next.first().map_or(start_of_a_piece, |platform| platform.top)
            );
        }
    }
}

#[test]
fn the_second_chunk_always_has_a_creature() {
    for seed in 0..200 {
        assert!(
            built(V2, seed, 1).hazards.iter().any(|hazard| hazard.kind.is_creature()),
            "{seed}"
        );
    }
}
