use super::active_skin::ActiveSkin;
use super::calendar;
use super::clips::Clips;
use super::controls::Controls;
use super::cues::Cues;
use super::editing::Editing;
use super::environment::{Environment, Storage, StorageEvent};
use super::notices::Notices;
use super::runs::Runs;
use super::tower_files::TowerFiles;
use super::window::WindowState;
use crate::input::{InputContext, Prompt};
use crate::look::Look;
use crate::math::Random;
use crate::replay::{Date, Replay};
use crate::run::Run;
use crate::sim::Setup;
use crate::store::{Motion, Settings};
use crate::view::{Intensity, Painter, ViewOptions};
use std::time::Duration;

/// New seeds are below this: short enough to say aloud, and never a date.
const SEEDS: u32 = 1_000_000;

/// What the screens share: a part for each job, and the settings, which several parts follow.
pub struct Context {
    pub window: WindowState,
    pub sound: Cues,
    pub runs: Runs,
    pub towers: TowerFiles,
    pub editing: Editing,
    pub storage: Box<dyn Storage>,
    pub controls: Controls,
    pub notices: Notices,
    pub skin: ActiveSkin,
    pub now: Duration,
    clips: Clips,
    settings: Settings,
    random: Random,
    today: fn() -> Date,
}

impl Context {
    pub fn new(Environment { mut storage, skins, seed, today }: Environment) -> Self {
        let (settings, errors) = storage.load_settings();
        storage.list_skins();
        let mut notices = Notices::default();
        notices.warn(errors);
        let mut context = Self {
            controls: Controls::default(),
            skin: ActiveSkin::new(skins, &settings, &mut notices),
            notices,
            sound: Cues::new(),
            window: WindowState::new(&settings),
            now: Duration::ZERO,
            runs: Runs::default(),
            towers: TowerFiles::default(),
            editing: Editing::default(),
            storage,
            clips: Clips::default(),
            settings,
            random: Random::new(seed),
            today,
        };
        context.apply_settings();
        context
    }

    /// Takes in what the storage and the skin source have done. True if that changes the frame.
    pub fn update(&mut self, now: Duration, painter: &mut Painter) -> bool {
        self.now = now;
        self.save_window(now);
        self.poll_storage();
        self.editing.update(now, &mut *self.storage);
        let has_new_skin = self.skin.update(painter, &mut self.notices);
        if has_new_skin {
            self.clips.skin_changed();
        }
        has_new_skin | self.notices.update(now)
    }

    fn poll_storage(&mut self) {
        while let Some(event) = self.storage.poll() {
            match event {
                StorageEvent::Info(message) => self.notices.show_and_log(message),
                StorageEvent::Warning(message) => self.notices.warn([message]),
                StorageEvent::ClipSaved(result) => self.clips.finish(result, &mut self.notices),
                StorageEvent::RunSaved(path, Ok(())) => {
                    if self.runs.unsaved.remove(&path) && self.runs.unsaved.is_empty() {
                        self.notices.show("Every run is saved now");
                    }
                }
                StorageEvent::RunSaved(path, Err(error)) => {
                    self.runs.unsaved.insert(path);
                    self.notices.show_and_log(format_args!("The run wasn't saved. {error}"));
                }
                StorageEvent::RunLoaded(path, Ok(replay)) => self.runs.set_loaded(path, *replay),
                StorageEvent::RunLoaded(_, Err(error)) => self.notices.show_and_log(error),
                StorageEvent::DaySimulated(runs) => {
                    self.runs.set_daily_rivals(*runs, &mut *self.storage)
                }
                StorageEvent::TowersListed(list) => {
                    self.runs.have_changed |= self.towers.set_list(list)
                }
                StorageEvent::TowerLoaded(file) => self.towers.set_loaded(file),
                StorageEvent::FileJobDone(id, answer) => {
                    let news = self.editing.set_answer(id, answer);
                    news.into_iter().for_each(|news| self.notices.show_and_log(news));
                }
                StorageEvent::RouteFound(ticket, report) => {
                    self.editing.set_report(&ticket, report)
                }
                StorageEvent::SkinsListed(list) => self.skin.set_list(list, &mut self.notices),
                StorageEvent::HeroKept(Ok(name)) => {
                    self.notices.show(format_args!(
                        "{name} is your hero. To change that, go to Options > Skin"
                    ));
                    self.choose_hero(Some(name));
                }
                StorageEvent::HeroKept(Err(error)) => {
                    self.notices.show_and_log(format_args!("The hero wasn't saved. {error}"))
                }
                StorageEvent::ScoresLoaded(scores, errors) => {
                    self.runs.set_listing(scores);
                    self.notices.warn(errors);
                }
            }
        }
    }

    /// An empty recording of a run that starts now.
    pub fn new_replay(&mut self, setup: Setup) -> Replay {
        if let Some(day) = Date::of_tower(&setup).filter(|&day| day < self.today()) {
            self.notices.show(format_args!(
                "This was the daily tower of {day}, so it no longer counts for your streak"
            ));
        }
        let mut replay = Replay::new(setup);
        (replay.date, replay.speed) = (Some(self.today()), self.settings.speed);
        self.prepare_medals(&replay);
        replay
    }

    /// Starts to work out the medals of a daily run's tower. Only the newest rules have medals.
    pub fn prepare_medals(&mut self, replay: &Replay) {
        if replay.date.is_some_and(|date| replay.setup == calendar::tower(date)) {
            self.runs.simulate_day(replay.setup.clone(), &mut *self.storage);
        }
    }

    pub fn new_seed(&mut self) -> u64 {
        self.random.below(SEEDS).into()
    }

    pub fn prompt<'a>(&'a self, context: InputContext, template: &'a str) -> Prompt<'a> {
        self.controls.bindings.prompt(context, template)
    }

    pub fn today(&self) -> Date {
        (self.today)()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Applies and saves a change.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings.skin != before.skin {
            self.skin.select(self.settings.skin.as_deref(), &mut self.notices);
        }
        if self.settings != before {
            self.apply_settings();
            self.storage.save_settings(&self.settings);
        }
    }

    pub fn choose_hero(&mut self, name: Option<String>) {
        self.skin.heroes.choose(name.clone());
        self.change_settings(|settings| settings.hero = name);
    }

    pub fn view_options(&self) -> ViewOptions {
        let Settings { motion, dive_marker, dim_scenery, .. } = self.settings;
        let intensity = if motion == Motion::Full { Intensity::Full } else { Intensity::Calm };
        ViewOptions { intensity, dive_marker, dim_scenery }
    }

    pub fn toggle_mute(&mut self) {
        self.change_settings(|settings| settings.muted = !settings.muted);
        self.notices.show(match self.settings.muted {
            _ if !cfg!(feature = "sound") => "This copy was built without sound",
            true => "Sound off",
            false => "Sound on",
        });
    }

    fn apply_settings(&mut self) {
        self.sound.set_volumes(&self.settings);
        self.controls.bindings.table = self.settings.bindings.clone();
    }

    /// What the player has chosen to wear, as far as it is unlocked.
    pub fn look(&self) -> Look {
        self.runs.feats().allowed(self.settings.look)
    }

    pub fn save_clip(&mut self, run: &Run) {
        self.clips.save(run, self.skin.skin(), &mut *self.storage, &mut self.notices);
    }

    /// Waits for all loading and saving.
    pub fn flush(&mut self) {
        self.save_window(Duration::MAX);
        self.storage.flush();
        self.poll_storage();
        // An edited tower is saved only once its last job has been answered.
        if self.editing.ask_for_files(&mut *self.storage) {
            self.storage.flush();
            self.poll_storage();
        }
    }
}
