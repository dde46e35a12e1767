//! A record of what a frame drew, for tests of what covers what.

use super::{Painter, TextStyle};
use crate::gfx::{Point, Rect};
use crate::sim::Actor;
use crate::view::Area;

#[derive(Clone, Debug)]
pub enum Drawn {
    Words(String),
    /// A rounded box, such as the HUD's strip, a panel or the pill behind a hint.
    Plate,
    /// One of a world's own, and not a ghost. Its centre is where it was drawn.
    Actor(Actor),
}

#[derive(Clone, Debug)]
pub struct Trace {
    pub drawn: Drawn,
    /// The pixels of it that weren't clipped.
    pub rect: Rect,
    depth: u8,
}

impl Painter {
    pub(crate) fn trace(&mut self, drawn: Drawn, area: Area) {
        let rect = self.viewport.rect(area).intersect(self.list.clip);
        if let Some(traces) = self.traces.as_mut().filter(|_| !rect.is_empty()) {
            traces.push(Trace { drawn, rect, depth: self.list.depth });
        }
    }

    /// Records the line that has just been measured, which is `pixels` wide.
    pub(super) fn trace_words(&mut self, at: Point, pixels: f32, style: TextStyle) {
        // Letters fill about the middle two thirds of their line.
        let (width, height) = (pixels / self.viewport.scale, style.height * 2.0 / 3.0);
        let area = Area::new(at.x - width * style.anchor, at.y - height / 2.0, width, height);
        self.trace(Drawn::Words(self.line.clone()), area);
    }

    /// What has been drawn since the last call, from back to front. The first call starts the record.
    pub(crate) fn take_traces(&mut self) -> Vec<Trace> {
        let mut traces = self.traces.replace(Vec::new()).unwrap_or_default();
        traces.sort_by_key(|trace| trace.depth);
        traces
    }
}
