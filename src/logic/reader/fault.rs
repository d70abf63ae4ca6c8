//! Names the cause when a table cannot be read as a board.

use super::ascii::split;
use super::error::quoted;
use super::line::{self, Line};
use super::notes::excerpt;
use super::symbols::{look_alike, name};
use super::table::Table;
use super::tally::{Tally, is_among, usual};
use super::{ReadError, Row, shape};
use crate::logic::Size;
use crate::messages::{Joined, reader};

pub(super) fn of(table: &Table<'_>, given: Option<Size>) -> ReadError {
    // `Can you help?`
    let has_words = |line: &Line<'_>| line::has_three_letters(line.text);
    if Tally::of(&table.rows).len() > 4 && table.lines.iter().all(has_words) {
        return ReadError::because(reader::NoBoard);
    }
    let split = table
        .is_one_line()
        .then(|| shape::likeliest_rows(table))
        .flatten();
    let rows = split.as_ref().unwrap_or(&table.rows);
    let columns = usual(rows.iter().map(Vec::len));
    let lines = if split.is_some() {
        &[][..]
    } else {
        &table.lines
    };
    if let Some(error) = stranger(rows, lines, columns) {
        return error;
    }
    if let Some(at) = rows.iter().position(|row| row.len() != columns) {
        return ReadError::Ragged {
            row: at + 1,
            tiles: rows[at].len(),
            expected: columns,
        };
    }
    match given {
        _ if rows.is_empty() => ReadError::Empty,
        Some(given) => ReadError::WrongSize {
            given,
            columns,
            rows: rows.len(),
        },
        None if rows.len() > Size::MAX_SIDE => ReadError::TooManyRows { rows: rows.len() },
        None => ReadError::TooManyColumns { columns },
    }
}

/// What is wrong with the first cell that is neither of the two symbols.
fn stranger(rows: &[Row<'_>], lines: &[Line<'_>], columns: usize) -> Option<ReadError> {
    let tally = Tally::of(rows);
    let known @ [first, second] = &tally.commonest()[..] else {
        return None;
    };
    let is_tile = |cell: &&str| *cell == "_" || is_among(cell, known);
    let at = rows.iter().position(|row| !row.iter().all(is_tile))?;
    let (cells, row, symbols) = (&rows[at], at + 1, [name(first), name(second)]);
    let column = cells.iter().position(|cell| !is_tile(cell))?;
    let third = |column: usize, symbol| ReadError::ThirdSymbol {
        row,
        column: column + 1,
        symbol: name(symbol),
        symbols: symbols.clone(),
    };
    let text = excerpt(
        &lines
            .get(at)
            .map_or_else(|| cells.join(" "), |line| line.text.into()),
    );
    let fields = lines.get(at).map_or(&[][..], |line| &line.fields);
    let has_tiles = cells.iter().any(is_tile);

    // `offon`
    let unglued = cells[column]
        .to_lowercase()
        .replace(&first.to_lowercase(), "")
        .replace(&second.to_lowercase(), "");
    if unglued.is_empty() && !cells[column].is_empty() {
        return Some(ReadError::because(reader::GluedWords {
            row,
            text: excerpt(cells[column]),
        }));
    }
    // `1;#REF!;0`
    let delimited = lines
        .get(at)
        .map(|line| line::filled(&split(line.text, ",;\t")));
    let filled = delimited
        .filter(|fields| fields.len() == columns)
        .unwrap_or_else(|| line::filled(fields));
    if filled.len() == columns
        && cells.len() > columns
        && let [(column, field)] = filled
            .iter()
            .enumerate()
            .filter(|(_, field)| !is_tile(field))
            .collect::<Vec<_>>()[..]
    {
        return Some(third(column, field));
    }
    let strangers = cells.iter().filter(|cell| !is_tile(cell)).count();
    Some(
        if look_alike(cells[column]).is_some() && cells.len() == columns
            || has_tiles && (cells.len() == columns || strangers == 1)
        {
            // `1O1`, `1?1`
            third(column, cells[column])
        } else if has_tiles {
            // `Top: 101`
            ReadError::because(reader::RowOrText { row, text })
        } else {
            // `x.x`
            ReadError::because(reader::OtherSymbols {
                row,
                text,
                symbols: quoted(Joined::And, &symbols),
            })
        },
    )
}
