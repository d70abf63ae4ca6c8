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
//! | Learn the symbols | [`line`], [`alphabet`] | `on` and `off` |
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
pub use puzzles::{PuzzleReading, read_puzzles};
use symbols::Symbols;
use tally::Tally;

use super::any::{Aim, Mechanism, Picture, States};
use super::{Explain, Layout, Parameters, Size};
use crate::messages::{Message, reader};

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

/// A board, and how its text was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    layout: Layout,
    symbols: Vec<String>,
    lit: Option<usize>,
    messages: Vec<Message>,
    notes: Vec<String>,
}

impl Reading {
    /// The board.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The one or two symbols that stand for lights, as first written.
    pub fn symbols(&self) -> &[String] {
        &self.symbols
    }

    /// The symbol that was taken as lit, unless every tile is dark.
    pub fn lit_symbol(&self) -> Option<&str> {
        self.symbols.get(self.lit?).map(String::as_str)
    }

    /// A short sentence for each thing that was skipped or assumed.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// Reads a board written in any two symbols or words, with any usual separator.
///
/// Where the lit symbol or the shape is in doubt, the error lists the choices,
/// and `options` carries the answer. A text with several boards is refused.
///
/// ```
/// use lights_out::logic::{ReadError, ReadOptions, read_board};
///
/// let mut options = ReadOptions::default();
/// let reading = read_board("Level 3\n# . #\n. # .", &options)?;
/// assert_eq!(reading.layout().to_string(), "101-010");
/// assert_eq!(reading.notes(), ["Skipped the text “Level 3”."]);
///
/// let question = read_board("XO|OO", &options);
/// assert!(matches!(question, Err(ReadError::WhichLit { .. })));
/// options.lit = Some("x".into());
/// assert_eq!(read_board("XO|OO", &options)?.layout().to_string(), "10-00");
/// # Ok::<(), ReadError>(())
/// ```
pub fn read_board(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    match <[Reading; 1]>::try_from(read_boards(text, options)?) {
        Ok([reading]) => Ok(reading),
        Err(readings) => Err(ReadError::SeveralBoards {
            boards: readings.len(),
        }),
    }
}

/// Every board of two states in a text, in order. There is at least one.
fn read_boards(text: &str, options: &ReadOptions) -> Result<Vec<Reading>, ReadError> {
    if text.len() > ReadOptions::MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let (links, text) = link::find(&characters::plain(text))?;
    if links.is_empty() {
        read_rows(&text, options)
    } else {
        read_links(&links, &text, options)
    }
}

fn read_rows(text: &str, options: &ReadOptions) -> Result<Vec<Reading>, ReadError> {
    let mut notes = Notes::default();
    let (text, framed) = plain_lines(text, &mut notes);
    readings(boards::find(&text, framed, options.size)?, options, notes)
}

/// The text without its comments, markup, times and brackets, and whether a lone line of it is one row.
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

/// Reads each link. The text `around` them is skipped, unless it draws another board.
fn read_links(
    links: &[Found],
    around: &str,
    options: &ReadOptions,
) -> Result<Vec<Reading>, ReadError> {
    let mut notes = Notes::default();
    notes.skipped_text(&filled_lines(around));
    let mut all = Vec::new();
    for link in links {
        if !fits_a_reading(&link.stated) {
            return Err(ReadError::because(reader::MoreThanBoard));
        }
        let whole = Parameters {
            board: Some(link.board.clone()),
            ..link.stated.clone()
        };
        whole
            .puzzle()
            .map_err(|error| ReadError::because(error.explain()))?;
        all.push(read_link(link, options, std::mem::take(&mut notes))?);
    }
    let linked: Vec<_> = all.iter().map(|reading| reading.layout.into()).collect();
    let drawn = read_rows(around, options)
        .map(|drawn| drawn.iter().map(|reading| reading.layout.into()).collect());
    link::check_around(around, &linked, drawn).map(|()| all)
}

/// Whether these are parameters of two states, a two-state rule and all on or all off.
fn fits_a_reading(stated: &Parameters) -> bool {
    stated.states.is_none_or(|states| states == States::TWO)
        && matches!(stated.mechanism, None | Some(Mechanism::Rule(_)))
        && matches!(stated.aim, None | Some(Aim::All(0 | 1)))
}

/// The board of a link that has two states.
fn read_link(link: &Found, options: &ReadOptions, notes: Notes) -> Result<Reading, ReadError> {
    let (size, written) = (link.board.grid.size(), link.board.to_string());
    check_size(size, options)?;
    let board = Board {
        size,
        tiles: line::cells(&ascii::split(&written, "-"), false),
        notes: link.notes.clone(),
    };
    readings(vec![board], options, notes)?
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
fn readings(
    boards: Vec<Board<'_>>,
    options: &ReadOptions,
    mut notes: Notes,
) -> Result<Vec<Reading>, ReadError> {
    let mut assumed = Notes::default();
    let symbols = Symbols::of(&boards, options.lit.as_deref(), &mut assumed)?;
    let mut readings = Vec::new();
    for board in &boards {
        notes.add_all(&board.notes);
        notes.add_all(&std::mem::take(&mut assumed));
        let Notes(notes) = std::mem::take(&mut notes);
        readings.push(Reading {
            layout: symbols.layout(board)?,
            symbols: symbols.names(),
            lit: symbols.lit,
            notes: notes.iter().map(ToString::to_string).collect(),
            messages: notes,
        });
    }
    Ok(readings)
}

/// A board that was found in the text, with whatever the text states about it.
struct Found {
    board: Picture,
    stated: Parameters,
    notes: Notes,
    /// The symbols that the board was written in, and which is lit, where that was a choice.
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
