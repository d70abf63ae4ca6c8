//! What a reducer can ask of the saves, and what it hears back.

use std::rc::Rc;

use super::{Best, SavedGame, Saves};

pub enum SavesRequest {
    Read,
    Keep(GameRecord),
    /// Merges an exported file into what is here.
    Import(Saves),
    /// Forgets the settings, and the saves that this version can read.
    Erase,
}

/// A game as it stands after a change.
pub struct GameRecord {
    pub game: SavedGame,
    /// Whether it becomes the game that a plain `#/play` resumes.
    pub make_current: bool,
    /// A new value for [`Saves::picker`].
    pub picker: Option<String>,
    pub result: Option<Best>,
}

/// The saves as they stand after a request.
#[derive(Clone, Default, PartialEq)]
pub struct SavesReply {
    pub saves: Rc<Saves>,
    /// The stored text that could not be opened, oldest first.
    pub set_aside: Vec<String>,
    /// Whether the browser refused to change its storage.
    pub refused: bool,
    pub notice: Option<Notice>,
}

/// What the player must be told about saving.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    CannotSave,
    Damaged,
    Newer,
}

impl Notice {
    pub const ALL: [Self; 3] = [Self::CannotSave, Self::Damaged, Self::Newer];

    /// The name in a handover between wasm modules.
    pub fn name(self) -> &'static str {
        match self {
            Self::CannotSave => "cannot-save",
            Self::Damaged => "damaged",
            Self::Newer => "newer",
        }
    }
}
