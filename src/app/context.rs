use super::active_skin::ActiveSkin;
use super::clips::Clips;
use super::controls::Controls;
use super::environment::{Environment, Storage, StorageEvent};
use super::notices::Notices;
use super::runs::Runs;
use crate::gfx::Canvas;
use crate::input::{InputContext, Prompt};
use crate::look::Look;
use crate::math::Random;
use crate::replay::{Author, Date, Replay};
use crate::run::Run;
use crate::sim::{Events, Input, Mode, Setup};
use crate::sound::{Bus, Cue};
use crate::store::{Answer, Motion, Settings, Signature, WindowSize};
use crate::view::{Area, Intensity, Painter, RaceLayout, Size, ViewOptions, ui};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// New seeds are below this: short enough to say aloud, and never a date.
const SEEDS: u32 = 1_000_000;
/// More sound cues than one frame makes. If nothing takes the cues, later ones are dropped.
const MAX_CUES: usize = 256;
/// The window's size is saved once it has stopped changing for this long.
const RESIZE_DELAY: Duration = Duration::from_millis(400);

/// For a system that doesn't tell its screen's size.
const USUAL_SCREEN_WIDTH: u32 = 1366;
/// The widths of a card beside a menu. The narrowest fits a 16:10 window.
const CARD_WIDTHS: RangeInclusive<f32> = 190.0..=250.0;

/// What the screens share.
pub struct Context {
    pub controls: Controls,
    pub notices: Notices,
    pub skin: ActiveSkin,
    pub cues: Vec<Cue>,
    pub wanted_size: Option<Size>,
    /// The size of window that suits the screen.
    pub auto_window: WindowSize,
    /// In pixels.
    pub screen_width: u32,
    /// The whole window, in the menus' coordinates.
    pub window: Area,
    pub now: Duration,
    pub runs: Runs,
    storage: Box<dyn Storage>,
    clips: Clips,
    settings: Settings,
    resized: Option<(Duration, WindowSize)>,
    random: Random,
    today: fn() -> Date,
}

impl Context {
    pub fn new(Environment { mut storage, skins, seed, today }: Environment) -> Self {
        let (settings, errors) = storage.load_settings();
        let mut notices = Notices::default();
        notices.warn(errors);
        let mut context = Self {
            controls: Controls::default(),
            skin: ActiveSkin::new(skins, settings.skin.as_deref(), &mut notices),
            notices,
            cues: Vec::with_capacity(MAX_CUES),
            wanted_size: None,
            auto_window: WindowSize::default(),
            screen_width: USUAL_SCREEN_WIDTH,
            window: Area::MENU,
            now: Duration::ZERO,
            runs: Runs::default(),
            storage,
            clips: Clips::default(),
            settings,
            resized: None,
            random: Random::new(seed),
            today,
        };
        context.apply_settings();
        context
    }

    /// Takes in what the storage and the skin source have done. True if that changes the frame.
    pub fn update(&mut self, now: Duration, painter: &mut Painter) -> bool {
        self.now = now;
        if self.resized.is_some_and(|(at, _)| now.saturating_sub(at) >= RESIZE_DELAY) {
            self.save_window_size();
        }
        self.poll_storage();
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
        replay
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

    pub fn view_options(&self) -> ViewOptions {
        let Settings { motion, dive_marker, dim_scenery, .. } = self.settings;
        let intensity = if motion == Motion::Full { Intensity::Full } else { Intensity::Calm };
        ViewOptions { intensity, dive_marker, dim_scenery }
    }

    pub fn window_size(&self) -> Size {
        let WindowSize { width, height } = self.settings.window.unwrap_or(self.auto_window);
        Size::new(width, height)
    }

    /// A window for this many worlds side by side. It is lower than `size` only if the screen is narrow.
    pub fn widened(&self, size: Size, worlds: u32) -> Size {
        let aspect = RaceLayout::aspect(worlds);
        let width = (size.height as f32 * aspect).min(self.screen_width as f32 * 0.96);
        match worlds > 1 && width > size.width as f32 {
            true => Size::new(width.ceil() as u32, (width / aspect).round() as u32),
            false => size,
        }
    }

    pub fn remember_window_size(&mut self, Size { width, height }: Size) {
        let size = WindowSize::new(width, height).clamped();
        self.resized = (!self.settings.fullscreen).then_some((self.now, size));
    }

    fn save_window_size(&mut self) {
        if let Some((_, size)) = self.resized.take() {
            let chosen = (size != self.auto_window).then_some(size);
            self.change_settings(|settings| settings.window = chosen);
        }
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
        let Settings { volume, music, effects, muted, .. } = self.settings;
        self.cue(Cue::Volume(Bus::Master, if muted { 0 } else { volume.percent() }));
        self.cue(Cue::Volume(Bus::Music, music.percent()));
        self.cue(Cue::Volume(Bus::Effects, effects.percent()));
        self.controls.bindings.table = self.settings.bindings.clone();
    }

    pub fn cue(&mut self, cue: Cue) {
        if self.cues.len() < MAX_CUES {
            self.cues.push(cue);
        }
    }

    pub fn play_sounds(&mut self, events: &Events) {
        events.iter().for_each(|event| self.cue(Cue::Effect(event)));
    }

    /// What the player has chosen to wear, as far as it is unlocked.
    pub fn look(&self) -> Look {
        self.runs.feats().allowed(self.settings.look)
    }

    /// The room for cards on each side of a menu, if the window is wide.
    pub fn side_areas(&self) -> Option<[Area; 2]> {
        ui::side_areas(self.window, CARD_WIDTHS)
    }

    pub fn new_run_path(&mut self, mode: Mode) -> PathBuf {
        self.storage.new_run_path(mode)
    }

    /// `None`, with a notice, if its file can't be read.
    pub fn load_run(&mut self, path: &Path) -> Option<Replay> {
        self.storage.load_run(path).map_err(|error| self.notices.show_and_log(error)).ok()
    }

    pub fn save_run(&mut self, path: &Path, mut replay: Replay) {
        if !matches!(replay.author, Some(Author::Guest | Author::Pilot)) {
            replay.note_tally();
        }
        self.storage.save_run(path, &replay);
        self.runs.change(path.into(), Some(replay));
    }

    /// Adds a tick to an unfinished run that has been saved.
    pub fn append_to_run(&mut self, path: &Path, input: Input) {
        self.storage.append_to_run(path, input);
    }

    pub fn delete_run(&mut self, path: &Path) {
        self.storage.delete_run(path);
        self.runs.change(path.into(), None);
        self.runs.have_changed = true;
    }

    pub fn answer(&mut self, signatures: Vec<Signature>, answer: Answer) {
        self.storage.answer(signatures, answer);
    }

    pub fn save_screenshot(&mut self, canvas: &Canvas) {
        self.storage.save_screenshot(canvas);
    }

    pub fn save_clip(&mut self, run: &Run) {
        self.clips.save(run, self.skin.skin(), &mut *self.storage, &mut self.notices);
    }

    /// Waits for all loading and saving.
    pub fn flush(&mut self) {
        self.save_window_size();
        self.storage.flush();
        self.poll_storage();
    }
}
