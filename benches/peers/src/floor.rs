//! The least that any blitter does: it writes to each cache line that a sprite shows in.

use crate::contender::{Buffer, Contender, Modes};
use crate::workload::{Layout, Place, Workload};
use stairs_to_heaven::gfx::Image;

const LINE: i32 = 16;
/// The rows below each write that are fetched meanwhile.
const ROWS_AHEAD: usize = 4;

pub fn modes(workload: &Workload) -> Modes {
    let (width, height) = (workload.width as i32, workload.height as i32);
    let footprints = |sprite: &Image| {
        (-(sprite.width() as i32)..width).map(|x| Footprint::new(sprite, x, width)).collect()
    };
    let floor = Floor {
        screen: Buffer::screen(workload),
        width,
        height,
        footprints: workload.sprites.iter().map(footprints).collect(),
    };
    vec![("one pixel in each cache line".into(), Box::new(floor))]
}

/// The cache lines that a sprite shows in, at one distance from the left.
struct Footprint {
    /// The first pixel of each, from the start of the sprite's top row.
    lines: Vec<i32>,
    /// For each row and the one after the last, the number of lines above it.
    above: Vec<usize>,
}

impl Footprint {
    fn new(sprite: &Image, left: i32, width: i32) -> Self {
        let (mut lines, mut above) = (Vec::new(), vec![0]);
        for y in 0..sprite.height() {
            let shows = |x: i32| sprite.alpha((x - left) as u32, y) > 0;
            let starts = (0..width).step_by(LINE as usize).filter(|&x| (x..x + LINE).any(shows));
            lines.extend(starts.map(|x| y as i32 * width + x));
            above.push(lines.len());
        }
        Self { lines, above }
    }
}

struct Floor {
    screen: Buffer,
    width: i32,
    height: i32,
    /// For each sprite, at each place from wholly left of the screen.
    footprints: Vec<Vec<Footprint>>,
}

impl Contender for Floor {
    fn draw(&mut self, layout: &Layout) {
        let screen = self.screen.pixels().as_mut_ptr();
        for &Place { index, x, y } in &layout.sprites {
            let footprints = &self.footprints[index];
            let its_width = footprints.len() as i32 - self.width;
            // Away from the sides, sixteen footprints serve, and they stay in the cache.
            let shift = if (0..self.width - its_width).contains(&x) { x & -LINE } else { 0 };
            let Footprint { lines, above } = &footprints[(x - shift + its_width) as usize];
            let row =
                |on_screen: i32| above[(on_screen - y).clamp(0, above.len() as i32 - 1) as usize];
            for &line in &lines[row(0)..row(self.height)] {
                let pixel = screen.wrapping_offset((y * self.width + shift + line) as isize);
                fetch(pixel.wrapping_add(ROWS_AHEAD * self.width as usize));
                // SAFETY: the footprint is clipped at the sides, and its rows just above.
                unsafe { pixel.write_volatile(0) };
            }
        }
    }

    fn pixels(&mut self) -> &[u32] {
        self.screen.pixels()
    }
}

fn fetch(_pixel: *const u32) {
    // SAFETY: a prefetch reads nothing, and can't fault.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_pixel.cast());
    }
}
