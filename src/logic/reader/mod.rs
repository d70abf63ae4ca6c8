//! Reads boards from whatever text a person has.
//!
//! Three rules keep it from answering with the wrong board:
//!
//! 1. Every character is a tile, a separator, or something that a note names.
//! 2. A line that could be a row is a row, unless the rest of the text shows that it is not.
//! 3. Every reading that fits is listed. If several do and none is the usual one, it asks.
//!
//! | Step | Modules | Example |
//! | --- | --- | --- |
//! | Take out the links | [`characters`], [`link`] | `?rule=kishi&board=01-10` |
//! | Leave plain lines | [`comments`], [`markup`], [`times`], [`brackets`] | `[[1,0], # top` is `1,0` |
//! | Learn the symbols | [`line`](mod@line), [`alphabet`] | `on` and `off` |
//! | Give each line a role | [`roles`], [`numbers`] | `Level 3` is a caption |
//! | Part the boards | [`parts`] | A blank line between two 5×5 blocks |
//! | Find their shapes | [`table`], [`labels`], [`shape`], or else [`fault`] | `10/01` is 2×2 |
//! | Check what was left out | [`skipped`] | `100 Level 3` may be a row |
//! | Decide what is lit | [`symbols`] | `#`, beside `.` |
//!
//! [`boards`] runs the middle five. [`puzzles`] adds what has more than two states ([`digits`]) or
//! carries its own wiring ([`flip`], [`buttons`]).

mod alphabet;
mod ascii;
mod boards;
mod brackets;
mod buttons;
mod characters;
mod comments;
mod digits;
mod error;
mod fault;
mod flip;
mod labels;
mod line;
mod link;
mod markup;
mod mask;
mod notes;
mod numbers;
mod parts;
mod puzzles;
mod roles;
mod shape;
mod skipped;
mod symbols;
mod table;
mod tally;
mod times;

pub use error::{Cause, ReadError};

use notes::Notes;
pub use puzzles::{Reading, read_board, read_puzzles};
use symbols::Symbols;
use tally::Tally;

use super::{Parameters, Picture, Size};

/// What the person has said about a board, so that it need not be asked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The symbol or word that stands for a lit tile.
    pub lit: Option<String>,
    /// The size of a board. It folds a single row or column, and cuts a longer text into boards.
    pub size: Option<Size>,
}

impl ReadOptions {
    /// The longest text that is read, in bytes of UTF-8.
    pub const MAX_BYTES: usize = 64 * 1024;
}

/// Every board that the text draws in two symbols, in order. There is at least one.
fn read_rows(text: &str, options: &ReadOptions) -> Result<Vec<Found>, ReadError> {
    let mut notes = Notes::default();
    let (text, framed) = plain_lines(text, &mut notes);
    decide_lit(boards::find(&text, framed, options.size)?, options, notes)
}

/// The text without its comments, markup, times and brackets, and whether brackets marked its rows.
fn plain_lines(text: &str, notes: &mut Notes) -> (String, bool) {
    let text = comments::remove(text, notes);
    let text = markup::remove(&text, notes);
    let text = times::remove(&text, notes);
    // A list within a list is a row, even if it is the only one.
    (
        brackets::split_off_captions(&brackets::unfold(&text)),
        text.contains("[["),
    )
}

/// Reads a two-state link's board again as symbols, so that the options can say which is lit.
fn read_link(link: &Found, options: &ReadOptions) -> Result<Found, ReadError> {
    let (size, written) = (link.board.grid.size(), link.board.to_string());
    check_size(size, options)?;
    let board = Board {
        size,
        tiles: line::cells(&ascii::split(&written, "-"), false),
        notes: link.notes.clone(),
    };
    decide_lit(vec![board], options, Notes::default())?
        .pop()
        .ok_or(ReadError::Empty)
}

/// Refuses a size that was given, if the text states another.
fn check_size(stated: Size, options: &ReadOptions) -> Result<(), ReadError> {
    match options.size.filter(|&given| given != stated) {
        Some(given) => Err(ReadError::WrongSize {
            given,
            columns: stated.columns(),
            rows: stated.rows(),
        }),
        None => Ok(()),
    }
}

fn filled_lines(text: &str) -> Vec<&str> {
    text.lines()
        .filter(|line| !line.trim_ascii().is_empty())
        .collect()
}

/// Decides what is lit. The notes on the whole text go with the first board.
fn decide_lit(
    boards: Vec<Board<'_>>,
    options: &ReadOptions,
    mut notes: Notes,
) -> Result<Vec<Found>, ReadError> {
    let mut assumed = Notes::default();
    let symbols = Symbols::of(&boards, options.lit.as_deref(), &mut assumed)?;
    let mut found = Vec::new();
    for board in &boards {
        notes.add_all(&board.notes);
        notes.add_all(&std::mem::take(&mut assumed));
        found.push(Found {
            board: symbols.picture(board)?,
            stated: Parameters::default(),
            notes: std::mem::take(&mut notes),
            symbols: (symbols.names(), symbols.lit),
        });
    }
    Ok(found)
}

/// A board that was found in the text, with whatever the text states about it.
struct Found {
    board: Picture,
    stated: Parameters,
    notes: Notes,
    /// The symbols that the board was written in, and the index of the lit one. A link and
    /// a board of more states have none.
    symbols: (Vec<String>, Option<usize>),
}

/// The tiles of one row, each as it was written. An empty cell is `""`.
type Row<'a> = Vec<&'a str>;

/// A board whose tiles are still as they were written.
struct Board<'a> {
    size: Size,
    /// In reading order.
    tiles: Row<'a>,
    notes: Notes,
}

impl<'a> Board<'a> {
    /// A board, if the rows are of one length, within the limits, and in two symbols at most.
    fn of(rows: &[Row<'a>]) -> Option<Self> {
        let size = Size::new(rows.first()?.len(), rows.len()).ok()?;
        let fits = rows.iter().all(|row| row.len() == size.columns()) && Tally::of(rows).len() <= 2;
        fits.then(|| Self {
            size,
            tiles: rows.concat(),
            notes: Notes::default(),
        })
    }

    fn is_square(&self) -> bool {
        self.size.columns() == self.size.rows()
    }
}
