//! Makes a rectangle of the rows, and finds the rows of a board written on one line.

use super::ascii::{count, split, trim};
use super::line::{self, Line};
use super::pattern::commonest;
use super::table::Table;
use super::tally::Tally;
use super::{Notes, ReadError, Row};
use crate::logic::Size;
use crate::messages::reader;

pub(super) struct Rows<'a> {
    pub cells: Vec<Row<'a>>,
    /// Whether this is one run of tiles, with nothing to show where a row ends.
    is_run: bool,
}

/// Cuts the table's lines into tiles.
pub(super) fn rows<'a>(
    table: Table<'a>,
    size: Option<Size>,
    notes: &mut Notes,
) -> Result<Rows<'a>, ReadError> {
    let mut cells = cut(&table.rows, table.words, notes);
    let symbols = Tally::of(&cells);
    let mut is_run = cells.len() == 1 && !table.framed;
    if is_run {
        let line = table.rows.iter().find(|line| !line.filled.is_empty());
        let line = line.ok_or(ReadError::Empty)?;
        let split = match split_at_dashes(line, &cells[0], size)? {
            Some(rows) => Some(rows),
            None => split_at_separator(line, table.words, notes),
        };
        if let Some(rows) = split {
            (cells, is_run) = (rows, false);
        }
    } else if symbols.len() == 3 && cells.iter().all(|row| is_joined_by_dashes(row)) {
        notes.add(reader::ReadSeparator);
        for row in &mut cells {
            row.retain(|cell| *cell != "-");
        }
    } else if symbols.len() == 1
        && symbols.count("_") == 0
        && !table.framed
        && has_gaps(&table.rows)
    {
        return Err(ReadError::SpacesAsTiles);
    }
    if cells.len() > Size::MAX_SIDE {
        return Err(ReadError::TooManyRows { rows: cells.len() });
    }
    Ok(Rows { cells, is_run })
}

/// The cells of each line. Empty ones are tiles on a board that has only one
/// other symbol, as in a spreadsheet of crosses. Elsewhere they are margins.
fn cut<'a>(lines: &[Line<'a>], words: bool, notes: &mut Notes) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    for line in lines {
        rows.push(line::cells(&line.fields, words));
    }
    let symbols = Tally::of(&rows);
    let is_filled = |cell: &&str| !cell.is_empty();
    let has_blank_row = rows.iter().any(|row| !row.iter().any(is_filled));
    let (mut margin, mut has_holes, mut end) = (usize::MAX, false, None);
    for row in &rows {
        if let Some(last) = row.iter().rposition(is_filled) {
            margin = margin.min(row.iter().position(is_filled).unwrap_or(0));

            let wide_margin = row.len() > last + 2 - usize::from(has_blank_row);
            has_holes |= wide_margin || row[..last].contains(&"");
            has_holes |= *end.get_or_insert(last) != last && symbols.count("") > 0;
        }
    }
    if has_holes && symbols.len() == 2 {
        notes.add(reader::ReadEmptyCells);
        return rows;
    }
    let mut trimmed = Vec::new();
    for row in &rows {
        if let Some(last) = row.iter().rposition(is_filled) {
            if margin > 0 || last + 1 < row.len() {
                notes.add(reader::SkippedEmptyCells);
            }
            trimmed.push(row[margin..=last].to_vec());
        }
    }
    trimmed
}

/// Whether rows of one symbol are spaced unlike each other, as in `# #` over ` # `.
fn has_gaps(lines: &[Line<'_>]) -> bool {
    let is_drawn = |line: &Line<'_>| count(line.text, ",;|\t") == 0;
    let differ = |a: &Line<'_>, b: &Line<'_>| a.text.trim_ascii_end() != b.text.trim_ascii_end();
    // Nobody draws with `0` or `1` and spaces, so there the spacing is only untidy.
    let is_picture = |line: &Line<'_>| {
        is_drawn(line)
            && count(line.text, "01") == 0
            && !line.fields.iter().any(|field| line::is_word(field))
    };
    lines.iter().all(is_picture)
        && lines
            .iter()
            .any(|line| count(line.text.trim_ascii_end(), " ") > 0)
        && lines.windows(2).any(|pair| differ(&pair[0], &pair[1]))
}

fn is_joined_by_dashes(row: &[&str]) -> bool {
    let mut cells = row.iter().enumerate();
    row.len() % 2 == 1 && cells.all(|(at, cell)| (*cell == "-") == (at % 2 == 1))
}

/// The rows of the link notation, `0110-1001`, unless the dashes are dark tiles.
fn split_at_dashes<'a>(
    line: &Line<'a>,
    cells: &[&'a str],
    size: Option<Size>,
) -> Result<Option<Vec<Row<'a>>>, ReadError> {
    let mut rows = Vec::new();
    for row in cells.split(|cell| *cell == "-") {
        rows.push(row.to_vec());
    }
    let symbols = Tally::of(&rows);
    if rows.len() < 2 || rows.iter().any(Vec::is_empty) {
        return Ok(None);
    }
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    let is_unbroken = line.filled.len() == 1;
    if symbols.len() > 1 {
        return Ok((is_even || is_unbroken).then_some(rows));
    }
    let as_link = Size::new(rows[0].len(), rows.len()).ok();
    let is_binary = symbols.count("0") + symbols.count("1") > 0;
    let is_run = size.is_some_and(|size| size.area() == cells.len());
    let Some(as_link) = as_link.filter(|_| is_even && is_unbroken && is_binary && !is_run) else {
        return Ok(None);
    };
    // `1111-1111` is two lit rows, or a 3×3 board with a dark centre.
    match square(cells.len()) {
        Some(square) if size.is_none() && symbols.count("0") == 0 => Err(ReadError::WhichSize {
            tiles: cells.len(),
            choices: vec![as_link, square],
        }),
        _ => Ok(Some(rows)),
    }
}

/// The rows of a line such as `1,0;0,1`. The rarest separator is the one between rows.
fn split_at_separator<'a>(line: &Line<'a>, words: bool, notes: &mut Notes) -> Option<Vec<Row<'a>>> {
    let text = trim(line.text, ";/|:,\t ");
    let (mut separator, mut fewest) = (" ", usize::MAX);
    for candidate in [";", "/", "|", ":", ",", "\t"] {
        let count = count(text, candidate);
        if (1..fewest).contains(&count) {
            (separator, fewest) = (candidate, count);
        }
    }
    let mut pieces = Vec::new();
    for piece in split(text, separator) {
        let piece = Line::new(piece, false);
        if !piece.is_void() {
            pieces.push(piece);
        }
    }
    let rows = cut(&pieces, words, notes);
    // With one tile in each piece, the line is a plain list and has no rows.
    (rows.len() > 1 && rows.iter().any(|row| row.len() > 1)).then_some(rows)
}

fn square(tiles: usize) -> Option<Size> {
    let side = (1..=Size::MAX_SIDE).find(|side| side * side == tiles)?;
    Size::new(side, side).ok()
}

/// The size of the board, which must agree with the one `given`.
pub(super) fn size(
    rows: &Rows<'_>,
    given: Option<Size>,
    notes: &mut Notes,
) -> Result<Size, ReadError> {
    let mut lengths = Vec::new();
    for row in &rows.cells {
        lengths.push(row.len());
    }
    let columns = *lengths.get(commonest(&lengths)).ok_or(ReadError::Empty)?;
    if let Some(at) = lengths.iter().position(|&length| length != columns) {
        return Err(ReadError::Ragged {
            row: at + 1,
            tiles: lengths[at],
            expected: columns,
        });
    }
    let written = Size::new(columns, lengths.len()).ok();
    let mut choices = Vec::new();
    if rows.is_run {
        for rows in (1..=Size::MAX_SIDE).filter(|rows| columns % rows == 0) {
            choices.extend(Size::new(columns / rows, rows).ok());
        }
    } else {
        choices.extend(written);
    }
    match (given, &choices[..], square(columns)) {
        (_, [], _) => Err(ReadError::TooManyColumns { columns }),
        (Some(given), ..) if choices.contains(&given) => Ok(given),
        (Some(given), ..) => Err(ReadError::WrongSize {
            given,
            columns,
            rows: lengths.len(),
        }),
        (None, &[only], _) if !rows.is_run || columns == 1 => Ok(only),
        (None, _, Some(square)) => {
            notes.add(reader::ReadSquare {
                tiles: columns,
                size: square.to_string(),
            });
            Ok(square)
        }
        (None, ..) => Err(ReadError::WhichSize {
            tiles: columns,
            choices,
        }),
    }
}
