//! Keeps up with towers on disk, by asking for them again and again while they are on screen.

use super::{App, Screen, Storage};
use crate::files::{FileError, Printable};
use crate::sim::Tower;
use crate::store::{TowerFile, TowerList};
use crate::tower::{TRIALS, TUTORIAL};
use crate::view::{Painter, ui};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

const INTERVAL: Duration = Duration::from_millis(200);

/// The file of the tower that is being played.
struct Followed {
    /// Its last good version.
    tower: Arc<Tower>,
    /// What the player has been shown.
    shown: TowerFile,
    /// The last two readings. One counts if they agree, as an editor may be halfway through saving.
    readings: [Option<TowerFile>; 2],
}

#[derive(Default)]
pub struct TowerFiles {
    /// `None` until the folder has been listed.
    pub list: Option<TowerList>,
    /// The file that was played or edited last.
    pub played: Option<PathBuf>,
    followed: Option<Followed>,
    /// Questions that the storage hasn't answered yet.
    waiting: u32,
    next_question: Duration,
}

impl TowerFiles {
    /// Reloads this tower from `path`, for as long as it is being played.
    pub fn follow(&mut self, path: PathBuf, tower: Arc<Tower>) {
        self.played = Some(path.clone());
        let shown = TowerFile { path, tower: Ok(tower.clone()) };
        self.followed = Some(Followed { tower, shown, readings: [None, None] });
    }

    /// Whether the player is known to have no tower that plays like this one.
    pub fn lacks(&self, tower: &Tower) -> bool {
        self.list.as_ref().is_some_and(|list| list.find(tower).is_none())
            && !TRIALS.iter().flatten().chain(&*TUTORIAL).any(|trial| *trial.tower == *tower)
    }

    pub fn ask_for_list(&mut self, storage: &mut dyn Storage) {
        self.waiting += 1;
        storage.list_towers();
    }

    /// Call on every frame, with whether the folder is on screen and the tower that is being played.
    fn ask(
        &mut self,
        wants_list: bool,
        playing: Option<&Arc<Tower>>,
        now: Duration,
        storage: &mut dyn Storage,
    ) {
        self.followed.take_if(|it| !playing.is_some_and(|own| Arc::ptr_eq(own, &it.tower)));
        if self.waiting > 0 || now < self.next_question {
            return;
        }
        if let Some(followed) = &self.followed {
            self.waiting += 1;
            storage.load_tower(&followed.shown.path);
        }
        if wants_list {
            self.ask_for_list(storage);
        }
        if self.waiting > 0 {
            self.next_question = now + INTERVAL;
        }
    }

    /// True if the list has changed.
    pub fn set_list(&mut self, list: TowerList) -> bool {
        self.waiting -= 1;
        self.list.replace(list) != self.list
    }

    pub fn set_loaded(&mut self, file: TowerFile) {
        self.waiting -= 1;
        if let Some(followed) = self.followed.as_mut().filter(|it| it.shown.path == file.path) {
            followed.readings = [followed.readings[1].take(), Some(file)];
        }
    }

    /// What the file of the tower that is being played now holds, if that has changed.
    fn take_saved(&mut self) -> Option<Result<Arc<Tower>, FileError>> {
        let Followed { tower, shown, readings } = self.followed.as_mut()?;
        let [first, second] = readings.each_ref().map(Option::as_ref);
        let (first, second) = first.zip(second)?;
        let file = (first == second && second != shown).then(|| second.clone());
        readings[0] = None;
        *shown = file?;
        Some(shown.tower.clone().inspect(|saved| *tower = saved.clone()))
    }

    /// Says why the file can't be read, for as long as it can't.
    pub fn draw_fault(&self, painter: &mut Painter) {
        if let Some(Err(FileError { path, message })) =
            self.followed.as_ref().map(|it| &it.shown.tower)
        {
            let name = Printable(path.file_name().unwrap_or_default().as_ref());
            painter.formatted(format_args!("{name}: {message}"), ui::notice);
            ui::notice(painter, "You are playing its last good version");
        }
    }
}

impl App {
    /// Reloads the tower that is being played from this file, whenever that is saved.
    pub fn follow_tower(&mut self, path: PathBuf) {
        if let Some(tower) = played_tower(&self.screens) {
            self.context.towers.follow(path, tower.clone());
        }
    }

    pub(super) fn follow_tower_files(&mut self) {
        let Self { screens, context, .. } = self;
        let wants_list = screens.last().is_some_and(|screen| screen.lists_towers());
        context.towers.ask(wants_list, played_tower(screens), context.now, &mut *context.storage);
        let Some(saved) = context.towers.take_saved() else { return };
        self.needs_redraw = true;
        match saved {
            Ok(tower) => {
                let transition = screens[0].reload(tower, context);
                self.apply(transition);
            }
            Err(fault) => context.notices.log(fault),
        }
    }
}

fn played_tower(screens: &[Box<dyn Screen>]) -> Option<&Arc<Tower>> {
    screens.first().filter(|screen| screen.worlds() == 1)?.run()?.world().tower()
}
