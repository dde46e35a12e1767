//! Plays the mixer on the default audio device, if there is one.

use crate::sim::Event;
use crate::sound::{Cue, Mixer, Tune};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream};
use cpal::{I24, StreamConfig, U24};
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

const MAX_WAITING_EFFECTS: usize = 128;
/// Short enough for a bounce to be heard as it is seen.
const BUFFERS_PER_SECOND: u32 = 60;
/// A stream that lasted this long is opened again when it fails, as it does when headphones are
/// pulled out. One that fails sooner is given up, because ALSA prints a complaint at every try.
const PROVEN_AFTER: Duration = Duration::from_secs(5);
/// The time that the system gets to choose its next device.
const REOPEN_AFTER: Duration = Duration::from_secs(1);
const NO_TUNE: u8 = u8::MAX;

/// Sound that never holds the game up: without a working device it is silent.
pub struct Speaker {
    effects: SyncSender<Event>,
    inbox: Arc<Inbox>,
    /// Ends the stream. The stream sends this too, when it fails.
    stop: SyncSender<()>,
}

/// What the game has asked for. An effect may be dropped, but the tune and the volume never are.
struct Inbox {
    /// Locked only on the audio side, by one stream after another.
    effects: Mutex<Receiver<Event>>,
    /// A place in [`Tune::ALL`], or [`NO_TUNE`].
    tune: AtomicU8,
    volume: AtomicU8,
    finished: AtomicBool,
}

impl Speaker {
    /// Returns at once. The device is opened on a thread of its own.
    pub fn start() -> Self {
        let (effects, waiting) = mpsc::sync_channel(MAX_WAITING_EFFECTS);
        let (stop, stopped) = mpsc::sync_channel(1);
        let inbox = Arc::new(Inbox {
            effects: waiting.into(),
            tune: NO_TUNE.into(),
            volume: 100.into(),
            finished: false.into(),
        });
        let output = Output { inbox: inbox.clone(), stop: stop.clone() };
        let _ = thread::Builder::new().name("speaker".into()).spawn(move || output.run(&stopped));
        Self { effects, inbox, stop }
    }

    /// Neither blocks nor allocates.
    pub fn send(&self, cue: Cue) {
        match cue {
            Cue::Effect(event) => drop(self.effects.try_send(event)),
            Cue::Tune(tune) => self.inbox.tune.store(tune.map_or(NO_TUNE, |t| t as u8), SeqCst),
            Cue::Volume(percent) => self.inbox.volume.store(percent, SeqCst),
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.inbox.finished.store(true, SeqCst);
        let _ = self.stop.try_send(());
    }
}

impl Inbox {
    fn take_effects(&self, each: impl FnMut(Event)) {
        if let Ok(effects) = self.effects.try_lock() {
            effects.try_iter().for_each(each);
        }
    }

    fn deliver(&self, mixer: &mut Mixer) {
        mixer.cue(Cue::Volume(self.volume.load(SeqCst)));
        mixer.cue(Cue::Tune(Tune::ALL.get(usize::from(self.tune.load(SeqCst))).copied()));
        self.take_effects(|event| mixer.cue(Cue::Effect(event)));
    }
}

/// The speaker's own thread.
struct Output {
    inbox: Arc<Inbox>,
    stop: SyncSender<()>,
}

impl Output {
    fn run(&self, stopped: &Receiver<()>) {
        while let Some(stream) = self.open() {
            let opened = Instant::now();
            let _ = stopped.recv();
            drop(stream);
            if opened.elapsed() < PROVEN_AFTER {
                return;
            }
            thread::sleep(REOPEN_AFTER);
            // A dying stream may have failed more than once.
            let _ = stopped.try_recv();
            if self.inbox.finished.load(SeqCst) {
                return;
            }
        }
    }

    fn open(&self) -> Option<Stream> {
        let device = cpal::default_host().default_output_device()?;
        let usual = device.default_output_config().ok()?;
        let build = match usual.sample_format() {
            SampleFormat::I8 => Self::build::<i8>,
            SampleFormat::I16 => Self::build::<i16>,
            SampleFormat::I24 => Self::build::<I24>,
            SampleFormat::I32 => Self::build::<i32>,
            SampleFormat::I64 => Self::build::<i64>,
            SampleFormat::U8 => Self::build::<u8>,
            SampleFormat::U16 => Self::build::<u16>,
            SampleFormat::U24 => Self::build::<U24>,
            SampleFormat::U32 => Self::build::<u32>,
            SampleFormat::U64 => Self::build::<u64>,
            SampleFormat::F32 => Self::build::<f32>,
            SampleFormat::F64 => Self::build::<f64>,
            _ => return None,
        };
        let short = BufferSize::Fixed(usual.sample_rate() / BUFFERS_PER_SECOND);
        let stream = [short, BufferSize::Default].into_iter().find_map(|buffer_size| {
            build(self, &device, StreamConfig { buffer_size, ..usual.config() })
        })?;
        // What happened while there was no device is old news.
        self.inbox.take_effects(drop);
        stream.play().ok().map(|()| stream)
    }

    fn build<T>(&self, device: &Device, config: StreamConfig) -> Option<Stream>
    where
        T: SizedSample + FromSample<f32>,
    {
        let (inbox, stop) = (self.inbox.clone(), self.stop.clone());
        let channels = usize::from(config.channels);
        let mut mixer = Mixer::new(config.sample_rate);
        let mut pace = Pace::new(f64::from(config.sample_rate) * channels as f64);
        let fill = move |buffer: &mut [T], _: &_| {
            pace.wait_to_give(buffer.len());
            inbox.deliver(&mut mixer);
            mixer.fill(buffer, channels, T::from_sample);
        };
        let fail = move |error: cpal::Error| match error.kind() {
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            _ => drop(stop.try_send(())),
        };
        device.build_output_stream(config, fill, fail, None).ok()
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
