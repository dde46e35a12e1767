//! Reads and decodes folders of art, and reloads them as their files change.

mod advice;
pub mod built_in;
mod color_space;
mod decode;
pub mod folder;
mod loader;
pub mod one_frame;
mod pictures;
mod progress;
mod scan;
mod source;
pub mod watch;

pub use built_in::{SPRITES, VARIANTS, built_in_report};
pub use decode::{PixelBudget, first_image, noise_alpha};
pub use pictures::Pictures;
pub use progress::terminal_progress;
pub use scan::scan;
pub use source::FileSource;
pub use watch::{SkinChoice, Watcher};
