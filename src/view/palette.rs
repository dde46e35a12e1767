//! The colours that the art is drawn in.

use crate::gfx::Color;

pub const INK: Color = Color::hex(0x3b2f63);
pub const DUSK: Color = Color::hex(0x74669f);
pub const LAVENDER: Color = Color::hex(0xa99be0);
pub const MIST: Color = Color::hex(0xe6e1fa);
pub const CREAM: Color = Color::hex(0xfffaf0);
pub const WHITE: Color = Color::WHITE;
pub const GOLD: Color = Color::hex(0xffd23f);
pub const ORANGE: Color = Color::hex(0xff8c00);
pub const PINK: Color = Color::hex(0xff8fa3);
pub const RED: Color = Color::hex(0xf0506e);
pub const GREEN: Color = Color::hex(0xaadd00);
pub const BLUE: Color = Color::hex(0x6ec6ff);
pub const PLUM: Color = Color::hex(0x4a2348);
pub const GLOOM: Color = Color::hex(0x1a1030);
pub const STONE: Color = Color::hex(0xb9a79a);
