//! The colours that a skin can change.

use super::Sky;
use crate::gfx::Color;
use crate::named::named_enum;

named_enum! {
    /// What a colour is for, outside the skies. Each is named by its key in `skin.txt`.
    pub enum ColorRole {
        Text = "text",
        TextDim = "text_dim",
        TextLight = "text_light",
        Accent = "accent",
        AccentDark = "accent_dark",
        Danger = "danger",
        Outline = "outline",
        Panel = "panel",
        Track = "track",
        Shade = "shade",
        Button = "button",
        ButtonFocus = "button_focus",
        ButtonText = "button_text",
        Hud = "hud",
        /// Beneath the gloom's picture.
        Gloom = "gloom",
    }
}

/// A place that has a sky of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Ascent(Sky),
    Classic,
}

impl Place {
    pub const ALL: [Self; 8] = [
        Self::Ascent(Sky::Morning),
        Self::Ascent(Sky::Storm),
        Self::Ascent(Sky::Night),
        Self::Ascent(Sky::Dawn),
        Self::Ascent(Sky::Eclipse),
        Self::Ascent(Sky::Beyond),
        Self::Ascent(Sky::Heaven),
        Self::Classic,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ascent(sky) => sky.name(),
            Self::Classic => "classic",
        }
    }
}

/// `None` keeps the built-in colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SkyColors {
    /// Top, middle and bottom.
    pub gradient: Option<[Color; 3]>,
    pub cloud: Option<Color>,
    /// Round the sun or the moon.
    pub glow: Option<Color>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Colors {
    roles: [Option<Color>; ColorRole::ALL.len()],
    every_sky: SkyColors,
    skies: [SkyColors; Place::ALL.len()],
}

impl Colors {
    /// `None` keeps the built-in colour.
    pub fn role(&self, role: ColorRole) -> Option<Color> {
        let fallback = match role {
            ColorRole::ButtonText => ColorRole::Text,
            ColorRole::Hud => ColorRole::Outline,
            _ => role,
        };
        self.roles[role as usize].or(self.roles[fallback as usize])
    }

    pub fn sky(&self, place: Place) -> SkyColors {
        let own = Place::ALL.iter().position(|&it| it == place).map(|index| self.skies[index]);
        let (own, every) = (own.unwrap_or_default(), self.every_sky);
        SkyColors {
            gradient: own.gradient.or(every.gradient),
            cloud: own.cloud.or(every.cloud),
            glow: own.glow.or(every.glow),
        }
    }

    /// Whether any colour is set for this place alone.
    pub(super) fn has_own(&self, place: Place) -> bool {
        let mut skies = Place::ALL.into_iter().zip(self.skies);
        skies.any(|(it, colors)| it == place && colors != SkyColors::default())
    }

    /// Every key that takes a colour.
    pub(super) fn keys() -> impl Iterator<Item = String> {
        let skies = ["sky", "cloud", "glow"].into_iter().flat_map(|part| {
            Place::ALL
                .map(|place| format!("{part}_{}", place.name()))
                .into_iter()
                .chain([part.into()])
        });
        ColorRole::ALL.into_iter().map(|role| role.name().into()).chain(skies)
    }

    /// Sets one of [`Self::keys`] from a value such as `#102030 #405060`.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), &'static str> {
        let words = value.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let colors: Vec<_> =
            words.map(parse).collect::<Option<_>>().ok_or("a colour such as #ff8800")?;
        let one = || if let [color] = colors[..] { Ok(Some(color)) } else { Err("one colour") };
        if let Some(role) = ColorRole::named(key) {
            self.roles[role as usize] = one()?;
            return Ok(());
        }
        let (part, place) = key.split_once('_').unwrap_or((key, ""));
        let index = Place::ALL.iter().position(|it| it.name() == place);
        let sky = index.map_or(&mut self.every_sky, |index| &mut self.skies[index]);
        match (part, &colors[..]) {
            ("cloud", _) => sky.cloud = one()?,
            ("glow", _) => sky.glow = one()?,
            (_, &[flat]) => sky.gradient = Some([flat; 3]),
            (_, &[top, bottom]) => sky.gradient = Some([top, top.lerp(bottom, 0.5), bottom]),
            (_, &[top, middle, bottom]) => sky.gradient = Some([top, middle, bottom]),
            _ => return Err("one to three colours, from the top down"),
        }
        Ok(())
    }
}

impl Color {
    /// WCAG's relative luminance, from 0 to 1. A cubic stands in for sRGB's curve, as `powf` differs by platform.
    pub(crate) fn luminance(self) -> f32 {
        let linear = |channel: u8| {
            let level = f32::from(channel) / 255.0;
            level * (level * (level * 0.3053 + 0.6822) + 0.0125)
        };
        0.2126 * linear(self.r) + 0.7152 * linear(self.g) + 0.0722 * linear(self.b)
    }

    /// WCAG's contrast ratio, from 1 to 21.
    pub(crate) fn contrast(self, other: Self) -> f32 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }
}

/// Reads `#f80` or `#ff8800`. The `#` may be left out.
fn parse(word: &str) -> Option<Color> {
    let digits = word.strip_prefix('#').unwrap_or(word).chars().map(|digit| digit.to_digit(16));
    let digits: Vec<_> = digits.collect::<Option<_>>()?;
    match digits.len() {
        3 => Some(Color::hex(digits.iter().fold(0, |rgb, digit| rgb << 8 | (digit * 17)))),
        6 => Some(Color::hex(digits.iter().fold(0, |rgb, digit| rgb << 4 | digit))),
        _ => None,
    }
}
