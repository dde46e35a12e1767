//! Tracks the keys, the mouse and the pads, and turns them into menu events and each tick's input.

use super::pointer::MouseSteering;
use super::steering;
use super::window::Cursor;
use crate::gfx::Point;
use crate::input::{Action, Bindings, InputContext, InputEvent, Seat};
use crate::input::{Control, Key, MouseButton, PadButton, PadId, StickAxis};
use crate::sim::{Button, Input, World};
use crate::view::{Area, Painter};
use std::time::Duration;

/// Room for more than anybody holds at once, so that a press doesn't allocate.
const MAX_HELD: usize = 32;
/// A click this soon after the window gets the focus is the click that gave it.
const FOCUS_CLICK_TIME: Duration = Duration::from_millis(250);
/// A stick counts as pressed beyond the first tilt, and as released within the second. The pad's own
/// dead zone has already been taken off.
const STICK_IN_PLAY: (f32, f32) = (0.2, 0.1);
/// Firmer, so that a push down a menu doesn't also change a value by straying sideways.
const STICK_IN_MENUS: (f32, f32) = (0.45, 0.3);
const LEFT_BUTTON: Control = Control::Mouse(MouseButton::Left);

/// What the player did, for a screen to react to. Places are in the menus' coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UiEvent {
    Press(Action),
    Hover(Point),
    Click(Point),
    /// The pointer moved with the left button down, or in [`InputContext::Raw`] with either.
    Drag(Point),
    /// A press in [`InputContext::Rebinding`] or [`InputContext::Raw`].
    Chosen(Control),
    /// Only in [`InputContext::Raw`].
    Released(Control),
    /// In notches, positive away from the player. It doesn't come in play, and nor does the next.
    Wheel(f32),
    Typed(char),
    FocusLost,
    FocusGained,
    PadRemoved,
}

impl UiEvent {
    /// Whether play should stop for this.
    pub fn pauses(self) -> bool {
        matches!(self, Self::Press(Action::Pause) | Self::FocusLost | Self::PadRemoved)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum WindowFocus {
    #[default]
    Held,
    Lost,
    RegainedAt(Duration),
}

pub struct Controls {
    pub bindings: Bindings,
    /// Where the field that the mouse steers in is drawn, in the menus' coordinates.
    pub field: Area,
    /// In the order that they were pressed.
    held: Vec<Control>,
    /// Pressed since the last tick, which takes them even if they have been released.
    tapped: Vec<Control>,
    /// The last direction pressed on this screen. Only it repeats while held, to scroll through a menu.
    repeating: Option<Control>,
    /// A key that confirmed a menu is ignored until it is released, so Enter on Resume doesn't also shoot.
    spent: Option<Control>,
    /// Whether the last press came from a key that was already down.
    is_repeat: bool,
    pointer: MouseSteering,
    /// What the left button does until it is released.
    click: Option<Action>,
    focus: WindowFocus,
}

impl Default for Controls {
    fn default() -> Self {
        let (held, tapped) = (Vec::with_capacity(MAX_HELD), Vec::with_capacity(MAX_HELD));
        let (bindings, repeating, spent, is_repeat, pointer, click, focus) = Default::default();
        Self {
            bindings,
            field: Area::FIELD,
            held,
            tapped,
            repeating,
            spent,
            is_repeat,
            pointer,
            click,
            focus,
        }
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
            WindowFocus::Held => false,
            WindowFocus::Lost => true,
            WindowFocus::RegainedAt(time) => now.saturating_sub(time) < FOCUS_CLICK_TIME,
        };
        match event {
            InputEvent::Down(Control::Mouse(_)) if ignores_mouse => {
                // The click may be reported before the focus that it brings.
                self.focus = if self.focus == WindowFocus::Lost {
                    WindowFocus::RegainedAt(now)
                } else {
                    WindowFocus::Held
                };
                None
            }
            // Pads report to every program, whichever has the focus.
            InputEvent::Down(Control::Pad(..)) | InputEvent::StickMoved(..)
                if self.focus == WindowFocus::Lost =>
            {
                None
            }
            InputEvent::Down(control) => self.press(control, context),
            InputEvent::Up(control) => {
                let is_wanted = context == InputContext::Raw && self.held.contains(&control);
                self.release(|held| held == control);
                is_wanted.then_some(UiEvent::Released(control))
            }
            InputEvent::Wheel(_) | InputEvent::Typed(_) if context == InputContext::Play => None,
            InputEvent::Wheel(notches) => Some(UiEvent::Wheel(notches)),
            InputEvent::Typed(character) => {
                let is_shortcut = self.holds_command() || self.holds_any(&Key::SUPER);
                (!is_shortcut && !character.is_control()).then_some(UiEvent::Typed(character))
            }
            InputEvent::StickMoved(pad, axis, tilt) => self.tilt(pad, axis, tilt, context),
            InputEvent::PadRemoved(pad) => {
                self.release(|held| matches!(held, Control::Pad(own, _) if own == pad));
                self.bindings.prompted = Seat::Solo;
                Some(UiEvent::PadRemoved)
            }
            InputEvent::PointerMoved(pixel) => {
                let at = painter.locate(pixel);
                self.pointer.is_idle = false;
                let is_inside = painter.window().contains(at) && !ignores_mouse;
                match is_inside && context == InputContext::Play {
                    true => self.pointer.move_to(at, now),
                    false => self.pointer.place(at),
                }
                let is_raw = context == InputContext::Raw;
                let drags =
                    |&held| held == LEFT_BUTTON || (is_raw && matches!(held, Control::Mouse(_)));
                match self.held.iter().any(drags) {
                    true => Some(UiEvent::Drag(at)),
                    false => is_inside.then_some(UiEvent::Hover(at)),
                }
            }
            InputEvent::PointerPlaced(pixel) => {
                self.pointer.place(painter.locate(pixel));
                None
            }
            InputEvent::KeyLabelled(key, label) => {
                self.bindings.set_label(key, label);
                None
            }
            InputEvent::FocusGained => {
                if self.focus == WindowFocus::Lost {
                    self.focus = WindowFocus::RegainedAt(now);
                }
                Some(UiEvent::FocusGained)
            }
            InputEvent::FocusLost => {
                self.focus = WindowFocus::Lost;
                self.release_all();
                Some(UiEvent::FocusLost)
            }
        }
    }

    fn press(&mut self, control: Control, context: InputContext) -> Option<UiEvent> {
        let action = self.bindings.action(context, control);
        let raw = (context == InputContext::Raw).then_some(UiEvent::Chosen(control));
        self.is_repeat = self.held.contains(&control);
        if self.is_repeat {
            return raw.or(action.filter(|_| self.repeating == Some(control)).map(UiEvent::Press));
        }
        let is_shortcut = matches!(control, Control::Key(_)) && self.holds_any(&Key::SUPER);
        self.held.push(control);
        if is_shortcut {
            self.spend(control);
            self.repeating = None;
            return raw;
        }
        let holds_alt = self.holds_any(&[Key::LeftAlt, Key::RightAlt]);
        if holds_alt && matches!(control, Control::Key(Key::Enter | Key::NumPadEnter)) {
            self.spend(control);
            return Some(UiEvent::Press(Action::FullScreen));
        }
        self.tapped.retain(|&tapped| tapped != control);
        self.tapped.push(control);
        self.pointer.is_idle = !matches!(control, Control::Mouse(_));
        self.bindings.prompted =
            if let Control::Pad(pad, _) = control { Seat::Pad(pad) } else { Seat::Solo };
        if matches!(context, InputContext::Rebinding | InputContext::Raw) {
            self.repeating = None;
            return Some(UiEvent::Chosen(control));
        }
        // Play must not resume with the angel heading for a button of the menu.
        match (context, control) {
            (InputContext::Play, Control::Mouse(_)) => self.pointer.steers = true,
            (InputContext::Play, _) => {}
            _ => self.pointer.stop_steering(),
        }
        if action.is_some_and(|action| action.direction() != (0, 0)) {
            self.repeating = Some(control);
        }
        match control {
            LEFT_BUTTON => self.pointer.at.map(UiEvent::Click),
            _ => action.map(UiEvent::Press),
        }
    }

    fn tilt(
        &mut self,
        pad: PadId,
        axis: StickAxis,
        tilt: f32,
        context: InputContext,
    ) -> Option<UiEvent> {
        let ways = match axis {
            StickAxis::X => [PadButton::StickLeft, PadButton::StickRight],
            StickAxis::Y => [PadButton::StickUp, PadButton::StickDown],
        };
        let [less, more] = ways.map(|way| Control::Pad(pad, way));
        let (pressed, released) =
            if context == InputContext::Play { STICK_IN_PLAY } else { STICK_IN_MENUS };
        let (towards, away) = if tilt < 0.0 { (less, more) } else { (more, less) };
        self.release(|held| held == away || (held == towards && tilt.abs() < released));
        let is_new = tilt.abs() > pressed && !self.held.contains(&towards);
        is_new.then(|| self.press(towards, context))?
    }

    fn release(&mut self, is_it: impl Fn(Control) -> bool) {
        self.held.retain(|&held| !is_it(held));
        self.spent.take_if(|spent| is_it(*spent));
    }

    fn release_all(&mut self) {
        self.held.clear();
        self.spent = None;
        self.forget_taps();
    }

    /// Keeps what was pressed on one screen from acting on the next.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
        self.repeating = None;
    }

    /// Ignores `control` in play until it is released, as a screen has used its press.
    pub fn spend(&mut self, control: Control) {
        self.tapped.retain(|&tapped| tapped != control);
        self.spent = Some(control);
    }

    fn holds_any(&self, keys: &[Key]) -> bool {
        keys.iter().any(|&key| self.held.contains(&key.into()))
    }

    /// Whether Ctrl is down, or on a Mac Cmd. Windows reports AltGr as Ctrl with the right Alt.
    pub fn holds_command(&self) -> bool {
        (self.holds_any(&[Key::LeftCtrl, Key::RightCtrl]) && !self.holds_any(&[Key::RightAlt]))
            || (cfg!(target_os = "macos") && self.holds_any(&Key::SUPER))
    }

    pub fn holds_shift(&self) -> bool {
        self.holds_any(&[Key::LeftShift, Key::RightShift])
    }

    pub fn is_repeat(&self) -> bool {
        self.is_repeat
    }

    /// In the menus' coordinates.
    pub fn pointer(&self) -> Option<Point> {
        self.pointer.at
    }

    pub fn mouse_steers(&self) -> bool {
        self.pointer.steers
    }

    /// What the pointer should do in play.
    pub fn cursor(&self) -> Cursor {
        match self.focus {
            WindowFocus::Lost => Cursor::Free,
            _ if self.pointer.steers && self.bindings.mouse_steers => Cursor::Confined,
            _ if self.pointer.is_idle => Cursor::Hidden,
            _ => Cursor::Free,
        }
    }

    /// From the menus' coordinates to those of [`Self::field`].
    pub fn in_field(&self, at: Point) -> Point {
        let scale = self.field.width / Area::FIELD.width;
        Point::new((at.x - self.field.x) / scale, (at.y - self.field.y) / scale)
    }

    /// The seat of a race that the press being handled belongs to, for joining with one key.
    pub fn pressing_seat(&self) -> Option<Seat> {
        self.bindings.seat(*self.held.last()?)
    }

    /// A seat's input for `world`'s next tick.
    pub fn take_input(&mut self, seat: Seat, world: &World) -> Input {
        if self.tapped.contains(&LEFT_BUTTON) {
            self.click = self
                .pointer
                .at
                .map(|pointer| steering::click_action(self.in_field(pointer), world));
        }
        let action = |control| match self.bindings.seat_action(seat, control) {
            Some(Action::Fire) if control == LEFT_BUTTON => self.click.or(Some(Action::Fire)),
            action => action,
        };
        // A thumb that steers sideways also drifts up and down, so that counts only in the maze.
        let is_stray = |control| {
            matches!(control, Control::Pad(_, PadButton::StickUp | PadButton::StickDown))
                && !steering::keys_take_over(world, 0, 1)
        };
        let (mut input, mut sideways, mut downward) = (Input::IDLE, 0, 0);
        let pressed = self.held.iter().chain(&self.tapped).copied();
        let active = pressed.filter(|&control| Some(control) != self.spent && !is_stray(control));
        // Of two opposite keys the later wins, and the other takes over when that is released.
        for action in active.filter_map(action) {
            match action.direction() {
                (0, 0) if action == Action::Fire => input = input.with(Button::Fire),
                (0, 0) => {}
                (0, sign) => downward = sign,
                (sign, _) => sideways = sign,
            }
        }
        self.tapped.retain(|&control| action(control).is_none());
        let input = input.heading(sideways, downward);
        if seat != Seat::Solo {
            self.bindings.mouse_steers = false;
            return input;
        }
        if steering::keys_take_over(world, sideways, downward) {
            self.pointer.stop_steering();
        }
        self.bindings.mouse_steers = self.pointer.steers;
        match self.pointer.at.filter(|_| self.pointer.steers) {
            Some(at) => steering::towards(self.in_field(at), world, input),
            None => input,
        }
    }
}

#[cfg(test)]
mod tests;
