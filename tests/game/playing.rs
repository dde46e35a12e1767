//! The screens, worked as a player works them.

use crate::driver::*;
use crate::scratch::{Scratch, odd_picture, replay};
use stairs_to_heaven::app::{FirstScreen, Redraw};
use stairs_to_heaven::input::{Control, InputEvent, Key};
use stairs_to_heaven::math::Random;
use stairs_to_heaven::replay::Speed;
use stairs_to_heaven::run::Run;
use stairs_to_heaven::sim::{Button, Mode};
use stairs_to_heaven::skin::Skin;
use stairs_to_heaven::snapshot::Snapshot;
use stairs_to_heaven::store::{FrameRate, Motion, Store, WindowSize};
use stairs_to_heaven::view::{Blend, Painter, Scale, Size, Stage};
use std::fs;
use std::time::Duration;

#[test]
fn each_item_on_the_title_screen_opens_its_screen() {
    for (labels, screen) in [
        ("Play", "Tutorial"),
        ("Trials", "Trials"),
        ("More > Tutorial", "Tutorial"),
        ("Daily tower > Play", "Daily tower"),
        ("More > Race", "New race"),
        ("More > Feats and outfits", "Feats"),
        ("More > Gentle climb", "Gentle climb"),
        ("More > Classic", "Classic"),
        ("More > Swarm", "Swarm"),
        ("More > Meteors", "Meteors"),
        ("More > Maze", "Maze"),
        ("More > Morning", "Practice"),
        ("More > Scores", "Scores"),
        ("Options", "Options"),
    ] {
        assert_eq!(Driver::new(FirstScreen::Title).choose(labels).app.title(), screen);
    }
    assert!(!Driver::new(FirstScreen::Title).focus("Quit").press(&[SPACE]).app.is_open());
}

#[test]
fn the_arrows_move_to_the_nearest_item_and_go_round_the_ends() {
    for (keys, screen) in [
        (&[DOWN][..], "Trials"),
        (&[DOWN, RIGHT], "Calendar"),
        (&[DOWN, RIGHT, RIGHT], "Trials"),
        (&[DOWN, DOWN], "More"),
        (&[UP], "Options"),
        (&[UP, LEFT], "More"),
    ] {
        assert_eq!(Driver::new(FirstScreen::Title).press(keys).press(&[ENTER]).app.title(), screen);
    }
}

#[test]
fn the_mouse_works_the_menus_through_the_letterbox() {
    let mut game = Driver::new(FirstScreen::Title);
    game.size = Size::new(1640, 1000);
    assert_eq!(game.wait(1).click(100.0, 980.0).app.title(), "");
    assert_eq!(game.click(640.0, 964.0).app.title(), "More");
}

#[test]
fn a_dragged_window_is_filled_at_each_step_and_is_sharp_once_it_rests() {
    let paused = || {
        let mut game = Driver::new(tower(Mode::Ascent, 1));
        game.press(&[ESCAPE]).wait(50);
        game
    };
    let (mut dragged, mut opened) = (paused(), paused());
    for step in 1..=20 {
        dragged.size = Size::new(320 + 16 * step, 500 + 25 * step);
        let canvas = dragged.wait(1).app.canvas();
        assert_eq!(Size::new(canvas.width(), canvas.height()), dragged.size);
    }
    opened.size = dragged.size;
    let sharp = opened.wait(0).snapshot();
    assert!(dragged.snapshot().difference(&sharp).is_some());
    let corner = |game: &Driver| game.app.canvas().pixels().last().copied();
    assert_eq!(corner(&dragged), corner(&opened));
    assert!(dragged.wait(10).snapshot().difference(&sharp).is_none());
}

#[test]
fn the_mouse_alone_pauses_and_leaves_a_run() {
    let mut game = Driver::new(tower(Mode::Ascent, 1));
    assert_eq!(game.click(302.0, 51.0).app.title(), "Paused");
    assert_eq!(game.click(160.0, 345.0).app.title(), "");
}

#[test]
fn the_daily_tower_is_the_date_s() {
    let mut game = Driver::new(FirstScreen::Title);
    assert_eq!(
        game.choose("Daily tower > Play").hold(LEFT, 5).kept_replay().setup.seed,
        20_270_314
    );
}

#[test]
fn any_frame_rate_gives_the_same_run() {
    let mut random = Random::new(1);
    let play = |frame_time: &mut dyn FnMut() -> Duration| {
        let mut game = Driver::new(tower(Mode::Ascent, 3));
        for (key, until) in [(LEFT, 1), (SPACE, 2), (RIGHT, 4)] {
            game.app.receive(InputEvent::Down(key));
            while game.now < Duration::from_secs(until) {
                game.now = (game.now + frame_time()).min(Duration::from_secs(until));
                game.app.frame(game.now, Size::new(0, 0));
            }
            game.app.receive(InputEvent::Up(key));
        }
        game.kept_replay()
    };
    let uneven = play(&mut || Duration::from_micros(random.below(90_000).into()));
    assert_eq!(uneven.ticks(), 200);
    for rate in [30, 60, 144] {
        assert_eq!(play(&mut || Duration::from_secs(1) / rate), uneven, "at {rate} a second");
    }
}

#[test]
fn a_key_shows_in_the_first_frame_after_the_next_tick() {
    let frame = |keys: &[Control]| {
        let mut game = Driver::new(tower(Mode::Classic, 1));
        game.wait(3).frame_after(TICK / 2);
        game.press(keys).frame_after(TICK * 3 / 4);
        game.snapshot()
    };
    assert!(frame(&[RIGHT]).difference(&frame(&[])).is_some());
}

#[test]
fn losing_focus_pauses_and_a_still_screen_draws_nothing() {
    let mut game = Driver::new(tower(Mode::Classic, 11));
    game.hold(LEFT, 10).app.receive(InputEvent::FocusLost);
    assert_eq!(game.wait(20).app.title(), "Paused");
    assert_eq!(game.frame_after(TICK), Redraw::Unchanged);
    game.size = Size::new(400, 600);
    assert_eq!(game.frame_after(TICK), Redraw::Drawn);
    assert_eq!(game.kept_replay().ticks(), 10);
}

#[test]
fn the_click_that_brings_the_window_back_does_nothing_else() {
    for is_focus_reported_first in [true, false] {
        let mut game = Driver::new(tower(Mode::Classic, 11));
        game.hold(LEFT, 10).app.receive(InputEvent::FocusLost);
        game.wait(50);
        if is_focus_reported_first {
            game.app.receive(InputEvent::FocusGained);
        }
        // This is where "Start over" is.
        game.wait(1).click(160.0, 240.0).app.receive(InputEvent::FocusGained);
        assert_eq!(game.wait(1).app.title(), "Paused");
        assert_eq!(game.choose("Resume").count_down().hold(LEFT, 10).kept_replay().ticks(), 20);
    }
    let mut game = Driver::new(tower(Mode::Classic, 11));
    [InputEvent::FocusLost, InputEvent::FocusGained]
        .into_iter()
        .for_each(|event| game.app.receive(event));
    assert_eq!(game.wait(20).click(160.0, 198.0).app.title(), "Get ready", "a later click counts");
}

#[test]
fn the_key_that_resumes_does_not_also_fire() {
    let mut game = Driver::new(tower(Mode::Ascent, 1));
    game.hold(LEFT, 5).press(&[ESCAPE]).hold(SPACE, 70);
    assert!(game.kept_replay().inputs().all(|input| !input.holds(Button::Fire)));
}

#[test]
fn releasing_one_fire_key_leaves_the_other_held() {
    let mut game = Driver::new(tower(Mode::Ascent, 1));
    game.app.receive(InputEvent::Down(SPACE));
    game.press(&[Key::NumPad0.into()]).wait(10);
    assert!(game.kept_replay().inputs().eq([Button::Fire.into(); 10]));
}

#[test]
fn one_key_retries_and_both_runs_are_kept() {
    let mut game = Driver::new(tower(Mode::Classic, 17));
    assert_eq!(game.lose().press(&[SPACE]).app.title(), "Game over", "Space may be a late shot");
    assert_eq!(game.press(&[ENTER]).app.title(), "Classic");
    let seeds: Vec<_> = game.hold(LEFT, 5).kept_runs().iter().map(|run| run.outcome.seed).collect();
    assert_eq!(seeds, [17, 17]);
}

#[test]
fn a_run_with_keys_mouse_and_pauses_verifies_in_every_mode() {
    for mode in Mode::ALL {
        let mut game = Driver::new(tower(mode, 4));
        game.hold(LEFT, 30).click(250.0, 120.0).hold(SPACE, 170);
        game.press(&[ESCAPE]).wait(30).press(&[ESCAPE]).count_down().hold(UP, 40);
        let replay = game.kept_replay();
        assert!(replay.has_result() && replay.ticks() > 30, "{mode}");
        assert_eq!(replay.check(&replay.run(|_| {})), Ok(()), "{mode}");
    }
}

#[test]
fn a_fresh_install_offers_the_pixel_skin_and_remembers_it() {
    let mut game = Driver::in_home(FirstScreen::Title, Scratch::new());
    game.choose("Options > Skin").press(&[RIGHT]).choose("Use it");
    // It loads on a thread. The bound only keeps a failure from hanging.
    assert!((0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        game.wait(1).app.skin().name() == Some("Pixel")
    }));
    assert_eq!(game.reopen(FirstScreen::Title).app.skin().name(), Some("Pixel"));
}

#[test]
fn options_are_remembered_and_a_slowed_run_is_marked() {
    let home = Scratch::new();
    home.write("data/skins/pixel/angel.png", odd_picture());
    let mut game = Driver::in_home(FirstScreen::Title, home);
    assert_eq!(game.choose("Options > Skin").app.title(), "Skins");
    game.press(&[RIGHT, ENTER])
        .choose("Window > Frame rate > Motion > Ghost > Dive marker > Scenery");
    game.focus("Game speed").press(&[LEFT]).focus("Volume").press(&[LEFT, Key::M.into()]);
    assert_eq!(game.app.take_wanted_size(), Some(Size::new(640, 1000)));

    let mut game = game.reopen(tower(Mode::Classic, 11));
    let (settings, errors) = Store::new(game.home().path("data")).settings();
    assert_eq!(errors, []);
    assert_eq!(
        (settings.skin.as_deref(), settings.window),
        (Some("pixel"), Some(WindowSize::new(640, 1000)))
    );
    assert_eq!((settings.frame_rate, settings.motion), (FrameRate::Hz30, Motion::Reduced));
    assert_eq!((settings.ghost, settings.volume.percent(), settings.muted), (false, 60, true));
    assert_eq!((settings.dive_marker, settings.dim_scenery), (false, true));
    let replay = game.hold(LEFT, 100).kept_replay();
    assert_eq!((replay.speed, replay.ticks()), (Speed::ThreeQuarters, 75));
}

#[test]
fn a_dragged_size_is_remembered() {
    let mut game = Driver::new(tower(Mode::Classic, 11));
    game.size = Size::new(777, 555);
    game.wait(1);
    assert_eq!(game.reopen(FirstScreen::Title).app.first_size(None), Size::new(777, 555));
}

#[test]
fn a_kept_run_can_be_watched_and_raced_from_the_scores() {
    let mut game = Driver::new(tower(Mode::Classic, 17));
    game.lose().press(&[ESCAPE]).choose("More > Scores > Run 1");
    assert_eq!(game.choose("Watch").app.title(), "Replay");
    assert_eq!(game.press(&[ESCAPE]).choose("Race").app.title(), "Classic");
    assert!(game.hold(LEFT, 5).kept_runs().iter().map(|run| run.outcome.seed).eq([17, 17]));
}

#[test]
fn watching_steps_and_seeks_both_ways() {
    let watch = || Driver::new(FirstScreen::Watch(replay("classic/long-climb")));
    let paused_at = |ticks| watch().wait(ticks).press(&[SPACE]).snapshot();
    assert_eq!(watch().wait(30).press(&[RIGHT, RIGHT, LEFT, SPACE]).snapshot(), paused_at(280));
    assert_eq!(watch().wait(30).press(&[SPACE, RIGHT, RIGHT, LEFT]).snapshot(), paused_at(31));
    assert_eq!(watch().press(&[UP]).wait(30).press(&[DOWN, SPACE]).snapshot(), paused_at(60));
    assert_eq!(watch().wait(30).press(&[SPACE, Key::Home.into()]).snapshot(), paused_at(0));
    assert_ne!(paused_at(30), paused_at(31));
}

#[test]
fn a_frame_is_the_same_whether_it_was_played_to_or_sought() {
    let mut painter = Painter::new(Skin::built_in(), Scale::new(0.5).unwrap().frame());
    let mut frame = |stage: &Stage| {
        stage.draw(&mut painter, Blend::new(1, 3));
        Snapshot::of(painter.canvas())
    };
    let [mut played, mut sought] = [(); 2].map(|()| Run::watch(replay("stored/ascent")));
    while played.step() {
        let tick = played.world().ticks();
        if tick % 97 == 0 {
            sought.seek(tick);
            assert!(frame(sought.stage()) == frame(played.stage()), "at tick {tick}");
        }
    }
}

#[test]
fn a_frame_is_the_same_whatever_was_drawn_before_it() {
    let [mut every, mut seldom] =
        [(); 2].map(|()| Painter::new(Skin::built_in(), Size::new(444, 250)));
    let mut run = Run::watch(replay("pinned/rules-2/ascent-1"));
    while run.step() {
        run.stage().draw(&mut every, Blend::LATEST);
        let tick = run.world().ticks();
        if tick.is_multiple_of(53) {
            run.stage().draw(&mut seldom, Blend::LATEST);
            assert!(every.canvas().pixels() == seldom.canvas().pixels(), "at tick {tick}");
        }
    }
}

#[test]
fn a_screenshot_is_the_frame_and_the_game_says_where_it_is() {
    let mut game = Driver::in_home(tower(Mode::Classic, 1), Scratch::new());
    let frame = game.wait(5).snapshot();
    game.press(&[Key::F2.into()]).app.close();
    let message = game.app.take_messages().next().unwrap();
    let path = message.strip_prefix("Screenshot saved as ").unwrap();
    assert_eq!(Snapshot::load(path.as_ref()).unwrap(), frame);
}

#[test]
fn the_game_plays_on_and_says_so_when_it_can_read_or_save_nothing() {
    let home = Scratch::new();
    home.write("data", "a file where the folder should be");
    let mut game = Driver::in_home(tower(Mode::Classic, 17), home);
    assert_eq!(game.lose().press(&[ENTER]).app.title(), "Classic");
    game.app.close();
    assert!(game.app.take_messages().any(|message| message.starts_with("The run wasn't saved")));
    assert_eq!(fs::read(game.home().path("data")).unwrap(), b"a file where the folder should be");
}

#[test]
fn what_could_not_be_saved_is_saved_once_it_can_be() {
    let home = Scratch::new();
    home.write("data", "in the way");
    let mut game = Driver::in_home(tower(Mode::Classic, 17), home);
    game.press(&[Key::M.into()]).lose();
    while !game.app.take_messages().any(|message| message.starts_with("The run wasn't saved")) {
        game.frame_after(TICK);
    }
    fs::remove_file(game.home().path("data")).unwrap();
    game.size = Size::new(400, 600);
    assert!(game.wait(1).kept_replay().run(|_| {}).is_over());
    assert!(Store::new(game.home().path("data")).settings().0.muted);
}

#[test]
fn a_saved_picture_shows_while_paused_and_a_broken_one_keeps_it() {
    let home = Scratch::new();
    fs::create_dir(home.path("skin")).unwrap();
    let mut game = Driver::in_home(tower(Mode::Classic, 11), home);
    let before = game.press(&[ESCAPE]).wait(500).snapshot();
    game.app.take_messages().for_each(drop);
    let mut save = |bytes: &[u8]| {
        game.home().write("draft", bytes);
        fs::rename(game.home().path("draft"), game.home().path("skin/angel.png")).unwrap();
        let is_drawn = |_: &u32| {
            std::thread::sleep(TICK);
            game.frame_after(TICK) == Redraw::Drawn
        };
        (0..3000).find(is_drawn).expect("the save was never noticed");
        (game.snapshot(), game.app.take_messages().collect::<Vec<_>>())
    };
    let png = odd_picture();
    let (swapped, messages) = save(&png);
    assert!(swapped != before && messages.is_empty());

    let (broken, messages) = save(&png[..png.len() / 2]);
    assert!(messages[0].starts_with("angel.png: "), "{messages:?}");
    let notice = broken.difference(&swapped).unwrap().bounds;
    assert!(notice.y + notice.height < 200, "more than a notice has changed");
}
