//! The buttons that a screen offers under its board.

use super::Action;
use crate::messages::Message;
use crate::store::Icon;

#[derive(Clone, PartialEq)]
pub struct Control<Own> {
    pub label: Message,
    pub action: Action<Own>,
    /// Everyday controls have one, and make the main row. The rest are quiet.
    pub icon: Option<Icon>,
    pub look: Look,
    pub enabled: bool,
    /// The key that does the same.
    pub letter: Option<char>,
    /// Whether it is switched on, for a button that toggles.
    pub pressed: Option<bool>,
    /// Whether a double click or double tap uses it only once.
    pub once: bool,
    /// Whether using it takes it off the screen.
    pub fleeting: bool,
    /// A word or two beside it, on what it has just done.
    pub note: Option<Message>,
}

/// How much a button stands out.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    /// The screen's main action.
    Primary,
    /// Its words are spoken, and shown as a tooltip.
    IconOnly,
    /// It is of no use until the next run. It keeps its name and any focus, but is out of sight and out of the tab order.
    Spent,
}

impl<Own> Control<Own> {
    pub fn new(label: impl Into<Message>, action: impl Into<Action<Own>>) -> Self {
        Self {
            label: label.into(),
            action: action.into(),
            icon: None,
            look: Look::Plain,
            enabled: true,
            letter: None,
            pressed: None,
            once: false,
            fleeting: false,
            note: None,
        }
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    pub fn letter(mut self, letter: char) -> Self {
        self.letter = Some(letter);
        self
    }

    pub fn primary(mut self, is_primary: bool) -> Self {
        if is_primary {
            self.look = Look::Primary;
        }
        self
    }

    pub fn spent(mut self, is_spent: bool) -> Self {
        if is_spent {
            (self.look, self.enabled) = (Look::Spent, false);
        }
        self
    }

    pub fn icon_only(mut self, icon: Icon) -> Self {
        (self.icon, self.look) = (Some(icon), Look::IconOnly);
        self
    }

    pub fn once(mut self) -> Self {
        self.once = true;
        self
    }

    pub fn fleeting(mut self) -> Self {
        self.fleeting = true;
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.pressed = Some(pressed);
        self
    }

    pub fn note(mut self, note: Option<Message>) -> Self {
        self.note = note;
        self
    }
}
