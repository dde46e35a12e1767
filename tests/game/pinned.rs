//! Released rules never change. This plays a few hundred runs, and compares a digest of every tick
//! with the one that the release gave. Never edit a `digests.txt` or the players here to make it pass.
//!
//! The players are part of this file, and don't use the pilot, so that the pilot is free to change.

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

    fn add_actor(&mut self, actor: &Actor) {
        let (kind, detail) = match actor.kind {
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
            other => panic!("no released rules have {other:?}"),
        };
        self.add(&[kind, detail, actor.id.0.into(), actor.facing as i64, actor.pose as i64]);
        self.add_vectors(&[actor.centre, actor.size, actor.rotation.heading()]);
    }

    fn add_status(&mut self, status: &Status) {
        self.add(&match status.scene {
            Scene::Classic => [0; 4],
            Scene::Climb => [1; 4],
            Scene::Heaven => [2; 4],
            Scene::Gate { kind, level, phase } => [3, kind as i64, level.into(), phase as i64],
            Scene::Blessing => [4; 4],
            Scene::Fight => [5; 4],
            other => panic!("no released rules have {other:?}"),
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
    digest: Digest,
    seen: BTreeSet<String>,
}

impl Run {
    fn new(world: World) -> Self {
        let (events, actors, digest, seen) = Default::default();
        Self { world, events, actors, digest, seen }
    }

    fn step(&mut self, input: Input) {
        self.world.step(input, &mut self.events);
        self.actors.clear();
        self.world.actors(&mut self.actors);
        self.actors.iter().for_each(|actor| self.digest.add_actor(actor));
        self.digest.add_status(&self.world.status());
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
                let words = TEXTS[number as usize % TEXTS.len()].parse().ok();
                World::new(&Setup { words, ..released(number) })
            }
            _ => break,
        };
        runs.push((format!("special-{number}"), Run::new(world).play(number, 1500)));
    }
    runs
}

/// Compares a mode's runs with their digests, and checks that they met each of `events`.
fn check(mode: Mode, version: u32, events: &[&str]) {
    let rules = Rules::new(mode, version).unwrap();
    let runs = runs(rules);
    let line = |(name, run): &(String, Run)| {
        format!("{mode} {name} ticks={} {:016x}", run.world.ticks(), run.digest.0)
    };
    let digests =
        fs::read_to_string(project(&format!("tests/data/{}/digests.txt", folder(rules)))).unwrap();
    let expected: Vec<_> = digests.lines().filter(|line| line.starts_with(mode.name())).collect();
    let lines = || runs.iter().map(line).collect::<Vec<_>>().join("\n");
    assert!(!expected.is_empty(), "these rules aren't pinned yet. Add:\n{}", lines());
    let changed = runs.iter().zip(&expected).filter(|(run, expected)| line(run) != **expected);
    let changed: Vec<_> = changed.map(|((name, _), _)| name).collect();
    assert!(
        changed.is_empty(),
        "{} of {} {mode} runs changed: {changed:?}",
        changed.len(),
        runs.len()
    );
    assert_eq!(runs.len(), expected.len());
    for event in events {
        let mut seen = runs.iter().flat_map(|(_, run)| &run.seen);
        assert!(seen.any(|seen| seen.starts_with(event)), "no {mode} run met {event}");
    }
}

#[test]
fn ascent_1_is_unchanged() {
    let gates = ["GateCleared(Swarm", "GateCleared(Meteors", "GateCleared(Maze", "ReachedHeaven"];
    let others = ["Hit", "Fell", "Returned", "HaloBroke", "Stomped", "GameOver"];
    check(Mode::Ascent, 1, &[&gates[..], &others].concat());
}

#[test]
fn classic_1_is_unchanged() {
    check(Mode::Classic, 1, &["Bounced(Spring", "BouncedOffFloor", "GameOver"]);
}

#[test]
fn swarm_1_is_unchanged() {
    check(
        Mode::Gate(GateKind::Swarm),
        1,
        &["Destroyed(Letter", "GateCleared", "Returned", "GameOver"],
    );
}

#[test]
fn meteors_1_is_unchanged() {
    check(Mode::Gate(GateKind::Meteors), 1, &["GateCleared", "Returned", "GameOver"]);
}

#[test]
fn maze_1_is_unchanged() {
    check(Mode::Gate(GateKind::Maze), 1, &["Collected(Key", "GateCleared", "Returned"]);
}

#[test]
fn ascent_2_is_unchanged() {
    let gates = ["GateCleared(Swarm", "GateCleared(Meteors", "GateCleared(Maze", "Blessed"];
    let moves = ["DiveLanded", "Flapped", "FlapCharged", "ChainBanked", "OutOfShots", "Thundered"];
    let others =
        ["Engulfed", "GustComing", "Lifted", "Stomped(Guardian", "ReachedHeaven", "GameOver"];
    check(Mode::Ascent, 2, &[&gates[..], &moves, &others].concat());
}

#[test]
fn swarm_2_is_unchanged() {
    check(Mode::Gate(GateKind::Swarm), 2, &["Overrun", "OutOfShots", "GateCleared", "GameOver"]);
}

#[test]
fn meteors_2_is_unchanged() {
    check(Mode::Gate(GateKind::Meteors), 2, &["OutOfShots", "GateCleared", "GameOver"]);
}
