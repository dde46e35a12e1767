/// An 8-bit colour with straight (not premultiplied) alpha, as in a PNG file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Alpha: 0 is transparent and 255 is opaque.
    pub a: u8,
}

impl Color {
    /// Opaque white. As a tint, it changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgba(r, g, b, 255)
    }

    /// A colour from its four channels.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// The colour as a canvas stores it: `0x00RRGGBB`, without the alpha.
    pub const fn rgb(self) -> u32 {
        u32::from_be_bytes([0, self.r, self.g, self.b])
    }

    /// The colour with its alpha multiplied by `opacity`.
    pub const fn faded(self, opacity: f32) -> Self {
        Self { a: to_byte(self.a as f32 * opacity), ..self }
    }

    /// Interpolates each channel from `self` at `t` = 0 to `other` at 1. `t` is clamped to that
    /// range.
    pub fn lerp(self, other: Self, t: f32) -> Self {
        let t = t.clamp(0.0, 1.0);
        let lerp = |from: u8, to: u8| to_byte(from as f32 + (to as f32 - from as f32) * t);
        let Self { r, g, b, a } = self;
        Self::rgba(lerp(r, other.r), lerp(g, other.g), lerp(b, other.b), lerp(a, other.a))
    }
}

/// A premultiplied colour, `0xAARRGGBB`. No channel exceeds the alpha, so blending can't overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixel(pub(super) u32);

impl Pixel {
    /// Fully transparent.
    pub const TRANSPARENT: Self = Self(0);

    /// The pixel as premultiplied `0xAARRGGBB`.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// 0 is transparent and 255 is opaque.
    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }
}

impl From<Color> for Pixel {
    #[inline]
    fn from(Color { r, g, b, a }: Color) -> Self {
        Self(u32::from_be_bytes([255, r, g, b].map(|channel| lerp_bytes(0, channel, a))))
    }
}

/// `(from × (255 − alpha) + to × alpha) ÷ 255`, rounded to the nearest.
#[inline(always)]
pub(super) const fn lerp_bytes(from: u8, to: u8, alpha: u8) -> u8 {
    let sum = from as u16 * !alpha as u16 + to as u16 * alpha as u16 + 128;
    ((sum + (sum >> 8)) >> 8) as u8
}

/// The nearest byte, and 0 for NaN.
const fn to_byte(value: f32) -> u8 {
    (value + 0.5) as u8
}
