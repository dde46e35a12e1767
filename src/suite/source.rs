//! What frames are drawn from: a replay, or a script that works the menus.

use super::script::Script;
use crate::app::App;
use crate::app::memory::Memory;
use crate::files::FileError;
use crate::gfx::png::MAX_SIDE;
use crate::input::{InputEvent, Key};
use crate::replay::Replay;
use crate::run::Run;
use crate::sim::{TICKS_PER_SECOND, World};
use crate::skin::Skin;
use crate::snapshot::Snapshot;
use crate::view::{Blend, Painter, Scale, Size};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The extensions of a replay and of a script.
pub const EXTENSIONS: [&str; 2] = ["replay", SCRIPT];
const SCRIPT: &str = "keys";
/// In a frame of this size, time passes and nothing is drawn.
const UNDRAWN: Size = Size::new(0, 0);

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// How large to draw.
#[derive(Clone, Copy)]
pub enum FrameSize {
    /// A screen's usual size, times this.
    Scaled(Scale),
    Window(Size),
}

impl FrameSize {
    /// `usual` gives the screen's size at a scale.
    pub fn or(self, usual: impl FnOnce(Scale) -> Size) -> Size {
        match self {
            Self::Scaled(scale) => usual(scale),
            Self::Window(size) => size,
        }
    }
}

/// Reads a size such as `1920x1080`.
pub fn parse_size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)))
        .ok_or_else(|| format!("give a width and a height from 1 to {MAX_SIDE}, as in 1920x1080"))
}

/// Draws frames in one skin and size. Sprites are resampled once, however many replays it draws.
pub struct Renderer {
    painter: Painter,
    size: FrameSize,
    /// The skin's files that no frame has shown yet.
    pub unshown: BTreeSet<String>,
}

impl Renderer {
    pub fn new(skin: Skin, size: FrameSize) -> Self {
        Self { unshown: skin.files(), painter: Painter::new(skin, size.or(Scale::frame)), size }
    }

    /// Reads a script if the name ends in `.keys`, and otherwise a replay.
    pub fn open(&self, path: &Path) -> Result<FrameSource, FileError> {
        let kind = if has_extension(path, SCRIPT) {
            let Script { first, ticks } = Script::read(path)?;
            let environment = Memory::default().environment_with(self.painter.skin().clone());
            let mut app = App::new(first, environment);
            let size = self.size.or(|scale| app.first_size(Some(scale)));
            app.frame(Duration::ZERO, UNDRAWN);
            Kind::Menus(Menus { app, keys: ticks, played: 0, size }.into())
        } else {
            Kind::Replay(Run::watch(Replay::read(path)?).into())
        };
        Ok(FrameSource { path: path.into(), kind })
    }

    /// The frame after `tick`. A script's ticks must be asked for in order.
    pub fn draw(&mut self, source: &mut FrameSource, tick: u32) -> Result<Snapshot, FileError> {
        let end = source.length();
        let lacks =
            |cause| FileError::new(&source.path, format!("{cause}, so it has no tick {tick}"));
        let (frame, drawn_files) = match &mut source.kind {
            _ if tick > end => return Err(lacks(format!("the run ends at tick {end}"))),
            Kind::Replay(run) => {
                run.seek(tick);
                run.stage().draw(&mut self.painter, Blend::LATEST);
                let setup = &run.replay().setup;
                let (mode, version, seed) = (setup.mode(), setup.rules.version(), setup.seed);
                let state =
                    format!("mode={mode} rules={version} seed={seed} {}", state(run.world()));
                let frame = Snapshot::of(self.painter.canvas()).with_state(state);
                (frame, self.painter.drawn_files())
            }
            Kind::Menus(menus) => {
                let frame =
                    menus.draw(tick).ok_or_else(|| lacks("its keys quit the game".into()))?;
                (frame, menus.app.drawn_files())
            }
        };
        self.unshown.retain(|file| !drawn_files.contains(file));
        Ok(frame)
    }
}

/// What a golden keeps of a run, to tell later whether the run changed or only its look.
pub fn state(world: &World) -> String {
    let (ticks, status, angel) = (world.ticks(), world.status(), world.angel().centre);
    let (points, deaths, height) = (status.points, status.deaths(), status.height.floor());
    let (x, y) = (angel.x.round(), angel.y.round());
    format!("tick={ticks} points={points} deaths={deaths} height={height} x={x} y={y}")
}

pub struct FrameSource {
    path: PathBuf,
    kind: Kind,
}

enum Kind {
    Replay(Box<Run>),
    Menus(Box<Menus>),
}

impl FrameSource {
    /// The last tick.
    pub fn length(&self) -> u32 {
        match &self.kind {
            Kind::Replay(run) => run.length(),
            Kind::Menus(menus) => menus.keys.len() as u32,
        }
    }

    /// Compares a replay's end with its `result` line. It also says what that means for a frame
    /// that differs from a golden with no state, as after a PNG optimiser.
    pub fn check_result(&mut self) -> (Result<(), FileError>, Option<&'static str>) {
        let Kind::Replay(run) = &mut self.kind else { return (Ok(()), None) };
        run.seek(u32::MAX);
        let result = run.replay().check(run.world());
        let cause = match result {
            Err(_) => "the result changed",
            Ok(()) if run.replay().has_result() => {
                "only the look changed, going by the result line"
            }
            Ok(()) => "the replay has no result line to tell whether the run changed",
        };
        (result.map_err(|mismatch| FileError::new(&self.path, mismatch)), Some(cause))
    }
}

struct Menus {
    app: App,
    keys: Vec<Option<Key>>,
    /// In ticks.
    played: u32,
    size: Size,
}

impl Menus {
    fn draw(&mut self, tick: u32) -> Option<Snapshot> {
        let time = |ticks: u32| Duration::from_secs(ticks.into()) / TICKS_PER_SECOND;
        while self.played < tick {
            if let Some(key) = self.keys[self.played as usize] {
                self.app.receive(InputEvent::Down(key.into()));
                self.app.receive(InputEvent::Up(key.into()));
            }
            self.played += 1;
            self.app.frame(time(self.played), UNDRAWN);
        }
        self.app.frame(time(tick), self.size);
        self.app.is_open().then(|| Snapshot::of(self.app.canvas()))
    }
}
