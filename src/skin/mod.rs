//! Swappable art: loads a folder of PNG files as animation frames, over the built-in art.
//!
//! A [`Slot`] is one thing that the game draws. A [`Skin`] has the [`Art`] for each, and a
//! [`Report`] tells the artist how each file was read.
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

// The built-in art and a skin's folder both go through the same steps. `listing` finds the files
// that could fill each picture, from `name`, `manifest` and `atlas`, and `choose` picks among them.
// Then `load` has `decode` read them, `layout` find the frames, and `art` trim and fit those.
mod art;
mod atlas;
mod built_in;
mod choose;
mod color_key;
mod colors;
mod decode;
mod error;
mod fit;
mod folder;
mod glyphs;
mod layout;
mod library;
mod limits;
mod listing;
mod load;
mod manifest;
mod name;
mod overrides;
mod pictures;
mod progress;
mod report;
mod scan;
mod slot;
mod source;
mod source_frame;
mod spelling;
mod template;
#[cfg(test)]
mod tests;
mod variant;
mod watch;

pub(crate) use art::Coverage;
pub use art::{Art, Fitted};
pub(crate) use built_in::built_in_report;
#[cfg(feature = "window")]
pub(crate) use built_in::project_dir;
pub(crate) use colors::{ColorRole, Place};
pub use error::SkinError;
pub use fit::Fit;
pub use overrides::Skin;
pub(crate) use progress::{OnProgress, terminal_progress};
pub use report::{FileStatus, Finding, Report};
pub use slot::Slot;
pub(crate) use template::write_template;
pub use variant::{Sky, SpritePose, Variant};
pub(crate) use watch::{SkinChoice, Watcher};
