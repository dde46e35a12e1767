use super::aligned::{AlignedPixels, PixelMemory};
use super::surface::Surface;
use super::vector::{Kernel, MAX_LANES};
use super::{InstructionSet, MAX_SIDE, Rect};

/// An opaque framebuffer to draw on.
///
/// ```
/// # use stairs_to_heaven::gfx::{Canvas, Color, Rect};
/// let mut canvas = Canvas::new(3, 1);
/// canvas.set_clip(Rect::new(1, 0, 1, 1));
/// canvas.fill(canvas.bounds(), Color::hex(0xff8000));
/// assert_eq!(canvas.pixels(), [0, 0xff8000, 0]);
/// ```
#[derive(Clone, Debug)]
pub struct Canvas {
    width: u32,
    height: u32,
    /// `MAX_LANES` pixels of padding come first, so a vector can start left of the first column.
    pub(super) pixels: AlignedPixels,
    /// Always inside `bounds()`, so kernels needn't check that too.
    clip: Rect,
    instructions: InstructionSet,
    /// The scratch canvas of `stencil`, kept so that each call needn't allocate one.
    pub(super) stencil_mask: Option<Box<Canvas>>,
}

impl Canvas {
    /// A black canvas. Each side is clamped to [`MAX_SIDE`].
    pub fn new(width: u32, height: u32) -> Self {
        Self::with_instructions(width, height, InstructionSet::fastest())
    }

    /// A black canvas that draws with the given instruction set, for benchmarks and tests.
    pub fn with_instructions(width: u32, height: u32, instructions: InstructionSet) -> Self {
        let pixels = AlignedPixels::default();
        let mut canvas =
            Self { width, height, pixels, clip: Rect::default(), instructions, stencil_mask: None };
        canvas.resize(width, height);
        canvas
    }

    /// Changes the size and resets the clip. The old pixels are left scrambled, so redraw them all.
    pub fn resize(&mut self, width: u32, height: u32) {
        (self.width, self.height) = (width.min(MAX_SIDE), height.min(MAX_SIDE));
        self.pixels.grow(MAX_LANES + self.width as usize * self.height as usize);
        self.clip = self.bounds();
    }

    /// Draws in `memory` from now on, until the canvas outgrows it. Redraw every pixel afterwards.
    pub(crate) fn move_to(&mut self, memory: Box<dyn PixelMemory>) {
        self.pixels = AlignedPixels::within(memory);
        self.resize(self.width, self.height);
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The whole canvas, as a rectangle at (0, 0).
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    /// The pixels as `0x00RRGGBB`, row by row with no padding. They start on a 64-byte boundary.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels[MAX_LANES..][..self.width as usize * self.height as usize]
    }

    /// The part of the canvas that drawing may change.
    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// Limits all later drawing to `clip`. Pass [`bounds`](Self::bounds) to remove the limit.
    pub fn set_clip(&mut self, clip: Rect) {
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
