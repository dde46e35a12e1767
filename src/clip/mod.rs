//! Turns part of a replay into a looping GIF. Encoding needs the default feature `gif`.

#[cfg(feature = "gif")]
mod gif;
#[cfg(feature = "gif")]
mod palette;

use crate::files::{self, FileError};
use crate::replay::Replay;
use crate::sim::TICKS_PER_SECOND;
use crate::skin::Skin;
use crate::view::{Scale, Size, TowerEnd};
use std::ops::Range;
use std::path::Path;

/// 25 frames a second. Skipping every other tick halves the file, and every viewer plays it at the right speed.
const TICKS_PER_FRAME: u32 = 2;
const MAX_MINUTES: u32 = 10;
/// The most pixels in all frames together. It allows eight seconds at scale 8.
const MAX_PIXELS: u64 = 1 << 31;

/// A part of a replay, and how to draw it.
///
/// ```no_run
/// use stairs_to_heaven::{clip::Clip, replay::Replay};
///
/// let clip = Clip::ending_at(1000, Replay::read("run.replay".as_ref())?);
/// clip.save("run.gif".as_ref(), |done| println!("{:.0}%", done * 100.0))?;
/// # Ok::<(), stairs_to_heaven::FileError>(())
/// ```
#[non_exhaustive]
pub struct Clip {
    /// The run.
    pub replay: Replay,
    /// The first frame is drawn after tick `start`. Past the run's end, its last frame is held, but
    /// for the effects of a tower's end.
    pub ticks: Range<u32>,
    /// The art.
    pub skin: Skin,
    /// The size of the GIF, which shows what a window of this size would.
    pub size: Size,
}

impl Clip {
    /// Eight seconds, in ticks.
    pub const USUAL_LENGTH: u32 = 8 * TICKS_PER_SECOND;

    /// The eight seconds before `tick`, in the built-in art at scale 1. If a designed tower ends
    /// there, the clip goes on a little, to show how.
    pub fn ending_at(tick: u32, replay: Replay) -> Self {
        let end = replay.setup.tower.is_some().then(|| replay.run(|_| {}));
        let shows_the_end = end.is_some_and(|end| end.is_over() && end.ticks() == tick);
        let tick = if shows_the_end { tick + TowerEnd::DURATION } else { tick };
        let ticks = tick.saturating_sub(Self::USUAL_LENGTH)..tick.max(1);
        Self { replay, ticks, skin: Skin::built_in(), size: Scale::ONE.frame() }
    }

    /// The number of pixels in all frames together.
    fn pixels(&self) -> u64 {
        let frames = (self.ticks.len() as u64).div_ceil(TICKS_PER_FRAME.into());
        (u64::from(self.size.width) * u64::from(self.size.height)).saturating_mul(frames)
    }

    /// Writes the GIF atomically, using every core. `progress` is told how much is done, from 0 to 1.
    ///
    /// # Errors
    ///
    /// If the clip is empty, is over ten minutes or 2³¹ pixels in all, or can't be written, or
    /// without the feature `gif`.
    pub fn save(self, path: &Path, progress: impl FnMut(f32)) -> Result<(), FileError> {
        let bytes = match self.pixels() {
            0 => Err("the clip is empty".into()),
            _ if self.ticks.len() as u32 > MAX_MINUTES * 60 * TICKS_PER_SECOND => {
                Err(format!("a clip is limited to {MAX_MINUTES} minutes; make it shorter"))
            }
            1..=MAX_PIXELS => gif::encode(self, progress),
            _ => Err("a clip is limited to 2^31 pixels in all; make it shorter or smaller".into()),
        };
        files::write_whole(path, &bytes.map_err(|cause| FileError::new(path, cause))?)
    }
}

#[cfg(not(feature = "gif"))]
mod gif {
    pub fn encode(_: super::Clip, _: impl FnMut(f32)) -> Result<Vec<u8>, String> {
        Err("this copy was built without the `gif` feature, so it makes no clips".into())
    }
}
