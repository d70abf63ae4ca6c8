//! Names the true cause of a row that cannot be read. Rows and columns count from 1.

use super::ReadError;
use super::alphabet::Alphabet;
use super::blocks::Block;
use super::error::quoted;
use super::fields::{Field, Style};
use super::labels;
use super::notes::excerpt;
use super::rows::Row;
use super::symbols::{look_alike, name};
use super::words::{glyphs, number, real_words};
use crate::messages::{Joined, reader};

/// For a line that has something other than tiles.
pub(super) fn not_tiles(
    line: &Row<'_>,
    row: usize,
    block: &Block<'_>,
    alphabet: &Alphabet<'_>,
) -> ReadError {
    let (fields, width, text) = (line.fields, block.width(), excerpt(line.text()));
    let is_digits = matches!(alphabet, Alphabet::Digits(_));
    let start = line.tiles.first().map_or(0, |tile| tile.start);
    let body = &fields.all[fields.all.partition_point(|field| field.start < start)..];

    let is_negative = |field: &&Field<'_>| field.text.strip_prefix('-').and_then(number).is_some();
    if let Some(negative) = body.iter().find(is_negative).filter(|_| is_digits) {
        let text = excerpt(negative.text);
        return ReadError::because(reader::Negative { row, text });
    }
    let has_tiles = fields.texts().any(|text| alphabet.has_all_of(text));
    if fields.all.len() > 1 && labels::all_count(fields) && !has_tiles {
        return ReadError::because(reader::LabelsDiffer { text });
    }

    let cells = cells(line, body, block);
    let Some(odd) = cells.iter().position(|cell| !alphabet.has(cell)) else {
        return ReadError::because(reader::RowOrText { text, row });
    };
    if alphabet.is_two_words(cells[odd]) {
        let text = excerpt(cells[odd]);
        return ReadError::because(reader::GluedWords { row, text });
    }

    let is_other = |field: &Field<'_>| !alphabet.has_all_of(field.text);
    let (before, after) = body.split_at(body.iter().rposition(is_other).map_or(0, |last| last + 1));
    let tiles_after: usize = after.iter().map(|field| glyphs(field.text).count()).sum();
    let has_words = real_words(line.text()).next().is_some();
    if has_words && (cells.len() != width || tiles_after >= width) {
        return ReadError::because(reader::RowOrText { text, row });
    }
    let is_mistyped = |cell: &&str| look_alike(cell, alphabet.symbols()).is_some();
    if !is_digits && !cells.iter().any(|cell| alphabet.has(cell)) && !cells.iter().all(is_mistyped)
    {
        let symbols = quoted(Joined::Or, &two_symbols(alphabet));
        return ReadError::because(reader::OtherSymbols { row, text, symbols });
    }
    let ends_in_a_row = tiles_after >= width.max(2) && (width > 0 || tiles_after > after.len());
    if !before.is_empty() && ends_in_a_row {
        let text = excerpt(fields.written(before));
        return ReadError::because(reader::BeforeTiles { row, text });
    }
    not_a_tile(row, odd + 1, cells[odd], alphabet)
}

/// The `body` of a broken line, cut into cells as the whole rows are.
fn cells<'a>(line: &Row<'a>, body: &[Field<'a>], block: &Block<'_>) -> Vec<&'a str> {
    let whole = block.rows.iter().find(|row| row.is_whole);
    match whole.map_or(line.style(), Row::style) {
        Style::GLUED => line.texts(),
        style => body
            .chunk_by(|_, next| !next.gap.has(style))
            .map(|cell| line.fields.written(cell))
            .collect(),
    }
}

/// For one cell, which may be empty.
pub(super) fn not_a_tile(
    row: usize,
    column: usize,
    cell: &str,
    alphabet: &Alphabet<'_>,
) -> ReadError {
    let Alphabet::Digits(states) = alphabet else {
        return ReadError::ThirdSymbol {
            row,
            column,
            symbol: name(cell),
            symbols: two_symbols(alphabet),
        };
    };
    let (states, highest) = (usize::from(states.count()), usize::from(states.count()) - 1);
    match cell {
        "" => ReadError::because(reader::EmptyState {
            row,
            column,
            highest,
        }),
        _ => ReadError::because(reader::NotAState {
            row,
            column,
            symbol: excerpt(cell),
            states,
            highest,
        }),
    }
}

/// The symbols to advise. Beside a lone one, the other is a guess.
fn two_symbols(alphabet: &Alphabet<'_>) -> [String; 2] {
    match *alphabet.symbols() {
        [one, other, ..] => [one, other],
        [only] if only != "0" => [only, "0"],
        _ => ["0", "1"],
    }
    .map(name)
}

/// For a number of several digits among single ones, such as a clock's 12.
fn long_number(line: &Row<'_>, row: usize, alphabet: &Alphabet<'_>) -> Option<ReadError> {
    let long = line
        .fields
        .texts()
        .find(|text| text.len() > 1 && number(text).is_some())?;
    let is_among_digits = matches!(alphabet, Alphabet::Digits(_)) && line.style() != Style::GLUED;
    is_among_digits.then(|| {
        ReadError::because(reader::LongNumber {
            row,
            text: excerpt(long),
        })
    })
}

pub(super) fn ragged(
    line: &Row<'_>,
    row: usize,
    expected: usize,
    alphabet: &Alphabet<'_>,
) -> ReadError {
    let tiles = line.width();
    long_number(line, row, alphabet).unwrap_or(ReadError::Ragged {
        row,
        tiles,
        expected,
    })
}

pub(super) fn uneven(line: &Row<'_>, row: usize, alphabet: &Alphabet<'_>) -> ReadError {
    long_number(line, row, alphabet).unwrap_or_else(|| {
        ReadError::because(reader::Uneven {
            row,
            text: excerpt(line.text()),
        })
    })
}
