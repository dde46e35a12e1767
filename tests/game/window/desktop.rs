//! A display of a test's own, with a window manager and the game on it.

use crate::scratch::Scratch;
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::store::{Settings, Store};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

pub struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Waits for as long as a busy machine could need.
#[track_caller]
pub fn eventually<T>(what: &str, mut ready: impl FnMut() -> Option<T>) -> T {
    for _ in 0..750 {
        if let Some(answer) = ready() {
            return answer;
        }
        sleep(Duration::from_millis(40));
    }
    panic!("waited in vain for {what}");
}

/// The fields are dropped in this order: the display goes after its clients.
pub struct Desktop {
    pub game: Option<Process>,
    _manager: Process,
    _server: Process,
    display: String,
    pub home: Scratch,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_server("-screen 0 1400x1100x24")
    }

    pub fn with_server(options: &str) -> Self {
        let home = Scratch::new();
        let mut server = Command::new("Xvfb");
        server.args(options.split(' ')).args(["-displayfd", "1", "-nolisten", "tcp", "-fbdir"]);
        server.arg(home.path("")).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("Xvfb isn't installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");

        // It starts in its home folder, where it also finds no user's own settings.
        let mut manager = Command::new("openbox");
        manager.args(["--startup", "touch managed"]).env("HOME", home.path(""));
        manager.env_remove("XDG_CONFIG_HOME");
        manager.env("DISPLAY", &display).stdout(Stdio::null()).stderr(Stdio::null());
        let manager = Process(manager.spawn().expect("openbox isn't installed"));
        eventually("the window manager", || home.path("managed").exists().then_some(()));
        Self { game: None, _manager: manager, _server: server, display, home }
    }

    /// Gives the window manager these settings, and no others.
    pub fn configure_manager(&self, xml: &str) {
        let all =
            format!(r#"<openbox_config xmlns="http://openbox.org/3.4/rc">{xml}</openbox_config>"#);
        self.home.write(".config/openbox/rc.xml", all);
        self.run("openbox", &["--reconfigure"]);
    }

    pub fn command(&self, line: &str) -> Command {
        let mut game = self.home.command(&line.split_whitespace().collect::<Vec<_>>());
        // An input method that isn't running crashes minifb, unless the game sees to it.
        game.env("DISPLAY", &self.display).env("XMODIFIERS", "@im=ibus");
        // There is no sound device unless the test writes this file.
        game.env("ALSA_CONFIG_PATH", self.home.path("alsa.conf"));
        game
    }

    pub fn start(&mut self, line: &str, title: &str) {
        let mut game = self.command(line);
        game.stderr(File::create(self.home.path("stderr")).unwrap());
        self.game = Some(Process(game.spawn().unwrap()));
        self.expect(title);
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        let mut command = Command::new(program);
        let output = command
            .args(arguments)
            .env("DISPLAY", &self.display)
            .current_dir(self.home.path(""))
            .output();
        let output = output.unwrap_or_else(|_| panic!("{program} isn't installed"));
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    pub fn run_line(&self, program: &str, line: &str) -> String {
        self.run(program, &line.split_whitespace().collect::<Vec<_>>())
    }

    pub fn xdotool(&self, line: &str) -> String {
        self.run_line("xdotool", line)
    }

    #[track_caller]
    pub fn expect(&self, title: &str) {
        let title = format!("Stairs to Heaven{}{title}", if title.is_empty() { "" } else { " - " });
        eventually(&title, || {
            (self.xdotool("getactivewindow getwindowname") == title).then_some(())
        });
    }

    #[track_caller]
    pub fn press(&self, keys: &str, title: &str) {
        self.xdotool(&format!("key {keys}"));
        self.expect(title);
    }

    pub fn point(&self, x: u32, y: u32) {
        self.xdotool(&format!("getactivewindow mousemove --window %1 {x} {y}"));
    }

    /// How many of the screen's pixels have this colour.
    pub fn count(&self, color: u32) -> usize {
        self.pixels().into_iter().filter(|&pixel| pixel == color).count()
    }

    /// The screen's, from the last to the first, and then some of the file's header.
    pub fn pixels(&self) -> Vec<u32> {
        let screen = fs::read(self.home.path("Xvfb_screen0")).unwrap();
        screen.rchunks_exact(4).map(|bgr| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0])).collect()
    }

    #[track_caller]
    pub fn expect_size(&self, size: &str) {
        eventually(size, || {
            self.xdotool("getactivewindow getwindowgeometry").ends_with(size).then_some(())
        });
    }

    /// The left, top, width and height of the active window's inside.
    pub fn place(&self) -> [i32; 4] {
        let answer = self.run("xwininfo", &["-id", &self.xdotool("getactivewindow")]);
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|name| {
            let value = answer.lines().find_map(|line| line.trim().strip_prefix(name));
            value.unwrap().trim().parse().unwrap()
        })
    }

    #[track_caller]
    pub fn expect_place(&self, place: [i32; 4]) {
        eventually(&format!("the window at {place:?}"), || (self.place() == place).then_some(()));
    }

    #[track_caller]
    pub fn expect_settings(&self, settings: Settings) {
        eventually("the settings", || (self.settings() == settings).then_some(()));
    }

    pub fn game_id(&self) -> u32 {
        self.game.as_ref().unwrap().0.id()
    }

    pub fn signal(&self, signal: &str) {
        self.run("sh", &["-c", &format!("kill {signal} {}", self.game_id())]);
    }

    pub fn settings(&self) -> Settings {
        Store::new(self.home.path("data")).settings().0
    }

    /// Closes the window, and waits for the game to end.
    pub fn close(&mut self) {
        self.run_line("wmctrl", "-c :ACTIVE:");
        self.expect_exit();
    }

    /// As [`Self::close`], once the game has had some frames in which to see its window's last change.
    pub fn settle_and_close(&mut self) {
        self.xdotool("sleep 0.6");
        self.close();
    }

    pub fn expect_exit(&mut self) {
        let game = &mut self.game.as_mut().unwrap().0;
        assert!(eventually("the game to end", || game.try_wait().unwrap()).success());
    }

    /// The kept runs, each checked against its result.
    pub fn runs(&self) -> Vec<Replay> {
        let (scores, errors) = Store::new(self.home.path("data")).scores();
        assert_eq!(errors, []);
        let replays = scores.all().iter().map(|run| Replay::read(&run.path).unwrap());
        replays.inspect(|replay| replay.check(&replay.run(|_| {})).unwrap()).collect()
    }
}
