//! The slot table, and PNG files to frames.
//!
//! The built-in art and a skin's folder take the same path: `name` and `choose` pick each slot's
//! files, `decode` unpacks them, `layout` finds the frames, and `art` trims and fits them.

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
mod watch;

pub use art::{Art, Fitted};
pub(crate) use built_in::built_in_report;
pub use error::SkinError;
pub use overrides::Skin;
pub use report::{FileStatus, Finding, Report};
pub use slot::{Fit, Slot};
pub(crate) use template::write_template;
pub(crate) use watch::Watcher;
