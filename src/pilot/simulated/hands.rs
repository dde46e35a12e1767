//! From what a simulated player means to do to the input that the game gets.

use super::errors::{delay, error};
use super::skill::PlayerProfile;
use crate::math::{Fixed, Random, Vec2, px};
use crate::sim::{Button, FIELD, Game, Input, World};
use std::collections::VecDeque;

/// The pointer waits on this row of the view, below the angel, where a click is a dive.
const RESTING_ROW: Fixed = px(340);
/// A move of the mouse is usually off by up to one part in this many of its length.
const MOVE_ERROR: i64 = 4;
/// Each tick, the hand corrects one part in this many of that error.
const CORRECTION: i64 = 25;

pub struct Hands {
    /// The buttons that it last meant to hold.
    meant: Input,
    /// Changes of buttons that its fingers have yet to make, each with its tick.
    pending: VecDeque<(u32, Input)>,
    held: Input,
    /// In the view.
    pointer: Vec2,
    /// The column that it last meant to point at, and how far from that the hand is heading.
    column: Fixed,
    column_error: Fixed,
}

impl Hands {
    pub fn new() -> Self {
        Self {
            meant: Input::IDLE,
            // More than the longest slip can hold up, so that playing doesn't allocate.
            pending: VecDeque::with_capacity(64),
            held: Input::IDLE,
            pointer: Vec2::new(FIELD.x / 2, RESTING_ROW),
            column: FIELD.x / 2,
            column_error: Fixed::ZERO,
        }
    }

    /// Call once a tick. `target_y` is where in the tower the creature is that it wants to shoot.
    pub fn act(
        &mut self,
        meant: Input,
        target_y: Option<Fixed>,
        world: &World,
        profile: &PlayerProfile,
        random: &mut Random,
    ) -> Input {
        let buttons = Button::ALL.into_iter().filter(|&button| meant.holds(button));
        self.press(buttons.fold(Input::IDLE, Input::with), world.ticks(), profile, random);
        let Some(column) = meant.pointer().map(|column| px(column.into())) else {
            return self.held;
        };
        let moved = (column - std::mem::replace(&mut self.column, column)).abs();
        self.column_error += error(random, moved / MOVE_ERROR) - self.column_error / CORRECTION;
        let row = target_y.map_or(RESTING_ROW, |y| y - world.status().camera.y);
        let goal = Vec2::new(column + self.column_error, row);
        self.pointer += (goal - self.pointer) / profile.mouse_lag;
        self.click(world).pointing_at(self.pointer.x.floor())
    }

    fn press(&mut self, buttons: Input, tick: u32, profile: &PlayerProfile, random: &mut Random) {
        if std::mem::replace(&mut self.meant, buttons) != buttons {
            let after_the_last = self.pending.back().map_or(0, |&(due, _)| due + 1);
            let due = tick + delay(random, profile.slip_ticks);
            self.pending.push_back((due.max(after_the_last), buttons));
        }
        if self.pending.front().is_some_and(|&(due, _)| due <= tick) {
            self.held = self.pending.pop_front().map_or(self.held, |(_, buttons)| buttons);
        }
    }

    /// A right-click flaps. One button both dives and shoots, and the game chooses by what is under
    /// the pointer, whichever the player meant.
    fn click(&self, world: &World) -> Input {
        let input = Input::IDLE.with_if(Button::Up, self.held.holds(Button::Up));
        if !self.held.holds(Button::Down) && !self.held.holds(Button::Fire) {
            return input;
        }
        let dives = matches!(world.game(), Game::Ascent(ascent)
    if ascent.can_dive() && !ascent.has_a_target_near(self.pointer));
        input.with(if dives { Button::Down } else { Button::Fire })
    }
}
