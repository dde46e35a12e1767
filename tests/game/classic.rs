//! Classic against runs recorded from the original game.

use crate::scratch::{Scratch, files};
use std::fs;

#[test]
fn all_seven_recorded_runs_match_tick_for_tick() {
    let replays = files("tests/data/classic", "replay");
    assert_eq!(replays.len(), 7);
    for replay in replays {
        let trace =
            Scratch::new().run(&["verify", replay.to_str().unwrap(), "--trace"]).succeeded();
        let recorded = fs::read_to_string(replay.with_extension("csv")).unwrap();
        for (ours, theirs) in trace.lines().zip(recorded.lines()) {
            assert_eq!(ours, theirs, "in {}", replay.display());
        }
        assert_eq!(trace.len(), recorded.len(), "in {}", replay.display());
    }
}
