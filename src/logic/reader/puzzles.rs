//! Reads whole puzzles: a board in any number of states, with whatever its text says of the rest.

use super::link::{self, filled_lines};
use super::notes::{Notes, excerpt};
use super::words::glyphs;
use super::{
    Board, Found, ReadError, ReadOptions, buttons, characters, flip, read_drawn, refuse_lit_symbol,
    sizes, symbols,
};
use crate::logic::{AnyPuzzle, Explain, Goal, Mechanism, Parameters, Picture, Size, States};
use crate::messages::{Message, reader};

/// A run of up to this many tiles, in more than two states, is a row of dials.
const MOST_DIALS: usize = 8;

/// A puzzle, and how its text was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    puzzle: AnyPuzzle,
    notes: Vec<String>,
    pub(crate) messages: Vec<Message>,
    /// The symbols that stand for two states, and which of them is lit. Digits in more states have none.
    pub(crate) symbols: (Vec<String>, Option<usize>),
    /// Whether the text gives the whole puzzle, as a link does, and not only a board.
    pub(crate) is_whole: bool,
}

impl Reading {
    /// The puzzle.
    pub fn puzzle(&self) -> &AnyPuzzle {
        &self.puzzle
    }

    /// The one or two symbols that the text drew its lights with, as first written. There are none
    /// for a link, or for digits of more than two states.
    pub fn symbols(&self) -> &[String] {
        &self.symbols.0
    }

    /// Which of the symbols was taken as lit, if any.
    pub fn lit_symbol(&self) -> Option<&str> {
        self.symbols().get(self.symbols.1?).map(String::as_str)
    }

    /// A short sentence for each thing that was skipped or assumed.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// Reads the one puzzle in a text, as [`read_puzzles`] does. A text with several is refused.
///
/// ```
/// use lights_out::logic::{Parameters, ReadError, ReadOptions, read_board};
///
/// let (mut options, given) = (ReadOptions::default(), Parameters::default());
/// let reading = read_board("Level 3\n# . #\n. # .", &options, &given)?;
/// assert_eq!(reading.puzzle().board().to_string(), "101-010");
/// assert_eq!(reading.notes(), ["Skipped the text “Level 3”."]);
///
/// let question = read_board("XO|OO", &options, &given);
/// assert!(matches!(question, Err(ReadError::WhichLit { .. })));
/// options.lit = Some("x".into());
/// let reading = read_board("XO|OO", &options, &given)?;
/// assert_eq!(reading.puzzle().board().to_string(), "10-00");
/// # Ok::<(), ReadError>(())
/// ```
pub fn read_board(
    text: &str,
    options: &ReadOptions,
    given: &Parameters,
) -> Result<Reading, ReadError> {
    match <[Reading; 1]>::try_from(read_puzzles(text, options, given)?) {
        Ok([reading]) => Ok(reading),
        Err(readings) => Err(ReadError::SeveralBoards {
            boards: readings.len(),
        }),
    }
}

/// Reads every puzzle in a text, in order. There is at least one.
///
/// It takes boards in any two symbols or words with any usual separator, rows of digits in more
/// states, any link, a game ID of Simon Tatham's Flip, and lines of lights and buttons.
///
/// `given` fills in what the text does not state, and must agree with what it does. Where the lit
/// symbol or the shape is in doubt, the error lists the choices, and `options` carries the answer.
///
/// ```
/// use lights_out::logic::{ReadOptions, read_puzzles};
///
/// let given = "states=3&rule=lines".parse()?;
/// let read = read_puzzles("1 2 3\n3 3 1", &ReadOptions::default(), &given)?;
/// assert_eq!(read[0].puzzle().to_string(), "states=3&rule=lines&board=120-001");
/// assert_eq!(read[0].notes(), ["The states seem to count from 1, so read “3” as 0."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_puzzles(
    text: &str,
    options: &ReadOptions,
    given: &Parameters,
) -> Result<Vec<Reading>, ReadError> {
    if text.len() > ReadOptions::MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let (mut found, text) = find_wired(&characters::plain(text))?;
    let has_wired = !found.is_empty();
    let (links, around) = link::find(&text, given.states)?;
    if has_wired && !links.is_empty() {
        return Err(ReadError::because(reader::MixedFormats));
    }
    found.extend(links);
    let is_whole = !found.is_empty();
    let found = if is_whole {
        check_stated(found, &around, options, given)?
    } else {
        read_unstated(&around, options, given)?
    };
    found
        .into_iter()
        .map(|found| finish(found, given, is_whole))
        .collect()
}

/// The puzzles that carry their own wiring, each on a line, and the other lines.
fn find_wired(text: &str) -> Result<(Vec<Found>, String), ReadError> {
    let (mut found, mut around) = (Vec::new(), String::new());
    for line in text.split_inclusive('\n') {
        let in_board = |error: ReadError| match found.len() {
            0 => error,
            before => error.in_board(before + 1),
        };
        let (puzzles, rest) = match buttons::read(line).map_err(in_board)? {
            Some(puzzle) => (vec![puzzle], "\n".to_owned()),
            None => flip::find(line).map_err(in_board)?,
        };
        found.extend(puzzles);
        around += &rest;
    }
    Ok((found, around))
}

/// Reads boards that come with no settings. The given parameters may settle the shape of a lone run of tiles.
fn read_unstated(
    text: &str,
    options: &ReadOptions,
    given: &Parameters,
) -> Result<Vec<Found>, ReadError> {
    let found = read_drawn(text, options, given.states);
    let run = match found.as_deref() {
        Err(ReadError::WhichSize { tiles, .. }) => Some(*tiles),
        Ok([only]) => {
            let size = only.board.grid.size();
            let was_folded = only.notes.0.contains(&sizes::square_note(size));
            was_folded.then_some(size.area())
        }
        _ => None,
    };
    let run = run.filter(|_| options.size.is_none());
    let Some(size) = run.and_then(|tiles| shape_of_run(tiles, given)) else {
        return found;
    };
    let options = ReadOptions {
        size: Some(size),
        ..options.clone()
    };
    let mut found = read_drawn(text, &options, given.states)?;
    let (tiles, size) = (size.area(), size.to_string());
    found[0].notes.add(reader::ReadRun { tiles, size });
    Ok(found)
}

fn shape_of_run(tiles: usize, given: &Parameters) -> Option<Size> {
    if let Some(Goal::Picture(target)) = &given.goal {
        return Some(target.grid.size()).filter(|size| size.area() == tiles);
    }
    let are_dials = tiles <= MOST_DIALS && given.states.is_some_and(|states| states != States::TWO);
    // With its own wiring, a puzzle is the same in any shape.
    let is_wired = given
        .mechanism
        .as_ref()
        .and_then(Mechanism::steps)
        .is_some()
        || given.lists.is_some();
    let is_row = are_dials || is_wired && tiles.isqrt().pow(2) != tiles;
    Size::new(tiles, 1).ok().filter(|_| is_row)
}

/// Checks links and self-contained puzzles against the options, and accounts for the text around them.
fn check_stated(
    mut found: Vec<Found>,
    around: &str,
    options: &ReadOptions,
    given: &Parameters,
) -> Result<Vec<Found>, ReadError> {
    let mut states = None;
    for link in &mut found {
        states = link.stated.states.or(given.states);
        if states.is_some_and(|states| states != States::TWO) {
            refuse_lit_symbol(options)?;
        } else if link.board.digits.highest() < 2 && options.lit.is_some() {
            // The board is read again as symbols, so that the options can say which is lit.
            let written = link.board.to_string();
            let rows = written
                .split('-')
                .map(|row| glyphs(row).collect())
                .collect();
            let board = Board {
                notes: link.notes.clone(),
                ..Board::of(rows)
            };
            let read = symbols::pictures(vec![board], options.lit.as_deref())?.remove(0);
            (link.board, link.notes, link.symbols) = (read.board, read.notes, read.symbols);
        }
        let size = link.board.grid.size();
        if let Some(given) = options.size.filter(|&given| given != size) {
            return Err(ReadError::WrongSize {
                given,
                columns: size.columns(),
                rows: size.rows(),
            });
        }
    }
    let boards = |links: &[Found]| {
        links
            .iter()
            .map(|link| link.board.clone())
            .collect::<Vec<Picture>>()
    };
    let drawn = read_drawn(around, options, states).map(|drawn| boards(&drawn));
    link::check_around(around, &boards(&found), drawn)?;
    let mut notes = Notes::default();
    notes.skipped_text(&filled_lines(around));
    notes.add_all(&found[0].notes);
    found[0].notes = notes;
    Ok(found)
}

fn finish(
    Found {
        board,
        mut stated,
        mut notes,
        symbols,
    }: Found,
    given: &Parameters,
    is_whole: bool,
) -> Result<Reading, ReadError> {
    stated.board = Some(board);
    if let Some((given, (name, value))) = given.clash(&stated) {
        let stated = format!("{name}={}", excerpt(&value));
        return Err(ReadError::Disagrees { given, stated });
    }
    let has_own_goal = stated.goal.is_some();
    stated.fill_from(given);
    if !has_own_goal {
        count_goal_from_one(&mut stated, &mut notes);
    }
    Ok(Reading {
        puzzle: stated
            .puzzle()
            .map_err(|error| ReadError::because(error.explain()))?,
        notes: notes.0.iter().map(ToString::to_string).collect(),
        messages: notes.0,
        symbols,
        is_whole,
    })
}

/// A goal or a target may count its states from 1, as a board may.
fn count_goal_from_one(parameters: &mut Parameters, notes: &mut Notes) {
    let Some(highest) = parameters
        .states
        .filter(|&states| states != States::TWO)
        .map(States::count)
    else {
        return;
    };
    let (grid, digits) = match &mut parameters.goal {
        Some(Goal::All(state)) => (None, std::slice::from_mut(state)),
        Some(Goal::Picture(Picture { grid, digits })) => (Some(*grid), digits.as_mut_slice()),
        _ => return,
    };
    let has_zero =
        grid.is_some_and(|grid| grid.tiles().iter().any(|tile| digits[tile.index()] == 0));
    if digits.contains(&highest) && !has_zero {
        digits
            .iter_mut()
            .filter(|digit| **digit == highest)
            .for_each(|digit| *digit = 0);
        notes.add(reader::ReadAsZero {
            states: highest.into(),
        });
    }
}
