//! The painter's canvas: its size, its memory, and how a recorded frame reaches it.

use super::Painter;
use super::viewport::Viewport;
use crate::gfx::{Canvas, PixelMemory, Rect};
use crate::view::palette::INK;
use crate::view::{Area, Size};

impl Painter {
    /// The size that frames are laid out for.
    pub(crate) fn size(&self) -> Size {
        Size::of(self.target())
    }

    pub(super) fn target(&self) -> &Canvas {
        self.unstretched.as_ref().unwrap_or(&self.canvas)
    }

    pub(crate) fn resize(&mut self, size: Size) {
        self.canvas.resize(size.width, size.height);
        self.unstretched = None;
        self.list.invalidate();
        self.sprites.clear();
        self.racers.clear();
        self.begin_menu();
    }

    /// Resizes the canvas but keeps the layout, so that no sprite is resampled. Frames are
    /// stretched to fit until the next [`resize`](Self::resize).
    pub(crate) fn stretch_to(&mut self, size: Size) {
        if self.unstretched.is_none() {
            self.unstretched = Some(Canvas::new(self.canvas.width(), self.canvas.height()));
            self.list.invalidate();
        }
        self.canvas.resize(size.width, size.height);
    }

    pub(crate) fn draw_into(&mut self, memory: Box<dyn PixelMemory>) {
        self.canvas.move_to(memory);
        self.list.invalidate();
    }

    /// Ends a frame. Nothing reaches the canvas before this.
    pub(crate) fn flush(&mut self) {
        self.finish_words();
        self.plates.clear();
        self.sprites.end_frame();
        let Some(frame) = &mut self.unstretched else { return self.list.draw(&mut self.canvas) };
        self.list.draw(frame);
        let whole = self.canvas.bounds();
        let area = Area::new(0.0, 0.0, frame.width() as f32, frame.height() as f32);
        let picture = Viewport::fit(area, whole).picture;
        for bar in [
            Rect { width: picture.x, ..whole },
            Rect { x: picture.right(), ..whole },
            Rect { height: picture.y, ..whole },
            Rect { y: picture.bottom(), ..whole },
        ] {
            self.canvas.fill(bar, INK);
        }
        self.canvas.stretch(frame, picture);
    }
}
