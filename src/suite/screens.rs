//! The names that a script can `open`. A screen that labels lead to from the title needs none.

use crate::app::memory::Memory;
use crate::app::{FirstScreen, Lineup, RunRequest};
use crate::hero::Hero;
use crate::pilot::{self, Skill};
use crate::replay::{Author, Replay};
use crate::sim::{Button, Input, Mode, Rules, Setup, Tower};
use crate::store::{Owner, RunSummary, Scores};
use crate::tower::TUTORIAL;

pub struct NamedScreen {
    pub name: &'static str,
    /// Where the game starts, unless the script opens something.
    pub first: Option<fn(&Memory) -> FirstScreen>,
    /// What leads from there to the screen.
    pub script: &'static str,
    /// The screen's title, if it has to be waited for.
    pub until: Option<&'static str>,
}

const fn at(name: &'static str, first: fn(&Memory) -> FirstScreen) -> NamedScreen {
    NamedScreen { name, first: Some(first), script: "", until: None }
}

const fn by(name: &'static str, script: &'static str, title: &'static str) -> NamedScreen {
    NamedScreen { name, first: None, script, until: Some(title) }
}

impl NamedScreen {
    const fn then(self, script: &'static str, title: &'static str) -> Self {
        Self { script, until: Some(title), ..self }
    }
}

#[rustfmt::skip]
pub const SCREENS: &[NamedScreen] = &[
    at("title", |_| FirstScreen::Title),
    at("options", |_| FirstScreen::Options),
    at("scores", |_| FirstScreen::Scores),
    at("race", |_| FirstScreen::Lobby),
    at("editor", |_| FirstScreen::Edit(None)),
    at("preview", |_| FirstScreen::Preview),
    by("paused", "open ascent wait 12 escape", "Paused"),
    by("countdown", "open paused choose Resume", "Get ready"),
    by("how-to-play", "open paused choose How to play", "How to play"),
    at("game-over", |_| novices_climb()).then("choose Resume", "Game over"),
    by("rewards", "open game-over 200 choose Rewards", "Rewards"),
    by("run", "open game-over 200 choose Main menu > More > Scores > Run 1", "Run"),
    by("replay", "open run choose Watch", "Replay"),
    at("ending", |_| guardian_beaten()).then("choose Resume\nwait 400", "Practice"),
    at("result", |_| play(one_step())).then("left", "Result"),
    at("lesson-over", |_| nearly_won(Setup::of_tower(TUTORIAL[0].tower.clone()))).then("choose Resume", "Well done!"),
    at("keep-tower", |_| FirstScreen::Watch(tapped(one_step()))).then("", "Keep this tower?"),
    at("racing", |_| FirstScreen::Race(Lineup::default().with(1, &[Skill::Regular]))).then("", "Race"),
    by("podium", "open racing", "Podium"),
    at("new-hero", |_| FirstScreen::NewHero("Ball".into(), vec![ball()])),
    at("claim", with_a_strangers_run).then("", "Your runs?"),
];

/// What `open` takes, for a message.
pub fn hint() -> String {
    let names = Vec::from_iter(SCREENS.iter().map(|screen| screen.name)).join(", ");
    let modes = Mode::ALL.map(Mode::name).join(", ");
    format!("`open` takes labels such as `More > Towers`, a file, or one of {names}, {modes}")
}

pub fn play(setup: Setup) -> FirstScreen {
    FirstScreen::Play(RunRequest::Seed(setup))
}

/// A tower that the first bounce finishes.
fn one_step() -> Setup {
    let tower = "stairs-tower 1\nname One step\n|         FFF         |\n||\n||".parse::<Tower>();
    tower.map_or(Setup::new(Mode::Ascent, 1), Setup::of_tower)
}

fn ball() -> Hero {
    Hero::Figure(image::RgbaImage::from_fn(90, 90, |x, y| {
        let is_inside = x.abs_diff(45).pow(2) + y.abs_diff(45).pow(2) < 44 * 44;
        image::Rgba([230, 60 + 2 * y as u8, 50, if is_inside { 255 } else { 0 }])
    }))
}

fn recorded(setup: Setup, inputs: &[Input]) -> Replay {
    let mut replay = Replay::new(setup);
    inputs.iter().for_each(|&input| replay.push(input));
    replay
}

fn tapped(setup: Setup) -> Replay {
    recorded(setup, &[Button::Left.into()])
}

/// Paused a tick before its end.
fn nearly_over(setup: Setup, mut inputs: Vec<Input>) -> FirstScreen {
    inputs.pop();
    FirstScreen::Continue("run".into(), recorded(setup, &inputs))
}

/// It earns a feat, and is then lost.
fn novices_climb() -> FirstScreen {
    let setup =
        Setup::with_rules(Rules::new(Mode::Ascent, 2).unwrap_or(Rules::first(Mode::Ascent)), 1);
    nearly_over(setup.clone(), pilot::simulate(&setup, Skill::Novice))
}

fn guardian_beaten() -> FirstScreen {
    nearly_won(Setup { practice: Some(5), ..Setup::with_rules(Rules::newest(Mode::Ascent), 1) })
}

fn nearly_won(setup: Setup) -> FirstScreen {
    nearly_over(setup.clone(), pilot::solve(&setup, |_| {}).unwrap_or_default())
}

fn with_a_strangers_run(memory: &Memory) -> FirstScreen {
    let mut replay = tapped(Setup::new(Mode::Classic, 1));
    replay.author = Some(Author::Player(2));
    let mut runs: Vec<RunSummary> = Memory::with_runs([replay]).scores().all().into();
    runs.iter_mut().for_each(|run| run.owner = Owner::Other);
    memory.0.borrow_mut().unpolled = Some(Scores::new(runs));
    FirstScreen::Title
}
