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

// The built-in art and a skin's folder both go through `load`: `name` and `choose` pick each slot's
// files, `decode` reads them, `layout` finds the frames, and `art` trims and fits those.
mod art;
mod built_in;
mod choose;
mod decode;
mod error;
mod folder;
mod layout;
mod limits;
mod load;
mod name;
mod overrides;
mod report;
mod slot;
mod template;
#[cfg(test)]
mod tests;
mod variant;
mod watch;

pub use art::{Art, Fitted};
pub(crate) use built_in::built_in_report;
pub use error::SkinError;
pub use overrides::Skin;
pub use report::{FileStatus, Finding, Report};
pub use slot::{Fit, Slot};
pub(crate) use template::write_template;
pub use variant::{Sky, SpritePose, Variant};
pub(crate) use watch::Watcher;
