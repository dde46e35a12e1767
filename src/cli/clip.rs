use super::output::{self, FileType};
use super::{Arguments, Command, Failure, Flag, skin};
use crate::clip::Clip;
use crate::files::Printable;
use crate::replay::Replay;
use crate::view::Scale;
use std::io::{self, IsTerminal, Write};

pub const COMMAND: Command = Command {
    name: "clip",
    operand: Some("REPLAY"),
    flags: &[Flag::From, Flag::To, Flag::Output, Flag::Skin, Flag::Scale, Flag::Size],
    summary: "Makes a looping GIF of a replay's last eight seconds, or of any part",
    example: "stairs clip run.replay --from 1200 --to 1500 -o climb.gif",
    run,
};

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let (Arguments { operand, to, .. }, from) = (&arguments, arguments.first_tick()?);
    if to.is_some_and(|to| to <= from.unwrap_or(0)) {
        return Err(Failure::wrong_call("--to must be a later tick than --from"));
    }
    let size = arguments.frame_size()?.or(Scale::frame);
    let (skin, mut inputs) = skin::load(arguments.skin.as_deref())?;
    inputs.push(operand.clone());
    let replay = Replay::read(operand).map_err(Failure::failed)?;
    let end = replay.run(|_| {}).ticks();
    if from.is_some_and(|from| from >= end) || to.is_some_and(|to| to > end) {
        let name = Printable(operand);
        return Err(Failure::Failed(format!(
            "{name}: the run ends at tick {end}; choose earlier ticks"
        )));
    }
    let mut clip = Clip { skin, size, ..Clip::ending_at(to.unwrap_or(end), replay) };
    let last = to.unwrap_or(clip.ticks.end);
    clip.ticks = from.unwrap_or(last.saturating_sub(Clip::USUAL_LENGTH))..last;
    let unused = || output::unused_name(operand, clip.ticks.start, "gif");
    let path = arguments.output.clone().unwrap_or_else(unused);
    output::check(&path, FileType::Gif, &inputs)?;
    clip.skin.preload();
    skin::check_built_in()?;

    let show = |text: &str| {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{text:24}\r");
        }
    };
    let saved = clip.save(&path, |done| show(&format!("Making the clip: {:.0}%", done * 100.0)));
    show("");
    saved.map_err(Failure::failed)?;
    if arguments.output.is_none() {
        writeln!(out, "{}", Printable(&path))?;
    }
    Ok(())
}
