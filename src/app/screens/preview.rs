use crate::app::clock::Pace;
use crate::app::screen::{Layer, Screen, Transition, UiEvent};
use crate::app::{Context, Key};
use crate::view::{Blend, Overlay, Painter, Scale, Sheet, Size};

/// Every slot of the skin, in motion.
#[derive(Default)]
pub struct Preview(Sheet);

impl Screen for Preview {
    fn name(&self) -> &'static str {
        "Skin preview"
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn react(&mut self, event: UiEvent, _: &mut Context) -> Transition {
        match event {
            UiEvent::Press(Key::Escape) => return Transition::Pop,
            UiEvent::Press(Key::Space | Key::Enter) | UiEvent::Click(_) => {
                self.0.overlay = match self.0.overlay {
                    Overlay::None => Overlay::HitBoxes,
                    Overlay::HitBoxes => Overlay::None,
                };
            }
            _ => {}
        }
        Transition::Stay
    }

    fn pace(&self) -> Option<Pace> {
        Some(Pace::REAL)
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.0.ticks = self.0.ticks.wrapping_add(1);
        Transition::Stay
    }

    fn own_size(&self, scale: Scale) -> Option<Size> {
        Some(Sheet::size(scale))
    }

    fn draw_scene(&self, painter: &mut Painter, _: &Context, _: Blend) {
        self.0.draw(painter);
    }

    fn draw_front(&self, painter: &mut Painter, _: &Context) {
        Sheet::draw_footer(painter, "Save a file to see it here.   Space: hit boxes   Esc: close");
    }
}
