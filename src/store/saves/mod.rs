//! Saved games and results: their format, and the care with which they are kept.

mod changes;
mod format;
mod helped;
mod queries;
mod request;
mod results;
mod storage;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use format::{SavedGame, Saves, Unreadable, is_readable, stated_value};
pub use request::{GameRecord, Notice, SavesReply, SavesRequest};
pub use results::{Best, Results};
pub use storage::{SaveSlots, Storage, slot_key};
