//! What happens when the angel or a shot touches a pickup or a hazard.

use super::Climb;
use crate::math::{Fixed, Vec2};
use crate::sim::ascent::angel::Power;
use crate::sim::ascent::dive::Landing;
use crate::sim::ascent::hazard::Contact;
use crate::sim::{Attack, Blessing, Edges, EventKind, HazardKind, PickupKind, Tick};

impl Climb {
    pub(super) fn collect(&mut self, tick: &mut Tick) {
        let magnet = self.blessed(Blessing::Magnet, tick);
        let (mut gems, mut stars) = (0, 0);
        let Self { angel, section, flap, weather, tuning, .. } = self;
        section.entities.pickups.retain(|pickup| {
            let is_magnetic = matches!(pickup.kind, PickupKind::Star | PickupKind::Gem);
            if let Some(magnet) = magnet.filter(|_| is_magnetic) {
                let way = angel.centre - pickup.centre;
                if (Fixed::ONE..magnet.magnet_radius).contains(&way.length()) {
                    pickup.centre += way * (magnet.magnet_speed / way.length());
                }
            }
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
                PickupKind::Lantern => {
                    weather.iter_mut().for_each(|it| it.brighten(it.tuning.lantern_ticks))
                }
                PickupKind::Star
                    if flap.as_mut().is_some_and(|flap| flap.add_star(tick.stats.blessings)) =>
                {
                    tick.report(EventKind::FlapCharged, angel.centre);
                }
                PickupKind::Gem => gems += 1,
                PickupKind::Star | PickupKind::Key => {}
            }
            tick.report(EventKind::Collected(pickup.kind), pickup.centre);
            let is_star = pickup.kind == PickupKind::Star;
            stars += u32::from(is_star);
            let points = if is_star { tuning.star_points } else { tuning.pickup_points };
            tick.award(points, pickup.centre);
            false
        });
        let from_stars = magnet.map_or(0, |magnet| stars * magnet.magnet_power);
        if gems + from_stars > 0 {
            self.reward(|it| gems * it.gem + from_stars, tick);
        }
    }

    pub(super) fn fly_shots(&mut self, tick: &mut Tick) {
        let (hazards, points) = (&mut self.section.entities.hazards, self.tuning.shooting_points);
        let before = hazards.len();
        self.shots.fly(Edges::Open { camera: self.camera.corner() }, |shot| {
            let target = hazards
                .iter()
                .position(|it| it.kind.is_beaten_by(Attack::Shot) && shot.hits(&it.actor()));
            let creature = target.map(|index| hazards.remove(index));
            creature.map(|it| tick.destroy(it.kind, points, it.centre)).is_some()
        });
        self.reward_kills(before, tick);
        let hits = (before - self.section.entities.hazards.len()) as u32;
        if let Some(blessings) = self.blessed(Blessing::Recoil, tick).filter(|_| hits > 0) {
            self.reward(|_| hits * blessings.recoil_power, tick);
        }
    }

    pub(super) fn count_near_misses(&mut self, tick: &mut Tick) {
        let Some(daring) = self.chain.and_then(|chain| chain.tuning.daring.as_ref()) else {
            return;
        };
        for index in 0..self.section.entities.hazards.len() {
            let hazard = &mut self.section.entities.hazards[index];
            if hazard.ends_a_near_miss(daring.near_distance, &self.angel, tick) {
                tick.report(EventKind::NearMiss(hazard.kind), hazard.centre);
                self.reward(|it| it.near_miss, tick);
            }
        }
    }

    pub(super) fn meet_hazards(&mut self, tick: &mut Tick) {
        let can_ram =
            self.blessed(Blessing::Crown, tick).is_some() && self.angel.velocity.y < Fixed::ZERO;
        let hazards = &mut self.section.entities.hazards;
        let contacts =
            hazards.iter().map(|hazard| hazard.contact(&self.angel, can_ram)).enumerate();
        let counts = |contact: &Contact| *contact != Contact::Hit || tick.can_hurt();
        let mut contacts = contacts.filter_map(|(index, it)| Some((index, it.filter(counts)?)));
        let Some((index, contact)) = contacts.next() else { return };
        let hazard = if contact == Contact::Hit { hazards[index] } else { hazards.remove(index) };
        match contact {
            Contact::Hit => self.take_a_hit(hazard.kind, hazard.centre, tick),
            Contact::Ram => {
                tick.destroy(hazard.kind, self.tuning.shooting_points, hazard.centre);
                if !self.angel.is_flying() {
                    self.grow_chain(tick);
                }
            }
            Contact::Stomp => {
                tick.report(EventKind::Stomped(hazard.kind), hazard.centre);
                tick.award(self.tuning.stomping_points, hazard.centre);
                self.shots.refill();
                let (y, height) = (self.angel.feet().y, self.tuning.stomp_height);
                self.bounce(Landing { y, height, feeds_chain: true }, tick);
                self.reward(|it| it.stomp, tick);
            }
        }
    }

    pub fn take_a_hit(&mut self, kind: HazardKind, from: Vec2, tick: &mut Tick) {
        if self.angel.has_halo {
            self.angel.has_halo = false;
            tick.stats.lives.protect();
            return tick.report(EventKind::HaloBroke(kind), self.angel.centre);
        }
        match kind {
            HazardKind::Whirlwind => self.angel.be_swallowed(from),
            _ => self.angel.knock_away_from(from.x),
        }
        self.lose_a_life(EventKind::Hit(kind), tick);
    }
}
