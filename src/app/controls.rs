//! Which keys are held, and where the mouse points.

use super::screen::UiEvent;
use super::{InputEvent, Key, steering};
use crate::gfx::Point;
use crate::sim::{Button, Input, World};
use crate::view::Painter;

/// More than there are keys.
const MAX_KEYS: usize = 32;

pub struct Controls {
    /// In the order that they were pressed.
    held: Vec<Key>,
    /// Pressed since the last tick, which takes them even if they have been let go.
    tapped: Vec<Key>,
    /// The arrow whose repeats count: one that was pressed on this screen.
    repeating: Option<Key>,
    pointer: Option<Point>,
    /// The mouse has moved since a key last steered.
    mouse_steers: bool,
}

impl Controls {
    pub fn new() -> Self {
        let keys = || Vec::with_capacity(MAX_KEYS);
        Self { held: keys(), tapped: keys(), repeating: None, pointer: None, mouse_steers: false }
    }

    pub fn receive(&mut self, signal: InputEvent, painter: &Painter) -> Option<UiEvent> {
        match signal {
            InputEvent::Down(key) => self.press(key),
            InputEvent::Up(key) => {
                self.held.retain(|&held| held != key);
                None
            }
            InputEvent::PointerMoved(pixel) => {
                let at = painter.locate(pixel);
                self.pointer = Some(at);
                let is_inside = painter.window().contains(at);
                self.mouse_steers |= is_inside;
                match self.held.contains(&Key::Click) {
                    true => Some(UiEvent::Drag(at)),
                    false => is_inside.then_some(UiEvent::Hover(at)),
                }
            }
            InputEvent::FocusGained => Some(UiEvent::FocusGained),
            InputEvent::FocusLost => {
                self.release_all();
                Some(UiEvent::FocusLost)
            }
        }
    }

    fn press(&mut self, key: Key) -> Option<UiEvent> {
        if self.held.contains(&key) {
            return (self.repeating == Some(key)).then_some(UiEvent::Press(key));
        }
        self.held.push(key);
        self.tapped.retain(|&tapped| tapped != key);
        self.tapped.push(key);
        if let Key::Arrow(..) = key {
            self.repeating = Some(key);
        }
        match key {
            Key::Click => self.pointer.map(UiEvent::Click),
            key => Some(UiEvent::Press(key)),
        }
    }

    pub fn release_all(&mut self) {
        self.held.clear();
        self.forget_taps();
    }

    /// Keeps what was pressed for one screen from acting on the next.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
        self.repeating = None;
    }

    pub fn mouse_steers(&self) -> bool {
        self.mouse_steers
    }

    /// Until it moves again.
    pub fn ignore_pointer(&mut self) {
        self.mouse_steers = false;
    }

    /// The input for `world`'s next tick.
    pub fn take_input(&mut self, world: &World) -> Input {
        let (mut input, mut sideways, mut downward) = (Input::IDLE, 0, 0);
        // Of two opposite keys the later wins, and the other takes over when that is let go.
        for &key in self.held.iter().chain(&self.tapped) {
            match key {
                Key::Arrow(direction, _) => match direction.signs() {
                    (0, sign) => downward = sign,
                    (sign, _) => sideways = sign,
                },
                Key::Space | Key::Click => input = input.with(Button::Fire),
                Key::RightClick => downward = -1,
                _ => {}
            }
        }
        self.tapped.clear();
        self.mouse_steers &= !steering::keys_take_over(world, sideways, downward);
        let input = input.heading(sideways, downward);
        match self.pointer.filter(|_| self.mouse_steers) {
            Some(pointer) => steering::towards(pointer, world, input),
            None => input,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Cluster, Direction};
    use crate::sim::{Events, Mode, Setup};
    use crate::skin::Skin;
    use crate::view::Scale;
    use InputEvent::{Down, Up};

    const LEFT: Key = Key::Arrow(Direction::Left, Cluster::Arrows);
    const RIGHT: Key = Key::Arrow(Direction::Right, Cluster::Arrows);
    const A: Key = Key::Arrow(Direction::Left, Cluster::Letters);

    /// Plays a tick of Classic after each group of signals, and gives how far the angel moved in each.
    fn moves(groups: &[&[InputEvent]]) -> Vec<i64> {
        let painter = Painter::new(Skin::built_in(), Scale::ONE.frame());
        let (mut controls, mut world) =
            (Controls::new(), World::new(&Setup::new(Mode::Classic, 1)));
        let mut tick = |signals: &&[InputEvent]| {
            for &signal in *signals {
                controls.receive(signal, &painter);
            }
            let before = world.angel().centre.x;
            world.step(controls.take_input(&world), &mut Events::default());
            (world.angel().centre.x - before).floor()
        };
        groups.iter().map(&mut tick).collect()
    }

    #[test]
    fn the_later_key_wins_and_the_other_resumes() {
        assert_eq!(moves(&[&[Down(LEFT)], &[Down(RIGHT)], &[], &[Up(RIGHT)]]), [-5, 5, 5, -5]);
        assert_eq!(moves(&[&[Down(RIGHT)], &[Down(LEFT)], &[], &[Up(LEFT)]]), [5, -5, -5, 5]);
    }

    #[test]
    fn a_repeat_does_not_make_a_key_the_later_one() {
        assert_eq!(moves(&[&[Down(LEFT), Down(RIGHT)], &[Down(LEFT)]]), [5, 5]);
    }

    #[test]
    fn a_tap_between_two_ticks_steers_for_one() {
        assert_eq!(moves(&[&[Down(LEFT), Up(LEFT)], &[]]), [-5, 0]);
    }

    #[test]
    fn two_keys_for_one_way_are_held_apart() {
        assert_eq!(moves(&[&[Down(LEFT), Down(A)], &[Up(A)], &[Up(LEFT)]]), [-5, -5, 0]);
    }

    #[test]
    fn losing_focus_lets_go_of_every_key() {
        assert_eq!(moves(&[&[Down(LEFT)], &[Down(RIGHT), InputEvent::FocusLost]]), [-5, 0]);
    }

    #[test]
    fn the_angel_goes_to_a_resting_pointer_and_stays_until_a_key_takes_over() {
        let pointer = InputEvent::PointerMoved(Point::new(172.0, 100.0));
        let groups: [&[InputEvent]; 7] =
            [&[pointer], &[], &[], &[], &[Down(LEFT)], &[Up(LEFT)], &[]];
        assert_eq!(moves(&groups), [5, 5, 0, 0, -5, 0, 0]);
    }
}
