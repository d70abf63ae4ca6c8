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

use link::Link;
use notes::Notes;
pub use puzzles::{PuzzleReading, read_puzzles};
use symbols::Symbols;
use tally::Tally;

use super::any::{Aim, Mechanism, States};
use super::{Explain, Goal, Layout, Parameters, Rule, Size};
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
    notes: Vec<Message>,
    english_notes: Vec<String>,
    /// What its link states, if it came from one.
    link: Option<Stated>,
}

/// The settings that a link states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stated {
    rule: Option<Rule>,
    goal: Option<Goal>,
    wrap: Option<bool>,
}

impl Stated {
    /// Unless the parameters say more than a [`Reading`] can.
    fn of(stated: &Parameters) -> Option<Self> {
        let rule = match stated.mechanism {
            None => None,
            Some(Mechanism::Rule(rule)) => Some(rule),
            Some(_) => return None,
        };
        let goal = match stated.aim {
            None => None,
            Some(Aim::All(0)) => Some(Goal::Off),
            Some(Aim::All(1)) => Some(Goal::On),
            Some(_) => return None,
        };
        let wrap = stated.wrap;
        stated
            .states
            .is_none_or(|states| states == States::TWO)
            .then_some(Self { rule, goal, wrap })
    }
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

    /// The rule, if the text itself states one, as a link may.
    pub fn rule(&self) -> Option<Rule> {
        self.link?.rule
    }

    /// The goal, if the text itself states one.
    pub fn goal(&self) -> Option<Goal> {
        self.link?.goal
    }

    /// Whether opposite edges join, if the text itself says.
    pub fn wrap(&self) -> Option<bool> {
        self.link?.wrap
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

/// Reads every board in a text, in order. There is at least one.
///
/// ```
/// use lights_out::logic::{ReadOptions, read_boards};
///
/// let text = "Level 1\n10\n01\nLevel 2\n111\n010";
/// let boards = read_boards(text, &ReadOptions::default())?;
/// assert_eq!(boards[0].layout().to_string(), "10-01");
/// assert_eq!(boards[1].layout().to_string(), "111-010");
/// # Ok::<(), lights_out::logic::ReadError>(())
/// ```
pub fn read_boards(text: &str, options: &ReadOptions) -> Result<Vec<Reading>, ReadError> {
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
    links: &[Link],
    around: &str,
    options: &ReadOptions,
) -> Result<Vec<Reading>, ReadError> {
    let mut notes = Notes::default();
    notes.skipped_text(&filled_lines(around));
    let mut all = Vec::new();
    for link in links {
        let stated = Stated::of(&link.stated).ok_or(ReadError::because(reader::MoreThanBoard))?;
        let whole = Parameters {
            board: Some(link.board.clone()),
            ..link.stated.clone()
        };
        whole
            .puzzle()
            .map_err(|error| ReadError::because(error.explain()))?;
        let reading = read_link(link, options, std::mem::take(&mut notes))?;
        all.push(Reading {
            link: Some(stated),
            ..reading
        });
    }
    let linked: Vec<_> = all.iter().map(|reading| reading.layout.into()).collect();
    let drawn = read_rows(around, options)
        .map(|drawn| drawn.iter().map(|reading| reading.layout.into()).collect());
    link::check_around(around, &linked, drawn).map(|()| all)
}

/// The board of a link that has two states.
fn read_link(link: &Link, options: &ReadOptions, notes: Notes) -> Result<Reading, ReadError> {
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
            english_notes: notes.iter().map(ToString::to_string).collect(),
            notes,
            link: None,
        });
    }
    Ok(readings)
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
