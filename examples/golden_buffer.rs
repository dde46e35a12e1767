//! A golden test for any renderer that fills a `u32` buffer. It needs no window.
//!
//!     cargo run --example golden_buffer          # passes
//!     cargo run --example golden_buffer -- 71    # moves the square, fails, and names a report
//!
//! With `UPDATE_GOLDENS=1` set, it saves the frame as the golden instead.

use stairs_to_heaven::snapshot::assert_golden;

const WIDTH: u32 = 160;
const HEIGHT: u32 = 120;

/// Stands in for your renderer: a white square on a gradient, as `0x00RRGGBB` pixels.
fn render(square_x: u32) -> Vec<u32> {
    let pixel = |x: u32, y: u32| {
        let in_square = x.wrapping_sub(square_x) < 20 && (50..70).contains(&y);
        if in_square { 0xffffff } else { x << 16 | y << 8 | 0x80 }
    };
    (0..WIDTH * HEIGHT).map(|index| pixel(index % WIDTH, index / WIDTH)).collect()
}

fn main() {
    let square_x = std::env::args().nth(1).and_then(|word| word.parse().ok()).unwrap_or(70);
    let golden = "examples/golden_buffer.png";
    assert_golden(golden, WIDTH as usize, &render(square_x));
    println!("The frame matches {golden}");
}
