//! Game IDs of Simon Tatham's Flip: `3x3:MATRIX,GRID`, bare or after the `#` of a link.
//!
//! With n tiles, MATRIX is n² bits and GRID is n, in hexadecimal, highest bit first and padded with
//! zeros. Bit i·n + j says that tile i flips tile j. Every bit of GRID is to be cleared.

use super::Found;
use super::ReadError;
use super::ascii::{count, only, trim};
use super::link::decode;
use super::notes::{Notes, excerpt};
use crate::logic::{Goal, Grid, Lights, Mechanism, Parameters, Picture, Size, States, Steps};
use crate::messages::reader;

const DIGITS: &str = "0123456789";
const HEXADECIMAL: &str = "0123456789abcdefABCDEF";

/// The IDs in a line, and the rest of it.
pub(super) fn find(line: &str) -> Result<(Vec<Found>, String), ReadError> {
    let (mut found, mut rest) = (Vec::new(), String::new());
    for word in line.split_inclusive([' ', '\t', '\n']) {
        match read(trim(&decode(word), " \t\n\"'`<>().,;"))? {
            Some(puzzle) => {
                found.push(puzzle);
                rest.extend(word.ends_with('\n').then_some('\n'));
            }
            None => rest.push_str(word),
        }
    }
    Ok((found, rest))
}

fn read(word: &str) -> Result<Option<Found>, ReadError> {
    let in_link = word
        .split_once('#')
        .filter(|(address, _)| address.contains('/') || address.ends_with(".html"));
    let id = in_link.map_or(word, |(_, id)| id);
    let Some(at) = id.find([':', '#']) else {
        return Ok(None);
    };
    let (head, body) = (&id[..at], &id[at + 1..]);
    let sides = head.strip_suffix(['c', 'r', 'C', 'R']).unwrap_or(head);
    let (columns, rows) = sides.split_once(['x', 'X']).unwrap_or((sides, sides));
    if [columns, rows]
        .iter()
        .any(|side| side.is_empty() || !only(side, DIGITS))
    {
        return Ok(None);
    }
    let is_marked = in_link.is_some() || !only(head, DIGITS);
    if id[at..].starts_with('#') {
        let is_seed = is_marked && !body.is_empty() && only(body, DIGITS);
        return if is_seed {
            Err(ReadError::because(reader::FlipSeed { seed: excerpt(id) }))
        } else {
            Ok(None)
        };
    }

    // `1:0,1` and `2x2:01,10` are rows with a label. Only what could be nothing else is a damaged ID.
    let (matrix, grid) = body.split_once(',').unwrap_or((body, ""));
    let start = matrix.bytes().take_while(u8::is_ascii_hexdigit).count();
    let has_letter = count(&matrix[..start], DIGITS) < start;
    let is_certain = in_link.is_some()
        || sides != head
        || start > 3 && has_letter
        || start > 32 && !only(matrix, "01");
    let side = |written: &str| written.parse().unwrap_or(usize::MAX);
    match puzzle(side(columns), side(rows), matrix, grid) {
        Ok(puzzle) if is_marked || matrix.len() > 1 || matrix == "8" => Ok(Some(puzzle)),
        Err(error) if is_certain => Err(error),
        _ => Ok(None),
    }
}

fn puzzle(columns: usize, rows: usize, matrix: &str, grid: &str) -> Result<Found, ReadError> {
    let size = Size::new(columns, rows).map_err(|_| ReadError::because(reader::Limit))?;
    let tiles = size.area();
    let steps = Steps {
        lights: tiles,
        digits: bits(matrix, tiles * tiles, "MATRIX", size)?,
    };
    let mut notes = Notes::default();
    notes.add(reader::ReadFlip);
    Ok(Found {
        board: Picture {
            grid: Grid::full(size),
            digits: Lights::new(bits(grid, tiles, "GRID", size)?),
        },
        stated: Parameters {
            states: Some(States::TWO),
            mechanism: Some(Mechanism::Wiring(steps)),
            goal: Some(Goal::OFF),
            ..Parameters::default()
        },
        notes,
        symbols: Default::default(),
    })
}

fn bits(hexadecimal: &str, wanted: usize, part: &str, size: Size) -> Result<Vec<u8>, ReadError> {
    if let Some(symbol) = hexadecimal.chars().find(|&c| !HEXADECIMAL.contains(c)) {
        let symbol = excerpt(&symbol.to_string());
        return Err(ReadError::because(reader::FlipSymbol { part, symbol }));
    }
    let (digits, expected) = (hexadecimal.len(), wanted.div_ceil(4));
    if digits != expected {
        let size = size.to_string();
        return Err(ReadError::because(reader::FlipLength {
            part,
            digits,
            size,
            expected,
        }));
    }
    let values = hexadecimal.chars().filter_map(|c| c.to_digit(16));
    let mut bits: Vec<_> = values
        .flat_map(|value| [3, 2, 1, 0].map(|bit| (value >> bit & 1) as u8))
        .collect();
    if bits.split_off(wanted).contains(&1) {
        return Err(ReadError::because(reader::FlipPadding { part }));
    }
    Ok(bits)
}
