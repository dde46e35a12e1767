use super::podium::Podium;
use crate::app::race::{Lineup, Race, Racer, Sounds, State};
use crate::app::screens::countdown::Countdown;
use crate::app::screens::how_to_play::HowToPlay;
use crate::app::screens::paused::Paused;
use crate::app::screens::playing::PAUSE_BUTTON;
use crate::app::{Context, Layer, Screen, TimeScale, Transition, UiEvent};
use crate::input::{Action, Bindings, InputContext, Seat};
use crate::run::Run;
use crate::sim::{Move, TICKS_PER_SECOND};
use crate::sound::Tune;
use crate::view::palette::{ACCENT, OUTLINE, TEXT_LIGHT};
use crate::view::race::{self, Standing};
use crate::view::ui::{self, Time};
use crate::view::{Area, Blend, Ghost, Painter, RaceLayout, Rivals, TextStyle};

/// How long a racer's result shows, before it watches the leader or the podium comes.
const RESULT_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// How long the keys stay on show after the start.
const REMINDER_TICKS: u32 = TICKS_PER_SECOND;
const GO_TICKS: u32 = TICKS_PER_SECOND / 2;
/// How many times as fast the simulated players finish, when nobody wants to watch them.
const SKIPPING_SPEED: u32 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Playing,
    Skipping,
    /// For this many ticks so far.
    Over(u32),
}

pub struct Racing {
    race: Race,
    sounds: Sounds,
    phase: Phase,
}

impl Racing {
    /// The screens for a new race: itself, under its countdown.
    pub fn start(lineup: Lineup, context: &mut Context) -> Vec<Box<dyn Screen>> {
        let (race, sounds) = (Race::new(lineup, context), Sounds::default());
        let paused = pause_menu(&race, context);
        vec![
            Box::new(Self { race, sounds, phase: Phase::Playing }),
            Box::new(Countdown::new(move || Box::new(paused.clone())).slow()),
        ]
    }

    /// Whether this racer's part of the window shows the leader, as it does once a person has seen their result.
    fn is_watching(&self, racer: &Racer) -> bool {
        let has_rested = self.race.ticks >= racer.run.world().ticks() + RESULT_TICKS;
        racer.is_person() && !racer.is_running && has_rested
    }

    fn can_skip(&self) -> bool {
        let mut people = self.race.racers.iter().filter(|racer| racer.is_person());
        self.phase == Phase::Playing && people.all(|racer| self.is_watching(racer))
    }

    /// Tells the controls where the world of the only person is, so that the mouse can steer in it.
    fn locate_field(&self, context: &mut Context) {
        let size = context.window.size;
        let Some((index, racer)) = (0..).zip(&self.race.racers).find(|(_, it)| it.is_person())
        else {
            return;
        };
        let (mut field, viewport) = RaceLayout::new(size, self.worlds()).field(index, size);
        let shift = racer.run.stage().spread(viewport, Blend::LATEST).shift.to_f32();
        field.x += shift * field.width / Area::FIELD.width;
        context.controls.field = field;
    }

    /// Whether the only person is steering with the mouse.
    fn has_pause_button(&self, context: &Context) -> bool {
        context.controls.mouse_steers()
            && self.race.running().any(|racer| racer.entrant.seat() == Some(Seat::Solo))
    }

    fn standing(&self, racer: &Racer) -> Standing {
        let climbed = self.race.course().fraction(&racer.run.world().status());
        let has_finished = matches!(racer.state, State::Finished(_));
        Standing {
            badge: racer.badge,
            place: self.race.place(racer),
            fraction: if has_finished { 1.0 } else { climbed },
            is_out: racer.state == State::Out,
            wins: self.race.wins(racer),
        }
    }

    fn draw_world(&self, racer: &Racer, painter: &mut Painter, context: &Context, blend: Blend) {
        // A world that has stopped shows nobody else, as they would move in its still picture.
        let mut others =
            self.race.running().filter(|other| racer.is_running && other.badge != racer.badge);
        let ghosts = std::array::from_fn(|_| {
            others.next().map(|other| Ghost { stage: other.run.stage(), badge: Some(other.badge) })
        });
        let rivals = Rivals { ghosts, heights: &[], finish: self.race.course().finish_line() };
        let (stage, blend) =
            (racer.run.stage(), if racer.is_running { blend } else { Blend::LATEST });
        painter.as_racer(Some(racer.badge.lane), |painter| {
            stage.draw_world(painter, blend, context.view_options(), rivals);
            stage.draw_hud(painter);
        });
    }

    /// The goal and the keys.
    fn draw_reminder(&self, racer: &Racer, painter: &mut Painter, keys: &Bindings, by_mouse: bool) {
        let tower = racer.run.world().tower();
        let lacks_a_move =
            tower.is_some_and(|tower| !Move::ALL.iter().all(|&it| tower.settings().allows(it)));
        let names_steering_only = lacks_a_move || self.race.course().is_classic();
        let lines: &[_] = match racer.run.world().status().flaps {
            _ if by_mouse && names_steering_only => &["The mouse steers"],
            None if by_mouse => &["The mouse steers, a click shoots"],
            Some(_) if by_mouse => &["Click to dive or shoot", "Right-click to flap"],
            _ if names_steering_only => &["{Arrows} steer"],
            None => &["{Arrows} steer, {fire} shoots"],
            Some(_) => &["{Arrows} steer, {fire} shoots", "{down} dives, {up} flaps"],
        };
        ui::caption(painter, format_args!("First to {}", self.race.course()), 222.0);
        for (line, y) in lines.iter().zip([256.0, 290.0]) {
            ui::caption(painter, keys.prompt(InputContext::Play, line), y);
        }
    }

    /// Draws a racer's own world, and what it needs to be told.
    fn draw_own(&self, racer: &Racer, painter: &mut Painter, context: &Context, blend: Blend) {
        self.draw_world(racer, painter, context, blend);
        if let Some(seat) = racer.entrant.seat().filter(|_| racer.is_running) {
            let mut keys = context.controls.bindings.clone();
            keys.prompted = keys.prompted_for(seat);
            let by_mouse = self.has_pause_button(context);
            if by_mouse {
                ui::pause_button(painter, PAUSE_BUTTON);
            }
            racer.run.stage().draw_banners(painter, blend, &keys);
            racer.run.stage().draw_captions(painter, blend, &keys);
            let opacity =
                if painter.hides_hud { 0.0 } else { fade(REMINDER_TICKS, self.race.ticks) };
            painter.faded(opacity, |painter| self.draw_reminder(racer, painter, &keys, by_mouse));
        }
        if !racer.is_running {
            ui::overlay(painter, 1.0);
        }
        let (large, small) =
            (TextStyle::outlined(80.0, ACCENT), TextStyle::outlined(30.0, TEXT_LIGHT));
        // The angel has stopped, so the result keeps to the other half of the view.
        let row = if racer.run.world().angel().centre.y.floor() < 270 { 370.0 } else { 130.0 };
        match racer.state {
            State::Racing => {}
            State::Finished(tick) => {
                ui::heading(painter, self.race.place(racer), row, large);
                ui::heading(painter, race::FinishTime(tick), row + 56.0, small);
            }
            State::Out if racer.run.world().is_over() => {
                ui::heading(painter, "Out", row, TextStyle { color: TEXT_LIGHT, ..large })
            }
            State::Out => ui::heading(painter, "Out of time", row, small),
        }
    }
}

fn pause_menu(race: &Race, context: &Context) -> Paused {
    let mut help = HowToPlay::default();
    for racer in &race.racers {
        if let Some(seat) = racer.entrant.seat() {
            help = help.with_page(racer.badge, seat, racer.run.world());
        }
    }
    let lineup = race.rematch();
    let restart =
        move |context: &mut _| Transition::Replace(Racing::start(lineup.clone(), context));
    let own = race.racers.iter().find(|racer| racer.is_owner());
    Paused::new(help, own.map(|racer| racer.path.clone()), restart, context)
}

/// The opacity of something that is gone at `end`.
fn fade(end: u32, ticks: u32) -> f32 {
    end.saturating_sub(ticks) as f32 / 10.0
}

impl Screen for Racing {
    fn name(&self) -> &'static str {
        "Race"
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn input_context(&self) -> InputContext {
        InputContext::Play
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let pauses = match event {
            UiEvent::Click(at) if self.has_pause_button(context) => {
                PAUSE_BUTTON.grown(4.0).contains(context.controls.in_field(at))
            }
            _ => event.pauses(),
        };
        match event {
            _ if pauses && self.race.is_over() => {
                Transition::push(Podium::new(&self.race, context))
            }
            _ if pauses => {
                self.race.save(context);
                Transition::push(pause_menu(&self.race, context))
            }
            UiEvent::Press(Action::Fire | Action::Finish) | UiEvent::Click(_)
                if self.can_skip() =>
            {
                self.phase = Phase::Skipping;
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn time_scale(&self) -> Option<TimeScale> {
        Some(TimeScale(self.race.speed.percent()))
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        match &mut self.phase {
            Phase::Over(RESULT_TICKS) => return Transition::push(Podium::new(&self.race, context)),
            Phase::Over(ticks) => *ticks += 1,
            _ if self.race.is_over() => self.phase = Phase::Over(0),
            Phase::Skipping => (0..SKIPPING_SPEED).for_each(|_| self.race.step(context)),
            Phase::Playing => {
                self.locate_field(context);
                self.race.step(context);
                self.sounds.play(&self.race, context);
            }
        }
        Transition::Stay
    }

    fn tune(&self) -> Option<Tune> {
        let followed = self.race.followed().filter(|_| self.phase == Phase::Playing);
        followed.map(|racer| Tune::of(&racer.run.world().status()))
    }

    fn run(&self) -> Option<&Run> {
        let shown = |racer: &&Racer| (!racer.is_owner(), self.race.place(racer));
        self.race.racers.iter().min_by_key(shown).map(|racer| &racer.run)
    }

    fn worlds(&self) -> u32 {
        self.race.racers.len() as u32
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        let layout = RaceLayout::new(painter.size(), self.worlds());
        painter.begin_menu();
        painter.fill(painter.window(), OUTLINE);
        for (index, racer) in (0..).zip(&self.race.racers) {
            painter.set_viewport(layout.world(index));
            match self.race.leader().filter(|_| self.is_watching(racer)) {
                Some(leader) => {
                    self.draw_world(leader, painter, context, blend);
                    ui::overlay(painter, 0.5);
                    ui::caption(painter, format_args!("Watching {}", leader.badge), 420.0);
                    if let Some(seat) = racer.entrant.seat().filter(|_| self.can_skip()) {
                        let skip = context.prompt(InputContext::Play, "{fire} skips to the result");
                        ui::caption(painter, skip.for_seat(seat), 454.0);
                    }
                }
                None => self.draw_own(racer, painter, context, blend),
            }
            painter.begin_menu();
            race::name_plate(painter, layout.plate(index), self.standing(racer));
        }
        let standings = self.race.racers.iter().map(|racer| self.standing(racer));
        race::bar(painter, layout.bar(), self.race.course().skies(), standings);
        match self.race.deadline().filter(|_| !self.race.is_over()) {
            Some(deadline) => {
                let left = deadline.saturating_sub(self.race.ticks).div_ceil(TICKS_PER_SECOND);
                race::clock(painter, layout.bar(), format_args!("{left} s"), ACCENT)
            }
            None => race::clock(painter, layout.bar(), Time(self.race.ticks), TEXT_LIGHT),
        }
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        painter.faded(fade(GO_TICKS, self.race.ticks), |painter| {
            ui::heading(painter, "Go!", 130.0, TextStyle::outlined(72.0, ACCENT));
        });
    }
}
