//! Passes the solver's text to the board reader.

use crate::logic::{Parameters, ReadError, ReadOptions, Reading, States, read_puzzles};

/// The text's boards, of which there is at least one, or why it has none.
pub(super) type Outcome = Result<Vec<Reading>, ReadError>;

/// Reads a text, in which a bare board has `states`. An option that does not fit the text is ignored.
pub(super) fn read(text: &str, mut options: ReadOptions, states: States) -> Outcome {
    let mut outcome = read_in(text, &options, states);
    if let Err(ReadError::WrongSize { .. }) = outcome {
        options.size = None;
        outcome = read_in(text, &options, states);
    }
    if let Err(ReadError::NoSuchSymbol { .. }) = outcome {
        options.lit = None;
        outcome = read_in(text, &options, states);
    }
    outcome
}

/// Reads a bare board in this many states, unless it is plainly written in two symbols.
fn read_in(text: &str, options: &ReadOptions, states: States) -> Outcome {
    let plain = read_puzzles(text, options, &Parameters::default());
    let symbols = match &plain {
        _ if states == States::TWO => return plain,
        Ok(readings) if readings[0].is_whole => return plain,
        Ok(readings) => readings[0].symbols(),
        Err(ReadError::WhichLit { symbols }) => symbols,
        Err(_) => &[],
    };
    if symbols.iter().any(|symbol| symbol.parse::<u32>().is_err()) {
        return plain;
    }
    let (states, size) = (Some(states), options.size);
    read_puzzles(
        text,
        &ReadOptions { size, lit: None },
        &Parameters {
            states,
            ..Parameters::default()
        },
    )
}
