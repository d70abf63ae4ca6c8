//! Lights Out: press a tile to flip a pattern of lights, and reach the goal.
//!
//! [`logic`] holds the rules, the solver and the puzzle generator, and has no
//! dependencies. The default `ui` feature adds `LightsOut`, the whole game as a
//! Yew component.

pub mod logic;
mod messages;

#[cfg(feature = "ui")]
mod app;
#[cfg(feature = "ui")]
mod browser;
#[cfg(feature = "ui")]
mod components;
#[cfg(feature = "ui")]
mod store;
#[cfg(feature = "ui")]
mod views;

#[cfg(feature = "ui")]
pub use app::embed::{LightsOut, LightsOutProps};
#[cfg(feature = "ui")]
pub use store::{GameEvent, Progress};

/// What this crate's own wasm modules mount. It is not part of the public API.
#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod __private {
    pub use crate::app::embed::{Embed, Modes, relay};
    pub use crate::app::site::Site;
    pub use crate::browser::page::PageScript;
    pub use crate::browser::translation::ScriptTranslation;
    pub use crate::store::journey::journey_queries;
}
