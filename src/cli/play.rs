use super::{Arguments, Command, Failure, Flag};
use crate::app::{Course, FirstScreen, Lineup, RunRequest};
use crate::files::Printable;
use crate::replay::{Date, Replay};
use crate::sim::Setup;
use crate::store::Store;

/// The flags that choose a new run.
const NEW_RUN: [Flag; 7] =
    [Flag::Mode, Flag::Rules, Flag::Seed, Flag::Daily, Flag::Ghost, Flag::Tower, Flag::Text];
const RACE: [Flag; 3] = [Flag::Players, Flag::Rivals, Flag::Length];
const NO_DISPLAY: &str = "These commands need no display: verify, render, test, clip, solve, scores, \
                          tower, skin new, skin check, and skin preview with -o.";

pub const COMMAND: Command = Command {
    name: "play",
    operand: None,
    flags: &[
        Flag::Mode,
        Flag::Rules,
        Flag::Seed,
        Flag::Daily,
        Flag::Continue,
        Flag::Ghost,
        Flag::Tower,
        Flag::Text,
        Flag::Players,
        Flag::Rivals,
        Flag::Length,
        Flag::Skin,
        Flag::Scale,
        Flag::Fullscreen,
    ],
    summary: "Opens the game straight into a run or a race",
    example: "stairs play --mode classic --seed 17",
    run: |arguments, _| play(&arguments),
};

/// A tower's file as the first word, which stands for `play --tower`.
pub const TOWER: Command = Command {
    operand: Some("TOWER"),
    run: |mut arguments, _| {
        if let Some(other) = arguments.tower.replace(arguments.operand.clone()) {
            return Err(Failure::WrongCall(format!(
                "give one tower, and not {} too",
                Printable(&other)
            )));
        }
        arguments.note_given(Flag::Tower);
        play(&arguments)
    },
    ..COMMAND
};

fn play(arguments: &Arguments) -> Result<(), Failure> {
    let first = match RACE.into_iter().find(|&flag| arguments.has(flag)) {
        Some(flag) => FirstScreen::Race(lineup(flag, arguments)?),
        None if arguments.has(Flag::Continue) => unfinished_run(arguments)?,
        None => FirstScreen::Play(request(arguments)?),
    };
    open(first, arguments)
}

/// `flag` is the one that asked for a race.
fn lineup(flag: Flag, arguments: &Arguments) -> Result<Lineup, Failure> {
    for other in [Flag::Continue, Flag::Ghost, Flag::Text] {
        arguments.not_both(flag, other)?;
    }
    let (people, rivals) = (arguments.players.unwrap_or(1), &arguments.rivals);
    let racers = usize::from(people) + rivals.len();
    if !Lineup::SIZES.contains(&racers) {
        return Err(Failure::WrongCall(format!(
            "a race is for 2 to 4, and this one has {racers}: --players counts the people \
             ({people}), and each skill in --rivals adds one"
        )));
    }
    let Setup { rules, tower, .. } = arguments.setup(0)?;
    if !Course::MODES.contains(&rules.mode()) {
        return Err(Failure::wrong_call("a race is in --mode ascent or classic"));
    }
    let mut lineup = Lineup::new(Course { rules, length: arguments.length, tower });
    lineup.seed = seed(arguments)?;
    Ok(lineup.with(people, rivals))
}

fn unfinished_run(arguments: &Arguments) -> Result<FirstScreen, Failure> {
    NEW_RUN.into_iter().try_for_each(|flag| arguments.not_both(Flag::Continue, flag))?;
    let (scores, _shown_in_the_game) = Store::in_usual_place().scores();
    let none = || {
        super::scores::offer_to_claim(&scores);
        Failure::failed("there is no unfinished run; `stairs play` starts one")
    };
    let path = &scores.latest_unfinished().ok_or_else(none)?.path;
    Ok(FirstScreen::Continue(path.clone(), Replay::read(path).map_err(Failure::failed)?))
}

fn seed(arguments: &Arguments) -> Result<Option<u64>, Failure> {
    arguments.not_both(Flag::Seed, Flag::Daily)?;
    Ok(arguments.seed.or(arguments.has(Flag::Daily).then(|| Date::today().seed())))
}

fn request(arguments: &Arguments) -> Result<RunRequest, Failure> {
    let seed = seed(arguments)?;
    let Some(path) = &arguments.ghost else {
        let is_fixed = seed.is_some() || arguments.tower.is_some();
        let request = if is_fixed { RunRequest::Seed } else { RunRequest::RandomSeed };
        return Ok(request(arguments.setup(seed.unwrap_or_default())?));
    };
    let mut ghost = Replay::read(path).map_err(Failure::failed)?;
    if let Some(file) = &arguments.tower {
        let setup = arguments.setup(0)?;
        if setup != ghost.setup {
            return Err(Failure::WrongCall(format!(
                "{} isn't a run of {} as it is now; give --ghost alone to race it on its own tower",
                Printable(path),
                Printable(file)
            )));
        }
        // They play alike, but the file's name, words and medal times may be newer.
        ghost.setup = setup;
    }
    let (theirs, words) = (&ghost.setup, ghost.setup.words.as_ref().map(|words| words.as_str()));
    if arguments.mode.is_some_and(|mode| mode != theirs.mode())
        || arguments.rules.is_some_and(|version| version != theirs.rules.version())
        || seed.is_some_and(|seed| seed != theirs.seed)
        || arguments.text.as_deref().is_some_and(|text| Some(text) != words)
    {
        return Err(Failure::WrongCall(format!(
            "{} is a run of {} on seed {}, and a race is on the ghost's tower; give --ghost alone",
            Printable(path),
            theirs.rules,
            theirs.seed
        )));
    }
    Ok(RunRequest::Ghost(Box::new(ghost)))
}

/// Runs the game in a window until it is closed.
#[cfg(feature = "window")]
pub fn open(first: FirstScreen, arguments: &Arguments) -> Result<(), Failure> {
    use crate::app::{App, WindowMode};
    use crate::host::{self, WindowError};
    let (store, skin) = (Store::in_usual_place(), arguments.skin.as_deref());
    let environment = host::environment_in(crate::skin::project_dir(), &store, skin);
    let mut app = App::new(first, environment.map_err(Failure::failed)?);
    arguments.tower.iter().for_each(|path| app.follow_tower(path.clone()));
    // Whoever gives a scale wants a window of that size.
    if arguments.has(Flag::Fullscreen) || arguments.scale.is_some() {
        app.open_as(WindowMode::of(arguments.has(Flag::Fullscreen), false));
    }
    let size = |app: &App| app.first_size(arguments.scale);
    host::run(app, size, |app| app.take_messages().for_each(super::warn)).map_err(|error| {
        match error {
            WindowError::Opening(_) => Failure::failed(format!("{error}\n{NO_DISPLAY}")),
            WindowError::ColourDepth(_) | WindowError::Presenting(_) => Failure::failed(error),
        }
    })
}

#[cfg(not(feature = "window"))]
pub fn open(_: FirstScreen, _: &Arguments) -> Result<(), Failure> {
    Err(Failure::failed(format!("this copy was built without the `window` feature.\n{NO_DISPLAY}")))
}
