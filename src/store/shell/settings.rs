//! The player's settings.

use crate::messages::{Message, scan, shell};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    /// The tag of the language that the player chose, such as `zh-Hans`. It is empty while the browser's is followed.
    pub language: String,
    pub scan_speed: ScanSpeed,
    flags: [bool; Flag::ALL.len()],
}

/// A setting that is off until it is chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flag {
    /// Every tile is a tab stop, for players with no arrow keys.
    TabTiles,
    Sound,
    Vibration,
    MarkPresses,
    ConfirmPresses,
    IgnoreRepeats,
    OneSwitch,
}

impl Flag {
    pub const ALL: [Self; 7] = [
        Self::TabTiles,
        Self::Sound,
        Self::Vibration,
        Self::MarkPresses,
        Self::ConfirmPresses,
        Self::IgnoreRepeats,
        Self::OneSwitch,
    ];

    /// Its name in storage.
    fn name(self) -> &'static str {
        match self {
            Self::TabTiles => "tab-tiles",
            Self::Sound => "sound",
            Self::Vibration => "vibration",
            Self::MarkPresses => "mark-presses",
            Self::ConfirmPresses => "confirm-presses",
            Self::IgnoreRepeats => "ignore-repeats",
            Self::OneSwitch => "one-switch",
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::TabTiles => shell::TabTiles.into(),
            Self::Sound => shell::Sound.into(),
            Self::Vibration => shell::Vibration.into(),
            Self::MarkPresses => shell::MarkPresses.into(),
            Self::ConfirmPresses => shell::ConfirmPresses.into(),
            Self::IgnoreRepeats => shell::IgnoreRepeats.into(),
            Self::OneSwitch => scan::OneSwitch.into(),
        }
    }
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

    pub fn label(self) -> Message {
        match self {
            Self::Auto => shell::AutoTheme.into(),
            Self::Light => shell::LightTheme.into(),
            Self::Dark => shell::DarkTheme.into(),
        }
    }
}

/// How long each step of scanning lasts. Each value is its milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ScanSpeed {
    Slowest = 6000,
    Slow = 3000,
    #[default]
    Medium = 1500,
    Fast = 900,
    Fastest = 500,
}

impl ScanSpeed {
    pub const ALL: [Self; 5] = [
        Self::Slowest,
        Self::Slow,
        Self::Medium,
        Self::Fast,
        Self::Fastest,
    ];

    pub fn step_ms(self) -> u32 {
        self as u32
    }

    /// Its name in storage.
    pub fn name(self) -> String {
        self.step_ms().to_string()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|speed| speed.name() == name)
    }

    pub fn label(self) -> Message {
        match self {
            Self::Slowest => scan::Slowest.into(),
            Self::Slow => scan::Slow.into(),
            Self::Medium => scan::Medium.into(),
            Self::Fast => scan::Fast.into(),
            Self::Fastest => scan::Fastest.into(),
        }
    }
}

/// One setting, with a value. Each is changed and stored on its own, so two tabs never undo each other's.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Theme(Theme),
    Language(String),
    ScanSpeed(ScanSpeed),
    Flag(Flag, bool),
}

impl Setting {
    /// Its name and its value, in storage and in an export. `src/web/stored.js` reads some of them.
    pub fn pair(&self) -> (String, String) {
        let is_in_tag = |c: &char| *c == '-' || c.is_ascii_alphanumeric();
        let (name, value) = match self {
            Self::Theme(theme) => ("theme", theme.name().to_owned()),
            Self::Language(tag) => ("language", tag.chars().filter(is_in_tag).collect()),
            Self::ScanSpeed(speed) => ("scan-step", speed.name()),
            Self::Flag(flag, is_on) => (flag.name(), u8::from(*is_on).to_string()),
        };
        (name.to_owned(), value)
    }

    fn of_pair(name: &str, value: String) -> Option<Self> {
        Some(match name {
            "theme" => Self::Theme(Theme::named(&value)?),
            "language" => Self::Language(value),
            "scan-step" => Self::ScanSpeed(ScanSpeed::named(&value)?),
            _ => Self::Flag(
                Flag::ALL.into_iter().find(|flag| flag.name() == name)?,
                value == "1",
            ),
        })
    }
}

impl Settings {
    pub fn has(&self, flag: Flag) -> bool {
        self.flags[flag as usize]
    }

    pub fn each(&self) -> Vec<Setting> {
        let mut each = vec![
            Setting::Theme(self.theme),
            Setting::Language(self.language.clone()),
            Setting::ScanSpeed(self.scan_speed),
        ];
        each.extend(Flag::ALL.map(|flag| Setting::Flag(flag, self.has(flag))));
        each
    }

    /// What an import or an erase must leave alone. Without it, a player with one switch could not reach Settings again.
    pub fn vital(&self) -> Vec<Setting> {
        match self.has(Flag::OneSwitch) {
            true => vec![
                Setting::Flag(Flag::OneSwitch, true),
                Setting::ScanSpeed(self.scan_speed),
            ],
            false => Vec::new(),
        }
    }

    pub fn change(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(tag) => self.language = tag,
            Setting::ScanSpeed(speed) => self.scan_speed = speed,
            Setting::Flag(flag, is_on) => self.flags[flag as usize] = is_on,
        }
    }
}

impl FromIterator<Setting> for Settings {
    fn from_iter<I: IntoIterator<Item = Setting>>(changes: I) -> Self {
        let mut settings = Self::default();
        changes
            .into_iter()
            .for_each(|setting| settings.change(setting));
        settings
    }
}

/// Reads names and values, and ignores any that it does not know.
impl FromIterator<(String, String)> for Settings {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(pairs: I) -> Self {
        pairs
            .into_iter()
            .filter_map(|(name, value)| Setting::of_pair(&name, value))
            .collect()
    }
}
