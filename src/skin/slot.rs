//! The table of slots: everything that the game draws from an image.

/// How an image is sized and placed in its slot's box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Scaled to fit inside the box, and aligned with its bottom edge.
    Standing,
    /// Scaled to fit inside the box, and centred.
    Centred,
    /// Scaled to the box's width, and aligned with its top edge.
    Platform,
    /// Like `Platform`, but a narrow tile is repeated instead of scaled up.
    Ground,
    /// Stretched to fill the box.
    Filling,
    /// Untrimmed, scaled to the box's height, and repeated sideways.
    Layer,
    /// A font sheet: untrimmed cells, one for each of ASCII 32 to 127.
    Glyphs,
}

macro_rules! slots {
    ($(
        $slot:ident $name:literal $width:literal x $height:literal, $frames:literal, $fit:ident;
    )*) => {
        /// Something that a skin can replace, with a file of the same name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Slot {$(
            #[doc = concat!("`", $name, ".png`, in a box of ", $width, " × ", $height, " pixels.")]
            $slot,
        )*}

        impl Slot {
            /// Every slot, in the order of `slot as usize`.
            pub const ALL: [Self; TABLE.len()] = [$(Self::$slot),*];
        }

        const TABLE: &[SlotSpec] = &[
            $(SlotSpec { name: $name, size: ($width, $height), frames: $frames, fit: Fit::$fit }),*
        ];
    };
}

struct SlotSpec {
    name: &'static str,
    size: (u32, u32),
    frames: u32,
    fit: Fit,
}

// The file's name, the box at scale 1, the frames in the built-in sheet, and the fit.
slots! {
    Angel      "angel"      65 x 95,    2,  Standing;
    Gate       "gate"       200 x 130,  1,  Standing;
    Heaven     "heaven"     300 x 250,  1,  Standing;
    Door       "door"       40 x 48,    2,  Standing;
    Platform   "platform"   70 x 20,    1,  Platform;
    Spring     "spring"     70 x 26,    1,  Platform;
    Sliding    "sliding"    70 x 20,    1,  Platform;
    Rising     "rising"     70 x 28,    1,  Platform;
    Crumbling  "crumbling"  70 x 20,    1,  Platform;
    Puff       "puff"       70 x 26,    1,  Platform;
    Storm      "storm"      70 x 32,    1,  Platform;
    Haven      "haven"      70 x 26,    1,  Platform;
    Floor      "floor"      320 x 48,   1,  Ground;
    Star       "star"       22 x 22,    1,  Centred;
    Wings      "wings"      68 x 48,    1,  Centred;
    Trumpet    "trumpet"    34 x 24,    1,  Centred;
    Halo       "halo"       28 x 16,    1,  Centred;
    Life       "life"       22 x 20,    1,  Centred;
    Imp        "imp"        36 x 36,    2,  Centred;
    Bat        "bat"        44 x 28,    2,  Centred;
    Lightning  "lightning"  28 x 28,    2,  Centred;
    Whirlwind  "whirlwind"  48 x 64,    3,  Centred;
    Warning    "warning"    20 x 20,    1,  Centred;
    Shot       "shot"       10 x 18,    1,  Centred;
    Feather    "feather"    12 x 12,    1,  Centred;
    Sparkle    "sparkle"    12 x 12,    1,  Centred;
    Cumulus    "cumulus"    150 x 64,   3,  Centred;
    Sun        "sun"        84 x 84,    1,  Centred;
    Moon       "moon"       64 x 64,    1,  Centred;
    Letter     "letter"     24 x 26,    1,  Centred;
    Comet      "comet"      30 x 40,    1,  Centred;
    Flame      "flame"      16 x 26,    2,  Centred;
    Meteor     "meteor"     72 x 72,    3,  Centred;
    Key        "key"        28 x 28,    1,  Centred;
    Ball       "ball"       20 x 20,    1,  Centred;
    Wall       "wall"       40 x 40,    1,  Filling;
    Logo       "logo"       280 x 130,  1,  Centred;
    Font       "font"       28 x 32,    96, Glyphs;
    Cloud      "cloud"      150 x 64,   1,  Centred;
    Balloon    "balloon"    70 x 44,    1,  Platform;
    Lantern    "lantern"    22 x 30,    1,  Centred;
    Gloom      "gloom"      320 x 64,   2,  Ground;
    Guardian   "guardian"   120 x 90,   5,  Centred;
    Ember      "ember"      16 x 20,    2,  Centred;
    Gust       "gust"       40 x 28,    1,  Centred;
    Blessing   "blessing"   40 x 40,    9,  Centred;
    Far        "far"        320 x 240,  1,  Layer;
    Near       "near"       320 x 240,  1,  Layer;
    Scenery    "scenery"    90 x 90,    3,  Centred;
}

impl Slot {
    /// The name of its file, without `.png`.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    /// The width and height of the slot's box, in pixels at scale 1. Each frame is fitted to it.
    pub const fn size(self) -> (u32, u32) {
        TABLE[self as usize].size
    }

    /// How its art is sized and placed in its box.
    pub const fn fit(self) -> Fit {
        TABLE[self as usize].fit
    }

    /// How many frames the built-in sheet holds.
    pub(super) const fn built_in_frames(self) -> u32 {
        TABLE[self as usize].frames
    }
}
