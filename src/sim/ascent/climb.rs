//! The climb through one sky.

use super::angel::{Angel, Power};
use super::chunk;
use super::geometry::*;
use super::hazard::{Contact, Hazard};
use super::tower::Tower;
use super::tuning::Tuning;
use crate::math::{Angle, Fixed, Vec2, px};
use crate::sim::Camera;
use crate::sim::Tick;
use crate::sim::{Actor, Edges, EventKind, FIELD, HazardKind, Input, PickupKind, Pose, Shots};

#[derive(Clone, Debug)]
pub struct Climb {
    tuning: &'static Tuning,
    pub angel: Angel,
    pub camera: Camera,
    pub tower: Tower,
    shots: Shots,
    /// The sky that it is in, from 0.
    sky: u32,
}

impl Climb {
    /// With the view at this height, and the angel on the sky's floor or else on a safe cloud.
    pub fn new(tuning: &'static Tuning, seed: u64, height: Fixed) -> Self {
        let camera = Camera::at(height);
        let sky = sky_at(camera);
        let end = if sky < SKIES { (sky + 1) * CHUNKS_PER_SKY } else { u32::MAX };
        let opening = sky.min(SKIES) * CHUNKS_PER_SKY;
        // A chunk's stars may reach up into the next.
        let start = ((height / CHUNK_HEIGHT).floor() as u32).saturating_sub(1).max(opening);
        let (mut tower, floor) = (Tower::new(tuning, seed, start..end), chunk::foot(opening));
        tower.floor = Some(floor);
        tower.scroll(camera);
        let angel = Angel::standing_on(tuning, Vec2::new(FIELD.x / 2, floor));
        let mut climb = Self { tuning, angel, camera, tower, shots: Shots::default(), sky };
        if floor >= camera.bottom() {
            climb.start_on_a_haven();
        }
        climb
    }

    pub fn step(&mut self, input: Input, tick: &mut Tick) {
        if tick.stats.lives.update() {
            self.respawn(tick);
        }
        if tick.stats.lives.is_down() {
            return self.step_while_down(tick);
        }
        self.angel.steer(input);
        self.fly(tick);
        self.camera.follow(self.angel.centre);
        self.advance_the_tower(tick);
        self.tower.land(&mut self.angel, tick);
        self.collect(tick);
        self.shoot(input, tick);
        self.fly_shots(tick);
        self.meet_hazards(tick);
        if self.angel.centre.y > self.camera.bottom() + ANGEL_SIZE.y / 4 {
            self.lose_a_life(EventKind::Fell, tick);
        }
    }

    fn step_while_down(&mut self, tick: &mut Tick) {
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
        let _ = tick.stats.lives.update();
        self.tower.clear_hazards(tick);
        self.angel.float_to(THRESHOLD - Vec2::new(Fixed::ZERO, summit));
        self.camera.rise_to(summit);
        self.advance_the_tower(tick);
        self.fly_shots(tick);
        self.camera.height() == summit
    }

    /// Leaves nothing in the view but the angel and a floor.
    pub fn clear_for_heaven(&mut self) {
        (self.tower, self.shots) = (Tower::empty(self.tuning), Shots::default());
        self.tower.floor = Some(self.camera.top() + FLOOR_ROW);
    }

    /// A tick in which the angel only steers and bounces, and the view stays still.
    pub fn bounce_in_place(&mut self, input: Input, tick: &mut Tick) {
        let _ = tick.stats.lives.update();
        self.angel.steer(input);
        self.angel.fly();
        self.tower.land(&mut self.angel, tick);
    }

    /// Points grow with each sky.
    pub fn multiplier(&self) -> u32 {
        (sky_at(self.camera) + 1).min(self.tuning.max_sky_multiplier)
    }

    fn advance_the_tower(&mut self, tick: &mut Tick) {
        let points =
            |camera: Camera| (camera.height().floor() / self.tuning.pixels_per_point) as u64;
        tick.stats.points += points(self.camera) - points(tick.camera);
        if self.camera.top() != tick.camera.top() {
            self.tower.scroll(self.camera);
        }
        (tick.camera, tick.multiplier) = (self.camera, self.multiplier());
        self.tower.advance(&self.angel, tick);
    }

    fn fly(&mut self, tick: &mut Tick) {
        let was_flying = self.angel.is_flying();
        self.angel.fly();
        if was_flying && !self.angel.is_flying() {
            // A flight ends over a safe cloud, so that it can't end in a fall.
            let feet = self.angel.feet();
            let x = feet.x.clamp(PLATFORM_SIZE.x / 2, FIELD.x - PLATFORM_SIZE.x / 2);
            self.tower.lay_haven(HAVEN_DROPS.map(|drop| Vec2::new(x, feet.y + px(drop))));
            self.tower.clear_hazards(tick);
        }
    }

    fn start_on_a_haven(&mut self) {
        let y = self.camera.top() + RETURN_ROW;
        let places = HAVEN_ASIDES.map(|aside| Vec2::new(FIELD.x / 2 + px(aside), y));
        self.angel = Angel::standing_on(self.tuning, self.tower.lay_haven(places));
    }

    fn respawn(&mut self, tick: &mut Tick) {
        self.tower.clear_hazards(tick);
        self.start_on_a_haven();
        tick.report(EventKind::Returned, self.angel.centre);
    }

    fn collect(&mut self, tick: &mut Tick) {
        let angel = &mut self.angel;
        self.tower.entities.pickups.retain(|pickup| {
            if !pickup.touches(angel) {
                return true;
            }
            match pickup.kind {
                // Not collected, as switching flights could only slow the angel.
                PickupKind::Wings | PickupKind::Trumpet if angel.is_flying() => return true,
                PickupKind::Wings => angel.take_off(Power::Wings),
                PickupKind::Trumpet => angel.take_off(Power::Trumpet),
                PickupKind::Halo => angel.has_halo = true,
                PickupKind::Life => tick.stats.lives.gain(),
                PickupKind::Star | PickupKind::Key => {}
            }
            tick.report(EventKind::Collected(pickup.kind), pickup.centre);
            let points = if pickup.kind == PickupKind::Star {
                self.tuning.star_points
            } else {
                self.tuning.pickup_points
            };
            tick.award(points, pickup.centre);
            false
        });
    }

    fn shoot(&mut self, input: Input, tick: &mut Tick) {
        let muzzle = self.angel.centre - Vec2::new(Fixed::ZERO, ANGEL_SIZE.y / 4);
        let speed = self.tuning.shot_speed - self.angel.velocity.y.min(Fixed::ZERO);
        self.shots.fire(input.fires(), muzzle, Angle::ZERO, speed, tick);
    }

    fn fly_shots(&mut self, tick: &mut Tick) {
        let hazards = &mut self.tower.entities.hazards;
        self.shots.fly(Edges::Open { camera: self.camera.corner() }, |shot| {
            let target = hazards.iter().position(|it| it.kind.is_creature() && it.touches(shot));
            let creature = target.map(|index| hazards.remove(index));
            creature
                .map(|it| tick.destroy(it.kind, self.tuning.shooting_points, it.centre))
                .is_some()
        });
    }

    fn meet_hazards(&mut self, tick: &mut Tick) {
        let hazards = &mut self.tower.entities.hazards;
        let contacts = hazards.iter().map(|hazard| hazard.contact(&self.angel)).enumerate();
        let counts = |contact: &Contact| *contact != Contact::Hit || tick.stats.lives.can_be_hurt();
        let mut contacts = contacts.filter_map(|(index, it)| Some((index, it.filter(counts)?)));
        match contacts.next() {
            Some((index, Contact::Ram)) => {
                let creature = hazards.remove(index);
                tick.destroy(creature.kind, self.tuning.shooting_points, creature.centre);
            }
            Some((index, Contact::Stomp)) => {
                let creature = hazards.remove(index);
                self.angel.bounce(self.angel.feet().y, self.tuning.stomp_height);
                tick.report(EventKind::Stomped(creature.kind), creature.centre);
                tick.award(self.tuning.stomping_points, creature.centre);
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
        tick.lose_a_life(cause, self.angel.centre);
    }

    /// The angel and its shots, in the tower, from back to front.
    pub fn player(&self, pose: Pose) -> impl Iterator<Item = Actor> {
        self.shots.actors(Vec2::ZERO).chain(self.angel.actors(pose))
    }
}
