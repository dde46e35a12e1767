//! Released rules never change. This plays a few hundred runs, and compares digests of every tick's
//! state and events with those that the release gave. Events are pinned because feats count them.
//! Never edit a `digests.txt`, an `events.txt` or the players here to make it pass.
//!
//! The players are part of this file, and don't use the pilot, so that the pilot is free to change.

mod towers;

use crate::scratch::{project, replay};
use stairs_to_heaven::math::{Fixed, Random, Vec2};
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::ascent::Ascent;
use stairs_to_heaven::sim::*;
use std::collections::BTreeSet;
use std::fs;

const TEXTS: [&str; 4] = [
    "i",
    "Happy birthday, Angel #1!",
    "  a \"b\" \\ c ",
    "WWWWWWWWWWWWWWWWWWWWWWWWW x y z 0123456789",
];

/// A running hash. It reads values rather than names, so that renaming a type changes nothing.
#[derive(Default)]
struct Digest(u64);

impl Digest {
    fn add(&mut self, numbers: &[i64]) {
        for &number in numbers {
            self.0 = Random::new(self.0 ^ number as u64).next_u64();
        }
    }

    fn add_vectors(&mut self, vectors: &[Vec2]) {
        for vector in vectors {
            self.add(&[vector.x, vector.y].map(|part| (part * 65_536).floor()));
        }
    }

    fn add_kind(&mut self, kind: ActorKind) {
        let (kind, detail) = match kind {
            ActorKind::Angel => (0, 0),
            ActorKind::Aura => (1, 0),
            ActorKind::Platform(platform) => (2, platform as i64),
            ActorKind::Pickup(pickup) => (3, pickup as i64),
            ActorKind::Hazard(HazardKind::Imp) => (4, 0),
            ActorKind::Hazard(HazardKind::Bat) => (5, 0),
            ActorKind::Hazard(HazardKind::Lightning) => (6, 0),
            ActorKind::Hazard(HazardKind::Whirlwind) => (7, 0),
            ActorKind::Hazard(HazardKind::Letter(letter)) => (8, letter as i64),
            ActorKind::Hazard(HazardKind::Meteor(shape)) => (9, shape.into()),
            ActorKind::Hazard(HazardKind::Ball) => (10, 0),
            ActorKind::Shot => (11, 0),
            ActorKind::Warning => (12, 0),
            ActorKind::Floor => (13, 0),
            ActorKind::Gate => (14, 0),
            ActorKind::Heaven => (15, 0),
            ActorKind::Comet => (16, 0),
            ActorKind::Flame => (17, 0),
            ActorKind::Wall => (18, 0),
            ActorKind::Door => (19, 0),
            ActorKind::Hazard(HazardKind::Guardian) => (20, 0),
            ActorKind::Hazard(HazardKind::Ember) => (21, 0),
            ActorKind::Gloom => (22, 0),
            ActorKind::Gust => (23, 0),
            ActorKind::Sunbeam => (24, 0),
            ActorKind::Blessing(blessing) => (25, blessing as i64),
            ActorKind::Hazard(HazardKind::Thistle) => (26, 0),
            ActorKind::Hazard(HazardKind::Spook) => (27, 0),
            ActorKind::Hazard(HazardKind::Wasp) => (28, 0),
            other => panic!("give {other:?} a number here"),
        };
        self.add(&[kind, detail]);
    }

    fn add_actor(&mut self, actor: &Actor) {
        self.add_kind(actor.kind);
        self.add(&[actor.id.0.into(), actor.facing as i64, actor.pose as i64]);
        self.add_vectors(&[actor.centre, actor.size, actor.rotation.heading()]);
    }

    fn add_event(&mut self, tick: u32, event: Event) {
        use EventKind::*;
        let (kind, detail) = match event.kind {
            Bounced(platform, id) => (0, i64::from(id.0) << 8 | platform as i64),
            BouncedOffFloor => (1, 0),
            Broke(platform) => (2, platform as i64),
            Collected(pickup) => (3, pickup as i64),
            Scored(points) => (4, points.into()),
            // These were one event when the first runs were pinned.
            Fired | Threw(_) => (5, 0),
            Warned(_) => (6, 0),
            Stomped(_) => (7, 0),
            Destroyed(_) => (8, 0),
            HaloBroke(_) => (9, 0),
            Hit(_) => (10, 0),
            Fell => (11, 0),
            Returned => (12, 0),
            GateEntered(gate) => (13, gate as i64),
            GateCleared(gate) => (14, gate as i64),
            ReachedHeaven => (15, 0),
            GameOver => (16, 0),
            Dived => (17, 0),
            DiveLanded => (18, 0),
            Flapped => (19, 0),
            FlapCharged => (20, 0),
            ChainGrew(length) => (21, length.into()),
            ChainBanked(length) => (22, length.into()),
            OutOfShots => (23, 0),
            Engulfed => (24, 0),
            GustComing => (25, 0),
            Lifted => (26, 0),
            Blessed(blessing) => (27, blessing as i64),
            Thundered => (28, 0),
            Overrun => (29, 0),
            NearMiss(_) => (30, 0),
            Enraged(phase) => (31, phase.into()),
            Finished => (32, 0),
            Missed(_) => (33, 0),
            other => panic!("give {other:?} a number here"),
        };
        self.add(&[tick.into(), kind, detail]);
        self.add_vectors(&[event.at]);
        if let Stomped(hazard) | Destroyed(hazard) = event.kind {
            self.add_kind(ActorKind::Hazard(hazard));
        }
    }

    fn add_status(&mut self, status: &Status) {
        self.add(&match status.scene {
            Scene::Classic => [0; 4],
            Scene::Climb => [1; 4],
            Scene::Heaven => [2; 4],
            Scene::Gate { kind, level, phase } => [3, kind as i64, level.into(), phase as i64],
            Scene::Blessing => [4; 4],
            Scene::Fight => [5; 4],
            other => panic!("no pinned rules have {other:?}"),
        });
        let lives = status.lives.map_or(-1, |lives| lives.left().into());
        let (points, deaths) = (status.points as i64, status.deaths().into());
        self.add(&[points, lives, deaths, status.won.into(), status.over.into()]);
        self.add_vectors(&[status.camera, Vec2::new(status.height, status.skies)]);

        // Version 1 has none of these.
        for gauge in [status.flaps, status.shots, status.guardian].into_iter().flatten() {
            self.add_vectors(&[Vec2::new(gauge.value, status.light.unwrap_or_default())]);
        }
        if let Some(chain) = status.chain {
            self.add(
                &[chain.length, chain.longest, chain.multiplier, status.sky, status.dives]
                    .map(i64::from),
            );
        }
    }
}

/// Random buttons, and for a mouse player a random column.
fn random_input(random: &mut Random, uses_mouse: bool) -> Input {
    let words = ["left", "right", "up", "down", "fire"];
    let steering_words = if uses_mouse && random.below(8) > 0 { 2 } else { 0 };
    let held = words[steering_words..].iter().filter(|_| random.below(100) < 40);
    let mut line = held.fold("1".to_string(), |line, word| line + " " + word);
    if uses_mouse {
        line += &format!(" x={}", random.below(321));
    }
    let replay: Replay = format!("stairs-replay 1\nmode maze 1\nseed 0\n{line}").parse().unwrap();
    replay.input_at(0).unwrap()
}

/// One run, and the notable things that happened in it.
struct Run {
    world: World,
    events: Events,
    actors: Vec<Actor>,
    state_digest: Digest,
    event_digest: Digest,
    seen: BTreeSet<String>,
}

impl Run {
    fn new(world: World) -> Self {
        let (events, actors, state_digest, event_digest, seen) = Default::default();
        Self { world, events, actors, state_digest, event_digest, seen }
    }

    fn step(&mut self, input: Input) {
        self.world.step(input, &mut self.events);
        self.actors.clear();
        self.world.actors(&mut self.actors);
        self.actors.iter().for_each(|actor| self.state_digest.add_actor(actor));
        self.state_digest.add_status(&self.world.status());
        self.events.iter().for_each(|event| self.event_digest.add_event(self.world.ticks(), event));
        self.seen.extend(self.events.iter().map(|event| format!("{:?}", event.kind)));
    }

    /// Holds the best of a few random inputs at a time. With one try, that is plain mashing.
    fn play(mut self, seed: u64, ticks: u32) -> Self {
        let (mut random, uses_mouse, tries) = (Random::new(seed), seed % 2 == 1, 1 + seed % 5);
        let end = self.world.ticks() + ticks;
        while self.world.ticks() < end && !self.world.is_over() {
            let length = 3 + random.below(20);
            let inputs = (0..tries).map(|_| random_input(&mut random, uses_mouse));
            let outlook = |&input: &Input| {
                let mut world = self.world.clone();
                let ahead = (0..length).map(|_| input).chain([Input::IDLE; 40]);
                ahead.for_each(|input| world.step(input, &mut self.events));
                let status = world.status();
                (!status.over, -i64::from(status.deaths()), status.points)
            };
            let input = inputs.max_by_key(outlook).unwrap();
            (0..length).for_each(|_| self.step(input));
        }
        self
    }
}

/// Where a version's recordings and digests are, in `tests/data`.
fn folder(rules: Rules) -> String {
    if rules.version() == 1 { "pinned".into() } else { format!("pinned/rules-{}", rules.version()) }
}

/// The runs under one set of rules, by name.
fn runs(rules: Rules) -> Vec<(String, Run)> {
    let (mode, released) = (rules.mode(), |seed| Setup::with_rules(rules, seed));
    let mut runs = Vec::new();
    for number in 0..30 {
        let setup = released(if number < 20 { number } else { Random::new(number).next_u64() });
        runs.push((format!("start-{number}"), Run::new(World::new(&setup)).play(number, 2000)));
    }

    // Random play gets nowhere near the later levels, so these follow a recording first.
    let recordings = if mode == Mode::Ascent { vec!["-1", "-2"] } else { vec![""] };
    for suffix in recordings {
        let recording = replay(&format!("{}/{mode}{suffix}", folder(rules)));
        let (mut whole, spacing) = (Run::new(World::new(&recording.setup)), recording.ticks() / 24);
        for (input, tick) in recording.inputs().zip(1..) {
            whole.step(input);
            if tick % spacing == 0 {
                let branch = Run::new(whole.world.clone()).play(tick.into(), 600);
                runs.push((format!("branch{suffix}-{tick}"), branch));
            }
        }
        runs.push((format!("recording{suffix}"), whole));
    }

    for number in 0..60 {
        let world = match mode {
            Mode::Ascent => {
                let ascent = Ascent::at(&released(number), Fixed::ratio(number as i64, 11));
                let blessing =
                    Blessing::ALL.get(number as usize % 10).filter(|_| rules.version() > 1);
                Game::Ascent(
                    blessing.into_iter().fold(ascent, |ascent, &it| ascent.blessed_with(it)),
                )
                .into()
            }
            Mode::Gate(GateKind::Swarm) if number < 12 => {
                let mut setup = released(number);
                setup.words = TEXTS[number as usize % TEXTS.len()].parse().ok();
                World::new(&setup)
            }
            _ => break,
        };
        runs.push((format!("special-{number}"), Run::new(world).play(number, 1500)));
    }
    runs
}

/// Compares one digest of each run with its line in `file`.
fn compare(rules: Rules, runs: &[(String, Run)], file: &str, digest: fn(&Run) -> u64) {
    let (mode, path) = (rules.mode(), format!("tests/data/{}/{file}", folder(rules)));
    let lines = Vec::from_iter(runs.iter().map(|(name, run)| {
        format!("{mode} {name} ticks={} {:016x}", run.world.ticks(), digest(run))
    }));
    let pinned = fs::read_to_string(project(&path)).unwrap_or_default();
    let pinned = Vec::from_iter(pinned.lines().filter(|line| line.starts_with(mode.name())));
    assert!(!pinned.is_empty(), "{rules} isn't pinned yet. Add to {path}:\n{}", lines.join("\n"));
    let changed = Vec::from_iter(lines.iter().filter(|line| !pinned.contains(&line.as_str())));
    assert!(changed.is_empty(), "{} runs differ from {path}: {changed:#?}", changed.len());
    assert_eq!(lines.len(), pinned.len());
}

/// The events that a version's runs must meet, so that its pins are known to cover them.
fn covered_events(rules: Rules) -> &'static str {
    match &*rules.to_string() {
        "ascent 1" => {
            "GateCleared(Swarm GateCleared(Meteors GateCleared(Maze ReachedHeaven \
             Hit Fell Returned HaloBroke Stomped GameOver"
        }
        "ascent 2" => {
            "GateCleared(Swarm GateCleared(Meteors GateCleared(Maze Blessed \
             DiveLanded Flapped FlapCharged ChainBanked OutOfShots Thundered \
             Engulfed GustComing Lifted Stomped(Guardian ReachedHeaven GameOver"
        }
        "ascent 3" => {
            "GateCleared(Swarm GateCleared(Meteors GateCleared(Maze Blessed NearMiss Collected(Gem \
             Hit(Thistle Hit(Spook Hit(Wasp Destroyed(Thistle Stomped(Spook Stomped(Wasp \
             Engulfed Enraged(2 Enraged(3 ReachedHeaven GameOver"
        }
        "classic 1" => "Bounced(Spring BouncedOffFloor GameOver",
        "swarm 1" => "Destroyed(Letter GateCleared Returned GameOver",
        "swarm 2" => "Overrun OutOfShots GateCleared GameOver",
        "meteors 1" => "GateCleared Returned GameOver",
        "meteors 2" => "OutOfShots GateCleared GameOver",
        "maze 1" => "Collected(Key GateCleared Returned",
        _ => panic!("{rules} isn't pinned yet. List here the events that its runs must meet"),
    }
}

/// Checks every version in `Rules::ALL` that `is_chosen`, so a new one fails until it is pinned.
/// The oldest come first, so that they are checked even then.
fn check(is_chosen: fn(Mode) -> bool) {
    for rules in Rules::ALL.into_iter().rev().filter(|rules| is_chosen(rules.mode())) {
        let (events, runs) = (covered_events(rules), runs(rules));
        compare(rules, &runs, "digests.txt", |run| run.state_digest.0);
        compare(rules, &runs, "events.txt", |run| run.event_digest.0);
        for event in events.split_whitespace() {
            let mut seen = runs.iter().flat_map(|(_, run)| &run.seen);
            assert!(seen.any(|seen| seen.starts_with(event)), "no {rules} run met {event}");
        }
    }
}

#[test]
fn every_version_of_ascent_is_unchanged() {
    check(|mode| mode == Mode::Ascent);
}

#[test]
fn every_version_of_the_other_modes_is_unchanged() {
    check(|mode| mode != Mode::Ascent);
}
