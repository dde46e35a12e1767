//! Walks an animated sprite to and fro in a window, mirrored whenever it heads left.
//!
//!     cargo run --example sprite_sheet
//!     cargo run --example sprite_sheet -- SHEET.png [COLUMNS ROWS]

use minifb::{Key, Window, WindowOptions};
use stairs_to_heaven::gfx::{Canvas, Color, Image, Point, Rect, Sprite};
use stairs_to_heaven::skin::Skin;
use std::{env, error::Error, time::Instant};

const WIDTH: u32 = 640;
const HEIGHT: u32 = 360;
const SPRITE_HEIGHT: u32 = 190;
const GROUND: Rect = Rect::new(20, 300, 600, 36);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (path, columns, rows) = match &arguments[..] {
        [] => (concat!(env!("CARGO_MANIFEST_DIR"), "/sprites/angel.png"), 1, 2),
        [path] => (path.as_str(), 1, 2),
        [path, columns, rows] => (path.as_str(), columns.parse()?, rows.parse()?),
        _ => return Err("usage: sprite_sheet [SHEET.png [COLUMNS ROWS]]".into()),
    };

    // Cut, resize and mirror once, so that each frame of the loop only blits.
    let sheet = Image::load(path).map_err(|error| error.to_string())?;
    let frames = sheet.frames(sheet.width() / columns.max(1), sheet.height() / rows.max(1));
    let first = frames.first().ok_or("the sheet is too small for that many frames")?;
    let width = first.width() * SPRITE_HEIGHT / first.height();
    let resized = frames.iter().map(|frame| frame.resized(width, SPRITE_HEIGHT));
    let sprites: Vec<_> =
        resized.map(|image| (Sprite::new(&image), Sprite::new(&image.mirrored()))).collect();
    let font = Skin::built_in().font(28.0);

    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    let mut window = Window::new(path, WIDTH as usize, HEIGHT as usize, WindowOptions::default())?;
    window.set_target_fps(60);
    let start = Instant::now();
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let seconds = start.elapsed().as_secs_f32();
        let (right, left) = &sprites[(seconds * 6.0) as usize % sprites.len()];
        let sprite = if seconds.cos() > 0.0 { right } else { left };
        let x = (WIDTH as f32 - width as f32) / 2.0 + 220.0 * seconds.sin();

        canvas.gradient(canvas.bounds(), Color::hex(0x3f7fdf), Color::hex(0xb4dcfa));
        canvas.rounded(GROUND, 18.0, Color::WHITE);
        canvas.blit(sprite, x as i32, GROUND.y - SPRITE_HEIGHT as i32);
        canvas.text(&font, "Esc quits", Point::new(20.0, 16.0), Color::WHITE);
        window.update_with_buffer(canvas.pixels(), WIDTH as usize, HEIGHT as usize)?;
    }
    Ok(())
}
