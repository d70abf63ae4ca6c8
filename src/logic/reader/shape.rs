//! Lists every way in which a table's tiles make boards, and picks one or asks.

use super::ascii::{count, split, trim};
use super::line::{self, Line};
use super::notes::Notes;
use super::table::{Table, cut, has_gaps};
use super::tally::Tally;
use super::{Board, ReadError, Row, fault};
use crate::logic::Size;
use crate::messages::{Message, reader};

/// What may part the rows of a board on one line, the likelier first.
const BETWEEN_ROWS: [&str; 8] = ["-", ";", "/", "|", ":", ",", "\t", " "];

/// One way to read a table, which uses all of its tiles.
struct Way<'a> {
    boards: Vec<Board<'a>>,
    /// Whether it is so usual that it wins over ways that are not.
    is_usual: bool,
    note: Option<Message>,
}

impl<'a> Way<'a> {
    /// A way, if each of these lists of rows is a board.
    fn of(boards: impl IntoIterator<Item = Vec<Row<'a>>>) -> Option<Self> {
        let boards = boards
            .into_iter()
            .map(|rows| Board::of(&rows))
            .collect::<Option<Vec<_>>>()?;
        (!boards.is_empty()).then_some(Self {
            boards,
            is_usual: false,
            note: None,
        })
    }

    fn size(&self) -> Size {
        self.boards[0].size
    }

    fn is_square(&self) -> bool {
        self.boards.iter().all(Board::is_square)
    }

    fn usual_if_square(self) -> Self {
        Self {
            is_usual: self.is_square(),
            ..self
        }
    }

    fn noting(self, note: impl Into<Message>) -> Self {
        Self {
            note: Some(note.into()),
            ..self
        }
    }
}

/// The table's boards. `given` is their size, and `count` a number that stood above them.
pub(super) fn boards<'a>(
    table: &Table<'a>,
    given: Option<Size>,
    count: Option<usize>,
    notes: &mut Notes,
) -> Result<Vec<Board<'a>>, ReadError> {
    let symbols = Tally::of(&table.rows);
    if symbols.len() == 1 && symbols.count("_") == 0 && !table.framed && has_gaps(&table.lines) {
        return Err(ReadError::SpacesAsTiles);
    }
    let mut ways = match table.is_one_line() {
        true => of_one_line(table, given),
        false => of_lines(table, given, count),
    };
    if let Some(given) = given {
        ways.retain(|way| way.boards.iter().all(|board| board.size == given));
        ways.truncate(1);
    }
    let mut choices = Vec::new();
    ways.retain(|way| {
        let is_new = !choices.contains(&way.size());
        choices.extend(is_new.then(|| way.size()));
        is_new
    });
    if ways.iter().filter(|way| way.is_usual).count() == 1 {
        ways.retain(|way| way.is_usual);
    }
    match (ways.pop(), ways.is_empty()) {
        (None, _) => Err(fault::of(table, given)),
        (Some(way), true) => {
            way.note.into_iter().for_each(|note| notes.add(note));
            Ok(way.boards)
        }
        _ if table.is_one_line() => Err(ReadError::WhichSize {
            tiles: table.rows[0].len(),
            choices,
        }),
        _ => Err(ReadError::WhichShape { choices }),
    }
}

/// `110/011`, or a run such as `110011`.
fn of_one_line<'a>(table: &Table<'a>, given: Option<Size>) -> Vec<Way<'a>> {
    let (line, run) = (&table.lines[0], &table.rows[0]);
    let symbols = Tally::of(&table.rows);
    let split = |separator| Way::of([split_line(line, separator, table.words, &symbols)?]);
    let mut ways: Vec<_> = BETWEEN_ROWS.into_iter().filter_map(split).collect();
    let has_rows = line.filled.len() > 1 && likeliest_rows(table).is_some();
    // `11001100 00110011` is two rows, or a 4×4 with a stray space.
    let is_halved = line.filled.len() > 1 && ways.iter().any(|way| way.size().rows() == 2);
    if let Some(size) = given {
        ways.extend(folded(run, size).filter(|_| !has_rows || is_halved));
    } else if ways.is_empty() && !has_rows {
        let sizes = (1..=Size::MAX_SIDE).filter(|rows| run.len() % rows == 0);
        let sizes = sizes.filter_map(|rows| Size::new(run.len() / rows, rows).ok());
        ways.extend(sizes.filter_map(|size| folded(run, size)));
    } else if is_halved || !has_rows && symbols.count("0") == 0 {
        // `1111-1111` is two lit rows, or a 3×3 with a dark centre.
        let run = &line::filled(run);
        ways.extend(
            square(run.len())
                .and_then(|size| folded(run, size))
                .map(|way| Way {
                    is_usual: false,
                    ..way
                }),
        );
    }
    ways
}

fn of_lines<'a>(table: &Table<'a>, given: Option<Size>, count: Option<usize>) -> Vec<Way<'a>> {
    let (rows, note) = without_separator(&table.rows);
    let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
    let stacked = |height: usize| Way::of(rows.chunks(height).map(<[_]>::to_vec));
    let mut ways = Vec::new();
    // Each line is a row.
    ways.extend(Way::of([rows.clone()]).map(|way| Way {
        note,
        ..way.usual_if_square()
    }));
    let is_one_board = !ways.is_empty();
    let is_even = rows.iter().all(|row| row.len() == width);
    ways.extend(a_board_on_each_line(table));
    ways.extend(side_by_side(table));
    if let Some(size) = given {
        ways.extend(stacked(size.rows()));
        if is_even && width > size.columns() && table.lines.iter().all(|line| line.filled.len() > 1)
        {
            ways.extend(across(&rows, size.columns(), size.rows()));
        }
        // A single column or row is folded, and so is a run on each line.
        if is_even && (width == 1 || height == 1 || width == size.area()) {
            ways.extend(folded(&rows.concat(), size));
        }
    } else if let Some(count) = count.filter(|&count| count > 1 && is_even && height % count == 0) {
        // `2` above ten rows of five tiles. Above five such rows, `5` is the side.
        let each = height / count;
        if each == width && each > 1 || each > 2 && count != width {
            ways.extend(stacked(each).map(Way::usual_if_square));
        } else if each == 1 && width > 4 && count != width {
            ways.extend(square(width).and_then(|size| folded(&rows.concat(), size)));
        }
    } else if !is_one_board && is_even && width > Size::MAX_SIDE {
        // A line of 36 tiles is too long for a row, but is a 6×6.
        ways.extend(
            square(width)
                .filter(|_| height < width)
                .and_then(|size| folded(&rows.concat(), size)),
        );
    }
    ways
}

/// `110/011/101` above `000/010/000`. With spaces for the slashes, they could also be two rows of nine.
fn a_board_on_each_line<'a>(table: &Table<'a>) -> Option<Way<'a>> {
    let symbols = Tally::of(&table.rows);
    BETWEEN_ROWS.into_iter().find_map(|separator| {
        let boards = table
            .lines
            .iter()
            .map(|line| split_line(line, separator, table.words, &symbols));
        let way = Way::of(boards.collect::<Option<Vec<_>>>()?)?;
        let is_tall = way.boards.iter().all(|board| board.size.rows() > 2);
        let is_wide = way.boards.iter().all(|board| board.size.columns() > 1);
        // One board's line that is broken in two leaves unequal pieces.
        let are_whole = way.is_square() || way.boards.iter().all(|board| board.size == way.size());
        let fits =
            is_wide && are_whole && (matches!(separator, "/" | "-") || is_tall && way.is_square());
        fits.then_some(Way {
            is_usual: separator == "/" && is_tall,
            ..way
        })
    })
}

/// Rows such as `110   011`, which all have a gap at the same places. With one
/// space, or with boards that are not square, they could be one wide board.
fn side_by_side<'a>(table: &Table<'a>) -> Option<Way<'a>> {
    let width_between = |gap: &str| {
        let mut widths = table.lines.iter().flat_map(|line| {
            let pieces = line
                .text
                .split(gap)
                .map(|piece| Line::new(piece, false).cells(table.words).len());
            pieces.filter(|&width| width > 0)
        });
        let width = widths.next()?;
        let pieces = widths.try_fold(1, |pieces, other| (other == width).then_some(pieces + 1))?;
        let tiles = table.rows.iter().flatten().filter(|cell| !cell.is_empty());
        (width > 2 && pieces * width == tiles.count()).then_some(width)
    };
    let mut rows = table.rows.clone();
    // In a spreadsheet the gap is an empty column.
    if Tally::of(&rows).len() > 2 {
        rows.iter_mut()
            .for_each(|row| row.retain(|cell| !cell.is_empty()));
    }
    ["  ", "\t\t", ",,", ";;", "\t", "|", " "]
        .into_iter()
        .find_map(|gap| {
            let way = across(&rows, width_between(gap)?, rows.len())?;
            let (is_wide_gap, is_square) = (gap.len() > 1, way.is_square());
            let fits = way.boards.len() > 1
                && rows.len() > 2
                && (is_wide_gap && rows.len() != rows[0].len() || is_square);
            fits.then_some(Way {
                is_usual: is_wide_gap && is_square,
                ..way
            })
        })
}

/// Cuts even rows into boards of this size, from left to right and then down.
fn across<'a>(rows: &[Row<'a>], columns: usize, height: usize) -> Option<Way<'a>> {
    let width = rows.first()?.len();
    if width % columns != 0 || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let boards = rows.chunks(height).flat_map(|band| {
        let board = move |left: usize| {
            band.iter()
                .map(|row| row[left..left + columns].to_vec())
                .collect()
        };
        (0..width).step_by(columns).map(board)
    });
    Some(Way::of(boards)?.noting(reader::ReadSideBySide))
}

/// The note that a run was folded into this square.
pub(super) fn square_note(size: Size) -> Message {
    let (tiles, size) = (size.area(), size.to_string());
    reader::ReadSquare { tiles, size }.into()
}

/// Folds a run into as many boards of this size as it fills exactly.
fn folded<'a>(run: &[&'a str], size: Size) -> Option<Way<'a>> {
    let rows = |board: &[&'a str]| board.chunks(size.columns()).map(<[_]>::to_vec).collect();
    let way = Way::of(run.chunks(size.area()).map(rows))
        .filter(|_| run.len().is_multiple_of(size.area()))?;
    Some(match way.is_square() && size.area() > 1 {
        true => way.usual_if_square().noting(square_note(size)),
        false => way,
    })
}

fn square(tiles: usize) -> Option<Size> {
    let side = tiles.isqrt();
    Size::new(side, side)
        .ok()
        .filter(|size| size.area() == tiles)
}

/// The rows less a third symbol that stands between all their tiles, as in `1-0-1` or `1*0*1`.
fn without_separator<'a>(rows: &[Row<'a>]) -> (Vec<Row<'a>>, Option<Message>) {
    let symbol = rows
        .first()
        .and_then(|row| row.get(1))
        .copied()
        .unwrap_or_default();
    let is_joined = |row: &Row<'_>| {
        row.len() % 2 == 1
            && row
                .iter()
                .enumerate()
                .all(|(at, cell)| (*cell == symbol) == (at % 2 == 1))
    };
    let is_mark = symbol != "_" && symbol.starts_with(|c: char| c.is_ascii_punctuation());
    if !is_mark || Tally::of(rows).len() != 3 || !rows.iter().all(is_joined) {
        return (rows.to_vec(), None);
    }
    let rows = rows
        .iter()
        .map(|row| row.iter().copied().step_by(2).collect());
    (
        rows.collect(),
        Some(reader::ReadSeparator { symbol }.into()),
    )
}

/// The rows that this separator makes of a line. With one tile in each, the line is a plain list and has none.
fn split_line<'a>(
    line: &Line<'a>,
    separator: &str,
    words: bool,
    symbols: &Tally<'_>,
) -> Option<Vec<Row<'a>>> {
    if separator == "-" {
        // A dash is a dark tile in `xx-xx`, but ends a row in `11-11` and `x.-.x`.
        let is_binary = symbols.count("0") + symbols.count("1") > 0 && line.filled.len() == 1;
        let rows: Vec<_> = line
            .cells(words)
            .split(|cell| *cell == "-")
            .map(<[_]>::to_vec)
            .collect();
        let has_rows = rows.len() > 1 && rows.iter().all(|row| !row.is_empty());
        return (has_rows && (is_binary || symbols.len() > 2)).then_some(rows);
    }
    // `1,0;0,0` is two rows, but `1,00;0,00` is two numbers.
    if line::has_decimal_commas(line.text) && line.text.contains(",00") {
        return None;
    }
    // A stray separator at the end of a row is no empty cell, unless those are tiles.
    let has_blank_tiles = symbols.count("") > 0 && symbols.len() == 2;
    let strays = if has_blank_tiles { "" } else { ",;|\t " };
    let pieces = split(trim(line.text, ";/|:,\t "), separator)
        .into_iter()
        .map(|piece| Line::new(trim(piece, strays), false));
    let pieces: Vec<_> = pieces.filter(|piece| !piece.is_void()).collect();
    // `1,0;0,1` and `110/011` have rows of their own, so they are not one row.
    let has_own_rows = |piece: &Line<'a>| {
        let runs = piece
            .filled
            .iter()
            .filter(|field| line::cells(&[field], words).len() > 1);
        runs.count() > 1 || count(piece.text, ",") > 0 && count(piece.text, ";") > 0
    };
    if pieces.iter().any(has_own_rows) {
        return None;
    }
    let rows = cut(&pieces, words, &mut Notes::default());
    (rows.len() > 1 && rows.iter().any(|row| row.len() > 1)).then_some(rows)
}

/// The rows that one line was meant to have, even if they are ragged: those of its rarest separator.
pub(super) fn likeliest_rows<'a>(table: &Table<'a>) -> Option<Vec<Row<'a>>> {
    let (line, symbols) = (table.lines.first()?, Tally::of(&table.rows));
    let split = |separator| split_line(line, separator, table.words, &symbols);
    let uses = |separator: &&str| count(trim(line.text, ";/|:,\t "), separator);
    let rarest = BETWEEN_ROWS[1..7]
        .iter()
        .copied()
        .filter(|separator| uses(separator) > 0)
        .min_by_key(uses);
    split("-")
        .filter(|_| symbols.len() > 2)
        .or_else(|| split(rarest.unwrap_or(" ")))
}
