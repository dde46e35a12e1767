/// What a control does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Fire,
    /// Ends a climb in Heaven.
    Finish,
    Confirm,
    Back,
    Pause,
    Retry,
    ToStart,
    ToEnd,
    Mute,
    Screenshot,
    Clip,
    FullScreen,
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

    /// As the settings file and a prompt's placeholder spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
            Self::Fire => "fire",
            Self::Finish => "finish",
            Self::Confirm => "confirm",
            Self::Back => "back",
            Self::Pause => "pause",
            Self::Retry => "retry",
            Self::ToStart => "to_start",
            Self::ToEnd => "to_end",
            Self::Mute => "mute",
            Self::Screenshot => "screenshot",
            Self::Clip => "clip",
            Self::FullScreen => "fullscreen",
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
