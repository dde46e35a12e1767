//! Who stands in for the angel: the player's hero, and one for each lane of a race.
//!
//! A hero is the angel of some skin, and goes by that skin's name. `None` is the angel of the skin in use.

use super::environment::{Loading, SkinEvent, SkinSource};
use super::notices::Notices;
use crate::skin::Skin;
use crate::view::race::MAX_RACERS;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

pub const ADD_A_HERO: &str = "To add a hero, drop a drawing on the game's icon";

pub type HeroName = Option<String>;

/// A hero that is being shown before it is chosen.
pub enum TriedHero {
    Installed(HeroName),
    Imported(Box<Skin>),
}

#[derive(Default)]
struct Watched {
    source: Option<Box<dyn SkinSource>>,
    skin: Option<Skin>,
}

#[derive(Default)]
pub struct Heroes {
    chosen: HeroName,
    /// Whether the skin's own angel shows instead, as it must for an artist who is working on it.
    gives_way: bool,
    trial: Option<TriedHero>,
    /// For each lane whose racer has chosen one.
    racers: [Option<HeroName>; MAX_RACERS],
    /// The lane of the person whose settings these are.
    owner: Option<usize>,
    watched: BTreeMap<String, Watched>,
    has_changed: bool,
}

impl Heroes {
    /// The first hero is waited for, so that no frame shows the angel in its place.
    pub fn new(chosen: HeroName, source: &dyn SkinSource, notices: &mut Notices) -> Self {
        let mut heroes = Self { chosen, gives_way: source.starts_with_folder(), ..Self::default() };
        heroes.update(source, Loading::Now, notices);
        heroes
    }

    pub fn try_out(&mut self, trial: Option<TriedHero>) {
        (self.trial, self.has_changed) = (trial, true);
    }

    pub fn choose(&mut self, name: HeroName) {
        // It goes on showing while its new folder is read.
        if let (Some(name), Some(TriedHero::Imported(skin))) = (&name, self.trial.take()) {
            self.watched.entry(name.clone()).or_default().skin = Some(*skin);
        }
        (self.chosen, self.gives_way, self.has_changed) = (name, false, true);
    }

    pub fn stop_giving_way(&mut self) {
        (self.gives_way, self.has_changed) = (false, true);
    }

    pub fn choose_for_lane(&mut self, lane: usize, name: HeroName) {
        (self.racers[lane], self.has_changed) = (Some(name), true);
    }

    pub fn set_owner(&mut self, lane: Option<usize>) {
        self.has_changed |= std::mem::replace(&mut self.owner, lane) != lane;
    }

    /// The player's hero, with `skin` in use.
    pub fn own(&self, skin: &Skin) -> &HeroName {
        match &self.trial {
            Some(TriedHero::Installed(name)) => name,
            _ if self.gives_way && skin.has_own_angel() => &None,
            _ => &self.chosen,
        }
    }

    pub fn of_lane(&self, lane: usize, skin: &Skin) -> &HeroName {
        let usual = if self.owner == Some(lane) { self.own(skin) } else { &None };
        self.racers[lane].as_ref().unwrap_or(usual)
    }

    /// What the hero's skin calls itself, once it has loaded.
    pub fn title<'a>(&'a self, name: &'a str) -> &'a str {
        self.watched.get(name).and_then(|it| it.skin.as_ref()?.name()).unwrap_or(name)
    }

    /// `skin` with the player's hero, or with that of a lane.
    pub fn dress(&self, skin: &Skin, lane: Option<usize>) -> Skin {
        let name = lane.map_or(self.own(skin), |lane| self.of_lane(lane, skin));
        let hero = match &self.trial {
            Some(TriedHero::Imported(hero)) if lane.is_none() || lane == self.owner => {
                Some(&**hero)
            }
            _ => name.as_ref().and_then(|name| self.watched.get(name)?.skin.as_ref()),
        };
        hero.map_or_else(|| skin.clone(), |hero| skin.with_hero(hero))
    }

    /// Loads the heroes that are in use, and follows their files. True if any has changed.
    pub fn update(
        &mut self,
        source: &dyn SkinSource,
        loading: Loading,
        notices: &mut Notices,
    ) -> bool {
        if self.has_changed || loading == Loading::Now {
            let tried =
                if let Some(TriedHero::Installed(name)) = &self.trial { name } else { &None };
            let wanted = self.racers.iter().flatten().chain([&self.chosen, tried]).flatten();
            self.watched.retain(|name, _| wanted.clone().any(|it| it == name));
            for name in wanted {
                let watched = match self.watched.entry(name.clone()) {
                    Entry::Occupied(entry) if entry.get().source.is_some() => continue,
                    entry => entry.or_default(),
                };
                watched.source = source.another(loading);
                let failure = watched.source.as_mut().and_then(|it| it.select(Some(name)).err());
                failure.into_iter().for_each(|error| notices.show_and_log(error));
            }
        }
        for Watched { source, skin } in self.watched.values_mut() {
            while let Some(event) = source.as_mut().and_then(|source| source.poll()) {
                match event {
                    SkinEvent::Loaded(new, report) => {
                        let problem =
                            report.problems().into_iter().next().filter(|_| !new.has_own_angel());
                        problem.into_iter().for_each(|problem| notices.show_and_log(problem));
                        (*skin, self.has_changed) = (Some(*new), true);
                    }
                    SkinEvent::Failed(error) => notices.show_and_log(error),
                    SkinEvent::BuiltInChecked(_) => {}
                }
            }
        }
        std::mem::take(&mut self.has_changed)
    }
}
