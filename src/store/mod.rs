//! Each screen's state, actions and reducer, and the handles that components subscribe to.
//!
//! ```text
//! key or click → action → reducer → logic → new state → components
//!                   ↑         ↓
//!                 reply ← effects (the runner carries them out)
//! ```
//!
//! Nothing here calls the browser, so it is all tested on the host.

pub mod challenge;
pub mod copying;
pub mod daily;
pub mod draft;
mod effect;
pub mod embed;
pub mod game;
pub mod guide;
mod handle;
mod host_event;
mod icon;
pub mod journey;
pub mod links;
pub mod maker;
pub mod names;
pub mod play;
pub mod progress_page;
pub mod route;
pub mod router;
pub mod saves;
pub mod shell;
pub mod solver;
mod solver_cache;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod testing;

pub use effect::{Effect, History};
pub use handle::{Reducer, Source, Store, halt, use_selector, use_subscription};
pub use host_event::{GameEvent, Progress};
pub use icon::Icon;
