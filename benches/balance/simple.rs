//! Policies that are much simpler than a simulated player. Good rules don't let them do well.

use stairs_to_heaven::math::{Fixed, Random, Vec2, px};
use stairs_to_heaven::sim::*;
use std::collections::VecDeque;

/// The highest platform that it goes for after a bounce, and after a dive's.
const REACH: Fixed = px(130);
const DIVE_REACH: Fixed = px(205);
/// It dives when it is this near to straight above its target.
const DIVE_SLACK: Fixed = px(20);
/// Its rough idea of the physics, for making up for its delay.
const GRAVITY: Fixed = Fixed::ratio(1, 2);
const SIDEWAYS_SPEED: Fixed = px(6);

/// Points the mouse at the highest platform in reach, and presses Down when over it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Policy {
    pub delay_ticks: usize,
    /// The most pixels by which it misjudges a platform's place.
    pub aim_error: i64,
    pub dives: bool,
    /// Whether it holds fire down, whatever is there.
    pub keeps_firing: bool,
    /// Whether it dodges and shoots what is overhead, and flaps when it has missed.
    pub has_reflexes: bool,
}

impl Policy {
    /// `examples/bot.rs` with a dive. It never looks at a hazard.
    pub const CARELESS_DIVER: Self =
        Self { delay_ticks: 0, aim_error: 0, dives: true, keeps_firing: true, has_reflexes: false };
    pub const RULE_OF_THUMB: Self = Self {
        delay_ticks: 12,
        aim_error: 16,
        dives: true,
        keeps_firing: false,
        has_reflexes: true,
    };
}

/// One tick as the policy sees it, in the tower's coordinates, and the column that it then pointed at.
struct Sight {
    feet: Vec2,
    actors: Vec<Actor>,
    /// How high it can reach, if the angel has just bounced.
    reach: Option<Fixed>,
    pointer: Fixed,
}

pub struct SimplePlayer {
    policy: Policy,
    random: Random,
    /// The second is the one that it is seeing, and the first gives speeds.
    sights: VecDeque<Sight>,
    target: Option<ActorId>,
    aim_error: Fixed,
    has_dived: bool,
}

impl SimplePlayer {
    pub fn new(policy: Policy, seed: u64) -> Self {
        let (sights, target, aim_error, has_dived) = Default::default();
        Self { policy, random: Random::new(seed), sights, target, aim_error, has_dived }
    }

    /// `events` are those of the last tick.
    pub fn next_input(&mut self, world: &World, events: &Events) -> Input {
        self.look(world, events);
        if self.sights.len() < self.policy.delay_ticks + 2 {
            return Input::IDLE;
        }
        let (column, button) = self.decide();
        self.sights.back_mut().unwrap().pointer = column;
        self.sights.pop_front();
        let buttons = button.into_iter().chain(self.policy.keeps_firing.then_some(Button::Fire));
        buttons.fold(Input::IDLE.pointing_at(column.round()), Input::with)
    }

    fn look(&mut self, world: &World, events: &Events) {
        let (camera, angel, mut actors) = (world.status().camera, world.angel(), Vec::new());
        world.actors(&mut actors);
        actors.iter_mut().for_each(|actor| actor.centre += camera);
        let feet = angel.centre + camera + Vec2::new(Fixed::ZERO, angel.size.y / 2);
        let has_bounced = events.iter().any(|event| {
            use EventKind::*;
            matches!(event.kind, Bounced(..) | BouncedOffFloor | Stomped(_) | DiveLanded | Flapped)
        });
        let reach = if events.contains(EventKind::DiveLanded) { DIVE_REACH } else { REACH };
        let reach = has_bounced.then_some(reach);
        self.sights.push_back(Sight { feet, actors, reach, pointer: feet.x });
    }

    fn decide(&mut self) -> (Fixed, Option<Button>) {
        let (before, seen, delay) =
            (&self.sights[0], &self.sights[1], self.policy.delay_ticks as i64);
        let (moved, later) = (seen.feet.y - before.feet.y, self.sights.iter().skip(1));
        let x = (later.take(delay as usize))
            .fold(seen.feet.x, |x, it| it.pointer.clamp(x - SIDEWAYS_SPEED, x + SIDEWAYS_SPEED));
        let y = seen.feet.y + moved * delay + GRAVITY * (delay * delay) / 2;

        let platforms = seen.actors.iter().filter(|actor| match actor.kind {
            ActorKind::Platform(kind) => {
                ![PlatformKind::Crumbling, PlatformKind::Gate].contains(&kind)
            }
            _ => false,
        });
        // A long rise, as from a springboard, leaves the target behind.
        let is_near =
            |it: &&Actor| Some(it.id) == self.target && it.centre.y - seen.feet.y < DIVE_REACH;
        let mut target = platforms.clone().find(is_near);
        if seen.reach.is_some() || target.is_none() {
            let rise = moved.min(Fixed::ZERO) * moved / (GRAVITY * 2);
            let reach = seen.reach.unwrap_or(rise - px(20));
            target = platforms
                .filter(|it| seen.feet.y - it.centre.y < reach)
                .min_by_key(|it| it.centre.y);
            let most = px(self.policy.aim_error);
            (self.target, self.aim_error) =
                (target.map(|it| it.id), self.random.between(-most, most));
            self.has_dived = false;
        }
        let Some(target) = target else { return (x, None) };
        let was = before.actors.iter().find(|it| (it.kind, it.id) == (target.kind, target.id));
        let drift = was.map_or(Fixed::ZERO, |was| target.centre.x - was.centre.x);
        let column = target.centre.x + drift * (delay * 3 / 2) + self.aim_error;
        let is_within = |gap: Fixed, limit: Fixed| -limit < gap && gap < limit;
        let is_above = y < target.centre.y - target.size.y / 2;

        if self.policy.dives && !self.has_dived && is_above && is_within(column - x, DIVE_SLACK) {
            self.has_dived = true;
            return (column, Some(Button::Down));
        }
        if !self.policy.has_reflexes || self.has_dived {
            return (column, None);
        }
        let is_rising = moved + GRAVITY * delay < Fixed::ZERO;
        let overhead = seen.actors.iter().find(|it| {
            matches!(it.kind, ActorKind::Hazard(_))
                && it.centre.y < y
                && is_within(it.centre.x - x, px(45))
        });
        match overhead.map(|hazard| hazard.centre) {
            _ if !is_rising
                && !is_above
                && seen.reach.is_none()
                && !is_within(column - x, px(45)) =>
            {
                (column, Some(Button::Up))
            }
            Some(hazard) if is_rising && y - hazard.y < px(130) => {
                (hazard.x + if x < hazard.x { -px(55) } else { px(55) }, Some(Button::Fire))
            }
            hazard => (column, hazard.map(|_| Button::Fire)),
        }
    }
}
