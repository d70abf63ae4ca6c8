//! The title that a maker gives a puzzle.

use std::rc::Rc;

/// A puzzle's title, which is one line of text and is not empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Name(Rc<str>);

impl Name {
    pub const MOST_CHARACTERS: usize = 40;

    /// A longer text is cut and not refused: earlier releases ignored `name`, and their links must still open.
    pub fn new(text: &str) -> Option<Self> {
        // Control characters, line separators and direction overrides would disturb the text around the title.
        let is_shown = |c: &char| {
            !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let text: String = text
            .trim_ascii()
            .chars()
            .filter(is_shown)
            .take(Self::MOST_CHARACTERS)
            .collect();
        (!text.trim_ascii().is_empty()).then(|| Self(text.trim_ascii().into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Appends the name to an address that already has parameters. Punctuation is escaped, since
    /// a chat app might drop it from the end of a link.
    pub fn add_to(mut address: String, name: Option<&Self>) -> String {
        if let Some(name) = name {
            address += "&name=";
            for byte in name.0.bytes() {
                if byte.is_ascii_alphanumeric() {
                    address.push(byte.into());
                } else {
                    address += &format!("%{byte:02X}");
                }
            }
        }
        address
    }
}
