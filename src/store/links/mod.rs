//! The parameters that name a puzzle, in links, in an element's attributes and in the saves.

mod guide_part;
mod name;
mod puzzle_id;
mod puzzle_link;
mod setup;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use crate::logic::query::{choose_among, pairs, refuse, shortened};
pub use guide_part::GuidePart;
pub use name::Name;
pub use puzzle_id::{DAILY, JOURNEY, Origin, PuzzleId, TODAYS_ADDRESS, USUAL_HARDNESS, fragment};
pub use puzzle_link::{PuzzleLink, date_in, journey_level_in};
pub use setup::SetupChange;
