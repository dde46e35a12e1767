//! The integration tests, in one binary so that they link once.

mod abuse;
mod allocations;
mod art;
mod classic;
#[cfg(feature = "gif")]
mod clips;
mod commands;
mod continuing;
mod controls;
mod driver;
mod editor;
mod ending;
mod events;
mod golden;
mod heroes;
mod menus;
mod pinned;
mod playing;
mod progress;
mod racing;
mod returning;
mod scratch;
mod stored;
mod suite;
mod suite_folders;
mod suite_scripts;
mod tower_commands;
mod tower_files;
mod towers;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;

use stairs_to_heaven::app::memory;
