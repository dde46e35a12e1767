use super::bindings::{Action, Bindings, InputContext, Player};
use super::control::{Control, Key};
use std::fmt::{self, Display};

/// Text that names the real keys. It displays with each `{placeholder}` filled in.
#[derive(Clone, Copy)]
pub struct Prompt<'a> {
    template: &'a str,
    bindings: &'a Bindings,
    context: InputContext,
}

const PLACEHOLDERS: [(&str, Action); 8] = [
    ("left", Action::Left),
    ("right", Action::Right),
    ("up", Action::Up),
    ("down", Action::Down),
    ("fire", Action::Fire),
    ("confirm", Action::Confirm),
    ("back", Action::Back),
    ("mute", Action::Mute),
];

impl Bindings {
    /// In `template`, `{fire}` and the like stand for an action's first control. `{Arrows}` and
    /// `{the arrows}` stay as they are while the arrows steer, and otherwise name the keys that do.
    pub fn prompt<'a>(&'a self, context: InputContext, template: &'a str) -> Prompt<'a> {
        Prompt { template, bindings: self, context }
    }
}

impl Prompt<'_> {
    fn control(&self, action: Action) -> Option<Control> {
        self.bindings.control(self.context, Player::ONE, action)
    }

    fn write_placeholder(&self, name: &str, f: &mut fmt::Formatter) -> fmt::Result {
        match PLACEHOLDERS.iter().find(|(known, _)| *known == name) {
            Some(&(_, action)) => match self.control(action) {
                Some(control) => control.fmt(f),
                None => f.write_str("(no key)"),
            },
            None if self.control(Action::Left) == Some(Key::Left.into()) => f.write_str(name),
            None => Prompt { template: "{left} and {right}", ..*self }.fmt(f),
        }
    }
}

impl Display for Prompt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Text and placeholders alternate.
        self.template.split(['{', '}']).enumerate().try_for_each(|(index, part)| match index % 2 {
            0 => f.write_str(part),
            _ => self.write_placeholder(part, f),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_follows_the_bindings() {
        let mut bindings = Bindings::default();
        let prompt = |bindings: &Bindings| {
            bindings.prompt(InputContext::Play, "{Arrows} glide, {fire} shoots").to_string()
        };
        assert_eq!(prompt(&bindings), "Arrows glide, Space shoots");
        let removed = [Key::Left, Key::Right, Key::Space].map(Control::Key);
        bindings.0.to_mut().retain(|binding| !removed.contains(&binding.control));
        assert_eq!(prompt(&bindings), "A and D glide, NumPad0 shoots");
    }
}
