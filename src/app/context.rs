use super::controls::Controls;
use super::look::ActiveSkin;
use super::notices::Notices;
use super::saver::{News, Recorder, Saver};
use crate::gfx::Canvas;
use crate::math::Random;
use crate::replay::{Date, Replay};
use crate::sim::Events;
use crate::skin::SkinError;
use crate::sound::Cue;
use crate::store::{Motion, Run, Settings, Store, WindowSize};
use crate::view::{Intensity, Painter, Size};
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

/// Short enough to pass on by word of mouth, and below any day's seed.
const SEEDS: u32 = 1_000_000;
/// More than a frame ever has. The rest are dropped if nobody listens.
const MAX_CUES: usize = 256;
/// A window's size is saved once it has held for this long.
const SETTLING: Duration = Duration::from_millis(400);

/// All that the game takes from the world outside, apart from time and input.
pub struct Environment {
    pub store: Store,
    /// Used instead of the skin in the settings.
    pub skin: Option<PathBuf>,
    /// Decides the seeds of new towers.
    pub luck: u64,
    pub today: fn() -> Date,
}

impl Environment {
    pub fn real() -> Self {
        let luck = RandomState::new().hash_one(());
        Self { store: Store::in_usual_place(), skin: None, luck, today: Date::today }
    }
}

/// What the screens share.
pub struct Context {
    pub controls: Controls,
    pub notices: Notices,
    pub look: ActiveSkin,
    pub cues: Vec<Cue>,
    pub wanted_size: Option<Size>,
    pub now: Duration,
    store: Store,
    saver: Saver,
    settings: Settings,
    resized: Option<(Duration, WindowSize)>,
    luck: Random,
    today: fn() -> Date,
}

impl Context {
    pub fn new(Environment { store, skin, luck, today }: Environment) -> Result<Self, SkinError> {
        let (settings, errors) = store.settings();
        let mut notices = Notices::default();
        notices.warn(errors);
        let look = match skin {
            Some(dir) => ActiveSkin::of_folder(&dir)?,
            None => chosen_look(&settings, &store, &mut notices),
        };
        let mut context = Self {
            controls: Controls::new(),
            notices,
            look,
            cues: Vec::with_capacity(MAX_CUES),
            wanted_size: None,
            now: Duration::ZERO,
            saver: Saver::start(&store, settings.clone()),
            resized: None,
            luck: Random::new(luck),
            store,
            settings,
            today,
        };
        context.cue_volume();
        Ok(context)
    }

    /// Takes in what other threads have done. True if the frame must be drawn again.
    pub fn update(&mut self, now: Duration, painter: &mut Painter) -> bool {
        self.now = now;
        if self.resized.is_some_and(|(at, _)| now.saturating_sub(at) >= SETTLING) {
            self.save_window_size();
        }
        self.hear_from_saver();
        self.look.update(painter, &mut self.notices) | self.notices.update(now)
    }

    fn hear_from_saver(&mut self) {
        for news in self.saver.news() {
            match news {
                News::Done(message) => self.notices.tell(message),
                News::Failed(message) => self.notices.warn([message]),
            }
        }
    }

    pub fn new_seed(&mut self) -> u64 {
        self.luck.below(SEEDS).into()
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
            self.look = chosen_look(&self.settings, &self.store, &mut self.notices);
        }
        if self.settings != before {
            self.cue_volume();
            self.saver.save_settings(self.settings.clone());
        }
    }

    pub fn skin_names(&self) -> Vec<String> {
        self.store.skin_names()
    }

    pub fn intensity(&self) -> Intensity {
        match self.settings.motion {
            Motion::Full => Intensity::Full,
            Motion::Reduced => Intensity::Calm,
        }
    }

    pub fn window_size(&self) -> Size {
        Size::new(self.settings.window.width, self.settings.window.height)
    }

    pub fn remember_window_size(&mut self, Size { width, height }: Size) {
        self.resized = Some((self.now, WindowSize::new(width, height).clamped()));
    }

    fn save_window_size(&mut self) {
        if let Some((_, size)) = self.resized.take() {
            self.change_settings(|settings| settings.window = size);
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

    fn cue_volume(&mut self) {
        self.cue(Cue::Volume(if self.settings.muted { 0 } else { self.settings.volume.percent() }));
    }

    pub fn cue(&mut self, cue: Cue) {
        if self.cues.len() < MAX_CUES {
            self.cues.push(cue);
        }
    }

    pub fn sound(&mut self, events: &Events) {
        events.iter().for_each(|event| self.cue(Cue::Effect(event)));
    }

    pub fn record(&self, replay: Replay) -> Recorder {
        self.saver.record(replay)
    }

    /// Every kept run, best first, the one that has just ended included.
    pub fn runs(&mut self) -> Vec<Run> {
        self.saver.finish();
        let (runs, errors) = self.store.runs();
        self.notices.warn(errors);
        runs
    }

    /// None, and a notice, if its file can't be read.
    pub fn replay_of(&mut self, run: &Run) -> Option<Replay> {
        Replay::read(&run.path).map_err(|error| self.notices.tell(error)).ok()
    }

    pub fn save_screenshot(&self, canvas: &Canvas) {
        self.saver.save_screenshot(canvas.clone());
    }

    pub fn finish_saving(&mut self) {
        self.save_window_size();
        self.saver.finish();
        self.hear_from_saver();
    }
}

/// The skin that the settings name, or the built-in art if they name none or it can't be read.
fn chosen_look(settings: &Settings, store: &Store, notices: &mut Notices) -> ActiveSkin {
    let dir = settings.skin.as_ref().zip(store.skins_dir()).map(|(name, dir)| dir.join(name));
    let look =
        dir.and_then(|dir| ActiveSkin::of_folder(&dir).map_err(|error| notices.tell(error)).ok());
    look.unwrap_or_else(ActiveSkin::built_in)
}
