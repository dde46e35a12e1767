//! The skin in use, and the notices about its files.

use super::environment::{SkinEvent, SkinSource};
use super::menu::cycled;
use super::notices::Notices;
use crate::skin::{FileStatus, Finding, Skin, SkinError, SkinReport};
use crate::view::Painter;

pub struct ActiveSkin {
    /// The skins that the player can choose, as they were last listed.
    pub names: Vec<String>,
    /// Whether the skin in use is the one that the source started with, and not the settings' one.
    pub overrides_settings: bool,
    source: Box<dyn SkinSource>,
    skin: Skin,
    own_report: SkinReport,
    built_in_report: SkinReport,
    /// The problems in both reports, the most serious first, which the player has been shown.
    problems: Vec<Finding>,
    /// Whether the painter still has an older skin.
    has_changed: bool,
    /// Whether a skin has been selected that hasn't come yet.
    is_loading: bool,
}

impl ActiveSkin {
    /// A source that starts with a skin loaded, as it does for `--skin`, overrides `name`.
    pub fn new(source: Box<dyn SkinSource>, name: Option<&str>, notices: &mut Notices) -> Self {
        let mut active = Self {
            names: Vec::new(),
            overrides_settings: false,
            source,
            skin: Skin::built_in(),
            own_report: SkinReport::default(),
            built_in_report: SkinReport::default(),
            problems: Vec::new(),
            has_changed: false,
            is_loading: false,
        };
        active.poll(notices);
        active.overrides_settings = active.has_changed;
        if !active.overrides_settings {
            active.select(name, notices);
        }
        active
    }

    pub fn skin(&self) -> &Skin {
        &self.skin
    }

    /// The skin before or after `current`, going round the ends. `None` is the built-in art.
    pub fn neighbour(&self, current: &Option<String>, way: i64) -> Option<String> {
        let names = [None].into_iter().chain(self.names.iter().cloned().map(Some));
        cycled(&Vec::from_iter(names), current, way)
    }

    /// Falls back to the built-in art, with a notice, if the skin can't be read.
    pub fn select(&mut self, name: Option<&str>, notices: &mut Notices) {
        self.is_loading = true;
        if let Err(error) = self.source.select(name) {
            self.fall_back(error, notices);
        }
        self.poll(notices);
    }

    /// Goes back to the skin in use, after others have been tried. `name` is from the settings.
    pub fn restore(&mut self, name: Option<&str>, notices: &mut Notices) {
        if self.overrides_settings {
            self.source.select_first()
        } else {
            self.select(name, notices)
        }
    }

    /// What to call the skin from this folder, which is the one that was last selected.
    pub fn title<'a>(&'a self, folder: Option<&'a str>) -> &'a str {
        self.skin.name().filter(|_| !self.is_loading).or(folder).unwrap_or("Built in")
    }

    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    fn fall_back(&mut self, error: SkinError, notices: &mut Notices) {
        notices.show_and_log(error);
        let _ = self.source.select(None);
    }

    /// Gives the painter any new art. True if there was any.
    pub fn update(&mut self, painter: &mut Painter, notices: &mut Notices) -> bool {
        self.poll(notices);
        if self.has_changed {
            painter.set_skin(self.skin.clone());
        }
        std::mem::take(&mut self.has_changed)
    }

    fn poll(&mut self, notices: &mut Notices) {
        while let Some(event) = self.source.poll() {
            match event {
                SkinEvent::BuiltInChecked(report) => self.built_in_report = report,
                SkinEvent::Failed(error) => self.fall_back(error, notices),
                SkinEvent::Loaded(skin, report) => {
                    self.is_loading = false;
                    (self.skin, self.own_report, self.has_changed) = (*skin, report, true);
                }
            }
            self.show_changes(notices);
        }
    }

    fn show_changes(&mut self, notices: &mut Notices) {
        let reports = [&self.own_report, &self.built_in_report];
        let mut problems =
            Vec::from_iter(reports.into_iter().flat_map(SkinReport::problems).cloned());
        problems.sort_by_key(|problem| problem.status);
        for fixed in self.problems.iter().filter(|old| !problems.contains(old)) {
            notices.retract(fixed);
        }
        let mut rest = problems.iter().peekable();
        let unusable = rest.next_if(|worst| worst.status == FileStatus::Unusable);
        notices.pin(unusable.map(ToString::to_string));
        for problem in rest.rev().filter(|problem| !self.problems.contains(problem)) {
            notices.show_and_log(problem);
        }
        self.problems = problems;
    }
}
