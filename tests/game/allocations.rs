//! A steady frame allocates nothing.

use crate::driver::*;
use crate::golden::progress::{self, ascent, regular};
use crate::racing::{SAFE_SEED, race_of};
use crate::scratch::{Scratch, replay};
use stairs_to_heaven::app::{Course, FirstScreen};
use stairs_to_heaven::input::{InputEvent, Key};
use stairs_to_heaven::look::{Look, Outfit, TrailStyle};
use stairs_to_heaven::pilot::Skill;
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::Mode;
use stairs_to_heaven::skin::{Skin, Slot};
use stairs_to_heaven::view::{Scale, Size};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[allow(unsafe_code)]
// SAFETY: every call is passed on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: as above.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// With the art already decoded, the game is done reading ahead long before the showing that counts.
fn start(opening: FirstScreen) -> Driver {
    for &slot in Slot::ALL {
        Skin::built_in().art(slot);
    }
    Driver::in_home(opening, Scratch::new())
}

/// Plays `frames` frames with `each` before every one, and counts this thread's allocations.
fn allocations(game: &mut Driver, frames: u32, each: impl Fn(&mut Driver, u32)) -> u64 {
    game.size = Scale::new(0.5).unwrap().frame();
    let before = ALLOCATIONS.get();
    for frame in 0..frames {
        each(game, frame);
        game.frame_after(TICK);
        game.app.take_cues().for_each(drop);
    }
    ALLOCATIONS.get() - before
}

/// Each picture and letter is resampled when it is first drawn, so the first showing warms up.
#[test]
fn a_second_showing_of_a_whole_climb_allocates_nothing() {
    ["stored/ascent", "pinned/rules-2/ascent-1"].map(replay).into_iter().for_each(show_twice);
}

fn show_twice(replay: Replay) {
    let frames = replay.ticks() / 8 + 2;
    let mut game = start(FirstScreen::Watch(replay));
    game.press(&[crate::driver::UP; 3]);
    let showings = [(); 2].map(|()| {
        game.press(&[SPACE, Key::Home.into()]).wait(1).press(&[SPACE]);
        let count = allocations(&mut game, frames, |_, _| {});
        game.press(&[Key::Home.into(), SPACE]);
        count
    });
    assert!(showings[0] > 0 && showings[1] == 0, "{showings:?}");
}

#[test]
fn the_side_cards_and_an_outfit_allocate_nothing() {
    let memory = regular();
    memory.0.borrow_mut().settings.look =
        Look { outfit: Outfit::Scarf, trail: TrailStyle::Sparkles };
    let mut game = Driver::in_memory(progress::start(ascent(3)), &memory);
    let tries = [(); 3].map(|()| {
        game.size = Size::new(444, 250);
        // The storage in memory makes room for the first input.
        game.wait(1);
        let before = ALLOCATIONS.get();
        for _ in 0..200 {
            game.frame_after(TICK);
        }
        let count = ALLOCATIONS.get() - before;
        game.press(&[ESCAPE, Key::R.into()]);
        count
    });
    assert!(tries[0] > 0 && tries[2] == 0, "{tries:?}");
}

#[test]
fn playing_and_recording_a_run_again_allocates_nothing() {
    let steer = |game: &mut Driver, frame: u32| {
        assert_ne!(game.app.title(), "Game over");
        let key = [LEFT, SPACE, RIGHT][frame as usize / 6 % 3];
        game.app.receive(if frame % 6 < 5 { InputEvent::Down(key) } else { InputEvent::Up(key) });
    };
    for mode in Mode::ALL {
        let mut game = start(tower(mode, 3));
        // The next tries have a ghost and a best height, which are new things to draw.
        let tries = [(); 4].map(|()| {
            let count = allocations(&mut game, 270, steer);
            game.app.receive(InputEvent::FocusLost);
            game.press(&[Key::R.into()]);
            count
        });
        assert!(tries[0] > 0 && tries[3] == 0, "{mode}: {tries:?}");
    }
}

#[test]
fn a_race_of_four_run_again_allocates_nothing() {
    for mode in Course::MODES {
        let mut game = start(race_of(mode, SAFE_SEED, 1, &[Skill::Expert; 3]));
        let tries = [(); 2].map(|()| {
            // A simulated player fills its memory of the screen in the first few ticks.
            let count = allocations(game.count_down().wait(20), 500, |game, frame| {
                let key = Key::F.into();
                game.app
                    .receive([InputEvent::Down(key), InputEvent::Up(key)][frame as usize / 9 % 2]);
            });
            assert_eq!(game.app.title(), "Race");
            game.press(&[ESCAPE, Key::R.into()]);
            count
        });
        assert!(tries[0] > 0 && tries[1] == 0, "{mode}: {tries:?}");
    }
}
