//! Designed towers in the app: playing them, their scores, the trials, the tutorial and daily medals.

use crate::driver::*;
use crate::golden::progress::{TODAY, ascent, regular, start};
use crate::memory::Memory;
use crate::scratch::Scratch;
use stairs_to_heaven::app::{Course, FirstScreen, Lineup, Storage};
use stairs_to_heaven::input::{Control, Key, PadButton, PadId};
use stairs_to_heaven::pilot::{Skill, daily_medals, solve};
use stairs_to_heaven::replay::{Replay, Speed};
use stairs_to_heaven::sim::{Button, Input, Medal, Mode, Setup, Tower};
use stairs_to_heaven::store::{self, Medals, Store, Table};
use stairs_to_heaven::tower::{TUTORIAL, Trial};
use stairs_to_heaven::view::Size;
use std::sync::Arc;

const RETRY: Control = Control::Key(Key::R);
/// Too many ticks for any silver medal.
const SLOW: u32 = 30_000;
const STEPS: &str = "stairs-tower 1\nname Two steps\nsilver 9\ngold 0.5\n\
|     FFF             |\n||\n||\n||\n\
|     ===             |\n||\n||\n||\n\
|     ===             |\n||\n||\n";

fn setup_of(text: &str) -> Setup {
    Setup::of_tower(text.parse::<Tower>().unwrap())
}

pub fn steps() -> Setup {
    setup_of(STEPS)
}

/// Finishes [`STEPS`], after waiting for this many ticks.
pub fn climb(wait: usize) -> Vec<Input> {
    [vec![Input::IDLE; wait], vec![Button::Left.into(); 11], vec![Input::IDLE; 300]].concat()
}

pub fn replay_of(setup: &Setup, inputs: impl IntoIterator<Item = Input>) -> Replay {
    let mut replay = Replay::new(setup.clone());
    inputs.into_iter().for_each(|input| replay.push(input));
    replay
}

/// A finished run of `tower` whose time is only claimed, so that no change to a trial alters it.
fn claimed(tower: impl Into<Arc<Tower>>, ticks: u32) -> Replay {
    let replay = replay_of(&Setup::of_tower(tower), [Button::Left.into()]);
    let result = "points=0 over=yes won=yes deaths=0 height=9 sky=1 dives=0 chain=0";
    format!("{replay}result ticks={ticks} {result}").parse().unwrap()
}

/// A player with gold, silver and bronze by turns in the first `count` trials.
pub fn with_medals(count: usize) -> Memory {
    let mut memory = Memory::default();
    for (number, Trial { tower, .. }) in store::trials().take(count).enumerate() {
        let ticks = [tower.gold, tower.silver, None][number % 3].unwrap_or(SLOW);
        let path = memory.new_run_path(Mode::Ascent);
        memory.save_run(&path, &claimed(tower.clone(), ticks));
    }
    memory
}

/// The regular player, whose later days have better medals.
pub fn with_daily_medals() -> Memory {
    let memory = regular();
    for (_, replay) in &mut memory.0.borrow_mut().runs {
        *replay = format!("#!medals 1000 10000 20000\n{replay}").parse().unwrap();
    }
    memory
}

fn way_up(trial: &Trial) -> Vec<Input> {
    let gold = trial.gold_run().map(|run| run.inputs().collect());
    gold.unwrap_or_else(|| solve(&Setup::of_tower(trial.tower.clone()), |_| {}).unwrap())
}

/// The result card, after a run that a thistle ends.
pub fn lost(size: Size) -> Driver {
    let text = format!("{STEPS}|          x          |\n||\n||\n||\nlives 1\n");
    let mut game = Driver::new(start(setup_of(&text))).sized(size);
    game.hold(RIGHT, 1).until("Result");
    game
}

#[test]
fn a_towers_runs_rank_by_time_and_earn_nothing_of_ascents() {
    let mut game = Driver::in_home(start(steps()), Scratch::new());
    for wait in [120, 0, 60] {
        assert_eq!(game.play(&climb(wait)).app.title(), "Result");
        game.press(&[RETRY]);
    }
    // A retry in the middle of a run needs no tick, and leaves nothing to continue.
    assert_eq!(game.hold(RIGHT, 9).press(&[RETRY]).app.title(), "Tower");
    game.hold(RIGHT, 3).hold(LEFT, 3).press(&[ESCAPE]).choose("Start over").app.close();

    let (scores, errors) = Store::new(game.home().path("data")).scores();
    assert_eq!(errors, []);
    let table = scores.table(Table::Tower(steps().tower.unwrap().id(), Speed::Full));
    let times = Vec::from_iter(table.iter().map(|run| run.finish_time()));
    assert!(times[0].is_some() && times[..3].is_sorted() && times[3..] == [None; 2], "{times:?}");
    assert_eq!(scores.table(Table::Towers), table[..1]);
    assert_eq!(table[0].medal(), Some(Medal::Silver));
    assert!(scores.latest_unfinished().is_none() && scores.table(Table::Recent).is_empty());
    assert_eq!(store::Feats::of(scores.all().iter()), Default::default());

    let home = game.home();
    let listed = home.command(&["scores"]).env("STAIRS_DATA_DIR", home.path("data")).output();
    let listed = String::from_utf8(listed.unwrap().stdout).unwrap();
    assert!(listed.lines().count() == 1 && listed.contains("silver"), "{listed}");
}

#[test]
fn renaming_a_tower_keeps_its_table_and_changing_it_starts_another() {
    let texts = [STEPS.into(), STEPS.replace("Two", "Three"), format!("{STEPS}lives 1\n")];
    let memory = Memory::with_runs(texts.map(|text| replay_of(&setup_of(&text), climb(0))));
    assert_eq!(memory.scores().table(Table::Towers).len(), 2);
    let mut game = Driver::in_memory(FirstScreen::Title, &memory);
    assert_eq!(game.choose("More > Scores > Run 2 > Run 2 > Race").app.title(), "Tower");
}

#[test]
fn a_false_best_time_is_left_out() {
    let home = Scratch::new();
    let mut replay = replay_of(&steps(), climb(60));
    replay.set_result(&replay.run(|_| {}));
    let ticks = format!("result ticks={}", replay.claimed_outcome().unwrap().ticks);
    home.write("data/runs/a.replay", replay.to_string().replace(&ticks, "result ticks=5"));
    let (scores, errors) = Store::new(home.path("data")).scores();
    assert!(scores.all().is_empty() && errors.len() == 1, "{errors:?}");
}

#[test]
fn a_tower_is_continued_after_a_kill() {
    let mut game = Driver::in_home(start(steps()), Scratch::new());
    game.play(&climb(0)[..20]);
    let mut game = game.kill_and_reopen(FirstScreen::Title);
    game.choose("Continue > Resume").count_down().until("Result");
    assert!(game.kept_replay().run(|_| {}).status().won);
}

#[test]
fn a_race_on_a_tower_ends_at_its_finish() {
    let course = Course { tower: steps().tower, ..Course::new(steps().rules) };
    let mut game = Driver::new(FirstScreen::Race(Lineup::new(course).with(1, &[Skill::Expert])));
    game.count_down().play(&climb(0)).until("Podium");
    let runs = game.kept_runs();
    assert!(runs.len() == 2 && runs.iter().all(|run| run.finish_time().is_some()), "{runs:?}");
}

#[test]
fn a_tower_on_the_command_line_refuses_what_contradicts_it() {
    let home = crate::commands::with_replay();
    home.write("a.tower", STEPS);
    home.write("bad.tower", format!("{STEPS}lives many"));
    home.stairs("a.tower --seed 4").failed(2, &["--tower", "--seed"]);
    home.stairs("play --tower a.tower --players 2 --length 2").failed(2, &["--length"]);
    home.stairs("play --tower a.tower --ghost run.replay").failed(2, &["run.replay", "a.tower"]);
    home.stairs("bad.tower").failed(1, &["bad.tower", "line 16"]);
}

#[test]
fn the_first_play_is_the_tutorial_which_goes_on_where_it_was_left_and_leads_into_a_climb() {
    let mut game = Driver::new(FirstScreen::Title);
    game.choose("Play");
    for (number, lesson) in TUTORIAL.iter().enumerate() {
        if number == 2 {
            game = game.reopen(FirstScreen::Title);
            game.choose("Play");
        }
        assert_eq!(game.app.title(), "Tutorial");
        game.play(&way_up(lesson));
        assert_eq!(game.app.title(), "Well done!");
        while game.app.title() == "Well done!" {
            game.tick();
        }
    }
    assert_eq!(game.app.title(), "Ascent");
    assert_eq!(game.reopen(FirstScreen::Title).choose("Play").app.title(), "Ascent");
}

#[test]
fn a_key_a_button_or_a_click_skips_the_tutorial_and_a_player_with_runs_must_ask_for_it() {
    let mut game = Driver::in_memory(FirstScreen::Title, &regular());
    assert_eq!(game.choose("Play").app.title(), "Ascent");
    for skip in [ENTER, Control::Pad(PadId(0), PadButton::Y), CLICK] {
        game.press(&[ESCAPE]).choose("Main menu > Trials > Tutorial");
        assert_eq!(game.app.title(), "Tutorial");
        let game = if skip == CLICK { game.click(260.0, 484.0) } else { game.press(&[skip]) };
        assert_eq!(game.app.title(), "Ascent");
    }
}

#[test]
fn three_trials_are_open_and_each_medal_opens_another() {
    let mut game = Driver::new(FirstScreen::Title);
    assert_eq!(game.choose("Trials > Morning 4").app.title(), "Trials");
    assert_eq!(game.choose("Morning 3").app.title(), "Trial");
    let trials = Vec::from_iter(store::trials());
    // The focus is on the next trial, which that medal has opened.
    game.play(&way_up(trials[2])).wait(30).press(&[ENTER]).play(&way_up(trials[3]));
    assert_eq!(game.wait(30).press(&[ESCAPE]).app.title(), "Trials");
    let medals = Medals::of(game.kept_runs().iter());
    assert_eq!(medals.count(Medal::Bronze), 2);
    let open = Vec::from_iter(trials.iter().map(|trial| medals.is_open(trial)).take(6));
    assert_eq!(open, [true, true, true, true, true, false]);
}

#[test]
fn an_edited_copy_of_a_trial_earns_no_better_medal() {
    let trial = store::trials().next().unwrap();
    let medal = |words: &[&str], added: &str| {
        let lines = trial.tower.text().lines();
        let kept = lines.filter(|line| !words.iter().any(|word| line.starts_with(word)));
        let tower: Tower = Vec::from_iter(kept.chain([added])).join("\n").parse().unwrap();
        let mut scores = store::Scores::default();
        scores.record("run".as_ref(), &claimed(tower, SLOW));
        Medals::of(scores.all().iter()).get(trial)
    };
    assert_eq!(medal(&["name", "silver", "gold"], "silver 900\ngold 800"), Some(Medal::Bronze));
    assert_eq!(medal(&[], "|         ===         |"), None);
}

#[test]
fn the_tenth_medal_unlocks_a_trail_and_deleting_its_run_warns_of_both() {
    let memory = with_medals(9);
    let mut game = Driver::in_memory(FirstScreen::Title, &memory);
    game.choose("Trials").press(&[ENTER]).play(&way_up(store::trials().nth(9).unwrap()));
    game.wait(30).choose("Rewards > Confetti");
    assert_eq!(memory.0.borrow().settings.look.trail.name(), "Confetti");
    let (scores, today) = (memory.scores(), DATE.get().parse().unwrap());
    let losses = scores.losses_without(&scores.all()[0].path, today);
    assert_eq!(losses, ["its medal", "the feat \"Tried and true\"", "the Confetti trail"]);
}

#[test]
fn a_daily_medal_is_judged_by_the_points_that_its_replay_notes() {
    let mut game = Driver::in_home(start(ascent(TODAY)), Scratch::new());
    game.play(&daily_medals(&ascent(TODAY))[0]).press(&[ESCAPE]);
    let run = game.kept_runs().remove(0);
    assert_eq!(run.medal(), Some(Medal::Bronze));

    // As if another release's simulated players had been much worse.
    let [bronze, silver, gold] = run.medal_points.unwrap();
    let text = std::fs::read_to_string(&run.path).unwrap();
    let line = format!("#!medals {bronze} {silver} {gold}");
    std::fs::write(&run.path, text.replace(&line, "#!medals 1 2 3")).unwrap();
    let mut game = game.reopen(FirstScreen::Title);
    assert_eq!(game.choose("Daily tower").kept_runs()[0].medal(), Some(Medal::Gold));
}
