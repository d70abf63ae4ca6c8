//! Everything that the game says, as typed messages.
//!
//! The English words are in `en.json`, and each translation has the same keys. `src/build` gives each entry a
//! struct, in a module for its section, whose fields are the entry's blanks:
//!
//! ```text
//! "hinted": "Hint: press {place}."    →    play::Hinted { place }
//! ```
//!
//! So a missing blank fails to compile.

// Without the UI, only the logic's errors are said.
#![cfg_attr(not(feature = "ui"), allow(dead_code))]

mod pattern;
mod speaker;
#[cfg(test)]
mod tests;
mod translation;

pub use speaker::Language;
pub use translation::Translation;

use std::fmt;
use std::sync::Arc;

include!(concat!(env!("OUT_DIR"), "/entries.rs"));

/// One entry of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    /// What a translation calls it, such as `game.restart`.
    key: &'static str,
    english: &'static str,
}

/// Something to say, not yet in any language. It displays as English, and is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Arc<Content>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    /// An entry, with a value for each of its blanks.
    Entry(Entry, Vec<(&'static str, Message)>),
    Number(usize),
    /// What is the same in every language, such as a link or the player's own text.
    Text(String),
    /// A style, a day and its English, as in [`Message::date`].
    Date(&'static str, usize, String),
    List(Joined, Vec<Message>),
    /// One line of an entry that lists names, counted from 0.
    Line(Message, usize),
}

/// What goes between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joined {
    /// `1, 2 and 3`.
    And,
    /// `1, 2 or 3`.
    Or,
    Commas,
    Semicolons,
    Sentences,
    Lines,
}

impl Message {
    fn new(content: Content) -> Self {
        Self(Arc::new(content))
    }

    pub fn joined(joined: Joined, items: Vec<Self>) -> Self {
        Self::new(Content::List(joined, items))
    }

    pub fn list(joined: Joined, items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::joined(joined, items.into_iter().map(Into::into).collect())
    }

    /// A day, counted from 0001-01-01, and its English. The style is `long`, `month`, `weekday` or `initial`.
    pub fn date(style: &'static str, day: usize, english: String) -> Self {
        Self::new(Content::Date(style, day, english))
    }

    pub fn line(self, index: usize) -> Self {
        Self::new(Content::Line(self, index))
    }

    /// This sentence, and then another.
    pub fn then(self, next: impl Into<Self>) -> Self {
        self.then_any(Some(next.into()))
    }

    /// This sentence, and then another if there is one.
    pub fn then_any(self, next: Option<Self>) -> Self {
        match next {
            Some(next) => Self::joined(Joined::Sentences, vec![self, next]),
            None => self,
        }
    }
}

impl From<usize> for Message {
    fn from(number: usize) -> Self {
        Self::new(Content::Number(number))
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::new(Content::Text(text))
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::default().say(self))
    }
}
