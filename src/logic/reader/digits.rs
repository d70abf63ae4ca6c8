//! Boards with more than two states, in which each digit is its own state.
//!
//! The reader for two symbols finds the boards, in a copy of the text where each digit that may be
//! a tile is 0 or 1. The tiles are then read from the same places in the text itself.

use super::Found;
use super::ascii::count;
use super::mask::{mask, offset, tile_fields, unmask};
use super::notes::Notes;
use super::{Board, Cause, ReadError, boards, plain_lines};
use crate::logic::{Grid, Lights, Parameters, Picture, Position, Size, States, TileSet};
use crate::messages::reader;

pub(super) fn read(
    text: &str,
    size: Option<Size>,
    states: States,
) -> Result<Vec<Found>, ReadError> {
    let mut notes = Notes::default();
    let (text, framed) = plain_lines(text, &mut notes);
    let masked = mask(&text, states);
    let mut boards = boards::find(&masked, framed, size).map_err(|mut error| {
        if let ReadError::Unreadable(Cause(cause)) = &mut error {
            unmask(cause, &masked, &text);
        }
        for_more_states(error, states)
    })?;
    for tile in boards.iter_mut().flat_map(|board| &mut board.tiles) {
        *tile = offset(&masked, tile)
            .and_then(|at| text.get(at..at + tile.len()))
            .unwrap_or(tile);
    }

    for note in boards.iter_mut().flat_map(|board| &mut board.notes.0) {
        unmask(note, &masked, &text);
    }

    let highest = states.count().to_string();
    let has = |symbol: &str| boards.iter().any(|board| board.tiles.contains(&symbol));
    if has(&highest) {
        if has("0") && states == States::MOST {
            return Err(ReadError::because(reader::TenStates));
        }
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
        found.push(Found {
            board: picture(board, states).map_err(|error| {
                if boards.len() > 1 {
                    error.in_board(number)
                } else {
                    error
                }
            })?,
            stated: Parameters::default(),
            notes: std::mem::take(&mut notes),
            symbols: Default::default(),
        });
    }
    Ok(found)
}

/// Asks how many states there are, if the text is a board in three or more different digits.
pub(super) fn question(text: &str) -> Option<ReadError> {
    let (plain, _) = plain_lines(text, &mut Notes::default());
    let tiles = tile_fields(&plain, States::MOST).concat();
    let digits: Vec<_> = (0..=9)
        .filter(|digit| tiles.contains(char::from(b'0' + digit)))
        .collect();
    let highest = *digits
        .last()
        .filter(|_| digits.len() > 2 && count(&tiles, "0123456789_-") == tiles.len())?;
    let least = usize::from(highest) + usize::from(digits[0] == 0);
    match read(text, None, States::MOST) {
        Ok(_) | Err(ReadError::WhichSize { .. } | ReadError::WhichShape { .. }) => {
            Some(ReadError::WhichStates { least })
        }
        Err(error) if least > usize::from(States::MOST.count()) => Some(error),
        // The text fails with any number of states. In a broken table, the other digits may be row numbers.
        Err(_) => None,
    }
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
                return Err(not_a_state(
                    row + 1,
                    column + 1,
                    super::symbols::name(tile),
                    states,
                ));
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

/// Rewords a third-symbol error. The reader for two symbols blames the rarest of three, but with more
/// states the symbol at fault is the one that is not a digit.
fn for_more_states(error: ReadError, states: States) -> ReadError {
    let ReadError::ThirdSymbol {
        row,
        column,
        symbol,
        symbols,
    } = error
    else {
        return error;
    };
    let is_stray = |symbol: &String| !matches!(symbol.as_bytes(), [b'0'..=b'9' | b'_']);
    match symbols
        .into_iter()
        .find(is_stray)
        .filter(|_| !is_stray(&symbol))
    {
        Some(symbol) => {
            let states = usize::from(states.count());
            ReadError::because(reader::HoldsNoState {
                symbol,
                states,
                highest: states - 1,
            })
        }
        None => not_a_state(row, column, symbol, states),
    }
}

/// The row and the column count from 1.
fn not_a_state(row: usize, column: usize, symbol: String, states: States) -> ReadError {
    let states = usize::from(states.count());
    ReadError::because(reader::NotAState {
        row,
        column,
        symbol,
        states,
        highest: states - 1,
    })
}
