//! Chooses what is heard of several worlds at once.

use super::{Race, State};
use crate::app::context::Context;
use crate::math::Vec2;
use crate::sim::{Event, EventKind, FIELD, GateKind};
use crate::sound::Cue;

/// After one world's routine sound, such as a bounce, the others make none for this many ticks.
const TURN_TICKS: u32 = 6;

/// Each person's world is heard from its side of the window. Once no person is left, the leader's is.
#[derive(Default)]
pub struct Sounds {
    /// The racer who last made a routine sound, and the tick on which its turn ends.
    turn: (usize, u32),
}

impl Sounds {
    /// Plays the sounds of the race's last tick.
    pub fn play(&mut self, race: &Race, context: &mut Context) {
        let followed = race.followed().map(|racer| racer.badge);
        for (index, racer) in race.racers.iter().enumerate() {
            let has_moved = racer.run.world().ticks() == race.ticks;
            if !has_moved || !(racer.is_person() || Some(racer.badge) == followed) {
                continue;
            }
            // Crossing the line sounds like a gate that is won. Heaven has a fanfare of its own.
            let wins =
                racer.state == State::Finished(race.ticks) && race.course().finish_line().is_some();
            let at = racer.run.world().angel().centre;
            let fanfare =
                wins.then_some(Event { kind: EventKind::GateCleared(GateKind::Swarm), at });
            for Event { kind, at } in racer.run.events().iter().filter(|_| !wins).chain(fanfare) {
                if is_urgent(kind) || self.takes_turn(index, race.ticks) {
                    let x = (FIELD.x * index as i64 + at.x) / race.racers.len() as i64;
                    context.sound.add(Cue::Effect(Event { kind, at: Vec2::new(x, at.y) }));
                }
            }
        }
    }

    fn takes_turn(&mut self, racer: usize, tick: u32) -> bool {
        let is_free = self.turn.0 == racer || tick >= self.turn.1;
        if is_free {
            self.turn = (racer, tick + TURN_TICKS);
        }
        is_free
    }
}

/// Warnings, losses and wins, which are never left out.
fn is_urgent(kind: EventKind) -> bool {
    use EventKind::*;
    matches!(kind, Warned(_) | GustComing | HaloBroke(_) | GameOver)
        || kind.cause_of_lost_life().is_some()
        || matches!(kind, GateEntered(_) | GateCleared(_) | Blessed(_) | ReachedHeaven)
}
