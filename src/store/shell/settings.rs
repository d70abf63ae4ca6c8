//! The player's settings.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// Whether every tile is a tab stop, for players with no arrow keys.
    pub tab_tiles: bool,
    pub theme: Theme,
    /// The tag of the language that the player chose, such as `zh-Hans`. It is empty while the browser's is followed.
    pub language: String,
    pub sound: bool,
    pub vibration: bool,
    pub marks_presses: bool,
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

/// One setting, with a value. Each is changed and stored on its own, so two tabs never undo each other's.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Theme(Theme),
    Language(String),
    TabTiles(bool),
    Sound(bool),
    Vibration(bool),
    MarkPresses(bool),
}

impl Setting {
    /// Its name and its value, in storage and in an export. `src/web/stored.js` reads the first two.
    pub fn pair(&self) -> (String, String) {
        let flag = |is_on: &bool| u8::from(*is_on).to_string();
        let is_in_tag = |c: &char| *c == '-' || c.is_ascii_alphanumeric();
        let (name, value) = match self {
            Self::Theme(theme) => ("theme", theme.name().to_owned()),
            Self::Language(tag) => ("language", tag.chars().filter(is_in_tag).collect()),
            Self::TabTiles(is_on) => ("tab-tiles", flag(is_on)),
            Self::Sound(is_on) => ("sound", flag(is_on)),
            Self::Vibration(is_on) => ("vibration", flag(is_on)),
            Self::MarkPresses(is_on) => ("mark-presses", flag(is_on)),
        };
        (name.to_owned(), value)
    }

    fn of_pair(name: &str, value: String) -> Option<Self> {
        Some(match name {
            "theme" => Self::Theme(Theme::named(&value)?),
            "language" => Self::Language(value),
            "tab-tiles" => Self::TabTiles(value == "1"),
            "sound" => Self::Sound(value == "1"),
            "vibration" => Self::Vibration(value == "1"),
            "mark-presses" => Self::MarkPresses(value == "1"),
            _ => return None,
        })
    }
}

impl Settings {
    pub fn each(&self) -> [Setting; 6] {
        [
            Setting::Theme(self.theme),
            Setting::Language(self.language.clone()),
            Setting::TabTiles(self.tab_tiles),
            Setting::Sound(self.sound),
            Setting::Vibration(self.vibration),
            Setting::MarkPresses(self.marks_presses),
        ]
    }

    pub fn change(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(tag) => self.language = tag,
            Setting::TabTiles(is_on) => self.tab_tiles = is_on,
            Setting::Sound(is_on) => self.sound = is_on,
            Setting::Vibration(is_on) => self.vibration = is_on,
            Setting::MarkPresses(is_on) => self.marks_presses = is_on,
        }
    }
}

/// Reads names and values, and ignores any that it does not know.
impl FromIterator<(String, String)> for Settings {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(pairs: I) -> Self {
        let mut settings = Self::default();
        let known = pairs
            .into_iter()
            .filter_map(|(name, value)| Setting::of_pair(&name, value));
        known.for_each(|setting| settings.change(setting));
        settings
    }
}
