use super::aligned::AlignedPixels;
use super::surface::Surface;
use super::vector::{Kernel, MAX_LANES};
use super::{InstructionSet, Rect};

/// An opaque picture to draw on.
#[derive(Clone, Debug)]
pub struct Canvas {
    width: u32,
    height: u32,
    /// The first pixel is a vector's width in, so that a kernel can reach left of it.
    pub(super) pixels: AlignedPixels,
    /// Always within the bounds.
    clip: Rect,
    instructions: InstructionSet,
    /// Kept from one stencil to the next, for its memory.
    pub(super) stencil_mask: Option<Box<Canvas>>,
}

impl Canvas {
    /// A black canvas.
    pub fn new(width: u32, height: u32) -> Self {
        Self::with_instructions(width, height, InstructionSet::fastest())
    }

    /// For comparing instruction sets.
    pub fn with_instructions(width: u32, height: u32, instructions: InstructionSet) -> Self {
        let pixels = AlignedPixels::default();
        let mut canvas =
            Self { width, height, pixels, clip: Rect::default(), instructions, stencil_mask: None };
        canvas.resize(width, height);
        canvas
    }

    /// Lifts the clip. A new size leaves the old pixels out of place, to be drawn over.
    pub fn resize(&mut self, width: u32, height: u32) {
        (self.width, self.height) = (width, height);
        self.pixels.grow(MAX_LANES + width as usize * height as usize);
        self.clip = self.bounds();
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    /// Rows of `0x00RRGGBB` with nothing between them, starting on a 64-byte boundary.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels[MAX_LANES..][..self.width as usize * self.height as usize]
    }

    /// The part of the canvas that drawing may change.
    pub(crate) fn clip(&self) -> Rect {
        self.clip
    }

    /// Replaces the clip. `set_clip(bounds())` lifts it.
    pub(crate) fn set_clip(&mut self, clip: Rect) {
        self.clip = clip.intersect(self.bounds());
    }

    /// Runs a kernel on the part of `area` within the clip, if there is any.
    #[inline]
    pub(super) fn draw(&mut self, area: Rect, kernel: impl for<'a> Kernel<Surface<'a>>) {
        let area = area.intersect(self.clip);
        if !area.is_empty() {
            let surface = Surface { pixels: &mut self.pixels, stride: self.width as usize, area };
            self.instructions.run(kernel, surface);
        }
    }
}
