//! One file a screen.

mod card_input;
mod claim;
mod countdown;
mod daily;
mod editor;
mod feats;
mod game_over;
mod how_to_play;
mod keep_tower;
mod modes;
mod new_hero;
mod options;
mod outfits;
mod paused;
mod playing;
mod preview;
mod race;
mod rebinding;
mod rewards;
mod run_details;
mod scores;
mod seed_entry;
#[cfg(test)]
mod sight_tests;
mod skins;
mod title;
mod tower_result;
mod towers;
mod trials;
mod tutorial;
mod watching;

pub use editor::Editor;
pub use new_hero::NewHero;
pub use options::Options;
pub use playing::{Playing, RunRequest};
pub use preview::Preview;
pub use race::{Lobby, Racing};
pub use scores::ScoreTables;
pub use title::Title;
use towers::Towers;
pub use watching::Watching;
