//! Storage and skins with no folder behind them, for tests and for scripted menus.

use super::{Environment, SkinEvent, SkinSource, Storage, StorageEvent};
use crate::clip::Clip;
use crate::editor::{FileAnswer, FileJob, RouteJob, Save};
use crate::gfx::Canvas;
use crate::replay::Replay;
use crate::sim::{Input, Mode, Setup, Tower};
use crate::skin::{Skin, SkinError, SkinReport};
use crate::store::{
    Answer, FileError, Scores, Settings, Signature, SkinList, TowerFile, TowerList,
};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Default)]
pub struct Contents {
    pub settings: Settings,
    pub runs: Vec<(PathBuf, Replay)>,
    pub towers: Vec<TowerFile>,
    /// The text of each file that the editor has saved.
    pub edited: BTreeMap<PathBuf, String>,
    /// The folders that a file manager was asked to show.
    pub opened: Vec<PathBuf>,
    /// While this is set, the scores stay unloaded, as on a slow disk.
    pub is_loading: bool,
    /// The scores as they were at the start, until they are polled.
    pub unpolled: Option<Scores>,
    events: Vec<StorageEvent>,
    names: u32,
}

/// Clones share their contents, so a test can look at what the game has saved.
#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<Contents>>);

impl Memory {
    pub fn with_runs(replays: impl IntoIterator<Item = Replay>) -> Self {
        let mut memory = Self::default();
        for mut replay in replays {
            let end = replay.run(|_| {});
            replay.set_result(&end);
            replay.is_unfinished |= !end.is_over() && !end.status().won;
            let path = memory.new_run_path(replay.setup.mode());
            memory.save_run(&path, &replay);
        }
        memory
    }

    pub fn replay(&self, path: &Path) -> Option<Replay> {
        Some(self.0.borrow().runs.iter().find(|(saved, _)| saved == path)?.1.clone())
    }

    pub fn scores(&self) -> Scores {
        let mut scores = Scores::default();
        self.0.borrow().runs.iter().for_each(|(path, replay)| scores.record(path, replay));
        scores
    }

    pub fn environment(&self) -> Environment {
        self.environment_with(Skin::built_in())
    }

    /// The date and the seeds of new towers are always the same.
    pub fn environment_with(&self, skin: Skin) -> Environment {
        let scores = self.scores();
        self.0.borrow_mut().unpolled = Some(scores);
        let (storage, skins) = (Box::new(self.clone()), Box::new(OneSkin(Some(skin))));
        Environment { storage, skins, seed: 1, today: || "2027-03-14".parse().unwrap() }
    }
}

impl Storage for Memory {
    fn load_settings(&mut self) -> (Settings, Vec<FileError>) {
        (self.0.borrow().settings.clone(), Vec::new())
    }

    fn save_settings(&mut self, settings: &Settings) {
        self.0.borrow_mut().settings = settings.clone();
    }

    fn new_run_path(&mut self, _: Mode) -> PathBuf {
        self.0.borrow_mut().names += 1;
        format!("{:04}", self.0.borrow().names).into()
    }

    fn load_run(&mut self, path: &Path) {
        let replay = self.replay(path).ok_or_else(|| FileError::new(path, "there is no such run"));
        self.0.borrow_mut().events.push(StorageEvent::RunLoaded(path.into(), replay.map(Box::new)));
    }

    fn save_run(&mut self, path: &Path, replay: &Replay) {
        self.delete_run(path);
        self.0.borrow_mut().runs.push((path.into(), replay.clone()));
    }

    fn append_to_run(&mut self, path: &Path, input: Input) {
        if let Some((_, replay)) = self.0.borrow_mut().runs.iter_mut().rfind(|run| run.0 == path) {
            replay.push(input);
        }
    }

    fn delete_run(&mut self, path: &Path) {
        self.0.borrow_mut().runs.retain(|(saved, _)| saved != path);
    }

    /// Every signed run in memory is the player's already.
    fn answer(&mut self, _: Vec<Signature>, _: Answer) {}

    fn simulate_day(&mut self, setup: Setup) {
        self.0.borrow_mut().events.push(StorageEvent::day_simulated(&setup));
    }

    fn list_skins(&mut self) {
        let list = SkinList { dir: Some("skins".into()), ..SkinList::default() };
        self.0.borrow_mut().events.push(StorageEvent::SkinsListed(list));
    }

    fn keep_hero(&mut self, name: &str, _: &[u8]) {
        self.0.borrow_mut().events.push(StorageEvent::HeroKept(Ok(name.into())));
    }

    fn list_towers(&mut self) {
        let Contents { towers, events, .. } = &mut *self.0.borrow_mut();
        events.push(StorageEvent::TowersListed(TowerList {
            dir: "towers".into(),
            files: towers.clone(),
        }));
    }

    fn load_tower(&mut self, path: &Path) {
        let Contents { towers, events, .. } = &mut *self.0.borrow_mut();
        let file = towers.iter().find(|file| file.path == path).cloned();
        let missing = || TowerFile {
            path: path.into(),
            tower: Err(FileError::new(path, "there is no such tower")),
        };
        events.push(StorageEvent::TowerLoaded(file.unwrap_or_else(missing)));
    }

    fn keep_tower(&mut self, tower: Arc<Tower>) {
        let path = format!("towers/{}.tower", tower.name).into();
        self.0.borrow_mut().towers.push(TowerFile { path, tower: Ok(tower) });
    }

    /// Nothing else changes these files, so a save never has to go to a copy.
    fn do_file_job(&mut self, id: usize, job: FileJob) {
        let Contents { towers, edited, events, .. } = &mut *self.0.borrow_mut();
        let answer = match job {
            FileJob::Read(path) => {
                let listed = towers.iter().find(|file| file.path == path);
                let listed = listed.map(|file| file.tower.clone().map(|it| it.text().to_owned()));
                FileAnswer::Read(edited.get(&path).cloned().map(Ok).or(listed).transpose())
            }
            FileJob::Save(Save { path, text, .. }) => {
                let path = path.unwrap_or(format!("towers/new-{}.tower", id + 1).into());
                let tower = text.parse().map(Arc::new).map_err(|it| FileError::new(&path, it));
                towers.retain(|file| file.path != path);
                towers.push(TowerFile { path: path.clone(), tower });
                edited.insert(path.clone(), text);
                FileAnswer::Saved(Ok((path, None)))
            }
        };
        events.push(StorageEvent::FileJobDone(id, answer));
    }

    fn find_route(&mut self, job: RouteJob) {
        let mut last = None;
        job.run(|report| last = Some(report));
        self.0.borrow_mut().events.extend(last.map(|it| StorageEvent::RouteFound(job.ticket, it)));
    }

    fn open_folder(&mut self, dir: &Path) {
        self.0.borrow_mut().opened.push(dir.into());
    }

    fn save_screenshot(&mut self, _: &Canvas) {}

    fn save_clip(&mut self, _: Clip) {}

    fn poll(&mut self) -> Option<StorageEvent> {
        let Contents { unpolled, is_loading, events, .. } = &mut *self.0.borrow_mut();
        let scores = unpolled.take_if(|_| !*is_loading);
        scores.map(|scores| StorageEvent::ScoresLoaded(scores, Vec::new())).or_else(|| events.pop())
    }

    fn flush(&mut self) {}
}

/// Holds its skin until that is polled.
struct OneSkin(Option<Skin>);

impl SkinSource for OneSkin {
    fn select(&mut self, _: Option<&str>) -> Result<(), SkinError> {
        Ok(())
    }

    fn poll(&mut self) -> Option<SkinEvent> {
        Some(SkinEvent::Loaded(self.0.take()?.into(), SkinReport::default()))
    }
}
