//! The data folder as the app's [`Storage`].
//!
//! One thread writes runs, so that nothing slow can delay them. Another loads the scores, and then
//! saves settings, screenshots and clips.

use crate::app::{Storage, StorageEvent};
use crate::clip::Clip;
use crate::files::Printable;
use crate::gfx::Canvas;
use crate::replay::Replay;
use crate::sim::{FixedVec, Input, Mode};
use crate::snapshot::Snapshot;
use crate::store::{Capture, FileError, Journal, Settings, Store};
use std::collections::HashMap;
use std::mem::take;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;

/// Ticks that are written together: a tenth of a second, and so the most that a kill loses.
const BATCH: usize = 5;
/// Over three minutes of play. The game waits only if the disk stalls for longer than that.
const MAX_WAITING_JOBS: usize = 2048;

/// A run's latest ticks.
type Batch = (Arc<Path>, FixedVec<Input, BATCH>);

enum RunJob {
    Save(PathBuf, Box<Replay>),
    Append(Batch),
    Delete(PathBuf),
    /// Retries failed saves, and then drops the sender.
    Flush(Sender<()>),
}

enum OtherJob {
    Settings(Box<Settings>),
    Screenshot(Box<Canvas>),
    Clip(Box<Clip>),
    Flush(Sender<()>),
}

pub struct DiskStorage {
    store: Store,
    settings: (Settings, Vec<FileError>),
    /// The runs saved or loaded so far, so that a retry's ghost needs no disk.
    replays: HashMap<PathBuf, Replay>,
    /// One for each unfinished run that has been saved, the latest last.
    batches: Vec<Batch>,
    run_jobs: SyncSender<RunJob>,
    other_jobs: Sender<OtherJob>,
    events: Receiver<StorageEvent>,
}

impl DiskStorage {
    /// Reads the settings, and starts to load the scores. The threads end when this is dropped.
    pub fn open(store: &Store) -> Self {
        let settings = store.settings();
        let (sender, events) = mpsc::channel();
        let (run_jobs, run_queue) = mpsc::sync_channel(MAX_WAITING_JOBS);
        let (other_jobs, other_queue) = mpsc::channel();
        let worker = || Worker { store: store.clone(), events: sender.clone() };
        let (writer, other, saved) = (worker(), worker(), settings.0.clone());
        thread::spawn(move || writer.write_runs(run_queue));
        thread::spawn(move || other.do_the_rest(other_queue, saved));
        let (replays, batches) = Default::default();
        Self { store: store.clone(), settings, replays, batches, run_jobs, other_jobs, events }
    }

    /// Sends the waiting ticks first, to keep the order.
    fn send(&mut self, job: RunJob) {
        let waiting = self.batches.iter_mut().filter(|(_, inputs)| !inputs.is_empty());
        let appends = waiting.map(|(path, inputs)| RunJob::Append((path.clone(), take(inputs))));
        for job in appends.chain([job]) {
            let _ = self.run_jobs.send(job);
        }
    }
}

impl Storage for DiskStorage {
    fn load_settings(&mut self) -> (Settings, Vec<FileError>) {
        self.settings.clone()
    }

    fn save_settings(&mut self, settings: &Settings) {
        let _ = self.other_jobs.send(OtherJob::Settings(settings.clone().into()));
    }

    fn new_run_path(&mut self, mode: Mode) -> PathBuf {
        self.store.new_run_path(mode)
    }

    fn load_run(&mut self, path: &Path) -> Result<Replay, FileError> {
        if !self.replays.contains_key(path) {
            self.replays.insert(path.into(), Replay::read(path)?);
        }
        Ok(self.replays[path].clone())
    }

    fn save_run(&mut self, path: &Path, replay: &Replay) {
        self.replays.insert(path.into(), replay.clone());
        self.send(RunJob::Save(path.into(), replay.clone().into()));
        self.batches.retain(|batch| *batch.0 != *path);
        self.batches.extend(replay.is_unfinished.then(|| (path.into(), FixedVec::default())));
    }

    fn append_to_run(&mut self, path: &Path, input: Input) {
        let Some((path, inputs)) = self.batches.iter_mut().rfind(|batch| *batch.0 == *path) else {
            return;
        };
        inputs.push(input);
        if inputs.len() == BATCH {
            let _ = self.run_jobs.send(RunJob::Append((path.clone(), take(inputs))));
        }
    }

    fn delete_run(&mut self, path: &Path) {
        self.replays.remove(path);
        self.send(RunJob::Delete(path.into()));
    }

    fn save_screenshot(&mut self, canvas: &Canvas) {
        let _ = self.other_jobs.send(OtherJob::Screenshot(canvas.clone().into()));
    }

    fn save_clip(&mut self, clip: Clip) {
        let _ = self.other_jobs.send(OtherJob::Clip(clip.into()));
    }

    fn poll(&mut self) -> Option<StorageEvent> {
        self.events.try_recv().ok()
    }

    fn flush(&mut self) {
        let (sender, done) = mpsc::channel();
        self.send(RunJob::Flush(sender.clone()));
        let _ = self.other_jobs.send(OtherJob::Flush(sender));
        // This returns when both threads have dropped their senders.
        let _ = done.recv();
    }
}

/// What each thread has.
struct Worker {
    store: Store,
    events: Sender<StorageEvent>,
}

impl Worker {
    fn report(&self, event: StorageEvent) {
        let _ = self.events.send(event);
    }

    fn warn_if_failed(&self, message: &str, result: Result<(), FileError>) {
        if let Err(error) = result {
            self.report(StorageEvent::Warning(format!("{message} {error}")));
        }
    }

    fn write_runs(self, jobs: Receiver<RunJob>) {
        let mut journals = HashMap::<PathBuf, Journal>::new();
        let saved = |result| self.warn_if_failed("The run wasn't saved.", result);
        for job in jobs {
            match job {
                RunJob::Save(path, replay) => {
                    let new = || Journal::new(&self.store, path.clone(), (*replay).clone());
                    let journal = journals.entry(path.clone()).or_insert_with(new);
                    saved(journal.replace(*replay));
                    // The disk may have room again for runs that failed earlier.
                    journals.values_mut().for_each(|journal| saved(journal.flush()));
                }
                RunJob::Append((path, inputs)) => {
                    saved(
                        journals.get_mut(&*path).map_or(Ok(()), |journal| journal.append(&inputs)),
                    );
                }
                RunJob::Delete(path) => {
                    let journal = journals.remove(&path);
                    let path = journal.as_ref().map_or(&*path, Journal::path);
                    self.warn_if_failed("The run wasn't deleted.", self.store.delete_run(path));
                }
                RunJob::Flush(_done) => {
                    journals.values_mut().for_each(|journal| saved(journal.flush()))
                }
            }
        }
    }

    /// `saved` is the settings as the file has them.
    fn do_the_rest(self, jobs: Receiver<OtherJob>, mut saved: Settings) {
        let (scores, errors) = self.store.scores();
        self.report(StorageEvent::ScoresLoaded(scores, errors));
        for job in jobs {
            match job {
                OtherJob::Settings(settings) => {
                    let result =
                        self.store.save_settings(&saved, &settings).map(|()| saved = *settings);
                    self.warn_if_failed("The options weren't saved.", result);
                }
                OtherJob::Screenshot(canvas) => {
                    self.capture(Capture::Screenshot, |path| Snapshot::of(&canvas).save(path))
                }
                OtherJob::Clip(clip) => self.capture(Capture::Clip, |path| clip.save(path, |_| {})),
                OtherJob::Flush(_done) => {}
            }
        }
    }

    /// Saves under a new name, and says where.
    fn capture(&self, kind: Capture, save: impl FnOnce(&Path) -> Result<(), FileError>) {
        let saved = self.store.new_capture_path(kind).and_then(|path| save(&path).map(|()| path));
        let name = if kind == Capture::Clip { "Clip" } else { "Screenshot" };
        self.report(StorageEvent::Info(match saved {
            Ok(path) => format!("{name} saved as {}", Printable(&path)),
            Err(error) => format!("The {} wasn't saved. {error}", name.to_lowercase()),
        }));
    }
}
