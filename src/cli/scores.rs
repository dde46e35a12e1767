use super::{Arguments, Command, Failure, warn};
use crate::files::Printable;
use crate::replay::{Outcome, Speed};
use crate::store::{Owner, RunSummary, Store, Table};
use std::fmt::Display;
use std::io::{self, Write};

pub const COMMAND: Command = Command {
    name: "scores",
    operand: None,
    flags: &[],
    summary: "Lists the stored runs, each with its mode, points and replay file",
    example: "stairs scores",
    run,
};

fn run(_: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let (scores, errors) = Store::in_usual_place().scores();
    errors.into_iter().for_each(warn);
    if scores.all().is_empty() {
        warn("there are no runs yet; `stairs play` starts one");
    }
    for table in Table::all() {
        // A run is listed once, in its own table.
        let runs = scores.all().iter().filter(|run| run.table() == table);
        for (run, place) in runs.zip(1..) {
            let place: &dyn Display = match (table, run.owner) {
                (Table::Best(..), _) => &place,
                (_, Owner::You) if run.setup.practice.is_some() => &"practice",
                (_, Owner::You) => &"text",
                (_, Owner::Pilot) => &"pilot",
                (_, Owner::Other) => &"other",
            };
            write_run(run, place, out)?;
        }
    }
    Ok(())
}

/// The path comes last, as it may hold spaces.
fn write_run(run: &RunSummary, place: &dyn Display, out: &mut dyn Write) -> io::Result<()> {
    let Outcome { rules, points, seed, .. } = run.outcome;
    let date = run.date.map_or("-".into(), |date| date.to_string());
    write!(out, "{:<7} {place:>6} {points:>8} points  {date:<10}  seed {seed:<8}", rules.mode())?;
    write!(out, "  rules {}", rules.version())?;
    if run.speed != Speed::Full {
        write!(out, "  {}% speed", run.speed.percent())?;
    }
    if run.is_daily() {
        write!(out, "  daily tower")?;
    }
    if run.can_be_continued() {
        write!(out, "  unfinished")?;
    }
    writeln!(out, "  {}", Printable(&run.path))
}
