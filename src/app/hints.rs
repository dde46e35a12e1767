//! A few words on the controls, at the moment that a new player needs them.

use crate::math::px;
use crate::run::Run;
use crate::sim::{Actor, ActorKind, FIELD, Input, PlatformKind, Scene, Status, TICKS_PER_SECOND};

const READING_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// Whoever has climbed this many pixels knows how to steer.
const LEARNER_HEIGHT: u64 = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    Steer,
    Shoot,
    Dodge,
    Crumble,
    Wrap,
}

impl Hint {
    /// The most urgent first.
    const ALL: [Self; 5] = [Self::Steer, Self::Shoot, Self::Dodge, Self::Crumble, Self::Wrap];

    fn words(self) -> &'static str {
        match self {
            Self::Steer => "Steer with {the arrows} or the mouse",
            Self::Shoot => "{fire} shoots. Or land on its head!",
            Self::Dodge => "Shots won't stop this one. Dodge!",
            Self::Crumble => "Cracked steps give no bounce",
            Self::Wrap => "Out one side, in at the other",
        }
    }

    fn is_triggered_by(self, actor: Actor, status: &Status, input: Input) -> bool {
        let in_view = actor.centre.y > px(0);
        match (self, actor.kind) {
            (Self::Steer, ActorKind::Angel) => true,
            (Self::Shoot, ActorKind::Hazard(hazard)) => in_view && hazard.is_creature(),
            (Self::Dodge, ActorKind::Hazard(hazard)) => in_view && !hazard.is_creature(),
            (Self::Crumble, ActorKind::Platform(PlatformKind::Crumbling)) => in_view,
            // The mouse doesn't steer round the sides.
            (Self::Wrap, ActorKind::Angel) if input.pointer().is_none() => {
                status.scene == Scene::Climb && (actor.centre.x - FIELD.x / 2).abs() > px(130)
            }
            _ => false,
        }
    }
}

#[derive(Default)]
pub struct Hints {
    met: [bool; Hint::ALL.len()],
    /// With the ticks left to show it for.
    showing: Option<(Hint, u32)>,
}

impl Hints {
    /// What first appears below `best_height` was seen in an earlier run, and gets no hint.
    pub fn observe(&mut self, run: &Run, input: Input, best_height: u64) {
        let (status, actors) = (&run.world().status(), run.stage().actors());
        self.showing = match self.showing {
            _ if !matches!(status.scene, Scene::Climb | Scene::Classic) => {
                return self.showing = None;
            }
            // The steering hint stays until the player has steered.
            Some((Hint::Steer, READING_TICKS)) if input == Input::IDLE => self.showing,
            Some((hint, ticks)) => ticks.checked_sub(1).map(|ticks| (hint, ticks)),
            None => self.next(status, input, actors, best_height).map(|hint| (hint, READING_TICKS)),
        };
    }

    fn next(
        &mut self,
        status: &Status,
        input: Input,
        actors: impl Iterator<Item = Actor> + Clone,
        best_height: u64,
    ) -> Option<Hint> {
        let hint = Hint::ALL.into_iter().find(|&hint| {
            !self.met[hint as usize]
                && actors.clone().any(|actor| hint.is_triggered_by(actor, status, input))
        })?;
        self.met[hint as usize] = true;
        let is_new = match hint {
            Hint::Steer | Hint::Wrap => best_height < LEARNER_HEIGHT,
            _ => best_height < status.height.floor() as u64 + LEARNER_HEIGHT,
        };
        is_new.then_some(hint)
    }

    pub fn words(&self) -> Option<&'static str> {
        self.showing.map(|(hint, _)| hint.words())
    }
}
