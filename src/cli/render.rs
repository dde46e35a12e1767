use super::{Arguments, Command, Failure, Flag, skin};
use crate::replay::{Playback, Replay};
use crate::snapshot::Snapshot;
use crate::view::{Blend, Painter, Scale, Stage};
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
    refuse_to_overwrite_inputs(&arguments)?;
    let replay = Replay::read(&arguments.operand).map_err(Failure::failed)?;
    let (stage, tick) = stage(replay, &arguments)?;
    let size = arguments.scale.unwrap_or(Scale::ONE).frame();
    let frame = skin::snapshot(arguments.skin.as_deref(), size, |painter: &mut Painter| {
        stage.draw(painter, Blend::LATEST);
    })?;
    if let Some(path) = &arguments.output {
        frame.save(path).map_err(Failure::failed)?;
    }
    match (&arguments.expect, &arguments.output) {
        (Some(golden), _) => compare(&frame, golden, arguments.diff, out),
        (None, Some(_)) => Ok(()),
        (None, None) => {
            let path = unused_name(&arguments.operand, tick);
            frame.save(&path).map_err(Failure::failed)?;
            Ok(writeln!(out, "{}", path.display())?)
        }
    }
}

fn refuse_to_overwrite_inputs(arguments: &Arguments) -> Result<(), Failure> {
    let inputs = [Some(&arguments.operand), arguments.expect.as_ref()];
    let place = |path: &PathBuf| path.canonicalize().unwrap_or_else(|_| path.clone());
    for output in [&arguments.output, &arguments.diff].into_iter().flatten() {
        if inputs.into_iter().flatten().any(|input| place(input) == place(output)) {
            let output = output.display();
            return Err(Failure::WrongCall(format!("{output} is read too; write to another file")));
        }
    }
    Ok(())
}

/// The stage after the tick that was asked for, and that tick.
fn stage(replay: Replay, arguments: &Arguments) -> Result<(Stage, u32), Failure> {
    let mut playback = Playback::new(replay);
    let tick = arguments.tick.unwrap_or_else(|| playback.length());
    let stage = crate::app::seek(&mut playback, tick);
    match playback.world().ticks() {
        end if end < tick => Err(Failure::Failed(format!(
            "{}: the run ends at tick {end}, so it has no tick {tick}",
            arguments.operand.display()
        ))),
        _ => Ok((stage, tick)),
    }
}

fn compare(
    frame: &Snapshot,
    golden: &Path,
    diff: Option<PathBuf>,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let accept = format!("render it with -o {} instead of --expect", golden.display());
    let expected = Snapshot::load(golden)
        .map_err(|error| Failure::Failed(format!("{error}; to make it, {accept}")))?;
    let Some(difference) = frame.difference(&expected) else { return Ok(()) };
    let diff = diff.unwrap_or_else(|| format!("{}.diff.png", stem(golden)).into());
    // The check has failed, whether or not anybody reads why.
    let _ = writeln!(out, "{difference}").and_then(|()| out.flush());
    difference.picture.save(&diff).map_err(Failure::failed)?;
    Err(Failure::Failed(format!(
        "{}: the frame differs; {} shows expected, difference and actual. To accept it, {accept}",
        golden.display(),
        diff.display()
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
    path.file_stem().unwrap_or_default().display()
}
