//! Writes to disk on a thread of its own, so that a slow disk holds up no frame.

use crate::gfx::Canvas;
use crate::replay::Replay;
use crate::sim::{Input, World};
use crate::snapshot::Snapshot;
use crate::store::{FileError, RunFile, Settings, Store};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

const MAX_JOBS_WAITING: usize = 64;

enum Job {
    Run(Arc<Recording>),
    Prune,
    Settings(Settings),
    Screenshot(Canvas),
    /// Dropped when the jobs before it are done.
    Milestone {
        _reached: Sender<()>,
    },
}

/// What the player should hear of a job.
pub enum News {
    Done(String),
    Failed(String),
}

struct Recording {
    replay: Mutex<Replay>,
    file: Mutex<RunFile>,
    /// Stays set after a save that failed, so that the next one tries again.
    has_news: AtomicBool,
}

pub struct Saver {
    store: Store,
    jobs: SyncSender<Job>,
    news: Receiver<News>,
}

impl Saver {
    pub fn start(store: &Store, mut settings: Settings) -> Self {
        let ((jobs, queue), (reporter, news)) =
            (mpsc::sync_channel(MAX_JOBS_WAITING), mpsc::channel());
        let own_store = store.clone();
        thread::spawn(move || {
            for job in queue {
                work(job, &own_store, &mut settings, |news| drop(reporter.send(news)));
            }
        });
        Self { store: store.clone(), jobs, news }
    }

    pub fn record(&self, replay: Replay) -> Recorder {
        let recording = Recording {
            replay: replay.into(),
            file: self.store.begin_run().into(),
            has_news: false.into(),
        };
        Recorder { recording: recording.into(), jobs: self.jobs.clone() }
    }

    pub fn save_settings(&self, settings: Settings) {
        queue(&self.jobs, Job::Settings(settings));
    }

    pub fn save_screenshot(&self, canvas: Canvas) {
        queue(&self.jobs, Job::Screenshot(canvas));
    }

    /// Waits until all that was asked for is on disk, or has failed.
    pub fn finish(&self) {
        let (_reached, milestone) = mpsc::channel();
        queue(&self.jobs, Job::Milestone { _reached });
        let _ = milestone.recv();
    }

    pub fn news(&self) -> impl Iterator<Item = News> {
        self.news.try_iter()
    }
}

/// Records one run.
pub struct Recorder {
    recording: Arc<Recording>,
    jobs: SyncSender<Job>,
}

impl Recorder {
    /// Adds the tick that `world` has just played, so that any save is a whole run up to its result.
    pub fn push(&self, input: Input, world: &World) {
        let mut replay = lock(&self.recording.replay);
        if !replay.is_full() {
            replay.push(input);
            replay.set_result(world);
            self.recording.has_news.store(true, Ordering::SeqCst);
        }
    }

    pub fn save(&self) {
        queue(&self.jobs, Job::Run(self.recording.clone()));
    }
}

/// However a run is left, it is kept.
impl Drop for Recorder {
    fn drop(&mut self) {
        self.save();
        queue(&self.jobs, Job::Prune);
    }
}

fn queue(jobs: &SyncSender<Job>, job: Job) {
    // The thread lives for as long as anything can send to it.
    let _ = jobs.send(job);
}

/// `saved` is the settings as they were last read or written.
fn work(job: Job, store: &Store, saved: &mut Settings, report: impl Fn(News)) {
    let failed = |error: &dyn ToString| report(News::Failed(error.to_string()));
    match job {
        Job::Run(recording) if !recording.has_news.swap(false, Ordering::SeqCst) => {}
        Job::Run(recording) => {
            let replay = lock(&recording.replay).clone();
            if let Err(error) = lock(&recording.file).save(&replay) {
                recording.has_news.store(true, Ordering::SeqCst);
                failed(&format_args!("The run wasn't saved. {error}"));
            }
        }
        Job::Prune => store.prune().iter().for_each(|error| failed(error)),
        Job::Settings(settings) => match store.save_settings(saved, &settings) {
            Ok(()) => *saved = settings,
            Err(error) => {
                failed(&format_args!("The options weren't saved. {error}"));
            }
        },
        Job::Screenshot(canvas) => report(News::Done(match screenshot(&canvas, store) {
            Ok(path) => format!("Screenshot saved as {}", path.display()),
            Err(error) => format!("The screenshot wasn't saved. {error}"),
        })),
        Job::Milestone { .. } => {}
    }
}

fn screenshot(canvas: &Canvas, store: &Store) -> Result<PathBuf, FileError> {
    let path = store.new_screenshot_path()?;
    Snapshot::of(canvas).save(&path)?;
    Ok(path)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
