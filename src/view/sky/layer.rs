use crate::gfx::Point;
use crate::math::{Fixed, Random, px};
use crate::view::Area;

/// Things are scattered no further than this from the field, however thin the window.
const HORIZON: f32 = 1200.0;

/// What decides where the background's things are.
#[derive(Clone, Copy)]
pub struct Scroll {
    pub seed: u64,
    /// In ticks.
    pub time: Fixed,
    /// How far the view has risen.
    pub height: Fixed,
    /// The height of the view, which in a picture of a tower isn't the field's.
    pub rows: f32,
}

/// An endless grid with one thing at a random place in each cell.
pub struct ScatterLayer {
    /// Gives each layer different random numbers.
    pub stream: u64,
    pub cell: (i64, i64),
    /// How far a thing's picture reaches from its place.
    pub reach: i64,
    /// Its speed as the view rises, in percent of the platforms'.
    pub parallax: i64,
    /// Pixels in a hundred ticks, to the right and down.
    pub wind: (i64, i64),
}

impl ScatterLayer {
    /// Calls `each` for the things that can show in `window`, each with random numbers of its own.
    pub fn scatter(&self, window: Area, scroll: Scroll, mut each: impl FnMut(Point, &mut Random)) {
        let shift_x = scroll.time * self.wind.0 / 100;
        let shift_y = (scroll.time * self.wind.1 + scroll.height * self.parallax) / 100;
        let cells = |from: f32, to: f32, shift: i64, cell: i64| {
            let (from, to) = (from as i64 - self.reach - 1, to as i64 + self.reach);
            (from - shift).div_euclid(cell)..=(to - shift).div_euclid(cell)
        };
        let (width, height) = self.cell;
        let (left, right) = (window.x.max(-HORIZON), window.right().min(HORIZON));
        for row in cells(0.0, scroll.rows, shift_y.floor(), height) {
            for column in cells(left, right, shift_x.floor(), width) {
                let cell = (row << 24).wrapping_add(column << 4) as u64;
                let mut random = Random::stream(scroll.seed, cell | self.stream);
                let x = px(column * width + i64::from(random.below(width as u32))) + shift_x;
                let y = px(row * height + i64::from(random.below(height as u32))) + shift_y;
                each(Point::new(x.to_f32(), y.to_f32()), &mut random);
            }
        }
    }
}
