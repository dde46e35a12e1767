//! Ways to stage a frame.

use crate::driver::*;
use crate::memory::Memory;
use crate::scratch::{Scratch, files, project, replay};
use stairs_to_heaven::app::{FirstScreen, RunRequest};
use stairs_to_heaven::math::{Vec2, px};
use stairs_to_heaven::replay::{Replay, Speed};
use stairs_to_heaven::sim::ascent::Ascent;
use stairs_to_heaven::sim::{
    ActorKind, Blessing, Button, EventKind, Events, Game, GateKind, Input, Mode, PlatformKind,
    Rules, Setup, World,
};
use stairs_to_heaven::skin::Skin;
use stairs_to_heaven::snapshot::Snapshot;
use stairs_to_heaven::suite::{FrameSize, Renderer};
use stairs_to_heaven::view::{Blend, Painter, Scale, Size, Stage};

/// A world, played to the moment that is wanted.
pub struct Scene {
    world: World,
    stage: Stage,
    events: Events,
    /// What is held while the scene waits.
    script: Option<Replay>,
    skin: Skin,
    size: Size,
    blend: Blend,
}

impl Scene {
    fn of(world: World, seed: u64) -> Self {
        let (stage, events) = (Stage::new(&world, seed), Events::default());
        let (skin, size) = (Skin::built_in(), Scale::ONE.frame());
        Self { world, stage, events, script: None, skin, size, blend: Blend::LATEST }
    }

    pub fn new(mode: Mode, seed: u64) -> Self {
        Self::of(World::new(&Setup::new(mode, seed)), seed)
    }

    /// A sky of Ascent with only the angel and these things in it, at these places in the view.
    pub fn staged(sky: i64, angel: (i64, i64), things: &[(ActorKind, i64, i64)]) -> Self {
        Self::staged_by(Rules::first(Mode::Ascent), sky, angel, things)
    }

    pub fn staged_by(
        rules: Rules,
        sky: i64,
        (x, y): (i64, i64),
        things: &[(ActorKind, i64, i64)],
    ) -> Self {
        let things: Vec<_> = things.iter().map(|&(kind, x, y)| (kind, Vec2::px(x, y))).collect();
        Self::of(Game::Ascent(Ascent::staged(rules, px(sky), Vec2::px(x, y), &things)).into(), 1)
    }

    pub fn words(text: &str) -> Self {
        let mut setup = Setup::new(Mode::Gate(GateKind::Swarm), 1);
        setup.words = text.parse().ok();
        Self::of(World::new(&setup), 1)
    }

    /// Follows one of the stored replays.
    pub fn stored(name: &str) -> Self {
        Self::following(replay(&format!("stored/{name}")))
    }

    /// Follows an expert's climb under version 2.
    pub fn expert() -> Self {
        Self::following(pinned_climb())
    }

    /// Follows the pilot's practice.
    pub fn against_the_guardian() -> Self {
        Self::following(crate::ending::solved(Some(5)))
    }

    pub fn newest(mode: Mode, seed: u64) -> Self {
        Self::of(World::new(&Setup::with_rules(Rules::newest(mode), seed)), seed)
    }

    fn following(replay: Replay) -> Self {
        Self {
            script: Some(replay.clone()),
            ..Self::of(World::new(&replay.setup), replay.setup.seed)
        }
    }

    fn step(&mut self, input: Option<Input>) {
        let scripted = || self.script.as_ref()?.input_at(self.world.ticks());
        self.world.step(input.or_else(scripted).unwrap_or_default(), &mut self.events);
        self.stage.observe(&self.world, &self.events);
    }

    pub fn hold(mut self, input: impl Into<Input> + Copy, ticks: u32) -> Self {
        (0..ticks).for_each(|_| self.step(Some(input.into())));
        self
    }

    pub fn wait(mut self, ticks: u32) -> Self {
        (0..ticks).for_each(|_| self.step(None));
        self
    }

    pub fn until(mut self, is_it: impl Fn(EventKind) -> bool) -> Self {
        while !self.events.iter().any(|event| is_it(event.kind)) {
            assert!(!self.world.is_over() && self.world.ticks() < 50_000, "it never happened");
            self.step(None);
        }
        self
    }

    /// Steps off to the left, and falls out of the view.
    pub fn fall(self) -> Self {
        let is_down = self.world.status().lives.is_some_and(|lives| lives.is_down());
        let scene = if is_down { self.until(|what| what == EventKind::Returned) } else { self };
        scene.hold(Button::Left, 16).until(|what| what == EventKind::Fell)
    }

    /// At the foot of Dawn, with three blessings.
    pub fn blessed(version: u32, blessings: [Blessing; 3]) -> Self {
        let setup = Setup::with_rules(Rules::new(Mode::Ascent, version).unwrap(), 1);
        let game = blessings.into_iter().fold(Ascent::at(&setup, px(3)), Ascent::blessed_with);
        Self::of(Game::Ascent(game).into(), 1)
    }

    pub fn scale(self, factor: f32) -> Self {
        self.size(Scale::new(factor).unwrap().frame())
    }

    pub fn size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    pub fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    pub fn skin(self, folder: &str) -> Self {
        Self { skin: Skin::load(project(folder)).unwrap().0, ..self }
    }

    pub fn frame(self) -> Snapshot {
        let mut painter = Painter::new(self.skin, self.size);
        self.stage.draw(&mut painter, self.blend);
        Snapshot::of(painter.canvas()).with_state(stairs_to_heaven::suite::state(&self.world))
    }
}

/// A tower with every platform, pickup and hazard.
pub const EVERY_KIND: &str = include_str!("../../../src/suite/starter.tower");

/// The picture of the tower with this text, as `stairs test` draws it.
pub fn page(tower: &str) -> Snapshot {
    let (home, mut renderer) = (Scratch::new(), Renderer::new(Skin::built_in()));
    home.write("scene.tower", tower);
    let source = renderer.open(&home.path("scene.tower"), FrameSize::Scaled(Scale::ONE), None);
    renderer.draw(&mut source.unwrap(), 0).unwrap()
}

pub fn pinned_climb() -> Replay {
    replay("pinned/rules-2/ascent-1")
}

pub fn is_spring(what: EventKind) -> bool {
    matches!(what, EventKind::Bounced(PlatformKind::Spring, _))
}

/// The game of a player who has kept a run of Ascent and seven of Classic.
pub fn with_scores(opening: FirstScreen) -> Driver {
    let classics =
        files("tests/data/classic", "replay").into_iter().map(|path| Replay::read(&path).unwrap());
    let replays = classics.chain([replay("stored/ascent")]).zip(10..).map(|(mut replay, day)| {
        replay.date = format!("2027-02-{day}").parse().ok();
        replay.speed = if day == 14 { Speed::ThreeQuarters } else { Speed::Full };
        replay
    });
    Driver::in_memory(opening, &Memory::with_runs(replays))
}

/// A race against a short run that is also the best so far.
pub fn race() -> Driver {
    let rival = replay("classic/early-fall");
    Driver::in_memory(
        FirstScreen::Play(RunRequest::Ghost(Box::new(rival.clone()))),
        &Memory::with_runs([rival]),
    )
}

/// The stored gentle climb, at its ending.
pub fn in_heaven() -> Driver {
    at_the_ending(replay("stored/ascent"))
}

/// A winning run, played again by its keys until its ending has begun.
pub fn at_the_ending(climb: Replay) -> Driver {
    let mut won_at = None;
    climb.run(|world| won_at = won_at.or(world.status().won.then_some(world.ticks())));
    let mut game = Driver::new(super::progress::start(climb.setup.clone()));
    game.play(&Vec::from_iter(climb.inputs().take(won_at.unwrap() as usize))).wait(230);
    game
}

pub fn with_broken_skin() -> Driver {
    let home = Scratch::new();
    home.write("skin/angel.png", "");
    home.write("skin/platfrom.png", "");
    Driver::in_home(tower(Mode::Classic, 1), home)
}
