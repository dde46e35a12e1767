use super::{Color, Pixel, Rect};

/// A picture in memory, to cut and resize before it becomes a sprite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    pub(super) pixels: Vec<Pixel>,
}

impl Image {
    /// From rows of straight red, green, blue and alpha bytes. Missing pixels are clear.
    pub fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Self {
        let mut image = Self::transparent(width, height);
        for (pixel, &[r, g, b, a]) in image.pixels.iter_mut().zip(bytes.as_chunks().0) {
            *pixel = Color::rgba(r, g, b, a).into();
        }
        image
    }

    pub(super) fn transparent(width: u32, height: u32) -> Self {
        Self::of_pixels(width, height, Vec::new())
    }

    /// Missing pixels are clear.
    pub(super) fn of_pixels(width: u32, height: u32, mut pixels: Vec<Pixel>) -> Self {
        pixels.resize(width as usize * height as usize, Pixel::TRANSPARENT);
        Self { width, height, pixels }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    /// Clear outside the image.
    pub fn pixel(&self, x: u32, y: u32) -> Pixel {
        if x < self.width && y < self.height { self.row(y)[x as usize] } else { Pixel::TRANSPARENT }
    }

    /// Zero outside the image.
    pub fn alpha(&self, x: u32, y: u32) -> u8 {
        self.pixel(x, y).alpha()
    }

    pub(super) fn row(&self, y: u32) -> &[Pixel] {
        &self.pixels[y as usize * self.width as usize..][..self.width as usize]
    }

    pub(super) fn row_mut(&mut self, y: u32) -> &mut [Pixel] {
        &mut self.pixels[y as usize * self.width as usize..][..self.width as usize]
    }

    /// The smallest block that holds every pixel that isn't clear.
    pub fn visible_bounds(&self) -> Option<Rect> {
        let visible = |pixel: &Pixel| *pixel != Pixel::TRANSPARENT;
        let visible_rows = (0..self.height).filter_map(|y| {
            let row = self.row(y);
            Some((row.iter().position(visible)?, y, row.iter().rposition(visible)?, y))
        });
        let (left, top, right, bottom) =
            visible_rows.reduce(|all, row| (all.0.min(row.0), all.1, all.2.max(row.2), row.3))?;
        Some(Rect::new(
            left as i32,
            top as i32,
            (right - left + 1) as i32,
            (bottom - top + 1) as i32,
        ))
    }

    /// Whatever lies outside the image is clear, so this also pads.
    pub fn cropped(&self, area: Rect) -> Self {
        let mut cropped = Self::transparent(area.width.max(0) as u32, area.height.max(0) as u32);
        let overlap = area.intersect(self.bounds());
        if !overlap.is_empty() {
            for y in overlap.y..overlap.bottom() {
                let from = &self.row(y as u32)[overlap.x as usize..overlap.right() as usize];
                let to = &mut cropped.row_mut((y - area.y) as u32)[(overlap.x - area.x) as usize..];
                to[..from.len()].copy_from_slice(from);
            }
        }
        cropped
    }

    /// With left and right swapped.
    pub fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        (0..self.height).for_each(|y| mirrored.row_mut(y).reverse());
        mirrored
    }
}
