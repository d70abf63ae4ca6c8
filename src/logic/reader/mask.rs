//! Lets the reader for two symbols find boards of any digits, by showing it 1 for each higher one.

use super::ascii::{count, only, split};
use super::line::{self, Line};
use super::{Row, labels};
use crate::logic::{Size, States};
use crate::messages::Message;

const DIGITS: &str = "0123456789";

/// The text, with 1 for each higher digit that may be a tile.
pub(super) fn mask(text: &str, states: States) -> String {
    let mut masked = text.as_bytes().to_vec();
    for field in tile_fields(text, states) {
        let at = offset(text, field).unwrap_or(0);
        for byte in masked[at..at + field.len()]
            .iter_mut()
            .filter(|byte| matches!(byte, b'2'..=b'9'))
        {
            *byte = b'1';
        }
    }
    String::from_utf8(masked).unwrap_or_default()
}

/// Gives whatever a message quotes from the masked text its own digits back.
pub(super) fn unmask(message: &mut Message, masked: &str, text: &str) {
    message.edit_texts(&|quoted| {
        let length = quoted.trim_end_matches('…').len();
        if let Some(at) = masked.find(&quoted[..length]).filter(|_| length > 1) {
            quoted.replace_range(..length, &text[at..at + length]);
        }
    });
}

/// Where a piece of the text starts in it.
pub(super) fn offset(text: &str, piece: &str) -> Option<usize> {
    piece
        .as_ptr()
        .addr()
        .checked_sub(text.as_ptr().addr())
        .filter(|&at| at < text.len())
}

/// The fields whose digits are no caption, size, count or label.
pub(super) fn tile_fields(text: &str, states: States) -> Row<'_> {
    let lines: Vec<_> = split(text, "\n")
        .into_iter()
        .map(|text| Line::new(text, false))
        .collect();
    let is_within_board = |line: &Line<'_>| may_be_row(line) || line.is_strokes;
    let mut fields = Row::new();
    let mut letters_above = 0;
    for block in lines.split_inclusive(|line| !is_within_board(line)) {
        let rows: Vec<_> = block.iter().filter(|line| may_be_row(line)).collect();
        let heading = rows
            .iter()
            .enumerate()
            .take_while(|(at, line)| is_heading(line, &rows[at + 1..], states))
            .count();
        let is_lettered = rows.iter().all(|row| row.filled.len() == letters_above + 1);
        let labels = usize::from(has_labels(
            &rows[heading..],
            heading > 0 || is_lettered,
            states,
        ));
        letters_above = block.last().map_or(0, |line| labels::in_header(line).len());
        fields.extend(
            rows[heading..]
                .iter()
                .flat_map(|line| &line.filled[labels..]),
        );
    }
    fields
}

/// Whether a line has digits, and too few words to be a caption. A row with a word in it is then refused, not skipped.
fn may_be_row(line: &Line<'_>) -> bool {
    let numbers = line
        .filled
        .iter()
        .filter(|field| only(field, DIGITS))
        .count();
    let has_word = line.filled.iter().any(|field| line::is_word(field));
    count(line.text, DIGITS) > 0
        && line.text.parse::<Size>().is_err()
        && (!has_word || 2 * numbers > line.filled.len())
}

/// Whether the fields are `0 1 2` or `1 2 3`, and so on.
fn counts_up<'a>(fields: impl Iterator<Item = &'a str>) -> Option<usize> {
    let numbers: Option<Vec<usize>> = fields
        .map(|field| {
            field
                .trim_end_matches(['.', ')'])
                .parse()
                .ok()
                .filter(|_| field == "0" || !field.starts_with('0'))
        })
        .collect();
    let numbers = numbers.filter(|numbers| numbers.len() > 1 && numbers[0] < 2)?;
    numbers
        .windows(2)
        .all(|pair| pair[1] == pair[0] + 1)
        .then(|| numbers[numbers.len() - 1])
}

/// Whether a line cannot be a row of those below, and could be their size or their column labels.
fn is_heading(line: &Line<'_>, below: &[&Line<'_>], states: States) -> bool {
    let Some(last) = below.last() else {
        return false;
    };
    let (own, usual) = (line.cells(false).len(), last.cells(false).len());
    let is_numbers = line.filled.len() <= 2
        && line.fields.len() == line.filled.len()
        && line
            .filled
            .iter()
            .all(|field| field.len() <= 2 && only(field, DIGITS));
    let has_corner = line
        .filled
        .first()
        .is_some_and(|first| !only(first, DIGITS));
    let labels = counts_up(line.filled.iter().copied().skip(has_corner.into()));
    // Room for row labels shows nothing unless they are there: `,1,2,3` may be a row that lacks a tile.
    let is_over_labels = (own != usual || has_corner) && has_row_labels(below);
    is_numbers && own < usual
        || labels.is_some_and(|last| is_over_labels || last > usize::from(states.count()))
}

fn has_row_labels(rows: &[&Line<'_>]) -> bool {
    let firsts: Vec<_> = rows
        .iter()
        .flat_map(|row| row.filled.first().copied())
        .collect();
    let is_lettered = labels::is_sequence(&firsts) && firsts[0].eq_ignore_ascii_case("a");
    is_lettered || counts_up(firsts.into_iter()).is_some()
}

/// Whether the rows start with numbers that count up, and that something shows to be no tiles.
fn has_labels(rows: &[&Line<'_>], has_heading: bool, states: States) -> bool {
    let firsts = rows.iter().map(|line| {
        line.filled
            .first()
            .copied()
            .filter(|_| line.filled.len() > 1)
            .unwrap_or_default()
    });
    let is_set_apart = |line: &&Line<'_>| {
        let after = offset(line.text, line.filled[0])
            .map_or("", |at| &line.text[at + line.filled[0].len()..]);
        let has_own_mark = after.trim_ascii_start().starts_with([':', '|'])
            && count(after.trim_end_matches([' ', '|']), ":|") == 1;
        let is_before_run = line.filled.len() == 2 && line.filled[1].len() > 1;
        has_own_mark && line.cells(false).len() > 2
            || is_before_run
            || !only(line.filled[0], DIGITS)
    };
    counts_up(firsts).is_some_and(|last| {
        has_heading || last > usize::from(states.count()) || rows.iter().all(is_set_apart)
    })
}
