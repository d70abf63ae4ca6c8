//! The format of the saves, version 2. Every later release must open it, so
//! any change to these fields needs a new version and a migration.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Results;
use crate::logic::Switch;
use crate::store::links::{DAILY, JOURNEY, Origin, PuzzleId};
use crate::store::shell::{Settings, Theme};

const VERSION: usize = 2;

/// Each `puzzle` is a [`PuzzleId`], as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saves {
    version: usize,
    /// The puzzle that a plain `#/play` goes back to, or nothing.
    pub(super) current: String,
    /// When any game was last played, as in [`SavedGame::played`].
    #[serde(default)]
    pub(super) played: u64,
    /// The latest opened first.
    pub(super) games: Vec<SavedGame>,
    /// The daily puzzles that were begun on their own day and are still to be won. Version 1 lacks it.
    #[serde(default)]
    pub(super) begun_on_time: Vec<String>,
    /// The settings of the latest new puzzle, or an embed's attributes, as link parameters.
    pub picker: String,
    // A copy of the settings, for an export. Version 1 has only the first of them.
    tab_tiles: bool,
    #[serde(default)]
    theme: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    language: String,
    #[serde(default)]
    sound: bool,
    #[serde(default)]
    vibration: bool,
    /// The boards on which a hint or the solution was given, the latest last. Version 1 lacks it.
    #[serde(default)]
    pub(super) helped: Vec<Rc<str>>,
    pub(super) results: Rc<Results>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    pub puzzle: String,
    pub moves: Vec<usize>,
    pub undone: Vec<usize>,
    pub helped: bool,
    pub won: bool,
    /// When it was last played, in milliseconds since 1970. It is 0 for a game
    /// that has only been opened, and for one from version 1.
    #[serde(default)]
    pub played: u64,
}

/// Why some text could not be opened as saves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl Default for Saves {
    fn default() -> Self {
        Self {
            version: VERSION,
            current: String::new(),
            played: 0,
            games: Vec::new(),
            begun_on_time: Vec::new(),
            picker: String::new(),
            tab_tiles: false,
            theme: Theme::default().name().to_owned(),
            language: String::new(),
            sound: false,
            vibration: false,
            helped: Vec::new(),
            results: Rc::default(),
        }
    }
}

impl Saves {
    /// Opens this version or an earlier one.
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        match serde_json::from_str::<Self>(text) {
            Ok(saves)
                if is_readable(saves.version) && saves.games.iter().all(SavedGame::is_sound) =>
            {
                Ok(saves.migrated())
            }
            _ if Header::of(text).is_some_and(|header| header.version > VERSION) => {
                Err(Unreadable::Newer)
            }
            _ => Err(Unreadable::Damaged),
        }
    }

    /// Version 1 could open a daily puzzle only on its day, so each of its dailies was begun on time.
    fn migrated(mut self) -> Self {
        if self.version == 1 {
            let dailies = self
                .unfinished()
                .filter(|game| game.puzzle.starts_with(DAILY));
            self.begun_on_time = dailies.map(|game| game.puzzle.clone()).collect();
            self.copy_settings(&self.settings());
        }
        self.version = VERSION;
        self
    }

    pub fn settings(&self) -> Settings {
        Settings {
            tab_tiles: self.tab_tiles,
            theme: Theme::named(&self.theme).unwrap_or_default(),
            language: self.language.clone(),
            sound: self.sound,
            vibration: self.vibration,
        }
    }

    pub(super) fn copy_settings(&mut self, settings: &Settings) {
        (self.tab_tiles, self.theme) = (settings.tab_tiles, settings.theme.name().to_owned());
        self.language.clone_from(&settings.language);
        (self.sound, self.vibration) = (settings.sound, settings.vibration);
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("the saves hold only what JSON can")
    }
}

/// Whether this release opens saves of that version.
fn is_readable(version: usize) -> bool {
    (1..=VERSION).contains(&version)
}

/// The fields that can be read without understanding the rest of the saves.
#[derive(Deserialize)]
struct Header {
    version: usize,
    #[serde(default)]
    tab_tiles: bool,
}

impl Header {
    fn of(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}

/// Whether these saves have the setting `tab_tiles`, which version 1 kept nowhere else.
pub fn has_tab_tiles(text: &str) -> bool {
    Header::of(text).is_some_and(|header| is_readable(header.version) && header.tab_tiles)
}

impl SavedGame {
    /// Whether the saved game names one puzzle, and presses only switches that the puzzle has.
    fn is_sound(&self) -> bool {
        // A later release may have a longer journey. A run ignores a saved move that its puzzle lacks.
        if let Some(level) = self.puzzle.strip_prefix(JOURNEY) {
            return level.parse::<usize>().is_ok();
        }
        PuzzleId::parse(&self.puzzle).is_some_and(|puzzle| {
            let panel = puzzle.setup.panel();
            let on_board = |&number: &usize| panel.has(panel.piece(Switch(number)));
            !matches!(puzzle.origin, Origin::Fresh(_))
                && self.moves.iter().chain(&self.undone).all(on_board)
        })
    }
}
