//! Turns a message into words. English is built in, and stands in for whatever a translation lacks or has wrong.

use super::pattern::{blank_parts, first_braces};
use super::{Content, Entry, Joined, Message, Translation, list};

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Language(pub(super) usize);

impl Language {
    /// The values for the attributes `lang` and `dir`.
    pub fn tag_and_direction(self) -> (String, &'static str) {
        match self.translation() {
            Some(translation) => (
                translation.tag(),
                if translation.is_right_to_left() {
                    "rtl"
                } else {
                    "ltr"
                },
            ),
            None => ("en".to_owned(), "ltr"),
        }
    }

    pub fn say(self, message: &Message) -> String {
        Speaker(self.translation().as_deref()).say(message)
    }
}

#[derive(Clone, Copy)]
struct Speaker<'a>(Option<&'a dyn Translation>);

const ENGLISH: Speaker = Speaker(None);

type Blanks = [(&'static str, Message)];

impl Speaker<'_> {
    fn say(self, message: &Message) -> String {
        match &*message.0 {
            Content::Entry(Entry { key, english }, blanks) => {
                let translated = self.0.and_then(|translation| translation.pattern(key));
                let words = translated.and_then(|pattern| self.fill(self, &pattern, blanks, None));
                words
                    .or_else(|| self.fill(ENGLISH, english, blanks, None))
                    .unwrap_or_default()
            }
            Content::Number(number) => self.number(*number, false),
            Content::Text(text) => text.clone(),
            Content::Date(style, day, english) => self.0.map_or_else(
                || english.clone(),
                |translation| translation.date(style, *day),
            ),
            Content::Line(names, index) => {
                let line = |speaker: Speaker| {
                    speaker
                        .say(names)
                        .split('\n')
                        .nth(*index)
                        .map(str::to_owned)
                };
                line(self).or_else(|| line(ENGLISH)).unwrap_or_default()
            }
            Content::List(joined, items) => {
                let mut words = String::new();
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        words += &self.say(&separator(*joined, index + 1 == items.len()));
                    }
                    words += &self.say(item);
                }
                words
            }
        }
    }

    /// `12345`, or `12,345`.
    fn number(self, number: usize, is_grouped: bool) -> String {
        if let Some(translation) = self.0 {
            return translation.number(number, is_grouped);
        }
        let (digits, mut words) = (number.to_string(), String::new());
        for (index, digit) in digits.chars().enumerate() {
            if is_grouped && index > 0 && (digits.len() - index).is_multiple_of(3) {
                words.push(',');
            }
            words.push(digit);
        }
        words
    }

    fn plural_form(self, count: usize) -> String {
        let english = || if count == 1 { "one" } else { "other" }.to_owned();
        self.0
            .map_or_else(english, |translation| translation.plural_form(count))
    }

    /// A pattern in the language of `writer` with its blanks filled, unless it is malformed. Inside a plural form, `#` stands for `count`.
    fn fill(
        self,
        writer: Speaker,
        mut pattern: &str,
        blanks: &Blanks,
        count: Option<usize>,
    ) -> Option<String> {
        let mut words = String::new();
        loop {
            let braces = first_braces(pattern);
            for character in braces.map_or(pattern, |(before, ..)| before).chars() {
                match (character, count) {
                    ('{' | '}', _) => return None,
                    ('#', Some(count)) => words += &self.number(count, true),
                    _ => words.push(character),
                }
            }
            let Some((_, blank, after)) = braces else {
                return Some(words);
            };
            let (name, kind, forms) = blank_parts(blank);
            let (_, value) = blanks.iter().find(|(known, _)| *known == name)?;
            words += &match (kind, &*value.0) {
                ("", _) => self.say(value),
                ("number", &Content::Number(number)) => self.number(number, true),
                ("plural", &Content::Number(number)) => {
                    let form = [
                        format!("={number}"),
                        writer.plural_form(number),
                        "other".to_owned(),
                    ]
                    .iter()
                    .find_map(|name| form_named(forms, name))?;
                    self.fill(writer, form, blanks, Some(number))?
                }
                _ => return None,
            };
            pattern = after;
        }
    }
}

fn form_named<'a>(mut forms: &'a str, wanted: &str) -> Option<&'a str> {
    loop {
        let (name, form, later) = first_braces(forms)?;
        if name.trim_ascii() == wanted {
            return Some(form);
        }
        forms = later;
    }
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
