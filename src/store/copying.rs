//! A text that a button copies, shares or opens, and what came of that.

use super::game::{Announcement, Control, Event};
use crate::messages::{Message, game};

/// What the browser did with a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    Copied,
    /// The share sheet or a new tab took it, or the player closed the sheet. Either way they know.
    Offered,
    Refused,
    /// It was a link to open, and the browser allowed no new tab.
    NoTab,
}

impl Delivery {
    /// Why the player must copy the text by hand, if they must.
    pub fn refusal(self) -> Option<Message> {
        match self {
            Self::Copied | Self::Offered => None,
            Self::Refused => Some(game::NotCopied.into()),
            Self::NoTab => Some(game::NoTab.into()),
        }
    }
}

/// A text to copy by hand.
#[derive(Clone, PartialEq)]
pub struct Refused {
    pub reason: Message,
    pub text: Message,
}

#[derive(Clone, PartialEq)]
pub struct Copying<Button> {
    button: Button,
    text: Message,
    /// `None` until the browser has answered.
    delivery: Option<Delivery>,
}

impl<Button: PartialEq> Copying<Button> {
    pub fn new(button: Button, text: Message) -> Self {
        Self {
            button,
            text,
            delivery: None,
        }
    }

    pub fn finish(&mut self, delivery: Delivery) -> Event {
        self.delivery = Some(delivery);
        let copied = (delivery == Delivery::Copied).then(|| game::Copied.into());
        let said = copied.or(delivery.refusal());
        Event::Said(said.map_or(Announcement::Nothing, Announcement::Spoken))
    }

    /// What to show beside this button.
    pub fn note(&self, button: &Button) -> Option<Message> {
        match self.delivery.filter(|_| self.button == *button)? {
            Delivery::Copied => Some(game::CopiedNote.into()),
            Delivery::Offered | Delivery::NoTab => None,
            Delivery::Refused => Some(game::NotCopiedNote.into()),
        }
    }

    pub fn refused(&self) -> Option<Refused> {
        let (reason, text) = (self.delivery?.refusal()?, self.text.clone());
        Some(Refused { reason, text })
    }
}

/// The button for an action that copies, with what came of that beside it.
pub fn copy_button<Own: PartialEq>(
    label: impl Into<Message>,
    action: Own,
    latest: Option<&Copying<Own>>,
) -> Control<Own> {
    let note = latest.and_then(|copying| copying.note(&action));
    Control::new(label, action).note(note)
}
