use super::{Arguments, Command, Failure, Flag, expect, hero, play, warn};
use crate::app::FirstScreen;
use crate::files::{Printable, shell_word};
use crate::skin::{self, Skin, SkinChoice, SkinError, SkinReport};
use crate::snapshot::Snapshot;
use crate::store::Store;
use crate::suite::starter;
use crate::view::{Painter, Sheet};
use std::io::Write;
use std::path::{Path, PathBuf};

pub const NEW: Command = Command {
    name: "skin new",
    operand: Some("DIR"),
    flags: &[Flag::Picture, Flag::Figure, Flag::Tests],
    summary: "Writes the built-in art as a starting point, and overwrites nothing",
    example: "stairs skin new my-skin\n  stairs skin new my-hero --from drawing.jpg",
    run: new,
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
    match &arguments.from {
        Some(picture) => hero::write(picture.as_ref(), &arguments, out)?,
        None if arguments.has(Flag::Figure) => {
            return Err(Failure::wrong_call("--figure goes with --from"));
        }
        // The pictures that such a skin lacks were left out on purpose.
        None if arguments.has(Flag::Tests) && skin::has_art(&arguments.operand) => {}
        None => write_template(&arguments, out)?,
    }
    if arguments.has(Flag::Tests) {
        let tests = shell_word(starter::write(&arguments.operand).map_err(Failure::failed)?);
        writeln!(out, "To save the goldens of its tests: stairs test {tests} --update")?;
    }
    Ok(())
}

fn write_template(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let template = skin::write_template(&arguments.operand).map_err(Failure::failed)?;
    for file in &template.kept {
        writeln!(out, "{}: already there, and kept", Printable(file.as_ref()))?;
    }
    let (count, dir) = (template.written.len(), Printable(&arguments.operand));
    writeln!(
        out,
        "{dir}: wrote {count} pictures. Edit any of them, and delete the rest if you like. \
         skin.txt has the colours, and variants/ the poses and skies"
    )?;
    Ok(())
}

pub fn load_folder(dir: &Path) -> Result<(Skin, SkinReport), Failure> {
    Skin::load_with_progress(dir, &skin::terminal_progress()).map_err(Failure::failed)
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
    painter.flush();
    check_built_in()?;
    expect::deliver(&Snapshot::of(painter.canvas()), None, &arguments, &inputs, out)
}

/// A skin, and the files that it is made from. It fails if other art would be drawn
/// than was asked for.
pub fn load(word: Option<&Path>) -> Result<(Skin, Vec<PathBuf>), Failure> {
    load_found(word.map_or(Ok(SkinChoice::BuiltIn), |word| {
        Store::in_usual_place().find_skin(word, "".as_ref())
    }))
}

/// As [`load`], for a skin that has been looked up.
pub fn load_found(found: Result<SkinChoice, SkinError>) -> Result<(Skin, Vec<PathBuf>), Failure> {
    let dir = &match found.map_err(Failure::failed)? {
        SkinChoice::BuiltIn => return Ok((Skin::built_in(), Vec::new())),
        SkinChoice::Pixel => return Ok((Skin::pixel(), Vec::new())),
        SkinChoice::Folder(dir) => dir,
    };
    let (skin, report) = load_folder(dir)?;
    accept(&report)?;
    if report.matches_nothing() {
        return Err(Failure::Failed(format!(
            "{}: nothing in it is named for a slot",
            Printable(dir)
        )));
    }
    let sources = skin.sources().map(|file| dir.join(file)).collect();
    Ok((skin, sources))
}

/// Fails if any of the built-in art that has been drawn is unusable.
pub fn check_built_in() -> Result<(), Failure> {
    accept(&skin::built_in_report())
}

fn accept(report: &SkinReport) -> Result<(), Failure> {
    report.problems().into_iter().for_each(warn);
    if report.has_unusable() {
        return Err(Failure::failed("no picture was made, as it would have shown other art"));
    }
    Ok(())
}
