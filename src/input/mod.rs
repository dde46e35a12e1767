//! From keys and mouse buttons to what they mean.
//!
//! The window reports [`InputEvent`]s about physical [`Control`]s. [`Bindings`] turn a control into
//! a [`Player`] and an [`Action`], differently in menus and in play. Nothing else names a key: text
//! that mentions one is a [`Prompt`], filled in from the bindings.

mod bindings;
mod control;
mod prompt;

pub use bindings::{Action, Binding, Bindings, InputContext, Player};
#[cfg(feature = "window")]
pub(crate) use control::with_keys;
pub use control::{Control, InputEvent, Key, MouseButton};
pub use prompt::Prompt;
