use super::{Arguments, Command, Failure, warn};
use crate::replay::Speed;
use crate::store::{Run, Store, Table};
use std::io::{self, Write};

pub const COMMAND: Command = Command {
    name: "scores",
    operand: None,
    flags: &[],
    summary: "Lists the best runs, each with its mode, points and replay file",
    example: "stairs scores",
    run,
};

fn run(_: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let (runs, errors) = Store::in_usual_place().runs();
    errors.into_iter().for_each(warn);
    if runs.is_empty() {
        warn("there are no runs yet; `stairs play` starts one");
    }
    let mut listed = Vec::new();
    for table in Table::all() {
        for (run, place) in table.of(&runs).into_iter().zip(1..) {
            let place = match table {
                Table::BestTen(_) => place.to_string(),
                // A run is listed once, where it ranks best.
                _ if listed.contains(&&run.path) => continue,
                Table::Daily => "daily".into(),
                Table::Latest => "latest".into(),
            };
            listed.push(&run.path);
            write_run(run, &place, out)?;
        }
    }
    Ok(())
}

/// The path comes last, as it may hold spaces.
fn write_run(run: &Run, place: &str, out: &mut dyn Write) -> io::Result<()> {
    let date = run.date.map_or("-".into(), |date| date.to_string());
    write!(
        out,
        "{:<7} {place:>6} {:>8} points  {date:<10}  seed {:<8}",
        run.mode, run.points, run.seed
    )?;
    if run.speed != Speed::Full {
        write!(out, "  {}% speed", run.speed.percent())?;
    }
    if run.daily().is_some() {
        write!(out, "  daily tower")?;
    }
    writeln!(out, "  {}", run.path.display())
}
