//! The parameters that name a puzzle, in links, in an element's attributes and in the saves.

mod guide_part;
mod name;
mod params;
mod request;
mod setup;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use crate::logic::query::{choose_among, pairs, refuse, shortened};
pub use guide_part::GuidePart;
pub use name::Name;
pub use params::{Params, date_in, journey_level_in};
pub use request::{DAILY, JOURNEY, Origin, Request, TODAYS_ADDRESS, USUAL_TARGET, fragment};
pub use setup::SetupChange;
