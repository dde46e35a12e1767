//! The whole game without a window, on a clock that the test turns.

use crate::scratch::Scratch;
use stairs_to_heaven::app::{
    App, Challenge, Cluster, Direction, Environment, Frame, InputEvent, Key, Opening,
};
use stairs_to_heaven::gfx::Point;
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::{Mode, Setup};
use stairs_to_heaven::snapshot::Snapshot;
use stairs_to_heaven::store::{Run, Store};
use stairs_to_heaven::view::{Scale, Size};
use std::time::Duration;

pub const LEFT: Key = Key::Arrow(Direction::Left, Cluster::Arrows);
pub const RIGHT: Key = Key::Arrow(Direction::Right, Cluster::Arrows);
pub const UP: Key = Key::Arrow(Direction::Up, Cluster::Arrows);
pub const DOWN: Key = Key::Arrow(Direction::Down, Cluster::Arrows);
pub const TICK: Duration = Duration::from_millis(20);

pub fn tower(mode: Mode, seed: u64) -> Opening {
    Opening::Play(Challenge::Tower(Setup::new(mode, seed)))
}

pub struct Driver {
    pub app: App,
    pub size: Size,
    pub now: Duration,
    pub home: Scratch,
}

impl Driver {
    pub fn new(opening: Opening) -> Self {
        Self::in_home(opening, Scratch::new())
    }

    /// With its data in `data`, and the skin in `skin` if there is one.
    pub fn in_home(opening: Opening, home: Scratch) -> Self {
        let environment = Environment {
            store: Store::new(home.path("data")),
            skin: Some(home.path("skin")).filter(|dir| dir.exists()),
            luck: 1,
            today: || "2027-03-14".parse().unwrap(),
        };
        let app = App::new(opening, environment).unwrap();
        let size = app.first_size(Some(Scale::ONE));
        let mut driver = Self { app, size, now: Duration::ZERO, home };
        driver.frame_after(Duration::ZERO);
        driver
    }

    /// Closes the game, and starts it again on the same data.
    pub fn reopen(mut self, opening: Opening) -> Self {
        self.app.close();
        Self::in_home(opening, self.home)
    }

    pub fn frame_after(&mut self, time: Duration) -> Frame {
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

    pub fn hold(&mut self, key: Key, ticks: u32) -> &mut Self {
        self.app.receive(InputEvent::Down(key));
        self.wait(ticks).app.receive(InputEvent::Up(key));
        self
    }

    pub fn press(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |driver, &key| driver.hold(key, 0))
    }

    pub fn click(&mut self, x: f32, y: f32) -> &mut Self {
        self.app.receive(InputEvent::PointerMoved(Point::new(x, y)));
        self.press(&[Key::Click])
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
    pub fn kept_runs(&mut self) -> Vec<Run> {
        self.app.close();
        let (runs, errors) = Store::new(self.home.path("data")).runs();
        assert_eq!(errors, []);
        runs
    }

    /// Closes the game, and gives the one run that it has kept.
    pub fn kept_replay(&mut self) -> Replay {
        let [run] = &self.kept_runs()[..] else { panic!("there isn't exactly one run") };
        Replay::read(&run.path).unwrap()
    }
}
