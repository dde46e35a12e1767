use super::{Arguments, Command, Failure, Flag};
use crate::files::Printable;
use crate::replay::{Outcome, Replay};
use crate::sim::World;
use std::io::{self, Write};

pub const COMMAND: Command = Command {
    name: "verify",
    operand: Some("REPLAY"),
    flags: &[Flag::Trace],
    summary: "Re-runs a replay without a window, and prints its result",
    example: "stairs verify run.replay",
    run,
};

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let replay = Replay::read(&arguments.operand).map_err(Failure::failed)?;
    let (world, printed) = if arguments.has(Flag::Trace) {
        let mut printed = writeln!(out, "tick,x,y,points");
        let world = replay.run(|world| {
            if printed.is_ok() {
                printed = write_row(world, out);
            }
        });
        (world, printed)
    } else {
        let world = replay.run(|_| {});
        let printed = writeln!(out, "{}", Outcome::of(&replay.setup, &world));
        (world, printed)
    };
    let path = Printable(&arguments.operand);
    replay.check(&world).map_err(|mismatch| Failure::Failed(format!("{path}: {mismatch}")))?;
    Ok(printed?)
}

/// The place is that of the top left corner of the angel's box, in the view.
fn write_row(world: &World, out: &mut dyn Write) -> io::Result<()> {
    let angel = world.angel();
    let corner = angel.centre - angel.size / 2;
    let (x, y) = (corner.x.round(), corner.y.round());
    writeln!(out, "{},{x},{y},{}", world.ticks(), world.status().points)
}
