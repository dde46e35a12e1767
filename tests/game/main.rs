//! The integration tests, in one binary so that they link once.

mod abuse;
mod allocations;
mod art;
mod classic;
mod commands;
mod continuing;
mod controls;
mod driver;
mod golden;
mod memory;
mod pinned;
mod playing;
mod scratch;
mod stored;
#[cfg(feature = "window")]
mod window;
