//! From keys, mouse buttons and gamepads to what they mean.
//!
//! The host reports [`InputEvent`]s about physical [`Control`]s. [`Bindings`] turn a control into
//! an [`Action`], differently in menus and in play, and say which [`Seat`] of a race it belongs to.
//! Nothing else names a key: text that mentions one is a [`Prompt`], filled in from the bindings.

mod action;
mod bindings;
mod control;
mod label;
mod prompt;
mod table;

pub use action::{Action, InputContext};
pub use bindings::{Bindings, Seat};
#[cfg(feature = "window")]
pub(crate) use control::with_keys;
pub use control::{Control, InputEvent, Key, MouseButton, PadButton, PadId, StickAxis};
pub use prompt::Prompt;
pub use table::{Binding, BindingTable, Group, KeySet, Row};
