//! How each file of a skin was read, in words for its artist.

use super::error::ArtError;
use std::fmt;

/// What became of a file. The most serious status sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FileStatus {
    /// It can't be loaded, or its name just misses a slot's, so other art is shown in its place.
    Unusable,
    /// It is used, but may have been cut into the wrong frames.
    InDoubt,
    /// It looks meant for the skin, but its name fits no slot.
    Unmatched,
    /// The finding is about the folder, which has nothing in it.
    Empty,
    /// It is used, but may not look as its artist meant.
    Noted,
    /// It is ignored, as another file fills its slot or nothing needs it.
    Shadowed,
    /// It is used, with no problem.
    Used,
}

/// What became of one file. It displays as one line: the file, the summary and any remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The file's name, or the folder's path if the finding is about the folder.
    pub file: String,
    /// Whether the file is used.
    pub status: FileStatus,
    /// How the file was read, or what is wrong with it.
    pub summary: String,
    /// What the artist can do about a problem, or to have the file read another way.
    pub remedy: Option<String>,
}

impl Finding {
    pub(super) fn new(file: &str, status: FileStatus, summary: impl Into<String>) -> Self {
        // A file name can hold a line break or a terminal escape code, which mustn't be printed.
        let [file, summary] =
            [file, &summary.into()].map(|text| text.replace(char::is_control, "?"));
        Self { file, status, summary, remedy: None }
    }

    pub(super) fn with_remedy(self, remedy: impl Into<String>) -> Self {
        Self { remedy: Some(remedy.into().replace(char::is_control, "?")), ..self }
    }

    pub(super) fn unusable(file: &str, error: &ArtError) -> Self {
        let (cause, remedy) = error.cause_and_remedy(&|name| name.to_string());
        Self::new(file, FileStatus::Unusable, cause).with_remedy(remedy)
    }

    pub(crate) fn fails_check(&self) -> bool {
        self.status <= FileStatus::InDoubt
    }

    /// Whether to warn about it while playing or rendering, and not only in `stairs skin check`.
    pub(crate) fn is_problem(&self) -> bool {
        self.status <= FileStatus::Empty
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.file, self.summary)?;
        self.remedy.iter().try_for_each(|remedy| write!(f, "; {remedy}"))
    }
}

/// How each image in a skin's folder was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkinReport {
    /// In the order of the slots, and then the files that match none.
    pub findings: Vec<Finding>,
}

impl SkinReport {
    /// The findings that the artist should act on, the most serious first.
    pub fn problems(&self) -> Vec<&Finding> {
        let mut problems: Vec<_> = self.findings.iter().filter(|f| f.is_problem()).collect();
        problems.sort_by_key(|finding| finding.status);
        problems
    }

    /// Whether any file is unusable or in doubt. `stairs skin check` fails if so.
    pub fn fails_check(&self) -> bool {
        self.findings.iter().any(Finding::fails_check)
    }

    /// Whether the folder has files, and none of them is used.
    pub(crate) fn matches_nothing(&self) -> bool {
        let is_unused =
            |it: &Finding| matches!(it.status, FileStatus::Unmatched | FileStatus::Shadowed);
        !self.findings.is_empty() && self.findings.iter().all(is_unused)
    }

    /// Whether any file failed to load, so that other art is shown in its place.
    pub fn has_unusable(&self) -> bool {
        self.findings.iter().any(|finding| finding.status == FileStatus::Unusable)
    }
}
