//! One file a screen.

mod entry;
mod game_over;
mod options;
mod paused;
mod playing;
mod preview;
mod scores;
mod title;
mod watching;

pub use playing::{Challenge, Playing};
pub use preview::Preview;
pub use title::Title;
pub use watching::Watching;
