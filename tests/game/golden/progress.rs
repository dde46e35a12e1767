//! A player who has been coming back for some weeks, and the screens that show it.

use crate::driver::*;
use crate::memory::Memory;
use stairs_to_heaven::app::{FirstScreen, RunRequest, Storage};
use stairs_to_heaven::look::{Look, Outfit, TrailStyle};
use stairs_to_heaven::math::px;
use stairs_to_heaven::pilot::{Skill, simulate};
use stairs_to_heaven::sim::{Events, Input, Mode, Rules, Setup, World};
use stairs_to_heaven::view::Size;

/// The tower of the day that tests run on.
pub const TODAY: u64 = 20_270_314;

pub fn ascent(seed: u64) -> Setup {
    Setup::with_rules(Rules::newest(Mode::Ascent), seed)
}

pub fn start(setup: Setup) -> FirstScreen {
    FirstScreen::Play(RunRequest::Seed(setup))
}

/// Daily runs, the last four in a row up to yesterday. Their results are only claimed, so that no
/// change to the rules alters them.
pub fn regular() -> Memory {
    let mut memory = Memory::default();
    for day in [2_u64, 3, 6, 10, 11, 12, 13] {
        let (points, height, chain) = (day * day * 131, day * 1500, day + 1);
        let text = format!(
            "stairs-replay 1\nmode ascent 3\nseed 202703{day:02}\ndate 2027-03-{day:02}\n\
             #!tally ticks={day}000 points={points} stomps={day} stars=41 flaps=3 kills=2 lanterns=1 \
             sunbeams=0 gates=1 blessings={day} storm_shots=1 peaceful=4000 unhurt=6100 \
             flapless=900 sprint=5000 flawless=0\n1 left\n\
             result ticks={day}000 points={points} over=yes won=no deaths=3 height={height} sky=1 \
             dives=30 chain={chain}"
        );
        let path = memory.new_run_path(Mode::Ascent);
        memory.save_run(&path, &text.parse().unwrap());
    }
    memory
}

/// Wins whose order by height isn't their order by points. These results too are only claimed.
pub fn beyond() -> Memory {
    let mut memory = Memory::default();
    for (points, height) in [(90_000, 36_000), (80_000, 37_500), (70_000, 48_340), (60_000, 40_120)]
    {
        let text = format!(
            "stairs-replay 1\nmode ascent 3\nseed {points}\ndate 2027-03-01\n1 left\n\
             result ticks=9000 points={points} over=yes won=yes deaths=3 height={height} sky=5 \
             dives=30 chain=9"
        );
        let path = memory.new_run_path(Mode::Ascent);
        memory.save_run(&path, &text.parse().unwrap());
    }
    memory
}

impl Driver {
    pub fn sized(mut self, size: Size) -> Self {
        self.size = size;
        self.wait(0);
        self
    }
}

pub fn menus(size: Size, labels: &str) -> Driver {
    let mut game = Driver::in_memory(FirstScreen::Title, &regular()).sized(size);
    game.choose(labels).wait(30);
    game
}

/// At the foot of today's tower.
pub fn daily(size: Size) -> Driver {
    Driver::in_memory(start(ascent(TODAY)), &regular()).sized(size)
}

/// A simulated player's inputs, until `stop` holds or the run ends.
pub fn inputs_until(setup: &Setup, skill: Skill, stop: impl Fn(&World) -> bool) -> Vec<Input> {
    let (mut world, mut events) = (World::new(setup), Events::default());
    let goes_on = |&input: &Input| {
        let goes_on = !stop(&world);
        world.step(input, &mut events);
        goes_on
    };
    simulate(setup, skill).into_iter().take_while(goes_on).collect()
}

/// The result card after a novice's whole run on today's tower.
pub fn result(size: Size, memory: &Memory) -> Driver {
    let mut game = Driver::in_memory(start(ascent(TODAY)), memory).sized(size);
    game.play(&simulate(&ascent(TODAY), Skill::Novice)).wait(210);
    assert_eq!(game.app.title(), "Game over");
    game
}

/// A second try at today's tower, in a chain, beside the ghost of the first.
pub fn second_try(size: Size) -> Driver {
    let memory = regular();
    memory.0.borrow_mut().settings.look =
        Look { outfit: Outfit::Scarf, trail: TrailStyle::Sparkles };
    let mut game = result(size, &memory);
    let inputs = inputs_until(&ascent(TODAY), Skill::Expert, |world| {
        let status = world.status();
        status.height > px(1500) && status.chain.is_some_and(|chain| chain.length > 3)
    });
    game.press(&[ENTER]).play(&inputs).wait(0);
    game
}
