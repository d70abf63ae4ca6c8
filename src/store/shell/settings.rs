//! The player's settings. They have a storage key of their own, so that the
//! challenge can read and write them without downloading the saves' parser.

use crate::store::saves::{Storage, slot_key, stated_value};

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

    /// Until a setting is changed, it is the one in the version 1 saves. Those in use are in the last slot.
    fn in_saves(storage: &dyn Storage, saves_key: &str) -> Self {
        let slots = (1..).map_while(|slot| storage.get(&slot_key(saves_key, slot)));
        let saves = slots.last().unwrap_or_default();
        let states = |name, value| stated_value(&saves, name) == Some(value);
        Self {
            tab_tiles: states("version", "1") && states("tab_tiles", "true"),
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
