//! Editing a tower, apart from any screen. Like the app, it has no files, threads or clock.
//!
//! A [`Toolbox`] turns presses and drags into changes of a [`Document`], and a [`History`] can undo
//! them. An [`OpenTower`] asks for the [`FileJob`]s that keep its file in step, and a [`RouteJob`] has
//! the pilot climb it.

mod document;
mod history;
mod open_tower;
mod reach;
mod route;
#[cfg(test)]
mod tests;
mod thing;
mod toolbox;

pub use document::{Document, Refusal};
pub use history::History;
pub use open_tower::{FileAnswer, FileJob, FileState, OpenTower, Save};
pub use reach::{Leap, reach};
pub use route::{Dot, Mark, Route, RouteJob, RouteReport, RouteVerdict, Track, world_after};
pub use thing::{Cell, Thing};
pub use toolbox::{Tool, Toolbox};
