//! Turns a message into words. All that differs between languages is here.

use super::pattern::{blank_parts, first_braces};
use super::{Content, Entry, Joined, Message, list};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Language {
    #[default]
    English,
}

type Blanks = [(&'static str, Message)];

impl Language {
    /// The value for a `lang` attribute.
    pub fn tag(self) -> &'static str {
        "en"
    }

    pub fn say(self, message: &Message) -> String {
        let mut words = String::new();
        self.write(message, &mut words);
        words
    }

    fn pattern(self, entry: Entry) -> &'static str {
        entry.english()
    }

    /// The name that Unicode's plural rules give to this number's form.
    fn plural_form(self, count: usize) -> &'static str {
        if count == 1 { "one" } else { "other" }
    }

    /// `12,345`.
    fn write_grouped(self, number: usize, words: &mut String) {
        let digits = number.to_string();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                words.push(',');
            }
            words.push(digit);
        }
    }

    fn write(self, message: &Message, words: &mut String) {
        match &*message.0 {
            Content::Entry(entry, blanks) => self.fill(self.pattern(*entry), blanks, None, words),
            Content::Number(number) => *words += &number.to_string(),
            Content::Text(text) => *words += text,
            Content::Line(names, index) => {
                *words += self.say(names).split('\n').nth(*index).unwrap_or_default()
            }
            Content::List(joined, items) => {
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        self.write(&separator(*joined, index + 1 == items.len()), words);
                    }
                    self.write(item, words);
                }
            }
        }
    }

    /// Writes a pattern with its blanks filled. Inside a plural form, `#` stands for `count`.
    fn fill(self, pattern: &str, blanks: &Blanks, count: Option<usize>, words: &mut String) {
        let (before, blank, after) = first_braces(pattern).unwrap_or((pattern, "", ""));
        for character in before.chars() {
            match (character, count) {
                ('#', Some(count)) => self.write_grouped(count, words),
                _ => words.push(character),
            }
        }
        let (name, kind, forms) = blank_parts(blank);
        let Some((_, value)) = blanks.iter().find(|(known, _)| *known == name) else {
            return;
        };
        match (kind, &*value.0) {
            ("number", &Content::Number(number)) => self.write_grouped(number, words),
            ("plural", &Content::Number(number)) => {
                let form = choose_form(forms, self.plural_form(number));
                self.fill(form, blanks, Some(number), words);
            }
            _ => self.write(value, words),
        }
        self.fill(after, blanks, count, words);
    }
}

/// The form of this name, or else the last one, which is `other`.
fn choose_form<'a>(mut forms: &'a str, wanted: &str) -> &'a str {
    let mut chosen = "";
    while let Some((name, form, later)) = first_braces(forms) {
        (chosen, forms) = (form, later);
        if name.trim_ascii() == wanted {
            break;
        }
    }
    chosen
}

fn separator(joined: Joined, before_last: bool) -> Message {
    match joined {
        Joined::And if before_last => list::And.into(),
        Joined::Or if before_last => list::Or.into(),
        Joined::And | Joined::Or | Joined::Commas => list::Comma.into(),
        Joined::Semicolons => list::Semicolon.into(),
        Joined::Sentences => list::BetweenSentences.into(),
        Joined::Lines => list::BetweenLines.into(),
    }
}
