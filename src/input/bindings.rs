use super::control::{Control, Key, MouseButton};
use std::borrow::Cow;

/// What a control does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Fire,
    Confirm,
    Back,
    Pause,
    Retry,
    ToStart,
    ToEnd,
    Mute,
    Screenshot,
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
}

/// Which set of bindings applies. Each screen chooses one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputContext {
    Menu,
    Play,
}

/// One of the people at the computer, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player(pub u8);

impl Player {
    pub const ONE: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    /// `None` for both.
    pub context: Option<InputContext>,
    pub control: Control,
    pub player: Player,
    pub action: Action,
}

/// Each row is a context, an action and its keys, and perhaps a mouse button.
macro_rules! bindings {
    ($($context:ident $action:ident: $($key:ident)* $(, $button:ident)?;)*) => {
        &[$(
            $(bindings!(@one $context $action Control::Key(Key::$key)),)*
            $(bindings!(@one $context $action Control::Mouse(MouseButton::$button)),)?
        )*]
    };
    (@one $context:ident $action:ident $control:expr) => {
        Binding { context: $context, control: $control, player: Player::ONE, action: Action::$action }
    };
}

const MENU: Option<InputContext> = Some(InputContext::Menu);
const PLAY: Option<InputContext> = Some(InputContext::Play);
const BOTH: Option<InputContext> = None;

/// Prompts name an action's first control.
const DEFAULTS: &[Binding] = bindings! {
    BOTH Left:       Left A NumPad4;
    BOTH Right:      Right D NumPad6;
    BOTH Up:         Up W NumPad8;
    BOTH Down:       Down S NumPad2 NumPad5;
    PLAY Up:         , Right;
    PLAY Fire:       Space NumPad0, Left;
    PLAY Pause:      Escape;
    MENU Confirm:    Space NumPad0;
    MENU Back:       Escape, Right;
    MENU ToStart:    Home;
    MENU ToEnd:      End;
    BOTH Confirm:    Enter NumPadEnter;
    BOTH Pause:      P Pause;
    BOTH Retry:      R;
    BOTH Mute:       M;
    BOTH Screenshot: F2 F12;
};

/// Which controls do what, and for whom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(pub Cow<'static, [Binding]>);

impl Default for Bindings {
    fn default() -> Self {
        Self(Cow::Borrowed(DEFAULTS))
    }
}

impl Bindings {
    fn within(&self, context: InputContext) -> impl Iterator<Item = &Binding> {
        self.0.iter().filter(move |binding| binding.context.is_none_or(|own| own == context))
    }

    pub fn action(&self, context: InputContext, control: Control) -> Option<(Player, Action)> {
        let binding = self.within(context).find(|binding| binding.control == control)?;
        Some((binding.player, binding.action))
    }

    /// The first control for an action.
    pub fn control(
        &self,
        context: InputContext,
        player: Player,
        action: Action,
    ) -> Option<Control> {
        let is_it = |binding: &&Binding| (binding.player, binding.action) == (player, action);
        self.within(context).find(is_it).map(|binding| binding.control)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_default_control_does_two_things_at_once() {
        let bindings = Bindings::default();
        for context in [InputContext::Menu, InputContext::Play] {
            for binding in bindings.within(context) {
                assert_eq!(
                    bindings.action(context, binding.control),
                    Some((binding.player, binding.action))
                );
            }
        }
    }
}
