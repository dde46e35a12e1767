//! The integration tests, in one binary so that they link once.

mod abuse;
mod allocations;
mod art;
mod classic;
mod commands;
mod driver;
mod golden;
mod pinned;
mod playing;
mod scratch;
mod stored;
mod window;
