use crate::input::Key::{self, *};

/// Runs of keys, each from its first PC scancode.
const ROWS: [(u8, &[Key]); 5] = [
    (2, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
    (16, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
    (30, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Backquote]),
    (43, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
    (86, &[IntlBackslash]),
];

/// The keys whose character depends on the layout, with their scancodes.
pub fn character_keys() -> impl Iterator<Item = (u8, Key)> {
    ROWS.into_iter().flat_map(|(first, keys)| (first..).zip(keys.iter().copied()))
}
