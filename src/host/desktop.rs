//! Where the window goes among the monitors. Places are in the desktop's own units, which on macOS
//! are points and elsewhere pixels.

use crate::app::WindowMode;
use crate::gfx::Rect;
use crate::store::Position;
use crate::view::Size;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Monitor {
    pub area: Rect,
    /// Where the inside of a window may lie, clear of a taskbar and with room for its frame.
    pub room: Rect,
    /// Pixels to a unit.
    pub scale: f32,
    /// The time between two refreshes.
    pub period: Option<Duration>,
}

impl Monitor {
    /// The period of a rate that a system reports. Virtual displays report 0 or 1.
    pub fn period_of(rate: f64) -> Option<Duration> {
        (20.0..2000.0).contains(&rate).then(|| Duration::from_secs_f64(1.0 / rate))
    }

    pub fn size(&self) -> Size {
        self.in_pixels(self.area)
    }

    pub fn in_pixels(&self, area: Rect) -> Size {
        let pixels = |length: i32| (length as f32 * self.scale) as u32;
        Size::new(pixels(area.width), pixels(area.height))
    }

    fn holds(&self, Position { x, y }: Position) -> bool {
        !self.area.intersect(Rect::new(x, y, 1, 1)).is_empty()
    }
}

/// How a window stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Without its frame.
    pub inside: Rect,
    pub mode: WindowMode,
}

pub struct Desktop {
    /// The main one is first. There are none where the system doesn't list them.
    monitors: Vec<Monitor>,
    /// The one that the window is on.
    pub monitor: Option<Monitor>,
    /// The centre that the player gave the window, and where the game last put it instead.
    placed: Option<(Option<Position>, Position)>,
}

impl Desktop {
    /// The window is to be on the monitor that holds `centre`, or else on the main one.
    pub fn new(monitors: Vec<Monitor>, centre: Option<Position>) -> Self {
        let mut desktop = Self { monitors, monitor: None, placed: None };
        desktop.monitor = desktop.monitor_at(centre);
        desktop
    }

    pub fn set_monitors(&mut self, monitors: Vec<Monitor>) {
        if !monitors.is_empty() {
            self.monitors = monitors;
        }
    }

    fn monitor_at(&self, centre: Option<Position>) -> Option<Monitor> {
        let own = self.monitors.iter().find(|monitor| centre.is_some_and(|at| monitor.holds(at)));
        own.or(self.monitors.first()).copied()
    }

    /// A place for a window of `size` pixels, wholly on its monitor and as near to `centre` as it can be.
    pub fn place(&mut self, size: Size, centre: Option<Position>) -> Option<Rect> {
        let monitor = self.monitor?;
        let room = monitor.room;
        let near = centre.filter(|&at| monitor.holds(at)).unwrap_or(centre_of(room));
        let fit = |pixels: u32, middle: i32, start: i32, most: i32| {
            let length = ((pixels as f32 / monitor.scale).round() as i32).min(most);
            ((middle - length / 2).clamp(start, start + most - length), length)
        };
        let (x, width) = fit(size.width, near.x, room.x, room.width);
        let (y, height) = fit(size.height, near.y, room.y, room.height);
        let inside = Rect::new(x, y, width, height);
        self.placed = Some((centre, centre_of(inside)));
        Some(inside)
    }

    /// Notes which monitor the window is on, and gives the centre to remember for it. That is new only
    /// if the player has moved the window. A window that fills a monitor only tells which that is.
    pub fn follow(&mut self, window: Placement, saved: Option<Position>) -> Option<Position> {
        let shared = |monitor: &Monitor| monitor.area.intersect(window.inside);
        let seen = self.monitors.iter().rev().filter(|monitor| !shared(monitor).is_empty());
        let most = seen.max_by_key(|monitor| shared(monitor).width * shared(monitor).height);
        let Some(&monitor) = most else { return saved };
        self.monitor = Some(monitor);
        let centre = Some(centre_of(window.inside)).filter(|&centre| monitor.holds(centre));
        let centre = centre.unwrap_or(centre_of(shared(&monitor)));
        // A window manager may shift the window by its frame, which would add up over many launches.
        let is_near = |to: Position| {
            centre.x.abs_diff(to.x).max(centre.y.abs_diff(to.y)) <= monitor.area.height as u32 / 20
        };
        match (window.mode, self.placed) {
            // This also undoes the save of a place that the window passed on its way.
            (WindowMode::Windowed, Some((given, at))) if is_near(at) => given,
            (WindowMode::Windowed, _) => Some(centre),
            _ if self.monitor_at(saved) == self.monitor => saved,
            _ => Some(centre),
        }
    }
}

fn centre_of(area: Rect) -> Position {
    Position { x: area.x + area.width / 2, y: area.y + area.height / 2 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use WindowMode::{FullScreen, Windowed};

    const MAIN: Rect = Rect::new(0, 0, 1920, 1080);
    const LEFT: Rect = Rect::new(-1280, 0, 1280, 720);
    const SIZE: Size = Size::new(400, 600);

    fn desktop(areas: &[Rect], centre: Option<Position>) -> Desktop {
        let monitor = |&area| Monitor { area, room: area, scale: 1.0, period: None };
        Desktop::new(areas.iter().map(monitor).collect(), centre)
    }

    fn at(x: i32, y: i32) -> Option<Position> {
        Some(Position { x, y })
    }

    #[test]
    fn a_window_opens_where_it_was_if_that_still_exists() {
        let open = |areas, centre| desktop(areas, centre).place(SIZE, centre);
        assert_eq!(open(&[MAIN, LEFT], at(-300, 400)), Some(Rect::new(-500, 100, 400, 600)));
        for centre in [at(-300, 400), None, at(i32::MAX, i32::MIN)] {
            assert_eq!(open(&[MAIN], centre), Some(Rect::new(760, 240, 400, 600)));
        }
        assert_eq!(open(&[], None), None);
    }

    #[test]
    fn a_widened_window_stays_on_its_monitor_and_that_is_not_the_players_move() {
        let saved = at(-250, 400);
        let mut desktop = desktop(&[MAIN, LEFT], saved);
        let inside = desktop.place(Size::new(1000, 900), saved).unwrap();
        assert_eq!(inside, Rect::new(-1000, 0, 1000, 720));
        let below_a_title_bar = Rect { y: 30, ..inside };
        for inside in [inside, below_a_title_bar] {
            for saved_since in [saved, at(960, 540)] {
                assert_eq!(
                    desktop.follow(Placement { inside, mode: Windowed }, saved_since),
                    saved
                );
            }
        }
    }

    #[test]
    fn a_move_is_remembered_on_the_monitor_that_has_most_of_the_window() {
        let mut desktop = desktop(&[MAIN, LEFT], None);
        let mut follow = |inside, mode| desktop.follow(Placement { inside, mode }, at(500, 500));
        assert_eq!(follow(Rect::new(-300, 0, 400, 600), Windowed), at(-100, 300));
        assert_eq!(follow(Rect::new(-900, 620, 400, 600), Windowed), at(-700, 670));
        assert_eq!(follow(Rect::new(9000, 0, 400, 600), Windowed), at(500, 500));
        assert_eq!(
            [MAIN, LEFT].map(|area| follow(area, FullScreen)),
            [at(500, 500), at(-640, 360)]
        );
    }

    #[test]
    fn sizes_are_in_pixels_and_places_in_points() {
        let retina = Monitor { area: MAIN, room: MAIN, scale: 2.0, period: None };
        let inside = Desktop::new(vec![retina], None).place(SIZE, None).unwrap();
        assert_eq!((inside, retina.in_pixels(inside)), (Rect::new(860, 390, 200, 300), SIZE));
    }
}
