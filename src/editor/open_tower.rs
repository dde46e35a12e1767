//! Keeps a document and its file in step. It asks for one job at a time, and is told the answer.

use super::{Document, History};
use crate::files::{FileError, Printable};
use crate::tower;
use std::path::PathBuf;

pub enum FileJob {
    Read(PathBuf),
    Save(Save),
}

/// Writes over nothing but `replaces`. If the file holds anything else, the text goes to a new one.
pub struct Save {
    /// `None` asks for a new file in the data folder, named after the tower.
    pub path: Option<PathBuf>,
    pub name: String,
    /// The name that the file was named after, if it is to follow the tower's.
    pub named_after: Option<String>,
    pub replaces: Option<String>,
    pub text: String,
}

pub enum FileAnswer {
    /// `None` if there is no such file.
    Read(Result<Option<String>, FileError>),
    /// Where the text went, and why if that is a copy.
    Saved(Result<(PathBuf, Option<FileError>), FileError>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileState {
    Good,
    /// The document is the file's last good version, if it has had one.
    Unreadable(FileError),
    Unsaved(FileError),
}

pub struct OpenTower {
    pub history: History,
    /// `None` for a new tower or a copy, until its first change is saved.
    path: Option<PathBuf>,
    /// The tower's name at the last save, while its file is one that the editor has named.
    named_after: Option<String>,
    /// False until the file has been read.
    is_ready: bool,
    state: FileState,
    /// The file's text when it was last in step, and the document's revision then.
    on_disk: Option<String>,
    saved_revision: Option<u64>,
    /// The same for the save that hasn't been answered, with the tower's name.
    saving: Option<(String, u64, String)>,
    is_waiting: bool,
    /// Whether the last reading found no file.
    was_missing: bool,
}

impl OpenTower {
    /// One that has no file yet.
    pub fn new(document: Document) -> Self {
        let mut history = History::default();
        history.reset(document);
        let (saved_revision, state) = (Some(history.revision()), FileState::Good);
        let (path, named_after, on_disk, saving, is_waiting, was_missing) = Default::default();
        Self {
            history,
            path,
            named_after,
            is_ready: true,
            state,
            on_disk,
            saved_revision,
            saving,
            is_waiting,
            was_missing,
        }
    }

    pub fn of_file(path: PathBuf) -> Self {
        Self { path: Some(path), is_ready: false, ..Self::new(Document::default()) }
    }

    pub fn path(&self) -> Option<&PathBuf> {
        self.path.as_ref()
    }

    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    pub fn state(&self) -> &FileState {
        &self.state
    }

    pub fn is_saved(&self) -> bool {
        self.saved_revision == Some(self.history.revision())
    }

    /// The next job, once the last is answered. A file that is `watched` is read again and again.
    pub fn next_job(&mut self, watched: bool) -> Option<FileJob> {
        let job = if self.is_waiting {
            None
        } else if self.is_saved() {
            self.path.clone().filter(|_| watched).map(FileJob::Read)
        } else {
            let document = self.history.document();
            let (text, name) = (document.to_string(), document.header().name.clone());
            self.saving = Some((text.clone(), self.history.revision(), name.clone()));
            let (path, replaces) = (self.path.clone(), self.on_disk.clone());
            let named_after = self.named_after.clone();
            Some(FileJob::Save(Save { path, name, named_after, replaces, text }))
        };
        self.is_waiting |= job.is_some();
        job
    }

    /// Gives any news that the author should hear of.
    pub fn receive(&mut self, answer: FileAnswer) -> Option<String> {
        self.is_waiting = false;
        match answer {
            // Something has been changed meanwhile. Its save will find out whether the file has too.
            FileAnswer::Read(_) if !self.is_saved() || self.history.is_in_a_step() => None,
            FileAnswer::Read(text) => {
                let news = text.and_then(|text| self.load(text));
                self.state = news.clone().map_or_else(FileState::Unreadable, |_| FileState::Good);
                news.ok()?.map(Into::into)
            }
            FileAnswer::Saved(Ok((path, cause))) => {
                let (text, revision, name) = self.saving.take()?;
                let follows =
                    cause.is_none() && (self.path.is_none() || self.named_after.is_some());
                self.named_after = follows.then_some(name);
                (self.on_disk, self.saved_revision) = (Some(text), Some(revision));
                let news = cause.map(|it| format!("{it}. Yours is now {}", Printable(&path)));
                let had_failed = matches!(self.state, FileState::Unsaved(_));
                (self.path, self.state) = (Some(path), FileState::Good);
                news.or(had_failed.then(|| "The tower is saved now".into()))
            }
            FileAnswer::Saved(Err(error)) => {
                let before = std::mem::replace(&mut self.state, FileState::Unsaved(error.clone()));
                let is_news = !matches!(before, FileState::Unsaved(_));
                is_news.then(|| format!("The tower isn't saved. {error}"))
            }
        }
    }

    fn load(&mut self, text: Option<String>) -> Result<Option<&'static str>, FileError> {
        let path = self.path.clone().unwrap_or_default();
        if !self.is_ready && text.as_ref().is_none_or(|text| text.trim().is_empty()) {
            (self.is_ready, self.on_disk, self.saved_revision) = (true, text, None);
            return Ok(None);
        }
        // One reading isn't enough, as some programs remove a file while they save it.
        if std::mem::replace(&mut self.was_missing, text.is_none()) && text.is_none() {
            (self.saved_revision, self.was_missing) = (None, false);
            return Ok(Some("The file has gone, so it is being saved again"));
        }
        let Some(text) = text.filter(|it| Some(it) != self.on_disk.as_ref()) else {
            return Ok(None);
        };
        let document: Document = text.parse().map_err(|error| FileError::new(&path, error))?;
        let news = if self.is_ready {
            let replace = |own: &mut Document| {
                *own = document;
                Ok(())
            };
            self.history.change(replace).map_err(|refusal| FileError::new(&path, refusal))?;
            self.history.end_step();
            // That program knows the file by its present name.
            self.named_after = None;
            Some("Another program has changed the file. Undo takes that back")
        } else {
            self.history.reset(document);
            self.path.take_if(|path| tower::is_built_in(path, &text));
            self.path.is_none().then_some("This is a copy, as that tower is built in")
        };
        (self.on_disk, self.saved_revision) = (Some(text), Some(self.history.revision()));
        self.is_ready = true;
        Ok(news)
    }
}
