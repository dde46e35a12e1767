use super::{Arguments, Command, Failure, Flag, warn};
use crate::app::{App, Challenge, Environment, Opening};
use crate::host;
use crate::replay::{Date, Replay};

pub const COMMAND: Command = Command {
    name: "play",
    operand: None,
    flags: &[Flag::Mode, Flag::Seed, Flag::Daily, Flag::Ghost, Flag::Text, Flag::Skin, Flag::Scale],
    summary: "Opens the game straight into a run",
    example: "stairs play --mode classic --seed 17",
    run: |arguments, _| open(Opening::Play(challenge(&arguments)?), &arguments),
};

fn challenge(arguments: &Arguments) -> Result<Challenge, Failure> {
    let seed = match (arguments.seed, arguments.has(Flag::Daily)) {
        (Some(_), true) => return Err(Failure::wrong_call("give --seed or --daily, not both")),
        (None, true) => Some(Date::today().seed()),
        (seed, false) => seed,
    };
    let setup = arguments.setup(seed.unwrap_or_default())?;
    let Some(path) = &arguments.ghost else {
        return Ok(if seed.is_some() {
            Challenge::Tower(setup)
        } else {
            Challenge::AnyTowerLike(setup)
        });
    };
    let ghost = Replay::read(path).map_err(Failure::failed)?;
    let theirs = &ghost.setup;
    if arguments.mode.is_some_and(|mode| mode != theirs.mode)
        || seed.is_some_and(|seed| seed != theirs.seed)
        || (setup.words.is_some() && setup.words != theirs.words)
    {
        return Err(Failure::WrongCall(format!(
            "{} is a run of {} on seed {}, and a race is on the ghost's tower; give --ghost alone",
            path.display(),
            theirs.mode,
            theirs.seed
        )));
    }
    Ok(Challenge::Race(ghost))
}

/// Runs the game in a window until it is closed.
pub fn open(opening: Opening, arguments: &Arguments) -> Result<(), Failure> {
    let environment = Environment { skin: arguments.skin.clone(), ..Environment::real() };
    let app = App::new(opening, environment).map_err(Failure::failed)?;
    let size = app.first_size(arguments.scale);
    host::run(app, size, |app| app.take_messages().for_each(warn)).map_err(Failure::failed)
}
