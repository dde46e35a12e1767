//! Compares one frame with its golden file, or updates that file.

use super::{Difference, Snapshot};
use crate::files::{self, FileError, Printable};
use crate::gfx::png;
use std::path::{Path, PathBuf};
use std::{env, fmt};

/// What to do about a golden that is missing or differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// Fail.
    Compare,
    /// Write it.
    Update,
}

impl Intent {
    /// `Update` if `UPDATE_GOLDENS` is set, to anything but nothing, `0`, `false`, `no` or `off`.
    pub fn from_env() -> Self {
        if is_set("UPDATE_GOLDENS") { Self::Update } else { Self::Compare }
    }

    /// Guards against a build server that accepts every change.
    ///
    /// # Errors
    ///
    /// For `Update`, while the variable `CI` is set, in the same sense.
    pub fn unless_in_ci(self) -> Result<Self, UpdateRefused> {
        match self {
            Self::Update if is_set("CI") => Err(UpdateRefused),
            _ => Ok(self),
        }
    }
}

fn is_set(variable: &str) -> bool {
    let value = env::var_os(variable).unwrap_or_default().to_string_lossy().to_lowercase();
    !["", "0", "false", "no", "off"].contains(&value.trim())
}

/// An update of goldens was asked for on a build server.
#[derive(Debug)]
#[non_exhaustive]
pub struct UpdateRefused;

impl fmt::Display for UpdateRefused {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("updating goldens is refused while CI is set")
    }
}

impl std::error::Error for UpdateRefused {}

/// What [`check`] found.
#[derive(Debug)]
#[must_use]
#[non_exhaustive]
pub enum Verdict {
    /// The golden has the same pixels, and was left alone.
    Matches,
    /// The golden was created or replaced.
    Written,
    /// The golden is there, and has other pixels.
    Differs(Box<Mismatch>),
    /// The golden is missing or damaged. An update would write it.
    Missing(FileError),
    /// The golden can't be used, and an update doesn't help.
    Unusable(FileError),
}

/// A frame that differs from its golden. It displays as one line.
#[derive(Debug)]
#[non_exhaustive]
pub struct Mismatch {
    /// The golden's file.
    pub path: PathBuf,
    /// The golden.
    pub expected: Snapshot,
    /// How the frame differs from it.
    pub difference: Difference,
    /// Whether the state changed or only its look, in words, if both snapshots have a state.
    pub cause: Option<String>,
}

/// Compares `frame` with the PNG at `golden`. An update creates any folders, and replaces only a PNG.
pub fn check(frame: &Snapshot, golden: &Path, intent: Intent) -> Verdict {
    let expected = match Snapshot::load(golden) {
        Ok(expected) if expected == *frame => return Verdict::Matches,
        Err(error)
            if files::has_contents(golden) && !files::starts_with(golden, png::SIGNATURE) =>
        {
            return Verdict::Unusable(error);
        }
        expected => expected,
    };
    match (intent, expected) {
        (Intent::Update, _) => files::create_parents(golden)
            .and_then(|()| frame.save(golden))
            .map_or_else(Verdict::Unusable, |()| Verdict::Written),
        (_, Err(_)) if !golden.exists() => {
            Verdict::Missing(FileError::new(golden, "there is no such golden"))
        }
        (_, Err(error)) => Verdict::Missing(error),
        (_, Ok(expected)) => frame.difference(&expected).map_or(Verdict::Matches, |difference| {
            let cause = cause(&expected, frame);
            Verdict::Differs(Mismatch { path: golden.into(), expected, difference, cause }.into())
        }),
    }
}

fn cause(expected: &Snapshot, actual: &Snapshot) -> Option<String> {
    let (old, new) = (expected.state.as_ref()?, actual.state.as_ref()?);
    // The golden's text may come from anywhere, and goes to a terminal.
    let only_in = |one: &str, other: &str| {
        let words = one.split(' ').filter(|word| !other.split(' ').any(|theirs| theirs == *word));
        Printable(Vec::from_iter(words.take(16)).join(" ").as_ref()).to_string()
    };
    Some(match old == new {
        true => "only the look changed".into(),
        false => format!("the result changed, from {} to {}", only_in(old, new), only_in(new, old)),
    })
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", Printable(&self.path), self.difference)?;
        self.cause.iter().try_for_each(|cause| write!(f, "; {cause}"))
    }
}
