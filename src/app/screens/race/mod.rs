//! A race's screens, in the order that they come: the lobby, the race and the podium.

mod heroes;
mod lobby;
mod podium;
mod racing;

pub use lobby::Lobby;
pub use racing::Racing;
