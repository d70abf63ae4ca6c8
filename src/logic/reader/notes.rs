//! The record of what was skipped or assumed.

use super::ascii::trim;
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

    pub fn add_all(&mut self, notes: &Self) {
        for note in &notes.0 {
            self.add(note.clone());
        }
    }

    pub fn skipped_text(&mut self, texts: &[&str]) {
        if let Some(first) = texts.first() {
            let (lines, first) = (texts.len(), excerpt(trim(first, " ,;\t|`")));
            self.add(reader::SkippedText { lines, first });
        }
    }

    pub fn skipped_times(&mut self, times: &[&str]) {
        if let Some(first) = times.first() {
            let (count, first) = (times.len(), excerpt(first));
            self.add(reader::SkippedTime { count, first });
        }
    }

    pub fn skipped_comments(&mut self, comments: &[&str]) {
        if let Some(first) = comments.first() {
            let (count, first) = (comments.len(), excerpt(first));
            self.add(reader::SkippedComment { count, first });
        }
    }
}

/// Someone's text, trimmed and made fit to quote.
pub(super) fn excerpt(text: &str) -> String {
    shortened(text.trim_ascii())
}
