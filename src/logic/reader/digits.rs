//! Boards with more than two states, in which each digit is its own state.
//!
//! The reader for two symbols finds the boards, in a copy of the text where each digit that may be
//! a tile is 0 or 1. The tiles are then read from the same places in the text itself.

use super::ascii::{count, only, split};
use super::line::{self, Line};
use super::link::Link;
use super::notes::Notes;
use super::{Board, ReadError, Row, boards, labels, plain_lines};
use crate::logic::any::{Lights, Picture, States};
use crate::logic::{Grid, Parameters, Position, Size, TileSet};
use crate::messages::reader;

const DIGITS: &str = "0123456789";

pub(super) fn read(text: &str, size: Option<Size>, states: States) -> Result<Vec<Link>, ReadError> {
    let mut notes = Notes::default();
    let (text, framed) = plain_lines(text, &mut notes);
    let masked = mask(&text, states);
    let mut boards = boards::find(&masked, framed, size)?;
    for tile in boards.iter_mut().flat_map(|board| &mut board.tiles) {
        *tile = offset(&masked, tile)
            .and_then(|at| text.get(at..at + tile.len()))
            .unwrap_or(tile);
    }

    let highest = states.count().to_string();
    let has = |symbol: &str| boards.iter().any(|board| board.tiles.contains(&symbol));
    if has(&highest) {
        let states = usize::from(states.count());
        if has("0") {
            return Err(ReadError::because(reader::ZeroAndHighest { states }));
        }
        notes.add(reader::ReadAsZero { states });
    }
    let mut found = Vec::new();
    for (number, board) in (1..).zip(&boards) {
        notes.add_all(&board.notes);
        if board.tiles.contains(&"_") {
            notes.add(reader::ReadMissing);
        }
        found.push(Link {
            board: picture(board, states).map_err(|error| {
                if boards.len() > 1 {
                    error.in_board(number)
                } else {
                    error
                }
            })?,
            stated: Parameters::default(),
            notes: std::mem::take(&mut notes),
        });
    }
    Ok(found)
}

/// How many states there are, as a question, if the text has rows in three or more different digits.
pub(super) fn question(text: &str) -> Option<ReadError> {
    let (text, _) = plain_lines(text, &mut Notes::default());
    let tiles = tile_fields(&text, States::MOST).concat();
    let digits: Vec<_> = (0..=9)
        .filter(|digit| tiles.contains(char::from(b'0' + digit)))
        .collect();
    let highest = *digits
        .last()
        .filter(|_| digits.len() > 2 && count(&tiles, "0123456789_-") == tiles.len())?;
    let least = usize::from(highest) + usize::from(digits[0] == 0);
    Some(ReadError::WhichStates { least })
}

fn picture(board: &Board<'_>, states: States) -> Result<Picture, ReadError> {
    let (mut digits, mut missing) = (Vec::new(), TileSet::EMPTY);
    for (index, &tile) in board.tiles.iter().enumerate() {
        digits.push(match tile.as_bytes() {
            b"_" => {
                missing.insert(Position::new(index));
                0
            }
            &[digit @ b'0'..=b'9'] if digit - b'0' <= states.count() => {
                (digit - b'0') % states.count()
            }
            _ => {
                let (row, column) = board.size.row_and_column(Position::new(index));
                return Err(ReadError::because(reader::NotAState {
                    row: row + 1,
                    column: column + 1,
                    symbol: super::symbols::name(tile),
                    states: usize::from(states.count()),
                    highest: usize::from(states.count() - 1),
                }));
            }
        });
    }
    if missing.len() == digits.len() {
        return Err(ReadError::because(reader::AllMissing));
    }
    Ok(Picture {
        grid: Grid::full(board.size).without(missing),
        digits: Lights::new(digits),
    })
}

/// The text, with 1 for each higher digit that may be a tile.
fn mask(text: &str, states: States) -> String {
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

/// Where a piece of the text starts in it.
fn offset(text: &str, piece: &str) -> Option<usize> {
    piece
        .as_ptr()
        .addr()
        .checked_sub(text.as_ptr().addr())
        .filter(|&at| at < text.len())
}

/// The fields whose digits are no caption, size, count or label.
fn tile_fields(text: &str, states: States) -> Row<'_> {
    let lines: Vec<_> = split(text, "\n")
        .into_iter()
        .map(|text| Line::new(text, false))
        .collect();
    let may_be_row = |line: &Line<'_>| {
        count(line.text, DIGITS) > 0
            && line.text.parse::<Size>().is_err()
            && !line.filled.iter().any(|field| line::is_word(field))
    };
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
        && line
            .filled
            .iter()
            .all(|field| field.len() <= 2 && only(field, DIGITS));
    let labels = counts_up(line.filled.iter().copied());
    is_numbers && own < usual
        || labels.is_some_and(|last| own != usual || last > usize::from(states.count()))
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
