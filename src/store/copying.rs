//! A text that a button copies or shares, and what came of that.

use super::game::{Announcement, Event};
use crate::messages::{Message, game};

/// What the browser did with a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    Copied,
    /// The share sheet took it, or the player closed the sheet. Either way they know.
    Offered,
    Refused,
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
        Event::Said(match delivery {
            Delivery::Copied => Announcement::Spoken(game::Copied.into()),
            Delivery::Offered => Announcement::Nothing,
            Delivery::Refused => Announcement::Spoken(game::NotCopied.into()),
        })
    }

    /// What to show beside this button.
    pub fn note(&self, button: &Button) -> Option<Message> {
        match self.delivery.filter(|_| self.button == *button)? {
            Delivery::Copied => Some(game::CopiedNote.into()),
            Delivery::Offered => None,
            Delivery::Refused => Some(game::NotCopiedNote.into()),
        }
    }

    /// The text, if the player must copy it by hand.
    pub fn refused_text(&self) -> Option<Message> {
        (self.delivery == Some(Delivery::Refused)).then(|| self.text.clone())
    }
}
