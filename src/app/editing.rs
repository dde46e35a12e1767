//! The towers that have been opened in the editor. They outlive its screen, so that a last change is
//! still saved, and undo still works after a race.

use super::Storage;
use crate::editor::{
    Document, FileAnswer, FileState, History, OpenTower, Route, RouteJob, RouteReport, Track,
};
use crate::store::{FileError, TowerFile};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::Duration;

/// Between two saves of a file, or two looks at it.
const INTERVAL: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Editing {
    towers: Vec<OpenTower>,
    /// The one on screen.
    current: usize,
    next_jobs: Duration,
    /// Whether the editor has been on screen since the last jobs.
    pub is_watched: bool,
    /// Whether a tower has been changed since the list of towers last looked.
    pub has_changed: bool,
    /// Of the author's last try.
    pub track: Track,
    /// The pilot's latest, which may be from before the last change.
    route: Option<Arc<Route>>,
    search: Option<RouteSearch>,
}

struct RouteSearch {
    revision: u64,
    ticket: Arc<()>,
    report: Option<RouteReport>,
}

/// Stands for a path in the list of towers, as one that can't be saved may have no file.
fn unsaved_name(id: usize) -> PathBuf {
    format!("Unsaved tower {}", id + 1).into()
}

impl Editing {
    /// A file, or with `None` a new tower.
    pub fn open(&mut self, path: Option<PathBuf>) {
        let Some(path) = path else { return self.open_copy(Document::default()) };
        let is_it = |&id: &usize| self.towers[id].path() == Some(&path) || unsaved_name(id) == path;
        match (0..self.towers.len()).find(is_it) {
            Some(index) => self.switch_to(index),
            None => self.add(OpenTower::of_file(path)),
        }
    }

    /// It gets a file when it is first changed.
    pub fn open_copy(&mut self, document: Document) {
        self.add(OpenTower::new(document));
    }

    fn add(&mut self, tower: OpenTower) {
        self.towers.push(tower);
        self.switch_to(self.towers.len() - 1);
    }

    fn switch_to(&mut self, current: usize) {
        let towers = std::mem::take(&mut self.towers);
        *self = Self { towers, current, is_watched: true, ..Self::default() };
    }

    /// Only the editor's screens call this and the next two, and they have opened a tower.
    pub fn tower(&self) -> &OpenTower {
        &self.towers[self.current]
    }

    pub fn document(&self) -> &Document {
        self.tower().history.document()
    }

    pub fn history(&mut self) -> &mut History {
        &mut self.towers[self.current].history
    }

    /// Those whose files aren't under `dir`, so that the player can get back to them.
    pub fn outside(&self, dir: &Path) -> impl Iterator<Item = TowerFile> {
        self.towers.iter().filter(|tower| tower.is_ready()).filter_map(move |tower| {
            let path = tower.path().filter(|path| !path.starts_with(dir))?.clone();
            let read = tower.history.document().to_string().parse().map(Arc::new);
            Some(TowerFile { tower: read.map_err(|error| FileError::new(&path, error)), path })
        })
    }

    /// The towers whose last save has failed, each by its id and with the cause.
    pub fn failed_saves(&self) -> impl Iterator<Item = (usize, &FileError)> {
        self.towers.iter().enumerate().filter_map(|(id, tower)| {
            let FileState::Unsaved(error) = tower.state() else { return None };
            Some((id, error))
        })
    }

    /// The same, for the list of towers.
    pub fn unsaved(&self) -> impl Iterator<Item = TowerFile> {
        self.failed_saves()
            .map(|(id, error)| TowerFile { path: unsaved_name(id), tower: Err(error.clone()) })
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_deref()
    }

    /// What the pilot has made of the tower as it is now.
    pub fn report(&self) -> Option<&RouteReport> {
        let search = self.search.as_ref()?;
        search.report.as_ref().filter(|_| search.revision == self.tower().history.revision())
    }

    /// Call on every frame.
    pub fn update(&mut self, now: Duration, storage: &mut dyn Storage) {
        if now >= self.next_jobs && self.ask_for_files(storage) {
            self.next_jobs = now + INTERVAL;
        }
        let Some(tower) = self.towers.get(self.current).filter(|it| it.is_ready()) else { return };
        let revision = tower.history.revision();
        if self.search.as_ref().is_none_or(|search| search.revision != revision) {
            let search =
                self.search.insert(RouteSearch { revision, ticket: Arc::new(()), report: None });
            self.has_changed = true;
            storage.find_route(RouteJob {
                document: tower.history.document().clone(),
                earlier: self.route.clone(),
                ticket: Arc::downgrade(&search.ticket),
            });
        }
    }

    /// True if there was anything to ask for.
    pub fn ask_for_files(&mut self, storage: &mut dyn Storage) -> bool {
        let watched = std::mem::take(&mut self.is_watched).then_some(self.current);
        let towers = self.towers.iter_mut().enumerate();
        let jobs =
            towers.filter_map(|(id, tower)| Some((id, tower.next_job(watched == Some(id))?)));
        jobs.map(|(id, job)| storage.do_file_job(id, job)).count() > 0
    }

    /// Gives any news for the author.
    pub fn set_answer(&mut self, id: usize, answer: FileAnswer) -> Option<String> {
        let news = self.towers.get_mut(id)?.receive(answer);
        self.has_changed |= news.is_some();
        news
    }

    pub fn set_report(&mut self, ticket: &Weak<()>, report: RouteReport) {
        if let Some(search) =
            self.search.as_mut().filter(|it| Arc::as_ptr(&it.ticket) == ticket.as_ptr())
        {
            self.route = report.clone().ok();
            search.report = Some(report);
        }
    }
}
