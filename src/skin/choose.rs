//! Groups a folder's files by slot, and chooses among those that compete for one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::error::ArtError;
use super::name::{FileName, FileRole};
use super::report::{FileStatus, Finding};
use super::{Slot, Variant};

/// A file that is named for a slot. `S` is where its bytes come from, such as a path.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate<S> {
    pub file: String,
    pub name: FileName,
    pub source: S,
}

/// A folder's files, grouped by the slot that each is named for.
pub struct Listing<S> {
    /// The files of each picture that has any.
    pub candidates: BTreeMap<(Slot, Variant), Vec<Candidate<S>>>,
    /// Findings about the images that no slot can use.
    pub unmatched: Vec<Finding>,
}

impl<S> Listing<S> {
    pub fn new(files: impl IntoIterator<Item = (String, S)>) -> Self {
        let mut files: Vec<_> = files.into_iter().collect();
        files.sort_by(|a, b| a.0.cmp(&b.0));
        let mut candidates = BTreeMap::<_, Vec<_>>::new();
        let (mut unmatched, mut other_formats) = (Vec::new(), Vec::new());
        for (file, source) in files {
            match FileRole::of(&file) {
                FileRole::Art(name) => candidates
                    .entry((name.slot, name.variant))
                    .or_default()
                    .push(Candidate { file, name, source }),
                FileRole::OtherFormat(slot) => other_formats.push((file, slot)),
                FileRole::Unmatched(nearest) => unmatched.push(
                    Finding::new(&file, FileStatus::Unmatched, "matches no slot")
                        .with_remedy(format!("the nearest name is {}", FileName::bare(nearest))),
                ),
                FileRole::Ignored => {}
            }
        }
        for (file, slot) in other_formats {
            let finding = Finding::unusable(&file, &ArtError::NotPng(None));
            // If the slot has a PNG too, this may just be the original that it was exported from.
            let alone = candidates.keys().all(|key| key.0 != slot);
            unmatched.push(if alone {
                finding
            } else {
                Finding { status: FileStatus::Unmatched, ..finding }
            });
        }
        Self { candidates, unmatched }
    }
}

/// Returns the slot's files to use, in frame order, and a finding for each file that is not used.
pub fn choose<S>(candidates: &[Candidate<S>]) -> (Vec<&Candidate<S>>, Vec<Finding>) {
    let mut ranked: Vec<_> = candidates.iter().collect();
    ranked.sort_by_key(|candidate| Reverse(candidate.rank()));
    let (mut chosen, mut shadowed) = (Vec::<&Candidate<S>>::new(), Vec::new());
    for candidate in ranked {
        match chosen.iter().find(|better| !better.plays_with(candidate)) {
            Some(better) => shadowed.push(candidate.shadowed_by(&better.file, "comes first")),
            None => chosen.push(candidate),
        }
    }
    chosen.sort_by_key(|candidate| candidate.name.number);
    (chosen, shadowed)
}

impl<S> Candidate<S> {
    /// A more specific name ranks higher, and the exact template name ranks lowest. So any file
    /// added beside a template's `angel.png` replaces it, even `Angel.PNG`.
    fn rank(&self) -> impl Ord + use<S> {
        let FileName { slot, variant, number, facing, hint } = self.name;
        let plain = FileName { variant, ..FileName::bare(slot) };
        (hint.is_some(), number.is_some(), facing, self.file != plain.to_string())
    }

    /// Whether the two are differently numbered frames of one animation.
    fn plays_with(&self, other: &Self) -> bool {
        matches!((self.name.number, other.name.number), (Some(a), Some(b)) if a != b)
    }

    pub fn shadowed_by(&self, other_file: &str, reason: &str) -> Finding {
        Finding::new(
            &self.file,
            FileStatus::Shadowed,
            format!("not used, as {other_file} {reason}"),
        )
    }
}
