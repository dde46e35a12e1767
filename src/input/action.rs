use crate::named::named_enum;

named_enum! {
    /// What a control does. It is named as the settings file and a prompt's placeholder spell it.
    pub enum Action {
        Left = "left",
        Right = "right",
        Up = "up",
        Down = "down",
        Fire = "fire",
        /// Ends a climb in Heaven.
        Finish = "finish",
        Confirm = "confirm",
        Back = "back",
        Pause = "pause",
        Retry = "retry",
        ToStart = "to_start",
        ToEnd = "to_end",
        Mute = "mute",
        Screenshot = "screenshot",
        Clip = "clip",
        FullScreen = "fullscreen",
    }
}

/// Which set of meanings the controls have just now. Each screen chooses one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputContext {
    Menu,
    Play,
    /// The next press is to be bound, so it does nothing.
    Rebinding,
    /// The screen gets every press, repeat and release as it is, even in a shortcut.
    Raw,
}

impl Action {
    /// The signs of a direction, positive to the right and downward. Other actions give zeros.
    pub fn direction(self) -> (i64, i64) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            _ => (0, 0),
        }
    }

    /// Whether this action wins in `context`, if its control is bound to other actions too.
    pub(super) fn belongs_in(self, context: InputContext) -> bool {
        match self {
            Self::Retry | Self::Mute | Self::Screenshot | Self::Clip | Self::FullScreen => true,
            Self::Confirm | Self::Back | Self::ToStart | Self::ToEnd => {
                context == InputContext::Menu
            }
            _ => context == InputContext::Play,
        }
    }
}
