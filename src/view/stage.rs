use super::hud::designed::TowerRun;
use super::hud::side_cards;
use super::painter::viewport::point;
use super::palette::INK;
use super::ui::Column;
use super::world::actors::{self, ActorRenderer, Intensity};
use super::world::badge::{Badge, MAX_RACERS};
use super::world::effects::Effects;
use super::world::interpolation::{Blend, Interpolator, MAX_ACTORS};
use super::world::lost_life::LostLife;
use super::world::tower_end::TowerEnd;
use super::world::trail::Trail;
use super::world::transitions::{Dissolve, Fall, is_player, rise_for};
use super::world::wide_maze::Spread;
use super::world::{border, dive_marker, marks, shapes};
use super::{Area, Depth, MapMarks, Painter, hud, sky};
use crate::input::Bindings;
use crate::look::Look;
use crate::math::{Fixed, Vec2};
use crate::sim::ascent::{Overview, Tuning};
use crate::sim::{
    Actor, ActorId, ActorKind, Events, FIELD, Game, GatePhase, HazardKind, PlatformKind, Pose,
    Scene, Tower, World,
};
use std::sync::Arc;

const GHOST_OPACITY: f32 = 0.4;
/// A caption waits on this row, under the signs and the pause button, until its height comes into view.
const CAPTION_ROW: f32 = 66.0;

/// What the player has chosen about how a world looks.
#[derive(Clone, Copy)]
pub struct ViewOptions {
    pub intensity: Intensity,
    pub dive_marker: bool,
    pub dim_scenery: bool,
}

impl Default for ViewOptions {
    fn default() -> Self {
        Self { intensity: Intensity::Full, dive_marker: true, dim_scenery: false }
    }
}

/// Another run on the same tower.
#[derive(Clone, Copy)]
pub struct Ghost<'a> {
    pub stage: &'a Stage,
    /// Its name and colour, in a race.
    pub badge: Option<Badge>,
}

/// What other runs add to the picture: ghosts, marks for their heights, and a finish line.
#[derive(Clone, Copy, Default)]
pub struct Rivals<'a> {
    pub ghosts: [Option<Ghost<'a>>; MAX_RACERS - 1],
    /// Its height, in pixels.
    pub finish: Option<u64>,
    /// Heights to beat, in pixels, the best first.
    pub heights: &'a [u64],
}

/// Draws a world. It observes each tick, to interpolate between the last two and to show effects.
pub struct Stage {
    /// What the angel wears.
    pub(crate) look: Look,
    seed: u64,
    tuning: Option<&'static Tuning>,
    tower: Option<Arc<Tower>>,
    tower_end: Option<TowerEnd>,
    motion: Interpolator,
    effects: Effects,
    trail: Trail,
    /// The actors of the scene before this one, which fade out.
    old_actors: Vec<Actor>,
    dissolve: Option<Dissolve>,
    fall: Option<Fall>,
    lost_life: Option<LostLife>,
    /// Where a dive would land, in the view.
    dive_landing: Option<Vec2>,
    /// For working that out without allocating.
    spare_events: Events,
    /// The scene before this one, and when it ended.
    last_scene: Option<(Scene, Fixed)>,
}

impl Stage {
    /// No effect lasts longer than this many ticks, so to draw a tick, observe only these before it.
    pub const MEMORY: u32 = 100;

    /// `seed` places the clouds and scatters the particles.
    pub fn new(world: &World, seed: u64) -> Self {
        Self {
            look: Look::default(),
            seed,
            tuning: if let Game::Ascent(game) = world.game() { Some(game.tuning()) } else { None },
            tower: world.tower().cloned(),
            tower_end: None,
            motion: Interpolator::new(world),
            effects: Effects::new(seed),
            trail: Trail::new(),
            old_actors: Vec::with_capacity(MAX_ACTORS),
            dissolve: None,
            fall: None,
            lost_life: None,
            dive_landing: None,
            spare_events: Events::default(),
            last_scene: None,
        }
    }

    /// Takes in the tick that `world` has just played.
    pub fn observe(&mut self, world: &World, events: &Events) {
        let scene_before = self.motion.status().scene;
        self.motion.follow(world);
        let (time, scene) = (self.motion.time(Blend::LATEST), self.motion.status().scene);
        if scene != scene_before {
            self.last_scene = Some((scene_before, time));
        }
        let angel = world.angel();
        if self.motion.changed_scenery() {
            let before = self.motion.before();
            let was = before.iter().find(|actor| is_player(actor)).unwrap_or(&angel);
            self.dissolve =
                Some(Dissolve { start: time - Fixed::ONE, offset: was.centre - angel.centre });
            self.old_actors.clear();
            self.old_actors.extend(before.iter().filter(|actor| !is_player(actor)));
        }
        self.fall = self.fall.or(Fall::beginning(self.motion.status(), &angel, time));
        self.tower_end = TowerEnd::among(events, world.ticks(), self.motion.before());
        let place = angel.centre + self.motion.scroll(Blend::LATEST);
        self.trail.observe(place, self.motion.status().chain, world.ticks());
        self.dive_landing = dive_marker::landing(world, &mut self.spare_events);
        // Classic has no effects, like the original.
        if scene != Scene::Classic {
            self.effects.observe(events, time, self.motion.scroll(Blend::LATEST));
            self.lost_life = LostLife::among(events, time).or(self.lost_life);
        }
    }

    /// Lets a tick pass after a designed tower's end, for its effects. False once those are over.
    pub(crate) fn linger(&mut self) -> bool {
        let ticks = self.motion.time(Blend::LATEST).floor() as u32;
        let lingers = self.tower_end.is_some_and(|end| ticks < end.ticks + TowerEnd::DURATION);
        if lingers {
            self.motion.hold();
        }
        lingers
    }

    fn attempt(&self, blend: Blend) -> Option<TowerRun<'_>> {
        let now = self.motion.time(Blend::LATEST).floor() as u32;
        let ticks = self.tower_end.map_or(now, |end| end.ticks);
        Some(TowerRun { tower: self.tower.as_deref()?, ticks, angel: self.angel(blend) })
    }

    /// The actors after the last tick.
    pub(crate) fn actors(&self) -> impl Iterator<Item = Actor> + Clone {
        self.motion.actors(Blend::LATEST)
    }

    /// The angel's centre in the view.
    fn angel(&self, blend: Blend) -> Vec2 {
        self.motion.actors(blend).find(is_player).map_or(Vec2::ZERO, |angel| angel.centre)
    }

    /// The top left corner of what is shown. That is the rules' view, except that it follows the angel
    /// down in its last fall, and up where the rules would let it go behind the HUD or out of sight.
    fn scroll(&self, blend: Blend) -> Vec2 {
        let pan = match (self.fall, self.motion.status().scene) {
            (Some(fall), _) => fall.depth(self.motion.time(blend)),
            (None, Scene::Classic | Scene::Gate { .. }) => Fixed::ZERO,
            (None, _) => -rise_for(self.angel(blend).y),
        };
        self.motion.scroll(blend) + Vec2::new(Fixed::ZERO, pan)
    }

    /// The scene before this one, and the ticks since it ended or since the start.
    fn scene_before(&self, blend: Blend) -> (Option<Scene>, f32) {
        let (scene, end) = self.last_scene.unzip();
        (scene, (self.motion.time(blend) - end.unwrap_or_default()).to_f32())
    }

    /// Whether it is showing a lost life or a gate's briefing, which other messages should wait for.
    pub(crate) fn needs_attention(&self) -> bool {
        self.lost_life.is_some_and(|lost| lost.opacity(self.motion.time(Blend::LATEST)) > 0.0)
            || matches!(self.motion.status().scene, Scene::Gate { phase: GatePhase::Opening, .. })
    }

    /// Whether the angel, a hazard or a sign is in `area`.
    pub(crate) fn has_play_in(&self, area: Area) -> bool {
        self.actors()
            .filter(|actor| actors::depth(actor) > Depth::Words)
            .any(|actor| area.grown(actor.size.y.to_f32() / 2.0).contains(point(actor.centre)))
    }

    /// How far the field is widened in this window.
    pub(crate) fn spread(&self, window: Area, blend: Blend) -> Spread {
        let age = self.motion.time(blend) - self.last_scene.map_or(Fixed::ZERO, |(_, end)| end);
        let (scene, camera) = (self.motion.status().scene, self.motion.scroll(blend).x);
        Spread::new(window, scene, age, self.motion.width, camera)
    }

    /// Draws a whole frame: the world, its HUD, and in a wide window the cards beside it.
    pub fn draw(&self, painter: &mut Painter, blend: Blend) {
        self.draw_world(painter, blend, ViewOptions::default(), Rivals::default());
        self.draw_hud(painter);
        self.draw_side_cards(painter, blend, MapMarks::default(), |_, _| {});
        self.draw_banners(painter, blend, &Bindings::default());
        self.draw_captions(painter, blend, &Bindings::default());
        painter.flush();
    }

    pub(crate) fn draw_world(
        &self,
        painter: &mut Painter,
        blend: Blend,
        options: ViewOptions,
        rivals: Rivals,
    ) {
        let (status, time) = (self.motion.status(), self.motion.time(blend));
        let pan = self.scroll(blend) - self.motion.scroll(blend);
        painter.begin(Area::FIELD);
        let spread = self.spread(painter.window(), blend);
        let scroll = self.scroll(blend) - Vec2::new(spread.shift, Fixed::ZERO);
        sky::draw(
            painter,
            status,
            self.last_scene,
            sky::Scroll { seed: self.seed, time, height: -scroll.y, rows: Area::FIELD.height },
        );
        if options.dim_scenery {
            painter.fill(painter.window(), INK.faded(0.55));
        }
        let (before, age) = self.scene_before(blend);
        let [was, is] = [before.unwrap_or(status.scene), status.scene].map(border::solidity);
        let solidity = was + (is - was) * (age / 24.0).min(1.0);
        border::draw(painter, -scroll.y, spread.extra.to_f32(), solidity);

        painter.clip_to_wider_picture(spread.extra.to_f32());
        if let Some(light) = status.light {
            shapes::darkness(painter, point(self.angel(blend)), light.to_f32());
        }
        marks::heights(painter, rivals.heights, status.scene, -scroll.y);
        if let Some(finish) = rivals.finish {
            marks::finish_line(painter, finish, -scroll.y);
        }
        let renderer = ActorRenderer {
            scene: status.scene,
            tuning: self.tuning,
            time,
            intensity: options.intensity,
            altitude: sky::Altitude::new(status, self.motion.scroll(blend).y.abs(), painter.skin()),
            fall_speed: self.motion.fall_speed(),
            effects: Some(&self.effects),
            outfit: self.look.outfit,
            is_finish_shut: status.tower.is_some_and(|goal| goal.done < goal.needed),
        };
        for (index, ghost) in rivals.ghosts.into_iter().flatten().enumerate() {
            if ghost.stage.motion.shares_scenery_with(&self.motion) {
                self.draw_ghost(painter, ghost, index, blend, renderer);
            }
        }
        if !matches!(status.scene, Scene::Gate { .. }) {
            self.trail.draw(painter, scroll, self.look.trail);
        }
        self.draw_actors(painter, blend, renderer, pan);
        if let Some(landing) = self.dive_landing.filter(|_| options.dive_marker) {
            self.draw_dive_marker(painter, blend, landing);
        }
        self.tower_end.iter().for_each(|end| end.draw_mark(painter));
        self.effects.draw(painter, time, scroll);
        if let Some(lost_life) = self.lost_life {
            lost_life.draw(painter, time, self.attempt(blend).is_none_or(TowerRun::counts_lives));
            if self.fall.is_none() {
                painter.at_depth(Depth::Play, |painter| lost_life.draw_marker(painter, time));
            }
        }
        painter.unclip();
    }

    fn draw_dive_marker(&self, painter: &mut Painter, blend: Blend, landing: Vec2) {
        let (angel, latest) = (self.angel(blend), self.motion.scroll(Blend::LATEST));
        // It moves sideways with the angel between ticks.
        let x = (landing.x + angel.x - self.angel(Blend::LATEST).x).wrap(FIELD.x);
        let landing = Vec2::new(x, landing.y + latest.y - self.scroll(blend).y);
        // It gives away nothing that the dark hides.
        let platform = ActorKind::Platform(PlatformKind::Plain);
        let surface = Actor::new(ActorId::ONLY, platform, landing, Vec2::ZERO);
        painter.faded(self.motion.status().brightness(&surface, angel).to_f32(), |painter| {
            let angel = angel + self.motion.scroll(blend) - self.scroll(blend);
            dive_marker::draw(painter, point(angel), point(landing))
        });
    }

    /// `index` is its number among the ghosts.
    fn draw_ghost(
        &self,
        painter: &mut Painter,
        Ghost { stage: Self { motion, .. }, badge }: Ghost,
        index: usize,
        blend: Blend,
        renderer: ActorRenderer,
    ) {
        let renderer = ActorRenderer { effects: None, fall_speed: motion.fall_speed(), ..renderer };
        let mut shift = motion.scroll(blend) - self.scroll(blend);
        shift.x += self.spread(painter.window(), blend).shift;
        let lane = badge.map(|badge| badge.lane);
        let shows = |actor: &Actor| is_player(actor) || actor.kind == ActorKind::Comet;
        for actor in motion.actors(blend).filter(shows) {
            let actor = Actor { centre: actor.centre + shift, ..actor };
            // The name and colour fade out near the player's own angel, which they would seem to mark.
            let (own, at) = (point(self.angel(blend)), point(actor.centre));
            let apart = (at.x - own.x).abs().max((at.y - own.y).abs());
            if is_player(&actor) {
                painter.faded(apart / 16.0 - 1.0, |painter| {
                    painter.as_racer(lane, |painter| {
                        marks::ghost(painter, &actor, badge, index, renderer.scene)
                    })
                });
            }
            painter.as_racer(lane, |painter| {
                painter.faded(GHOST_OPACITY, |painter| renderer.draw(painter, &actor))
            });
        }
    }

    fn draw_actors(&self, painter: &mut Painter, blend: Blend, renderer: ActorRenderer, pan: Vec2) {
        let (time, spread) = (renderer.time, self.spread(painter.window(), blend));
        let arrived = self.dissolve.map_or(1.0, |dissolve| dissolve.progress(time).to_f32());
        let lag = self.dissolve.map_or(Vec2::ZERO, |dissolve| dissolve.lag(time));
        let shake = match renderer.intensity {
            Intensity::Full => self.effects.shake(time),
            Intensity::Calm => Vec2::ZERO,
        };
        painter.faded(1.0 - arrived, |painter| {
            self.old_actors.iter().for_each(|actor| renderer.draw(painter, actor))
        });
        let (status, angel) = (self.motion.status(), self.angel(blend));
        let resumes = self.tower.is_some() && status.scene == Scene::Climb;
        for mut actor in self.motion.actors(blend) {
            if actor.pose == Pose::Signpost {
                let Some(x) = spread.signpost_x(&actor, self.motion.actors(blend)) else {
                    continue;
                };
                actor.centre.x = x;
            }
            actor.centre.x += spread.shift;
            let (centre, opacity) = match self.fall {
                Some(fall) if is_player(&actor) => (fall.angel(time), 1.0),
                None if is_player(&actor) => (actor.centre - pan + lag + shake, 1.0),
                Some(fall) => (actor.centre - pan, fall.opacity_of(&actor, time)),
                // A designed tower goes on at once after a gate, so its hazards mustn't be slow to show.
                None if resumes && actors::depth(&actor) == Depth::Play => {
                    (actor.centre - pan + shake, 1.0)
                }
                // The floor isn't shaken, as that would show a gap at the field's edge.
                None if actor.kind == ActorKind::Floor => (actor.centre - pan, arrived),
                None => (actor.centre - pan + shake, arrived),
            };
            let opacity = opacity * status.brightness(&actor, angel).to_f32();
            let actor = Actor { centre, ..actor };
            painter.faded(opacity, |painter| renderer.draw(painter, &actor));
            if is_player(&actor) && border::solidity(status.scene) == 0.0 {
                painter.beside_picture(|painter| renderer.draw_overhang(painter, &actor));
            }
        }
        if let Some(lost_life) = self.lost_life {
            lost_life.shifted(spread.shift).dim(painter, time, renderer.intensity);
        }
    }

    pub(crate) fn draw_hud(&self, painter: &mut Painter) {
        if !painter.hides_hud {
            hud::draw(painter, self.motion.status(), self.tuning, self.attempt(Blend::LATEST));
        }
    }

    /// `more` adds the caller's own cards. All the cards slide away while the Maze widens the field.
    pub(crate) fn draw_side_cards(
        &self,
        painter: &mut Painter,
        blend: Blend,
        marks: MapMarks,
        more: impl FnOnce(&mut Painter, Column),
    ) {
        let openness = self.spread(painter.window(), blend).openness.to_f32();
        if let Some(column) = side_cards::draw(
            painter,
            self.motion.status(),
            self.tuning,
            self.attempt(blend),
            marks,
            openness,
        ) {
            more(painter, column);
        }
    }

    pub(crate) fn draw_banners(&self, painter: &mut Painter, blend: Blend, keys: &Bindings) {
        let (before, age) = self.scene_before(blend);
        let is_guardian = |actor: &Actor| actor.kind == ActorKind::Hazard(HazardKind::Guardian);
        let guardian = self.motion.actors(blend).find(is_guardian);
        hud::banners::draw(painter, before, self.motion.status(), guardian, age, keys);
        if let Some((end, tower)) = self.tower_end.zip(self.tower.as_deref()) {
            end.draw_banner(painter, tower, self.motion.time(blend));
        }
    }

    /// A designed tower's captions. They give way to the words of a lost life and of the end.
    pub(crate) fn draw_captions(&self, painter: &mut Painter, blend: Blend, keys: &Bindings) {
        let is_free = !painter.hides_hud && !self.needs_attention() && self.tower_end.is_none();
        if let Some(tower) = &self.tower
            && is_free
            && self.motion.status().scene == Scene::Climb
        {
            let floor = (Overview::FLOOR_ROW - self.scroll(blend).y).to_f32();
            hud::captions::draw(painter, tower, floor, Some(CAPTION_ROW), keys);
        }
    }
}
