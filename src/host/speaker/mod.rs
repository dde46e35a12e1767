//! Plays the mixer on the default audio device, if there is one.

#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "alsa.rs")]
mod backend;

use crate::sim::Event;
use crate::sound::{Bus, Cue, Mixer, Tune};
#[cfg(not(any(windows, target_os = "macos")))]
use backend::Alsa as Backend;
#[cfg(any(windows, target_os = "macos"))]
use backend::Cpal as Backend;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

const MAX_WAITING_EFFECTS: usize = 128;
/// Short enough for a bounce to be heard as it is seen.
const BUFFERS_PER_SECOND: u32 = 60;
/// The wait before each new try, after a device has gone or while there is none.
const REOPEN_AFTER: Duration = Duration::from_secs(1);
const NO_TUNE: u8 = u8::MAX;

/// Sound that never holds the game up: without a working device it is silent.
pub struct Speaker {
    effects: SyncSender<Event>,
    inbox: Arc<Inbox>,
}

/// What the game has asked for. An effect may be dropped, but the tune and the volumes never are.
struct Inbox {
    /// Locked only on the audio side, by one stream after another.
    effects: Mutex<Receiver<Event>>,
    /// A place in [`Tune::ALL`], or [`NO_TUNE`].
    tune: AtomicU8,
    volumes: [AtomicU8; Bus::ALL.len()],
    finished: AtomicBool,
}

impl Speaker {
    /// Returns at once. The device is opened on a thread of its own.
    pub fn start() -> Self {
        let (effects, waiting) = mpsc::sync_channel(MAX_WAITING_EFFECTS);
        let inbox = Arc::new(Inbox {
            effects: waiting.into(),
            tune: NO_TUNE.into(),
            volumes: Default::default(),
            finished: false.into(),
        });
        let speaker = Self { effects, inbox: inbox.clone() };
        let _ = thread::Builder::new().name("speaker".into()).spawn(move || {
            let Some(backend) = Backend::load() else { return };
            while inbox.is_wanted() {
                backend.play(&inbox);
                thread::sleep(REOPEN_AFTER);
            }
        });
        speaker
    }

    /// Neither blocks nor allocates.
    pub fn send(&self, cue: Cue) {
        match cue {
            Cue::Effect(event) => drop(self.effects.try_send(event)),
            Cue::Tune(tune) => self.inbox.tune.store(tune.map_or(NO_TUNE, |t| t as u8), SeqCst),
            Cue::Volume(bus, percent) => self.inbox.volumes[bus as usize].store(percent, SeqCst),
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.inbox.finished.store(true, SeqCst);
    }
}

impl Inbox {
    fn is_wanted(&self) -> bool {
        !self.finished.load(SeqCst)
    }

    fn take_effects(&self, each: impl FnMut(Event)) {
        if let Ok(effects) = self.effects.try_lock() {
            effects.try_iter().for_each(each);
        }
    }
}

/// The samples for one stream.
struct Samples {
    inbox: Arc<Inbox>,
    mixer: Mixer,
    channels: usize,
    pace: Pace,
}

impl Samples {
    fn new(inbox: &Arc<Inbox>, sample_rate: u32, channels: usize) -> Self {
        // Effects from while there was no device would all sound at once.
        inbox.take_effects(drop);
        let pace = Pace::new(f64::from(sample_rate) * channels as f64);
        Self { inbox: inbox.clone(), mixer: Mixer::new(sample_rate), channels, pace }
    }

    fn fill<T>(&mut self, buffer: &mut [T], convert: impl Fn(f32) -> T) {
        let Self { inbox, mixer, channels, pace } = self;
        pace.wait_to_give(buffer.len());
        for (bus, volume) in Bus::ALL.into_iter().zip(&inbox.volumes) {
            mixer.cue(Cue::Volume(bus, volume.load(SeqCst)));
        }
        mixer.cue(Cue::Tune(Tune::ALL.get(usize::from(inbox.tune.load(SeqCst))).copied()));
        inbox.take_effects(|event| mixer.cue(Cue::Effect(event)));
        mixer.fill(buffer, *channels, convert);
    }
}

/// Holds back a device that has no clock, such as ALSA's null device, which would otherwise take
/// samples as fast as a core can make them. A real one never gets far enough ahead to wait.
struct Pace {
    started: Instant,
    samples_per_second: f64,
    samples: u64,
}

impl Pace {
    const HEAD_START: Duration = Duration::from_millis(500);
    /// Far beyond the error of any real device's clock.
    const FASTEST: f64 = 1.02;

    fn new(samples_per_second: f64) -> Self {
        Self { started: Instant::now(), samples_per_second, samples: 0 }
    }

    fn wait_to_give(&mut self, samples: usize) {
        let seconds = self.samples as f64 / self.samples_per_second / Self::FASTEST;
        let given = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        if let Some(ahead) = given.checked_sub(self.started.elapsed() + Self::HEAD_START) {
            thread::sleep(ahead);
        }
        self.samples += samples as u64;
    }
}
