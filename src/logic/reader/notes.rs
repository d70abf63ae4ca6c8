//! The record of what was skipped or assumed.

use super::ascii::trim;
use super::tokens::{Kind, Token};
use crate::logic::query::shortened;
use crate::messages::{Message, reader};

#[derive(Clone, Default)]
pub(super) struct Notes(pub Vec<Message>);

impl Notes {
    /// Adds a note, unless it is there already.
    pub fn add(&mut self, note: impl Into<Message>) {
        let note = note.into();
        if !self.0.contains(&note) {
            self.0.push(note);
        }
    }

    pub fn add_if(&mut self, holds: bool, note: impl Into<Message>) {
        if holds {
            self.add(note);
        }
    }

    pub fn add_all(&mut self, notes: &Self) {
        notes.0.iter().for_each(|note| self.add(note.clone()));
    }

    pub fn skipped_text(&mut self, texts: &[&str]) {
        if let Some(first) = texts.first() {
            let (lines, first) = (texts.len(), excerpt(trim(first, " ,;\t|`")));
            self.add(reader::SkippedText { lines, first });
        }
    }

    /// The notes on the comments, times and markup among these tokens.
    pub fn of_asides(tokens: &[Token<'_>], keeps_doubtful: bool) -> Self {
        let all = |test: &dyn Fn(Kind) -> bool| {
            let mut texts = tokens
                .iter()
                .filter(|token| test(token.kind))
                .map(|token| token.text);
            Some((excerpt(texts.next()?), 1 + texts.count()))
        };
        let mut notes = Self::default();
        if let Some((first, count)) = all(&|kind| kind == Kind::Comment) {
            notes.add(reader::SkippedComment { count, first });
        }
        notes.add_if(
            tokens.iter().any(|token| token.is_markup),
            reader::SkippedMarkup,
        );
        if let Some((first, count)) =
            all(&|kind| kind == Kind::Time || kind == Kind::DoubtfulTime && !keeps_doubtful)
        {
            notes.add(reader::SkippedTime { count, first });
        }
        notes
    }
}

/// Someone's text, trimmed and made fit to quote.
pub(super) fn excerpt(text: &str) -> String {
    shortened(text.trim_ascii())
}
