//! Every call into the browser that can fail. None of them panics: a host page
//! may deny storage, the clipboard or history, and the game plays on.

pub mod clock;
pub mod dom;
pub mod feedback;
pub mod files;
pub mod keys;
pub mod page;
pub mod reader_module;
pub mod share;
pub mod storage;
pub mod styles;
pub mod translation;
