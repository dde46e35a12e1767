//! `stairs tower new` and `stairs tower check`.

use super::{Arguments, Command, Failure, warn};
use crate::files::{self, FileError, Printable, Walk};
use crate::sim::{Goal, Medal, PIXELS_PER_METRE, Setup, TICKS_PER_SECOND, Tower};
use crate::suite::has_extension;
use crate::{parallel, pilot, tower};
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

pub const NEW: Command = Command {
    name: "tower new",
    operand: Some("FILE"),
    flags: &[],
    summary: "Writes a small tower that explains the format, and overwrites nothing",
    example: "stairs tower new my.tower",
    run: new,
};

pub const CHECK: Command = Command {
    name: "tower check",
    operand: Some("PATH"),
    flags: &[],
    summary: "Has the pilot climb a tower, or each one under a folder, and exits 1 if it can't",
    example: "stairs tower check my.tower",
    run: check,
};

fn new(Arguments { operand: path, .. }: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    files::create_parents(&path).map_err(Failure::failed)?;
    let written =
        File::create_new(&path).and_then(|mut it| it.write_all(tower::TEMPLATE.as_bytes()));
    written
        .map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => {
                FileError::new(&path, "it is already there; choose another name")
            }
            _ => FileError::io(&path, "write", &error),
        })
        .map_err(Failure::failed)?;
    Ok(writeln!(
        out,
        "{}: written. Edit it as text or with `stairs edit`, and play it with `stairs play --tower`",
        Printable(&path)
    )?)
}

fn check(Arguments { operand: path, .. }: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let mut walk = Walk::default();
    if path.is_dir() {
        walk.add_folder(&path);
        walk.files.retain(|file| has_extension(file, tower::EXTENSION));
    } else {
        walk.files.push(path.clone());
    }
    let results = parallel::map(|send| walk.files.iter().for_each(send), |file| climb(file));
    let (count, mut failed) = (results.len() + walk.errors.len(), 0);
    for result in results.into_iter().chain(walk.errors.into_iter().map(Err)) {
        match result {
            Ok(line) => writeln!(out, "{line}")?,
            Err(error) if count == 1 => return Err(Failure::failed(error)),
            Err(error) => {
                warn(error);
                failed += 1;
            }
        }
    }
    match (count, failed) {
        (0, _) => Err(Failure::failed(FileError::new(&path, "no file under it ends in .tower"))),
        (_, 0) => Ok(()),
        _ => Err(Failure::Failed(format!("{failed} of {count} towers weren't finished"))),
    }
}

/// A line about the pilot's run, or why there is none.
fn climb(path: &Path) -> Result<String, FileError> {
    let tower = std::sync::Arc::new(Tower::read(path)?);
    let stuck = match pilot::climb_tower(&Setup::of_tower(tower.clone())) {
        Ok(inputs) => {
            let (ticks, path) = (inputs.len() as u32, Printable(path));
            let seconds = f64::from(ticks) / f64::from(TICKS_PER_SECOND);
            let medal = match tower.medal_for(ticks) {
                Medal::Bronze => "",
                Medal::Silver => ", for silver",
                Medal::Gold => ", for gold",
            };
            return Ok(format!("{path}: the pilot finished in {seconds:.2} s{medal}"));
        }
        Err(stuck) => stuck,
    };
    let goal = match tower.settings().goal {
        Goal::Finish => "to the finish",
        Goal::Stars => "to take every star and finish",
        Goal::Creatures => "to destroy every creature and finish",
    };
    let [reached, top] =
        [stuck.height(), tower.height()].map(|it| it.floor() / PIXELS_PER_METRE as i64);
    Err(FileError::new(
        path,
        format!(
            "line {}: the pilot got {reached} m up, of {top} m, and found no way {goal} without losing a life. \
         That isn't proof that there is none",
            tower.line_at(stuck.height())
        ),
    ))
}
