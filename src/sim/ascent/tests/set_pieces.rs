//! Version 2's tower.

use super::super::chunk::Chunk;
use super::super::set_piece::{SetPiece, kind_of};
use super::*;
use std::collections::BTreeSet;

fn pieces() -> impl Iterator<Item = SetPiece> {
    let pieces = V2.set_pieces.as_ref().unwrap();
    pieces.skies.into_iter().flatten().chain(&pieces.gates).copied()
}

#[test]
fn each_piece_is_30_rows_of_21_known_symbols_with_platforms_three_wide() {
    for SetPiece(text) in pieces() {
        let rows: Vec<_> = text.lines().filter(|line| line.starts_with('|')).collect();
        assert_eq!((rows.len(), rows[29]), (30, "|         ===         |"), "{text}");
        for row in rows {
            assert!(row.len() == 23 && row.ends_with('|'), "{row}");
            for run in row.as_bytes()[1..22].chunk_by(|a, b| a == b).filter(|run| run[0] != b' ') {
                let kind = kind_of(run[0]).unwrap_or_else(|| panic!("{row}"));
                assert!(!matches!(kind, ActorKind::Platform(_)) || run.len() == 3, "{row}");
            }
        }
    }
}

#[test]
fn plain_jumps_lead_through_each_piece_and_to_its_gate() {
    for piece in pieces() {
        let steps = piece.things().filter(|&(kind, _)| matches!(kind, ActorKind::Platform(kind) if kind != PlatformKind::Crumbling));
        let gate = ActorKind::Platform(PlatformKind::Gate);
        let next_piece = (gate, Vec2::new(FIELD.x / 2, -CHUNK_HEIGHT));
        let mut reached = vec![Vec2::new(FIELD.x / 2, px(0))];
        for (kind, top) in steps.skip(1).chain([next_piece]) {
            let is_reached = reached.iter().any(|&from| generator::can_jump(from, top));
            assert!(is_reached || kind != gate, "{}", piece.0);
            reached.extend((is_reached && kind != gate).then_some(top));
        }
    }
}

#[test]
fn towers_use_all_28_pieces_and_none_twice() {
    let set_pieces = V2.set_pieces.as_ref().unwrap();
    let mut used = BTreeSet::new();
    for seed in 0..20 {
        let tower: BTreeSet<_> =
            (0..48).filter_map(|chunk| Some(set_pieces.choose(seed, chunk)?.0)).collect();
        assert_eq!(tower.len(), 4 * 5 + 3);
        used.extend(tower);
    }
    assert_eq!(used.len(), 28 + 3);
}

#[test]
fn every_generated_step_can_be_jumped_to_and_chunks_join() {
    let set_pieces = V2.set_pieces.as_ref().unwrap();
    for (seed, number) in (0..60).flat_map(|seed| (1..60).map(move |number| (seed, number))) {
        let (steps, next) =
            (Chunk::new(V2, seed, number).steps, Chunk::new(V2, seed, number + 1).steps);
        if set_pieces.choose(seed, number).is_none() {
            assert!(
                steps.windows(2).all(|pair| generator::can_jump(pair[0].top, pair[1].top)),
                "{seed} {number}"
            );
            let start_of_a_piece = Vec2::new(FIELD.x / 2, chunk::foot(number + 1));
            assert_eq!(
                steps[steps.len() - 1].top,
                next.first().map_or(start_of_a_piece, |step| step.top)
            );
        }
    }
}

#[test]
fn the_second_chunk_always_has_a_creature() {
    for seed in 0..200 {
        let mut tower = Tower::empty(V2);
        Chunk::new(V2, seed, 1).build(&mut tower.entities);
        assert!(tower.entities.hazards.iter().any(|hazard| hazard.kind.is_creature()), "{seed}");
    }
}
