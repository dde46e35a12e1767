use super::output::{self, FileType};
use super::{Arguments, Command, Failure, Flag};
use crate::files::Printable;
use crate::gfx::png::MAX_SIDE;
use crate::gfx::{Canvas, Color, Point, Rect, Sprite};
use crate::skin::{NumberedSheet, Skin};
use crate::snapshot::Snapshot;
use std::io::Write;

pub const COMMAND: Command = Command {
    name: "skin cells",
    operand: Some("SHEET"),
    flags: &[Flag::Output, Flag::Cell],
    summary: "Draws a sheet with its cells numbered, and prints lines for skin.txt",
    example: "stairs skin cells tiles.png -o numbers.png",
    run,
};

const PAPER: Color = Color::hex(0xb4bcd4);
const INK: Color = Color::hex(0x201a40);
/// In pixels. A smaller cell is enlarged to about this, so that its number hides little of it.
const LEAST_CELL: i32 = 64;
/// In pixels. It holds the sheet's own coordinates, for `rect`.
const MARGIN: i32 = 40;

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { operand, cell, .. } = &arguments;
    let size = cell.map(|size| (size.width, size.height));
    let sheet = NumberedSheet::read(operand, size).map_err(Failure::failed)?;
    let unused = || output::unused_name(operand, "cells", "png");
    let path = arguments.output.clone().unwrap_or_else(unused);
    output::check(&path, FileType::Png, std::slice::from_ref(operand))?;
    Snapshot::of(&draw(&sheet)).save(&path).map_err(Failure::failed)?;

    let (path, count) = (Printable(&path), sheet.cells.len());
    let plural = if count == 1 { "" } else { "s" };
    match sheet.size {
        Some((width, height)) => writeln!(out, "{path}: {count} cell{plural} of {width}x{height}")?,
        None => writeln!(out, "{path}: {count} separate figure{plural}, as no grid fits")?,
    }
    if size.is_none() {
        writeln!(out, "If those aren't the sheet's cells, give their size, as in --cell 16x16.")?;
    }
    writeln!(
        out,
        "\nWith the sheet in a skin's folder, lines like these in its skin.txt fill any slot:"
    )?;
    let width = sheet.examples.iter().map(|(line, _)| line.chars().count()).max().unwrap_or(0);
    for (line, purpose) in &sheet.examples {
        writeln!(out, "{line:<width$}  # {purpose}")?;
    }
    Ok(())
}

fn draw(NumberedSheet { image, cells, size, .. }: &NumberedSheet) -> Canvas {
    let smallest = cells.iter().map(|cell| cell.width.min(cell.height)).min().unwrap_or(LEAST_CELL);
    let Rect { width, height, .. } = image.bounds();
    let most = (MAX_SIDE as i32 - 2 * MARGIN) / width.max(height);
    let scale = ((LEAST_CELL + smallest - 1) / smallest).min(most).max(1);
    let (width, height) = (width * scale, height * scale);
    let mut canvas = Canvas::new((width + 2 * MARGIN) as u32, (height + 2 * MARGIN) as u32);
    canvas.fill(canvas.bounds(), PAPER);
    canvas.blit(&Sprite::new(&image.resized_crisp(width as u32, height as u32)), MARGIN, MARGIN);

    let skin = Skin::built_in();
    let (font, ruler) =
        (skin.font((smallest * scale / 4).clamp(12, 40) as f32 + 4.0), skin.font(16.0));
    for (cell, number) in cells.iter().zip(1..) {
        let (x, y) = (MARGIN + cell.x * scale, MARGIN + cell.y * scale);
        let (width, height) = (cell.width * scale, cell.height * scale);
        for (x, y, width, height) in [
            (x, y, width, 1),
            (x, y + height, width, 1),
            (x, y, 1, height),
            (x + width, y, 1, height),
        ] {
            canvas.fill(Rect::new(x, y, width, height), INK);
        }
        let corner = Point::new(x as f32 + 3.0, y as f32);
        canvas.outlined_text(&font, &number.to_string(), corner, Color::WHITE, INK);
        if size.is_some() && cell.y == cells[0].y {
            canvas.text(
                &ruler,
                &cell.x.to_string(),
                Point::new(x as f32, MARGIN as f32 - 20.0),
                INK,
            );
        }
        if size.is_some() && cell.x == cells[0].x {
            canvas.text(&ruler, &cell.y.to_string(), Point::new(3.0, y as f32), INK);
        }
    }
    canvas
}
