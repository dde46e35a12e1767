//! The colours that code draws in: roles, which a skin can change, and the art's own, which it can't.

use crate::gfx::Color;
use crate::skin::{ColorRole, Skin};

pub const INK: Color = Color::hex(0x3b2f63);
pub const LAVENDER: Color = Color::hex(0xa99be0);
pub const WHITE: Color = Color::WHITE;
pub const GOLD: Color = Color::hex(0xffd23f);
pub const ORANGE: Color = Color::hex(0xff8c00);
pub const PINK: Color = Color::hex(0xff8fa3);
pub const RED: Color = Color::hex(0xf0506e);
pub const GREEN: Color = Color::hex(0xaadd00);
pub const BLUE: Color = Color::hex(0x6ec6ff);
pub const TEAL: Color = Color::hex(0x52f5d6);
pub const STONE: Color = Color::hex(0xb9a79a);

pub const TEXT: Paint = Paint::role(ColorRole::Text, INK);
pub const TEXT_DIM: Paint = Paint::role(ColorRole::TextDim, Color::hex(0x74669f));
pub const TEXT_LIGHT: Paint = Paint::role(ColorRole::TextLight, WHITE);
pub const BUTTON_TEXT: Paint = Paint::role(ColorRole::ButtonText, INK);
pub const ACCENT: Paint = Paint::role(ColorRole::Accent, GOLD);
pub const ACCENT_DARK: Paint = Paint::role(ColorRole::AccentDark, ORANGE);
pub const DANGER: Paint = Paint::role(ColorRole::Danger, RED);
pub const OUTLINE: Paint = Paint::role(ColorRole::Outline, INK);
pub const PANEL_FACE: Paint = Paint::role(ColorRole::Panel, Color::hex(0xfffaf0));
pub const TRACK: Paint = Paint::role(ColorRole::Track, Color::hex(0xe6e1fa));
pub const SHADE: Paint = Paint::role(ColorRole::Shade, LAVENDER);
pub const HUD: Paint = Paint::role(ColorRole::Hud, INK);
pub const GLOOM: Paint = Paint::role(ColorRole::Gloom, Color::hex(0x1a1030));

/// What a shape or text is drawn in: a role, or a plain colour.
#[derive(Clone, Copy)]
pub struct Paint {
    role: Option<ColorRole>,
    /// For a skin that doesn't set the role. Its alpha applies to the skin's colour too.
    pub usual: Color,
}

impl Paint {
    pub const fn plain(usual: Color) -> Self {
        Self { role: None, usual }
    }

    pub const fn role(role: ColorRole, usual: Color) -> Self {
        Self { role: Some(role), usual }
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { usual: self.usual.faded(opacity), ..self }
    }

    pub fn resolve(self, skin: &Skin) -> Color {
        let own = self.role.and_then(|role| skin.colors().role(role));
        Color { a: self.usual.a, ..own.unwrap_or(self.usual) }
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::plain(color)
    }
}
