//! Links such as `#/play?rule=kishi&board=01-10`, which bring their settings with them.

use std::str::FromStr;

use super::ReadError;
use super::ascii::{count, only, split, trim};
use super::error::quoted;
use super::notes::{Notes, excerpt};
use crate::logic::{Explain, Goal, Layout, Rule, Size, UnknownName};
use crate::messages::{Joined, Message, link, reader};

/// The settings that a text itself states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stated {
    pub rule: Option<Rule>,
    pub goal: Option<Goal>,
    pub wrap: Option<bool>,
}

pub(super) struct Link {
    /// The board in the link notation.
    pub board: String,
    pub size: Size,
    pub stated: Stated,
    pub notes: Notes,
}

/// The links in the text, and the text around them.
pub(super) fn find(text: &str) -> Result<(Vec<Link>, String), ReadError> {
    let (mut links, mut around) = (Vec::new(), String::new());
    let (mut previous, mut previous_was_link) = ("", false);
    for word in text.split_inclusive([' ', '\t', '\n']) {
        let decoded = decode(word.trim_ascii());
        if decoded.is_empty() {
            around.push_str(word);
            continue;
        }
        // Markdown writes a link twice, as `[link](link)`.
        let mut queries: Vec<_> = split(&decoded, "()[]<>\"'`")
            .into_iter()
            .filter_map(query)
            .collect();
        queries.dedup();
        if queries.is_empty() {
            if !links.is_empty() && is_loose_end(word) {
                return Err(beside_link(word));
            }
            around.push_str(word);
        } else {
            if !previous_was_link && decoded.starts_with('&') && !previous.is_empty() {
                return Err(beside_link(previous));
            }
            around.extend(word.ends_with('\n').then_some('\n'));
        }
        (previous, previous_was_link) = (word, !queries.is_empty());
        for query in queries {
            links.push(parse(query)?);
        }
    }
    let is_lone_link = count(text.trim_ascii(), " \n") == 0 && text.contains("://");
    if links.is_empty() && is_lone_link {
        return Err(ReadError::because(reader::LinkWithoutBoard));
    }
    Ok((links, around))
}

pub(super) fn beside_link(text: &str) -> ReadError {
    ReadError::because(reader::TextBesideLink {
        text: excerpt(text),
    })
}

/// Whether a word could have broken off a link before it, as `-0110` or `&wrap=1` could.
fn is_loose_end(word: &str) -> bool {
    let word = trim(word, " \t\n.,)");
    let is_rows = only(word, "01_-") && count(word, "01_") > 0;
    is_rows && word.contains('-') || word.len() > 1 && word.contains(['&', '='])
}

/// `%2D` is `-`, and `&amp;` is `&`. A link within a link is escaped twice.
fn decode(word: &str) -> String {
    let once = |word: &str| {
        let mut pieces = word.split('%');
        let mut decoded = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let code = piece
                .get(..2)
                .and_then(|hex| u8::from_str_radix(hex, 16).ok());
            match code.filter(u8::is_ascii) {
                Some(code) => {
                    decoded.extend([char::from(code)].into_iter().chain(piece[2..].chars()))
                }
                None => decoded.extend(["%", piece]),
            }
        }
        decoded.replace("&amp;", "&").replace("&#38;", "&")
    };
    once(&once(word))
}

/// The parameters of a link that has a `board`, less the punctuation of the sentence around it.
fn query(word: &str) -> Option<&str> {
    let mut queries = word.split(['?', '#']).map(|query| trim(query, ".,;:!*"));
    let is_link = count(word, "?&") > 0;
    queries.find(|query| is_link && query.split('&').any(|pair| pair.starts_with("board=")))
}

fn parse(query: &str) -> Result<Link, ReadError> {
    let (mut stated, mut layout, mut size) = (Stated::default(), None::<Layout>, None::<Size>);
    let mut others = Vec::new();
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        match name {
            "board" => set(&mut layout, name, value, parsed(value))?,
            "size" => set(&mut size, name, value, parsed(value))?,
            "rule" => set(&mut stated.rule, name, value, parsed(value))?,
            "goal" => set(&mut stated.goal, name, value, parsed(value))?,
            "wrap" => set(&mut stated.wrap, name, value, on_or_off(value))?,
            _ => others.push(excerpt(pair)),
        }
    }
    let layout = layout.ok_or(ReadError::Empty)?;
    let drawn = layout.grid().size();
    if let Some(size) = size.filter(|&size| size != drawn) {
        let (board, size) = (drawn.to_string(), size.to_string());
        return Err(ReadError::because(link::SizeDisagrees { board, size }));
    }
    let mut notes = Notes::default();
    notes.add(reader::ReadLink);
    if !others.is_empty() {
        notes.add(reader::SkippedParameters {
            names: quoted(Joined::And, &others),
        });
    }
    Ok(Link {
        board: layout.to_string(),
        size: drawn,
        stated,
        notes,
    })
}

fn set<T: PartialEq>(
    slot: &mut Option<T>,
    name: &str,
    value: &str,
    parsed: Result<T, Message>,
) -> Result<(), ReadError> {
    let parsed = parsed.map_err(|reason| {
        ReadError::because(link::Invalid {
            name,
            value: excerpt(value),
            reason,
        })
    })?;
    if slot.as_ref().is_some_and(|earlier| *earlier != parsed) {
        return Err(ReadError::because(link::GivenTwice { name }));
    }
    *slot = Some(parsed);
    Ok(())
}

fn parsed<T: FromStr<Err: Explain>>(value: &str) -> Result<T, Message> {
    value.parse().map_err(|error: T::Err| error.explain())
}

fn on_or_off(value: &str) -> Result<bool, Message> {
    match value {
        "" | "1" | "true" | "wrap" => Ok(true),
        "0" | "false" => Ok(false),
        _ => Err(UnknownName(&["1", "0"]).explain()),
    }
}
