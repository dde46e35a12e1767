use super::output::{self, FileType};
use super::{Arguments, Command, Failure, Flag, warn};
use crate::files::Printable;
use crate::pilot;
use crate::replay::{Author, Outcome, Replay};
use crate::sim::{Events, Input, TICKS_PER_SECOND, World};
use std::io::Write;
use std::time::{Duration, Instant};

pub const COMMAND: Command = Command {
    name: "solve",
    operand: None,
    flags: &[
        Flag::Mode,
        Flag::Rules,
        Flag::Seed,
        Flag::Text,
        Flag::Tower,
        Flag::Skill,
        Flag::Output,
    ],
    summary: "Finds inputs that win, and saves them as a replay",
    example: "stairs solve --seed 5 -o run.replay",
    run,
};

/// The most ticks added after a win, so that the replay shows the celebration.
const CELEBRATION_TICKS: u32 = 4 * TICKS_PER_SECOND;
const BETWEEN_REPORTS: Duration = Duration::from_secs(1);

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let seed = arguments.seed.or(arguments.tower.as_ref().map(|_| 0));
    let (Some(seed), Some(path)) = (seed, &arguments.output) else {
        return Err(Failure::wrong_call(
            "`stairs solve` needs --seed N or --tower FILE, and -o REPLAY",
        ));
    };
    let setup = arguments.setup(seed)?;
    output::check(path, FileType::Replay, arguments.tower.as_slice())?;
    let mut last_report = Instant::now();
    let report = |world: &World| {
        if last_report.elapsed() >= BETWEEN_REPORTS {
            last_report = Instant::now();
            warn(format_args!("at tick {}, with {} points", world.ticks(), world.status().points));
        }
    };
    let inputs = match arguments.skill {
        Some(skill) => pilot::simulate(&setup, skill),
        None => pilot::solve(&setup, report).map_err(|stuck| {
            Failure::Failed(match &arguments.tower {
                Some(file) => format!("{}: {stuck}", Printable(file)),
                None => format!("{} seed {seed}: {stuck}", setup.mode()),
            })
        })?,
    };

    let mut replay = Replay::new(setup);
    replay.author = Some(Author::Pilot);
    inputs.into_iter().for_each(|input| replay.push(input));
    let (mut world, mut events) = (replay.run(|_| {}), Events::default());
    let won_in = world.status().scene;
    for _ in 0..CELEBRATION_TICKS {
        if world.is_over() || !world.status().won || world.status().scene != won_in {
            break;
        }
        replay.push(Input::IDLE);
        world.step(Input::IDLE, &mut events);
    }
    replay.set_result(&world);
    replay.write(path).map_err(Failure::failed)?;
    Ok(writeln!(out, "{}", Outcome::of(&replay.setup, &world))?)
}
