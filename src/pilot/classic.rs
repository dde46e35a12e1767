//! Classic's platforms soon slide too fast to chase, so its pilot picks a column and waits there.

use super::tactics::{Observation, Rating};
use crate::sim::classic::STEERING_STEP;
use crate::sim::{ActorKind, EventKind, FIELD, Input, PlatformKind};

/// Pixels between the columns that are tried.
const SPACING: usize = 20;
/// What a springboard's lift is taken to be worth, in pixels.
const SPRING_LIFT: i64 = 1000;

/// Goes to a column, and stays there until the next bounce.
#[derive(Clone, Copy, Debug)]
pub struct ClassicJump {
    from: i64,
    to: i64,
}

impl ClassicJump {
    pub fn options(observation: &mut Observation, offer: impl FnMut(Self)) {
        let angel = observation.world.angel();
        let (from, margin) = (angel.centre.x.floor(), angel.size.x.floor() / 2);
        let columns = (margin..FIELD.x.floor() - margin).step_by(SPACING);
        let seen_now = observation.actors().iter().filter(|actor| actor.kind != ActorKind::Angel);
        let platforms = seen_now.map(|platform| platform.centre.x.floor());
        columns.chain(platforms).map(|to| Self { from, to }).for_each(offer);
    }

    pub fn input(&mut self, observation: &mut Observation) -> Option<Input> {
        let bounced = |what| matches!(what, EventKind::Bounced(..) | EventKind::BouncedOffFloor);
        let sideways = (self.to - observation.world.angel().centre.x.floor()) / STEERING_STEP;
        let in_the_air = !observation.events.iter().any(|event| bounced(event.kind));
        in_the_air.then(|| Input::IDLE.heading(sideways, 0))
    }

    pub fn rate(&self, observation: &Observation) -> Rating {
        let sprung = |what| matches!(what, EventKind::Bounced(PlatformKind::Spring, _));
        let lift =
            SPRING_LIFT * i64::from(observation.events.iter().any(|event| sprung(event.kind)));
        let altitude =
            (observation.world.status().height - observation.world.angel().centre.y).floor();
        // The shorter way wins a tie.
        let value = 10 * (altitude + lift) - (self.to - self.from).abs() / 10;
        Rating { value, tick_cost: 10, patience: 300 }
    }
}
