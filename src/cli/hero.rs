//! `stairs PICTURE`, `stairs FOLDER` and `stairs skin new --from`.

use super::{Arguments, Command, Failure, Flag, TITLE, play};
use crate::app::FirstScreen;
use crate::files::{self, Printable, shell_word};
use crate::hero::{self, Hero};
use crate::skin::SkinScope;
use std::io::Write;
use std::path::Path;

pub const PICTURE: Command = Command {
    operand: Some("PICTURE"),
    summary: "Makes a PNG or JPEG the hero, and opens the game",
    example: "stairs drawing.jpg",
    run: |arguments, _| {
        let heroes = hero::import(&arguments.operand).map_err(Failure::failed)?;
        let name = arguments.operand.file_stem().unwrap_or_default().to_string_lossy();
        play::open(FirstScreen::NewHero(name.into(), heroes), &arguments)
    },
    ..TITLE
};

pub const FOLDER: Command = Command {
    operand: Some("FOLDER"),
    flags: &[Flag::Scale, Flag::Fullscreen],
    summary: "Opens the game with the skin in that folder",
    example: "stairs my-skin",
    run: |mut arguments, _| {
        if arguments.operand.is_file() {
            let name = Printable(&arguments.operand);
            return Err(Failure::Failed(format!(
                "{name}: it is still packed; unzip it, and give its folder"
            )));
        }
        arguments.skin = Some(arguments.operand.clone());
        play::open(FirstScreen::Title, &arguments)
    },
    ..TITLE
};

/// Writes one of a picture's heroes into the folder that is the operand.
pub fn write(picture: &Path, arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let (dir, file) = (&arguments.operand, arguments.operand.join(hero::FILE));
    if file.symlink_metadata().is_ok() || SkinScope::of(dir) != SkinScope::NoAngel {
        return Err(Failure::Failed(format!(
            "{}: it has an angel already, which wasn't overwritten; delete that, or choose another folder",
            Printable(dir)
        )));
    }
    let heroes = hero::import(picture).map_err(Failure::failed)?;
    let (number, count) = (arguments.figure.map_or(1, |it| it.get() as usize), heroes.len());
    let chosen = heroes.get(number - 1).ok_or_else(|| {
        Failure::Failed(format!("{}: --figure can be at most {count} for it", Printable(picture)))
    })?;
    files::create_parents(&file).map_err(Failure::failed)?;
    files::write_whole(&file, &chosen.png(0)).map_err(Failure::failed)?;

    let describe = |hero: &Hero| match hero {
        Hero::Figure(image) => format!("a figure of {}x{}, cut out", image.width(), image.height()),
        Hero::Together(_) => "all the figures together".into(),
        Hero::Badge(_) => "a round badge of the whole picture".into(),
        Hero::Sprite(_) => "the picture as it is, as it has transparency".into(),
    };
    writeln!(out, "{}: {}", Printable(&file), describe(chosen))?;
    for (other, hero) in (1..).zip(&heroes).filter(|&(other, _)| other != number) {
        writeln!(out, "  --figure {other} would give {}", describe(hero))?;
    }
    Ok(writeln!(out, "To play as it: stairs --skin {}", shell_word(dir.as_os_str()))?)
}
