use super::output::{self, FileType};
use super::{Arguments, Command, Failure, Flag, skin, warn};
use crate::files::Printable;
use crate::gfx::png::MAX_SIDE;
use crate::sim::Tower;
use crate::snapshot::Snapshot;
use crate::view::{Painter, Scale, Size, TowerPicture};
use std::io::Write;

pub const COMMAND: Command = Command {
    name: "tower preview",
    operand: Some("FILE"),
    flags: &[Flag::Output, Flag::Skin, Flag::Scale],
    summary: "Draws a whole tower as one picture",
    example: "stairs tower preview my.tower -o my-tower.png",
    run,
};

/// Without `--scale`, a very tall tower is drawn smaller, so that its picture is quick to save.
const USUAL_SIDE: u32 = 4096;

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { operand, scale, .. } = &arguments;
    let (skin, mut inputs) = skin::load(arguments.skin.as_deref())?;
    inputs.push(operand.clone());
    let picture = TowerPicture::new(Tower::read(operand).map_err(Failure::failed)?.into());
    let unused = || output::unused_name(operand, "preview", "png");
    let path = arguments.output.clone().unwrap_or_else(unused);
    output::check(&path, FileType::Png, &inputs)?;

    let Size { width, height } = scale.unwrap_or(Scale::ONE).of(picture.page());
    let (side, limit) = (width.max(height), scale.map_or(USUAL_SIDE, |_| MAX_SIDE));
    if side > limit && scale.is_some() {
        warn(format_args!(
            "a picture is at most {limit} pixels on a side, so its scale is smaller"
        ));
    }
    let fitted = |length: u32| length * limit / side.max(limit);
    let mut painter = Painter::new(skin, Size::new(fitted(width), fitted(height)));
    picture.draw_page(&mut painter);
    painter.flush();
    skin::check_built_in()?;
    Snapshot::of(painter.canvas()).save(&path).map_err(Failure::failed)?;
    if arguments.output.is_none() {
        writeln!(out, "{}", Printable(&path))?;
    }
    Ok(())
}
