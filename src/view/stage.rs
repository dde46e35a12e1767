use super::actors::ActorRenderer;
use super::effects::Effects;
use super::motion::{Interpolator, ROOM_FOR_ACTORS};
use super::transitions::{Dissolve, Fall, is_player};
use super::{Area, Painter, frame, hud, marks, sky};
use crate::input::Bindings;
use crate::math::{Fixed, Vec2};
use crate::sim::{Actor, ActorKind, Events, Scene, World};

const GHOST_OPACITY: f32 = 0.4;

/// How far a frame stands from the tick before the last, towards the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend(pub(super) Fixed);

impl Blend {
    /// Exactly the last tick.
    pub const LATEST: Self = Self(Fixed::ONE);

    /// `part` in `whole` of the way.
    pub fn new(part: u32, whole: u32) -> Self {
        Self(Fixed::ratio(part.min(whole).into(), whole.max(1).into()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intensity {
    #[default]
    Full,
    /// No shake and no flashes.
    Calm,
}

/// What earlier runs add to the picture.
#[derive(Clone, Copy, Default)]
pub struct Rivals<'a> {
    pub ghost: Option<&'a Stage>,
    /// Heights to beat, in pixels, the best first.
    pub heights: &'a [u64],
}

/// Watches a world tick by tick, and draws it.
pub struct Stage {
    seed: u64,
    track: Interpolator,
    effects: Effects,
    /// The last scenery, as it stood when it was swapped.
    old_actors: Vec<Actor>,
    dissolve: Option<Dissolve>,
    fall: Option<Fall>,
    /// The scene before this one, and when it ended.
    last_scene: Option<(Scene, Fixed)>,
}

impl Stage {
    /// Nothing on a stage is older than this many ticks, so it need not watch from the start.
    pub const MEMORY: u32 = 100;

    /// `seed` places the clouds and scatters the particles.
    pub fn new(world: &World, seed: u64) -> Self {
        Self {
            seed,
            track: Interpolator::new(world),
            effects: Effects::new(seed),
            old_actors: Vec::with_capacity(ROOM_FOR_ACTORS),
            dissolve: None,
            fall: None,
            last_scene: None,
        }
    }

    /// Takes in the tick that `world` has just played.
    pub fn observe(&mut self, world: &World, events: &Events) {
        let scene_before = self.track.status().scene;
        self.track.follow(world);
        let (time, scene) = (self.track.time(Blend::LATEST), self.track.status().scene);
        if scene != scene_before {
            self.last_scene = Some((scene_before, time));
        }
        let angel = world.angel();
        if self.track.changed_scenery() {
            let before = self.track.before();
            let was = before.iter().find(|actor| is_player(actor)).unwrap_or(&angel);
            self.dissolve =
                Some(Dissolve { start: time - Fixed::ONE, leap: was.centre - angel.centre });
            self.old_actors.clear();
            self.old_actors.extend(before.iter().filter(|actor| !is_player(actor)));
        }
        self.fall = self.fall.or(Fall::beginning(self.track.status(), &angel, time));
        // Classic keeps the plain look of its day.
        if scene != Scene::Classic {
            self.effects.observe(events, time, self.track.scroll(Blend::LATEST));
        }
    }

    /// As they stand after the last tick.
    pub(crate) fn actors(&self) -> impl Iterator<Item = Actor> + Clone {
        self.track.actors(Blend::LATEST)
    }

    /// Draws a whole frame: the world and its HUD.
    pub fn draw(&self, painter: &mut Painter, blend: Blend) {
        self.draw_world(painter, blend, Intensity::Full, Rivals::default());
        self.draw_hud(painter);
        self.draw_banners(painter, blend, &Bindings::default());
    }

    pub(crate) fn draw_world(
        &self,
        painter: &mut Painter,
        blend: Blend,
        intensity: Intensity,
        rivals: Rivals,
    ) {
        let (status, time) = (self.track.status(), self.track.time(blend));
        let plunge = Vec2::new(Fixed::ZERO, self.fall.map_or(Fixed::ZERO, |fall| fall.depth(time)));
        let scroll = self.track.scroll(blend) + plunge;
        painter.begin(Area::FIELD);
        sky::draw(painter, status, sky::Drift { seed: self.seed, time, height: -scroll.y });
        frame::draw(painter, -scroll.y);

        painter.clip_to_picture();
        marks::heights(painter, rivals.heights, status.scene, -scroll.y);
        let renderer =
            ActorRenderer { scene: status.scene, time, intensity, effects: Some(&self.effects) };
        if let Some(ghost) = rivals
            .ghost
            .map(|ghost| &ghost.track)
            .filter(|ghost| ghost.shares_scenery_with(&self.track))
        {
            draw_ghost(painter, ghost, blend, renderer, scroll);
        }
        self.draw_actors(painter, blend, renderer, plunge);
        self.effects.draw(painter, time, scroll);
        painter.unclip();
    }

    fn draw_actors(
        &self,
        painter: &mut Painter,
        blend: Blend,
        renderer: ActorRenderer,
        plunge: Vec2,
    ) {
        let time = renderer.time;
        let arrived = self.dissolve.map_or(1.0, |dissolve| dissolve.progress(time).to_f32());
        let lag = self.dissolve.map_or(Vec2::ZERO, |dissolve| dissolve.lag(time));
        let shake = match renderer.intensity {
            Intensity::Full => self.effects.shake(time),
            Intensity::Calm => Vec2::ZERO,
        };
        painter.faded(1.0 - arrived, |painter| {
            self.old_actors.iter().for_each(|actor| renderer.draw(painter, actor))
        });
        for actor in self.track.actors(blend) {
            let (centre, opacity) = match self.fall {
                Some(fall) if is_player(&actor) => (fall.angel(time), 1.0),
                None if is_player(&actor) => (actor.centre + lag + shake, 1.0),
                // Shaken, it would show a gap at the field's edge.
                _ if actor.kind == ActorKind::Floor => (actor.centre - plunge, arrived),
                _ => (actor.centre - plunge + shake, arrived),
            };
            painter.faded(opacity, |painter| renderer.draw(painter, &Actor { centre, ..actor }));
        }
    }

    pub(crate) fn draw_hud(&self, painter: &mut Painter) {
        hud::draw(painter, self.track.status());
    }

    pub(crate) fn draw_banners(&self, painter: &mut Painter, blend: Blend, keys: &Bindings) {
        let (status, time) = (self.track.status(), self.track.time(blend));
        // A scene that was there from the start fades in from the start.
        let (before, since) =
            self.last_scene.map_or((None, Fixed::ZERO), |(scene, end)| (Some(scene), end));
        hud::draw_banners(painter, before, status.scene, (time - since).to_f32(), keys);
    }
}

fn draw_ghost(
    painter: &mut Painter,
    ghost: &Interpolator,
    blend: Blend,
    renderer: ActorRenderer,
    scroll: Vec2,
) {
    let (renderer, shift) =
        (ActorRenderer { effects: None, ..renderer }, ghost.scroll(blend) - scroll);
    for actor in
        ghost.actors(blend).filter(|actor| is_player(actor) || actor.kind == ActorKind::Comet)
    {
        let actor = Actor { centre: actor.centre + shift, ..actor };
        painter.faded(GHOST_OPACITY, |painter| renderer.draw(painter, &actor));
        marks::ghost_out_of_view(painter, &actor, renderer.scene);
    }
}
