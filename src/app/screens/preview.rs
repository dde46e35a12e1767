use crate::app::{Context, Layer, Screen, TimeScale, Transition, UiEvent};
use crate::input::{Action, InputContext};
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
            UiEvent::Press(Action::Back) => return Transition::Pop,
            UiEvent::Press(Action::Confirm) | UiEvent::Click(_) => {
                self.0.overlay = match self.0.overlay {
                    Overlay::None => Overlay::HitBoxes,
                    Overlay::HitBoxes => Overlay::None,
                };
            }
            _ => {}
        }
        Transition::Stay
    }

    fn time_scale(&self) -> Option<TimeScale> {
        Some(TimeScale::REAL)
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

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        let help = "Save a file to see it here.   {confirm}: hit boxes   {back}: close";
        Sheet::draw_footer(painter, context.prompt(InputContext::Menu, help));
    }
}
