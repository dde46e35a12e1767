use super::{Color, MAX_SIDE, Pixel, Rect};

/// Pixels with premultiplied alpha, to cut and resize before they become a
/// [`Sprite`](super::Sprite).
///
/// Every call that makes an image clamps its sides to [`MAX_SIDE`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    pub(super) pixels: Vec<Pixel>,
}

impl Image {
    /// An image from rows of RGBA bytes with straight alpha.
    ///
    /// If there are too few bytes, the remaining pixels are transparent. Extra bytes are ignored.
    pub fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Self {
        let mut image = Self::transparent(width, height);
        let rows = bytes.as_chunks().0.chunks(width.max(1) as usize);
        for (y, row) in (0..image.height).zip(rows) {
            for (pixel, &[r, g, b, a]) in image.row_mut(y).iter_mut().zip(row) {
                *pixel = Color::rgba(r, g, b, a).into();
            }
        }
        image
    }

    pub(super) fn transparent(width: u32, height: u32) -> Self {
        Self::of_pixels(width.min(MAX_SIDE), height.min(MAX_SIDE), Vec::new())
    }

    /// Pads `pixels` with transparent ones if there are too few.
    pub(super) fn of_pixels(width: u32, height: u32, mut pixels: Vec<Pixel>) -> Self {
        pixels.resize(width as usize * height as usize, Pixel::TRANSPARENT);
        Self { width, height, pixels }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The whole image, as a rectangle at (0, 0).
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    /// The pixel at (`x`, `y`), or a transparent one outside the image.
    pub fn pixel(&self, x: u32, y: u32) -> Pixel {
        if x < self.width && y < self.height { self.row(y)[x as usize] } else { Pixel::TRANSPARENT }
    }

    /// The alpha at (`x`, `y`), or zero outside the image.
    pub fn alpha(&self, x: u32, y: u32) -> u8 {
        self.pixel(x, y).alpha()
    }

    pub(super) fn row(&self, y: u32) -> &[Pixel] {
        &self.pixels[y as usize * self.width as usize..][..self.width as usize]
    }

    pub(super) fn row_mut(&mut self, y: u32) -> &mut [Pixel] {
        &mut self.pixels[y as usize * self.width as usize..][..self.width as usize]
    }

    /// The smallest rectangle round every pixel whose alpha is above zero, if there are any.
    pub fn visible_bounds(&self) -> Option<Rect> {
        // The bits of each column and of each row, merged. Unlike a search, this is vectorised.
        let mut columns = vec![0; self.width as usize];
        let rows = Vec::from_iter((0..self.height).map(|y| {
            columns.iter_mut().zip(self.row(y)).fold(0, |row, (column, pixel)| {
                *column |= pixel.0;
                row | pixel.0
            })
        }));
        let extent = |lines: &[u32]| {
            let first = lines.iter().position(|&bits| bits != 0)?;
            Some((first as i32, (lines.iter().rposition(|&bits| bits != 0)? + 1 - first) as i32))
        };
        let ((x, width), (y, height)) = (extent(&columns)?, extent(&rows)?);
        Some(Rect::new(x, y, width, height))
    }

    /// A copy of `area`. Any of it outside the image is transparent, so this can also add padding.
    pub fn cropped(&self, area: Rect) -> Self {
        let mut cropped = Self::transparent(area.width.max(0) as u32, area.height.max(0) as u32);
        let area = Rect { x: area.x, y: area.y, ..cropped.bounds() };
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

    /// Cuts a sprite sheet into frames of the given size, left to right and then top to bottom.
    ///
    /// Pixels left over at the right or the bottom are dropped. A size of zero gives no frames.
    ///
    /// ```
    /// # use stairs_to_heaven::gfx::Image;
    /// let sheet = Image::from_rgba(64, 32, &[255; 64 * 32 * 4]);
    /// assert_eq!(sheet.frames(16, 16).len(), 8);
    /// ```
    pub fn frames(&self, width: u32, height: u32) -> Vec<Self> {
        let columns = self.width.checked_div(width).unwrap_or(0);
        let rows = self.height.checked_div(height).unwrap_or(0);
        let frame = |index: u32| {
            let (x, y) = (index % columns * width, index / columns * height);
            self.cropped(Rect::new(x as i32, y as i32, width as i32, height as i32))
        };
        (0..columns * rows).map(frame).collect()
    }

    /// A copy that is flipped horizontally.
    pub fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        (0..self.height).for_each(|y| mirrored.row_mut(y).reverse());
        mirrored
    }
}
