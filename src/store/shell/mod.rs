//! State that outlives any one screen: the boss screen, the open panel, the settings and the latest input.

mod repeats;
mod scan;
mod settings;
mod tap;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use repeats::{QUICK_REPEAT_MS, REPEAT_MS, Repeats};
pub use scan::{Highlight, Scan, ScanItem};
pub use settings::{Flag, ScanSpeed, Setting, Settings, Theme};
pub use tap::{Tap, is_double};

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::{Reducer, Source, Store, use_selector, use_subscription};
use crate::messages::{Language, Message};

#[derive(Default)]
pub struct Shell {
    pub surroundings: Surroundings,
    pub language: Language,
    pub settings: Settings,
    /// The panel that is open. There is at most one.
    pub panel: Option<Topic>,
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
    /// What scanning has highlighted, in words.
    pub scan_step: Option<Message>,
    /// Counts the host's calls of `restart()`. The game on screen follows it.
    pub restarts_asked: u32,
    /// Counts the writes of other tabs. A screen that shows the saves follows it.
    pub storage_changes: u32,
    pub storage_is_kept: bool,
    pub language_load: LanguageLoad,
    /// Whether the player is being told that the language failed to load.
    pub shows_language_failure: bool,
}

/// What a panel holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Settings,
    HowToPlay,
    Calendar,
    Chapters,
}

/// Who shows the boss screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Boss {
    /// The game covers its own box.
    #[default]
    Own,
    /// The element's script covers the whole window.
    Page,
    /// The host has a screen of its own, and a button for it.
    Host,
}

/// Whether the game speaks the language that was chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LanguageLoad {
    #[default]
    Spoken,
    Waiting,
    Failed,
}

/// What the game is mounted in.
#[derive(Clone, Default, PartialEq)]
pub struct Surroundings {
    /// Whether this is the standalone site, whose headings, links and keys are ours.
    pub is_site: bool,
    pub boss: Boss,
    /// The host's theme. Unless it is `Auto`, the player has no choice of one.
    pub theme: Theme,
    /// The address of the site that shared links open. Without one, nothing can be shared.
    pub share_url: Option<String>,
    /// Where the host would have the challenge's win lead.
    pub next_url: Option<String>,
    /// The tag and the own name of each language that the player can choose. In an embed the host chooses.
    pub languages: Vec<(String, String)>,
}

pub enum ShellAction {
    /// Escape went down at this time, in milliseconds.
    Escape(u32),
    OtherKey,
    Hide(bool),
    Toggle(Topic),
    Close(Topic),
    /// The player chose this, so it is stored.
    Change(Setting),
    /// These came from storage, or from an import.
    LoadSettings(Settings),
    /// Whether the browser stored the settings.
    Stored(bool),
    Tap(Option<Tap>),
    Scanned(Option<Message>),
    Surround(Surroundings),
    Speak(Language),
    /// Another tab has written to storage.
    StorageChanged,
    /// The browser has promised not to clear storage by itself.
    StorageIsKept,
    /// The script says how the load of the chosen language stands.
    LanguageLoad(LanguageLoad),
    RetryLanguage,
    DismissLanguageFailure,
    /// The host asks for a new run.
    Restart,
}

#[derive(Debug, PartialEq)]
pub enum ShellEffect {
    /// Tells the host that the player asked to hide the game, or to bring it back.
    Hidden(bool),
    Store(Setting),
    RetryLanguage,
}

impl Shell {
    pub fn theme(&self) -> Theme {
        match self.surroundings.theme {
            Theme::Auto => self.settings.theme,
            fixed => fixed,
        }
    }

    /// The language that Settings marks: the chosen one, or else the one that is spoken in its place.
    pub fn marked_language(&self) -> String {
        match self.language_load {
            LanguageLoad::Spoken => self.settings.language.clone(),
            _ => self.language.tag_and_direction().0,
        }
    }

    pub fn shows(&self, topic: Topic) -> bool {
        self.panel == Some(topic)
    }

    /// Whether a setting for the hand applies to clicks. In scanning they come from the scanner, and not from a hand.
    pub fn guards_clicks(&self, flag: Flag) -> bool {
        self.settings.has(flag) && !self.settings.has(Flag::OneSwitch)
    }

    /// Whether the game offers Hide game.
    pub fn can_hide(&self) -> bool {
        self.surroundings.boss != Boss::Host
    }
}

impl Reducer for Shell {
    type Action = ShellAction;
    type Effect = ShellEffect;

    fn reduce(&mut self, action: ShellAction) -> Vec<ShellEffect> {
        let mut effects = Vec::new();
        match action {
            ShellAction::Escape(now) => {
                self.uses_keys = true;
                // A panel under the spreadsheet is out of reach.
                self.panel.take_if(|_| !self.is_covered);
                match self.last_escape.take() {
                    Some(then) if is_double(then, now) => {
                        let hidden = match self.surroundings.boss {
                            Boss::Host => self.host_is_covered,
                            _ => self.is_covered,
                        };
                        return self.reduce(ShellAction::Hide(!hidden));
                    }
                    _ => self.last_escape = Some(now),
                }
            }
            ShellAction::OtherKey => (self.uses_keys, self.last_escape) = (true, None),
            ShellAction::Hide(hidden) => {
                match self.surroundings.boss {
                    Boss::Own => self.is_covered = hidden,
                    Boss::Host => self.host_is_covered = hidden,
                    Boss::Page => {}
                }
                self.last_escape = None;
                effects.push(ShellEffect::Hidden(hidden));
            }
            ShellAction::Toggle(topic) => self.panel = (!self.shows(topic)).then_some(topic),
            ShellAction::Close(topic) => _ = self.panel.take_if(|open| *open == topic),
            ShellAction::Change(setting) => {
                let is_same_language = setting == Setting::Language(self.settings.language.clone());
                if is_same_language && self.language_load == LanguageLoad::Failed {
                    effects.push(ShellEffect::RetryLanguage);
                }
                self.settings.change(setting.clone());
                effects.push(ShellEffect::Store(setting));
            }
            ShellAction::LoadSettings(settings) => self.settings = settings,
            ShellAction::Stored(true) => self.unsaved_changes = 0,
            ShellAction::Stored(false) => self.unsaved_changes += 1,
            ShellAction::Tap(tap) => (self.uses_keys, self.last_tap) = (false, tap),
            ShellAction::Scanned(step) => self.scan_step = step,
            ShellAction::Surround(surroundings) => {
                self.is_covered &= surroundings.boss == Boss::Own;
                self.surroundings = surroundings;
            }
            ShellAction::Speak(language) => self.language = language,
            ShellAction::StorageChanged => self.storage_changes += 1,
            ShellAction::StorageIsKept => self.storage_is_kept = true,
            ShellAction::LanguageLoad(load) => {
                (self.language_load, self.shows_language_failure) =
                    (load, load == LanguageLoad::Failed)
            }
            ShellAction::RetryLanguage => effects.push(ShellEffect::RetryLanguage),
            ShellAction::DismissLanguageFailure => self.shows_language_failure = false,
            ShellAction::Restart => self.restarts_asked += 1,
        }
        effects
    }
}

/// The store of the page or embed that this component is part of.
#[hook]
pub fn use_shell() -> Store<Shell> {
    use_context().expect("every screen is inside a Frame")
}

/// Calls `on_known` with the address that shared links open: once the component is drawn, and whenever that changes.
#[hook]
pub fn use_share_url(on_known: Callback<Option<String>>) {
    let shell = use_shell();
    let share_url = use_selector(&shell, |shell| shell.surroundings.share_url.clone());
    use_effect_with(share_url, move |share_url| on_known.emit(share_url.clone()));
}

/// Calls `on_count` each time that this counter of the shell moves on.
#[hook]
pub fn use_shell_counter(counter: fn(&Shell) -> u32, on_count: Callback<()>) {
    let shell = use_shell();
    let (watched, seen) = (shell.clone(), Cell::new(counter(&shell.state())));
    let emit_if_moved = move || {
        let count = counter(&watched.state());
        if seen.replace(count) != count {
            on_count.emit(());
        }
    };
    use_subscription(shell.subscribers(), Rc::new(emit_if_moved));
}

/// Calls `on_change` whenever another tab has written to storage.
#[hook]
pub fn use_other_tabs(on_change: Callback<()>) {
    use_shell_counter(|shell| shell.storage_changes, on_change);
}
