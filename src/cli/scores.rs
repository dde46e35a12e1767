use super::{Arguments, Command, Failure, Flag, warn};
use crate::files::{Printable, text::Quoted};
use crate::replay::{Outcome, Speed};
use crate::sim::PIXELS_PER_METRE;
use crate::store::{Answer, Owner, RunSummary, Scores, Store, Table};
use crate::view::{race::FinishTime, ui};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "scores",
    operand: None,
    flags: &[Flag::Claim],
    summary: "Lists the stored runs, each with its mode, points and replay file",
    example: "stairs scores",
    run,
};

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let store = Store::in_usual_place();
    let (scores, errors) = store.scores();
    if let Some(path) = &arguments.claim {
        return claim(path, &store, &scores, out);
    }
    errors.into_iter().for_each(warn);
    if scores.all().is_empty() {
        warn("there are no runs yet; `stairs play` starts one");
    }
    for table in Table::all() {
        // Daily and Recent would only repeat runs, so each of theirs is listed in its own table.
        let runs = match table {
            Table::Beyond(..) | Table::Towers => scores.table(table),
            _ => scores.all().iter().filter(|run| run.table() == table).collect(),
        };
        for (run, place) in runs.into_iter().zip(1..) {
            let place: &dyn Display = match (table, run.owner) {
                (Table::Best(..) | Table::Beyond(..), _) => &place,
                (Table::Towers, _) => &"best",
                (_, Owner::You) if run.setup.practice.is_some() => &"practice",
                (_, Owner::You) => &"text",
                (_, Owner::Pilot) => &"pilot",
                (_, Owner::Other) => &"other",
            };
            write_run(run, table, place, out)?;
        }
    }
    out.flush()?;
    offer_to_claim(&scores);
    Ok(())
}

/// Says so if there are runs that may be the player's.
pub fn offer_to_claim(scores: &Scores) {
    if let Some(run) = scores.unclaimed().next() {
        let (count, path) = (scores.unclaimed().count(), Printable(&run.path));
        warn(format_args!(
            "{count} of the runs here came from another data folder, such as {path}. If you played \
             one, `stairs scores --claim REPLAY` makes every run by its player your own"
        ));
    }
}

fn claim(path: &Path, store: &Store, scores: &Scores, out: &mut dyn Write) -> Result<(), Failure> {
    let given = RunSummary::read(path).map_err(Failure::failed)?;
    let signature = given.signature().ok_or_else(|| {
        Failure::failed(format_args!(
            "{}: it is the pilot's or a guest's, or no game recorded it, so it can't be claimed",
            Printable(path)
        ))
    })?;
    // The replay may lie outside the data folder, and its copy inside may have another name.
    let listed = scores.all().iter().find(|run| run.signature() == Some(signature));
    if listed.is_some_and(|run| run.owner == Owner::You) {
        return Ok(writeln!(out, "That player's runs are yours already.")?);
    }
    let runs = scores.by_player_of(listed.unwrap_or(&given));
    let signatures = runs.iter().filter_map(|run| run.signature()).chain([signature]);
    store.answer(&Vec::from_iter(signatures), Answer::Mine).map_err(Failure::failed)?;
    Ok(match runs.len() {
        0 => writeln!(out, "That player's runs will be yours once you copy them into runs/."),
        1 => writeln!(out, "1 run is now yours."),
        count => writeln!(out, "{count} runs are now yours."),
    }?)
}

/// The path comes last, as it may hold spaces.
fn write_run(
    run: &RunSummary,
    table: Table,
    place: &dyn Display,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Outcome { rules, points, seed, .. } = run.outcome;
    let date = run.date.map_or("-".into(), |date| date.to_string());
    if run.setup.tower.is_some() {
        let result = run.finish_time().map_or("no time".into(), |it| FinishTime(it).to_string());
        let medal = run.medal().map_or("", ui::medal_title).to_lowercase();
        let name = Quoted(ui::setup_title(&run.setup));
        write!(out, "tower   {place:>6} {result:>8} {medal:<6}  {date:<10}  {name}")?;
    } else {
        let (name, score, unit) = match (table, run.outcome.beyond()) {
            (Table::Beyond(..), Some(height)) => ("beyond", height / PIXELS_PER_METRE, "metres"),
            _ => (rules.mode().name(), points, "points"),
        };
        write!(out, "{name:<7} {place:>6} {score:>8} {unit}  {date:<10}  seed {seed:<8}")?;
    }
    write!(out, "  rules {}", rules.version())?;
    if run.speed != Speed::Full {
        write!(out, "  {}% speed", run.speed.percent())?;
    }
    if run.is_daily() {
        write!(out, "  daily tower")?;
        if let Some(medal) = run.medal() {
            write!(out, "  {}", ui::medal_title(medal).to_lowercase())?;
        }
    }
    if run.can_be_continued() {
        write!(out, "  unfinished")?;
    }
    writeln!(out, "  {}", Printable(&run.path))
}
