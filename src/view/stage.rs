use super::actors::Cast;
use super::effects::Effects;
use super::motion::{ROOM_FOR_ACTORS, Track};
use super::{Area, Painter, frame, hud, marks, sky};
use crate::math::{Fixed, Vec2, px};
use crate::sim::{Actor, ActorId, Events, Kind, Scene, World};

/// Ticks that old scenery takes to give way to new.
const CROSS_FADE: f32 = 24.0;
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
    pub ghost: Option<&'a Track>,
    /// Heights to beat, in pixels, the best first.
    pub heights: &'a [u64],
}

/// Watches a world tick by tick, and draws it.
pub struct Stage {
    seed: u64,
    track: Track,
    effects: Effects,
    /// The last scenery, as it stood when it was swapped.
    struck: Vec<Actor>,
    struck_at: Option<Fixed>,
    scene_since: Fixed,
}

impl Stage {
    /// Nothing on a stage is older than this many ticks, so it need not watch from the start.
    pub const MEMORY: u32 = 100;

    /// `seed` places the clouds and scatters the particles.
    pub fn new(world: &World, seed: u64) -> Self {
        Self {
            seed,
            track: Track::new(world),
            effects: Effects::new(seed),
            struck: Vec::with_capacity(ROOM_FOR_ACTORS),
            struck_at: None,
            scene_since: px(world.ticks().into()),
        }
    }

    /// Takes in the tick that `world` has just played.
    pub fn observe(&mut self, world: &World, events: &Events) {
        let scene_before = self.track.status().scene;
        self.track.follow(world);
        let (time, scene) = (self.track.time(Blend::LATEST), self.track.status().scene);
        if scene != scene_before {
            self.scene_since = time;
        }
        if self.track.changed_scenery() {
            self.struck.clear();
            self.struck.extend(self.track.before());
            self.struck_at = Some(time - Fixed::ONE);
        }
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
        self.draw_hud(painter, blend);
    }

    pub(crate) fn draw_world(
        &self,
        painter: &mut Painter,
        blend: Blend,
        intensity: Intensity,
        rivals: Rivals,
    ) {
        let (status, time) = (self.track.status(), self.track.time(blend));
        let scroll = self.track.scroll(blend);
        painter.begin(Area::FIELD);
        sky::draw(painter, status, sky::Drift { seed: self.seed, time, height: -scroll.y });
        frame::draw(painter, -scroll.y);

        painter.clip_to_picture();
        let shift = match intensity {
            Intensity::Full => self.effects.shake(time),
            Intensity::Calm => Vec2::ZERO,
        };
        let cast =
            Cast { scene: status.scene, time, shift, intensity, effects: Some(&self.effects) };
        marks::draw(painter, rivals.heights, status.scene, -scroll.y);
        self.draw_actors(painter, blend, cast);
        if let Some(ghost) = rivals.ghost.filter(|ghost| ghost.shares_scenery_with(&self.track)) {
            let cast = Cast { shift: shift + ghost.scroll(blend) - scroll, effects: None, ..cast };
            let riders = ghost.actors(blend).filter(|actor| {
                matches!(actor.kind, Kind::Angel | Kind::Comet) && actor.id == ActorId::ONLY
            });
            painter.faded(GHOST_OPACITY, |painter| cast.draw(painter, riders));
        }
        self.effects.draw(painter, time, scroll - shift);
        painter.unclip();
    }

    fn draw_actors(&self, painter: &mut Painter, blend: Blend, cast: Cast) {
        let arrived = self.struck_at.map_or(1.0, |at| (cast.time - at).to_f32() / CROSS_FADE);
        let is_lead = |actor: &Actor| actor.kind == Kind::Angel && actor.id == ActorId::ONLY;
        let leaving = self.struck.iter().copied().filter(|actor| !is_lead(actor));
        painter.faded(1.0 - arrived, |painter| cast.draw(painter, leaving));
        for actor in self.track.actors(blend) {
            let opacity = if is_lead(&actor) { 1.0 } else { arrived };
            painter.faded(opacity, |painter| cast.draw(painter, [actor]));
        }
    }

    pub(crate) fn draw_hud(&self, painter: &mut Painter, blend: Blend) {
        let age = self.track.time(blend) - self.scene_since;
        hud::draw(painter, self.track.status(), age.to_f32());
    }
}
