//! The window as the screens see it: the room that it gives them, and the size, place, mode and
//! pointer that it should have.

use super::{App, Context, worlds};
use crate::store::{FrameRate, Position, Settings, WindowSize};
use crate::view::{Area, RaceLayout, Scale, Size, ui};
use std::ops::RangeInclusive;
use std::time::Duration;

/// For a system that doesn't tell its screen's size.
const USUAL_SCREEN_WIDTH: u32 = 1366;
/// The widths of a card beside a menu. The narrowest fits a 16:10 window.
const CARD_WIDTHS: RangeInclusive<f32> = 190.0..=250.0;

/// The window's size and place are saved once they have stopped changing for this long.
const SAVE_DELAY: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WindowMode {
    #[default]
    Windowed,
    Maximised,
    FullScreen,
}

impl WindowMode {
    pub fn of(is_fullscreen: bool, is_maximised: bool) -> Self {
        match (is_fullscreen, is_maximised) {
            (true, _) => Self::FullScreen,
            (false, true) => Self::Maximised,
            (false, false) => Self::Windowed,
        }
    }
}

/// What becomes of the mouse pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cursor {
    #[default]
    Free,
    Hidden,
    /// It can't leave the window.
    Confined,
}

pub struct WindowState {
    /// In pixels.
    pub size: Size,
    /// The whole window, in the menus' coordinates.
    pub area: Area,
    /// It differs from the settings' when a flag has chosen it for one launch.
    pub mode: WindowMode,
    /// A size that the host should change the window to.
    pub wanted_size: Option<Size>,
    /// The size that suits the screen.
    pub auto_size: WindowSize,
    /// In pixels.
    pub screen_width: u32,
    /// When the player last dragged the window's edge, and to what size, until that is saved.
    resized: Option<(Duration, WindowSize)>,
    /// The same for its centre.
    moved: Option<(Duration, Option<Position>)>,
    /// The size that it opened at or was last saved at. Coming back to that isn't a choice to save.
    settled_size: Option<WindowSize>,
}

impl WindowState {
    pub fn new(settings: &Settings) -> Self {
        let (wanted_size, auto_size, resized, moved, settled_size) = Default::default();
        Self {
            size: Scale::ONE.frame(),
            area: Area::MENU,
            mode: WindowMode::of(settings.fullscreen, settings.maximised),
            wanted_size,
            auto_size,
            screen_width: USUAL_SCREEN_WIDTH,
            resized,
            moved,
            settled_size,
        }
    }

    /// Takes in a new size of a window that shows one world.
    pub fn note_size(&mut self, now: Duration, size: Size) {
        let size = WindowSize::new(size.width, size.height).clamped();
        let is_new = *self.settled_size.get_or_insert(size) != size;
        self.resized = (is_new && self.mode == WindowMode::Windowed).then_some((now, size));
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

impl Context {
    /// Changes the window's mode, and remembers it.
    pub fn set_window_mode(&mut self, mode: WindowMode) {
        let before = std::mem::replace(&mut self.window.mode, mode);
        if before != mode {
            // The system may have reported the new mode's size first.
            self.window.resized = None;
            self.change_settings(|settings| {
                settings.fullscreen = mode == WindowMode::FullScreen;
                let beneath = if settings.fullscreen { before } else { mode };
                settings.maximised = beneath == WindowMode::Maximised;
            });
        }
    }

    pub fn toggle_fullscreen(&mut self) {
        let fills_screen = self.window.mode == WindowMode::FullScreen;
        self.set_window_mode(WindowMode::of(!fills_screen, self.settings().maximised));
    }

    /// Saves a size or a place that has stopped changing by `now`.
    pub(super) fn save_window(&mut self, now: Duration) {
        let has_rested = |since: Duration| now.saturating_sub(since) >= SAVE_DELAY;
        if let Some((_, size)) = self.window.resized.take_if(|(since, _)| has_rested(*since)) {
            self.window.settled_size = Some(size);
            let chosen = (size != self.window.auto_size).then_some(size);
            self.change_settings(|settings| settings.window = chosen);
        }
        if let Some((_, centre)) = self.window.moved.take_if(|(since, _)| has_rested(*since)) {
            self.change_settings(|settings| settings.window_centre = centre);
        }
    }
}

/// What the host asks and tells about the window.
impl App {
    /// Tells it the size of the window's monitor, which the window is to suit.
    pub fn set_screen(&mut self, screen: Size) {
        self.context.window.auto_size = WindowSize::suiting(screen.height);
        self.context.window.screen_width = screen.width;
    }

    /// The size for the window to open at.
    pub fn first_size(&self, scale: Option<Scale>) -> Size {
        let own =
            self.screens.last().and_then(|screen| screen.own_size(scale.unwrap_or(Scale::ONE)));
        let usual =
            scale.map_or(self.context.window.usual_size(self.context.settings()), Scale::frame);
        own.unwrap_or(self.context.window.widened(usual, worlds(&self.screens)))
    }

    /// A new size for the window: the player has just chosen one, or a race has begun or ended.
    pub fn take_wanted_size(&mut self) -> Option<Size> {
        let (worlds, usual) =
            (worlds(&self.screens), self.context.window.usual_size(self.context.settings()));
        if self.is_open()
            && self.window_mode() == WindowMode::Windowed
            && self.window_worlds != worlds
        {
            (self.window_worlds, self.context.window.wanted_size) = (worlds, Some(usual));
        }
        let window = &mut self.context.window;
        let size = window.wanted_size.take().map(|size| window.widened(size, worlds));
        size.filter(|&size| size != Size::of(self.canvas()))
    }

    pub fn window_mode(&self) -> WindowMode {
        self.context.window.mode
    }

    /// Chooses the mode for this launch, and leaves the saved one as it is.
    pub fn open_as(&mut self, mode: WindowMode) {
        self.context.window.mode = mode;
    }

    /// The system has put the window in this mode.
    pub fn window_mode_changed(&mut self, mode: WindowMode) {
        self.context.set_window_mode(mode);
        self.needs_redraw = true;
    }

    /// Where the player last left the window.
    pub fn window_centre(&self) -> Option<Position> {
        self.context.settings().window_centre
    }

    /// Tells it the centre to remember for the window.
    pub fn set_window_centre(&mut self, centre: Option<Position>) {
        let latest = self.context.window.moved.map_or(self.window_centre(), |(_, centre)| centre);
        if centre != latest {
            self.context.window.moved = Some((self.context.now, centre));
        }
    }

    pub fn frame_rate(&self) -> FrameRate {
        self.context.settings().frame_rate
    }

    /// Whether a run or a replay is going on, which a screensaver mustn't cover.
    pub fn is_moving(&self) -> bool {
        let top = self.screens.last();
        self.is_in_play()
            || top.is_some_and(|top| top.run().is_some() && top.time_scale().is_some())
    }

    pub fn cursor(&self) -> Cursor {
        match self.context.controls.cursor() {
            Cursor::Confined if self.is_in_play() => Cursor::Confined,
            Cursor::Hidden if self.is_moving() => Cursor::Hidden,
            _ => Cursor::Free,
        }
    }
}
