use super::items::EditorItem;
use crate::app::{Context, Layer, Screen, TimeScale, Transition, UiEvent};
use crate::editor::{Cell, Route, Tool, Track, world_after};
use crate::input::{Action, Control, InputContext, InputEvent, Key, Seat};
use crate::math::px;
use crate::sim::ascent::Ascent;
use crate::sim::{Events, FIELD, Game, Input, TICKS_PER_SECOND, Tower, World};
use crate::sound::Tune;
use crate::view::ui::{self, Focus};
use crate::view::{Area, Blend, MapMarks, Painter, Rivals, Stage};
use std::sync::Arc;

const BACK: Area = Area::new(228.0, 472.0, 86.0, 22.0);

/// A try at the tower in the editor, by its author or the pilot. It isn't kept as a run.
pub struct Trying {
    start: World,
    world: World,
    stage: Stage,
    events: Events,
    /// The pilot's. With `None` the author plays.
    inputs: Option<Vec<Input>>,
    /// The key that starts it also ends it, unless that key moves the angel.
    key: Option<Control>,
    time_scale: TimeScale,
}

impl Trying {
    /// From a cell, or else from the foot.
    pub fn by_the_author(tower: Arc<Tower>, from: Option<Cell>, context: &mut Context) -> Self {
        let world = match from.map(Cell::place) {
            Some(at) => {
                Game::Ascent(Ascent::part_way_up(tower, px(at.x as i64), px(at.y as i64))).into()
            }
            None => world_after(&tower, &[]),
        };
        context.editing.track = Track::default();
        Self::new(world, None, EditorItem::Tool(Tool::Try), context)
    }

    /// From a little below a view that has `risen` this far, as a tall tower takes minutes.
    pub fn by_the_pilot(route: &Route, risen: f32, context: &Context) -> Self {
        let world = world_after(&route.tower, route.inputs_below(px(risen as i64) - FIELD.y));
        Self::new(world, Some(route.inputs.clone()), EditorItem::Watch, context)
    }

    fn new(
        world: World,
        inputs: Option<Vec<Input>>,
        opener: EditorItem,
        context: &Context,
    ) -> Self {
        let bindings = &context.controls.bindings;
        let key = Key::ALL.iter().map(|&key| Control::Key(key)).find(|&key| {
            Some(bindings.label(key)) == opener.key()
                && matches!(bindings.action(InputContext::Play, key), None | Some(Action::Pause))
        });
        let (stage, time_scale) =
            (Stage::new(&world, 0), TimeScale(context.settings().speed.percent()));
        Self {
            start: world.clone(),
            world,
            stage,
            events: Events::default(),
            inputs,
            key,
            time_scale,
        }
    }
}

impl Screen for Trying {
    fn name(&self) -> &'static str {
        if self.inputs.is_some() { "The pilot" } else { "Trying" }
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn input_context(&self) -> InputContext {
        InputContext::Play
    }

    fn input_context_for(&self, input: InputEvent) -> InputContext {
        match self.key.map(InputEvent::Down) == Some(input) {
            true => InputContext::Rebinding,
            false => InputContext::Play,
        }
    }

    fn react(&mut self, event: UiEvent, _: &mut Context) -> Transition {
        match event {
            UiEvent::Chosen(_) => return Transition::Pop,
            UiEvent::Click(at) if BACK.contains(at) || self.inputs.is_some() => {
                return Transition::Pop;
            }
            _ if event.pauses() => return Transition::Pop,
            UiEvent::Press(Action::Retry) => {
                (self.world, self.stage) = (self.start.clone(), Stage::new(&self.start, 0))
            }
            _ => {}
        }
        Transition::Stay
    }

    fn time_scale(&self) -> Option<TimeScale> {
        Some(self.time_scale)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if self.world.is_over() {
            return if self.stage.linger() { Transition::Stay } else { Transition::Pop };
        }
        let shift = self.stage.spread(context.window.area, Blend::LATEST).shift;
        context.controls.field = Area { x: shift.to_f32(), ..Area::FIELD };
        let tick = self.world.ticks() as usize;
        let input = match &self.inputs {
            // A stuck pilot is shown making its last jump.
            Some(inputs) if tick > inputs.len() + TICKS_PER_SECOND as usize => {
                return Transition::Pop;
            }
            Some(inputs) => inputs.get(tick).copied().unwrap_or_default(),
            None => context.controls.take_input(Seat::Solo, &self.world),
        };
        self.world.step(input, &mut self.events);
        self.stage.look = context.look();
        self.stage.observe(&self.world, &self.events);
        context.sound.play(&self.events);
        if self.inputs.is_none() {
            context.editing.track.follow(&self.world, &self.events);
        }
        Transition::Stay
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::of(&self.world.status()))
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        self.stage.draw_world(painter, blend, context.view_options(), Rivals::default());
        self.stage.draw_hud(painter);
        self.stage.draw_captions(painter, blend, &context.controls.bindings);
        self.stage.draw_side_cards(painter, blend, MapMarks::default(), |_, _| {});
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        let keys = &context.controls.bindings;
        self.stage.draw_banners(painter, Blend::LATEST, keys);
        let key = keys.label(self.key.unwrap_or(Key::Escape.into()));
        ui::button(painter, BACK, format_args!("Edit ({key})"), Focus::Off);
    }
}
