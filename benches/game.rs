//! Times what users wait for, small and large. `cargo bench --bench game -- WORD` runs the groups
//! whose names hold WORD.

use image::imageops::FilterType;
use stairs_to_heaven::app::memory::Memory;
use stairs_to_heaven::app::{App, Environment, FirstScreen, Length, Lineup, RunRequest};
use stairs_to_heaven::host;
use stairs_to_heaven::input::{InputEvent, Key};
use stairs_to_heaven::math::Random;
use stairs_to_heaven::pilot::{Skill, simulate};
use stairs_to_heaven::replay::{Date, Replay};
use stairs_to_heaven::run::Run;
use stairs_to_heaven::sim::{GateKind, Input, Mode, Rules, Setup, TICKS_PER_SECOND};
use stairs_to_heaven::skin::{Skin, Slot};
use stairs_to_heaven::store::{Feats, Journal, Store};
use stairs_to_heaven::view::{Blend, Painter, Scale, Size, Stage};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SCALES: [f32; 3] = [1.0, 2.0, 4.0];
const FULL_HD: Size = Size::new(1920, 1080);
const SEED: u64 = 41;

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let groups: [(&str, fn()); 11] = [
        ("frames", frames),
        ("race", race),
        ("screens", screens),
        ("resize", resize),
        ("ticks", ticks),
        ("seeking", seeking),
        ("continuing", continuing),
        ("skins", skins),
        ("huge-skins", huge_skins),
        ("commands", commands),
        ("scores", scores),
    ];
    std::fs::create_dir_all(scratch("")).unwrap();
    for (name, group) in groups {
        if wanted.is_empty() || wanted.iter().any(|word| name.contains(word)) {
            println!("\n{name}");
            group();
        }
    }
}

/// The least of some runs, which is the one that the rest of the machine disturbed least.
fn best_of<T>(runs: u32, mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..runs).map(time).min().unwrap()
}

fn show(name: impl AsRef<str>, time: Duration) {
    println!("  {:<44}{time:>10.1?}", name.as_ref());
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench").join(name)
}

fn frame_size(scale: f32) -> Size {
    Scale::new(scale).unwrap().frame()
}

fn replay_of(setup: Setup, inputs: impl IntoIterator<Item = Input>) -> Replay {
    let mut replay = Replay::new(setup);
    inputs.into_iter().for_each(|input| replay.push(input));
    replay
}

/// The pilot's run, with a few seconds after its win.
fn solved(mode: Mode) -> Replay {
    let setup = Setup::with_rules(Rules::newest(mode), SEED);
    let inputs = stairs_to_heaven::pilot::solve(&setup, |_| {}).unwrap();
    replay_of(setup, inputs.into_iter().chain([Input::IDLE; 200]))
}

/// Classic against the left wall of a tower where nothing can be lost, with the keys never at rest.
fn long_classic(ticks: u32) -> Replay {
    let key = |tick: u32| Input::IDLE.heading(-1, i64::from(tick / 8 % 2));
    replay_of(Setup::new(Mode::Classic, 11), (0..ticks).map(key))
}

/// The median and the busiest frame of a whole run, and how many fills of the buffer that is.
/// Each is drawn over the frame of the tick before, as only what has changed is drawn.
fn frames() {
    let sizes = [frame_size(1.0), frame_size(2.0), FULL_HD];
    let built_in =
        Mode::ALL.into_iter().flat_map(|mode| sizes.map(|size| (mode, size, Skin::built_in())));
    // The last line is for the picture sky.
    for (mode, size, skin) in built_in.chain([(Mode::Ascent, FULL_HD, picture_sky())]) {
        let mut run = Run::watch(solved(mode));
        let mut painter = Painter::new(skin, size);
        let mut time = |run: &Run| best_of(1, || run.stage().draw(&mut painter, Blend::new(1, 2)));
        let mut times = Vec::new();
        while run.step() {
            times.push((time(&run), run.world().ticks()));
        }
        times.sort();

        // The machine's speed wanders, so the suspects are timed again, in turns with the fill.
        let slowest = times.iter().rev().take(200);
        let suspects = [&times[times.len() / 2]].into_iter().chain(slowest);
        let at = |tick| {
            let mut run = Run::watch(run.replay().clone());
            run.seek(tick);
            run
        };
        let mut suspects: Vec<_> =
            suspects.map(|&(_, tick)| (Duration::MAX, tick, [at(tick - 1), at(tick)])).collect();
        let (mut buffer, mut fill) =
            (vec![0_u32; (size.width * size.height) as usize], Duration::MAX);
        for _ in 0..15 {
            for (best, _, [before, run]) in &mut suspects {
                // The first time brings its sprites into the caches, as the frames before it would.
                for _ in 0..2 {
                    time(before);
                    *best = time(run).min(*best);
                }
            }
            fill = best_of(20, || black_box(&mut buffer).fill(0xd0e7f9)).min(fill);
        }
        let (median, (busiest, tick, _)) =
            (suspects[0].0, suspects.iter().max_by_key(|it| it.0).unwrap());
        let fills = busiest.div_duration_f32(fill);
        println!(
            "  {mode:<8} {:>4} high  median {median:>8.1?}  busiest {busiest:>8.1?} = {fills:4.1} fills, at tick {tick}",
            size.height
        );
    }
}

fn picture_sky() -> Skin {
    let dir = scratch("picture-sky");
    let pixel = |x: u32, y: u32| image::Rgb([(x / 8) as u8, (y / 5) as u8, (x ^ y) as u8]);
    std::fs::create_dir_all(&dir).unwrap();
    image::RgbImage::from_fn(1920, 1080, pixel).save(dir.join("sky.png")).unwrap();
    Skin::load(&dir).unwrap().0
}

fn race() {
    race_in("built-in art", &Skin::built_in());
    race_in("a picture sky", &picture_sky());
}

/// As [`frames`], for four experts who race to Heaven on a 1920 × 1080 screen.
fn race_in(name: &str, skin: &Skin) {
    let mut lineup = Lineup::default().with(0, &[Skill::Expert; 4]);
    (lineup.seed, lineup.course.length) = (Some(SEED), Length::ALL[3]);
    let (mut buffer, mut fill) =
        (vec![0_u32; (FULL_HD.width * FULL_HD.height) as usize], Duration::MAX);
    // A race can't seek, so each round runs it again. Those after the first time only the suspects.
    let (mut times, mut median) = (BTreeMap::<u32, Duration>::new(), 0);
    for round in 0..6 {
        let mut app =
            App::new(FirstScreen::Race(lineup), Memory::default().environment_with(skin.clone()));
        for tick in 0.. {
            let now = Duration::from_secs(tick.into()) / TICKS_PER_SECOND;
            let is_timed = round == 0 || times.contains_key(&tick);
            // This frame makes any new sprites. The timed one is at the other end of the same tick.
            app.frame(now, if is_timed { FULL_HD } else { Size::new(0, 0) });
            if app.title() == "Podium" {
                break;
            } else if app.title() == "Race" && is_timed {
                let time = best_of(1, || app.frame(now + Duration::from_millis(19), FULL_HD));
                times.entry(tick).and_modify(|best| *best = time.min(*best)).or_insert(time);
            }
        }
        fill = best_of(100, || black_box(&mut buffer).fill(0xd0e7f9)).min(fill);
        if round == 0 {
            let mut ticks: Vec<_> = times.keys().copied().collect();
            ticks.sort_by_key(|tick| Reverse(times[tick]));
            median = ticks[ticks.len() / 2];
            times.retain(|tick, _| *tick == median || ticks[..200].contains(tick));
            println!("  {name}, {} frames", ticks.len());
        }
    }
    let (median, (tick, busiest)) = (times[&median], times.iter().max_by_key(|it| it.1).unwrap());
    let fills = busiest.div_duration_f32(fill);
    println!("  median {median:.1?}  busiest {busiest:.1?} = {fills:.1} fills, at tick {tick}");
}

fn app(opening: FirstScreen, keys: &[Key]) -> App {
    let environment = host::environment(&Store::new(scratch("data")), None).unwrap();
    let mut app = App::new(opening, Environment { seed: SEED, ..environment });
    app.flush();
    press(&mut app, keys);
    app
}

fn press(app: &mut App, keys: &[Key]) {
    for &key in keys {
        app.receive(InputEvent::Down(key.into()));
        app.receive(InputEvent::Up(key.into()));
    }
}

fn store_run(store: &Store, mut replay: Replay) -> PathBuf {
    replay.set_result(&replay.run(|_| {}));
    replay.note_tally();
    // Only a dated run counts as the player's own.
    replay.date = Some(Date::today());
    let path = store.new_run_path(replay.setup.mode());
    Journal::new(store, path.clone(), replay).flush().unwrap();
    path
}

/// A folder of 10,000 whole climbs under the newest rules, half of them renamed.
fn scores() {
    let data = scratch("many-runs");
    let _ = std::fs::remove_dir_all(&data);
    let store = Store::new(&data);
    let setup = Setup::with_rules(Rules::newest(Mode::Ascent), SEED);
    let first = store_run(&store, replay_of(setup.clone(), simulate(&setup, Skill::Expert)));
    for number in 1..10_000 {
        let renamed = first.with_file_name(format!("{number}.replay"));
        std::fs::copy(
            &first,
            if number % 2 == 0 { store.new_run_path(Mode::Ascent) } else { renamed },
        )
        .unwrap();
    }
    let open = |first| {
        let mut app = App::new(first, host::environment(&store, None).unwrap());
        app.frame(Duration::ZERO, frame_size(1.4));
        app
    };
    show("10,000 runs: the first frame", best_of(1, || open(FirstScreen::Title)));
    let scores = store.scores().0;
    assert!(scores.all().iter().all(|run| run.earns_feats()));
    show("10,000 runs: the feats", best_of(9, || Feats::of(scores.all().iter())));
    let mut app = open(FirstScreen::Play(RunRequest::Seed(setup)));
    app.flush();
    let mut now = Duration::ZERO;
    let retry = || {
        // A run with no input isn't kept, and would leave the feats as they are.
        press(&mut app, &[Key::Left]);
        now += Duration::from_millis(100);
        app.frame(now, Size::new(0, 0));
        press(&mut app, &[Key::Escape, Key::R]);
    };
    show("10,000 runs: a retry", best_of(9, retry));
    let mut command = Command::new(env!("CARGO_BIN_EXE_stairs"));
    command.arg("scores").env("STAIRS_DATA_DIR", &data).stdout(Stdio::null());
    show("10,000 runs: stairs scores", best_of(5, || assert!(command.status().unwrap().success())));

    // As a release before the feats saved them.
    let text = std::fs::read_to_string(&first).unwrap();
    let untallied =
        String::from_iter(text.split_inclusive('\n').filter(|it| !it.contains("tally")));
    scores.all().iter().for_each(|run| std::fs::write(&run.path, &untallied).unwrap());
    show("10,000 runs with no tally: the scores", best_of(1, || store.scores()));
    std::fs::remove_dir_all(&data).unwrap();
}

fn screens() {
    let [up, down, left] = [Key::Up, Key::Down, Key::Left];
    let play =
        |mode| FirstScreen::Play(RunRequest::Seed(Setup::with_rules(Rules::newest(mode), SEED)));
    store_run(&Store::new(scratch("data")), solved(Mode::Ascent));
    let screens = [
        ("title", app(FirstScreen::Title, &[])),
        ("playing, with a ghost", app(play(Mode::Ascent), &[])),
        ("paused", app(play(Mode::Ascent), &[Key::Escape])),
        ("game over", app(play(Mode::Gate(GateKind::Swarm)), &[])),
        ("options", app(FirstScreen::Title, &[up, Key::Enter])),
        ("scores", app(FirstScreen::Title, &[up, left, Key::Enter])),
        ("one run", app(FirstScreen::Title, &[up, left, Key::Enter, down, Key::Enter])),
        ("replay", app(FirstScreen::Watch(solved(Mode::Ascent)), &[])),
        ("skin preview", app(FirstScreen::Preview, &[])),
    ];
    for (name, mut app) in screens {
        let mut now = Duration::ZERO;
        while now < Duration::from_secs(1) || (name == "game over" && app.title() != "Game over") {
            now += Duration::from_millis(100);
            app.frame(now, Size::new(0, 0));
        }
        for scale in SCALES {
            let time = best_of(60, || {
                // Makes a still screen draw.
                app.receive(InputEvent::FocusGained);
                now += Duration::from_micros(16_667);
                app.frame(now, frame_size(scale))
            });
            show(format!("{name} x{scale}"), time);
        }
    }
}

/// One step of dragging the window's edge, and the new layout once the drag has ended.
fn resize() {
    let mut app = app(FirstScreen::Title, &[]);
    let mut now = Duration::ZERO;
    for scale in SCALES {
        let (mut size, mut steps, mut end) = (frame_size(scale), Vec::new(), Duration::MAX);
        for _ in 0..5 {
            for _ in 0..20 {
                size = Size::new(size.width + 1, size.height + 1);
                now += Duration::from_micros(16_667);
                steps.push(best_of(1, || app.frame(now, size)));
            }
            now += Duration::from_millis(200);
            end = end.min(best_of(1, || app.frame(now, size)));
        }
        steps.sort();
        show(format!("title x{scale}, the median step"), steps[50]);
        show(format!("title x{scale}, the 90th of 100"), steps[89]);
        show(format!("title x{scale}, the end"), end);
    }
}

fn ticks() {
    for mode in Mode::ALL {
        let replay = solved(mode);
        let played = replay.run(|_| {}).ticks();
        let time = best_of(30, || replay.run(|_| {}));
        let rate = f64::from(played) / time.as_secs_f64() / 1e6;
        show(format!("{mode}: {rate:.1} million a second"), time / played);
    }
}

fn seeking() {
    let day = 24 * 3600 * TICKS_PER_SECOND;
    for (name, replay) in
        [("a climb to Heaven", solved(Mode::Ascent)), ("24 hours of Classic", long_classic(day))]
    {
        show(format!("{name}, opening"), best_of(3, || Run::watch(replay.clone()).length()));
        let (mut run, mut random) = (Run::watch(replay), Random::new(SEED));
        let length = run.length();
        let time = best_of(3, || (0..100).for_each(|_| run.seek(random.below(length))));
        show(format!("{name}, a seek"), time / 100);
    }
}

/// From reading an unfinished run to its first frame.
fn continuing() {
    let hover = |minutes: u32| {
        let key = |tick: u32| Input::IDLE.heading(0, i64::from(tick / 8 % 2));
        replay_of(Setup::new(Mode::Ascent, 11), (0..minutes * 60 * TICKS_PER_SECOND).map(key))
    };
    let climb = solved(Mode::Ascent);
    let climb = replay_of(climb.setup.clone(), climb.inputs().take(8000));
    let path = scratch("unfinished.replay");
    for (name, replay) in [("a climb", climb), ("30 minutes", hover(30)), ("24 hours", hover(1440))]
    {
        assert!(!replay.run(|_| {}).is_over());
        replay.write(&path).unwrap();
        let open = || {
            let first = FirstScreen::Continue(path.clone(), Replay::read(&path).unwrap());
            App::new(first, Memory::default().environment()).frame(Duration::ZERO, frame_size(1.4))
        };
        show(name, best_of(3, open));
    }
}

/// Skins at the limits: files 8192 px square, and an atlas of that size with 4,096 frames.
fn huge_skins() {
    let angel =
        image::open(Path::new(env!("CARGO_MANIFEST_DIR")).join("sprites/angel.png")).unwrap();
    let (files, atlas) = (scratch("huge-files"), scratch("huge-atlas"));
    [&files, &atlas].into_iter().for_each(|dir| std::fs::create_dir_all(dir).unwrap());
    angel.resize_exact(8192, 8192, FilterType::Triangle).save(files.join("angel.png")).unwrap();
    let slots = Slot::ALL.into_iter().filter(|&slot| slot != Slot::Angel && slot != Slot::Font);
    for slot in slots.clone() {
        std::fs::copy(files.join("angel.png"), files.join(format!("{}.png", slot.name()))).unwrap();
    }
    show(
        format!("{} files", slots.clone().count() + 1),
        best_of(1, || Skin::load(&files).unwrap()),
    );

    let (cell, mut sheet) =
        (angel.resize_exact(128, 128, FilterType::Triangle), image::RgbaImage::new(8192, 8192));
    let mut xml = String::from(r#"<TextureAtlas imagePath="sheet.png">"#);
    for (index, slot) in (0..4096).zip(slots.clone().cycle()) {
        let (x, y) = (index % 64 * 128, index / 64 * 128);
        image::imageops::replace(&mut sheet, &cell, x, y);
        let name = if index < 400 { slot.name() } else { "other" };
        xml += &format!(
            r#"<SubTexture name="{name}_{index}" x="{x}" y="{y}" width="128" height="128"/>"#
        );
    }
    sheet.save(atlas.join("sheet.png")).unwrap();
    std::fs::write(atlas.join("sheet.xml"), xml + "</TextureAtlas>").unwrap();
    let manifest = slots.map(|slot| format!("{0} = {0}\n", slot.name()));
    std::fs::write(atlas.join("skin.txt"), String::from_iter(manifest)).unwrap();
    let load = || assert!(Skin::load(&atlas).unwrap().0.files().contains("sheet.png"));
    show("an atlas", best_of(3, load));
}

/// Loading happens on the watcher's thread. Only the frame after it is drawn on the game's.
fn skins() {
    let sprites = Path::new(env!("CARGO_MANIFEST_DIR")).join("sprites");
    let angel = image::open(sprites.join("angel.png")).unwrap();
    for (name, height) in [("angel", 760), ("huge", 8192)] {
        std::fs::create_dir_all(scratch(name)).unwrap();
        let art = angel.resize(8192, height, FilterType::Triangle);
        art.save(scratch(name).join("angel.png")).unwrap();
    }
    let world = stairs_to_heaven::sim::World::new(&Setup::new(Mode::Classic, SEED));
    let skins = [
        ("the pixel skin", sprites.join("pixel")),
        ("one angel", scratch("angel")),
        ("one angel, 8192 px high", scratch("huge")),
        ("every slot", sprites),
    ];
    for (name, dir) in skins {
        show(format!("{name}, loading"), best_of(3, || Skin::load(&dir).unwrap()));
        let skin = Skin::load(&dir).unwrap().0;
        let draw = || {
            Stage::new(&world, SEED)
                .draw(&mut Painter::new(skin.clone(), frame_size(2.0)), Blend::LATEST)
        };
        show(format!("{name}, the next frame x2"), best_of(5, draw));
    }
}

/// Whole runs of the binary, from its start to its exit.
fn commands() {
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
