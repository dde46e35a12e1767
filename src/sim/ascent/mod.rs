//! Ascent: a climb through four skies, with a gate between each two and Heaven at the top.
//!
//! `climb/mod.rs` has the order of a tick, `versions/` the numbers and `chunk/` the generator. Each
//! mechanic that a version can switch on has a module of its own. `docs/rules.md` has the rules in brief.

mod angel;
mod attempt;
mod chain;
mod chunk;
mod climb;
mod content;
mod dive;
mod entities;
mod flap;
mod geometry;
mod gloom;
mod guardian;
mod hazard;
mod heaven;
mod offer;
mod overview;
mod pickup;
mod platform;
mod section;
mod set_piece;
#[cfg(test)]
mod tests;
mod tile_map;
mod tuning;
mod versions;
mod weather;

pub(crate) use geometry::{HEAVEN_PIXELS, SKIES, SKY_PIXELS};
pub(crate) use overview::Overview;
pub(crate) use tile_map::{CELL, COLUMNS, LIVE_ROWS, RowFault, Tile, read_row};
pub use tile_map::{MapError, TileMap};
pub use tuning::Physics;
pub(crate) use tuning::{ClimbStyle, Tuning};
pub(super) use versions::VERSIONS;
pub(crate) use weather::DAYLIGHT;

use super::gates::Gate;
use super::{
    Actor, ActorId, ActorKind, Attack, Blessing, EventKind, Events, Input, Lives, PickupKind,
    PlatformKind, Rules, Scene, Setup, Stats, Status, Tick, Tower,
};
use crate::math::{Fixed, Random, Vec2, px};
use angel::{Angel, Power};
use attempt::{Attempt, AttemptEnd};
use climb::Climb;
use geometry::*;
use guardian::Guardian;
use heaven::Heaven;
use offer::Offer;
use section::Section;
use std::sync::Arc;

/// The centre of each when the view is at the summit, and its size.
const GATE: (Vec2, Vec2) = (Vec2::px(160, 280), Vec2::px(200, 130));
const HEAVEN: (Vec2, Vec2) = (Vec2::px(160, 340), Vec2::px(300, 250));

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "the pilot clones worlds, and a box would allocate")]
enum AscentPhase {
    Climbing,
    /// The angel is carried up to a gate or Heaven, where the view is at this height.
    Carried {
        summit: Fixed,
    },
    /// The view rises to the next sky's foot meanwhile, if it isn't there yet.
    Gate {
        gate: Gate,
        summit: Fixed,
    },
    Choosing(Offer),
    Fight(Guardian),
    Heaven(Heaven),
}

#[derive(Clone, Debug)]
pub struct Ascent {
    tuning: &'static Tuning,
    seed: u64,
    clock: u32,
    stats: Stats,
    climb: Climb,
    phase: AscentPhase,
    /// `None` in a generated tower.
    attempt: Option<Attempt>,
}

impl Tuning {
    pub(crate) fn of(rules: Rules) -> &'static Self {
        rules.choose(VERSIONS)
    }
}

impl Ascent {
    /// At the foot of the tower, or where the setup says to practise.
    pub fn new(setup: &Setup) -> Self {
        if let Some(tower) = &setup.tower {
            return Self::of_tower(tower.clone());
        }
        match setup.practice.unwrap_or(1).clamp(1, setup.rules.last_practice()) {
            sky @ ..=SKIES => Self::at(setup, px(i64::from(sky) - 1)),
            _ => {
                let summit = sky_height() * i64::from(SKIES);
                let game = Self::at(setup, px(SKIES.into()) - Fixed::ratio(1, 60));
                Self { phase: AscentPhase::Carried { summit }, ..game }
            }
        }
    }

    /// Starts part-way up: 1.5 is half-way through the second sky. A whole number is a sky's floor.
    pub fn at(setup: &Setup, skies: Fixed) -> Self {
        let (tuning, seed) = (setup.rules.choose(VERSIONS), setup.seed);
        let climb = Climb::new(tuning, seed, sky_height() * skies.max(Fixed::ZERO));
        Self {
            tuning,
            seed,
            clock: 0,
            stats: Stats::default(),
            climb,
            phase: AscentPhase::Climbing,
            attempt: None,
        }
    }

    fn of_tower(tower: Arc<Tower>) -> Self {
        let settings = tower.settings;
        let mut game = Self::at(&Setup::with_rules(settings.rules, 0), Fixed::ZERO);
        game.climb = Climb::of_tower(game.tuning, tower.clone());
        game.stats.lives.set_left(settings.lives.unwrap_or(Lives::MAX));
        settings.blessing.into_iter().for_each(|blessing| game.stats.blessings.add(blessing));
        Self { attempt: Some(Attempt::new(tower)), ..game }
    }

    /// In a designed tower, standing at `x` and this high above the floor, for its author to try a
    /// part of it. The goal needs nothing that is lower.
    pub(crate) fn part_way_up(tower: Arc<Tower>, x: Fixed, height: Fixed) -> Self {
        let mut game = Self::of_tower(tower);
        game.climb.move_up_to(Vec2::new(x, FLOOR_ROW - height));
        game.attempt.iter_mut().for_each(|attempt| attempt.excuse_below(height));
        game
    }

    /// With a blessing that it hasn't won, for a test or a measurement.
    pub fn blessed_with(mut self, blessing: Blessing) -> Self {
        self.stats.blessings.add(blessing);
        self
    }

    /// A scene for a test or a picture: a tower of only these things, and an angel about to drop.
    ///
    /// Places are centres in the view. Platforms, pickups, hazards, sunbeams and the floor can be staged;
    /// whatever moves sets off to the right or upward, at the same speed however the tower is tuned.
    pub fn staged(rules: Rules, skies: Fixed, angel: Vec2, things: &[(ActorKind, Vec2)]) -> Self {
        let mut game = Self::at(&Setup::with_rules(rules, 0), skies);
        let (corner, speed) = (game.climb.camera.corner(), px(2));
        let mut section = Section::empty(game.tuning);
        for (mut id, &(kind, place)) in (1..).map(ActorId).zip(things) {
            let centre = corner + place;
            let mut add =
                |place| section.entities.add(Tile { kind, place }, speed, &mut id, game.tuning);
            match kind {
                ActorKind::Platform(_) => add(centre - Vec2::new(Fixed::ZERO, PLATFORM_SIZE.y / 2)),
                ActorKind::Pickup(_) | ActorKind::Hazard(_) => add(centre),
                ActorKind::Sunbeam => {
                    (-5..=6).rev().for_each(|row| add(centre + Vec2::px(0, 25 * row)))
                }
                ActorKind::Floor => section.lay_floor(centre.y),
                _ => {}
            }
        }
        (game.climb.section, game.climb.angel) = (section, Angel::new(game.tuning, corner + angel));
        game
    }

    pub fn step(&mut self, input: Input, events: &mut Events) {
        self.clock += 1;
        if self.tower().is_some_and(|tower| tower.settings.lives.is_none()) {
            self.stats.lives.gain();
        }
        let Self { tuning, seed, clock, stats, climb, phase, attempt } = self;
        let (camera, multiplier) = (climb.camera, climb.multiplier());
        let tick = &mut Tick { clock: *clock, camera, multiplier, ..Tick::new(stats, events) };
        match phase {
            AscentPhase::Climbing => {
                climb.step(input, tick);
                attempt.iter_mut().for_each(|attempt| attempt.update(climb, tick));
                let is_on_a_gate = |kind| matches!(kind, EventKind::Bounced(PlatformKind::Gate, _));
                if tick.stats.lives.is_down() {
                    // The angel can't go on from here.
                } else if tick.events.iter().any(|event| is_on_a_gate(event.kind)) {
                    if !climb.chain_waits() {
                        climb.bank_chain(tick);
                    }
                    self.enter_gate(sky_at(camera));
                } else if let Some(summit) = climb.summit_in_reach() {
                    *phase = AscentPhase::Carried { summit };
                }
            }
            AscentPhase::Carried { summit } => {
                match (climb.carry_to(*summit, tick), &tuning.guardian) {
                    (false, _) => {}
                    (true, _) if sky_at(climb.camera) < SKIES => {
                        self.enter_gate(sky_at(self.climb.camera) - 1)
                    }
                    (true, Some(guardian)) => {
                        climb.make_arena(&guardian::PLATFORMS);
                        *phase = AscentPhase::Fight(Guardian::new(guardian, climb));
                    }
                    (true, None) => self.reach_heaven(events),
                }
            }
            AscentPhase::Gate { gate, summit } => {
                if attempt.is_none() {
                    climb.camera.rise_to(*summit);
                }
                if stats.lives.is_down() {
                    climb.chain.iter_mut().for_each(|chain| chain.lose());
                }
                gate.multiplier = climb.chain_multiplier();
                gate.step(input, stats, events);
                if gate.is_done()
                    && let Some(blessings) = &tuning.blessings
                {
                    climb.make_arena(&[]);
                    climb.angel = climb.angel.at_rest(climb.camera.corner() + offer::ENTRY);
                    // This stream's number is far above those of the chunks, so that it shares none.
                    let random = Random::stream(*seed, 3 << 40 | u64::from(sky_at(climb.camera)));
                    *phase = AscentPhase::Choosing(Offer::new(
                        blessings.offered,
                        random,
                        stats.blessings,
                    ));
                } else if gate.is_done() {
                    self.climb_on();
                }
            }
            AscentPhase::Choosing(offer) => {
                climb.bounce_in_place(input, tick);
                if let Some((blessing, place)) = offer.update(&climb.angel, camera) {
                    tick.stats.blessings.add(blessing);
                    tick.report(EventKind::Blessed(blessing), place);
                    self.climb_on();
                }
            }
            AscentPhase::Fight(guardian) => {
                climb.step(input, tick);
                if guardian.step(climb, tick) {
                    climb.bank_chain(tick);
                    self.reach_heaven(events);
                }
            }
            AscentPhase::Heaven(heaven) => {
                climb.bounce_in_place(input, tick);
                if heaven.step(input, &climb.angel, tick) {
                    self.climb_on();
                    self.climb.angel.take_off(Power::Trumpet);
                    events.report(EventKind::Collected(PickupKind::Trumpet), self.angel().centre);
                }
            }
        }
    }

    /// The gate at the top of this sky, from 0. A designed tower's gate is that of its own sky.
    fn enter_gate(&mut self, sky: u32) {
        let (sky, summit) = match &mut self.attempt {
            Some(attempt) => {
                attempt.waiting = Some(Box::new(self.climb.clone()));
                (attempt.tower.sky.saturating_sub(1), self.climb.camera.height())
            }
            None => (sky, sky_height() * i64::from(sky + 1)),
        };
        let tuning = self.tuning.gates[sky.min(SKIES - 2) as usize];
        let mut gate = Gate::new(tuning, self.seed, None, 1, self.angel().centre);
        gate.par_seconds = self.tuning.gate_par_seconds;
        self.phase = AscentPhase::Gate { gate, summit };
    }

    fn reach_heaven(&mut self, events: &mut Events) {
        let (at, points) = (self.angel().centre, self.tuning.life_points * self.stats.lives.left());
        self.climb.make_arena(&[]);
        self.phase = AscentPhase::Heaven(Heaven::new(self.tuning));
        events.report(EventKind::ReachedHeaven, at);
        Tick::new(&mut self.stats, events).award(points, at);
    }

    fn climb_on(&mut self) {
        self.climb.chain.iter_mut().for_each(|chain| chain.refill());
        self.phase = AscentPhase::Climbing;
        self.climb = match self.attempt.as_mut().and_then(|attempt| attempt.waiting.take()) {
            Some(waiting) => waiting.after_a_gate(&self.climb),
            None => self.climb.next_sky(self.seed),
        };
    }

    pub(crate) fn tower(&self) -> Option<&Arc<Tower>> {
        self.attempt.as_ref().map(|attempt| &attempt.tower)
    }

    pub(crate) fn tuning(&self) -> &'static Tuning {
        self.tuning
    }

    pub(crate) fn gate(&self) -> Option<&Gate> {
        if let AscentPhase::Gate { gate, .. } = &self.phase { Some(gate) } else { None }
    }

    /// Whether the angel is in Heaven, and a press of fire or up would now take it on.
    pub(crate) fn may_leave_heaven(&self) -> bool {
        matches!(&self.phase, AscentPhase::Heaven(heaven) if heaven.may_be_left())
    }

    pub(crate) fn can_dive(&self) -> bool {
        self.climb.dive.is_some()
            && matches!(self.phase, AscentPhase::Climbing | AscentPhase::Fight(_))
    }

    /// Whether this place in the view is above the angel, while it or the angel is roughly under a
    /// creature that can be shot, or under the sign of one.
    pub(crate) fn has_a_target_near(&self, place: Vec2) -> bool {
        let (place, angel) = (place + self.climb.camera.corner(), self.climb.angel.centre);
        let is_in_line = |x: Fixed| [place.x, angel.x].iter().any(|&it| (it - x).abs() < px(60));
        place.y < angel.y
            && self.climb.section.entities.hazards.iter().any(|hazard| {
                hazard.kind.is_beaten_by(Attack::Shot)
                    && hazard.is_announced
                    && hazard.centre.y < angel.y
                    && is_in_line(hazard.centre.x)
            })
    }

    /// The angel's, in pixels a tick, while it climbs.
    pub(crate) fn velocity(&self) -> Vec2 {
        self.climb.angel.velocity
    }

    pub fn is_over(&self) -> bool {
        self.stats.lives.are_gone() || self.attempt.as_ref().is_some_and(|it| it.end.is_some())
    }

    pub fn status(&self) -> Status {
        let (climb, stats, camera) = (&self.climb, &self.stats, self.climb.camera);
        let (scene, sky) = match &self.phase {
            AscentPhase::Climbing | AscentPhase::Carried { .. } => {
                (Scene::Climb, sky_at(camera) + 1)
            }
            AscentPhase::Gate { gate, summit } => {
                (gate.scene(), (*summit / sky_height()).floor() as u32)
            }
            AscentPhase::Choosing(_) => (Scene::Blessing, sky_at(camera) + 1),
            AscentPhase::Fight(_) => (Scene::Fight, SKIES),
            AscentPhase::Heaven(_) => (Scene::Heaven, SKIES + 1),
        };
        let status = Status {
            lives: Some(stats.lives),
            camera: self.gate().map_or(camera.corner(), Gate::camera),
            height: camera.height(),
            skies: camera.height() / sky_height(),
            won: sky > SKIES,
            is_score_final: sky > SKIES && self.tuning.beyond.is_some(),
            sky,
            dives: climb.dive.map_or(0, |dive| dive.count),
            chain: climb.chain.map(|chain| chain.status()),
            flaps: climb.flap.map(|flap| flap.gauge(stats.blessings)),
            shots: self.gate().map_or_else(|| climb.shots.gauge(), Gate::shots),
            guardian: if let AscentPhase::Fight(guardian) = &self.phase {
                Some(guardian.health())
            } else {
                None
            },
            blessings: stats.blessings,
            light: climb
                .weather
                .as_ref()
                .filter(|_| scene == Scene::Climb)
                .and_then(|weather| weather.light()),
            ..Status::new(scene, stats.points, self.is_over())
        };
        self.attempt.as_ref().map_or(status, |attempt| Status {
            sky: attempt.tower.sky,
            // A quarter of the way up a sky is clear of the fades at both of its ends.
            skies: px(attempt.tower.sky.into()) - Fixed::ratio(3, 4),
            won: attempt.end == Some(AttemptEnd::Finished),
            is_score_final: false,
            tower: Some(attempt.status()),
            ..status
        })
    }

    pub fn angel(&self) -> Actor {
        match self.gate() {
            Some(gate) => gate.angel(),
            None => self.in_view(self.climb.angel.actor(self.stats.lives.pose())),
        }
    }

    fn in_view(&self, actor: Actor) -> Actor {
        Actor { centre: actor.centre - self.climb.camera.corner(), ..actor }
    }

    /// The gate or Heaven, in the tower, if it is near the view.
    fn landmark(&self) -> Option<Actor> {
        let camera = self.climb.camera;
        // Behind a guardian, Heaven appears only once it is beaten.
        let is_hidden =
            self.tuning.guardian.is_some() && !matches!(self.phase, AscentPhase::Heaven(_));
        let summit = self.climb.summit.filter(|_| !is_hidden)?;
        let is_heaven = summit == sky_height() * i64::from(SKIES);
        let (kind, (centre, size)) =
            if is_heaven { (ActorKind::Heaven, HEAVEN) } else { (ActorKind::Gate, GATE) };
        let centre = centre - Vec2::new(Fixed::ZERO, summit);
        camera.shows(centre.y + size.y / 2).then(|| Actor::new(ActorId::ONLY, kind, centre, size))
    }

    pub fn actors(&self, actors: &mut Vec<Actor>) {
        if let Some(gate) = self.gate() {
            return gate.actors(actors);
        }
        let mut show = |actor| actors.push(self.in_view(actor));
        self.landmark().into_iter().for_each(&mut show);
        self.climb.section.actors(self.climb.camera).for_each(&mut show);
        match &self.phase {
            AscentPhase::Choosing(offer) => offer.actors(self.climb.camera).for_each(&mut show),
            AscentPhase::Fight(guardian) => guardian.actors().for_each(&mut show),
            AscentPhase::Heaven(heaven) => {
                heaven.actors(self.climb.camera.corner()).for_each(&mut show)
            }
            _ => {}
        }
        self.climb.foreground(self.stats.lives.pose()).for_each(show);
    }
}
