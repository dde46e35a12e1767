//! The data folder: runs, settings, skins, towers, screenshots and clips. `docs/playing.md` describes it.
//!
//! The replay files are the score table, so there is no index that could disagree with them.

mod copies;
mod daily;
mod edited;
mod feats;
mod journal;
mod listing;
mod losses;
mod medals;
mod name;
mod owner;
mod scores;
mod settings;
mod settings_file;
mod skins;
#[cfg(test)]
mod tests;
mod towers;

pub use crate::files::FileError;
pub use daily::{Calendar, Day};
pub use feats::{FEATS, Feat, Feats, Progress, Reward};
pub use journal::Journal;
pub use medals::{Medals, daily_medal, judge_of, lesson_of, tower_medal, trial_of, trials};
pub use owner::{Answer, Signature};
pub use scores::{Owner, RunSummary, Scores, TOP_RUNS, Table};
pub use settings::{FrameRate, Motion, Position, Settings, Volume, WindowSize};
pub use skins::{BUILT_IN_SKIN, PIXEL_SKIN, SkinList};
pub use towers::{TowerFile, TowerList, TowerReader};

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const DATA_DIR_VARIABLE: &str = "STAIRS_DATA_DIR";
const FOLDER_NAME: &str = "stairs-to-heaven";
const RUNS: &str = "runs";
const SKINS: &str = "skins";
const SETTINGS: &str = "settings.txt";
const LOCK: &str = ".lock";

/// A picture that the player saves from the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Capture {
    Screenshot,
    Clip,
}

/// The data folder. Nothing is created in it until something is saved.
#[derive(Clone, Debug)]
pub struct Store {
    /// None for a user with no home folder. There is then nothing to read, and saving fails.
    dir: Option<PathBuf>,
}

impl Store {
    pub fn new(dir: impl Into<PathBuf>) -> Self {
        Self { dir: Some(dir.into()) }
    }

    /// In `STAIRS_DATA_DIR`, or else where the platform keeps a user's data.
    pub fn in_usual_place() -> Self {
        let variable = |name: &str| std::env::var_os(name).map(PathBuf::from);
        Self { dir: usual_place(std::env::consts::OS, variable, std::env::home_dir()) }
    }

    pub fn dir(&self) -> Option<&Path> {
        self.dir.as_deref()
    }

    /// Where to save a screenshot or a clip: the folder exists, and the file doesn't.
    pub(crate) fn new_capture_path(&self, kind: Capture) -> Result<PathBuf, FileError> {
        let (folder, extension) = match kind {
            Capture::Screenshot => ("screenshots", "png"),
            Capture::Clip => ("clips", "gif"),
        };
        let dir = self.path(folder)?;
        create_folder(&dir)?;
        loop {
            let path =
                dir.join(format!("stairs-{}.{extension}", name::timestamp(SystemTime::now())));
            if path.symlink_metadata().is_err() {
                return Ok(path);
            }
        }
    }

    fn path(&self, name: &str) -> Result<PathBuf, FileError> {
        let no_home = || {
            let remedy = format!("set {DATA_DIR_VARIABLE} to a folder");
            FileError::new(name.as_ref(), format!("there is no home folder to save in; {remedy}"))
        };
        Ok(self.dir().ok_or_else(no_home)?.join(name))
    }

    /// Waits for other running games, and holds them off until the file is dropped.
    fn lock(&self) -> Result<File, FileError> {
        let path = self.path(LOCK)?;
        let file = File::options().read(true).append(true).create(true).open(&path);
        file.and_then(|file| file.lock().map(|()| file))
            .map_err(|error| FileError::io(&path, "lock", &error))
    }
}

fn usual_place(
    system: &str,
    variable: impl Fn(&str) -> Option<PathBuf>,
    home: Option<PathBuf>,
) -> Option<PathBuf> {
    let is_set = |path: &PathBuf| !path.as_os_str().is_empty();
    let in_home = |folder: &str| Some(home.filter(is_set)?.join(folder));
    let shared = match system {
        "windows" => variable("APPDATA").filter(is_set).or_else(|| in_home("AppData/Roaming")),
        "macos" => in_home("Library/Application Support"),
        _ => variable("XDG_DATA_HOME")
            .filter(|path| path.has_root())
            .or_else(|| in_home(".local/share")),
    };
    variable(DATA_DIR_VARIABLE).filter(is_set).or(shared.map(|dir| dir.join(FOLDER_NAME)))
}

fn create_folder(dir: &Path) -> Result<(), FileError> {
    fs::create_dir_all(dir).map_err(|error| FileError::io(dir, "create", &error))
}

/// A folder's entries, sorted. A missing folder has none.
fn entries(dir: &Path) -> Result<Vec<PathBuf>, FileError> {
    let list = |entries: fs::ReadDir| entries.map(|entry| Ok(entry?.path())).collect();
    let mut paths: Vec<PathBuf> = match fs::read_dir(dir).and_then(list) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        listed => listed.map_err(|error| FileError::io(dir, "list", &error))?,
    };
    paths.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(paths)
}

/// Windows keeps these names for its devices.
fn is_device(name: &str) -> bool {
    let name = name.trim_end_matches(char::is_numeric);
    ["con", "prn", "aux", "nul", "com", "lpt"].iter().any(|it| name.eq_ignore_ascii_case(it))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// `None` if there is nothing at `path`. Anything but a plain file is an error, as a pipe would block.
fn plain_file(path: &Path) -> Result<Option<fs::Metadata>, FileError> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(Some(metadata)),
        Ok(_) => Err(io::Error::other("it isn't a file; move it out of the data folder")),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
    .map_err(|error| FileError::io(path, "read", &error))
}
