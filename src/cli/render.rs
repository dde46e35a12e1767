use super::output::{self, FileType};
use super::{Arguments, Command, Failure, Flag, skin};
use crate::files::Printable;
use crate::replay::Replay;
use crate::run::Run;
use crate::snapshot::Snapshot;
use crate::view::{Blend, Scale};
use std::io::Write;
use std::path::{Path, PathBuf};

pub const COMMAND: Command = Command {
    name: "render",
    operand: Some("REPLAY"),
    flags: &[Flag::Tick, Flag::Output, Flag::Expect, Flag::Diff, Flag::Skin, Flag::Scale],
    summary: "Draws one frame of a replay, and saves or compares it",
    example: "stairs render run.replay --tick 120 -o golden.png\n  \
              stairs render run.replay --tick 120 --expect golden.png",
    run,
};

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let (skin, mut inputs) = skin::load(arguments.skin.as_deref())?;
    inputs.extend([&arguments.operand].into_iter().chain(&arguments.expect).cloned());
    for path in [&arguments.output, &arguments.diff].into_iter().flatten() {
        output::check(path, FileType::Png, &inputs)?;
        inputs.push(path.clone());
    }
    let run = seek(&arguments)?;
    let size = arguments.scale.unwrap_or(Scale::ONE).frame();
    let frame = skin::snapshot(skin, size, |painter| run.stage().draw(painter, Blend::LATEST))?;
    if let Some(path) = &arguments.output {
        frame.save(path).map_err(Failure::failed)?;
    }
    match (&arguments.expect, &arguments.output) {
        (Some(golden), _) => compare(&frame, golden, arguments.diff, &inputs, out),
        (None, Some(_)) => Ok(()),
        (None, None) => {
            let path = unused_name(&arguments.operand, run.world().ticks());
            frame.save(&path).map_err(Failure::failed)?;
            Ok(writeln!(out, "{}", Printable(&path))?)
        }
    }
}

/// The run after the tick that was asked for.
fn seek(arguments: &Arguments) -> Result<Run, Failure> {
    let mut run = Run::watch(Replay::read(&arguments.operand).map_err(Failure::failed)?);
    let (end, tick) = (run.length(), arguments.tick.unwrap_or(run.length()));
    if tick > end {
        let path = Printable(&arguments.operand);
        return Err(Failure::Failed(format!(
            "{path}: the run ends at tick {end}, so it has no tick {tick}"
        )));
    }
    run.seek(tick);
    Ok(run)
}

fn compare(
    frame: &Snapshot,
    golden: &Path,
    diff: Option<PathBuf>,
    inputs: &[PathBuf],
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let accept = format!("render it with -o {} instead of --expect", Printable(golden));
    let expected = Snapshot::load(golden)
        .map_err(|error| Failure::Failed(format!("{error}; to make it, {accept}")))?;
    let Some(difference) = frame.difference(&expected) else { return Ok(()) };
    // The check has failed, whether or not anybody reads why.
    let _ = writeln!(out, "{difference}").and_then(|()| out.flush());
    let diff = diff.map_or_else(
        || {
            let path = PathBuf::from(format!("{}.diff.png", stem(golden)));
            output::check(&path, FileType::Png, inputs).map(|()| path)
        },
        Ok,
    )?;
    difference.picture.save(&diff).map_err(Failure::failed)?;
    Err(Failure::Failed(format!(
        "{}: the frame differs; {} shows expected, difference and actual. To accept it, {accept}",
        Printable(golden),
        Printable(&diff)
    )))
}

/// `run-120.png` for tick 120 of `run.replay`, with a further number if that is taken.
fn unused_name(replay: &Path, tick: u32) -> PathBuf {
    let mut path = PathBuf::from(format!("{}-{tick}.png", stem(replay)));
    for number in 2_u64.. {
        if !path.exists() {
            break;
        }
        path = format!("{}-{tick}-{number}.png", stem(replay)).into();
    }
    path
}

fn stem(path: &Path) -> impl std::fmt::Display {
    path.file_stem().unwrap_or_default().to_string_lossy()
}
