//! What the player's buttons do, and what a landing earns.

use super::Climb;
use crate::math::{Angle, Fixed, Vec2, px};
use crate::sim::ascent::chain::{ChainInPauses, DaringTuning};
use crate::sim::ascent::dive::{Dive, DiveAction, Landing};
use crate::sim::ascent::flap::Flap;
use crate::sim::ascent::geometry::ANGEL_SIZE;
use crate::sim::ascent::tuning::BlessingTuning;
use crate::sim::{Blessing, Button, EventKind, Input, Tick};

impl Climb {
    /// The blessings' numbers, if the angel has this one.
    pub(super) fn blessed(
        &self,
        blessing: Blessing,
        tick: &Tick,
    ) -> Option<&'static BlessingTuning> {
        self.tuning.blessings.as_ref().filter(|_| tick.stats.blessings.has(blessing))
    }

    /// `before` is the last tick's input.
    pub(super) fn steer(&mut self, input: Input, before: Input, tick: &mut Tick) {
        if input.presses(Button::Up, before) && !self.angel.is_flying() {
            self.try_to_flap(tick);
        }
        if !self.angel.is_flying() && !self.angel.is_diving() {
            self.try_to_dive(input.presses(Button::Down, before), tick);
        }
        if !self.angel.is_diving() || self.blessed(Blessing::Swoop, tick).is_some() {
            self.angel.steer(input);
        }
        if let Some(blessings) = self.blessed(Blessing::Glide, tick) {
            self.angel.max_fall_speed = blessings.glide_speed;
        }
        if let Some((blessings, chain)) =
            self.blessed(Blessing::Hourglass, tick).zip(self.chain.as_mut())
        {
            chain.kept_share = blessings.hourglass_share;
        }
    }

    fn try_to_flap(&mut self, tick: &mut Tick) {
        let Some(height) = self.flap.as_mut().and_then(Flap::spend) else { return };
        self.forget_dive_press();
        if let Some(blessings) = self.blessed(Blessing::Cloud, tick)
            && !self.is_locked
        {
            self.lay_haven_below();
            self.strike(self.angel.centre, blessings.cloud_radius, blessings.thunder_points, tick);
            self.reward(|_| blessings.cloud_power, tick);
        }
        self.angel.hop(height);
        self.chain.iter_mut().for_each(|chain| chain.refill());
        tick.report(EventKind::Flapped, self.angel.centre);
    }

    fn try_to_dive(&mut self, is_pressed: bool, tick: &mut Tick) {
        let Some(dive) = &mut self.dive else { return };
        // What the angel last bounced from doesn't count, or a press just before the next platform is
        // cleared would drop it back there.
        let is_over_something =
            || self.section.has_something_under(&self.angel, self.highest_landing);
        match dive.update(is_pressed, is_over_something) {
            DiveAction::Nothing => {}
            DiveAction::Start => {
                self.angel.dive(dive.tuning.speed);
                tick.report(EventKind::Dived, self.angel.centre);
            }
            DiveAction::Boost(landing, gained_height) => {
                let risen = landing.y - self.angel.feet().y;
                self.angel.hop(landing.height * dive.tuning.boost - risen);
                if gained_height && !landing.feeds_chain {
                    self.grow_chain(tick);
                }
                self.land_a_dive(landing, tick);
            }
        }
    }

    pub fn forget_dive_press(&mut self) {
        self.dive.iter_mut().for_each(Dive::cancel);
    }

    /// Multiplies the height of a dive's bounce.
    pub fn dive_boost(&self) -> Fixed {
        self.dive.map_or(Fixed::ONE, |dive| dive.tuning.boost)
    }

    pub fn bounce(&mut self, landing: Landing, tick: &mut Tick) {
        let min_gain = self.chain.map_or(Fixed::ZERO, |chain| chain.tuning.min_gain);
        let gained_height = landing.y + min_gain < self.highest_landing && !self.is_locked;
        let is_dive = self.angel.is_diving();
        self.last_landing = Vec2::new(self.angel.centre.x, landing.y);
        // Where a fall costs nothing, neither does a wasted flap, or it could strand the player for good.
        let is_forgiving = self.section.tower().is_some_and(|tower| tower.settings.lives.is_none());
        if is_forgiving && !gained_height && self.flap.as_mut().is_some_and(Flap::refill) {
            tick.report(EventKind::FlapCharged, self.angel.centre);
        }
        self.return_row.take_if(|&mut row| row != landing.y);
        (self.highest_landing, self.camera_lag) =
            (self.highest_landing.min(landing.y), Fixed::ZERO);
        let boost = if is_dive { self.dive_boost() } else { Fixed::ONE };
        self.angel.bounce(landing.y, landing.height * boost);
        if gained_height && (is_dive || landing.feeds_chain) {
            self.grow_chain(tick);
        }
        if let Some(blessings) = self.blessed(Blessing::Swoop, tick)
            && gained_height
            && is_dive
        {
            self.reward(|_| blessings.swoop_power, tick);
        }
        match &mut self.dive {
            Some(_) if is_dive => self.land_a_dive(landing, tick),
            Some(dive) => dive.landed_without(landing, gained_height),
            None => {}
        }
    }

    fn land_a_dive(&mut self, landing: Landing, tick: &mut Tick) {
        let at = Vec2::new(self.angel.centre.x, landing.y);
        tick.report(EventKind::DiveLanded, at);
        if let Some(dive) = &mut self.dive {
            dive.landed_with();
            self.camera_lag = dive.tuning.camera_lag;
            self.shots.add_ammo(|_| px(dive.tuning.shots.into()));
        }
        if let Some(weather) = &mut self.weather {
            weather.brighten(weather.tuning.flash_ticks);
        }
        if let Some(blessings) = self.blessed(Blessing::Thunder, tick) {
            tick.report(EventKind::Thundered, at);
            self.strike(at, blessings.thunder_radius, blessings.thunder_points, tick);
        }
    }

    /// Destroys every hazard within `radius` of a place.
    fn strike(&mut self, at: Vec2, radius: Fixed, points: u32, tick: &mut Tick) {
        let before = self.section.entities.hazards.len();
        self.section.entities.hazards.retain(|hazard| {
            let is_struck = (hazard.centre - at).length() < radius;
            if is_struck {
                tick.destroy(hazard.kind, points, hazard.centre);
            }
            !is_struck
        });
        self.reward_kills(before, tick);
    }

    pub fn grow_chain(&mut self, tick: &mut Tick) {
        if let Some(chain) = &mut self.chain {
            chain.grow(self.angel.feet(), tick);
            tick.multiplier = self.multiplier();
        }
    }

    /// Feeds the chain for a risky act, under rules that reward those.
    pub(super) fn reward(&mut self, power: impl Fn(&DaringTuning) -> u32, tick: &mut Tick) {
        if let Some(chain) = &mut self.chain
            && let Some(daring) = &chain.tuning.daring
        {
            chain.feed(power(daring));
            tick.multiplier = self.multiplier();
        }
    }

    /// Rewards each hazard that has gone since there were `before` of them.
    pub(super) fn reward_kills(&mut self, before: usize, tick: &mut Tick) {
        (self.section.entities.hazards.len()..before).for_each(|_| self.reward(|it| it.kill, tick));
    }

    pub fn chain_waits(&self) -> bool {
        self.chain.is_some_and(|chain| chain.tuning.pauses == ChainInPauses::Waits)
    }

    /// The meter holds while something else is lifting the angel.
    pub(super) fn drain_chain(&mut self, tick: &mut Tick) {
        let rate = self
            .blessed(Blessing::Hourglass, tick)
            .map_or(Fixed::ONE, |blessings| blessings.hourglass_rate);
        let is_held = self.angel.is_flying()
            || self.is_in_a_sunbeam
            || (self.is_locked && self.chain_waits());
        if let Some(chain) = self.chain.as_mut().filter(|_| !is_held) {
            chain.drain(rate, self.angel.centre, tick);
        }
    }

    pub fn bank_chain(&mut self, tick: &mut Tick) {
        self.chain.iter_mut().for_each(|chain| chain.bank(self.angel.centre, tick));
    }

    pub(super) fn shoot(&mut self, input: Input, tick: &mut Tick) {
        let is_held =
            if self.tuning.flap.is_some() { input.holds(Button::Fire) } else { input.fires() };
        let muzzle = self.angel.centre - Vec2::new(Fixed::ZERO, ANGEL_SIZE.y / 4);
        let speed = self.tuning.shot_speed - self.angel.velocity.y.min(Fixed::ZERO);
        if self.shots.fire(is_held, muzzle, Angle::ZERO, speed, tick)
            && let Some(blessings) = self.blessed(Blessing::Recoil, tick)
        {
            self.angel.hop(blessings.recoil_height);
        }
    }
}
