//! The game's blitter, and the plain fill that it is held against.

use crate::contender::{Buffer, Contender, Modes, OPAQUE_SKY};
use crate::workload::{Cloud, Layout, SKY, Workload};
use stairs_to_heaven::gfx::{Canvas, Disc, InstructionSet, Sprite};
use std::hint::black_box;

pub fn modes(workload: &Workload, instructions: InstructionSet) -> Modes {
    let stairs = Stairs {
        canvas: Canvas::with_instructions(workload.width, workload.height, instructions),
        sprites: workload.sprites.iter().map(Sprite::new).collect(),
        clouds: workload.clouds.clone(),
        discs: Vec::new(),
    };
    vec![(instructions.name(), Box::new(stairs))]
}

struct Stairs {
    canvas: Canvas,
    sprites: Vec<Sprite>,
    clouds: Vec<Cloud>,
    discs: Vec<Disc>,
}

impl Contender for Stairs {
    fn draw(&mut self, layout: &Layout) {
        if layout.has_sky {
            self.discs.clear();
            self.discs
                .extend(layout.clouds.iter().map(|at| self.clouds[at.index].disc(at.x, at.y)));
            self.canvas.backdrop(SKY, &self.discs);
        }
        for at in &layout.sprites {
            self.canvas.blit(&self.sprites[at.index], at.x, at.y);
        }
    }

    fn pixels(&mut self) -> &[u32] {
        self.canvas.pixels()
    }
}

pub fn fill(workload: &Workload) -> Modes {
    vec![("slice::fill".into(), Box::new(Fill(Buffer::screen(workload))))]
}

struct Fill(Buffer);

impl Contender for Fill {
    fn draw(&mut self, _: &Layout) {
        black_box(self.0.pixels()).fill(OPAQUE_SKY);
    }

    fn pixels(&mut self) -> &[u32] {
        self.0.pixels()
    }
}
