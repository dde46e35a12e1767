use super::output::{self, FileType};
use super::{Arguments, Command, Failure, Flag, skin, warn};
use crate::files::Printable;
use crate::gfx::png::MAX_SIDE;
use crate::sim::Tower;
use crate::snapshot::Snapshot;
use crate::suite::page_size;
use crate::view::{Painter, TowerPicture};
use std::io::Write;

pub const COMMAND: Command = Command {
    name: "tower preview",
    operand: Some("FILE"),
    flags: &[Flag::Output, Flag::Skin, Flag::Scale],
    summary: "Draws a whole tower as one picture",
    example: "stairs tower preview my.tower -o my-tower.png",
    run,
};

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { operand, scale, .. } = &arguments;
    let (skin, mut inputs) = skin::load(arguments.skin.as_deref())?;
    inputs.push(operand.clone());
    let picture = TowerPicture::new(Tower::read(operand).map_err(Failure::failed)?.into());
    let unused = || output::unused_name(operand, "preview", "png");
    let path = arguments.output.clone().unwrap_or_else(unused);
    output::check(&path, FileType::Png, &inputs)?;

    let size = page_size(&picture, *scale);
    if scale.is_some_and(|scale| scale.of(picture.page()) != size) {
        warn(format_args!(
            "a picture is at most {MAX_SIDE} pixels on a side, so its scale is smaller"
        ));
    }
    let mut painter = Painter::new(skin, size);
    picture.draw_page(&mut painter);
    painter.flush();
    skin::check_built_in()?;
    Snapshot::of(painter.canvas()).save(&path).map_err(Failure::failed)?;
    if arguments.output.is_none() {
        writeln!(out, "{}", Printable(&path))?;
    }
    Ok(())
}
