use crate::named::named_enum;

named_enum! {
    /// One of the five buttons that the rules know, in the order that a replay writes them.
    /// `docs/playing.md` says what each does in each mode.
    pub enum Button {
        /// Steers left.
        Left = "left",
        /// Steers right.
        Right = "right",
        /// Flaps, shoots, thrusts or flies up, by mode.
        Up = "up",
        /// Dives, or flies down in the maze.
        Down = "down",
        /// Shoots.
        Fire = "fire",
    }
}

impl Button {
    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// All that a player does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    held: u8,
    pointer: Option<u16>,
}

impl Input {
    /// No button, and no mouse.
    pub const IDLE: Self = Self { held: 0, pointer: None };
    /// The field's right edge.
    pub(crate) const LAST_COLUMN: u16 = super::FIELD.x.floor() as u16;

    /// With this button held too.
    pub const fn with(self, button: Button) -> Self {
        Self { held: self.held | button.bit(), ..self }
    }

    pub(crate) const fn with_if(self, button: Button, is_held: bool) -> Self {
        if is_held { self.with(button) } else { self }
    }

    /// With the mouse pointer over this column of the field, or the nearest one.
    pub fn pointing_at(self, column: i64) -> Self {
        Self { pointer: Some(column.clamp(0, Self::LAST_COLUMN.into()) as u16), ..self }
    }

    /// With the buttons for a direction held too. Positive is right and down, and zero is neither.
    pub fn heading(self, sideways: i64, downward: i64) -> Self {
        let across = self.with_if(Button::Left, sideways < 0).with_if(Button::Right, sideways > 0);
        across.with_if(Button::Up, downward < 0).with_if(Button::Down, downward > 0)
    }

    /// Whether a button is held now, and wasn't in the tick before.
    pub(crate) const fn presses(self, button: Button, before: Self) -> bool {
        self.holds(button) && !before.holds(button)
    }

    /// Whether a button is held.
    pub const fn holds(self, button: Button) -> bool {
        self.held & button.bit() != 0
    }

    /// Whether fire or up is held, for modes in which both shoot.
    pub(crate) const fn fires(self) -> bool {
        self.holds(Button::Fire) || self.holds(Button::Up)
    }

    /// The column that the mouse steers to. Only the climb and Swarm read it, and keys come first.
    pub const fn pointer(self) -> Option<u16> {
        self.pointer
    }

    /// -1 for left, 1 for right, and 0 for neither or both.
    pub fn sideways(self) -> i64 {
        i64::from(self.holds(Button::Right)) - i64::from(self.holds(Button::Left))
    }

    /// -1 for up, 1 for down, and 0 for neither or both.
    pub fn downward(self) -> i64 {
        i64::from(self.holds(Button::Down)) - i64::from(self.holds(Button::Up))
    }
}

impl From<Button> for Input {
    fn from(button: Button) -> Self {
        Self::IDLE.with(button)
    }
}
