//! The data folder as the app's [`Storage`].
//!
//! Writing runs, listing them, making clips, simulating, reading towers, saving edits, finding routes
//! and all quicker jobs each have a thread, so that nothing slow holds up something that a kill
//! would lose.

use crate::app::{Storage, StorageEvent};
use crate::clip::Clip;
use crate::editor::{FileJob, RouteJob};
use crate::files::Printable;
use crate::gfx::Canvas;
use crate::replay::Replay;
use crate::sim::{FixedVec, Input, Mode, Setup, Tower};
use crate::snapshot::Snapshot;
use crate::store::{Answer, Capture, FileError, Journal, Settings, Signature, Store, TowerReader};
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::mem::take;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex};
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
    Answer(Vec<Signature>, Answer),
    /// Retries failed saves, and then drops the sender.
    Flush(Sender<()>),
}

type Job = Box<dyn FnOnce(&Worker) + Send>;

/// A thread that does jobs in the order that they are added.
#[derive(Clone)]
struct Queue(Sender<Job>);

impl Queue {
    fn start(worker: Worker) -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        thread::spawn(move || jobs.into_iter().for_each(|job| job(&worker)));
        Self(sender)
    }

    fn add(&self, job: impl FnOnce(&Worker) + Send + 'static) {
        let _ = self.0.send(Box::new(job));
    }
}

pub struct DiskStorage {
    store: Store,
    settings: (Settings, Vec<FileError>),
    /// One for each unfinished run that has been saved, the latest last.
    batches: Vec<Batch>,
    run_jobs: SyncSender<RunJob>,
    /// The settings as the file has them.
    saved_settings: Arc<Mutex<Settings>>,
    listings: Queue,
    clips: Queue,
    simulations: Queue,
    towers: Queue,
    edits: Queue,
    routes: Queue,
    quick_jobs: Queue,
    events: Receiver<StorageEvent>,
}

impl DiskStorage {
    /// Reads the settings, and starts to list the runs. The threads end when this is dropped.
    pub fn open(store: &Store) -> Self {
        let settings = store.settings();
        let (sender, events) = mpsc::channel();
        let worker =
            || Worker { store: store.clone(), events: sender.clone(), towers: RefCell::default() };
        let [listings, clips, simulations, towers, edits, routes, quick_jobs] =
            [(); _].map(|()| Queue::start(worker()));
        listings.add(Worker::list_runs);
        let (run_jobs, run_queue) = mpsc::sync_channel(MAX_WAITING_JOBS);
        let (writer, writers_listings) = (worker(), listings.clone());
        thread::spawn(move || writer.write_runs(run_queue, &writers_listings));
        Self {
            store: store.clone(),
            saved_settings: Arc::new(settings.0.clone().into()),
            settings,
            batches: Vec::new(),
            run_jobs,
            listings,
            clips,
            simulations,
            towers,
            edits,
            routes,
            quick_jobs,
            events,
        }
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
        let (settings, saved) = (settings.clone(), self.saved_settings.clone());
        self.quick_jobs.add(move |worker| {
            let Ok(mut saved) = saved.lock() else { return };
            let result = worker.store.save_settings(&saved, &settings).map(|()| *saved = settings);
            worker.warn_if_failed("The options weren't saved.", result);
        });
    }

    fn new_run_path(&mut self, mode: Mode) -> PathBuf {
        self.store.new_run_path(mode)
    }

    fn load_run(&mut self, path: &Path) {
        let path = path.to_owned();
        self.quick_jobs.add(|worker| {
            let replay = Replay::read(&path).map(Box::new);
            worker.report(StorageEvent::RunLoaded(path, replay));
        });
    }

    fn save_run(&mut self, path: &Path, replay: &Replay) {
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
        self.send(RunJob::Delete(path.into()));
    }

    fn answer(&mut self, signatures: Vec<Signature>, answer: Answer) {
        self.send(RunJob::Answer(signatures, answer));
    }

    fn simulate_day(&mut self, setup: Setup) {
        self.simulations.add(move |worker| worker.report(StorageEvent::day_simulated(&setup)));
    }

    fn list_skins(&mut self) {
        self.quick_jobs
            .add(|worker| worker.report(StorageEvent::SkinsListed(worker.store.skins())));
    }

    fn keep_hero(&mut self, name: &str, png: &[u8]) {
        let (name, png) = (name.to_owned(), png.to_owned());
        self.quick_jobs.add(move |worker| {
            worker.report(StorageEvent::HeroKept(worker.store.keep_hero(&name, &png)))
        });
        self.list_skins();
    }

    fn list_towers(&mut self) {
        self.towers.add(|worker| {
            worker
                .report(StorageEvent::TowersListed(worker.towers.borrow_mut().list(&worker.store)))
        });
    }

    fn load_tower(&mut self, path: &Path) {
        let path = path.to_owned();
        self.towers.add(|worker| {
            worker.report(StorageEvent::TowerLoaded(worker.towers.borrow_mut().read(path)))
        });
    }

    fn keep_tower(&mut self, tower: Arc<Tower>) {
        self.towers.add(move |worker| {
            worker.report(StorageEvent::Info(
                match worker.towers.borrow_mut().keep(&worker.store, &tower) {
                    Ok(path) => format!("The tower is saved as {}", Printable(&path)),
                    Err(error) => format!("The tower wasn't saved. {error}"),
                },
            ));
        });
    }

    fn do_file_job(&mut self, id: usize, job: FileJob) {
        self.edits.add(move |worker| {
            let answer = worker.store.do_file_job(job);
            worker.report(StorageEvent::FileJobDone(id, answer));
        });
    }

    fn find_route(&mut self, job: RouteJob) {
        self.routes.add(move |worker| {
            job.run(|report| worker.report(StorageEvent::RouteFound(job.ticket.clone(), report)))
        });
    }

    fn open_folder(&mut self, dir: &Path) {
        let dir = dir.to_owned();
        self.quick_jobs.add(|worker| {
            // A file manager may stay open for hours, so nothing waits for this thread.
            let events = worker.events.clone();
            thread::spawn(move || {
                if let Err(error) = super::file_manager::open(&dir) {
                    let _ = events.send(StorageEvent::Info(error.to_string()));
                }
            });
        });
    }

    fn save_screenshot(&mut self, canvas: &Canvas) {
        let snapshot = Snapshot::of(canvas);
        self.quick_jobs.add(move |worker| {
            let saved = worker.capture(Capture::Screenshot, |path| snapshot.save(path));
            worker.report(StorageEvent::Info(match saved {
                Ok(path) => format!("Screenshot saved as {}", Printable(&path)),
                Err(error) => format!("The screenshot wasn't saved. {error}"),
            }));
        });
    }

    fn save_clip(&mut self, clip: Clip) {
        self.clips.add(|worker| {
            let saved = worker.capture(Capture::Clip, |path| clip.save(path, |_| {}));
            worker.report(StorageEvent::ClipSaved(saved));
        });
    }

    fn poll(&mut self) -> Option<StorageEvent> {
        self.events.try_recv().ok()
    }

    fn flush(&mut self) {
        // Each `recv` returns when its thread drops the sender. The runs' thread adds listings, so it
        // is waited for first.
        let (sender, done) = mpsc::channel();
        self.send(RunJob::Flush(sender));
        let _ = done.recv();
        for queue in [
            &self.edits,
            &self.listings,
            &self.clips,
            &self.simulations,
            &self.towers,
            &self.quick_jobs,
        ] {
            let (sender, done) = mpsc::channel::<()>();
            queue.add(|_| drop(sender));
            let _ = done.recv();
        }
    }
}

/// What each thread has.
struct Worker {
    store: Store,
    events: Sender<StorageEvent>,
    towers: RefCell<TowerReader>,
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

    fn list_runs(&self) {
        let (scores, errors) = self.store.scores_with_caching();
        self.report(StorageEvent::ScoresLoaded(scores, errors));
    }

    fn write_runs(self, jobs: Receiver<RunJob>, listings: &Queue) {
        let mut journals = HashMap::<PathBuf, Journal>::new();
        let mut failing = HashSet::new();
        // Ticks are saved ten times a second, so only a change is reported.
        let mut saved = |path: &Path, result: Result<(), FileError>| {
            let has_changed = match result {
                Ok(()) => failing.remove(path),
                Err(_) => failing.insert(path.to_owned()),
            };
            if has_changed {
                self.report(StorageEvent::RunSaved(path.into(), result));
            }
        };
        for job in jobs {
            match job {
                RunJob::Save(path, replay) => {
                    let new = || Journal::new(&self.store, path.clone(), (*replay).clone());
                    saved(&path, journals.entry(path.clone()).or_insert_with(new).replace(*replay));
                    // The disk may have room again for runs that failed earlier.
                    journals.iter_mut().for_each(|(path, journal)| saved(path, journal.flush()));
                }
                RunJob::Append((path, inputs)) => {
                    let journal = journals.get_mut(&*path);
                    saved(&path, journal.map_or(Ok(()), |journal| journal.append(&inputs)));
                }
                RunJob::Delete(path) => {
                    saved(&path, Ok(()));
                    let journal = journals.remove(&path);
                    let path = journal.as_ref().map_or(&*path, Journal::path);
                    self.warn_if_failed("The run wasn't deleted.", self.store.delete_run(path));
                    // Another run may have moved into a top ten, and the listing checks it.
                    listings.add(Self::list_runs);
                }
                RunJob::Answer(signatures, answer) => {
                    let result = self.store.answer(&signatures, answer);
                    if result.is_ok() && answer == Answer::Mine {
                        self.report(StorageEvent::Info("Those runs are now yours".into()));
                    }
                    self.warn_if_failed("Your answer wasn't saved.", result);
                    listings.add(Self::list_runs);
                }
                RunJob::Flush(_done) => {
                    journals.iter_mut().for_each(|(path, journal)| saved(path, journal.flush()));
                }
            }
        }
    }

    /// Saves under a new name, and gives that.
    fn capture(
        &self,
        kind: Capture,
        save: impl FnOnce(&Path) -> Result<(), FileError>,
    ) -> Result<PathBuf, FileError> {
        self.store.new_capture_path(kind).and_then(|path| save(&path).map(|()| path))
    }
}
