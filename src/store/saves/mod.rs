//! Saved games and results: their format, and the care with which they are kept.

mod changes;
mod format;
mod queries;
mod request;
mod results;
mod storage;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use format::{SavedGame, Saves, Unreadable, has_tab_tiles};
pub use request::{GameRecord, Notice, SavesReply, SavesRequest};
pub use results::{Best, Results};
pub use storage::{SaveSlots, Storage, slot_key};
