//! The board reader: what people paste, what it asks, and what it refuses.

mod asides;
mod forms;
mod links;
mod misread;
mod properties;
mod puzzles;
mod refusals;
mod several;
mod strays;

use lights_out::logic::{ReadError, ReadOptions, Reading, read_board, read_puzzles};

fn options(lit: Option<&str>, size: Option<&str>) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.lit = lit.map(String::from);
    options.size = size.map(|size| size.parse().unwrap());
    options
}

fn read_with(text: &str, lit: Option<&str>, size: Option<&str>) -> Result<Reading, ReadError> {
    read_board(text, &options(lit, size), &"states=2".parse().unwrap())
}

/// Reads boards of two states, as the page and the command do.
fn read_all(text: &str, lit: Option<&str>, size: Option<&str>) -> Result<Vec<Reading>, ReadError> {
    read_puzzles(text, &options(lit, size), &"states=2".parse().unwrap())
}

fn boards_of(readings: &[Reading]) -> String {
    let board = |reading: &Reading| reading.puzzle().board().to_string();
    readings.iter().map(board).collect::<Vec<_>>().join(" ")
}

/// The boards in the link notation with a space between them, or else the message.
fn outcome_with(text: &str, lit: Option<&str>, size: Option<&str>) -> String {
    match read_all(text, lit, size) {
        Ok(readings) => boards_of(&readings),
        Err(error) => error.to_string(),
    }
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
        if let Ok([only]) = read_all(text, None, None).as_deref() {
            let alone = read_with(text, None, None);
            assert_eq!(alone.as_ref(), Ok(only), "read_board differs on {text:?}");
        }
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
