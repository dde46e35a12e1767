//! GIFs of a run, from the shell and from the game.

use crate::commands::with_replay;
use crate::driver::*;
use crate::scratch::{Scratch, replay};
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Frame};
use stairs_to_heaven::app::FirstScreen;
use stairs_to_heaven::input::Key;
use stairs_to_heaven::sim::Mode;
use std::io::Cursor;
use std::path::Path;

fn frames(path: &Path) -> Vec<Frame> {
    let bytes = std::fs::read(path).unwrap();
    assert_eq!(bytes.windows(11).filter(|bytes| bytes == b"NETSCAPE2.0").count(), 1, "it loops");
    GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames().collect_frames().unwrap()
}

#[test]
fn a_clip_shows_the_frames_between_its_ticks_at_their_real_speed() {
    let home = Scratch::new();
    replay("stored/ascent").write(&home.path("run.replay")).unwrap();
    assert_eq!(home.stairs("clip run.replay --from 1200 --to 1220").succeeded(), "run-1200.gif\n");
    let frames = frames(&home.path("run-1200.gif"));
    assert_eq!(frames.len(), 10);
    for (frame, tick) in [(&frames[0], 1200), (&frames[9], 1218)] {
        assert_eq!(frame.delay().numer_denom_ms(), (40, 1));
        home.stairs(&format!("render run.replay --tick {tick} -o exact.png")).succeeded();
        let exact = image::open(home.path("exact.png")).unwrap().into_rgba8();
        let errors = exact.iter().zip(frame.buffer().iter()).map(|(a, b)| a.abs_diff(*b) as usize);
        assert!(errors.sum::<usize>() < 2 * exact.len(), "at tick {tick}");
    }
}

#[test]
fn a_clip_is_the_last_eight_seconds_or_all_of_a_shorter_run() {
    let home = with_replay();
    replay("classic/long-climb").write(&home.path("long.replay")).unwrap();
    home.write("empty.replay", "stairs-replay 1\nmode classic 1\nseed 17\n");
    for (name, count) in [("long", 200), ("run", 39), ("empty", 1)] {
        home.stairs(&format!("clip {name}.replay --size 48x27 -o out.gif")).succeeded();
        let frames = frames(&home.path("out.gif"));
        assert_eq!((frames.len(), frames[0].buffer().dimensions()), (count, (48, 27)));
    }
}

#[test]
fn ticks_outside_the_run_and_huge_clips_are_refused() {
    let home = with_replay();
    home.write("day.replay", "stairs-replay 1\nmode classic 1\nseed 11\n90000 left\n");
    for (line, status, cause) in [
        ("run.replay --from 9 --to 9", 2, "later"),
        ("run.replay --to 79", 1, "ends at tick 78"),
        ("run.replay --from 78", 1, "ends at tick 78"),
        ("run.replay --size 8192x8192", 1, "smaller"),
        ("day.replay --from 0", 1, "10 minutes"),
    ] {
        home.stairs(&format!("clip {line} -o out.gif")).failed(status, &[cause]);
    }
    assert!(!home.path("out.gif").exists());
}

#[test]
fn one_key_saves_a_clip_in_the_viewer_and_on_the_result_card_and_says_where() {
    let mut viewer =
        Driver::in_home(FirstScreen::Watch(replay("classic/long-climb")), Scratch::new());
    let mut card = Driver::in_home(tower(Mode::Classic, 17), Scratch::new());
    for (game, title) in [(viewer.wait(30), "Replay"), (card.lose(), "Game over")] {
        game.press(&[Key::C.into()]).app.flush();
        assert_eq!(game.app.title(), title);
        let message = game.app.take_messages().next().unwrap();
        let path = Path::new(message.strip_prefix("Clip saved as ").unwrap());
        assert!(path.starts_with(game.home().path("data/clips")) && frames(path).len() > 10);
    }
}
