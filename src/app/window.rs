//! The window as the screens see it: the room that it gives them, and the size that it should have.

use crate::store::{Settings, WindowSize};
use crate::view::{Area, RaceLayout, Scale, Size, ui};
use std::ops::RangeInclusive;
use std::time::Duration;

/// For a system that doesn't tell its screen's size.
const USUAL_SCREEN_WIDTH: u32 = 1366;
/// The widths of a card beside a menu. The narrowest fits a 16:10 window.
const CARD_WIDTHS: RangeInclusive<f32> = 190.0..=250.0;

pub struct WindowState {
    /// In pixels.
    pub size: Size,
    /// The whole window, in the menus' coordinates.
    pub area: Area,
    /// A size that the host should change the window to.
    pub wanted_size: Option<Size>,
    /// The size that suits the screen.
    pub auto_size: WindowSize,
    /// In pixels.
    pub screen_width: u32,
    /// When the player last dragged the window's edge, and to what size, until that is saved.
    pub resized: Option<(Duration, WindowSize)>,
}

impl WindowState {
    pub fn new() -> Self {
        let (wanted_size, auto_size, resized) = Default::default();
        Self {
            size: Scale::ONE.frame(),
            area: Area::MENU,
            wanted_size,
            auto_size,
            screen_width: USUAL_SCREEN_WIDTH,
            resized,
        }
    }

    /// The size for one world.
    pub fn usual_size(&self, settings: &Settings) -> Size {
        let WindowSize { width, height } = settings.window.unwrap_or(self.auto_size);
        Size::new(width, height)
    }

    /// A window for this many worlds side by side. It is lower than `size` only if the screen is narrow.
    pub fn widened(&self, size: Size, worlds: u32) -> Size {
        let aspect = RaceLayout::aspect(worlds);
        let width = (size.height as f32 * aspect).min(self.screen_width as f32 * 0.96);
        match worlds > 1 && width > size.width as f32 {
            true => Size::new(width.ceil() as u32, (width / aspect).round() as u32),
            false => size,
        }
    }

    /// The room for cards on each side of a menu, if the window is wide.
    pub fn side_areas(&self) -> Option<[Area; 2]> {
        ui::side_areas(self.area, CARD_WIDTHS)
    }
}
