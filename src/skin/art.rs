//! A slot's frames: aligned with each other, trimmed, and fitted to a box.

use super::cutting::{SourceFrame, union, whitened};
use super::error::ArtError;
use super::loading::PixelBudget;
use super::{Fit, Slot};
use crate::gfx::{Color, Filter, Image, MAX_SIDE, Rect, RleImage, Rows, Typeface};
use std::collections::HashSet;
use std::sync::OnceLock;

/// The game's largest scale. Finer art is shrunk on loading, so that fitting it is always quick.
const MAX_SCALE: f32 = 8.0;
/// The most pixels kept for one slot: 20 MB.
const MAX_PIXELS: f32 = 5e6;
/// In milliseconds. A frame with no time of its own shows for this long, among frames that have one.
const USUAL_TIME: f32 = 100.0;

/// Where an untrimmed picture is solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// Everywhere.
    Opaque,
    /// Along its bottom edge, and not along its top.
    Skyline,
    Partial,
}

/// The frames of one picture. They all have the same size and face right, and there is at least one.
#[derive(Debug)]
pub struct Art {
    slot: Slot,
    frames: Vec<RleImage>,
    /// What is kept of each frame, in the file's pixels and relative to the frames' anchor.
    bounds: Rect,
    /// The size of the first frame before trimming.
    cell: (i32, i32),
    /// The 2 of `@2x`.
    density: u32,
    /// When each frame ends, in milliseconds. Empty if the files set no pace.
    ends: Vec<f64>,
    /// Measured only for skies and layers. Other art counts as `Partial`.
    pub(crate) coverage: Coverage,
    /// Whether its frames show a platform breaking, so that they play once, and only then.
    pub(crate) breaks: bool,
    /// False if its frames don't tell apart the states that play depends on, such as locked and open.
    pub(crate) shows_states: bool,
    /// Measured only for a panel or a button.
    face: Option<Color>,
    /// Whether it is pixel art, which is enlarged without smoothing.
    crisp: bool,
    typeface: OnceLock<Typeface>,
    /// The names of the files that it was made from.
    pub(super) files: Vec<String>,
}

/// A frame at the size at which it is drawn, and its position in its box.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fitted {
    /// The resized frame.
    pub image: Image,
    /// Pixels from the box's left edge to the image's.
    pub x: i32,
    /// Pixels from the box's top edge to the image's.
    pub y: i32,
}

impl Art {
    pub(super) fn new(
        slot: Slot,
        frames: &[SourceFrame],
        density: u32,
        files: Vec<String>,
    ) -> Result<Self, ArtError> {
        let fit = slot.fit();
        let bounds = frames.iter().filter_map(|frame| frame.aligned_bounds(fit));
        let shared = bounds.reduce(union).ok_or(ArtError::Transparent)?;
        // Every frame is padded to the shared bounds, which for a wide frame and a tall one hold
        // far more pixels than the files did.
        PixelBudget::full()
            .spend((shared.width as u32, shared.height as u32 * frames.len() as u32))?;

        let repeats = if fit == Fit::Ground { tiles_across(slot, shared) } else { 1 };
        let full = ((shared.width * repeats) as u32, shared.height as u32);
        let kept = size_to_keep(slot, full, frames.len());
        let cut_out = |frame: &SourceFrame| {
            if kept == full {
                return frame.cut_out(fit, shared, repeats, RleImage::from_rgba);
            }
            frame
                .cut_out(fit, shared, repeats, Image::from_rgba)
                .resized(kept.0, kept.1)
                .compressed()
        };
        let kept_frames = Vec::from_iter(frames.iter().map(cut_out));
        Ok(Self {
            slot,
            density,
            breaks: breaks(slot, frames),
            shows_states: shows_states(slot, &kept_frames),
            face: (fit == Fit::NineSlice).then(|| face(&frames[0])).flatten(),
            ends: frame_ends(frames),
            coverage: if matches!(fit, Fit::Layer | Fit::Cover) {
                coverage(frames)
            } else {
                Coverage::Partial
            },
            frames: kept_frames,
            bounds: shared,
            cell: (frames[0].area.width, frames[0].area.height),
            crisp: is_pixel_art(&frames[0], shared),
            typeface: OnceLock::new(),
            files,
        })
    }

    /// How many frames there are, which is at least one.
    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// The colour that text on a panel or a button lies on. `None` if that is busy or see-through.
    pub(crate) fn face(&self) -> Option<Color> {
        self.face
    }

    /// The frame that shows after `seconds`, if the files set a pace.
    pub fn frame_at(&self, seconds: f64) -> Option<usize> {
        let time = (seconds * 1000.0).rem_euclid(*self.ends.last()?);
        Some(self.ends.partition_point(|&end| end <= time + 1e-3))
    }

    /// A frame resized for a box of `width` by `height` pixels, as the slot's [`Fit`] says. `frame`
    /// wraps round, so an animation can simply count up.
    pub fn fitted(&self, frame: usize, width: f32, height: f32) -> Fitted {
        let source = &self.frames[frame % self.frames.len()];
        let (across, down) = source.size();
        let size = self.slot.fit().size((across as f32, down as f32), (width, height));
        let room = (round_length(width), round_length(height));
        let image = match self.slot.fit() {
            Fit::Cover => self.resized(
                &middle(&source.decompressed(), (room.0 as f32 / size.0, room.1 as f32 / size.1)),
                (width, height),
            ),
            Fit::NineSlice => {
                let shares = if self.slot == Slot::Panel { 16 } else { 3 };
                let corner = across.min(down) / 3;
                let corners = (corner, corner.min(1) * room.0.min(room.1) / shares);
                source.decompressed().nine_sliced(room, corners, |part, width, height| {
                    self.resized(part, (width as f32, height as f32))
                })
            }
            _ => self.resized(source, size),
        };
        let spare = |room: f32, used: u32| round_length(room) as i32 - used as i32;
        let (x, y) =
            self.slot.fit().place(spare(width, image.width()), spare(height, image.height()));
        Fitted { image, x, y }
    }

    /// As [`fitted`](Self::fitted), for a pose of `base`. It is drawn at the same scale as `base`,
    /// so a crouch stays lower than a stand, unless their sizes show that they weren't drawn to match.
    pub fn fitted_like(&self, base: &Self, frame: usize, width: f32, height: f32) -> Fitted {
        let (own, theirs) = (self.bounds, base.bounds);
        let unit = base.density as f32 / self.density as f32;
        let ratio =
            unit * own.width.max(own.height) as f32 / theirs.width.max(theirs.height) as f32;
        let shares_cell = self.cell == base.cell && self.density == base.density;
        let matches = shares_cell && ratio < 2.0 || (0.6..1.6).contains(&ratio);
        if !matches || self.slot.fit() == Fit::NineSlice {
            return self.fitted(frame, width, height);
        }
        let size =
            base.slot.fit().size((theirs.width as f32, theirs.height as f32), (width, height));
        let scale = (unit * size.0 / theirs.width as f32, unit * size.1 / theirs.height as f32);
        let source = &self.frames[frame % self.frames.len()];
        let image = self.resized(source, (own.width as f32 * scale.0, own.height as f32 * scale.1));
        let spare = |room: f32, used: f32| round_length(room) as i32 - round_length(used) as i32;
        let (x, y) = if shares_cell {
            let (x, y) = self.slot.fit().place(spare(width, size.0), spare(height, size.1));
            let shift = |by: i32, scale: f32| (by as f32 * scale).round() as i32;
            (x + shift(own.x - theirs.x, scale.0), y + shift(own.y - theirs.y, scale.1))
        } else {
            self.slot
                .fit()
                .place(spare(width, image.width() as f32), spare(height, image.height() as f32))
        };
        Fitted { image, x, y }
    }

    fn resized(&self, source: &dyn Rows, (width, height): (f32, f32)) -> Image {
        let (width, height) = (round_length(width), round_length(height));
        let is_crisp = self.crisp && width >= source.size().0;
        if is_crisp { Filter::Area } else { Filter::Cubic }.resize(source, width, height)
    }

    /// The frames as the glyphs of a font.
    pub(super) fn typeface(&self) -> Typeface {
        self.typeface
            .get_or_init(|| {
                Typeface::new(whitened(self.frames.iter().map(RleImage::decompressed).collect()))
            })
            .clone()
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        (self.slot, self.bounds, &self.frames) == (other.slot, other.bounds, &other.frames)
    }
}

fn frame_ends(frames: &[SourceFrame]) -> Vec<f64> {
    let has_pace = frames.iter().any(|frame| frame.milliseconds.is_some());
    let times =
        frames.iter().filter(|_| has_pace).map(|frame| frame.milliseconds.unwrap_or(USUAL_TIME));
    let end = |sum: &mut f64, time: f32| {
        *sum += f64::from(time.max(1.0));
        Some(*sum)
    };
    times.scan(0.0, end).collect()
}

/// A cloud's frames may be a flicker instead, which leaves about as much of it in the last as in the first.
fn breaks(slot: Slot, frames: &[SourceFrame]) -> bool {
    let mass = |frame: &SourceFrame| frame.pixels().map(|pixel| u64::from(pixel[3])).sum::<u64>();
    match (slot, frames) {
        (Slot::Crumbling, _) => true,
        (Slot::Puff | Slot::Storm, [first, .., last]) => 4 * mass(last) < 3 * mass(first),
        _ => false,
    }
}

fn shows_states(slot: Slot, frames: &[RleImage]) -> bool {
    let count = slot.built_in_frames() as usize;
    let differ = |step| {
        let states = || frames[..count].iter().step_by(step);
        states().enumerate().all(|(at, state)| states().take(at).all(|other| other != state))
    };
    match slot {
        Slot::Guardian => frames.len() == count && differ(2),
        Slot::Blessing | Slot::Door | Slot::Finish => frames.len() >= count && differ(1),
        _ => true,
    }
}

/// The median colour of the part that is stretched, if four fifths of that part are solid and near it.
fn face(frame: &SourceFrame) -> Option<Color> {
    let Rect { width, height, .. } = frame.area;
    let (corner, step) = (width.min(height) / 3, (width.max(height) / 128) as usize | 1);
    let rows = (corner..height - corner).step_by(step).map(|y| frame.row(y));
    let middle =
        rows.flat_map(|row| row[corner as usize..(width - corner) as usize].iter().step_by(step));
    let mut colors = Vec::from_iter(middle.map(|&[r, g, b, a]| Color::rgba(r, g, b, a)));
    colors.sort_by(|a, b| a.luminance().total_cmp(&b.luminance()));
    let median = colors[colors.len() / 2];
    let near = colors.iter().filter(|color| color.a > 190 && color.contrast(median) < 1.8);
    (5 * near.count() >= 4 * colors.len()).then_some(median)
}

fn coverage(frames: &[SourceFrame]) -> Coverage {
    let (first, same_size) =
        (&frames[0], |frame: &SourceFrame| (frame.area.width, frame.area.height));
    let solid_percent = |y| {
        100 * first.row(y).iter().filter(|pixel| pixel[3] > 127).count() / first.area.width as usize
    };
    if frames
        .iter()
        .all(|it| same_size(it) == same_size(first) && it.pixels().all(|pixel| pixel[3] == 255))
    {
        Coverage::Opaque
    } else if solid_percent(first.area.height - 1) >= 50 && solid_percent(0) < 25 {
        Coverage::Skyline
    } else {
        Coverage::Partial
    }
}

/// The middle of an image, with these fractions of its width and height.
fn middle(image: &Image, (across, down): (f32, f32)) -> Image {
    let part =
        |length: u32, fraction: f32| round_length(length as f32 * fraction).min(length) as i32;
    let (whole, width, height) =
        (image.bounds(), part(image.width(), across), part(image.height(), down));
    image.cropped(Rect::new((whole.width - width) / 2, (whole.height - height) / 2, width, height))
}

/// The size at which frames are stored, given [`MAX_SCALE`] and [`MAX_PIXELS`].
fn size_to_keep(slot: Slot, (width, height): (u32, u32), frames: usize) -> (u32, u32) {
    let (width, height) = (width as f32, height as f32);
    let room = (slot.size().0 as f32 * MAX_SCALE, slot.size().1 as f32 * MAX_SCALE);
    let (max_width, max_height) = slot.fit().size((width, height), room);
    let (width, height) = (width.min(max_width), height.min(max_height));
    let shrink = (MAX_PIXELS / (width * height * frames as f32)).sqrt().min(1.0);
    (round_length(width * shrink), round_length(height * shrink))
}

/// How many times a tile goes across its slot's box when it is about as high as the box.
fn tiles_across(slot: Slot, tile: Rect) -> i32 {
    let (width, height) = slot.size();
    let fitting = width as i32 * tile.height / (height as i32 * tile.width);
    fitting.min(MAX_PIXELS as i32 / (tile.width * tile.height)).max(1)
}

/// Guesses yes for art that is tiny, or that has few colours and few levels of alpha.
fn is_pixel_art(frame: &SourceFrame, trimmed: Rect) -> bool {
    let (mut colors, mut alphas) = (HashSet::new(), HashSet::new());
    let mut last = [0; 4];
    let mut is_simple = |&pixel: &[u8; 4]| {
        if pixel[3] > 0 && pixel != last {
            colors.insert(pixel);
            alphas.insert(pixel[3]);
            last = pixel;
        }
        colors.len() <= 256 && alphas.len() <= 8
    };
    trimmed.width.max(trimmed.height) <= 32 || frame.pixels().all(&mut is_simple)
}

/// Rounds to a whole number of pixels that is a valid, non-empty image side.
fn round_length(length: f32) -> u32 {
    (length.round() as u32).clamp(1, MAX_SIDE)
}
