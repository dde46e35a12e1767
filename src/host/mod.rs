//! Connects the app to a real computer: the window, the speaker, the gamepads, the data folder and
//! the clock. No other code names minifb or a device.

#[cfg(feature = "window")]
mod desktop;
#[cfg(feature = "window")]
mod events;
mod file_manager;
#[cfg(all(feature = "window", any(feature = "gamepad", windows, target_os = "macos")))]
mod gamepads;
#[cfg(feature = "window")]
mod main_loop;
#[cfg(feature = "window")]
mod native;
#[cfg(feature = "window")]
mod pacing;
mod skins;
#[cfg(feature = "sound")]
mod speaker;
mod storage;
#[cfg(feature = "window")]
mod window;

#[cfg(all(feature = "window", windows))]
pub use native::{attach_console, show_unseen_error};
#[cfg(feature = "window")]
pub use {main_loop::run, window::WindowError};

use crate::app::Environment;
use crate::files::unique_number;
use crate::replay::Date;
use crate::skin::SkinError;
use crate::store::Store;
use std::path::{Path, PathBuf};

/// The Linux menu entry sets this variable, as there is no terminal to read an error in.
pub const SHOW_ERRORS: &str = "STAIRS_SHOW_ERRORS";

/// The real environment. `skin` is used instead of the skin in the settings, and must be readable.
pub fn environment(store: &Store, skin: Option<&Path>) -> Result<Environment, SkinError> {
    environment_in(None, store, skin)
}

/// As [`environment`], with the built-in art read from `project`'s `sprites/` as it is saved.
pub fn environment_in(
    project: Option<PathBuf>,
    store: &Store,
    skin: Option<&Path>,
) -> Result<Environment, SkinError> {
    #[cfg(feature = "window")]
    native::share_one_heap();
    Ok(Environment {
        skins: Box::new(skins::SkinFolders::open(store, skin, project)?),
        storage: Box::new(storage::DiskStorage::open(store)),
        seed: unique_number(),
        today: Date::today,
    })
}
