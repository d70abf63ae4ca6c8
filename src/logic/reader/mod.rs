//! Reads boards from whatever text a person has, and never answers with the wrong one.
//!
//! Links, Flip's game IDs and lines of buttons have parsers of their own: [`link`], [`flip`] and [`buttons`].
//! Any other text is read by one rule, for any number of states. Each way to read it is tried, and one survives
//! only if every line outside its boards is something from a closed list. One survivor is the answer, several
//! are a question, and with none, the way that came nearest names the fault.
//!
//! | Step | Modules | Example |
//! | --- | --- | --- |
//! | Cut the text into tokens and lines | [`characters`], [`tokens`], [`asides`], [`lines`] | `# top` is a comment |
//! | List the ways to read it | [`plans`], from [`fields`], [`labels`] and [`alphabet`] | `-` may be a tile or a separator |
//! | Give each line a role | [`roles`], with [`rows`], [`titles`] and [`borders`] | `Level 3` is a title, and `Top: 110` is not |
//! | Gather the rows into boards | [`blocks`] | A blank line between two 5×5 blocks |
//! | Check each board | [`boards`], with [`fit`], [`spacing`] and [`sizes`], or else [`fault`] | `4x3` must be true |
//! | Choose among the survivors | [`readings`] | `10:01` is no row if the board is square without it |
//! | Give the tiles their states | [`symbols`] or [`digits`] | `#` is lit, beside `.` |

mod alphabet;
mod ascii;
mod asides;
mod blocks;
mod boards;
mod borders;
mod buttons;
mod characters;
mod digits;
mod error;
mod fault;
mod fields;
mod fit;
mod flip;
mod labels;
mod lines;
mod link;
mod notes;
mod plans;
mod puzzles;
mod readings;
mod roles;
mod rows;
mod sizes;
mod spacing;
mod symbols;
mod titles;
mod tokens;
mod words;

pub use error::{Cause, ReadError};
pub use puzzles::{Reading, read_board, read_puzzles};

use notes::Notes;

use super::{Grid, Lights, Parameters, Picture, Position, Size, States};
use crate::messages::reader;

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

/// Every board that the text draws, in order. There is at least one.
fn read_drawn(
    text: &str,
    options: &ReadOptions,
    states: Option<States>,
) -> Result<Vec<Found>, ReadError> {
    let tokens = tokens::cut(text);
    let lines = lines::group(text, &tokens);
    let splits = plans::split(&lines);
    if splits
        .iter()
        .flat_map(|(_, lines)| lines)
        .all(|line| line.all.is_empty())
    {
        return Err(ReadError::Empty);
    }
    if let Some(states) = states.filter(|&states| states != States::TWO) {
        refuse_lit_symbol(options)?;
        return digits::pictures(
            readings::choose(&tokens, &splits, Some(states), options.size)?,
            states,
        );
    }
    let error = match readings::choose(&tokens, &splits, None, options.size) {
        Ok(boards) => return symbols::pictures(boards, options.lit.as_deref()),
        Err(error) if states.is_some() || error.is_question() => return Err(error),
        Err(error) => error,
    };
    // Nobody has said how many states there are, so the text may be in digits.
    let question = match readings::choose(&tokens, &splits, Some(States::MOST), None) {
        Ok(boards) => digits::question(boards.iter().flat_map(Board::tiles)),
        Err(error) if error.is_question() => {
            let lines = splits[0]
                .1
                .iter()
                .filter(|line| words::real_words(line.line.text).next().is_none());
            digits::question(lines.flat_map(|line| line.texts()).flat_map(words::glyphs))
        }
        Err(_) => None,
    };
    Err(question.unwrap_or(error))
}

fn refuse_lit_symbol(options: &ReadOptions) -> Result<(), ReadError> {
    match options.lit {
        Some(_) => Err(ReadError::because(reader::LitWithStates)),
        None => Ok(()),
    }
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

/// A board whose tiles are still as they were written. An empty cell is `""`.
#[derive(Clone, Default)]
struct Board<'a> {
    rows: Vec<Vec<&'a str>>,
    /// Whether it is one row with no row ends, which may be folded.
    is_run: bool,
    /// The sizes that the text allows a run to have. With none, it may have any.
    folds: Vec<Size>,
    notes: Notes,
}

impl<'a> Board<'a> {
    fn of(rows: Vec<Vec<&'a str>>) -> Self {
        Self {
            rows,
            ..Self::default()
        }
    }

    fn width(&self) -> usize {
        self.rows[0].len()
    }

    fn size(&self) -> Size {
        Size::new(self.width(), self.rows.len()).expect("a settled board is within the limits")
    }

    fn tiles(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.rows.iter().flatten().copied()
    }

    /// The board with each tile's state. A tile that has none is missing.
    fn found(self, state: impl Fn(&str) -> Option<u8>) -> Result<Found, ReadError> {
        let states: Vec<_> = self.tiles().map(state).collect();
        if states.iter().all(Option::is_none) {
            return Err(ReadError::because(reader::AllMissing));
        }
        let missing = (0..states.len())
            .filter(|&index| states[index].is_none())
            .map(Position::new)
            .collect();
        let board = Picture {
            grid: Grid::full(self.size()).without(missing),
            digits: Lights::new(states.into_iter().map(|state| state.unwrap_or(0)).collect()),
        };
        Ok(Found {
            board,
            stated: Parameters::default(),
            notes: self.notes,
            symbols: Default::default(),
        })
    }
}
