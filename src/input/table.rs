//! The bindings that a player can change, and their defaults.

use super::action::{Action, InputContext};
use super::control::{Control, Key, PadButton, PadId};
use std::ops::{Index, IndexMut};

/// One of a race's four sets of keys, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeySet(pub u8);

/// A page of bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// The keys for playing alone.
    Solo,
    Racer(KeySet),
    /// The buttons of every gamepad.
    Pad,
    /// The keys that all players share, such as Pause.
    General,
}

impl Group {
    pub const ALL: [Self; 7] = [SOLO, ONE, TWO, THREE, FOUR, PAD, GENERAL];

    /// Keys and pad buttons each have their own groups. The mouse and the stick aren't rebound.
    pub fn accepts(self, control: Control) -> bool {
        match control {
            Control::Key(key) => {
                self != Self::Pad && key != Key::Other && !Key::SUPER.contains(&key)
            }
            Control::Pad(_, button) => self == Self::Pad && !button.is_stick(),
            Control::Mouse(_) => false,
        }
    }
}

/// An action of a group, which controls can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row(usize);

/// The controls that are bound to a row. Prompts name the first.
pub type Binding = [Option<Control>; 2];

macro_rules! defaults {
    ($($group:ident { $($action:ident: $first:ident $($second:ident)?),* })*) => {
        &[$($(
            ($group, Action::$action, [defaults!(@ $group $first), defaults!(@ $group $($second)?)]),
        )*)*]
    };
    (@ $group:ident) => { None };
    (@ PAD $button:ident) => { Some(Control::Pad(PadId::ANY, PadButton::$button)) };
    (@ $group:ident $key:ident) => { Some(Control::Key(Key::$key)) };
}

const GENERAL: Group = Group::General;
const SOLO: Group = Group::Solo;
const ONE: Group = Group::Racer(KeySet(0));
const TWO: Group = Group::Racer(KeySet(1));
const THREE: Group = Group::Racer(KeySet(2));
const FOUR: Group = Group::Racer(KeySet(3));
const PAD: Group = Group::Pad;

/// Of two rows with the same control, the earlier wins.
const DEFAULTS: &[(Group, Action, Binding)] = defaults! {
    GENERAL {
        Confirm: Space Enter, Back: Escape, Pause: P Pause, Retry: R, Mute: M,
        Screenshot: F2 F12, Clip: C, FullScreen: F11, ToStart: Home, ToEnd: End
    }
    SOLO { Left: Left, Right: Right, Up: Up, Down: Down, Fire: Space, Finish: Enter NumPadEnter }
    ONE { Left: A, Right: D, Up: W, Down: S, Fire: F }
    TWO { Left: Left, Right: Right, Up: Up, Down: Down, Fire: Enter }
    THREE { Left: J, Right: L, Up: I, Down: K, Fire: H }
    FOUR { Left: NumPad4, Right: NumPad6, Up: NumPad8, Down: NumPad5 NumPad2, Fire: NumPad0 }
    PAD {
        Left: Left, Right: Right, Up: A Up, Down: B Down, Fire: X RT, Finish: Y,
        Confirm: A, Back: B, Pause: Start, Retry: Select
    }
};

impl Row {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..DEFAULTS.len()).map(Self)
    }

    pub fn of(group: Group) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |row| row.group() == group)
    }

    pub fn group(self) -> Group {
        DEFAULTS[self.0].0
    }

    pub fn action(self) -> Action {
        DEFAULTS[self.0].1
    }

    pub fn defaults(self) -> Binding {
        DEFAULTS[self.0].2
    }

    /// Whether both rows can be in use at once. Solo keys and a racer's keys never are.
    fn competes_with(self, other: Self) -> bool {
        let is_shared =
            |context| self.action().belongs_in(context) && other.action().belongs_in(context);
        let groups = (self.group(), other.group());
        self != other
            && (is_shared(InputContext::Menu) || is_shared(InputContext::Play))
            && !matches!(groups, (SOLO, Group::Racer(_)) | (Group::Racer(_), SOLO))
    }
}

/// The controls of every [`Row`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BindingTable([Binding; DEFAULTS.len()]);

impl Default for BindingTable {
    fn default() -> Self {
        Self(std::array::from_fn(|index| Row(index).defaults()))
    }
}

impl Index<Row> for BindingTable {
    type Output = Binding;

    fn index(&self, row: Row) -> &Binding {
        &self.0[row.0]
    }
}

impl IndexMut<Row> for BindingTable {
    fn index_mut(&mut self, row: Row) -> &mut Binding {
        &mut self.0[row.0]
    }
}

impl BindingTable {
    pub(super) fn rows_with(&self, control: Control) -> impl Iterator<Item = Row> + Clone {
        Row::all().filter(move |&row| self[row].contains(&Some(control.on_any_pad())))
    }

    /// Another row that needs `control` at the same time as `row` does.
    pub fn conflict(&self, row: Row, control: Control) -> Option<Row> {
        self.rows_with(control).find(|&other| row.competes_with(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_default_control_does_two_things_at_once() {
        let table = BindingTable::default();
        for row in Row::all() {
            for control in table[row].into_iter().flatten() {
                assert_eq!(table.conflict(row, control), None, "{control:?}");
            }
        }
    }

    #[test]
    fn a_racer_conflicts_with_other_racers_and_general_keys_but_not_with_solo_keys() {
        let (table, left) = (BindingTable::default(), Row::of(ONE).next().unwrap());
        let conflict = |key: Key| table.conflict(left, key.into()).map(Row::group);
        assert_eq!(
            [Key::D, Key::Up, Key::M, Key::Space, Key::Home].map(conflict),
            [Some(ONE), Some(TWO), Some(GENERAL), None, None]
        );
    }
}
