//! Runs replays, scripts and towers against their goldens. `docs/golden-frames.md` is the reference.

mod folder;
pub mod junit;
mod plan;
mod player;
mod screens;
mod script;
pub mod settings;
mod source;
pub mod starter;

pub use plan::{PlanError, Suite};
pub use source::{FrameSize, Renderer, has_extension, page_size, parse_size, state};

use crate::files::{FileError, Printable, shell_word};
use crate::parallel;
use crate::snapshot::{self, Entry, Intent, Snapshot, Verdict};
use folder::Case;
use settings::SkinSetting;
use source::FrameSource;
use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZero;
use std::path::{Path, PathBuf};

/// The most goldens that `--every` may make of one replay.
const MAX_NEW_FRAMES: u32 = 10_000;
/// The folder beside goldens that keeps those which an update replaced without knowing their skin or size.
const BACKUPS: &str = ".replaced";

#[derive(Clone, Copy)]
pub enum WantedTick {
    At(u32),
    Last,
}

impl WantedTick {
    pub fn number(self, last: u32) -> u32 {
        if let Self::At(tick) = self { tick } else { last }
    }
}

/// The frames that an update writes, if they differ or are missing.
pub enum Update {
    /// Those that have goldens. A case with none gets its last frame.
    All,
    /// Those too, with one at each multiple of this and the last.
    Every(NonZero<u32>),
    /// These and no others.
    Only(Vec<WantedTick>),
}

/// What came of one golden, or of a file that gave no frame.
pub struct TestResult {
    pub path: PathBuf,
    pub outcome: TestOutcome,
}

pub enum TestOutcome {
    Passed,
    Written,
    Failed(FailedTest),
}

pub struct FailedTest {
    /// For the terminal.
    pub line: String,
    pub entry: Entry,
    /// The command that accepts this frame alone, if an update would.
    pub accept: Option<String>,
}

impl From<FileError> for TestResult {
    fn from(error: FileError) -> Self {
        let failure =
            FailedTest { line: error.to_string(), entry: Entry::error(&error, None), accept: None };
        Self { path: error.path, outcome: TestOutcome::Failed(failure) }
    }
}

struct Comparison<'a> {
    case: &'a Case,
    golden: PathBuf,
    frame: Snapshot,
    /// Explains a mismatch if the golden has no state to do so.
    cause: Option<&'static str>,
}

impl Suite {
    /// Compares or updates the goldens, with a renderer for each skin. It also gives notes for the
    /// user, such as what was left untested.
    ///
    /// This thread plays and draws, and the others do the slower work of reading and writing PNGs.
    pub fn run(
        &self,
        renderers: &mut BTreeMap<&SkinSetting, Renderer>,
        update: Option<&Update>,
    ) -> (Vec<TestResult>, Vec<String>) {
        let intent = if update.is_some() { Intent::Update } else { Intent::Compare };
        let mut notes = Vec::new();
        let results = parallel::map(
            |send| {
                self.errors.iter().for_each(|error| send(Err(error.clone())));
                for (skin, renderer) in renderers {
                    for case in self.cases.values().filter(|case| case.settings.skin() == *skin) {
                        let drawn = self.draw(case, renderer, update, send, &mut notes);
                        drawn.unwrap_or_else(|error| send(Err(error)));
                    }
                }
            },
            |job| job.map_or_else(TestResult::from, |it| self.compare(it, intent)),
        );
        let is_backed_up = |it: &TestResult| {
            matches!(it.outcome, TestOutcome::Written) && backup_of(&it.path).exists()
        };
        let is_unsure =
            self.cases.values().any(|it| self.may_lack_a_skin(it) || self.may_lack_a_size(it));
        if is_unsure && results.iter().any(is_backed_up) {
            notes.push(format!(
                "Nothing said which skin or which size these goldens had, so they now have the usual one. \
                 Each old one is kept in {BACKUPS} in its folder, which you can delete"
            ));
        }
        (results, notes)
    }

    fn draw<'a>(
        &self,
        case: &'a Case,
        renderer: &mut Renderer,
        update: Option<&Update>,
        send: &mut dyn FnMut(Result<Comparison<'a>, FileError>),
        notes: &mut Vec<String>,
    ) -> Result<(), FileError> {
        let accepted = case.goldens.iter().map(|&(tick, _)| tick).max();
        let mut source = renderer.open(&case.source, case.settings.size(), accepted)?;
        let ((result, cause), end) = (source.check_result(), source.length());
        let goldens = goldens_to_draw(case, &source, update)?;
        let last = goldens.last().map(|&(tick, _)| tick).max(accepted).unwrap_or(end);
        for (tick, golden) in goldens {
            send(match renderer.draw(&mut source, tick) {
                Ok(frame) => Ok(Comparison { case, golden, frame, cause }),
                Err(error) if tick > end && golden.exists() => Err(FileError::new(
                    &golden,
                    format_args!("{}; delete this golden", error.message),
                )),
                Err(error) if tick > end => Err(error),
                Err(error) => return Err(error),
            });
        }
        notes.extend(source.warning().map(|warning| warning.to_string()));
        if last < end && case.only.is_none() {
            notes.push(format!(
                "{}: its input goes on to tick {end}, past the last golden at {last}. To test that: {}",
                Printable(&case.source),
                self.command_for(case, &case.golden(end))
            ));
        }
        result
    }

    fn compare(
        &self,
        Comparison { case, golden, frame, cause }: Comparison,
        intent: Intent,
    ) -> TestResult {
        let is_resized = || image::image_dimensions(&golden).is_ok_and(|size| size != frame.size());
        if intent == Intent::Update
            && (self.may_lack_a_skin(case) || self.may_lack_a_size(case) && is_resized())
            && let Err(error) = back_up_if_changed(&golden, &frame)
        {
            return error.into();
        }
        let failed = |line, entry: Entry| {
            let accept = self.command_for(case, &golden);
            TestOutcome::Failed(FailedTest {
                line,
                entry: entry.with_command(&accept),
                accept: Some(accept),
            })
        };
        let outcome = match snapshot::check(&frame, &golden, intent) {
            Verdict::Matches => TestOutcome::Passed,
            Verdict::Written => TestOutcome::Written,
            Verdict::Differs(mut mismatch) => {
                mismatch.cause = mismatch.cause.or(cause.map(Into::into));
                let line = mismatch.to_string();
                if self.may_lack_a_skin(case) {
                    let cause = mismatch.cause.map(|it| it + "; ").unwrap_or_default();
                    mismatch.cause = Some(cause + "if it was drawn with a skin, give --skin first");
                }
                failed(line, Entry::mismatch(&mismatch, &frame))
            }
            Verdict::Missing(error) => {
                failed(error.to_string(), Entry::error(&error, Some(&frame)))
            }
            Verdict::Unusable(error) => return TestResult { path: golden, ..error.into() },
        };
        TestResult { path: golden, outcome }
    }

    /// Whether neither a file nor a flag says which skin its goldens were drawn with.
    pub fn may_lack_a_skin(&self, case: &Case) -> bool {
        case.recorded.skin.is_none() && self.flags.skin.is_none() && !case.goldens.is_empty()
    }

    fn may_lack_a_size(&self, case: &Case) -> bool {
        case.recorded.size.is_none() && self.flags.size.is_none() && !case.goldens.is_empty()
    }

    /// The command that writes one golden.
    fn command_for(&self, case: &Case, golden: &Path) -> String {
        let is_like_a_flag = golden.as_os_str().as_encoded_bytes().starts_with(b"-");
        let golden = shell_word(Path::new(if is_like_a_flag { "." } else { "" }).join(golden));
        let skin = self.flags.skin.as_ref().filter(|_| case.recorded.skin.is_none());
        let size = self.flags.size.filter(|_| case.recorded.size.is_none());
        let skin =
            skin.into_iter().map(|skin| format!(" --skin {}", shell_word(skin.word("".as_ref()))));
        let flags = String::from_iter(skin.chain(size.map(|size| format!(" --{size}"))));
        format!("stairs test {golden}{flags} --update")
    }
}

fn backup_of(golden: &Path) -> PathBuf {
    golden.with_file_name(BACKUPS).join(golden.file_name().unwrap_or_default())
}

/// The first copy stays, as a later one may be of a frame that was accepted by mistake.
fn back_up_if_changed(golden: &Path, frame: &Snapshot) -> Result<(), FileError> {
    let backup = backup_of(golden);
    let verdict = snapshot::check(frame, golden, Intent::Compare);
    if matches!(verdict, Verdict::Differs(_)) && !backup.exists() {
        crate::files::create_parents(&backup)?;
        std::fs::copy(golden, &backup).map_err(|error| FileError::io(&backup, "write", &error))?;
    }
    Ok(())
}

/// In order, each with its tick.
fn goldens_to_draw(
    case: &Case,
    source: &FrameSource,
    update: Option<&Update>,
) -> Result<Vec<(u32, PathBuf)>, FileError> {
    let (end, mut goldens) = (source.length(), case.goldens.clone());
    let is_new = goldens.is_empty() && case.only.is_none();
    let refuse = |message| Err(FileError::new(&case.source, message));
    let mut ticks: BTreeSet<u32> = match update {
        None if is_new => {
            let folder = case.folder();
            return refuse(format!(
                "it has no goldens in {}; --update adds them",
                Printable(&folder)
            ));
        }
        Some(&Update::Every(interval)) if end / interval > MAX_NEW_FRAMES => {
            return refuse(format!("that is over {MAX_NEW_FRAMES} frames; give a larger --every"));
        }
        Some(&Update::Every(interval)) => {
            (1..=end / interval).map(|count| count * interval.get()).chain([end]).collect()
        }
        // A tower has one frame, which a tick that is meant for its neighbours leaves alone.
        Some(Update::Only(ticks)) => (ticks.iter().map(|tick| tick.number(end)))
            .filter(|&tick| tick == 0 || !source.is_still())
            .collect(),
        None | Some(Update::All) => BTreeSet::new(),
    };
    ticks.extend(case.only.iter().flatten());
    if case.only.is_some() || matches!(update, Some(Update::Only(_))) {
        goldens.retain(|(tick, _)| ticks.contains(tick));
    }
    if is_new && ticks.is_empty() {
        ticks.insert(end);
    }
    goldens.iter().for_each(|(tick, _)| _ = ticks.remove(tick));
    goldens.extend(ticks.into_iter().map(|tick| (tick, case.golden(tick))));
    goldens.sort_unstable();
    Ok(goldens)
}
