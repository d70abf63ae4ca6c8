//! State that outlives any one screen: the boss screen, the settings and the latest input.

mod settings;
mod tap;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use settings::{LanguageTag, Settings, Theme};
pub use tap::Tap;

use yew::prelude::*;

use super::{Reducer, Store};
use crate::messages::Language;

/// Two Escapes this many milliseconds apart, or fewer, are one gesture.
const DOUBLE_ESCAPE_MS: u32 = 500;

#[derive(Default)]
pub struct Shell {
    pub surroundings: Surroundings,
    pub language: Language,
    /// The languages that the site has, as a line for each: its tag, `=` and its own name. An embed's host chooses, so it has none.
    pub languages: String,
    pub settings: Settings,
    pub shows_settings: bool,
    pub can_vibrate: bool,
    /// How many changes of setting in a row the browser has refused to store.
    pub unsaved_changes: u32,
    /// Whether our own spreadsheet is showing.
    pub is_covered: bool,
    /// Whether a host with a boss screen of its own was last asked to show it.
    host_is_covered: bool,
    last_escape: Option<u32>,
    /// The latest click or tap, if it was on a control.
    pub last_tap: Option<Tap>,
    /// Whether the latest input was a key.
    pub uses_keys: bool,
}

/// What the game is mounted in.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Surroundings {
    /// Whether this is the standalone site, whose headings, links and keys are ours.
    pub is_site: bool,
    /// Whether the host page has a boss screen of its own.
    pub host_has_boss: bool,
    /// The host's theme. Unless it is `Auto`, the player has no choice of one.
    pub theme: Theme,
}

pub enum ShellAction {
    /// Escape went down at this time, in milliseconds.
    Escape(u32),
    OtherKey,
    Hide(bool),
    ShowSettings(bool),
    /// The player chose these, so they are stored.
    ChangeSettings(Settings),
    /// These came from storage, or from an import.
    LoadSettings(Settings),
    /// Whether the browser stored the settings.
    Stored(bool),
    Tap(Option<Tap>),
    Surround(Surroundings),
    Speak(Language),
    /// Carries on from another wasm module's [`Shell::handover`].
    TakeOver(String),
}

#[derive(Debug, PartialEq)]
pub enum ShellEffect {
    /// Tells the page that the player asked to hide the game, or to bring it back.
    Hidden(bool),
    StoreSettings(Settings),
    /// Tells the page around the game that the player's theme has changed.
    Theme(Theme),
    /// The same for the language. The page loads it, and then has the shell speak it.
    Language(LanguageTag),
}

impl Shell {
    pub fn new(is_site: bool, can_vibrate: bool) -> Self {
        let mut shell = Self::default();
        (shell.surroundings.is_site, shell.can_vibrate) = (is_site, can_vibrate);
        shell
    }

    pub fn theme(&self) -> Theme {
        match self.surroundings.theme {
            Theme::Auto => self.settings.theme,
            fixed => fixed,
        }
    }

    /// What the next wasm module must know to carry on. Modules share no memory, so it is text.
    pub fn handover(&self) -> String {
        let flag = |is_set, name| if is_set { name } else { "" };
        [
            &self.settings.to_text(),
            flag(self.is_covered, "&covered"),
            flag(self.host_is_covered, "&host-covered"),
            flag(self.uses_keys, "&keys"),
            "&",
            &self.last_tap.map(Tap::to_text).unwrap_or_default(),
        ]
        .concat()
    }

    fn take_over(&mut self, handover: &str) {
        self.settings = Settings::from_text(handover);
        self.is_covered = settings::has(handover, "covered") && !self.surroundings.host_has_boss;
        self.host_is_covered = settings::has(handover, "host-covered");
        self.uses_keys = settings::has(handover, "keys");
        self.last_tap = handover.split('&').find_map(Tap::from_text);
    }

    /// The state of whichever boss screen the player's gesture is for.
    fn boss_screen(&mut self) -> &mut bool {
        if self.surroundings.host_has_boss {
            &mut self.host_is_covered
        } else {
            &mut self.is_covered
        }
    }
}

impl Reducer for Shell {
    type Action = ShellAction;
    type Effect = ShellEffect;

    fn reduce(&mut self, action: ShellAction) -> Vec<ShellEffect> {
        let (mut effects, before) = (Vec::new(), self.settings);
        match action {
            ShellAction::Escape(now) => {
                (self.uses_keys, self.shows_settings) = (true, false);
                match self.last_escape.take() {
                    Some(then) if now.wrapping_sub(then) <= DOUBLE_ESCAPE_MS => {
                        let hidden = *self.boss_screen();
                        return self.reduce(ShellAction::Hide(!hidden));
                    }
                    _ => self.last_escape = Some(now),
                }
            }
            ShellAction::OtherKey => (self.uses_keys, self.last_escape) = (true, None),
            ShellAction::Hide(hidden) => {
                (*self.boss_screen(), self.last_escape) = (hidden, None);
                effects.push(ShellEffect::Hidden(hidden));
            }
            ShellAction::ShowSettings(shown) => self.shows_settings = shown,
            ShellAction::ChangeSettings(settings) => {
                self.settings = settings;
                effects.push(ShellEffect::StoreSettings(settings));
            }
            ShellAction::LoadSettings(settings) => self.settings = settings,
            ShellAction::Stored(true) => self.unsaved_changes = 0,
            ShellAction::Stored(false) => self.unsaved_changes += 1,
            ShellAction::Tap(tap) => (self.uses_keys, self.last_tap) = (false, tap),
            ShellAction::Surround(surroundings) => {
                self.surroundings = surroundings;
                self.is_covered &= !surroundings.host_has_boss;
            }
            ShellAction::Speak(language) => self.language = language,
            ShellAction::TakeOver(handover) => self.take_over(&handover),
        }
        if self.settings.theme != before.theme {
            effects.push(ShellEffect::Theme(self.settings.theme));
        }
        if self.settings.language != before.language {
            effects.push(ShellEffect::Language(self.settings.language));
        }
        effects
    }
}

/// The store of the page or embed that this component is part of.
#[hook]
pub fn use_shell() -> Store<Shell> {
    use_context().expect("every screen is inside a Frame")
}
