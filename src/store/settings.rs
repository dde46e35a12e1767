//! What a player can choose.

use crate::input::BindingTable;
use crate::look::Look;
use crate::named::named_enum;
use crate::replay::Speed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The name of a folder in `skins/`. None is the built-in art.
    pub skin: Option<String>,
    /// The skin whose angel is played as. None is the angel of `skin`.
    pub hero: Option<String>,
    /// None is a size that suits the screen.
    pub window: Option<WindowSize>,
    /// None is the middle of the main monitor.
    pub window_centre: Option<Position>,
    pub maximised: bool,
    pub fullscreen: bool,
    pub frame_rate: FrameRate,
    pub motion: Motion,
    pub speed: Speed,
    pub ghost: bool,
    /// Shows where a dive would land.
    pub dive_marker: bool,
    pub dim_scenery: bool,
    /// What isn't unlocked isn't worn.
    pub look: Look,
    /// Of all sound. The next two are shares of it.
    pub volume: Volume,
    pub music: Volume,
    pub effects: Volume,
    pub muted: bool,
    pub bindings: BindingTable,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            skin: None,
            hero: None,
            window: None,
            window_centre: None,
            maximised: false,
            fullscreen: false,
            frame_rate: FrameRate::default(),
            motion: Motion::default(),
            speed: Speed::default(),
            ghost: true,
            dive_marker: true,
            dim_scenery: false,
            look: Look::default(),
            volume: Volume::default(),
            music: Volume(100),
            effects: Volume(100),
            muted: false,
            bindings: BindingTable::default(),
        }
    }
}

/// A place on the desktop, which may span several monitors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub x: i32,
    pub y: i32,
}

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub width: u32,
    pub height: u32,
}

impl WindowSize {
    pub(crate) const SMALLEST: Self = Self::new(160, 250);
    pub(crate) const LARGEST: Self = Self::new(8192, 8192);
    /// The sizes on the menu. A window can also be dragged to any other.
    pub const ALL: [Self; 5] = [
        Self::new(320, 500),
        Self::new(480, 700),
        Self::new(640, 1000),
        Self::new(960, 1380),
        Self::new(1280, 2000),
    ];

    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// The usual shape, at four fifths of a screen's height.
    pub(crate) fn suiting(screen_height: u32) -> Self {
        let (usual, height) = (Self::default(), screen_height.min(Self::LARGEST.height) * 4 / 5);
        Self::new(height * usual.width / usual.height, height).clamped()
    }

    /// The nearest size that the game will open at.
    pub(crate) fn clamped(self) -> Self {
        Self::new(
            self.width.clamp(Self::SMALLEST.width, Self::LARGEST.width),
            self.height.clamp(Self::SMALLEST.height, Self::LARGEST.height),
        )
    }
}

impl Default for WindowSize {
    fn default() -> Self {
        Self::new(480, 700)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrameRate {
    /// One frame for each refresh of the window's monitor.
    #[default]
    Auto,
    Hz30 = 30,
    Hz60 = 60,
    Hz120 = 120,
    Hz144 = 144,
    Hz240 = 240,
}

impl FrameRate {
    pub const ALL: [Self; 6] =
        [Self::Auto, Self::Hz30, Self::Hz60, Self::Hz120, Self::Hz144, Self::Hz240];

    pub(crate) fn per_second(self) -> Option<u32> {
        (self != Self::Auto).then_some(self as u32)
    }
}

named_enum! {
    #[derive(Default)]
    pub enum Motion {
        #[default]
        Full = "full",
        /// No shake or flashes.
        Reduced = "reduced",
    }
}

/// From 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Volume(u8);

impl Volume {
    /// The volumes that the menu offers. The file may hold any other.
    pub fn steps() -> [Self; 11] {
        std::array::from_fn(|step| Self(10 * step as u8))
    }

    pub fn new(percent: u8) -> Option<Self> {
        (percent <= 100).then_some(Self(percent))
    }

    pub const fn percent(self) -> u8 {
        self.0
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self(70)
    }
}
