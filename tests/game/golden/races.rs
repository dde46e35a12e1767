//! Races for the golden frames. People steer in all of them, so tuning a simulated player changes none.

use crate::driver::*;
use crate::racing::{A, F, race_of};
use crate::scratch::replay;
use stairs_to_heaven::app::FirstScreen;
use stairs_to_heaven::input::{Control, InputEvent, Key};
use stairs_to_heaven::sim::Mode;
use stairs_to_heaven::snapshot::Snapshot;
use stairs_to_heaven::view::Size;

pub fn at(size: Size, game: Driver) -> Snapshot {
    // A small change of size would be taken for a step of a drag.
    game.sized(Size::new(1, 1)).sized(size).snapshot()
}

pub fn lobby() -> Driver {
    let mut game = Driver::new(FirstScreen::Lobby);
    game.press(&[F, ENTER]).focus("Lane 4").press(&[LEFT]).wait(10);
    game
}

pub fn starting(people: u8) -> Driver {
    let mut game = Driver::new(race_of(Mode::Ascent, 3, people, &[]));
    game.wait(50);
    game
}

/// The second person plays a recorded climb, while the first does nothing.
pub fn climbed(ticks_after_the_finish: i32) -> Driver {
    let (climb, mut finish) = (replay("classic/long-climb"), 0);
    climb.run(|world| finish += i32::from(world.status().height.floor() < 10_000));
    let inputs: Vec<_> = climb.inputs().take((finish + ticks_after_the_finish) as usize).collect();
    let mut game = Driver::new(race_of(Mode::Classic, climb.setup.seed, 2, &[]));
    game.count_down().play(&inputs);
    game
}

pub fn rematch() -> Driver {
    let mut game = climbed(1);
    game.until("Podium");
    game.press(&[Key::R.into()]).count_down().wait(12);
    game
}

/// Each person steers from side to side at a pace of their own, for this many ticks or to the podium.
pub fn steered(mode: Mode, people: u8, ticks: u32) -> Driver {
    let [d, j, l, four, six] =
        [Key::D, Key::J, Key::L, Key::NumPad4, Key::NumPad6].map(Control::Key);
    let mut game = Driver::new(race_of(mode, 17, people, &[]));
    game.count_down();
    for tick in 0..ticks {
        if game.app.title() == "Podium" {
            game.wait(60);
            break;
        }
        for (keys, pace) in [([A, d], 19), ([LEFT, RIGHT], 26), ([l, j], 13), ([six, four], 31)] {
            let side = (tick / pace % 2) as usize;
            game.app.receive(InputEvent::Up(keys[1 - side]));
            game.app.receive(InputEvent::Down(keys[side]));
        }
        game.tick();
    }
    game
}
