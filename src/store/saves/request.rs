//! What a reducer can ask of the saves, and what it hears back.

use std::rc::Rc;

use super::{Best, SavedGame, Saves};
use crate::messages::{Message, saves};

pub enum SavesRequest {
    Read,
    /// Reads, and finds out whether storage takes a write.
    Check,
    SaveGame(GameRecord),
    /// Merges an exported file into what is here, and takes its settings.
    Import(Saves),
    /// Forgets the settings, and the saves that this version can read.
    Erase,
    DismissNotice,
}

/// A game as it stands after it was opened or played.
pub struct GameRecord {
    pub game: SavedGame,
    /// The id of its starting board, which a level shares with a link to it.
    pub board: String,
    /// False if it has only been opened.
    pub was_played: bool,
    /// Whether it was played, and is the daily puzzle of the player's present date.
    pub is_todays: bool,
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
    pub set_aside: Vec<Rc<str>>,
    /// Whether the browser refused the latest change to its storage.
    pub refused: bool,
    /// It stands until it is dismissed, or is no longer true.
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
    pub fn message(self) -> Message {
        match self {
            Self::CannotSave => saves::CannotSave.into(),
            Self::Damaged => saves::Damaged.into(),
            Self::Newer => saves::Newer.into(),
        }
    }
}
