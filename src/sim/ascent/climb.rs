//! The climb through one sky.

use super::angel::{Angel, Power};
use super::camera::{Camera, sky_height};
use super::chunk;
use super::hazard::{Contact, Hazard};
use super::tick::Tick;
use super::tower::Tower;
use super::tuning::*;
use crate::math::{Angle, Fixed, Vec2, px};
use crate::sim::{Actor, Edges, EventKind, FIELD, HazardKind, Input, PickupKind, Pose, Shots};

#[derive(Clone, Debug)]
pub struct Climb {
    pub angel: Angel,
    pub camera: Camera,
    pub tower: Tower,
    shots: Shots,
    /// The sky that it is in, from 0.
    sky: u32,
}

impl Climb {
    /// With the view at this height, and the angel on the sky's floor or else on a safe cloud.
    pub fn new(seed: u64, height: Fixed) -> Self {
        let camera = Camera::at(height);
        let sky = camera.sky();
        let end = if sky < SKIES { (sky + 1) * CHUNKS_A_SKY } else { u32::MAX };
        let opening = sky.min(SKIES) * CHUNKS_A_SKY;
        // A chunk's stars may reach up into the next.
        let start = ((height / CHUNK_HEIGHT).floor() as u32).saturating_sub(1).max(opening);
        let (mut tower, floor) = (Tower::new(seed, start..end), chunk::foot(opening));
        tower.floor = Some(floor);
        tower.scroll(camera);
        let angel = Angel::standing_on(Vec2::new(FIELD.x / 2, floor));
        let mut climb = Self { angel, camera, tower, shots: Shots::default(), sky };
        if floor >= camera.bottom() {
            climb.start_on_a_haven();
        }
        climb
    }

    pub fn step(&mut self, input: Input, tick: &mut Tick) {
        if tick.stats.lives.wait() {
            self.bring_back(tick);
        }
        if tick.stats.lives.is_down() {
            return self.step_without_the_player(tick);
        }
        self.angel.steer(input);
        self.fly(tick);
        self.camera.follow(self.angel.centre);
        self.advance_the_tower(tick);
        self.tower.catch(&mut self.angel, tick);
        self.collect(tick);
        self.shoot(input, tick);
        self.fly_shots(tick);
        self.meet_hazards(tick);
        if self.angel.centre.y > self.camera.bottom() + ANGEL_SIZE.y / 4 {
            self.lose_a_life(EventKind::Fell, tick);
        }
    }

    fn step_without_the_player(&mut self, tick: &mut Tick) {
        if !self.camera.has_passed(self.angel.centre.y - ANGEL_SIZE.y) {
            self.angel.fly();
        }
        self.camera.ease();
        self.advance_the_tower(tick);
        self.fly_shots(tick);
    }

    /// The height of the view at the gate or Heaven that ends this sky. Beyond Heaven there is none.
    pub fn summit(&self) -> Option<Fixed> {
        (self.sky < SKIES).then(|| sky_height() * i64::from(self.sky + 1))
    }

    /// The summit, once the angel's feet are above where the next sky's floor will be.
    pub fn summit_in_reach(&self) -> Option<Fixed> {
        self.summit().filter(|&summit| self.angel.feet().y <= FLOOR_ROW - summit)
    }

    /// Carries the angel up for a tick. True once the view has come to rest at the summit.
    pub fn carry_to(&mut self, summit: Fixed, tick: &mut Tick) -> bool {
        let _ = tick.stats.lives.wait();
        self.tower.calm(tick);
        self.angel.float_to(THRESHOLD - Vec2::new(Fixed::ZERO, summit));
        self.camera.rise_to(summit);
        self.advance_the_tower(tick);
        self.fly_shots(tick);
        self.camera.height() == summit
    }

    /// Leaves nothing in the view but the angel and a floor.
    pub fn clear_for_heaven(&mut self) {
        (self.tower, self.shots) = Default::default();
        self.tower.floor = Some(self.camera.top() + FLOOR_ROW);
    }

    /// A tick in which the angel only steers and bounces, and the view stays still.
    pub fn bounce_in_peace(&mut self, input: Input, tick: &mut Tick) {
        let _ = tick.stats.lives.wait();
        self.angel.steer(input);
        self.angel.fly();
        self.tower.catch(&mut self.angel, tick);
    }

    fn advance_the_tower(&mut self, tick: &mut Tick) {
        let points = |camera: Camera| (camera.height().floor() / PIXELS_A_POINT) as u64;
        tick.stats.points += points(self.camera) - points(tick.camera);
        if self.camera.top() != tick.camera.top() {
            self.tower.scroll(self.camera);
        }
        tick.camera = self.camera;
        self.tower.advance(&self.angel, tick);
    }

    fn fly(&mut self, tick: &mut Tick) {
        let was_flying = self.angel.is_flying();
        self.angel.fly();
        if was_flying && !self.angel.is_flying() {
            // It coasts up a little way, and comes down here.
            let feet = self.angel.feet();
            let x = feet.x.clamp(PLATFORM_SIZE.x / 2, FIELD.x - PLATFORM_SIZE.x / 2);
            self.tower.lay_haven(HAVEN_DROPS.map(|drop| Vec2::new(x, feet.y + px(drop))));
            self.tower.calm(tick);
        }
    }

    fn start_on_a_haven(&mut self) {
        let y = self.camera.top() + RETURN_ROW;
        let places = HAVEN_ASIDES.map(|aside| Vec2::new(FIELD.x / 2 + px(aside), y));
        self.angel = Angel::standing_on(self.tower.lay_haven(places));
    }

    fn bring_back(&mut self, tick: &mut Tick) {
        self.tower.calm(tick);
        self.start_on_a_haven();
        tick.report(EventKind::Returned, self.angel.centre);
    }

    fn collect(&mut self, tick: &mut Tick) {
        let angel = &mut self.angel;
        self.tower.pickups.retain(|pickup| {
            if !pickup.touches(angel) {
                return true;
            }
            match pickup.kind {
                // Left behind, as a change of power could only slow the angel.
                PickupKind::Wings | PickupKind::Trumpet if angel.is_flying() => return true,
                PickupKind::Wings => angel.take_off(Power::Wings),
                PickupKind::Trumpet => angel.take_off(Power::Trumpet),
                PickupKind::Halo => angel.has_halo = true,
                PickupKind::Life => tick.stats.lives.gain(),
                PickupKind::Star | PickupKind::Key => {}
            }
            tick.report(EventKind::Collected(pickup.kind), pickup.centre);
            let points = if pickup.kind == PickupKind::Star { STAR_POINTS } else { PICKUP_POINTS };
            tick.award(points, pickup.centre);
            false
        });
    }

    fn shoot(&mut self, input: Input, tick: &mut Tick) {
        if self.shots.trigger(input.fires()) {
            let muzzle = self.angel.centre - Vec2::new(Fixed::ZERO, ANGEL_SIZE.y / 4);
            let speed = SHOT_SPEED - self.angel.velocity.y.min(Fixed::ZERO);
            self.shots.launch(muzzle, Angle::ZERO, speed);
            tick.report(EventKind::Fired, muzzle);
        }
    }

    fn fly_shots(&mut self, tick: &mut Tick) {
        let hazards = &mut self.tower.hazards;
        self.shots.fly(Edges::Open { camera: self.camera.corner() }, |shot| {
            let target = hazards.iter().position(|it| it.kind.is_creature() && it.touches(shot));
            target.map(|index| destroy(hazards.remove(index), tick)).is_some()
        });
    }

    fn meet_hazards(&mut self, tick: &mut Tick) {
        let hazards = &mut self.tower.hazards;
        let contacts = hazards.iter().map(|hazard| hazard.contact(&self.angel)).enumerate();
        let counts = |contact: &Contact| *contact != Contact::Hit || tick.stats.lives.can_be_hurt();
        let mut contacts = contacts.filter_map(|(index, it)| Some((index, it.filter(counts)?)));
        match contacts.next() {
            Some((index, Contact::Ram)) => destroy(hazards.remove(index), tick),
            Some((index, Contact::Stomp)) => {
                let creature = hazards.remove(index);
                self.angel.bounce(self.angel.feet().y, STOMP_HEIGHT);
                tick.report(EventKind::Stomped(creature.kind), creature.centre);
                tick.award(STOMPING_POINTS, creature.centre);
            }
            Some((index, Contact::Hit)) => {
                let hazard = hazards[index];
                self.take_a_hit(hazard, tick);
            }
            None => {}
        }
    }

    fn take_a_hit(&mut self, from: Hazard, tick: &mut Tick) {
        if self.angel.has_halo {
            self.angel.has_halo = false;
            tick.stats.lives.protect();
            return tick.report(EventKind::HaloBroke, self.angel.centre);
        }
        match from.kind {
            HazardKind::Whirlwind => self.angel.be_swallowed(from.centre),
            _ => self.angel.knock_away_from(from.centre.x),
        }
        self.lose_a_life(EventKind::Hit, tick);
    }

    fn lose_a_life(&mut self, cause: EventKind, tick: &mut Tick) {
        self.angel.has_halo = false;
        tick.stats.lives.lose();
        tick.report(cause, self.angel.centre);
    }

    /// The angel and its shots, in the tower, from back to front.
    pub fn player(&self, pose: Pose) -> impl Iterator<Item = Actor> {
        self.shots.actors(Vec2::ZERO).chain(self.angel.actors(pose))
    }
}

fn destroy(creature: Hazard, tick: &mut Tick) {
    tick.report(EventKind::Destroyed(creature.kind), creature.centre);
    tick.award(SHOOTING_POINTS, creature.centre);
}
