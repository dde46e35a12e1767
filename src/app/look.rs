//! The skin in use, kept up to date with its folder.

use super::notices::Notices;
use crate::skin::{self, Report, Skin, SkinError, Verdict, Watcher};
use crate::view::Painter;
use std::path::Path;

pub struct Look {
    skin: Skin,
    watcher: Option<Watcher>,
    /// The report on a skin that the painter doesn't wear yet.
    news: Option<Report>,
    told: Report,
    built_in_slots_checked: usize,
}

impl Look {
    pub fn built_in() -> Self {
        Self::new(Skin::built_in(), None, Report::default())
    }

    pub fn of_folder(dir: &Path) -> Result<Self, SkinError> {
        let (watcher, skin, report) = Watcher::start(dir)?;
        Ok(Self::new(skin, Some(watcher), report))
    }

    fn new(skin: Skin, watcher: Option<Watcher>, report: Report) -> Self {
        let told = Report::default();
        Self { skin, watcher, news: Some(report), told, built_in_slots_checked: 0 }
    }

    pub fn skin(&self) -> &Skin {
        &self.skin
    }

    /// Hands any new art to the painter, and tells of its faults. True if there was any.
    pub fn attend(&mut self, painter: &mut Painter, notices: &mut Notices) -> bool {
        self.check_built_in_art(notices);
        if let Some((skin, report)) = self.watcher.as_ref().and_then(Watcher::poll) {
            (self.skin, self.news) = (skin, Some(report));
        }
        let Some(report) = self.news.take() else { return false };
        painter.wear(self.skin.clone());
        let mut problems = report.problems().into_iter().peekable();
        let broken = problems.next_if(|gravest| gravest.verdict == Verdict::Unusable);
        notices.pin(broken.map(ToString::to_string));
        for problem in problems.rev().filter(|problem| !self.told.findings.contains(problem)) {
            notices.tell(problem);
        }
        self.told = report;
        true
    }

    /// The art in `sprites/` may have been swapped too. It is read as it is first drawn.
    fn check_built_in_art(&mut self, notices: &mut Notices) {
        let read = 1;
        if std::mem::replace(&mut self.built_in_slots_checked, read) != read {
            skin::built_in_report_so_far()
                .problems()
                .into_iter()
                .for_each(|fault| notices.warn(fault));
        }
    }
}
