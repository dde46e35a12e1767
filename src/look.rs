//! The outfits and trails that feats unlock. They are only drawn, and never reach the rules.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub outfit: Outfit,
    pub trail: TrailStyle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outfit {
    #[default]
    Plain,
    Scarf,
    Butterfly,
    Peacock,
    Sunburst,
    Balloons,
    Laurels,
}

impl Outfit {
    pub const ALL: [Self; 7] = [
        Self::Plain,
        Self::Scarf,
        Self::Butterfly,
        Self::Peacock,
        Self::Sunburst,
        Self::Balloons,
        Self::Laurels,
    ];

    pub const fn name(self) -> &'static str {
        ["Plain", "Scarf", "Butterfly", "Peacock", "Sunburst", "Balloons", "Laurels"][self as usize]
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|outfit| outfit.name().eq_ignore_ascii_case(word))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TrailStyle {
    /// Shows only during a chain.
    #[default]
    Plain,
    Sparkles,
    Bubbles,
    Feathers,
    Rainbow,
    Confetti,
    Flames,
}

impl TrailStyle {
    pub const ALL: [Self; 7] = [
        Self::Plain,
        Self::Sparkles,
        Self::Bubbles,
        Self::Feathers,
        Self::Rainbow,
        Self::Confetti,
        Self::Flames,
    ];

    pub const fn name(self) -> &'static str {
        ["Plain", "Sparkles", "Bubbles", "Feathers", "Rainbow", "Confetti", "Flames"][self as usize]
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|trail| trail.name().eq_ignore_ascii_case(word))
    }
}
