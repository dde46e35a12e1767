//! The command line.

use crate::{best_of, long_classic, replay_of, scratch, show, solved};
use stairs_to_heaven::sim::Mode;
use std::process::{Command, Stdio};

/// Whole runs of the binary, from its start to its exit.
pub fn commands() {
    solved(Mode::Ascent).write(&scratch("ascent.replay")).unwrap();
    for (name, ticks) in [("short", 500), ("tenth", 432_000), ("day", 4_320_000)] {
        long_classic(ticks).write(&scratch(&format!("{name}.replay"))).unwrap();
    }
    for (dir, copies) in [("suite", 1), ("large-suite", 10)] {
        let _ = std::fs::remove_dir_all(scratch(dir));
        std::fs::create_dir_all(scratch(dir)).unwrap();
        let replay = solved(Mode::Ascent);
        // 200 frames of each.
        let replay = replay_of(replay.setup.clone(), replay.inputs().take(4000));
        (0..copies)
            .for_each(|copy| replay.write(&scratch(&format!("{dir}/{copy}.replay"))).unwrap());
        stairs(&format!("test {dir} --update --every 20"));
    }
    for line in [
        "--version",
        "verify short.replay",
        "verify tenth.replay",
        "verify day.replay",
        "verify day.replay --trace",
        "verify ascent.replay",
        "render short.replay -o x1.png",
        "render short.replay --expect x1.png",
        "render day.replay -o out.png",
        "render ascent.replay -o out.png",
        "render ascent.replay --scale 8 -o out.png",
        "test suite",
        "test large-suite",
        "clip ascent.replay --from 1000 --to 1400 -o out.gif",
        "clip ascent.replay --from 1000 --to 5000 -o out.gif",
        "solve --seed 41 -o out.replay",
        "solve --skill expert --seed 41 -o out.replay",
        "solve --mode classic --seed 41 -o out.replay",
        "solve --mode meteors --seed 41 -o out.replay",
        "skin preview angel -o out.png",
        "scores",
    ] {
        show(line, best_of(5, || stairs(line)));
    }
}

fn stairs(line: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stairs"));
    command.args(line.split(' ')).current_dir(scratch("")).env("STAIRS_DATA_DIR", scratch("data"));
    command.env_remove("CI").stdout(Stdio::null()).stderr(Stdio::null());
    assert!(command.status().unwrap().success(), "{line}");
}
