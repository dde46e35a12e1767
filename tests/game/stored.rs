//! Files that version 0.1.0 wrote. Every later version must open them with the same results,
//! so they may never be edited. The settings file beside them is read in `store`'s tests.

use crate::scratch::files;
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::Mode;
use std::collections::BTreeSet;

#[test]
fn a_stored_replay_of_each_mode_gives_its_recorded_result() {
    let mut modes = BTreeSet::new();
    for path in files("tests/data/stored", "replay") {
        let replay = Replay::read(&path).unwrap();
        assert!(replay.claimed_outcome().is_some(), "{} has no full result", path.display());
        assert_eq!(replay.check(&replay.run(|_| {})), Ok(()), "{}", path.display());
        modes.insert(replay.setup.mode);
    }
    assert_eq!(modes, Mode::ALL.into());
}
