//! A few words on the controls, at the moment that a new player needs them.

use crate::math::px;
use crate::run::Run;
use crate::sim::ascent::SKY_PIXELS;
use crate::sim::{Actor, ActorKind, FIELD, HazardKind, Input, PickupKind, PlatformKind, Pose};
use crate::sim::{Scene, Status, TICKS_PER_SECOND};
use crate::view::ui::Advice;

const READING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A hint that has been up this long has been read, and gives way to a more urgent one.
const GLANCE_TICKS: u32 = READING_TICKS / 2;
/// Whoever has climbed this many pixels knows how to steer.
const LEARNER_HEIGHT: u64 = 400;

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Hint {
    Steer,
    Spikes,
    Gloom,
    Gust,
    Gate,
    /// By its place in [`HazardKind::ALL`].
    Hazard(usize),
    Flap,
    Dive,
    Chain,
    Reload,
    /// Takes the place of `Reload` where a shot that hits comes back.
    Aim,
    Gem,
    Lantern,
    Sunbeam,
    Crumble,
    Wrap,
}

impl Hint {
    fn words(self, mouse_steers: bool) -> &'static str {
        match self {
            Self::Steer => "Steer with {the arrows} or the mouse",
            Self::Spikes => "Keep off it until the spikes are down",
            Self::Gloom => "The gloom is rising. Keep climbing!",
            Self::Gust => "A gust is coming. Lean against it",
            Self::Gate => "Land in the gate to win a blessing, or pass by",
            Self::Hazard(index) if mouse_steers => Advice::on(HazardKind::ALL[index]).by_mouse,
            Self::Hazard(index) => Advice::on(HazardKind::ALL[index]).by_keys,
            Self::Dive if mouse_steers => "Click over a platform to dive. You bounce higher!",
            Self::Dive => "{down} over a platform dives. You bounce higher!",
            Self::Flap if mouse_steers => "Missed? Right-click flaps. Stars recharge it",
            Self::Flap => "Missed? {up} flaps. Stars recharge it",
            Self::Chain => "Keep diving upward to multiply your points",
            Self::Reload => "Out of shots. A dive or a stomp refills them",
            Self::Aim => "Out of shots. Hits are free, and a stomp refills",
            Self::Gem => "Gems and near misses feed your multiplier",
            Self::Lantern => "Lanterns and dives light the way",
            Self::Sunbeam => "Sunbeams lift you",
            Self::Crumble => "Cracked platforms give no bounce",
            Self::Wrap => "Out one side, in at the other",
        }
    }

    fn is_triggered_by(self, actor: Actor, status: &Status, run: &Run, input: Input) -> bool {
        let in_view = actor.centre.y > px(0);
        match (self, actor.kind) {
            (Self::Spikes, ActorKind::Hazard(HazardKind::Guardian)) => actor.pose == Pose::Spiked,
            _ if status.scene == Scene::Fight => false,
            (Self::Steer, ActorKind::Angel) | (Self::Gust, ActorKind::Gust) => true,
            (Self::Gloom, ActorKind::Gloom) => actor.centre.y < FIELD.y,
            (Self::Hazard(index), ActorKind::Hazard(kind)) => {
                in_view && kind == HazardKind::ALL[index]
            }
            (Self::Chain | Self::Gem, _) if status.is_score_final => false,
            (Self::Dive, ActorKind::Angel) => {
                status.chain.is_some() && status.dives == 0 && status.height > px(100)
            }
            // Taught as soon as there is a way to fall. There is no time to read while falling.
            (Self::Flap, ActorKind::Angel) => {
                status.flaps.is_some_and(|flaps| flaps.value >= px(1)) && status.height > px(0)
            }
            (Self::Chain, ActorKind::Angel) => status.chain.is_some_and(|chain| chain.length > 1),
            (Self::Reload | Self::Aim, ActorKind::Angel) => {
                let ammo = run.stage().tuning().and_then(|tuning| tuning.ammo.as_ref());
                ammo.is_some_and(|ammo| ammo.is_refunded == (self == Self::Aim))
                    && status.shots.is_some_and(|shots| shots.value < px(1))
            }
            (Self::Gate, ActorKind::Platform(PlatformKind::Gate))
            | (Self::Gem, ActorKind::Pickup(PickupKind::Gem))
            | (Self::Lantern, ActorKind::Pickup(PickupKind::Lantern))
            | (Self::Sunbeam, ActorKind::Sunbeam)
            | (Self::Crumble, ActorKind::Platform(PlatformKind::Crumbling)) => in_view,
            // The mouse doesn't steer round the sides.
            (Self::Wrap, ActorKind::Angel) if input.pointer().is_none() => {
                status.scene == Scene::Climb && (actor.centre.x - FIELD.x / 2).abs() > px(130)
            }
            _ => false,
        }
    }
}

pub struct Hints {
    /// Those that haven't been met yet.
    unmet: Vec<Hint>,
    /// With the ticks that it has been up.
    showing: Option<(Hint, u32)>,
}

impl Default for Hints {
    fn default() -> Self {
        use Hint::*;
        let mut unmet = vec![Steer, Spikes, Gloom, Gust, Gate, Flap, Dive, Chain, Reload, Aim, Gem];
        unmet.extend([Lantern, Sunbeam, Crumble, Wrap]);
        unmet.extend((0..HazardKind::ALL.len()).map(Hazard));
        Self { unmet, showing: None }
    }
}

impl Hints {
    /// What first appears below `best_height` was seen in an earlier run, and gets no hint.
    pub fn observe(&mut self, run: &Run, input: Input, best_height: u64) {
        let status = &run.world().status();
        let is_climbing = matches!(status.scene, Scene::Climb | Scene::Fight | Scene::Classic);
        if !is_climbing || run.stage().needs_attention() {
            // One that was cut short comes again.
            if let Some((hint, ..GLANCE_TICKS)) = self.showing.take() {
                self.unmet.push(hint);
            }
            return;
        }
        let new = |hints: &mut Self, above| hints.next(run, status, input, best_height, above);
        self.showing = match self.showing {
            // The steering hint stays until the player has steered, and goes soon after.
            Some((Hint::Steer, 0)) if input == Input::IDLE => self.showing,
            Some((Hint::Steer, GLANCE_TICKS) | (_, READING_TICKS)) | None => new(self, None),
            Some((hint, age @ ..GLANCE_TICKS)) => Some((hint, age + 1)),
            Some((hint, age)) => new(self, Some(hint)).or(Some((hint, age + 1))),
        };
    }

    /// The most urgent hint that is due, if that is more urgent than `above`.
    fn next(
        &mut self,
        run: &Run,
        status: &Status,
        input: Input,
        best_height: u64,
        above: Option<Hint>,
    ) -> Option<(Hint, u32)> {
        let is_due = |&hint: &Hint| {
            above.is_none_or(|above| hint < above)
                && run.stage().actors().any(|actor| hint.is_triggered_by(actor, status, run, input))
        };
        let hint = self.unmet.iter().copied().filter(is_due).min()?;
        self.unmet.retain(|&unmet| unmet != hint);
        let is_new = match hint {
            Hint::Steer | Hint::Wrap => best_height < LEARNER_HEIGHT,
            // The moves are taught again in each run, until the first sky has been climbed.
            Hint::Dive | Hint::Flap | Hint::Reload | Hint::Aim => best_height < SKY_PIXELS,
            _ => best_height < status.height.floor() as u64 + LEARNER_HEIGHT,
        };
        is_new.then_some((hint, 0))
    }

    pub fn words(&self, mouse_steers: bool) -> Option<&'static str> {
        self.showing.map(|(hint, _)| hint.words(mouse_steers))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pilot::{Skill, simulate};
    use crate::replay::Replay;
    use crate::sim::{Button, Mode, Rules, Setup};

    #[test]
    fn a_new_player_is_taught_the_moves_and_one_who_has_climbed_a_sky_is_not() {
        let taught = |best_height| {
            let mut shown = Vec::new();
            for seed in 0..6 {
                let mut replay = Replay::new(Setup::with_rules(Rules::newest(Mode::Ascent), seed));
                simulate(&replay.setup, Skill::Novice)
                    .into_iter()
                    .for_each(|input| replay.push(input));
                let (mut run, mut hints) = (Run::watch(replay), Hints::default());
                while run.step() {
                    hints.observe(&run, Button::Left.into(), best_height);
                    shown.extend(hints.showing.map(|(hint, _)| hint));
                }
            }
            [Hint::Dive, Hint::Flap, Hint::Chain].map(|hint| shown.contains(&hint))
        };
        assert_eq!(taught(0), [true; 3]);
        assert_eq!(taught(2 * SKY_PIXELS), [false; 3]);
    }

    #[test]
    fn each_creature_has_its_own_hint_and_each_version_its_own_way_to_reload() {
        let shown = |version, skies, input: Input| {
            let rules = Rules::new(Mode::Ascent, version).unwrap();
            let mut shown = Vec::new();
            for seed in 0..8 {
                let setup = Setup { practice: Some(skies), ..Setup::with_rules(rules, seed) };
                let inputs = simulate(&setup, Skill::Regular).into_iter().take(1500);
                let (mut run, mut hints) = (Run::play(Replay::new(setup)), Hints::default());
                for own in inputs {
                    run.step_with(|_| if input == Input::IDLE { own } else { input });
                    hints.observe(&run, Button::Left.into(), 0);
                    shown.extend(hints.words(false));
                }
            }
            move |words: &str| shown.iter().any(|hint| hint.contains(words))
        };
        let fire = Button::Fire.into();
        assert!(shown(2, 1, fire)("A dive or a stomp") && !shown(3, 1, fire)("A dive or a stomp"));
        assert!(shown(3, 1, fire)("Hits are free"));
        for (sky, words) in [(2, "Never land"), (3, "Shots pass through"), (4, "never dive")] {
            assert!(shown(3, sky, Input::IDLE)(words), "{words}");
        }
    }
}
