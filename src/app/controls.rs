//! Tracks the keys and the mouse, and turns them into menu events and each tick's input.

use super::steering;
use crate::gfx::Point;
use crate::input::{Action, Bindings, Control, InputContext, InputEvent, MouseButton, Player};
use crate::sim::{Button, Input, World};
use crate::view::Painter;
use std::time::Duration;

/// Room for more than anybody holds at once, so that a press doesn't allocate.
const MAX_HELD: usize = 32;
/// A click this soon after the window gets the focus is the click that gave it.
const FOCUS_CLICK_TIME: Duration = Duration::from_millis(250);
const LEFT_BUTTON: Control = Control::Mouse(MouseButton::Left);

/// What the player did, for a screen to react to. Places are in the menus' coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UiEvent {
    Press(Action),
    Hover(Point),
    Click(Point),
    /// The pointer moved with its button down.
    Drag(Point),
    FocusLost,
    FocusGained,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Focus {
    #[default]
    Held,
    Lost,
    RegainedAt(Duration),
}

pub struct Controls {
    pub bindings: Bindings,
    /// In the order that they were pressed.
    held: Vec<Control>,
    /// Pressed since the last tick, which takes them even if they have been released.
    tapped: Vec<Control>,
    /// The one whose auto-repeat counts: a direction that was pressed on this screen.
    repeating: Option<Control>,
    /// It changed the screen, so it does nothing in play until it is released.
    spent: Option<Control>,
    pointer: Option<Point>,
    /// The mouse has moved since a key last steered.
    mouse_steers: bool,
    focus: Focus,
}

impl Default for Controls {
    fn default() -> Self {
        let (held, tapped) = (Vec::with_capacity(MAX_HELD), Vec::with_capacity(MAX_HELD));
        let (bindings, repeating, spent, pointer, focus) = Default::default();
        Self { bindings, held, tapped, repeating, spent, pointer, mouse_steers: false, focus }
    }
}

impl Controls {
    pub fn receive(
        &mut self,
        event: InputEvent,
        context: InputContext,
        now: Duration,
        painter: &Painter,
    ) -> Option<UiEvent> {
        let ignores_mouse = match self.focus {
            Focus::Held => false,
            Focus::Lost => true,
            Focus::RegainedAt(time) => now.saturating_sub(time) < FOCUS_CLICK_TIME,
        };
        match event {
            InputEvent::Down(Control::Mouse(_)) if ignores_mouse => {
                // The click may be reported before the focus that it brings.
                self.focus =
                    if self.focus == Focus::Lost { Focus::RegainedAt(now) } else { Focus::Held };
                None
            }
            InputEvent::Down(control) => self.press(control, context),
            InputEvent::Up(control) => {
                self.held.retain(|&held| held != control);
                self.spent.take_if(|spent| *spent == control);
                None
            }
            InputEvent::PointerMoved(pixel) => {
                let at = painter.locate(pixel);
                self.pointer = Some(at);
                let is_inside = painter.window().contains(at) && !ignores_mouse;
                self.mouse_steers |= is_inside;
                match self.held.contains(&LEFT_BUTTON) {
                    true => Some(UiEvent::Drag(at)),
                    false => is_inside.then_some(UiEvent::Hover(at)),
                }
            }
            InputEvent::FocusGained => {
                if self.focus == Focus::Lost {
                    self.focus = Focus::RegainedAt(now);
                }
                Some(UiEvent::FocusGained)
            }
            InputEvent::FocusLost => {
                self.focus = Focus::Lost;
                self.release_all();
                Some(UiEvent::FocusLost)
            }
        }
    }

    fn press(&mut self, control: Control, context: InputContext) -> Option<UiEvent> {
        let action = self.bindings.action(context, control).map(|(_, action)| action);
        if self.held.contains(&control) {
            return action.filter(|_| self.repeating == Some(control)).map(UiEvent::Press);
        }
        self.held.push(control);
        self.tapped.retain(|&tapped| tapped != control);
        self.tapped.push(control);
        if action.is_some_and(|action| action.direction() != (0, 0)) {
            self.repeating = Some(control);
        }
        match control {
            LEFT_BUTTON => self.pointer.map(UiEvent::Click),
            _ => action.map(UiEvent::Press),
        }
    }

    pub fn release_all(&mut self) {
        self.held.clear();
        self.spent = None;
        self.forget_taps();
    }

    /// Keeps what was pressed on one screen from acting on the next.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
        self.repeating = None;
    }

    /// Notes that `control` has just changed the screen.
    pub fn spend(&mut self, control: Control) {
        self.spent = Some(control);
        // Whoever works the menus by key doesn't expect the mouse to steer.
        self.mouse_steers &= matches!(control, Control::Mouse(_));
    }

    pub fn mouse_steers(&self) -> bool {
        self.mouse_steers
    }

    /// A player's input for `world`'s next tick. The mouse belongs to the first player.
    pub fn take_input(&mut self, player: Player, world: &World) -> Input {
        let action = |control| {
            let bound = self.bindings.action(InputContext::Play, control);
            bound.filter(|&(owner, _)| owner == player).map(|(_, action)| action)
        };
        let (mut input, mut sideways, mut downward) = (Input::IDLE, 0, 0);
        let active =
            self.held.iter().chain(&self.tapped).filter(|&&control| Some(control) != self.spent);
        // Of two opposite keys the later wins, and the other takes over when that is released.
        for action in active.filter_map(|&control| action(control)) {
            match action.direction() {
                (0, 0) if action == Action::Fire => input = input.with(Button::Fire),
                (0, 0) => {}
                (0, sign) => downward = sign,
                (sign, _) => sideways = sign,
            }
        }
        self.tapped.retain(|&control| action(control).is_none());
        let input = input.heading(sideways, downward);
        if player != Player::ONE {
            return input;
        }
        self.mouse_steers &= !steering::keys_take_over(world, sideways, downward);
        match self.pointer.filter(|_| self.mouse_steers) {
            Some(pointer) => steering::towards(pointer, world, input),
            None => input,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Binding, Key};
    use crate::sim::{Events, Mode, Setup};
    use crate::skin::Skin;
    use crate::view::Scale;
    use InputEvent::{Down, Up};

    const LEFT: Control = Control::Key(Key::Left);
    const RIGHT: Control = Control::Key(Key::Right);
    const A: Control = Control::Key(Key::A);

    /// Plays a tick of Classic after each group of events, and gives how far the angel moved in each.
    fn moves(groups: &[&[InputEvent]]) -> Vec<i64> {
        let painter = Painter::new(Skin::built_in(), Scale::ONE.frame());
        let (mut controls, mut world) =
            (Controls::default(), World::new(&Setup::new(Mode::Classic, 1)));
        let mut tick = |events: &&[InputEvent]| {
            for &event in *events {
                controls.receive(event, InputContext::Play, Duration::ZERO, &painter);
            }
            let before = world.angel().centre.x;
            world.step(controls.take_input(Player::ONE, &world), &mut Events::default());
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
    fn each_player_gets_only_their_own_keys() {
        let (mut controls, world) =
            (Controls::default(), World::new(&Setup::new(Mode::Classic, 1)));
        let second = Binding { context: None, control: A, player: Player(1), action: Action::Fire };
        controls.bindings.0.to_mut().insert(0, second);
        for control in [A, RIGHT] {
            controls.press(control, InputContext::Play);
        }
        let inputs = [Player::ONE, Player(1)].map(|player| controls.take_input(player, &world));
        assert_eq!(inputs, [Button::Right.into(), Button::Fire.into()]);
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
