use super::{Image, Rect};

impl Image {
    /// Resizes the image as a frame: its square corners of side `corner` become squares of side
    /// `new_corner`, and its edges and middle stretch. `resize` scales each of the nine parts.
    pub(crate) fn nine_sliced(
        &self,
        (width, height): (u32, u32),
        (corner, new_corner): (u32, u32),
        resize: impl Fn(&Self, u32, u32) -> Self,
    ) -> Self {
        let mut whole = Self::transparent(width, height);
        let thirds =
            |length: u32, end: u32| [(0, end), (end, length - 2 * end), (length - end, end)];
        let parts = |old, new| thirds(old, corner).into_iter().zip(thirds(new, new_corner));
        for ((y, high), (top, new_high)) in parts(self.height(), whole.height()) {
            for ((x, wide), (left, new_wide)) in parts(self.width(), whole.width()) {
                if [high, wide, new_high, new_wide].contains(&0) {
                    continue;
                }
                let part = self.cropped(Rect::new(x as i32, y as i32, wide as i32, high as i32));
                let part = resize(&part, new_wide, new_high);
                for row in 0..new_high {
                    whole.row_mut(top + row)[left as usize..][..new_wide as usize]
                        .copy_from_slice(part.row(row));
                }
            }
        }
        whole
    }
}
