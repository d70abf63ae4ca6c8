//! The board reader: what people paste, what it asks, and what it refuses.
#![cfg(not(target_arch = "wasm32"))]

mod asides;
mod forms;
mod links;
mod properties;
mod puzzles;
mod refusals;
mod several;
mod strays;

use lights_out::logic::{PuzzleReading, ReadError, ReadOptions, Reading, read_board, read_puzzles};

fn options(lit: Option<&str>, size: Option<&str>) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.lit = lit.map(String::from);
    options.size = size.map(|size| size.parse().unwrap());
    options
}

fn read_with(text: &str, lit: Option<&str>, size: Option<&str>) -> Result<Reading, ReadError> {
    read_board(text, &options(lit, size))
}

/// As the page and the command read boards of two states.
fn read_all(
    text: &str,
    lit: Option<&str>,
    size: Option<&str>,
) -> Result<Vec<PuzzleReading>, ReadError> {
    read_puzzles(text, &options(lit, size), &"states=2".parse().unwrap())
}

fn board_of(reading: &PuzzleReading) -> String {
    let link = reading.puzzle().to_string();
    let board = link.split('&').find_map(|pair| pair.strip_prefix("board="));
    board.unwrap().to_owned()
}

/// The boards in the link notation with a space between them, or else the message.
fn outcome_with(text: &str, lit: Option<&str>, size: Option<&str>) -> String {
    let boards: Vec<_> = match read_all(text, lit, size) {
        Ok(readings) => readings.iter().map(board_of).collect(),
        Err(error) => return error.to_string(),
    };
    if let [only] = &boards[..] {
        let alone = read_with(text, lit, size).map(|reading| reading.layout().to_string());
        assert_eq!(alone.as_ref(), Ok(only), "read_board differs on {text:?}");
    }
    boards.join(" ")
}

fn outcome(text: &str) -> String {
    outcome_with(text, None, None)
}

/// Checks every case, and reports all that fail at once.
#[track_caller]
fn check<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>, holds: fn(&str, &str) -> bool) {
    let mut failures = String::new();
    for (text, expected) in cases {
        let got = outcome(text);
        if !holds(&got, expected) {
            failures += &format!("\n{text:?}\n    gave {got}\n    not  {expected}");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[track_caller]
fn all_read_as(board: &str, texts: &[&str]) {
    check(texts.iter().map(|&text| (text, board)), |got, board| {
        got == board
    });
}

#[track_caller]
fn each_reads_as(cases: &[(&str, &str)]) {
    check(cases.iter().copied(), |got, board| got == board);
}

#[track_caller]
fn each_says(cases: &[(&str, &str)]) {
    check(cases.iter().copied(), |got, words| got.contains(words));
}
