//! A golden test for any renderer that fills a `u32` buffer. It needs no window.
//!
//!     cargo run --example golden_buffer
//!
//! In a real test, commit the golden PNG beside your code, and save it again only on purpose.

use stairs_to_heaven::snapshot::Snapshot;
use std::{env, error::Error, fs};

const WIDTH: u32 = 160;
const HEIGHT: u32 = 120;

/// Stands in for your renderer: a white square on a gradient, as `0x00RRGGBB` pixels.
fn render(square_x: u32) -> Vec<u32> {
    let pixel = |x: u32, y: u32| {
        let in_square = (square_x..square_x + 20).contains(&x) && (50..70).contains(&y);
        if in_square { 0xffffff } else { x << 16 | y << 8 | 0x80 }
    };
    (0..WIDTH * HEIGHT).map(|index| pixel(index % WIDTH, index / WIDTH)).collect()
}

fn snapshot(pixels: &[u32]) -> Snapshot {
    Snapshot::from_pixels(WIDTH, HEIGHT, pixels).expect("the buffer is WIDTH by HEIGHT")
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::temp_dir().join("golden_buffer");
    fs::create_dir_all(&folder)?;
    let (golden_path, diff_path) = (folder.join("golden.png"), folder.join("diff.png"));

    // Once: save a frame that looks right.
    snapshot(&render(70)).save(&golden_path)?;

    // In every test run: draw it again, and compare.
    let golden = Snapshot::load(&golden_path)?;
    assert!(snapshot(&render(70)).difference(&golden).is_none());
    println!("The same frame matches {}", golden_path.display());

    // A bug moves the square by one pixel. The difference says where, and shows it.
    let difference = snapshot(&render(71)).difference(&golden).expect("the square moved");
    difference.picture.save(&diff_path)?;
    println!("With the square moved, {difference}");
    println!("Expected, difference and actual are in {}", diff_path.display());
    Ok(())
}
