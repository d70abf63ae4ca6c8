//! The player's settings. They have a storage key of their own, beside that of the saves.

use crate::store::links::pairs;
use crate::store::saves::{Storage, has_tab_tiles, slot_key};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// Whether every tile is a tab stop, for players with no arrow keys.
    pub tab_tiles: bool,
    pub theme: Theme,
    /// The tag of the language that the player chose, such as `zh-Hans`. It is empty while the browser's is followed.
    pub language: String,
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
    pub fn store(&self, storage: &dyn Storage, saves_key: &str) -> bool {
        storage.set(&Self::key(saves_key), Some(&self.to_text()))
    }

    pub fn key(saves_key: &str) -> String {
        [saves_key, ":settings"].concat()
    }

    /// Version 1 of the saves held its one setting itself, and that counts until the settings are first stored.
    fn in_saves(storage: &dyn Storage, saves_key: &str) -> Self {
        let slots = (1..).map_while(|slot| storage.get(&slot_key(saves_key, slot)));
        let saves = slots.last().unwrap_or_default();
        Self {
            tab_tiles: has_tab_tiles(&saves),
            ..Self::default()
        }
    }

    /// A query string, in which unknown names are ignored. `src/web/stored.js` reads the theme and the language from it too.
    fn to_text(&self) -> String {
        let mut text = format!("theme={}", self.theme.name());
        if !self.language.is_empty() {
            text += &format!("&language={}", self.language);
        }
        for (name, is_on) in [
            ("tab-tiles", self.tab_tiles),
            ("sound", self.sound),
            ("vibration", self.vibration),
        ] {
            if is_on {
                text += &format!("&{name}=1");
            }
        }
        text
    }

    fn from_text(text: &str) -> Self {
        let mut settings = Self::default();
        for (name, value) in pairs(text) {
            match name.as_str() {
                "theme" => settings.theme = Theme::named(&value).unwrap_or_default(),
                "language" => settings.language = value,
                "tab-tiles" => settings.tab_tiles = value == "1",
                "sound" => settings.sound = value == "1",
                "vibration" => settings.vibration = value == "1",
                _ => {}
            }
        }
        settings
    }
}
