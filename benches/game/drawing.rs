//! Frames, screens and resizing.

use crate::{
    FULL_HD, SCALES, SEED, app, best_of, frame_size, press, scratch, show, solved, store_run,
};
use stairs_to_heaven::app::memory::Memory;
use stairs_to_heaven::app::{App, FirstScreen, Length, Lineup, RunRequest};
use stairs_to_heaven::input::{InputEvent, Key};
use stairs_to_heaven::pilot::Skill;
use stairs_to_heaven::run::Run;
use stairs_to_heaven::sim::{GateKind, Mode, Rules, Setup, TICKS_PER_SECOND};
use stairs_to_heaven::skin::Skin;
use stairs_to_heaven::store::Store;
use stairs_to_heaven::view::{Blend, Painter, Size};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Duration;

/// How many frames near the median are timed again. Any one of them may be there by chance.
const MIDDLE: usize = 21;

/// The median and the busiest frame of a whole run, and how many fills of the buffer that is.
/// Each is drawn over the frame of the tick before, as only what has changed is drawn.
pub fn frames() {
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
        let suspects = times[times.len() / 2 - MIDDLE / 2..][..MIDDLE].iter().chain(slowest);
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
        suspects[..MIDDLE].sort_by_key(|it| it.0);
        let (median, (busiest, tick, _)) =
            (suspects[MIDDLE / 2].0, suspects.iter().max_by_key(|it| it.0).unwrap());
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

pub fn race() {
    race_in("built-in art", &Skin::built_in());
    race_in("a picture sky", &picture_sky());
}

/// As [`frames`], for four experts who race to Heaven on a 1920 × 1080 screen.
fn race_in(name: &str, skin: &Skin) {
    let mut lineup = Lineup::default().with(0, &[Skill::Expert; 4]);
    (lineup.seed, lineup.course.length) = (Some(SEED), Length::ALL[3]);
    let (mut buffer, mut fill) =
        (vec![0_u32; (FULL_HD.width * FULL_HD.height) as usize], Duration::MAX);
    // A race can't seek, so each round is a rematch. The first makes the sprites, the second finds
    // the suspects, and the rest time only those.
    let (mut times, mut median) = (BTreeMap::<u32, Duration>::new(), 0);
    let mut app =
        App::new(FirstScreen::Race(lineup), Memory::default().environment_with(skin.clone()));
    let mut now = Duration::ZERO;
    let mut frame = |app: &mut App, size| {
        now += Duration::from_secs(1) / TICKS_PER_SECOND;
        best_of(1, || app.frame(now, size))
    };
    for round in 0..10 {
        while app.title() != "Race" {
            if app.title() == "Podium" {
                press(&mut app, &[Key::R]);
            }
            frame(&mut app, FULL_HD);
        }
        for tick in 0.. {
            let is_timed = |tick| round <= 1 || times.contains_key(&tick);
            let is_drawn = is_timed(tick) || is_timed(tick + 1);
            let time = frame(&mut app, if is_drawn { FULL_HD } else { Size::new(0, 0) });
            if app.title() != "Race" {
                break;
            } else if is_timed(tick) {
                times.entry(tick).and_modify(|best| *best = time.min(*best)).or_insert(time);
            }
        }
        fill = best_of(100, || black_box(&mut buffer).fill(0xd0e7f9)).min(fill);
        if round == 1 {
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

/// The slowest frames of a new game at 1920 × 1080, which are those that first use a picture or a letter.
pub fn first_use() {
    let mut lineup = Lineup::default().with(0, &[Skill::Expert; 4]);
    (lineup.seed, lineup.course.length) = (Some(SEED), Length::ALL[3]);
    let climb = solved(Mode::Ascent);
    let games: [(_, &dyn Fn() -> _); 2] = [
        ("a climb", &|| FirstScreen::Watch(climb.clone())),
        ("a race", &|| FirstScreen::Race(lineup.clone())),
    ];
    for (name, first_screen) in games {
        let mut times = vec![Duration::MAX; climb.inputs().count()];
        for _ in 0..3 {
            let mut app = App::new(first_screen(), Memory::default().environment());
            for (tick, best) in (0..).zip(&mut times) {
                let now = Duration::from_secs(tick) / TICKS_PER_SECOND;
                *best = best_of(1, || app.frame(now, FULL_HD)).min(*best);
            }
        }
        show(format!("{name}, the first frame"), times[0]);
        let mut times = Vec::from_iter(times.into_iter().zip(0..).skip(1));
        times.sort();
        for (time, tick) in times.into_iter().rev().take(3) {
            show(format!("{name}, tick {tick}"), time);
        }
    }
}

pub fn screens() {
    let menu = |labels: &[&str]| {
        let mut app = app(FirstScreen::Title, &[]);
        for label in labels {
            app.focus(label).unwrap();
            press(&mut app, &[Key::Enter]);
        }
        app
    };
    let play =
        |mode| FirstScreen::Play(RunRequest::Seed(Setup::with_rules(Rules::newest(mode), SEED)));
    store_run(&Store::new(scratch("data")), solved(Mode::Ascent));
    let screens = [
        ("title", app(FirstScreen::Title, &[])),
        ("playing, with a ghost", app(play(Mode::Ascent), &[])),
        ("paused", app(play(Mode::Ascent), &[Key::Escape])),
        ("game over", app(play(Mode::Gate(GateKind::Swarm)), &[])),
        ("options", menu(&["Options"])),
        ("scores", menu(&["More", "Scores"])),
        ("one run", menu(&["More", "Scores", "Run 1"])),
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
pub fn resize() {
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
