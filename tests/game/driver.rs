//! The whole game without a window, on a clock that the test turns.

use crate::memory::Memory;
use crate::scratch::Scratch;
use stairs_to_heaven::app::{
    App, Environment, FirstScreen, Loading, Redraw, RunRequest, SkinEvent, SkinSource,
};
use stairs_to_heaven::gfx::Point;
use stairs_to_heaven::host;
use stairs_to_heaven::input::{Control, InputEvent, Key, MouseButton};
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::{Button, Input, Mode, Setup};
use stairs_to_heaven::skin::SkinError;
use stairs_to_heaven::snapshot::Snapshot;
use stairs_to_heaven::store::{RunSummary, Store};
use stairs_to_heaven::view::{Scale, Size};
use std::cell::Cell;
use std::time::Duration;

pub const LEFT: Control = Control::Key(Key::Left);
pub const RIGHT: Control = Control::Key(Key::Right);
pub const UP: Control = Control::Key(Key::Up);
pub const DOWN: Control = Control::Key(Key::Down);
pub const SPACE: Control = Control::Key(Key::Space);
pub const ENTER: Control = Control::Key(Key::Enter);
pub const ESCAPE: Control = Control::Key(Key::Escape);
pub const CLICK: Control = Control::Mouse(MouseButton::Left);
pub const RIGHT_CLICK: Control = Control::Mouse(MouseButton::Right);
pub const NARROW: Size = Size::new(320, 500);
pub const WIDE: Size = Size::new(960, 540);
pub const TICK: Duration = Duration::from_millis(20);

thread_local! {
    /// Today's date, for the games of this test.
    pub static DATE: Cell<&'static str> = const { Cell::new("2027-03-14") };
}

pub fn tower(mode: Mode, seed: u64) -> FirstScreen {
    FirstScreen::Play(RunRequest::Seed(Setup::new(mode, seed)))
}

/// Where the game keeps its data.
enum Data {
    Memory(Memory),
    Folder(Scratch),
}

/// Says nothing of the built-in art, so that art swapped into `sprites/` adds no notices.
struct OwnSkinsOnly(Box<dyn SkinSource>);

impl SkinSource for OwnSkinsOnly {
    fn select(&mut self, name: Option<&str>) -> Result<(), SkinError> {
        self.0.select(name)
    }

    fn select_first(&mut self) {
        self.0.select_first();
    }

    fn starts_with_folder(&self) -> bool {
        self.0.starts_with_folder()
    }

    fn another(&self, first: Loading) -> Option<Box<dyn SkinSource>> {
        self.0.another(first)
    }

    fn poll(&mut self) -> Option<SkinEvent> {
        std::iter::from_fn(|| self.0.poll()).find(|it| !matches!(it, SkinEvent::BuiltInChecked(_)))
    }
}

pub struct Driver {
    pub app: App,
    pub size: Size,
    pub now: Duration,
    data: Data,
}

impl Driver {
    pub fn new(first: FirstScreen) -> Self {
        Self::in_memory(first, &Memory::default())
    }

    pub fn in_memory(first: FirstScreen, memory: &Memory) -> Self {
        Self::start(first, Data::Memory(memory.clone()))
    }

    /// With its data in `data`, and the skin in `skin` if there is one.
    pub fn in_home(first: FirstScreen, home: Scratch) -> Self {
        Self::start(first, Data::Folder(home))
    }

    fn start(first: FirstScreen, data: Data) -> Self {
        let environment = match &data {
            Data::Memory(memory) => memory.environment(),
            Data::Folder(home) => {
                let skin = Some(home.path("skin")).filter(|dir| dir.exists());
                let real =
                    host::environment(&Store::new(home.path("data")), skin.as_deref()).unwrap();
                Environment {
                    storage: real.storage,
                    skins: Box::new(OwnSkinsOnly(real.skins)),
                    ..Memory::default().environment()
                }
            }
        };
        let mut app =
            App::new(first, Environment { today: || DATE.get().parse().unwrap(), ..environment });
        app.flush();
        let size = app.first_size(Some(Scale::ONE));
        let mut driver = Self { app, size, now: Duration::ZERO, data };
        driver.frame_after(Duration::ZERO);
        driver
    }

    /// Closes the game, and starts it again on the same data.
    pub fn reopen(mut self, first: FirstScreen) -> Self {
        self.app.close();
        Self::start(first, self.data)
    }

    /// As [`Self::reopen`], with no chance to save.
    pub fn kill_and_reopen(mut self, first: FirstScreen) -> Self {
        self.app.flush();
        drop(self.app);
        Self::start(first, self.data)
    }

    pub fn home(&self) -> &Scratch {
        let Data::Folder(home) = &self.data else { panic!("this game has no folder") };
        home
    }

    pub fn frame_after(&mut self, time: Duration) -> Redraw {
        self.now += time;
        self.app.frame(self.now, self.size)
    }

    /// Lets one tick's time pass, undrawn.
    pub fn tick(&mut self) {
        self.now += TICK;
        self.app.frame(self.now, Size::new(0, 0));
    }

    /// Lets this many ticks' time pass, and draws only at the end.
    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.tick());
        self.frame_after(Duration::ZERO);
        self
    }

    pub fn hold(&mut self, key: Control, ticks: u32) -> &mut Self {
        self.app.receive(InputEvent::Down(key));
        self.wait(ticks).app.receive(InputEvent::Up(key));
        self
    }

    pub fn press(&mut self, keys: &[Control]) -> &mut Self {
        keys.iter().fold(self, |driver, &key| driver.hold(key, 0))
    }

    /// Moves to the menu item with this label.
    #[track_caller]
    pub fn focus(&mut self, label: &str) -> &mut Self {
        assert_eq!(
            self.app.focus(label),
            Ok(()),
            "there is no {label:?} on {:?}",
            self.app.title()
        );
        self.wait(0)
    }

    /// Presses Enter on each label in turn, as in `Scores > Run 1`, and waits for any file that needs.
    #[track_caller]
    pub fn choose(&mut self, labels: &str) -> &mut Self {
        for label in labels.split_terminator(" > ") {
            self.focus(label).press(&[ENTER]).app.flush();
        }
        self.wait(0)
    }

    /// Lets the countdown after a pause run out.
    pub fn count_down(&mut self) -> &mut Self {
        assert_eq!(self.app.title(), "Get ready");
        while self.app.title() == "Get ready" {
            self.tick();
        }
        self
    }

    pub fn click(&mut self, x: f32, y: f32) -> &mut Self {
        self.app.receive(InputEvent::PointerMoved(Point::new(x, y)));
        self.press(&[CLICK])
    }

    /// Holds the keys for each input, for one tick of the game each.
    pub fn play(&mut self, inputs: &[Input]) -> &mut Self {
        for input in inputs {
            self.hold_only(*input);
            self.tick();
        }
        self.hold_only(Input::IDLE);
        self
    }

    pub fn hold_only(&mut self, input: Input) {
        for (button, key) in Button::ALL.into_iter().zip([LEFT, RIGHT, UP, DOWN, SPACE]) {
            self.app.receive(if input.holds(button) {
                InputEvent::Down(key)
            } else {
                InputEvent::Up(key)
            });
        }
    }

    /// Steers from side to side until the game is over.
    pub fn lose(&mut self) -> &mut Self {
        for (key, ticks) in [(LEFT, 47), (RIGHT, 71), (UP, 23)].into_iter().cycle().take(2000) {
            self.app.receive(InputEvent::Down(key));
            for _ in 0..ticks {
                if self.app.title() == "Game over" {
                    self.app.receive(InputEvent::Up(key));
                    return self;
                }
                self.tick();
            }
            self.app.receive(InputEvent::Up(key));
        }
        panic!("the game went on and on");
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(self.app.canvas())
    }

    /// Closes the game, and gives the runs that it has kept.
    pub fn kept_runs(&mut self) -> Vec<RunSummary> {
        self.app.close();
        let (scores, errors) = match &self.data {
            Data::Memory(memory) => (memory.scores(), Vec::new()),
            Data::Folder(home) => Store::new(home.path("data")).scores(),
        };
        assert_eq!(errors, []);
        scores.all().into()
    }

    /// Closes the game, and gives the one run that it has kept.
    pub fn kept_replay(&mut self) -> Replay {
        let [run] = &self.kept_runs()[..] else { panic!("there isn't exactly one run") };
        self.replay_of(run)
    }

    pub fn replay_of(&mut self, run: &RunSummary) -> Replay {
        match &mut self.data {
            Data::Memory(memory) => memory.replay(&run.path).unwrap(),
            Data::Folder(_) => Replay::read(&run.path).unwrap(),
        }
    }
}
