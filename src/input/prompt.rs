use super::action::{Action, InputContext};
use super::bindings::{Bindings, Seat};
use super::control::{Control, Key, MouseButton};
use super::table::{Group, Row};
use std::fmt::{self, Display};

/// Text that names the real keys. It displays with each `{placeholder}` filled in.
#[derive(Clone, Copy)]
pub struct Prompt<'a> {
    template: &'a str,
    bindings: &'a Bindings,
    context: InputContext,
    seat: Seat,
    /// Whether a tower's author wrote it. Then only the angel's moves are placeholders.
    is_caption: bool,
}

impl Bindings {
    /// In `template`, `{fire}` and the like stand for an action's first control. `{Arrows}` and
    /// `{the arrows}` stay as they are while the arrows steer, and otherwise name the keys that do.
    pub fn prompt<'a>(&'a self, context: InputContext, template: &'a str) -> Prompt<'a> {
        Prompt { template, bindings: self, context, seat: self.prompted, is_caption: false }
    }

    /// Fills in `{left}`, `{right}`, `{up}`, `{down}` and `{fire}`. Other braces stay as they are.
    pub fn caption<'a>(&'a self, text: &'a str) -> Prompt<'a> {
        Prompt { is_caption: true, ..self.prompt(InputContext::Play, text) }
    }
}

impl Prompt<'_> {
    /// Names the controls of one seat of a race.
    pub fn for_seat(self, seat: Seat) -> Self {
        Self { seat: self.bindings.prompted_for(seat), ..self }
    }

    fn control(&self, action: Action) -> Option<Control> {
        if self.is_caption && self.bindings.mouse_steers && self.seat == Seat::Solo {
            match action {
                Action::Down | Action::Fire => return Some(Control::Mouse(MouseButton::Left)),
                Action::Up => return Some(Control::Mouse(MouseButton::Right)),
                _ => {}
            }
        }
        let means_it = |control| self.bindings.action(self.context, control) == Some(action);
        // A pad's A is bound to Up, but in a menu it confirms. So there, name Up's other control.
        let moves_in_menus = |&control: &Control| {
            self.context == InputContext::Play || action.direction() == (0, 0) || means_it(control)
        };
        // A key with two jobs does only one of them, so another key is named if there is one.
        let works = |&control: &Control| matches!(self.seat, Seat::Keys(_)) || means_it(control);
        let rows = [self.seat.group(), Group::General].into_iter().flat_map(Row::of);
        let slots = rows.filter(|row| row.action() == action).map(|row| self.bindings.table[row]);
        let mut controls = slots.flatten().flatten().filter(moves_in_menus);
        controls.clone().find(works).or(controls.next())
    }

    fn write_placeholder(&self, name: &str, f: &mut fmt::Formatter) -> fmt::Result {
        match Row::all().map(Row::action).find(|action| action.name() == name) {
            Some(action) => match self.control(action) {
                Some(control) => self.bindings.label(control).fmt(f),
                None => f.write_str("(no key)"),
            },
            None if self.control(Action::Left) == Some(Key::Left.into())
                && self.control(Action::Right) == Some(Key::Right.into()) =>
            {
                f.write_str(name)
            }
            None => Prompt { template: "{left} and {right}", ..*self }.fmt(f),
        }
    }
}

impl Display for Prompt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut parts = self.template.split('{');
        f.write_str(parts.next().unwrap_or_default())?;
        parts.try_for_each(|part| {
            let Some((name, text)) = part.split_once('}') else { return write!(f, "{{{part}") };
            let moves = [Action::Left, Action::Right, Action::Up, Action::Down, Action::Fire];
            match moves.iter().find(|it| it.name().eq_ignore_ascii_case(name.trim())) {
                Some(action) => self.write_placeholder(action.name(), f)?,
                None if self.is_caption => write!(f, "{{{name}}}")?,
                None => self.write_placeholder(name, f)?,
            }
            f.write_str(text)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{KeySet, PadId};

    #[test]
    fn a_caption_names_the_moves_and_keeps_other_braces() {
        let caption = Bindings::default().caption("}{{FIRE}} {pause} {Arrows} {} {up").to_string();
        assert_eq!(caption, "}{Space} {pause} {Arrows} {} {up");
        let mut bindings = Bindings::default();
        bindings.mouse_steers = true;
        assert_eq!(bindings.caption("{down}, {up}").to_string(), "Click, Right-click");
        bindings.prompted = Seat::Pad(PadId(0));
        assert_eq!(bindings.caption("{fire}").to_string(), "X");
    }

    #[test]
    fn a_prompt_passes_over_a_key_that_another_action_has_taken() {
        let mut bindings = Bindings::default();
        let fire = Row::of(Group::Solo).find(|row| row.action() == Action::Fire).unwrap();
        bindings.table[fire] = [Some(Key::Enter.into()), None];
        let prompt = bindings.prompt(InputContext::Play, "{fire} shoots, {finish} skips");
        assert_eq!(prompt.to_string(), "Enter shoots, NumPadEnter skips");
    }

    #[test]
    fn a_prompt_follows_the_seat_the_layout_and_the_bindings() {
        let mut bindings = Bindings::default();
        let prompt = |bindings: &Bindings, seat| {
            let prompt = bindings.prompt(InputContext::Play, "{Arrows} glide, {fire} shoots");
            prompt.for_seat(seat).to_string()
        };
        assert_eq!(prompt(&bindings, Seat::Solo), "Arrows glide, Space shoots");
        assert_eq!(prompt(&bindings, Seat::Pad(PadId(1))), "Left and Right glide, X shoots");
        bindings.set_label(Key::A, 'q');
        bindings.set_label(Key::D, 'в');
        assert_eq!(prompt(&bindings, Seat::Keys(KeySet(0))), "Q and D glide, F shoots");
        bindings.set_label(Key::A, 'Ö');
        bindings.set_label(Key::F, 'ß');
        assert_eq!(
            prompt(&bindings, Seat::Keys(KeySet(0))),
            "O umlaut and D glide, Sharp S shoots"
        );
        Row::of(Group::Solo).for_each(|row| bindings.table[row] = [None, Some(Key::Tab.into())]);
        assert_eq!(prompt(&bindings, Seat::Solo), "Tab and Tab glide, Tab shoots");
    }
}
