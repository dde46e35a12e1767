use crate::app::clock::Pace;
use crate::app::screen::{Layer, Screen, Transition, UiEvent};
use crate::app::{Context, Key, seek};
use crate::gfx::Point;
use crate::replay::{Playback, Replay};
use crate::sim::{Events, TICKS_PER_SECOND};
use crate::sound::Tune;
use crate::view::palette::{GOLD, INK, MIST, WHITE};
use crate::view::ui::{self, Time};
use crate::view::{Align, Area, Blend, Painter, Rivals, Stage, TextStyle};
use std::time::Duration;

const PACES: [Pace; 6] = [Pace(25), Pace(50), Pace::REAL, Pace(200), Pace(400), Pace(800)];
const LEAP: u32 = 5 * TICKS_PER_SECOND;
/// How long the controls stay over a replay that is left to play.
const LINGER: Duration = Duration::from_secs(3);
const DECK: Area = Area::centred(436.0, 308.0, 58.0);
const BAR: Area = Area::centred(DECK.y + 11.0, 284.0, 6.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Transport {
    Playing,
    Paused,
}

pub struct Watching {
    playback: Playback,
    stage: Stage,
    events: Events,
    transport: Transport,
    /// An index into [`PACES`].
    gear: usize,
    /// When the player last did anything.
    touched: Duration,
}

impl Watching {
    pub fn new(replay: Replay, context: &Context) -> Self {
        let playback = Playback::new(replay);
        let stage = Stage::new(playback.world(), playback.replay().setup.seed);
        let (events, touched) = (Events::default(), context.now);
        Self { playback, stage, events, transport: Transport::Playing, gear: 2, touched }
    }

    fn tick_now(&self) -> u32 {
        self.playback.world().ticks()
    }

    fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.playback.length());
        self.stage = seek(&mut self.playback, tick);
    }

    fn toggle(&mut self) {
        self.transport = match self.transport {
            Transport::Playing => Transport::Paused,
            Transport::Paused => Transport::Playing,
        };
        if self.transport == Transport::Playing && self.tick_now() == self.playback.length() {
            self.seek(0);
        }
    }

    fn draw_deck(&self, painter: &mut Painter) {
        let (tick, length) = (self.tick_now(), self.playback.length());
        painter.rounded(DECK, 12.0, INK.faded(0.85));
        ui::bar(painter, BAR, tick as f32 / length.max(1) as f32);

        let (y, style) = (DECK.y + 31.0, TextStyle::plain(15.0, WHITE));
        let time = format_args!("{} / {}", Time(tick), Time(length));
        painter.text(time, Point::new(BAR.x, y), style.aligned(Align::Left));
        let speed = PACES[self.gear].0 as f32 / 100.0;
        painter.text(
            format_args!("{speed}x"),
            Point::new(BAR.right(), y),
            style.aligned(Align::Right),
        );
        let keys = match self.transport {
            Transport::Playing => "Space: pause   Left, Right: seek   Up, Down: speed",
            Transport::Paused => {
                let at = Point::new(BAR.right() - 50.0, y);
                painter.text(
                    format_args!("tick {tick}"),
                    at,
                    TextStyle { color: GOLD, ..style }.aligned(Align::Right),
                );
                "Space: play   Left, Right: one tick   Esc: back"
            }
        };
        painter.text_within(
            keys,
            ui::middle(DECK.y + 47.0),
            TextStyle::plain(13.0, MIST),
            BAR.width,
        );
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
        self.touched = context.now;
        match event {
            UiEvent::Press(Key::Escape | Key::RightClick) => return Transition::Pop,
            UiEvent::Click(at) | UiEvent::Drag(at) if DECK.contains(at) => {
                let share = f64::from((at.x - BAR.x) / BAR.width);
                self.seek((share * f64::from(self.playback.length())) as u32);
            }
            UiEvent::Press(Key::Space | Key::Enter | Key::Pause) | UiEvent::Click(_) => {
                self.toggle()
            }
            UiEvent::Press(Key::Home | Key::Retry) => self.seek(0),
            UiEvent::Press(Key::End) => self.seek(u32::MAX),
            UiEvent::Press(Key::Arrow(direction, _)) => match direction.signs() {
                (0, down) => {
                    self.gear =
                        self.gear.saturating_add_signed(-down as isize).min(PACES.len() - 1);
                }
                (right, _) => {
                    let stride = if self.transport == Transport::Paused { 1 } else { LEAP };
                    self.seek(self.tick_now().saturating_add_signed(right as i32 * stride as i32));
                }
            },
            UiEvent::FocusLost => self.transport = Transport::Paused,
            _ => {}
        }
        Transition::Stay
    }

    fn pace(&self) -> Option<Pace> {
        (self.transport == Transport::Playing).then_some(PACES[self.gear])
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if self.playback.step(&mut self.events) {
            self.stage.observe(self.playback.world(), &self.events);
            context.sound(&self.events);
        } else {
            self.transport = Transport::Paused;
        }
        Transition::Stay
    }

    fn tune(&self) -> Option<Tune> {
        self.pace().map(|_| Tune::of(&self.playback.world().status()))
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        self.stage.draw_world(painter, blend, context.intensity(), Rivals::default());
        self.stage.draw_hud(painter);
        self.stage.draw_banners(painter, blend);
    }

    fn draw_front(&self, painter: &mut Painter, context: &Context) {
        let opacity = match self.transport {
            Transport::Playing => {
                4.0 * LINGER.saturating_sub(context.now.saturating_sub(self.touched)).as_secs_f32()
            }
            Transport::Paused => 1.0,
        };
        painter.faded(opacity, |painter| self.draw_deck(painter));
    }
}
