//! The player's settings. They have a storage key of their own, so that the
//! challenge can read and write them without downloading the saves' parser.

use crate::store::saves::{Storage, is_readable, slot_key, stated_value};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    /// Whether every tile is a tab stop, for players with no arrow keys.
    pub tab_tiles: bool,
    pub theme: Theme,
    pub language: LanguageTag,
    pub sound: bool,
    pub vibration: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Theme {
    /// It follows the system.
    #[default]
    Auto,
    Light,
    Dark,
}

/// The language that the player chose, such as `zh-Hans`. It is empty while the browser's is followed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LanguageTag([u8; 12]);

impl LanguageTag {
    pub fn new(text: &str) -> Self {
        let mut tag = Self::default();
        let letters = text
            .bytes()
            .filter(|&byte| byte == b'-' || byte.is_ascii_alphanumeric());
        tag.0
            .iter_mut()
            .zip(letters)
            .for_each(|(place, letter)| *place = letter);
        tag
    }

    pub fn text(self) -> String {
        self.0
            .into_iter()
            .take_while(|&byte| byte > 0)
            .map(char::from)
            .collect()
    }
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Auto, Self::Light, Self::Dark];

    /// Its name in attributes and in storage.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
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
            ..Self::default()
        }
    }

    /// A query string, in which unknown names are ignored. `src/web/stored.js` reads the theme and the language from it too.
    pub(super) fn to_text(self) -> String {
        let pair = |is_on, pair| if is_on { pair } else { "" };
        [
            "theme=",
            self.theme.name(),
            pair(self.language != LanguageTag::default(), "&language="),
            &self.language.text(),
            pair(self.tab_tiles, "&tab-tiles=1"),
            pair(self.sound, "&sound=1"),
            pair(self.vibration, "&vibration=1"),
        ]
        .concat()
    }

    pub(super) fn from_text(text: &str) -> Self {
        let value = |name| {
            text.split('&')
                .find_map(|pair| pair.strip_prefix(name))
                .unwrap_or_default()
        };
        Self {
            tab_tiles: has(text, "tab-tiles=1"),
            theme: Theme::named(value("theme=")).unwrap_or_default(),
            language: LanguageTag::new(value("language=")),
            sound: has(text, "sound=1"),
            vibration: has(text, "vibration=1"),
        }
    }
}

pub(super) fn has(query: &str, pair: &str) -> bool {
    query.split('&').any(|given| given == pair)
}
