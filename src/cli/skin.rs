use super::{Arguments, Command, Failure, Flag, expect, play, warn};
use crate::app::FirstScreen;
use crate::files::Printable;
use crate::skin::{self, FileStatus, Report, Skin};
use crate::snapshot::Snapshot;
use crate::view::{Painter, Sheet};
use std::io::Write;
use std::path::{Path, PathBuf};

pub const NEW: Command = Command {
    name: "skin new",
    operand: Some("DIR"),
    flags: &[],
    summary: "Writes the built-in art as a starting point, and overwrites nothing",
    example: "stairs skin new my-skin",
    run: new,
};

pub const CHECK: Command = Command {
    name: "skin check",
    operand: Some("DIR"),
    flags: &[],
    summary: "Prints how each file is read, and exits 1 if one is unusable or in doubt",
    example: "stairs skin check my-skin",
    run: check,
};

pub const PREVIEW: Command = Command {
    name: "skin preview",
    operand: Some("DIR"),
    flags: &[Flag::Output, Flag::Expect, Flag::Update, Flag::Diff, Flag::Report, Flag::Scale],
    summary: "Shows every slot in motion, or without a window saves or compares that sheet",
    example: "stairs skin preview my-skin -o sheet.png",
    run: preview,
};

fn new(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let template = skin::write_template(&arguments.operand).map_err(Failure::failed)?;
    for file in &template.kept {
        writeln!(out, "{file}: already there, and kept")?;
    }
    let (count, dir) = (template.written.len(), Printable(&arguments.operand));
    Ok(writeln!(
        out,
        "{dir}: wrote {count} pictures. Edit any of them, and delete the rest if you like"
    )?)
}

fn check(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let (_, report) = Skin::load(&arguments.operand).map_err(Failure::failed)?;
    let dir = Printable(&arguments.operand);
    let printed = report.findings.iter().try_for_each(|finding| writeln!(out, "{finding}"));
    if report.fails_check() {
        out.flush().ok();
        let faults = report.findings.iter().filter(|finding| finding.fails_check());
        let files: Vec<_> = faults.map(|finding| finding.file.as_str()).collect();
        return Err(Failure::Failed(format!("{dir}: unusable or in doubt: {}", files.join(", "))));
    }
    Ok(printed?)
}

fn preview(mut arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    if arguments.output.is_none() && arguments.expect.is_none() {
        expect::check_call(&arguments, &mut Vec::new())?;
        arguments.skin = Some(arguments.operand.clone());
        return play::open(FirstScreen::Preview, &arguments);
    }
    let (skin, mut inputs) = load(Some(&arguments.operand))?;
    expect::check_call(&arguments, &mut inputs)?;
    let mut painter = Painter::new(skin, arguments.frame_size()?.or(Sheet::size));
    Sheet::default().draw(&mut painter);
    check_built_in()?;
    expect::deliver(&Snapshot::of(painter.canvas()), None, &arguments, &inputs, out)
}

/// A skin, and the files in it that are named for slots. It fails if other art would be drawn
/// than was asked for.
pub fn load(dir: Option<&Path>) -> Result<(Skin, Vec<PathBuf>), Failure> {
    let Some(dir) = dir else { return Ok((Skin::built_in(), Vec::new())) };
    let (skin, report) = Skin::load(dir).map_err(Failure::failed)?;
    accept(&report)?;
    if report.matches_nothing() {
        return Err(Failure::Failed(format!(
            "{}: nothing in it is named for a slot",
            Printable(dir)
        )));
    }
    let art = report.findings.iter().filter(|finding| finding.status != FileStatus::Unmatched);
    Ok((skin, art.map(|finding| dir.join(&finding.file)).collect()))
}

/// Fails if any of the built-in art that has been drawn is unusable.
pub fn check_built_in() -> Result<(), Failure> {
    accept(&skin::built_in_report())
}

fn accept(report: &Report) -> Result<(), Failure> {
    report.problems().into_iter().for_each(warn);
    if report.has_unusable() {
        return Err(Failure::failed("no picture was made, as it would have shown other art"));
    }
    Ok(())
}
