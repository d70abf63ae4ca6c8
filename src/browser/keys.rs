//! Key events, read the same way on every layout.

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::logic::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Arrow(Direction),
    Enter,
    Space,
    Escape,
    /// A Latin letter, in lower case.
    Letter(char),
    /// Tab or a function key, which is never typed into a field.
    Command,
    Other,
}

pub struct Keystroke {
    pub key: Key,
    pub repeat: bool,
    /// Whether Ctrl, Meta or Alt is down, which makes the key the browser's.
    pub modified: bool,
    pub shifted: bool,
}

impl Keystroke {
    /// Reads a `keydown`. Autofill sends ones that are no keyboard events, and
    /// the keys of an input method are its own.
    pub fn of(event: &Event) -> Option<Self> {
        let key = Reflect::get(event, &"key".into()).ok()?.as_string()?;
        let event =
            Some(event.unchecked_ref::<KeyboardEvent>()).filter(|event| !event.is_composing())?;
        Some(Self {
            key: classify(&key, &event.code()),
            repeat: event.repeat(),
            shifted: event.shift_key(),
            modified: event.ctrl_key() || event.meta_key() || event.alt_key(),
        })
    }

    /// Whether a text field acts on it.
    pub fn is_typing(&self) -> bool {
        match self.key {
            Key::Escape | Key::Command => false,
            // With Ctrl or Meta these select, copy, paste, cut, redo and undo.
            Key::Letter(letter) => !self.modified || "acvxyz".contains(letter),
            _ => true,
        }
    }
}

fn classify(key: &str, code: &str) -> Key {
    let mut characters = key.chars();
    let name = match (characters.next(), characters.next()) {
        (Some(letter), None) if is_non_latin_letter(letter) => {
            code.strip_prefix("Key").unwrap_or("")
        }
        _ => key,
    };
    match name.as_bytes() {
        b"ArrowUp" => Key::Arrow(Direction::Up),
        b"ArrowDown" => Key::Arrow(Direction::Down),
        b"ArrowLeft" => Key::Arrow(Direction::Left),
        b"ArrowRight" => Key::Arrow(Direction::Right),
        b"Enter" => Key::Enter,
        b" " => Key::Space,
        b"Escape" => Key::Escape,
        b"Tab" | [b'F', b'1'..=b'9', ..] => Key::Command,
        [letter] if letter.is_ascii_alphabetic() => Key::Letter(letter.to_ascii_lowercase().into()),
        _ => Key::Other,
    }
}

/// Whether the key types a letter of another script than Latin. The standard library knows letters
/// but not scripts, so those are told by their blocks.
fn is_non_latin_letter(character: char) -> bool {
    let is_latin = matches!(character, ..'\u{370}' | '\u{1d00}'..='\u{1eff}');
    // These scripts put marks that are not alphabetic on letter keys, such as a Thai tone on H.
    let is_indic_or_thai = matches!(character, '\u{900}'..='\u{109f}');
    is_indic_or_thai || character.is_alphabetic() && !is_latin
}

#[cfg(test)]
mod tests {
    use super::{Key, classify};

    #[test]
    fn a_letter_matches_in_either_case_wherever_the_layout_puts_it() {
        assert_eq!(classify("c", "KeyI"), Key::Letter('c'));
        assert_eq!(classify("C", "KeyC"), Key::Letter('c'));
        assert_eq!(classify("j", "KeyC"), Key::Letter('j'));
    }

    #[test]
    fn only_a_non_latin_letter_falls_back_to_its_place() {
        for letter in ["с", "ψ", "ב", "ؤ", "แ", "\u{e49}", "ㅊ", "そ"] {
            assert_eq!(classify(letter, "KeyC"), Key::Letter('c'), "{letter}");
        }
        for other in ["ç", "ạ", ".", "€", "…", "Dead", ""] {
            assert_eq!(classify(other, "KeyC"), Key::Other, "{other}");
        }
    }
}
