//! What the reader asks, and what it refuses.

use std::fmt;

use super::symbols::{BLANK, look_alike};
use crate::logic::{Explain, Size};
use crate::messages::{Joined, Message, list, reader};

/// Why a text gave no board. Rows and columns count from 1.
///
/// The variants that start with `Which` are questions, which
/// [`ReadOptions`](super::ReadOptions) answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// Nothing shows which symbol is lit.
    WhichLit {
        /// The board's one or two symbols. To make a lone symbol dark, name any other as lit.
        symbols: Vec<String>,
    },
    /// The tiles form one run, which could be folded in several ways.
    WhichSize {
        /// The length of the run.
        tiles: usize,
        /// The sizes that fit, widest first.
        choices: Vec<Size>,
    },
    /// The lines can be read in several ways, such as one wide board or two side by side.
    WhichShape {
        /// The size of a board in each of those ways.
        choices: Vec<Size>,
    },
    /// The board has three or more different digits, and the highest state need not be showing.
    /// [`Parameters`](crate::logic::Parameters) answer this one.
    WhichStates {
        /// The fewest states that it could have.
        least: usize,
    },
    /// A parameter that was given differs from what the text itself states.
    Disagrees {
        /// The name of the parameter that was given.
        given: &'static str,
        /// What the text states, such as `rule=kishi`.
        stated: String,
    },
    /// One board was wanted. [`read_puzzles`](super::read_puzzles) reads them all.
    SeveralBoards {
        /// How many the text holds.
        boards: usize,
    },
    /// Any other cause.
    Unreadable(Cause),
    /// The text holds no tiles.
    Empty,
    /// The text is longer than 64 KB.
    TooLong,
    /// There are more than 32 rows.
    TooManyRows {
        /// How many there are.
        rows: usize,
    },
    /// There are more than 32 columns.
    TooManyColumns {
        /// How many there are.
        columns: usize,
    },
    /// One row's length differs from the usual one.
    Ragged {
        /// The row.
        row: usize,
        /// Its length.
        tiles: usize,
        /// The most common length.
        expected: usize,
    },
    /// A tile is written with neither of the board's two symbols.
    ThirdSymbol {
        /// The tile's row.
        row: usize,
        /// The tile's column.
        column: usize,
        /// What is written there.
        symbol: String,
        /// The two most common symbols.
        symbols: [String; 2],
    },
    /// Spaces seem to stand for tiles, and the ones at a row's end cannot be counted.
    SpacesAsTiles,
    /// The symbol named as lit is not on the board.
    NoSuchSymbol {
        /// The symbol that was named.
        lit: String,
        /// The board's symbols.
        symbols: Vec<String>,
    },
    /// The size that was given does not fit the text.
    WrongSize {
        /// The size that was given.
        given: Size,
        /// The columns in the text.
        columns: usize,
        /// The rows in the text.
        rows: usize,
    },
}

/// The cause of a [`ReadError::Unreadable`], which that error displays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause(pub(super) Message);

impl ReadError {
    pub(super) fn because(cause: impl Into<Message>) -> Self {
        Self::Unreadable(Cause(cause.into()))
    }

    pub(super) fn is_question(&self) -> bool {
        matches!(
            self,
            Self::WhichLit { .. } | Self::WhichSize { .. } | Self::WhichShape { .. }
        )
    }

    /// Says which of several boards is at fault. A question stays a question.
    pub(super) fn in_board(self, board: usize) -> Self {
        match self.is_question() {
            true => self,
            false => Self::because(Message::from(reader::InBoard { board }).then(self.explain())),
        }
    }
}

impl Explain for ReadError {
    fn explain(&self) -> Message {
        let over_limit = |fault: Message| fault.then(reader::Limit);
        match *self {
            Self::WhichLit { ref symbols } => match &symbols[..] {
                [only] => reader::LitOrDark {
                    symbol: only.as_str(),
                }
                .into(),
                _ => reader::WhichLit {
                    symbols: quoted(Joined::Or, symbols),
                }
                .into(),
            },
            Self::WhichSize { tiles, ref choices } => {
                let sizes = Message::list(Joined::Or, choices.iter().map(Size::to_string));
                let question = reader::WhichSize { tiles, sizes }.into();
                if tiles > Size::MAX_SIDE {
                    over_limit(question)
                } else {
                    question
                }
            }
            Self::WhichShape { ref choices } => {
                let sizes = Message::list(Joined::Or, choices.iter().map(Size::to_string));
                reader::WhichShape { sizes }.into()
            }
            Self::WhichStates { least } => reader::WhichStates { least }.into(),
            Self::Disagrees { given, ref stated } => reader::Disagrees {
                given,
                stated: stated.as_str(),
            }
            .into(),
            Self::SeveralBoards { boards } => reader::SeveralBoards { boards }.into(),
            Self::Unreadable(Cause(ref cause)) => cause.clone(),
            Self::Empty => reader::Empty.into(),
            Self::TooLong => reader::TooLong.into(),
            Self::TooManyRows { rows } => {
                over_limit(reader::TooManyRows { rows }.into()).then(reader::PartBoards)
            }
            Self::TooManyColumns { columns } => {
                over_limit(reader::TooManyColumns { columns }.into())
            }
            Self::Ragged {
                row,
                tiles,
                expected,
            } => reader::Ragged {
                row,
                tiles,
                expected,
            }
            .into(),
            Self::ThirdSymbol {
                row,
                column,
                ref symbol,
                ref symbols,
            } => third_symbol(row, column, symbol, symbols),
            Self::SpacesAsTiles => reader::SpacesAsTiles.into(),
            Self::NoSuchSymbol {
                ref lit,
                ref symbols,
            } => {
                let (lit, symbols) = (lit.as_str(), quoted(Joined::And, symbols));
                reader::NoSuchSymbol { lit, symbols }.into()
            }
            Self::WrongSize {
                given,
                columns,
                rows,
            } => {
                let given = given.to_string();
                reader::WrongSize {
                    given,
                    rows,
                    columns,
                }
                .into()
            }
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain().fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// Names the likeliest reason for a third symbol.
fn third_symbol(row: usize, column: usize, symbol: &str, known: &[String; 2]) -> Message {
    let symbols = quoted(Joined::Or, known);
    let is_digit = |text: &str| text.parse::<u8>().is_ok_and(|digit| digit < 10);
    if symbol == BLANK {
        reader::EmptyCell {
            row,
            column,
            symbols,
        }
        .into()
    } else if let Some(meant) = look_alike(symbol, known) {
        reader::LookAlike {
            row,
            column,
            symbol,
            meant,
        }
        .into()
    } else if is_digit(symbol) && known.iter().all(|tile| is_digit(tile)) {
        reader::ThirdDigit {
            row,
            column,
            symbol,
            symbols,
        }
        .into()
    } else {
        reader::NotATile {
            row,
            column,
            symbol,
            symbols,
        }
        .into()
    }
}

pub(super) fn quoted(joined: Joined, symbols: &[String]) -> Message {
    let quote = |symbol: &String| list::Quoted {
        text: symbol.clone(),
    };
    Message::list(joined, symbols.iter().map(quote))
}
