//! The buttons that a screen offers under its board.

use super::Action;
use crate::messages::Message;

#[derive(Clone, PartialEq)]
pub struct Control<Own> {
    pub label: Message,
    pub action: Action<Own>,
    pub enabled: bool,
    /// The key that does the same.
    pub letter: Option<char>,
    pub primary: bool,
    /// Whether it is switched on, for a button that toggles.
    pub pressed: Option<bool>,
    /// Whether a double click or double tap uses it only once.
    pub once: bool,
}

impl<Own> Control<Own> {
    pub fn new(label: impl Into<Message>, action: impl Into<Action<Own>>) -> Self {
        Self {
            label: label.into(),
            action: action.into(),
            enabled: true,
            letter: None,
            primary: false,
            pressed: None,
            once: false,
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn letter(self, letter: char) -> Self {
        let letter = Some(letter);
        Self { letter, ..self }
    }

    pub fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    pub fn once(self) -> Self {
        Self { once: true, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        let pressed = Some(pressed);
        Self { pressed, ..self }
    }
}
