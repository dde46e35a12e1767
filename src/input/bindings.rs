use super::action::{Action, InputContext};
use super::control::{Control, Key, MouseButton, PadButton, PadId};
use super::label;
use super::table::{BindingTable, Group, KeySet, Row};

/// The controls that steer one angel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The mouse, every set of keys and every pad.
    Solo,
    /// One set of keys in a race.
    Keys(KeySet),
    /// One pad in a race.
    Pad(PadId),
}

impl Seat {
    pub(super) fn group(self) -> Group {
        match self {
            Self::Solo => Group::Solo,
            Self::Keys(keys) => Group::Racer(keys),
            Self::Pad(_) => Group::Pad,
        }
    }
}

/// Which controls do what, for whom, and what prompts call them.
#[derive(Clone, Debug)]
pub struct Bindings {
    pub table: BindingTable,
    /// Whose controls a prompt names, unless it is told otherwise.
    pub prompted: Seat,
    /// Whether a tower's captions name the mouse's buttons for that seat.
    pub mouse_steers: bool,
    /// What is printed on each key, where the layout has said.
    labels: [Option<&'static str>; Key::ALL.len()],
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            table: BindingTable::default(),
            prompted: Seat::Solo,
            mouse_steers: false,
            labels: [None; _],
        }
    }
}

/// What a control does if nothing is bound to it, so that the menus work however keys are bound.
fn built_in(context: InputContext, control: Control) -> Option<Action> {
    use {Control::Pad, PadButton::*};
    Some(match (control, context == InputContext::Menu) {
        (Pad(_, StickLeft), _) | (Control::Key(Key::Left), true) => Action::Left,
        (Pad(_, StickRight), _) | (Control::Key(Key::Right), true) => Action::Right,
        (Pad(_, StickUp), _) | (Control::Key(Key::Up), true) => Action::Up,
        (Pad(_, StickDown), _) | (Control::Key(Key::Down), true) => Action::Down,
        (Control::Key(Key::Enter), true) => Action::Confirm,
        (Control::Key(Key::Escape) | Control::Mouse(MouseButton::Right), true) => Action::Back,
        (Control::Key(Key::Escape), false) => Action::Pause,
        (Control::Mouse(MouseButton::Left), false) => Action::Fire,
        (Control::Mouse(MouseButton::Right), false) => Action::Up,
        _ => return None,
    })
}

impl Bindings {
    /// What a control does for someone playing alone. In menus, the keys for play work too.
    /// Esc always pauses or goes back, whatever it is bound to.
    pub fn action(&self, context: InputContext, control: Control) -> Option<Action> {
        if control == Key::Escape.into() {
            return built_in(context, control);
        }
        let actions = self.table.rows_with(control).map(Row::action);
        let own = actions.clone().find(|action| action.belongs_in(context));
        let mut borrowed = actions.filter(|_| context == InputContext::Menu).map(|action| {
            if matches!(action, Action::Fire | Action::Finish) { Action::Confirm } else { action }
        });
        own.or(built_in(context, control)).or(borrowed.next())
    }

    /// Whose controls to name for `seat`. Someone alone is told of the pad if they last used that.
    pub fn prompted_for(&self, seat: Seat) -> Seat {
        if seat == Seat::Solo { self.prompted } else { seat }
    }

    /// The seat that a control would take in a race.
    pub fn seat(&self, control: Control) -> Option<Seat> {
        if let Control::Pad(pad, _) = control {
            return Some(Seat::Pad(pad));
        }
        self.table.rows_with(control).find_map(|row| match row.group() {
            Group::Racer(keys) => Some(Seat::Keys(keys)),
            _ => None,
        })
    }

    /// What a control does for one seat in play.
    pub fn seat_action(&self, seat: Seat, control: Control) -> Option<Action> {
        match seat {
            Seat::Keys(_) => self
                .table
                .rows_with(control)
                .find(|row| row.group() == seat.group())
                .map(Row::action),
            Seat::Pad(_) if self.seat(control) != Some(seat) => None,
            Seat::Pad(_) | Seat::Solo => self.action(InputContext::Play, control),
        }
    }

    /// Names a key for the character on it, unless it is a digit key.
    pub fn set_label(&mut self, key: Key, label: char) {
        self.labels[key as usize] = label::name(label).filter(|_| !key.name().starts_with("Key"));
    }

    /// A control's name, as the player's own keyboard has it.
    pub fn label(&self, control: Control) -> &str {
        let own = if let Control::Key(key) = control { self.labels[key as usize] } else { None };
        own.unwrap_or(control.name())
    }
}
