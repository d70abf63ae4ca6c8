//! Row and column labels: numbers or letters that count up or down.
//!
//! `0 1` counts up too, so a sequence alone proves nothing. It takes labels
//! that cannot be tiles, or a layout that sets them apart.

use super::Row;
use super::ascii::{count, trim};
use super::line::{self, Line};
use super::notes::Notes;
use super::tally::{Tally, is_among};
use crate::messages::reader;

/// The place in a sequence that a label such as `3`, `3.`, `R3` or `C` names.
pub(super) fn number(label: &str) -> Option<usize> {
    /// Keeps letters from continuing a sequence of numbers.
    const FIRST_LETTER: usize = 1 << 20;
    let label = trim(label, "*.");
    match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(FIRST_LETTER + usize::from(letter & 31)),
        _ => {
            let prefix = label
                .bytes()
                .position(|byte| !byte.is_ascii_alphabetic() && !b"_ ".contains(&byte))?;
            let digits = label.get(prefix..)?;
            // `010` is a run of tiles, and not the number 10.
            let is_run = prefix == 0 && digits.len() > 2;
            digits
                .parse()
                .ok()
                .filter(|&number| number < FIRST_LETTER && !is_run)
        }
    }
}

/// `1 2 3`, `c b a`.
pub(super) fn is_sequence(labels: &[&str]) -> bool {
    let steps_by = |step: isize| {
        labels.windows(2).all(|pair| {
            let next = number(pair[0]).map(|number| number.wrapping_add_signed(step));
            next.is_some() && next == number(pair[1])
        })
    };
    labels.first().is_some_and(|first| number(first).is_some()) && (steps_by(1) || steps_by(-1))
}

/// The column labels that a line could be, less its corner cell. None if it is no sequence.
pub(super) fn in_header<'a>(line: &Line<'a>) -> Row<'a> {
    let mut labels = line::filled(&line.fields);
    // `1234` may be labels, but `Hi` is a word.
    if matches!(labels[..], [run] if run.len() > 2) {
        labels = line::cells(&labels, false);
    } else if !is_sequence(&labels)
        && labels
            .first()
            .is_some_and(|corner| number(corner).is_none())
    {
        labels.remove(0);
    }
    if labels.len() < 2 || !is_sequence(&labels) {
        labels.clear();
    }
    labels
}

/// How many of these labels could not be tiles of a board with these symbols.
pub(super) fn foreign(labels: &[&str], symbols: &[&str]) -> usize {
    let is_binary = is_among("0", symbols) || is_among("1", symbols);
    let could_be_tile =
        |label| is_among(label, symbols) || is_binary && is_among(label, &["0", "1"]);
    labels.iter().filter(|label| !could_be_tile(label)).count()
}

/// Removes a header such as `0 1 2` from the rows, with the row labels under its corner.
/// It could be a mistyped row, but for the room that it leaves for them.
pub(super) fn strip_with_header(rows: &mut Vec<Line<'_>>, words: bool, notes: &mut Notes) -> bool {
    if let [top, below @ ..] = &mut rows[..]
        && (top.fields.first() == Some(&"") || top.text.starts_with(' ') || top.filled.len() > 3)
        && let columns @ 2.. = in_header(top).len()
        && below.iter().all(|row| row.filled.len() == columns + 1)
        && strip_from_rows(below, columns, words, notes)
    {
        rows.remove(0);
        return true;
    }
    false
}

/// Removes the labels or list markers that start every row, and says whether it did.
///
/// `columns` is the number of column labels above or below, or 0.
pub(super) fn strip_from_rows(
    rows: &mut [Line<'_>],
    columns: usize,
    words: bool,
    notes: &mut Notes,
) -> bool {
    let mut labels = Row::new();
    let mut tiles = Tally::default();
    let (mut under_header, mut set_apart, mut runs) = (columns > 0, true, 0);
    for row in rows.iter().filter(|row| !row.filled.is_empty()) {
        let start = row.fields.iter().position(|field| !field.is_empty());
        let Some([label, rest @ ..]) = row.fields.get(start.unwrap_or(0)..) else {
            return false;
        };
        if rest.is_empty() {
            return false;
        }
        let cells = line::cells(rest, words);
        let filled = line::filled(&cells).len();
        labels.push(label);
        tiles.add(&line::filled(&cells));
        under_header &= filled == columns || cells.len() == columns;
        runs += usize::from(line::filled(rest).len() == 1 && filled > 1);
        set_apart &= is_set_apart(row, label, filled);
    }
    let symbols = tiles.commonest();
    let several = labels.len() > 1;
    // In `- x-x` the gap sets the mark apart. One row may have a stray gap besides.
    let before_runs = runs > 1 && runs + 1 >= labels.len();
    let strangers = foreign(&labels, &symbols);
    let are_labels = is_sequence(&labels)
        && (under_header || several && (set_apart || before_runs || strangers > 1));
    let marker = labels.first().copied().unwrap_or_default();
    let are_markers = several
        && labels.iter().all(|label| *label == marker)
        && is_among(marker, &["-", "*", ">", "•", "#"])
        && (before_runs || marker == ">" && symbols.len() == 2 && strangers > 0);
    if !are_labels && !are_markers {
        return false;
    }
    // Some diagrams repeat each label on the right.
    let repeated = are_labels
        && several
        && rows
            .iter()
            .all(|row| matches!(row.filled[..], [first, _, .., last] if first == last))
        && strangers > 1;
    for row in rows {
        let start = row.fields.iter().position(|field| !field.is_empty());
        let end = row.fields.len().saturating_sub(usize::from(repeated));
        let tiles = row.fields.get(start.unwrap_or(0) + 1..end);
        row.fields = tiles.unwrap_or_default().to_vec();
        row.filled = line::filled(&row.fields);
    }
    if are_labels {
        notes.add(reader::SkippedRowLabels);
    } else {
        notes.add(reader::SkippedRowMarks);
    }
    true
}

/// Whether a label is followed by punctuation that the tiles after it lack, as in `1: 0 1`.
fn is_set_apart(row: &Line<'_>, label: &str, tiles: usize) -> bool {
    let after = row.text.trim_ascii().get(label.len()..).unwrap_or_default();
    let mark = after.trim_ascii().get(..1).unwrap_or_default();
    // A dot counts only where it touches the label, since it is also a dark tile.
    let has_dot = label.as_bytes().last() == Some(&b'.')
        || after.as_bytes().first() == Some(&b'.') && count(row.text, ".") == 1;
    has_dot || tiles > 1 && is_among(mark, &[":", "|"]) && count(row.text, mark) == 1
}
