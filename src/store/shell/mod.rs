//! State that outlives any one screen: the boss screen, the settings and the notice about saving.

mod settings;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use settings::Settings;

use yew::prelude::*;

use super::saves::Notice;
use super::{Reducer, Store};
use crate::messages::Language;

/// Two Escapes this many milliseconds apart, or fewer, are one gesture.
const DOUBLE_ESCAPE_MS: u32 = 500;

#[derive(Default)]
pub struct Shell {
    pub surroundings: Surroundings,
    pub language: Language,
    pub settings: Settings,
    /// Whether the player has asked for the game to be hidden.
    pub hidden: bool,
    pub notice: Option<Notice>,
    /// Whether the player has been told that saving fails, which is said once.
    warned: bool,
    last_escape: Option<u32>,
}

/// What the game is mounted in.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Surroundings {
    /// Whether this is the standalone site, whose headings, links and keys are ours.
    pub is_site: bool,
    /// Whether the host page has a boss screen of its own.
    pub host_has_boss: bool,
    /// The theme, where the host has fixed one.
    pub theme: Option<&'static str>,
}

pub enum ShellAction {
    /// Escape went down at this time, in milliseconds.
    Escape(u32),
    OtherKey,
    Hide(bool),
    /// The player chose these, so they are stored.
    ChangeSettings(Settings),
    /// These were found in storage.
    LoadSettings(Settings),
    Warn(Notice),
    DismissNotice,
    Surround(Surroundings),
    /// Carries on from another wasm module's [`Shell::handover`].
    TakeOver(String),
}

#[derive(Debug, PartialEq)]
pub enum ShellEffect {
    /// Tells the page that the player asked to hide the game, or to bring it back.
    Hidden(bool),
    StoreSettings(Settings),
}

impl Shell {
    /// Whether our own spreadsheet is showing.
    pub fn is_covered(&self) -> bool {
        self.hidden && !self.surroundings.host_has_boss
    }

    /// What the next wasm module must know to carry on. Modules share no memory, so it is text.
    pub fn handover(&self) -> String {
        let mut text = self.settings.to_text();
        let notice = self.notice.map_or("", Notice::name);
        for (flag, is_set) in [
            ("hidden", self.hidden),
            ("warned", self.warned),
            (notice, true),
        ] {
            if is_set {
                text.push('&');
                text += flag;
            }
        }
        text
    }

    fn take_over(&mut self, handover: &str) {
        let has = |flag| settings::has(handover, flag);
        self.settings = Settings::from_text(handover);
        (self.hidden, self.warned) = (has("hidden"), has("warned"));
        self.notice = Notice::ALL.into_iter().find(|notice| has(notice.name()));
    }
}

impl Reducer for Shell {
    type Action = ShellAction;
    type Effect = ShellEffect;

    fn reduce(&mut self, action: ShellAction) -> Vec<ShellEffect> {
        match action {
            ShellAction::Escape(now) => match self.last_escape.take() {
                Some(then) if now.wrapping_sub(then) <= DOUBLE_ESCAPE_MS => {
                    return self.reduce(ShellAction::Hide(!self.hidden));
                }
                _ => self.last_escape = Some(now),
            },
            ShellAction::OtherKey => self.last_escape = None,
            ShellAction::Hide(hidden) => {
                (self.hidden, self.last_escape) = (hidden, None);
                return vec![ShellEffect::Hidden(hidden)];
            }
            ShellAction::ChangeSettings(settings) => {
                self.settings = settings;
                return vec![ShellEffect::StoreSettings(settings)];
            }
            ShellAction::LoadSettings(settings) => self.settings = settings,
            ShellAction::Warn(Notice::CannotSave) if self.warned => {}
            ShellAction::Warn(notice) => {
                self.warned |= notice == Notice::CannotSave;
                self.notice = Some(notice);
            }
            ShellAction::DismissNotice => self.notice = None,
            ShellAction::Surround(surroundings) => self.surroundings = surroundings,
            ShellAction::TakeOver(handover) => self.take_over(&handover),
        }
        Vec::new()
    }
}

/// The store of the page or embed that this component is part of.
#[hook]
pub fn use_shell() -> Store<Shell> {
    use_context().expect("every screen is inside a Frame")
}
