//! Links such as `#/play?rule=kishi&board=01-10`, which bring their settings with them.

use super::ascii::{count, only, split, trim};
use super::error::quoted;
use super::notes::{Notes, excerpt};
use super::{Found, ReadError};
use crate::logic::{Explain, Parameters, Picture, States};
use crate::messages::{Joined, reader};

/// The links in the text, and the text around them. `states` is for a link that has none.
pub(super) fn find(text: &str, states: Option<States>) -> Result<(Vec<Found>, String), ReadError> {
    let (mut links, mut around) = (Vec::<Found>::new(), String::new());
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
            if links
                .last()
                .is_some_and(|link| is_loose_end(word, link, states))
            {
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

/// Refuses the text around the links if it draws a board that no link has. `drawn` is the result of
/// reading that text by itself.
pub(super) fn check_around(
    around: &str,
    linked: &[Picture],
    drawn: Result<Vec<Picture>, ReadError>,
) -> Result<(), ReadError> {
    let lines = filled_lines(around);
    let has_other_board = match drawn {
        Ok(drawn) => drawn
            .iter()
            .any(|board| board.grid.size().area() > 4 && !linked.contains(board)),
        Err(error) => {
            matches!(error, ReadError::WhichLit { .. } | ReadError::Ragged { .. })
                && lines.len() > 2
        }
    };
    match lines.first() {
        Some(line) if has_other_board => Err(beside_link(line)),
        _ => Ok(()),
    }
}

pub(super) fn filled_lines(text: &str) -> Vec<&str> {
    text.lines()
        .filter(|line| !line.trim_ascii().is_empty())
        .collect()
}

fn beside_link(text: &str) -> ReadError {
    ReadError::because(reader::TextBesideLink {
        text: excerpt(text),
    })
}

/// Whether a word could have broken off a link before it, as `-0110` or `&wrap=1` could.
fn is_loose_end(word: &str, link: &Found, given: Option<States>) -> bool {
    let word = trim(word, " \t\n.,)");
    let states = link.stated.states.or(given).unwrap_or(States::TWO).count();
    let symbols = &"-_012345678"[..usize::from(states) + 2];
    let is_rows = only(word, symbols) && !only(word, "-");
    is_rows && word.contains('-') || word.len() > 1 && word.contains(['&', '='])
}

/// `%2D` is `-`, and `&amp;` is `&`. A link within a link is escaped twice.
pub(super) fn decode(word: &str) -> String {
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

fn parse(query: &str) -> Result<Found, ReadError> {
    let (mut stated, mut others) = (Parameters::default(), Vec::new());
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        if !stated
            .set(name, value)
            .map_err(|error| ReadError::because(error.explain()))?
        {
            others.push(excerpt(pair));
        }
    }
    let mut notes = Notes::default();
    notes.add(reader::ReadLink);
    if !others.is_empty() {
        notes.add(reader::SkippedParameters {
            names: quoted(Joined::And, &others),
        });
    }
    let board = stated.board.take().ok_or(ReadError::Empty)?;
    Ok(Found {
        board,
        stated,
        notes,
        symbols: Default::default(),
    })
}
