use super::hud::side_cards;
use super::painter::viewport::point;
use super::palette::WHITE;
use super::ui::Column;
use super::world::actors::{ActorRenderer, Intensity};
use super::world::badge::{Badge, MAX_RACERS};
use super::world::effects::Effects;
use super::world::interpolation::{Blend, Interpolator, MAX_ACTORS};
use super::world::lost_life::LostLife;
use super::world::trail::Trail;
use super::world::transitions::{Dissolve, Fall, is_player};
use super::world::wide_maze::Spread;
use super::world::{border, marks, shapes};
use super::{Area, MapMarks, Painter, hud, sky};
use crate::input::Bindings;
use crate::math::{Fixed, Vec2};
use crate::sim::{Actor, ActorKind, Events, Pose, Scene, World};

const GHOST_OPACITY: f32 = 0.4;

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
    seed: u64,
    motion: Interpolator,
    effects: Effects,
    trail: Trail,
    /// The actors of the scene before this one, which fade out.
    old_actors: Vec<Actor>,
    dissolve: Option<Dissolve>,
    fall: Option<Fall>,
    lost_life: Option<LostLife>,
    /// The scene before this one, and when it ended.
    last_scene: Option<(Scene, Fixed)>,
}

impl Stage {
    /// No effect lasts longer than this many ticks, so to draw a tick, observe only these before it.
    pub const MEMORY: u32 = 100;

    /// `seed` places the clouds and scatters the particles.
    pub fn new(world: &World, seed: u64) -> Self {
        Self {
            seed,
            motion: Interpolator::new(world),
            effects: Effects::new(seed),
            trail: Trail::new(),
            old_actors: Vec::with_capacity(MAX_ACTORS),
            dissolve: None,
            fall: None,
            lost_life: None,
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
        let place = angel.centre + self.motion.scroll(Blend::LATEST);
        self.trail.observe(place, self.motion.status().chain, world.ticks());
        // Classic has no effects, like the original.
        if scene != Scene::Classic {
            self.effects.observe(events, time, self.motion.scroll(Blend::LATEST));
            self.lost_life = LostLife::among(events, time).or(self.lost_life);
        }
    }

    /// The actors after the last tick.
    pub(crate) fn actors(&self) -> impl Iterator<Item = Actor> + Clone {
        self.motion.actors(Blend::LATEST)
    }

    /// The angel's centre in the view.
    fn angel(&self, blend: Blend) -> Vec2 {
        self.motion.actors(blend).find(is_player).map_or(Vec2::ZERO, |angel| angel.centre)
    }

    /// The view's top left corner, which follows the angel down in its last fall.
    fn scroll(&self, blend: Blend) -> Vec2 {
        let depth = self.fall.map_or(Fixed::ZERO, |fall| fall.depth(self.motion.time(blend)));
        self.motion.scroll(blend) + Vec2::new(Fixed::ZERO, depth)
    }

    /// How far the field is widened in this window.
    pub(crate) fn spread(&self, window: Area, blend: Blend) -> Spread {
        let age = self.motion.time(blend) - self.last_scene.map_or(Fixed::ZERO, |(_, end)| end);
        let (scene, camera) = (self.motion.status().scene, self.motion.scroll(blend).x);
        Spread::new(window, scene, age, self.motion.width, camera)
    }

    /// Draws a whole frame: the world, its HUD, and in a wide window the cards beside it.
    pub fn draw(&self, painter: &mut Painter, blend: Blend) {
        self.draw_world(painter, blend, Intensity::Full, Rivals::default());
        self.draw_hud(painter);
        self.draw_side_cards(painter, blend, MapMarks::default(), |_, _| {});
        self.draw_banners(painter, blend, &Bindings::default());
        painter.flush();
    }

    pub(crate) fn draw_world(
        &self,
        painter: &mut Painter,
        blend: Blend,
        intensity: Intensity,
        rivals: Rivals,
    ) {
        let (status, time) = (self.motion.status(), self.motion.time(blend));
        let fall_depth = self.scroll(blend) - self.motion.scroll(blend);
        painter.begin(Area::FIELD);
        let spread = self.spread(painter.window(), blend);
        let scroll = self.scroll(blend) - Vec2::new(spread.shift, Fixed::ZERO);
        sky::draw(painter, status, sky::Scroll { seed: self.seed, time, height: -scroll.y });
        border::draw(painter, -scroll.y, spread.extra.to_f32());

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
            time,
            intensity,
            altitude: sky::Altitude::new(status, self.motion.scroll(blend).y.abs()),
            fall_speed: self.motion.fall_speed(),
            effects: Some(&self.effects),
            tint: WHITE,
        };
        for (index, ghost) in rivals.ghosts.into_iter().flatten().enumerate() {
            if ghost.stage.motion.shares_scenery_with(&self.motion) {
                self.draw_ghost(painter, ghost, index, blend, renderer);
            }
        }
        if !matches!(status.scene, Scene::Gate { .. }) {
            self.trail.draw(painter, scroll, painter.look.trail);
        }
        self.draw_actors(painter, blend, renderer, fall_depth);
        self.effects.draw(painter, time, scroll);
        if let Some(lost_life) = self.lost_life {
            lost_life.draw(painter, time);
            if self.fall.is_none() {
                lost_life.draw_marker(painter, time);
            }
        }
        painter.unclip();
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
        let (tint, fall_speed) = (badge.map_or(WHITE, Badge::color), motion.fall_speed());
        let renderer = ActorRenderer { effects: None, fall_speed, tint, ..renderer };
        let mut shift = motion.scroll(blend) - self.scroll(blend);
        shift.x += self.spread(painter.window(), blend).shift;
        let shows = |actor: &Actor| is_player(actor) || actor.kind == ActorKind::Comet;
        for actor in motion.actors(blend).filter(shows) {
            let actor = Actor { centre: actor.centre + shift, ..actor };
            painter.faded(GHOST_OPACITY, |painter| renderer.draw(painter, &actor));
            if is_player(&actor) {
                // The name fades out near the player's own angel, which it would seem to belong to.
                let (own, at) = (point(self.angel(blend)), point(actor.centre));
                let apart = (at.x - own.x).abs().max((at.y - own.y).abs());
                painter.faded(apart / 16.0 - 1.0, |painter| {
                    marks::ghost(painter, &actor, badge, index, renderer.scene)
                });
            }
        }
    }

    fn draw_actors(
        &self,
        painter: &mut Painter,
        blend: Blend,
        renderer: ActorRenderer,
        fall_depth: Vec2,
    ) {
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
        for mut actor in self.motion.actors(blend) {
            if actor.pose == Pose::Signpost {
                let Some(x) = spread.signpost_x(&actor, self.motion.actors(blend)) else {
                    continue;
                };
                actor.centre.x = x;
            }
            actor.centre.x += spread.shift;
            if let Some(lost_life) = self.lost_life.filter(|_| is_player(&actor)) {
                lost_life.shifted(spread.shift).dim(painter, time, renderer.intensity);
            }
            let (centre, opacity) = match self.fall {
                Some(fall) if is_player(&actor) => (fall.angel(time), 1.0),
                None if is_player(&actor) => (actor.centre + lag + shake, 1.0),
                Some(fall) => (actor.centre - fall_depth, fall.opacity_of(&actor, time)),
                // The floor isn't shaken, as that would show a gap at the field's edge.
                None if actor.kind == ActorKind::Floor => (actor.centre, arrived),
                None => (actor.centre + shake, arrived),
            };
            let opacity = opacity * status.brightness(&actor, angel).to_f32();
            painter.faded(opacity, |painter| renderer.draw(painter, &Actor { centre, ..actor }));
        }
    }

    pub(crate) fn draw_hud(&self, painter: &mut Painter) {
        hud::draw(painter, self.motion.status());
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
        if let Some(column) = side_cards::draw(painter, self.motion.status(), marks, openness) {
            more(painter, column);
        }
    }

    pub(crate) fn draw_banners(&self, painter: &mut Painter, blend: Blend, keys: &Bindings) {
        let (status, time) = (self.motion.status(), self.motion.time(blend));
        // A scene that was there from the start fades in from the start.
        let (before, since) =
            self.last_scene.map_or((None, Fixed::ZERO), |(scene, end)| (Some(scene), end));
        hud::draw_banners(painter, before, status, (time - since).to_f32(), keys);
    }
}
