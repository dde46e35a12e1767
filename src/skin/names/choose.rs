//! Chooses among the files that compete for one picture.

use super::file_name::{FileKind, FileName, words};
use crate::skin::cutting::{AtlasCut, Pick};
use crate::skin::loading::FileSource;
use crate::skin::report::{FileStatus, Finding};
use std::cmp::Reverse;

/// Why a file is a candidate for a picture. A later one outranks an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// It is a pose of the figure that fills the slot, from that figure's atlas or the files beside it.
    Gathered,
    Named,
    /// `skin.txt` says so.
    Assigned,
}

/// A file that could fill a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub file: String,
    pub name: FileName,
    pub origin: Origin,
    /// Its frames, if it is an atlas.
    pub cut: Option<AtlasCut>,
    /// The part of it that `skin.txt` takes.
    pub pick: Option<Pick>,
    /// What follows the `=` in the line that names it, or that could. `None` if its own name does.
    pub value: Option<String>,
    pub source: FileSource,
}

/// Returns the files to use, in frame order, and a finding for each file that is not used.
pub fn choose(candidates: &[Candidate]) -> (Vec<&Candidate>, Vec<Finding>) {
    let mut ranked: Vec<_> = candidates.iter().collect();
    ranked.sort_by_cached_key(|candidate| Reverse(candidate.rank()));
    let (mut chosen, mut shadowed) = (Vec::<&Candidate>::new(), Vec::new());
    for candidate in ranked {
        match chosen.iter().find(|better| !better.plays_with(candidate)) {
            Some(_) if candidate.origin == Origin::Gathered => {}
            Some(better) if better.file == candidate.file => {}
            Some(better) => shadowed.push(candidate.shadowed_by(&better.file, "comes first")),
            None => chosen.push(candidate),
        }
    }
    chosen.sort_by_key(|candidate| candidate.name.number);
    (chosen, shadowed)
}

impl Candidate {
    /// A more specific name ranks higher, and the exact template name ranks lowest. So any file
    /// added beside a template's `angel.png` replaces it, even `Angel.PNG`.
    fn rank(&self) -> impl Ord + use<> {
        let FileName { slot, variant, number, facing, hint, density, .. } = self.name;
        let plain = FileName { variant, ..FileName::bare(slot) }.to_string();
        // A GIF beside a PNG is usually a preview of it.
        let (kind, stem) = FileKind::of(&self.file);
        let is_png = kind == FileKind::Png;
        let specific = (hint.is_some(), number.is_some(), facing, density.unwrap_or(1));
        let is_frame_list = self.origin == Origin::Assigned;
        (
            self.origin,
            // `_hit` stands in for `_hurt` only if that is missing.
            self.origin != Origin::Named || !words(&stem).contains(&"hit"),
            is_png || is_frame_list,
            specific,
            self.file.rsplit('/').next() != Some(&plain),
        )
    }

    /// Whether the two are differently numbered frames of one animation.
    fn plays_with(&self, other: &Self) -> bool {
        self.origin == other.origin
            && matches!((self.name.number, other.name.number), (Some(a), Some(b)) if a != b)
    }

    pub fn shadowed_by(&self, other_file: &str, reason: &str) -> Finding {
        Finding::new(
            &self.file,
            FileStatus::Shadowed,
            format!("not used, as {other_file} {reason}"),
        )
    }

    pub fn is_whole_file(&self) -> bool {
        self.cut.is_none() && self.pick.is_none()
    }

    /// Writes a name that a remedy suggests for this file: as a file's name, or as a line of `skin.txt`.
    pub fn spell(&self, name: FileName) -> String {
        match &self.value {
            Some(value) => format!("`{} = {value}`", FileName { number: None, ..name }.stem()),
            None if FileKind::of(&self.file).0 == FileKind::Gif => format!("{}.gif", name.stem()),
            None => name.to_string(),
        }
    }
}
