//! Nothing hides the angel, a sign or a hazard, and no words cover other words.

use crate::app::memory::Memory;
use crate::app::*;
use crate::input::Key;
use crate::pilot::{Skill, simulate};
use crate::sim::{Actor, ActorId, ActorKind, Button, Input, Mode, Pose, Rules, Scene, Setup};
use crate::view::Drawn;

const WINDOWS: [Size; 2] = [Size::new(240, 350), Size::new(480, 270)];
const TICK: Duration = Duration::from_millis(20);
/// One tick in this many is drawn and checked.
const STRIDE: u32 = 7;

fn is_angel(actor: &Actor) -> bool {
    (actor.kind, actor.id) == (ActorKind::Angel, ActorId::ONLY)
}

/// Whether no words may cover it.
fn matters(actor: &Actor) -> bool {
    is_angel(actor)
        || matches!(actor.kind, ActorKind::Hazard(_) | ActorKind::Warning | ActorKind::Gust)
}

/// A game that checks its own frames.
struct WatchedGame {
    app: App,
    size: Size,
    ticks: u32,
    /// For a failure's message.
    name: String,
}

impl WatchedGame {
    fn new(first: FirstScreen, size: Size, name: String) -> Self {
        let mut app = App::new(first, Memory::default().environment());
        app.flush();
        app.painter.take_traces();
        app.frame(Duration::ZERO, Size::new(0, 0));
        Self { app, size, ticks: 0, name }
    }

    fn is_in_play(&self) -> bool {
        self.app.screens.last().is_some_and(|screen| screen.layer() != Layer::Dialog)
    }

    fn hold(&mut self, input: Input) {
        let keys = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Space];
        for (button, key) in Button::ALL.into_iter().zip(keys) {
            let event = if input.holds(button) { InputEvent::Down } else { InputEvent::Up };
            self.app.receive(event(key.into()));
        }
    }

    fn tick(&mut self) {
        self.ticks += 1;
        if self.ticks % 400 == 1 {
            // Muting shows a notice.
            self.app.receive(InputEvent::Down(Key::M.into()));
            self.app.receive(InputEvent::Up(Key::M.into()));
        }
        let is_drawn = self.ticks.is_multiple_of(STRIDE);
        self.app.frame(TICK * self.ticks, if is_drawn { self.size } else { Size::new(0, 0) });
        if is_drawn && self.is_in_play() {
            self.check();
        }
    }

    fn check(&mut self) {
        let traces = self.app.painter.take_traces();
        // A replay pauses at its end, and a still screen isn't drawn again.
        if traces.is_empty() && self.app.screens[0].time_scale().is_none() {
            return;
        }
        let when = format!("{} in {:?}, at tick {}", self.name, self.size, self.ticks);
        // The letter on a hazard of Swarm is a part of that hazard.
        let is_letter = |words: &str| words.len() == 1 && !words.as_bytes()[0].is_ascii_digit();
        for (index, back) in traces.iter().enumerate() {
            let fronts = traces[index + 1..].iter();
            for front in fronts.filter(|front| !front.rect.intersect(back.rect).is_empty()) {
                let is_hidden = match (&back.drawn, &front.drawn) {
                    (Drawn::Words(words), _) | (_, Drawn::Words(words)) if is_letter(words) => {
                        false
                    }
                    (Drawn::Words(_), Drawn::Words(_)) => true,
                    // A hazard comes in from behind the HUD, while it can't hurt and has a sign.
                    (Drawn::Actor(actor), Drawn::Words(_) | Drawn::Plate) => {
                        let is_coming_in = (actor.pose == Pose::Blinking && !is_angel(actor))
                            && (actor.centre.y - actor.size.y / 2).floor() <= 35;
                        matters(actor) && !is_coming_in
                    }
                    _ => false,
                };
                assert!(!is_hidden, "{when}: {front:?} covers {back:?}");
            }
        }

        let Some(run) = self.app.screens[0].run().filter(|_| worlds(&self.app.screens) == 1) else {
            return;
        };
        let drawn = |wanted: Actor| {
            traces.iter().find_map(move |trace| match trace.drawn {
                Drawn::Actor(it) if (it.kind, it.id) == (wanted.kind, wanted.id) => Some(it),
                _ => None,
            })
        };
        for sign in run.stage().actors().filter(|actor| actor.kind == ActorKind::Warning) {
            let is_over = run.world().status().lives.is_some_and(|lives| lives.left() == 0);
            assert!(is_over || drawn(sign).is_some(), "{when}: {sign:?} isn't drawn");
        }
        let (angel, status) = (run.world().angel(), run.world().status());
        if status.scene == Scene::Fight && angel.centre.y.floor() < 400 {
            let top = drawn(angel).map(|angel| (angel.centre.y - angel.size.y / 2).floor());
            assert!(top > Some(20), "{when}: the angel's top is at {top:?}");
        }
    }
}

fn check_play(skill: Skill) {
    for (seed, rules) in (10 * skill as u64..).zip(Rules::ALL) {
        let setup = Setup::with_rules(rules, seed);
        let mut inputs = simulate(&setup, skill);
        inputs.truncate(if rules.mode() == Mode::Ascent { 15_000 } else { 1_500 });
        for size in WINDOWS {
            let first = FirstScreen::Play(RunRequest::Seed(setup.clone()));
            let mut game = WatchedGame::new(first, size, format!("{rules}, seed {seed}"));
            for &input in &inputs {
                game.hold(input);
                game.tick();
            }
            let played = game.app.screens[0].run().unwrap().replay();
            assert!(played.inputs().eq(inputs.iter().copied()), "{rules}: the keys went astray");
        }
    }
}

#[test]
fn a_novice_sees_everything() {
    check_play(Skill::Novice);
}

#[test]
fn a_regular_sees_everything() {
    check_play(Skill::Regular);
}

#[test]
fn an_expert_sees_everything() {
    check_play(Skill::Expert);
}

#[test]
fn towers_hide_nothing() {
    use crate::tower::{TRIALS, TUTORIAL};
    let built_in = TUTORIAL.iter().chain(TRIALS.iter().flatten().step_by(3));
    let texts = built_in.map(|trial| trial.tower.text().to_owned());
    // Every fourth row has a caption, and some of those are of the greatest length.
    let chatty = |(row, line): (usize, &str)| match row % 4 {
        0 if line.starts_with('|') => {
            format!("say {}\n{line}\n", "{down} to win. ".repeat(1 + row % 7))
        }
        _ => format!("{line}\n"),
    };
    for (index, text) in texts.enumerate() {
        let text =
            if index % 2 == 0 { text } else { text.lines().enumerate().map(chatty).collect() };
        let tower: crate::sim::Tower = text.parse().unwrap();
        let (name, mut replay) = (tower.name.clone(), Replay::new(Setup::of_tower(tower)));
        let inputs = simulate(&replay.setup, Skill::ALL[index % 3]);
        inputs.into_iter().take(1_500).for_each(|input| replay.push(input));
        let first = FirstScreen::Play(RunRequest::Seed(replay.setup.clone()));
        let mut game = WatchedGame::new(first, WINDOWS[index / 2 % 2], name.clone());
        for input in replay.inputs() {
            game.hold(input);
            game.tick();
        }
        let length = replay.ticks() + 60;
        let mut game = WatchedGame::new(FirstScreen::Watch(replay), WINDOWS[0], name);
        (0..length).for_each(|_| game.tick());
    }
}

#[test]
fn the_ending_hides_nothing() {
    let setup = Setup::with_rules(Rules::newest(Mode::Ascent), 1);
    let inputs = crate::pilot::solve(&setup, |_| {}).unwrap();
    let mut replay = Replay::new(setup);
    inputs.into_iter().for_each(|input| replay.push(input));
    for size in WINDOWS {
        let first = FirstScreen::Continue("run".into(), replay.clone());
        let mut game = WatchedGame::new(first, size, "the ending".into());
        game.app.screens.pop();
        (0..2_000).for_each(|_| game.tick());
        assert_eq!(game.app.screens[0].run().unwrap().world().status().scene, Scene::Heaven);
    }
}

#[test]
fn racers_see_everything() {
    let raced = Rules::ALL.into_iter().filter(|rules| Course::MODES.contains(&rules.mode()));
    for (seed, rules) in (0..).zip(raced) {
        for (size, rivals) in WINDOWS.into_iter().zip([&Skill::ALL[..], &[Skill::Expert]]) {
            let mut lineup = Lineup::new(Course::new(rules));
            lineup.seed = Some(seed);
            let first = FirstScreen::Race(lineup.with(1, rivals));
            let size = Size::new(2 * size.width, 2 * size.height);
            let mut game = WatchedGame::new(first, size, format!("a race of {rules}"));
            while game.is_in_play() && game.ticks < 2_000 {
                game.tick();
            }
            assert!(game.ticks > 300);
        }
    }
}

#[test]
fn replays_that_once_hid_things_hide_nothing() {
    for name in ["hidden-signs", "hidden-angel", "text-on-text"] {
        let path = format!("{}/tests/data/faults/{name}.replay", env!("CARGO_MANIFEST_DIR"));
        let replay = Replay::read(path.as_ref()).unwrap();
        let length = replay.ticks();
        let mut game = WatchedGame::new(FirstScreen::Watch(replay), WINDOWS[0], name.into());
        (0..length).for_each(|_| game.tick());
    }
}
