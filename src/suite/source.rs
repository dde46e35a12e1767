//! What frames are drawn from: a replay, a script that works the game, or a tower.

use super::player::ScriptPlayer;
use super::script::Script;
use crate::app::memory::Memory;
use crate::files::FileError;
use crate::gfx::png::MAX_SIDE;
use crate::replay::Replay;
use crate::run::Run;
use crate::sim::{Tower, World};
use crate::skin::Skin;
use crate::snapshot::Snapshot;
use crate::tower;
use crate::view::{Blend, Painter, Scale, Size, TowerPicture};
use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

pub const EXTENSIONS: [&str; 3] = ["replay", SCRIPT, tower::EXTENSION];
const SCRIPT: &str = "keys";
/// Unless a scale is asked for, a very tall tower is drawn smaller, so that it is quick to save.
const USUAL_SIDE: u32 = 4096;

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// How large to draw. It displays as a line of `stairs-test.txt`.
#[derive(Clone, Copy, PartialEq)]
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

impl fmt::Display for FrameSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Scaled(scale) => write!(f, "scale {scale}"),
            Self::Window(Size { width, height }) => write!(f, "size {width}x{height}"),
        }
    }
}

/// The size of a tower's picture, within the limit of a PNG.
pub fn page_size(picture: &TowerPicture, scale: Option<Scale>) -> Size {
    let Size { width, height } = scale.unwrap_or(Scale::ONE).of(picture.page());
    let limit = scale.map_or(USUAL_SIDE, |_| MAX_SIDE);
    let fitted = |length: u32| length * limit / width.max(height).max(limit);
    Size::new(fitted(width), fitted(height))
}

/// Reads a size such as `1920x1080`.
pub fn parse_size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)))
        .ok_or_else(|| format!("give a width and a height from 1 to {MAX_SIDE}, as in 1920x1080"))
}

/// Draws frames in one skin. Sprites are resampled once, however many replays it draws at one size.
pub struct Renderer {
    painter: Painter,
    /// The skin's files that no frame has shown yet.
    pub unshown: BTreeSet<String>,
}

impl Renderer {
    pub fn new(skin: Skin) -> Self {
        Self { unshown: skin.files(), painter: Painter::new(skin, Size::new(0, 0)) }
    }

    pub fn skin(&self) -> &Skin {
        self.painter.skin()
    }

    /// Reads a script or a tower, by its extension, and otherwise a replay. `accepted` is the tick
    /// of its last golden.
    pub fn open(
        &self,
        path: &Path,
        size: FrameSize,
        accepted: Option<u32>,
    ) -> Result<FrameSource, FileError> {
        let kind = if has_extension(path, SCRIPT) {
            let memory = Memory::default();
            let environment = memory.environment_with(self.skin().clone());
            let player =
                ScriptPlayer::new(Script::read(path, &memory)?, environment, size, accepted);
            Kind::Script(player.map_err(|error| FileError::new(path, error))?.into())
        } else if has_extension(path, tower::EXTENSION) {
            let picture = TowerPicture::new(Tower::read(path)?.into());
            let size = size.or(|it| page_size(&picture, Some(it).filter(|&it| it != Scale::ONE)));
            Kind::Tower(picture.into(), size)
        } else {
            Kind::Replay(Run::watch(Replay::read(path)?).into(), size.or(Scale::frame))
        };
        Ok(FrameSource { path: path.into(), kind })
    }

    fn painter(&mut self, size: Size) -> &mut Painter {
        if Size::of(self.painter.canvas()) != size {
            self.painter.resize(size);
        }
        &mut self.painter
    }

    /// The frame after `tick`. A script's ticks must be asked for in order.
    pub fn draw(&mut self, source: &mut FrameSource, tick: u32) -> Result<Snapshot, FileError> {
        let end = source.length();
        let lacks =
            |cause| FileError::new(&source.path, format!("{cause}, so it has no tick {tick}"));
        let (frame, drawn_files) = match &mut source.kind {
            Kind::Tower(..) if tick > 0 => return Err(lacks("a tower has one frame, 0".into())),
            _ if tick > end => return Err(lacks(format!("the run ends at tick {end}"))),
            Kind::Replay(run, size) => {
                run.seek(tick);
                run.stage().draw(self.painter(*size), Blend::LATEST);
                let setup = &run.replay().setup;
                let (mode, version, seed) = (setup.mode(), setup.rules.version(), setup.seed);
                let state =
                    format!("mode={mode} rules={version} seed={seed} {}", state(run.world()));
                let frame = Snapshot::of(self.painter.canvas()).with_state(state);
                (frame, self.painter.drawn_files())
            }
            Kind::Script(player) => {
                player.draw(tick).map_err(|error| FileError::new(&source.path, error))?;
                if !player.app.is_open() {
                    return Err(lacks("its keys quit the game".into()));
                }
                (Snapshot::of(player.app.canvas()), player.app.drawn_files())
            }
            Kind::Tower(picture, size) => {
                picture.draw_page(self.painter(*size));
                self.painter.flush();
                (Snapshot::of(self.painter.canvas()), self.painter.drawn_files())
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
    Replay(Box<Run>, Size),
    Script(Box<ScriptPlayer>),
    Tower(Box<TowerPicture>, Size),
}

impl FrameSource {
    /// The last tick.
    pub fn length(&self) -> u32 {
        match &self.kind {
            Kind::Replay(run, _) => run.length(),
            Kind::Script(player) => player.length,
            Kind::Tower(..) => 0,
        }
    }

    pub fn is_still(&self) -> bool {
        matches!(self.kind, Kind::Tower(..))
    }

    /// About any ambiguous words that a script has played so far.
    pub fn warning(&self) -> Option<FileError> {
        let Kind::Script(player) = &self.kind else { return None };
        Some(FileError::new(&self.path, player.warning.as_ref()?))
    }

    /// Compares a replay's end with its `result` line. It also says what that means for a frame
    /// that differs from a golden with no state, as after a PNG optimiser.
    pub fn check_result(&mut self) -> (Result<(), FileError>, Option<&'static str>) {
        let Kind::Replay(run, _) = &mut self.kind else { return (Ok(()), None) };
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
