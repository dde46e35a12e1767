//! What the app is handed instead of files, threads and a clock. `host` has the real ones.

use crate::clip::Clip;
use crate::editor::{FileAnswer, FileJob, RouteJob, RouteReport};
use crate::gfx::Canvas;
use crate::replay::{Date, Replay};
use crate::sim::{Input, Mode, Setup, Tower};
use crate::skin::{Skin, SkinError, SkinReport};
use crate::store::{
    Answer, FileError, Scores, Settings, Signature, SkinList, TowerFile, TowerList,
};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

/// Everything that the game takes from outside, apart from frame times and input.
pub struct Environment {
    pub storage: Box<dyn Storage>,
    pub skins: Box<dyn SkinSource>,
    /// Decides the seeds of new towers.
    pub seed: u64,
    pub today: fn() -> Date,
}

/// Keeps runs, settings, screenshots and clips. Only [`Self::flush`] waits for the disk. What the
/// other calls find out comes later, from [`Self::poll`].
pub trait Storage {
    /// The settings as they were when the game started.
    fn load_settings(&mut self) -> (Settings, Vec<FileError>);

    fn save_settings(&mut self, settings: &Settings);

    /// The path that identifies a new run.
    fn new_run_path(&mut self, mode: Mode) -> PathBuf;

    fn load_run(&mut self, path: &Path);

    /// Saves a whole run, if the player has done anything in it.
    fn save_run(&mut self, path: &Path, replay: &Replay);

    /// Adds a tick to an unfinished run that has been saved.
    fn append_to_run(&mut self, path: &Path, input: Input);

    /// Deletes a run and its copies, and lists the runs again.
    fn delete_run(&mut self, path: &Path);

    /// Stores whether the runs with these signatures are the player's, and lists the runs again.
    fn answer(&mut self, signatures: Vec<Signature>, answer: Answer);

    /// Has the simulated players climb a daily tower.
    fn simulate_day(&mut self, setup: Setup);

    fn list_skins(&mut self);

    /// Saves a hero's PNG as a new skin, with a name like `name`, and lists the skins again.
    fn keep_hero(&mut self, name: &str, png: &[u8]);

    fn list_towers(&mut self);

    fn load_tower(&mut self, path: &Path);

    /// Saves a tower in the data folder, unless it is there already.
    fn keep_tower(&mut self, tower: Arc<Tower>);

    /// Reads or saves a file of the editor's. The answer has the same `id`.
    fn do_file_job(&mut self, id: usize, job: FileJob);

    /// Has the pilot climb the editor's tower. [`Self::flush`] doesn't wait for this.
    fn find_route(&mut self, job: RouteJob);

    /// Shows a folder in the system's file manager, and creates it first if it is missing.
    fn open_folder(&mut self, dir: &Path);

    fn save_screenshot(&mut self, canvas: &Canvas);

    fn save_clip(&mut self, clip: Clip);

    fn poll(&mut self) -> Option<StorageEvent>;

    /// Waits until everything asked for is done, or has failed.
    fn flush(&mut self);
}

pub enum StorageEvent {
    /// A listing of the runs, with what is wrong with any unreadable files. One comes soon after the start.
    ScoresLoaded(Scores, Vec<FileError>),
    RunLoaded(PathBuf, Result<Box<Replay>, FileError>),
    /// The runs to beat for bronze, silver and gold on a daily tower, with their results.
    DaySimulated(Box<[Replay; 3]>),
    SkinsListed(SkinList),
    /// With the name of the hero's skin.
    HeroKept(Result<String, FileError>),
    TowersListed(TowerList),
    TowerLoaded(TowerFile),
    FileJobDone(usize, FileAnswer),
    /// With the ticket of its job.
    RouteFound(Weak<()>, RouteReport),
    /// Saving a run has begun to fail, or has worked again.
    RunSaved(PathBuf, Result<(), FileError>),
    ClipSaved(Result<PathBuf, FileError>),
    Info(String),
    Warning(String),
}

impl StorageEvent {
    /// Does the work of [`Storage::simulate_day`], which is too slow for a frame.
    pub fn day_simulated(setup: &Setup) -> Self {
        Self::DaySimulated(Box::new(crate::pilot::daily_medals(setup).map(|inputs| {
            let mut replay = Replay::new(setup.clone());
            inputs.into_iter().for_each(|input| replay.push(input));
            replay.set_result(&replay.run(|_| {}));
            replay
        })))
    }
}

/// Supplies skins, and new versions of them as their files change.
pub trait SkinSource {
    /// Switches to a skin, which then comes from [`Self::poll`]. `None` is the built-in art.
    fn select(&mut self, name: Option<&str>) -> Result<(), SkinError>;

    /// Switches back to the skin that it started with, if it was given one.
    fn select_first(&mut self) {}

    /// Whether it was given a skin's folder to start with.
    fn starts_with_folder(&self) -> bool {
        false
    }

    /// A second source of the same skins, to load a hero from.
    fn another(&self, _first: Loading) -> Option<Box<dyn SkinSource>> {
        None
    }

    fn poll(&mut self) -> Option<SkinEvent>;
}

/// When a source's first skin is loaded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loading {
    /// Before `select` returns.
    Now,
    /// On a thread.
    Later,
}

pub enum SkinEvent {
    Loaded(Box<Skin>, SkinReport),
    /// The folder of the skin that was selected can't be read.
    Failed(SkinError),
    /// The built-in art has been decoded. It can have faults too, as users swap its files.
    BuiltInChecked(SkinReport),
}
