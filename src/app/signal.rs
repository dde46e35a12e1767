use crate::gfx::Point;

/// Something that the window reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    /// Comes again while a key repeats.
    Down(Key),
    Up(Key),
    /// In the window's pixels. It may be outside the window.
    PointerMoved(Point),
    FocusGained,
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction, Cluster),
    Space,
    Enter,
    Escape,
    Pause,
    Retry,
    Mute,
    Screenshot,
    Home,
    End,
    Click,
    RightClick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// Positive to the right, and downward.
    pub(super) fn signs(self) -> (i64, i64) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
        }
    }
}

/// Which keys stand for arrows. Letting go of A doesn't let go of Left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cluster {
    Arrows,
    Letters,
    Numpad,
}
