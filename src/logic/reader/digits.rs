//! Boards with more than two states, in which each digit is its own state.

use super::alphabet::MISSING;
use super::words::{distinct, number};
use super::{Board, Found, ReadError};
use crate::logic::States;
use crate::messages::reader;

pub(super) fn pictures(
    mut boards: Vec<Board<'_>>,
    states: States,
) -> Result<Vec<Found>, ReadError> {
    let count = usize::from(states.count());
    let has = |digit| {
        boards
            .iter()
            .flat_map(Board::tiles)
            .any(|tile| number(tile) == Some(digit))
    };
    match (has(0), has(count)) {
        (true, true) if states == States::MOST => {
            return Err(ReadError::because(reader::TenStates));
        }
        (true, true) => return Err(ReadError::because(reader::ZeroAndHighest { states: count })),
        (false, true) => boards[0].notes.add(reader::ReadAsZero { states: count }),
        _ => {}
    }
    let found = boards.into_iter().map(|mut board| {
        let has_missing = board.tiles().any(|tile| tile == MISSING);
        board.notes.add_if(has_missing, reader::ReadMissing);
        board.found(|tile| Some((number(tile)? % count) as u8))
    });
    found.collect()
}

/// Asks how many states there are, if these tiles have three or more different digits.
pub(super) fn question<'a>(tiles: impl Iterator<Item = &'a str>) -> Option<ReadError> {
    let digits: Vec<_> = distinct(tiles, 11).into_iter().filter_map(number).collect();
    let least =
        digits.iter().max().filter(|_| digits.len() > 2)? + usize::from(digits.contains(&0));
    Some(match least > States::MOST.count().into() {
        true => ReadError::because(reader::TenStates),
        false => ReadError::WhichStates { least },
    })
}
