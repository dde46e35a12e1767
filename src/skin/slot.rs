//! The table of slots: everything that the game draws from an image.

use super::Fit;

macro_rules! slots {
    ($(
        $slot:ident $name:literal $width:literal x $height:literal, $frames:literal, $fit:ident,
        $about:literal;
    )*) => {
        /// Something that a skin can replace, with a file of the same name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Slot {$(
            #[doc = concat!($about, ": `", $name, ".png`, ", $width, " × ", $height, " pixels.")]
            $slot,
        )*}

        impl Slot {
            /// Every slot, in the order of `slot as usize`.
            pub const ALL: &[Self] = &[$(Self::$slot),*];
        }

        const TABLE: &[SlotSpec] = &[
            $(SlotSpec {
                name: $name,
                size: ($width, $height),
                frames: $frames,
                fit: Fit::$fit,
                about: $about,
            }),*
        ];
    };
}

struct SlotSpec {
    name: &'static str,
    size: (u32, u32),
    frames: u32,
    fit: Fit,
    about: &'static str,
}

// The file's name, the box at scale 1, the frames in the built-in sheet, the fit, and what it is.
slots! {
    Angel      "angel"      65 x 95,    2,  Standing,  "The player, beating its wings";
    Gate       "gate"       200 x 130,  1,  Standing,  "The arch between two skies";
    Heaven     "heaven"     300 x 250,  1,  Standing,  "The palace at the top";
    Door       "door"       40 x 48,    2,  Standing,  "The maze's exit: locked, then open";
    Finish     "finish"     70 x 90,    2,  Standing,  "A tower's finish, with its platform: shut, then open";
    Platform   "platform"   70 x 20,    1,  Platform,  "A plain platform";
    Spring     "spring"     70 x 26,    1,  Platform,  "A platform that throws the angel high";
    Sliding    "sliding"    70 x 20,    1,  Platform,  "A platform that moves sideways";
    Rising     "rising"     70 x 28,    1,  Platform,  "A platform that moves up and down";
    Crumbling  "crumbling"  70 x 20,    1,  Platform,  "A platform that breaks";
    Puff       "puff"       70 x 26,    1,  Platform,  "A cloud that lasts one bounce";
    Storm      "storm"      70 x 32,    1,  Platform,  "A cloud that bursts";
    Haven      "haven"      70 x 26,    1,  Platform,  "The safe cloud after a lost life";
    Floor      "floor"      320 x 48,   1,  Ground,    "The ground of each sky, and behind the main menu";
    Star       "star"       22 x 22,    1,  Centred,   "A pickup for points";
    Gem        "gem"        24 x 24,    1,  Centred,   "A pickup that feeds the multiplier";
    Wings      "wings"      68 x 48,    1,  Centred,   "A pickup for a slow flight, also worn";
    Trumpet    "trumpet"    34 x 24,    1,  Centred,   "A pickup for a fast flight, also worn";
    Halo       "halo"       28 x 16,    1,  Centred,   "A pickup that gives the shield";
    Life       "life"       22 x 20,    1,  Centred,   "A heart";
    Imp        "imp"        36 x 36,    2,  Centred,   "A creature that hovers";
    Bat        "bat"        44 x 28,    2,  Centred,   "A creature that patrols";
    Thistle    "thistle"    40 x 40,    2,  Centred,   "A creature that only a shot beats";
    Spook      "spook"      36 x 44,    2,  Centred,   "A creature that shots pass through";
    Wasp       "wasp"       44 x 32,    2,  Centred,   "A creature that darts, and stings a dive";
    Lightning  "lightning"  28 x 28,    2,  Centred,   "A hazard that bounces round the view";
    Whirlwind  "whirlwind"  48 x 64,    3,  Centred,   "A hazard that swallows";
    Warning    "warning"    20 x 20,    1,  Centred,   "The sign of a hazard to come";
    Shot       "shot"       10 x 18,    1,  Centred,   "The angel's shot, pointing up";
    Feather    "feather"    12 x 12,    1,  Centred,   "A particle, shed by the angel";
    Sparkle    "sparkle"    12 x 12,    1,  Centred,   "A particle, tinted, so draw it in white";
    Cumulus    "cumulus"    150 x 64,   3,  Centred,   "Clouds in the sky, tinted, a shape a frame";
    Sun        "sun"        84 x 84,    1,  Centred,   "The sun";
    Moon       "moon"       64 x 64,    1,  Centred,   "The moon";
    Letter     "letter"     24 x 26,    1,  Centred,   "The tile behind a letter in Swarm";
    Comet      "comet"      30 x 40,    1,  Centred,   "What the angel rides in Meteors, pointing up";
    Flame      "flame"      16 x 26,    2,  Centred,   "The comet's thrust";
    Meteor     "meteor"     72 x 72,    3,  Centred,   "Rocks in Meteors, a shape a frame";
    Key        "key"        28 x 28,    1,  Centred,   "The maze's key";
    Ball       "ball"       20 x 20,    1,  Centred,   "A hazard in the maze";
    Wall       "wall"       40 x 40,    1,  Filling,   "A tile of the maze";
    Logo       "logo"       280 x 130,  1,  Centred,   "The game's title";
    Font       "font"       28 x 32,    96, Glyphs,    "ASCII 32 to 127, in 16 columns and 6 rows";
    Cloud      "cloud"      150 x 64,   1,  Centred,   "Replaces the cumulus, and Classic's discs";
    Balloon    "balloon"    70 x 44,    1,  Platform,  "A platform that hangs from a balloon";
    Lantern    "lantern"    22 x 30,    1,  Centred,   "A light in the night sky";
    Gloom      "gloom"      320 x 64,   2,  Ground,    "The top of the dark that rises";
    Guardian   "guardian"   120 x 90,   5,  Centred,   "The last creature: 2 frames calm, 2 spiked, 1 dazed";
    Ember      "ember"      16 x 20,    2,  Centred,   "What the guardian throws";
    Gust       "gust"       40 x 28,    1,  Centred,   "The sign of a wind to come";
    Blessing   "blessing"   40 x 40,    9,  Centred,   "The blessings, one a frame";
    Far        "far"        320 x 240,  1,  Layer,     "A layer far behind the play";
    Near       "near"       320 x 240,  1,  Layer,     "A layer in front of far";
    Scenery    "scenery"    90 x 90,    3,  Centred,   "Far-off things in the sky, one a frame";
    Sky        "sky"        320 x 500,  1,  Cover,     "The backdrop, also named background";
    Shield     "shield"     110 x 110,  1,  Centred,   "Worn round the angel";
    Button     "button"     150 x 42,   1,  NineSlice, "A button in the menus";
    Panel      "panel"      220 x 210,  1,  NineSlice, "Behind a dialog";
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

    /// What it is, in a few words for an artist.
    pub const fn about(self) -> &'static str {
        TABLE[self as usize].about
    }

    /// Whether its frames play in turn. Otherwise each is a shape or a state that the game picks.
    pub const fn is_animated(self) -> bool {
        use Slot::*;
        !matches!(
            self,
            Door | Finish | Meteor | Guardian | Blessing | Cumulus | Cloud | Scenery | Font
        )
    }

    /// How many frames the built-in sheet holds.
    pub(super) const fn built_in_frames(self) -> u32 {
        TABLE[self as usize].frames
    }
}
