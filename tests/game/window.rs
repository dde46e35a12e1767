//! The real binary in a real window. These need Xvfb, openbox and xdotool, and run with
//! `cargo test -- --ignored`. Each test starts a display of its own.

use crate::scratch::{Scratch, project};
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::Button;
use stairs_to_heaven::store::{Store, WindowSize};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

/// This tower has no platform in reach left of the middle, so an angel there bounces for ever.
const SAFE_RUN: &str = "play --mode classic --seed 11 --scale 1";
const CLASSIC_SKY: u32 = 0xd0e7f9;

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Waits for as long as a busy machine could need.
#[track_caller]
fn eventually<T>(what: &str, mut ready: impl FnMut() -> Option<T>) -> T {
    for _ in 0..750 {
        if let Some(answer) = ready() {
            return answer;
        }
        sleep(Duration::from_millis(40));
    }
    panic!("waited in vain for {what}");
}

/// The fields are dropped in this order: the display goes after its clients.
struct Desktop {
    game: Option<Process>,
    _manager: Process,
    _server: Process,
    display: String,
    home: Scratch,
}

impl Desktop {
    fn new() -> Self {
        let home = Scratch::new();
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "1400x1100x24",
            "-fbdir",
        ]);
        server.arg(home.path("")).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("Xvfb isn't installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");

        // It starts in its home folder, where it also finds no user's own settings.
        let mut manager = Command::new("openbox");
        manager.args(["--startup", "touch managed"]).env("HOME", home.path(""));
        manager.env("DISPLAY", &display).stdout(Stdio::null()).stderr(Stdio::null());
        let manager = Process(manager.spawn().expect("openbox isn't installed"));
        eventually("the window manager", || home.path("managed").exists().then_some(()));
        Self { game: None, _manager: manager, _server: server, display, home }
    }

    fn start(&mut self, line: &str, title: &str) {
        let mut game = self.home.command(&line.split_whitespace().collect::<Vec<_>>());
        // An input method that isn't running crashes minifb, unless the game sees to it.
        game.env("DISPLAY", &self.display).env("XMODIFIERS", "@im=ibus");
        self.game = Some(Process(game.spawn().unwrap()));
        self.expect(title);
    }

    fn xdotool(&self, line: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        let output = xdotool.args(line.split_whitespace()).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("xdotool isn't installed").stdout).unwrap().trim().into()
    }

    #[track_caller]
    fn expect(&self, title: &str) {
        let title = format!("Stairs to Heaven{}{title}", if title.is_empty() { "" } else { " - " });
        eventually(&title, || {
            (self.xdotool("getactivewindow getwindowname") == title).then_some(())
        });
    }

    #[track_caller]
    fn press(&self, keys: &str, title: &str) {
        self.xdotool(&format!("key {keys}"));
        self.expect(title);
    }

    fn point(&self, x: u32, y: u32) {
        self.xdotool(&format!("getactivewindow mousemove --window %1 {x} {y}"));
    }

    /// How many of the screen's pixels have this colour.
    fn count(&self, color: u32) -> usize {
        let screen = fs::read(self.home.path("Xvfb_screen0")).unwrap();
        screen.rchunks_exact(4).filter(|pixel| pixel[..3] == color.to_le_bytes()[..3]).count()
    }

    fn expect_exit(&mut self) {
        let game = &mut self.game.as_mut().unwrap().0;
        assert!(eventually("the game to end", || game.try_wait().unwrap()).success());
    }

    /// The kept runs, each checked against its result.
    fn runs(&self) -> Vec<Replay> {
        let (scores, errors) = Store::new(self.home.path("data")).scores();
        assert_eq!(errors, []);
        let replays = scores.all().iter().map(|run| Replay::read(&run.path).unwrap());
        replays.inspect(|replay| replay.check(&replay.run(|_| {})).unwrap()).collect()
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn keys_start_steer_pause_and_quit() {
    let mut desktop = Desktop::new();
    desktop.start("", "");
    desktop.press("Return", "Ascent");
    for key in ["Left", "d", "KP_4", "space"] {
        desktop.xdotool(&format!("key {key} sleep 0.3"));
    }
    desktop.press("Escape", "Paused");
    desktop.press("Up KP_Enter", "");
    desktop.xdotool("key Escape Return");
    desktop.expect_exit();

    let mut inputs: Vec<_> = desktop.runs()[0].inputs().collect();
    inputs.dedup();
    inputs.retain(|&input| input != Default::default());
    assert_eq!(inputs, [Button::Left, Button::Right, Button::Left, Button::Fire].map(Into::into));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_mouse_steers_and_clicks_in_a_resized_window() {
    let mut desktop = Desktop::new();
    desktop.start(SAFE_RUN, "Classic");
    desktop.xdotool("getactivewindow windowmove %1 0 0 windowsize --sync %1 1240 1000");
    eventually("a larger sky", || (desktop.count(CLASSIC_SKY) > 320 * 500).then_some(()));
    // The field is 640 wide, from x = 300.
    sleep(Duration::from_millis(500));
    desktop.point(300 + 2 * 34, 500);
    sleep(Duration::from_millis(1500));
    desktop.press("Escape", "Paused");
    desktop.point(620, 2 * 324);
    desktop.xdotool("mousedown 1 sleep 0.3 mouseup 1");
    desktop.expect("");
    desktop.xdotool("key alt+F4");
    desktop.expect_exit();

    assert_eq!(desktop.runs()[0].run(|_| {}).angel().centre.x.floor(), 34);
    assert_eq!(
        Store::new(desktop.home.path("data")).settings().0.window,
        WindowSize::new(1240, 1000)
    );
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn losing_focus_pauses_and_lets_go_of_a_held_key() {
    let mut desktop = Desktop::new();
    desktop.start(SAFE_RUN, "Classic");
    let window = desktop.xdotool("getactivewindow");
    desktop.xdotool(&format!("keydown Left sleep 0.7 windowminimize --sync {window} keyup Left"));
    desktop.xdotool(&format!("sleep 0.3 windowactivate --sync {window}"));
    desktop.expect("Paused");
    desktop.press("Return", "Classic");
    desktop.xdotool("sleep 0.5 key alt+F4");
    desktop.expect_exit();

    let inputs: Vec<_> = desktop.runs()[0].inputs().map(|input| input.sideways()).collect();
    assert!(inputs.contains(&-1) && inputs.last() == Some(&0), "{inputs:?}");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_lost_game_is_kept_through_a_kill_and_one_key_retries() {
    let mut desktop = Desktop::new();
    desktop.start("play --mode classic --seed 17", "Classic");
    let mut keys = ["Left", "Right"].into_iter().cycle();
    eventually("the game to be lost", || {
        let key = keys.next().unwrap();
        let title = desktop
            .xdotool(&format!("keydown {key} sleep 0.9 keyup {key} getactivewindow getwindowname"));
        title.ends_with("Game over").then_some(())
    });
    desktop.press("r", "Classic");
    eventually("the run to be saved", || desktop.runs()[0].has_result().then_some(()));
    desktop.game = None;
    assert!(desktop.runs()[0].run(|_| {}).is_over());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_run_stopped_by_any_signal_is_continued_in_the_same_replay() {
    let mut desktop = Desktop::new();
    desktop.start(SAFE_RUN, "Classic");
    for (signal, ticks) in ["-KILL", "-TERM", "-INT"].into_iter().zip([30, 60, 90]) {
        desktop.xdotool("keydown Left");
        eventually("the run to reach the disk", || {
            desktop.runs().first().filter(|run| run.ticks() >= ticks).map(drop)
        });
        let id = desktop.game.as_ref().unwrap().0.id();
        Command::new("sh").args(["-c", &format!("kill {signal} {id}")]).status().unwrap();
        desktop.game = None;
        desktop.xdotool("keyup Left");

        let before = desktop.runs().remove(0);
        desktop.start("play --continue", "Paused");
        assert!(desktop.runs()[0].inputs().eq(before.inputs()));
        desktop.press("Return", "Classic");
    }
    assert_eq!(desktop.runs().len(), 1);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn clicking_the_window_to_bring_it_back_does_not_start_over() {
    let mut desktop = Desktop::new();
    desktop.start(SAFE_RUN, "Classic");
    let window = desktop.xdotool("getactivewindow");
    desktop.xdotool(&format!("key Left windowmove {window} 900 100"));
    let _first = desktop.game.take();
    desktop.start("", "");
    desktop.xdotool(&format!(
        "mousemove --window {window} 160 240 mousedown 1 sleep 0.2 mouseup 1 sleep 0.5"
    ));
    desktop.expect("Paused");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_saved_picture_shows_in_the_running_game() {
    const LIME: u32 = 0x12ff34;
    let mut desktop = Desktop::new();
    fs::create_dir(desktop.home.path("skin")).unwrap();
    desktop.start(&format!("{SAFE_RUN} --skin skin"), "Classic");
    assert_eq!(desktop.count(LIME), 0);
    let lime = image::RgbImage::from_pixel(70, 20, image::Rgb([0x12, 0xff, 0x34]));
    lime.save(desktop.home.path("skin/platform.png")).unwrap();
    eventually("lime platforms", || (desktop.count(LIME) >= 70 * 20).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn watch_preview_and_a_new_window_size_open_and_close() {
    let mut desktop = Desktop::new();
    desktop.home.write("run.replay", fs::read(project("tests/data/stored/maze.replay")).unwrap());
    for (line, title) in [("watch run.replay", "Replay"), ("skin preview .", "Skin preview")] {
        desktop.start(line, title);
        desktop.xdotool("key Escape");
        desktop.expect_exit();
    }
    desktop.start("", "");
    desktop.press("Up Return Down Right", "Options");
    let is_larger = || desktop.xdotool("getactivewindow getwindowgeometry").ends_with("640x1000");
    eventually("a larger window", || is_larger().then_some(()));
    desktop.press("Escape", "");
}
