//! Checks that writing a command's output destroys nothing that the user wants.

use super::Failure;
use crate::files::{self, Printable};
use crate::gfx::png;
use crate::named::named_enum;
use crate::replay::Replay;
use crate::snapshot::Report;
use crate::suite::junit;
use std::collections::HashSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

named_enum! {
    /// Each is named as a message names it.
    pub enum FileType {
        Png = "a PNG",
        Gif = "a GIF",
        Replay = "a replay",
        Report = "a report",
        Junit = "a JUnit file",
    }
}

impl FileType {
    fn matches(self, path: &Path) -> bool {
        match self {
            Self::Png => files::starts_with(path, png::SIGNATURE),
            Self::Gif => files::starts_with(path, b"GIF8"),
            Self::Replay => Replay::read(path).is_ok(),
            Self::Report => Report::is_at(path),
            Self::Junit => files::starts_with(path, junit::SIGNATURE.as_bytes()),
        }
    }
}

/// Fails if `output` is one of `inputs`, or is a file of another type than would be written.
pub fn check(output: &Path, file_type: FileType, inputs: &[PathBuf]) -> Result<(), Failure> {
    check_not_inputs([output], inputs)?;
    if files::has_contents(output) && !file_type.matches(output) {
        return Err(refusal(output, &format!("it isn't {}", file_type.name())));
    }
    Ok(())
}

pub fn check_not_inputs<'a>(
    outputs: impl IntoIterator<Item = &'a Path>,
    inputs: &[PathBuf],
) -> Result<(), Failure> {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let inputs: HashSet<_> = inputs.iter().map(|input| resolved(input)).collect();
    let clash = outputs.into_iter().find(|output| inputs.contains(&resolved(output)));
    clash.map_or(Ok(()), |output| Err(refusal(output, "this command also uses that file")))
}

fn refusal(output: &Path, cause: &str) -> Failure {
    let path = Printable(output);
    Failure::Failed(format!("{path}: {cause}, so it wasn't overwritten; choose another file"))
}

/// `run-120.png` for `run.replay` and a `label` of 120, with a further number if that is taken.
pub fn unused_name(input: &Path, label: impl Display, extension: &str) -> PathBuf {
    let stem = input.file_stem().unwrap_or_default().to_string_lossy();
    let mut path = PathBuf::from(format!("{stem}-{label}.{extension}"));
    for number in 2_u64.. {
        if !path.exists() {
            break;
        }
        path = format!("{stem}-{label}-{number}.{extension}").into();
    }
    path
}
