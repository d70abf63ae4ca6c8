//! The player's settings. They have a storage key of their own, so that the
//! challenge can read and write them without downloading the saves' parser.

use crate::store::saves::{Storage, is_readable, slot_key, stated_value};

const TAB_TILES: &str = "tab-tiles=1";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    /// Whether every tile is a tab stop, for players with no arrow keys.
    pub tab_tiles: bool,
}

impl Settings {
    /// The settings that go with the saves under this key.
    pub fn load(storage: &dyn Storage, saves_key: &str) -> Self {
        match storage.get(&Self::key(saves_key)) {
            Some(text) => Self::from_text(&text),
            None => Self::in_saves(storage, saves_key),
        }
    }

    /// Returns whether that worked.
    pub fn store(self, storage: &dyn Storage, saves_key: &str) -> bool {
        storage.set(&Self::key(saves_key), Some(&self.to_text()))
    }

    pub fn key(saves_key: &str) -> String {
        [saves_key, ":settings"].concat()
    }

    /// Until a setting is changed, it is the one in the saves, which is where the first release kept it.
    fn in_saves(storage: &dyn Storage, saves_key: &str) -> Self {
        let slots = (1..).map_while(|slot| storage.get(&slot_key(saves_key, slot)));
        let saves = slots.last().unwrap_or_default();
        let version = stated_value(&saves, "version").and_then(|version| version.parse().ok());
        Self {
            tab_tiles: version.is_some_and(is_readable)
                && stated_value(&saves, "tab_tiles") == Some("true"),
        }
    }

    /// A query string, in which unknown names are ignored.
    pub(super) fn to_text(self) -> String {
        if self.tab_tiles {
            TAB_TILES
        } else {
            "tab-tiles=0"
        }
        .to_owned()
    }

    pub(super) fn from_text(text: &str) -> Self {
        Self {
            tab_tiles: has(text, TAB_TILES),
        }
    }
}

pub(super) fn has(query: &str, pair: &str) -> bool {
    query.split('&').any(|given| given == pair)
}
