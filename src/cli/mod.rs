//! The command line: one file a command.

mod arguments;
mod clip;
mod edit;
mod expect;
mod failure;
mod help;
mod hero;
mod output;
mod play;
mod render;
mod scores;
mod skin;
mod skin_cells;
mod skin_check;
mod solve;
mod test;
mod tower;
mod tower_preview;
mod verify;
mod watch;

use crate::app::FirstScreen;
use arguments::{Arguments, Flag, Request};
use failure::{Failure, warn};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

struct Command {
    name: &'static str,
    /// What the one word after the name stands for, if it takes one.
    operand: Option<&'static str>,
    flags: &'static [Flag],
    summary: &'static str,
    example: &'static str,
    run: fn(Arguments, &mut dyn Write) -> Result<(), Failure>,
}

const TITLE: Command = Command {
    name: "",
    operand: None,
    flags: &[Flag::Skin, Flag::Scale, Flag::Fullscreen],
    summary: "Opens the game at its title screen",
    example: "stairs --scale 2",
    run: |arguments, _| play::open(FirstScreen::Title, &arguments),
};

const COMMANDS: &[Command] = &[
    play::COMMAND,
    watch::COMMAND,
    verify::COMMAND,
    render::COMMAND,
    test::COMMAND,
    clip::COMMAND,
    solve::COMMAND,
    scores::COMMAND,
    edit::COMMAND,
    tower::NEW,
    tower::CHECK,
    tower_preview::COMMAND,
    skin::NEW,
    skin_check::COMMAND,
    skin_cells::COMMAND,
    skin::PREVIEW,
];

/// Does what the program's arguments ask.
pub fn run() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = Request::parse(lexopt::Parser::from_env()).and_then(|request| match request {
        Request::Version => Ok(writeln!(out, "stairs {}", env!("CARGO_PKG_VERSION"))?),
        Request::Help(topic) => Ok(help::write(&topic, &mut out)?),
        Request::Run(command, arguments) => (command.run)(*arguments, &mut out),
    });
    let flushed = out.flush().map_err(Failure::from);
    outcome.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
