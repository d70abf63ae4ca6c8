//! The parameters that name a puzzle, in links, in an element's attributes and in the saves.

mod params;
mod query;
mod request;
mod setup;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use params::Params;
pub use query::{choose_among, fragment, pairs, refuse, shortened};
pub use request::{Origin, Request, USUAL_TARGET};
pub use setup::{Setup, SetupChange};
