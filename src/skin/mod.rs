//! Swappable art: loads a folder of PNG files as animation frames, over the built-in art.
//!
//! A [`Slot`] is one thing that the game draws. A [`Skin`] has the [`Art`] for each, and a
//! [`SkinReport`] tells the artist how each file was read.
//!
//! ```
//! use stairs_to_heaven::gfx::{Canvas, Sprite};
//! use stairs_to_heaven::skin::{Skin, Slot};
//!
//! let (skin, report) = Skin::load("sprites/pixel")?;
//! assert!(report.problems().is_empty());
//! let angel = skin.art(Slot::Angel).unwrap().fitted(0, 65.0, 95.0);
//! Canvas::new(65, 95).blit(&Sprite::new(&angel.image), angel.x, angel.y);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The built-in art and a skin's folder go through the same steps. `names` decides which files fill
// each picture, `loading` decodes them, `cutting` finds their frames, and `art` trims and fits those.
mod art;
mod cells;
mod colors;
mod cutting;
mod error;
mod fit;
mod hero;
mod limits;
mod loading;
mod lookup;
mod names;
mod report;
mod slot;
mod template;
#[cfg(test)]
mod tests;
mod variant;

pub(crate) use art::Coverage;
pub use art::{Art, Fitted};
pub(crate) use cells::NumberedSheet;
pub(crate) use colors::{ColorRole, Place};
pub use error::SkinError;
pub use fit::Fit;
#[doc(hidden)]
pub use hero::SkinScope;
pub(crate) use hero::has_art;
#[cfg(feature = "window")]
pub(crate) use loading::built_in::project_dir;
pub(crate) use loading::{SkinChoice, Watcher, built_in_report, one_frame, terminal_progress};
pub use lookup::Skin;
pub use report::{FileStatus, Finding, SkinReport};
pub use slot::Slot;
pub(crate) use template::write_template;
pub use variant::{Sky, SpritePose, Variant};
