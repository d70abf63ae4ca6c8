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

use lights_out::logic::{ReadError, ReadOptions, Reading, read_board, read_boards};

fn options(lit: Option<&str>, size: Option<&str>) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.lit = lit.map(String::from);
    options.size = size.map(|size| size.parse().unwrap());
    options
}

fn read_with(text: &str, lit: Option<&str>, size: Option<&str>) -> Result<Reading, ReadError> {
    read_board(text, &options(lit, size))
}

/// The boards in the link notation with a space between them, or else the message.
fn outcome_with(text: &str, lit: Option<&str>, size: Option<&str>) -> String {
    match read_boards(text, &options(lit, size)) {
        Ok(readings) => {
            let boards = readings.iter().map(|reading| reading.layout().to_string());
            boards.collect::<Vec<_>>().join(" ")
        }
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
