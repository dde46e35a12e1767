//! The command line.

use crate::{SEED, best_of, long_classic, replay_of, scratch, show, solved};
use stairs_to_heaven::math::Random;
use stairs_to_heaven::sim::Mode;
use stairs_to_heaven::tower::TRIALS;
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
        "skin preview pixel -o out.png",
        "scores",
    ] {
        show(line, best_of(5, || stairs(line)));
    }
}

/// The commands for towers, heroes and sheets, each on a usual input and on one ten times as large or more.
pub fn making() {
    std::fs::write(scratch("trial.tower"), TRIALS[3][9].tower.text()).unwrap();
    std::fs::write(scratch("tall.tower"), crate::editor::tall_tower()).unwrap();
    for (name, width) in [("small", 1280), ("large", 4032)] {
        // A ring on shaded, grainy paper.
        let (mut random, unit) = (Random::new(SEED), width as f32 / 4.0);
        let page = image::RgbImage::from_fn(width, width * 3 / 4, |x, y| {
            let distance = (x as f32 / unit - 2.0).hypot(y as f32 / unit - 1.5);
            let shade = if (distance - 1.0).abs() < 0.02 { 40 } else { 230 - 40 * x / width };
            image::Rgb([(shade + random.below(12)) as u8; 3])
        });
        page.save(scratch(&format!("{name}.png"))).unwrap();
    }
    for line in [
        "tower check trial.tower",
        "tower check tall.tower",
        "tower preview trial.tower -o out.png",
        "tower preview tall.tower -o out.png",
        "skin new hero --from small.png",
        "skin new hero --from large.png",
        "skin cells small.png --cell 64x64 -o out.png",
        "skin cells large.png --cell 48x48 -o out.png",
    ] {
        let time = |_| {
            let _ = std::fs::remove_dir_all(scratch("hero"));
            best_of(1, || stairs(line))
        };
        show(line, (0..3).map(time).min().unwrap());
    }
}

fn stairs(line: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stairs"));
    command.args(line.split(' ')).current_dir(scratch("")).env("STAIRS_DATA_DIR", scratch("data"));
    command.env_remove("CI").stdout(Stdio::null()).stderr(Stdio::null());
    assert!(command.status().unwrap().success(), "{line}");
}
