use crate::gfx::{Canvas, Point, Rect};
use crate::math::Vec2;
use crate::sim::FIELD;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The size of a frame or a window, in its own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
}

impl Size {
    /// From a width and a height.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub(crate) fn of(canvas: &Canvas) -> Self {
        Self::new(canvas.width(), canvas.height())
    }

    pub(crate) fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }
}

/// How many pixels are drawn for one of the field's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale(f32);

impl Scale {
    /// A frame of 320 × 500.
    pub const ONE: Self = Self(1.0);
    const RANGE: RangeInclusive<f32> = 0.5..=8.0;

    /// None outside 0.5 to 8.
    pub fn new(factor: f32) -> Option<Self> {
        Self::RANGE.contains(&factor).then_some(Self(factor))
    }

    /// The size of a frame of the game: 320 × 500 at scale 1.
    pub fn frame(self) -> Size {
        self.of(Area::FIELD)
    }

    pub(crate) fn of(self, area: Area) -> Size {
        Size::new((area.width * self.0).round() as u32, (area.height * self.0).round() as u32)
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl FromStr for Scale {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse().ok().and_then(Self::new).ok_or_else(|| {
            format!("a scale is a number from {} to {}", Self::RANGE.start(), Self::RANGE.end())
        })
    }
}

/// A rectangle in the field's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    /// The space that menus are laid out in. It is fitted to the whole window.
    pub const MENU: Self = Self::new(0.0, 0.0, 320.0, 500.0);
    /// What a world shows. It is fitted to that world's viewport.
    pub const FIELD: Self = Self::new(0.0, 0.0, FIELD.x.floor() as f32, FIELD.y.floor() as f32);

    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// Midway between the sides of the menus' space.
    pub const fn centred(y: f32, width: f32, height: f32) -> Self {
        Self::new((Self::MENU.width - width) / 2.0, y, width, height)
    }

    pub const fn right(self) -> f32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub const fn grown(self, by: f32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }
}

pub fn point(vector: Vec2) -> Point {
    Point::new(vector.x.to_f32(), vector.y.to_f32())
}

/// Where a picture lies in a part of the window: as large as fits, in the middle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub scale: f32,
    /// The picture, in the window's pixels.
    pub picture: Rect,
    /// The part of the window that it may draw on.
    pub bounds: Rect,
}

impl Viewport {
    pub fn fit(picture: Area, bounds: Rect) -> Self {
        let (width, height) = (bounds.width.max(1) as f32, bounds.height.max(1) as f32);
        let scale = (width / picture.width).min(height / picture.height);
        // Rounding a frame's size leaves a sliver, which isn't worth a border.
        let span = |room: f32, wanted: f32| if room - wanted < 2.0 { room } else { wanted.round() };
        let (across, down) =
            (span(width, picture.width * scale), span(height, picture.height * scale));
        let (x, y) = ((width - across) / 2.0, (height - down) / 2.0);
        let picture =
            Rect::new(bounds.x + x as i32, bounds.y + y as i32, across as i32, down as i32);
        Self { scale, picture, bounds }
    }

    /// Its bounds, in the picture's coordinates.
    pub fn window(&self) -> Area {
        let corner = self.unproject(Point::new(self.bounds.x as f32, self.bounds.y as f32));
        let (width, height) = (self.bounds.width as f32, self.bounds.height as f32);
        Area::new(corner.x, corner.y, width / self.scale, height / self.scale)
    }

    pub fn project(&self, point: Point) -> Point {
        let Rect { x, y, .. } = self.picture;
        Point::new(x as f32 + point.x * self.scale, y as f32 + point.y * self.scale)
    }

    pub fn unproject(&self, pixel: Point) -> Point {
        let Rect { x, y, .. } = self.picture;
        Point::new((pixel.x - x as f32) / self.scale, (pixel.y - y as f32) / self.scale)
    }

    /// Each edge is rounded by itself, so that areas which touch leave no seam.
    pub fn rect(&self, area: Area) -> Rect {
        let from = self.project(Point::new(area.x, area.y));
        let to = self.project(Point::new(area.right(), area.bottom()));
        let (x, y) = (from.x.round(), from.y.round());
        Rect::new(x as i32, y as i32, (to.x.round() - x) as i32, (to.y.round() - y) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_at_any_scale_is_all_field() {
        for hundredths in 50..=800 {
            let size = Scale(hundredths as f32 / 100.0).frame();
            let whole = Rect::new(0, 0, size.width as i32, size.height as i32);
            assert_eq!(Viewport::fit(Area::FIELD, whole).picture, whole, "{hundredths}");
        }
    }

    #[test]
    fn the_pointer_is_found_through_the_letterbox() {
        let viewport = Viewport::fit(Area::FIELD, Rect::new(0, 0, 1000, 1000));
        assert_eq!(viewport.picture, Rect::new(180, 0, 640, 1000));
        assert_eq!(viewport.unproject(Point::new(500.0, 100.0)), Point::new(160.0, 50.0));
    }
}
