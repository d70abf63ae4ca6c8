//! The title that a maker gives a puzzle.

use std::rc::Rc;

/// It is one line of text, and is not empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Name(Rc<str>);

impl Name {
    pub const MOST_CHARACTERS: usize = 40;

    /// A longer text is cut and not refused: earlier releases ignored `name`, and their links must still open.
    pub fn new(text: &str) -> Option<Self> {
        // These would break the line, or turn the words around it backwards.
        let is_shown = |c: &char| !matches!(c, '\0'..' ' | '\x7f'..'\u{a0}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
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

    /// An address that has parameters, with the name as one more. Punctuation is escaped, since a chat app might drop it from the end of a link.
    pub fn add_to(mut address: String, name: Option<&Self>) -> String {
        const HEX: &[u8; 16] = b"0123456789ABCDEF";
        if let Some(name) = name {
            address += "&name=";
            for byte in name.0.bytes() {
                if byte.is_ascii_alphanumeric() {
                    address.push(byte.into());
                } else {
                    address.push('%');
                    address.push(HEX[usize::from(byte / 16)].into());
                    address.push(HEX[usize::from(byte % 16)].into());
                }
            }
        }
        address
    }
}
