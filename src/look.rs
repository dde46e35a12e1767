//! The outfits and trails that feats unlock. They are only drawn, and never reach the rules.

use crate::named::named_enum;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub outfit: Outfit,
    pub trail: TrailStyle,
}

named_enum! {
    #[derive(Default)]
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
}

named_enum! {
    #[derive(Default)]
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
}
