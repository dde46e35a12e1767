/// In heights of its box. Taller platform art is squashed to this.
const MAX_PLATFORM_HEIGHT: f32 = 2.0;
/// In lengths of its box. A longer layer or sky is squeezed to this.
const MAX_OVERHANG: f32 = 6.0;

/// How an image is sized and placed in its slot's box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// Untrimmed, scaled to cover the box, aligned with its bottom edge, and repeated.
    Layer,
    /// Untrimmed, scaled to cover the box, and cropped to it.
    Cover,
    /// Stretched to fill the box, with its corners kept in proportion.
    NineSlice,
    /// A font sheet: untrimmed cells, one for each of ASCII 32 to 127.
    Glyphs,
}

impl Fit {
    /// The size at which an image is drawn in a box of size `room`.
    pub(super) fn size(self, (width, height): (f32, f32), room: (f32, f32)) -> (f32, f32) {
        match self {
            Self::Standing | Self::Centred | Self::Glyphs => {
                let scale = (room.0 / width).min(room.1 / height);
                (width * scale, height * scale)
            }
            Self::Platform | Self::Ground => {
                (room.0, (height * room.0 / width).min(room.1 * MAX_PLATFORM_HEIGHT))
            }
            Self::Filling | Self::NineSlice => room,
            Self::Layer | Self::Cover => {
                let scale = (room.0 / width).max(room.1 / height);
                let limit = |length: f32, room: f32| (length * scale).min(room * MAX_OVERHANG);
                (limit(width, room.0), limit(height, room.1))
            }
        }
    }

    /// The offset of an image in a box that is larger than it by the given amounts.
    pub(super) fn place(self, spare_width: i32, spare_height: i32) -> (i32, i32) {
        let y = match self {
            Self::Standing | Self::Layer => spare_height,
            Self::Platform | Self::Ground => 0,
            _ => spare_height / 2,
        };
        (spare_width / 2, y)
    }
}
