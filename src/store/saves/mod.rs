//! Saved games and results: their format, and the care with which they are kept.

mod format;
mod request;
mod storage;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use format::{Best, SavedGame, Saves, Unreadable, stated_value};
pub use request::{GameRecord, Notice, SavesReply, SavesRequest};
pub use storage::{SaveSlots, Storage, slot_key};
