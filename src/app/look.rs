//! The skin in use, kept up to date with its folder.

use super::notices::Notices;
use crate::skin::{self, FileStatus, Report, Skin, SkinError, Watcher};
use crate::view::Painter;
use std::path::Path;
use std::thread::{self, JoinHandle};

pub struct ActiveSkin {
    skin: Skin,
    watcher: Option<Watcher>,
    /// The report on a skin that the painter doesn't wear yet.
    news: Option<Report>,
    told: Report,
    /// Decodes the built-in art before it is needed, so that no frame waits for it.
    reader: Option<JoinHandle<()>>,
}

impl ActiveSkin {
    pub fn built_in() -> Self {
        Self::new(Skin::built_in(), None, Report::default())
    }

    pub fn of_folder(dir: &Path) -> Result<Self, SkinError> {
        let (watcher, skin, report) = Watcher::start(dir)?;
        Ok(Self::new(skin, Some(watcher), report))
    }

    fn new(skin: Skin, watcher: Option<Watcher>, report: Report) -> Self {
        let reader = Some(thread::spawn({
            let skin = skin.clone();
            move || skin.read_ahead()
        }));
        Self { skin, watcher, news: Some(report), told: Report::default(), reader }
    }

    pub fn skin(&self) -> &Skin {
        &self.skin
    }

    /// Hands any new art to the painter, and tells of its faults. True if there was any.
    pub fn update(&mut self, painter: &mut Painter, notices: &mut Notices) -> bool {
        if self.reader.take_if(|reader| reader.is_finished()).is_some() {
            // The art in `sprites/` may have been swapped too.
            notices.warn(skin::built_in_report().problems());
        }
        if let Some((skin, report)) = self.watcher.as_ref().and_then(Watcher::poll) {
            (self.skin, self.news) = (skin, Some(report));
        }
        let Some(report) = self.news.take() else { return false };
        painter.wear(self.skin.clone());
        for mended in self.told.findings.iter().filter(|old| !report.findings.contains(old)) {
            notices.retract(mended);
        }
        let mut errors = report.problems().into_iter().peekable();
        let broken = errors.next_if(|gravest| gravest.status == FileStatus::Unusable);
        notices.pin(broken.map(ToString::to_string));
        for error in errors.rev().filter(|error| !self.told.findings.contains(error)) {
            notices.tell(error);
        }
        self.told = report;
        true
    }
}
