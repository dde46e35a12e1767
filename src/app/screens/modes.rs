use super::feats::FeatList;
use super::seed_entry::SeedEntry;
use super::towers::Towers;
use super::{Lobby, Playing, RunRequest, ScoreTables, tutorial};
use crate::app::race::Lineup;
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::sim::ascent::SKIES;
use crate::sim::{GateKind, Mode, Rules, Setup};
use crate::view::palette::{TEXT, TEXT_DIM};
use crate::view::ui::{self, Focus};
use crate::view::{Area, Painter, TextStyle};

const PANEL: Area = Area::centred(32.0, 300.0, 452.0);
const INNER: f32 = 272.0;
const HEADINGS: [&str; 3] = ["Other climbs", "The gates", "Practice"];

#[derive(Clone, Copy, PartialEq)]
enum ModeItem {
    Race,
    Scores,
    Feats,
    Towers,
    Tutorial,
    Play(Rules),
    /// From this sky, or after the last one against the guardian.
    Practice(u32),
    Seed,
    Back,
}

const GUARDIAN: ModeItem = ModeItem::Practice(SKIES + 1);

/// All that isn't on the title screen.
pub struct Modes {
    menu: Menu<ModeItem>,
    highest_sky: u32,
}

/// The buttons under one of [`HEADINGS`].
fn row(index: usize) -> Area {
    Area::centred(PANEL.y + [136.0, 236.0, 298.0][index], INNER, 30.0)
}

impl Modes {
    pub fn new(context: &Context) -> Self {
        let play = |rules| (ModeItem::Play(rules), ui::rules_title(rules));
        let practise = |sky| (ModeItem::Practice(sky), ui::sky_title(sky));
        let climbs = [Mode::Ascent, Mode::Classic].map(|mode| play(Rules::first(mode)));
        let skies = Vec::from_iter((1..=SKIES).map(practise));
        let menu = Menu::new()
            .buttons(
                Area::centred(PANEL.y + 30.0, INNER, 34.0),
                &[
                    (ModeItem::Race, "Race"),
                    (ModeItem::Towers, "Towers"),
                    (ModeItem::Tutorial, "Tutorial"),
                ],
            )
            .buttons(
                Area::centred(PANEL.y + 73.0, INNER, 30.0),
                &[(ModeItem::Scores, "Scores"), (ModeItem::Feats, "Feats and outfits")],
            )
            .buttons(row(0), &climbs)
            .buttons(Area { y: row(0).y + 38.0, ..row(0) }, &[(ModeItem::Seed, "Type a seed")])
            .buttons(row(1), &GateKind::ALL.map(|kind| play(Rules::newest(Mode::Gate(kind)))))
            .buttons(row(2), &skies)
            .buttons(Area { y: row(2).y + 38.0, ..row(2) }, &[(GUARDIAN, "The guardian")])
            .buttons(
                Area::centred(PANEL.bottom() - 40.0, 120.0, 28.0),
                &[(ModeItem::Back, "Back")],
            );
        Self { menu, highest_sky: context.runs.scores().highest_sky() }
    }

    fn is_locked(&self, item: ModeItem) -> bool {
        matches!(item, ModeItem::Practice(sky) if sky > self.highest_sky)
    }

    fn help(&self) -> &'static str {
        match self.menu.focused() {
            GUARDIAN if self.is_locked(GUARDIAN) => "Reach the guardian in a climb to practise",
            GUARDIAN => "Fight Vesper. Unranked, and no feats",
            item if self.is_locked(item) => "Reach this sky in a climb to practise it",
            ModeItem::Play(rules) => match rules.mode() {
                Mode::Ascent => "To Heaven with no dive, chain or gloom",
                Mode::Classic => "The 2010 original, with one life",
                Mode::Gate(GateKind::Swarm) => "Shoot down wave after wave of imps",
                Mode::Gate(GateKind::Meteors) => "Ride a comet, and break every meteor",
                Mode::Gate(GateKind::Maze) => "Find the key, then the door",
            },
            ModeItem::Practice(_) => "Start in this sky. Unranked, and no feats",
            ModeItem::Seed => "The same seed is the same tower",
            ModeItem::Race => "Up to four, side by side",
            ModeItem::Towers => "Draw a level of your own, or play a friend's",
            ModeItem::Tutorial => "Five short towers that teach the moves",
            ModeItem::Scores => "Watch, race or delete your runs",
            ModeItem::Feats => "What you have earned, and what is next",
            ModeItem::Back => "",
        }
    }
}

impl Screen for Modes {
    fn name(&self) -> &'static str {
        "More"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let item = match self.menu.react(event) {
            Some(Choice::Picked(item)) if !self.is_locked(item) => item,
            Some(Choice::Back) => ModeItem::Back,
            _ => return Transition::Stay,
        };
        let (rules, practice) = match item {
            ModeItem::Play(rules) => (rules, None),
            ModeItem::Practice(sky) => (Rules::newest(Mode::Ascent), Some(sky)),
            ModeItem::Seed => return Transition::push(SeedEntry::new()),
            ModeItem::Race => return Transition::push(Lobby::new(Lineup::default())),
            ModeItem::Towers => return Transition::push(Towers::new(context)),
            ModeItem::Tutorial => return tutorial::start(0, context),
            ModeItem::Scores => return Transition::push(ScoreTables::new(context)),
            ModeItem::Feats => return Transition::push(FeatList::new(context)),
            ModeItem::Back => return Transition::Pop,
        };
        let setup = Setup { practice, ..Setup::with_rules(rules, 0) };
        Transition::replace(Playing::new(RunRequest::RandomSeed(setup), context))
    }

    fn scores_changed(&mut self, context: &mut Context) {
        self.highest_sky = context.runs.scores().highest_sky();
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        ui::panel(painter, PANEL, "More");
        for (index, heading) in HEADINGS.into_iter().enumerate() {
            let at = ui::middle(row(index).y - 13.0);
            painter.text(heading, at, TextStyle::plain(15.0, TEXT_DIM));
        }
        for (item, area, focus) in self.menu.items() {
            let opacity = match (self.is_locked(item), focus) {
                (false, _) => 1.0,
                (true, Focus::On) => 0.55,
                (true, Focus::Off) => 0.25,
            };
            painter
                .faded(opacity, |painter| ui::button(painter, area, self.menu.label(item), focus));
        }
        let at = ui::middle(PANEL.bottom() - 62.0);
        painter.text_within(self.help(), at, TextStyle::plain(16.0, TEXT), INNER);
    }
}
