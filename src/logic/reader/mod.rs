//! Reads a board from whatever text a person has.
//!
//! Each step hands the next something plainer: [`text`] tidies characters and
//! unfolds brackets, [`line`] finds fields, [`pattern`] learns what a row of
//! this board looks like, [`table`] drops what surrounds the rows, [`shape`]
//! makes them a rectangle, and [`symbols`] decides which tiles are lit.

mod ascii;
mod error;
mod labels;
mod line;
mod pattern;
mod shape;
mod symbols;
mod table;
mod tally;
mod text;

pub use error::ReadError;

use super::{Layout, Size};
use crate::messages::Message;

/// What the person has said about a board, so that it need not be asked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The symbol or word that stands for a lit tile.
    pub lit: Option<String>,
    /// The board's size. It folds a single run of tiles, and must agree with written rows.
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
    pub(crate) notes: Vec<Message>,
    english_notes: Vec<String>,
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
        &self.english_notes
    }
}

/// Reads a board written in any two symbols or words, with any usual separator.
///
/// Where the lit symbol or the shape is in doubt, the error lists the choices,
/// and `options` carries the answer.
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
    if text.len() > ReadOptions::MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let mut notes = Notes::default();
    let lines = text::prepare(text, &mut notes);
    let mut table = table::find(&lines, &mut notes)?;
    // A list within a list is a row, even if it is the only one.
    table.framed |= text.as_bytes().windows(2).any(|pair| pair == b"[[");
    let rows = shape::rows(table, options.size, &mut notes)?;
    let symbols = symbols::Symbols::of(&rows.cells)?;
    let size = shape::size(&rows, options.size, &mut notes)?;
    symbols.read(&rows.cells, size, options.lit.as_deref(), notes)
}

/// The tiles of one row, each as it was written. An empty cell is `""`.
type Row<'a> = Vec<&'a str>;

/// What was skipped or assumed so far.
#[derive(Default)]
struct Notes(Vec<Message>);

impl Notes {
    fn add(&mut self, note: impl Into<Message>) {
        let note = note.into();
        if !self.0.contains(&note) {
            self.0.push(note);
        }
    }
}

/// Someone's text made fit for a message: short, and with no control characters.
fn excerpt(text: &str) -> String {
    let mut shown = String::new();
    for (count, c) in text.chars().enumerate() {
        if count == 40 {
            shown.push('…');
            break;
        }
        shown.push(match c {
            '\t' => ' ',
            '\0'..' ' | '\x7f'..'\u{a0}' => '\u{fffd}',
            _ => c,
        });
    }
    shown
}
