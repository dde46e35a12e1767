//! The skin in use, and the notices about its files.

use super::environment::{Loading, SkinEvent, SkinSource};
use super::heroes::{HeroName, Heroes};
use super::menu::cycled;
use super::notices::Notices;
use crate::skin::{FileStatus, Finding, Skin, SkinError, SkinReport, SkinScope};
use crate::store::{Settings, SkinList};
use crate::view::Painter;
use crate::view::race::MAX_RACERS;

pub struct ActiveSkin {
    /// The skins that the player can choose, as they were last listed.
    pub list: SkinList,
    pub heroes: Heroes,
    /// Whether the skin in use is the one that the source started with, and not the settings' one.
    pub overrides_settings: bool,
    source: Box<dyn SkinSource>,
    /// As it was loaded.
    plain: Skin,
    /// With the player's hero.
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
    /// A source that starts with a skin loaded, as it does for `--skin`, overrides the settings' one.
    pub fn new(source: Box<dyn SkinSource>, settings: &Settings, notices: &mut Notices) -> Self {
        let mut active = Self {
            list: SkinList::default(),
            heroes: Heroes::new(settings.hero.clone(), &*source, notices),
            plain: Skin::built_in(),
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
            active.select(settings.skin.as_deref(), notices);
        }
        active.skin = active.heroes.dress(&active.plain, None);
        active
    }

    pub fn skin(&self) -> &Skin {
        &self.skin
    }

    /// The Skins screen shows the list's advice. It is logged too, once.
    pub fn set_list(&mut self, list: SkinList, notices: &mut Notices) {
        let new = list.advice.iter().filter(|advice| !self.list.advice.contains(advice));
        new.for_each(|advice| notices.log(advice));
        self.list = list;
    }

    /// The skin before or after `current`, going round the ends. `None` is the built-in art.
    pub fn next_skin(&self, current: &Option<String>, way: i64) -> Option<String> {
        // Under a hero, a skin that is only an angel would change nothing.
        let hidden = self.hero(None).as_ref().map(|_| SkinScope::AngelOnly);
        self.next(current, way, hidden)
    }

    pub fn next_hero(&self, current: &HeroName, way: i64) -> HeroName {
        self.next(current, way, Some(SkinScope::NoAngel))
    }

    fn next(
        &self,
        current: &Option<String>,
        way: i64,
        hidden: Option<SkinScope>,
    ) -> Option<String> {
        let offered = self.list.skins.iter().filter(|(_, scope)| Some(*scope) != hidden);
        let names = [None].into_iter().chain(offered.map(|(name, _)| Some(name.clone())));
        cycled(&Vec::from_iter(names), current, way)
    }

    /// The player's hero, or that of a lane in a race.
    pub fn hero(&self, lane: Option<usize>) -> &HeroName {
        lane.map_or(self.heroes.own(&self.plain), |lane| self.heroes.of_lane(lane, &self.plain))
    }

    pub fn hero_title(&self, lane: Option<usize>) -> &str {
        self.hero(lane).as_deref().map_or("The skin's own", |name| self.heroes.title(name))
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
        self.has_changed |= self.heroes.update(&*self.source, Loading::Later, notices);
        if self.has_changed {
            self.skin = self.heroes.dress(&self.plain, None);
            painter.set_skin(self.skin.clone());
            painter
                .set_racers((0..MAX_RACERS).map(|lane| self.heroes.dress(&self.plain, Some(lane))));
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
                    (self.plain, self.own_report, self.has_changed) = (*skin, report, true);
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
