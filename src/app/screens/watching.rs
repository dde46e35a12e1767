use super::keep_tower::KeepTower;
use crate::app::{Context, Layer, Screen, TimeScale, Transition, UiEvent};
use crate::gfx::Point;
use crate::input::{Action, InputContext};
use crate::replay::Replay;
use crate::run::Run;
use crate::sim::TICKS_PER_SECOND;
use crate::sound::Tune;
use crate::view::palette::{ACCENT, OUTLINE, TEXT_LIGHT, TRACK};
use crate::view::ui::{self, Time};
use crate::view::{Area, Blend, MapMarks, Painter, Rivals, TextStyle};
use std::time::Duration;

const SPEEDS: [TimeScale; 6] =
    [TimeScale(25), TimeScale(50), TimeScale::REAL, TimeScale(200), TimeScale(400), TimeScale(800)];
const SKIP_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How long the controls stay on screen after the last event.
const CONTROLS_TIME: Duration = Duration::from_secs(3);
const PANEL: Area = Area::centred(436.0, 308.0, 58.0);
const BAR: Area = Area::centred(PANEL.y + 11.0, 284.0, 6.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Transport {
    Playing,
    Paused,
}

pub struct Watching {
    run: Run,
    transport: Transport,
    /// An index into [`SPEEDS`].
    speed_index: usize,
    /// When the player last did anything.
    last_event: Duration,
    has_offered_its_tower: bool,
}

impl Watching {
    pub fn new(replay: Replay, context: &Context) -> Self {
        Self {
            run: Run::watch(replay),
            transport: Transport::Playing,
            speed_index: 2,
            last_event: context.now,
            has_offered_its_tower: false,
        }
    }

    /// The offer to keep the replay's tower. It is made once, if the player has no such tower.
    fn offer(&mut self, context: &Context) -> Option<Box<dyn Screen>> {
        let tower = self.run.world().tower().filter(|tower| context.towers.lacks(tower))?;
        let is_first = !std::mem::replace(&mut self.has_offered_its_tower, true);
        is_first.then(|| Box::new(KeepTower::new(tower.clone())) as _)
    }

    fn tick_now(&self) -> u32 {
        self.run.world().ticks()
    }

    fn toggle(&mut self) {
        self.transport = match self.transport {
            Transport::Playing => Transport::Paused,
            Transport::Paused => Transport::Playing,
        };
        if self.transport == Transport::Playing && self.tick_now() == self.run.length() {
            self.run.seek(0);
        }
    }

    fn draw_controls(&self, painter: &mut Painter, context: &Context) {
        let (tick, length) = (self.tick_now(), self.run.length());
        painter.reserve(PANEL);
        painter.rounded(PANEL, 12.0, OUTLINE.faded(0.85));
        ui::bar(painter, BAR, tick as f32 / length.max(1) as f32);

        let (y, style) = (PANEL.y + 31.0, TextStyle::plain(15.0, TEXT_LIGHT));
        let time = format_args!("{} / {}", Time(tick), Time(length));
        painter.text(time, Point::new(BAR.x, y), style.left());
        let speed = SPEEDS[self.speed_index].0 as f32 / 100.0;
        painter.text(format_args!("{speed}x"), Point::new(BAR.right(), y), style.right());
        let keys = match self.transport {
            Transport::Playing => {
                "{confirm}: pause   {left}, {right}: seek   {up}, {down}: speed   {clip}: clip"
            }
            Transport::Paused => {
                let at = Point::new(BAR.right() - 50.0, y);
                let gold = TextStyle { color: ACCENT, ..style };
                painter.text(format_args!("tick {tick}"), at, gold.right());
                "{confirm}: play   {left}, {right}: one tick   {clip}: clip   {back}: back"
            }
        };
        let (at, style) = (ui::middle(PANEL.y + 47.0), TextStyle::plain(13.0, TRACK));
        painter.text_within(context.prompt(InputContext::Menu, keys), at, style, BAR.width);
    }
}

impl Screen for Watching {
    fn name(&self) -> &'static str {
        "Replay"
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        self.last_event = context.now;
        match event {
            UiEvent::Press(Action::Back) => {
                return self.offer(context).map_or(Transition::Pop, Transition::Swap);
            }
            UiEvent::Click(at) | UiEvent::Drag(at) if PANEL.contains(at) => {
                let fraction = f64::from((at.x - BAR.x) / BAR.width);
                self.run.seek((fraction * f64::from(self.run.length())) as u32);
            }
            UiEvent::Press(Action::Confirm | Action::Pause) | UiEvent::Click(_) => self.toggle(),
            UiEvent::Press(Action::ToStart | Action::Retry) => self.run.seek(0),
            UiEvent::Press(Action::ToEnd) => self.run.seek(u32::MAX),
            UiEvent::Press(action) => match action.direction() {
                (0, down) => {
                    let index = self.speed_index.saturating_add_signed(-down as isize);
                    self.speed_index = index.min(SPEEDS.len() - 1);
                }
                (right, _) => {
                    let stride = if self.transport == Transport::Paused { 1 } else { SKIP_TICKS };
                    self.run
                        .seek(self.tick_now().saturating_add_signed(right as i32 * stride as i32));
                }
            },
            UiEvent::FocusLost => self.transport = Transport::Paused,
            _ => {}
        }
        Transition::Stay
    }

    fn lists_towers(&self) -> bool {
        self.run.world().tower().is_some() && !self.has_offered_its_tower
    }

    fn time_scale(&self) -> Option<TimeScale> {
        (self.transport == Transport::Playing).then_some(SPEEDS[self.speed_index])
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if self.run.step() {
            context.sound.play(self.run.events());
        } else if !self.run.linger() {
            self.transport = Transport::Paused;
            return self.offer(context).map_or(Transition::Stay, Transition::Push);
        }
        Transition::Stay
    }

    fn run(&self) -> Option<&Run> {
        Some(&self.run)
    }

    fn tune(&self) -> Option<Tune> {
        self.time_scale().map(|_| Tune::of(&self.run.world().status()))
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        self.run.stage().draw_world(painter, blend, context.view_options(), Rivals::default());
        self.run.stage().draw_hud(painter);
        self.run.stage().draw_side_cards(painter, blend, MapMarks::default(), |_, _| {});
        self.run.stage().draw_banners(painter, blend, &context.controls.bindings);
        self.run.stage().draw_captions(painter, blend, &context.controls.bindings);
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        let left = CONTROLS_TIME.saturating_sub(context.now.saturating_sub(self.last_event));
        let opacity =
            if self.transport == Transport::Paused { 1.0 } else { 4.0 * left.as_secs_f32() };
        painter.faded(opacity, |painter| self.draw_controls(painter, context));
    }
}
