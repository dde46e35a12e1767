//! Bindings as settings, such as `player1_fire = F, Tab`.

use crate::input::{Binding, Control, Group, Key, KeySet, PadButton, Row};

pub fn name(row: Row) -> String {
    let action = row.action().name();
    match row.group() {
        Group::Solo => format!("solo_{action}"),
        Group::Racer(KeySet(index)) => format!("player{}_{action}", index + 1),
        Group::Pad => format!("pad_{action}"),
        Group::General => format!("general_{action}"),
    }
}

pub fn choices(row: Row) -> &'static str {
    match row.group() {
        Group::Pad => "one or two buttons, such as `A, RT`, or none",
        _ => "one or two keys, such as `Space, LeftCtrl`, or none",
    }
}

pub fn write(slots: Binding) -> String {
    let names: Vec<_> = slots.iter().flatten().map(|control| control.name()).collect();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

pub fn read(row: Row, text: &str) -> Option<Binding> {
    if text.eq_ignore_ascii_case("none") {
        return Some([None; _]);
    }
    let find = |name: &str| {
        let keys = Key::ALL.into_iter().map(|key| (Control::from(key), key.name()));
        let buttons = PadButton::ALL.into_iter().map(|button| (button.into(), button.name()));
        keys.chain(buttons).find_map(|(control, long_name)| {
            let is_it =
                [long_name, control.name()].iter().any(|own| own.eq_ignore_ascii_case(name));
            (is_it && row.group().accepts(control)).then_some(control)
        })
    };
    let names = text.split([',', ' ', '\t']).filter(|name| !name.is_empty());
    match names.take(3).map(find).collect::<Option<Vec<_>>>()?[..] {
        [only] => Some([Some(only), None]),
        [first, second] => Some([Some(first), Some(second)]),
        _ => None,
    }
}
