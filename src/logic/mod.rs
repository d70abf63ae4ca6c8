//! The rules and the mathematics. Nothing here knows of a browser, a clock or
//! ambient randomness, so every device computes the same results.
//!
//! ```
//! use lights_out::logic::{AnyAnswer, AnyPuzzle, Goal, Rule, Setup, Size, States};
//!
//! // Four dials in a row must all face one way. Each turns its neighbours too.
//! let setup = Setup {
//!     states: States::new(4)?,
//!     goal: Goal::Same,
//!     ..Setup::new(Rule::Cross, Size::new(4, 1)?)
//! };
//! let puzzle = AnyPuzzle::new(setup, &[1, 2, 0, 3])?;
//!
//! let AnyAnswer::Solvable(solution) = puzzle.solve() else {
//!     panic!("every row of four can be solved");
//! };
//! assert_eq!(puzzle.draw_switches(solution.presses()), "0332");
//! assert!(solution.is_proven());
//!
//! // Text is another way to the same puzzle.
//! assert_eq!(puzzle, "states=4&goal=same&board=1203".parse()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | Describe a puzzle | [`Setup`] and [`AnyPuzzle::new`] |
//! | Read one from a link's query | [`Parameters`], or `str::parse` |
//! | Read one from pasted text | [`read_puzzles`] or [`read_board`] |
//! | Solve it | [`AnyPuzzle::solve`], or [`AnyPuzzle::search`] to work in slices |
//! | Solve many two-state boards of one wiring | [`Solver`] |
//! | Make a puzzle | [`Generator`] |
//! | Play the challenge | [`Challenge`] |

mod challenge;
mod cursor;
mod daily;
mod date;
mod explain;
mod generator;
mod grid;
#[cfg(feature = "ui")]
pub(crate) mod method;
pub mod picker;
mod puzzle;
pub(crate) mod query;
pub(crate) mod random;
mod reader;
mod rule;
#[cfg(feature = "ui")]
pub(crate) mod run;
mod solver;
mod tiles;
mod wiring;

pub use challenge::{Challenge, Phase, Verdict};
pub use date::{Date, DateError};
pub use generator::{Difficulty, GenerateError, Generated, Generator, Hardness};
pub use grid::{Direction, Grid, Size, SizeError};
pub use puzzle::{
    AnyPuzzle, Goal, Mechanism, ParameterError, Parameters, Picture, PictureError, Setup,
    SetupError, States, StatesError, Steps, StepsError,
};
pub use reader::{Cause, ReadError, ReadOptions, Reading, read_board, read_puzzles};
pub use rule::{Rule, UnknownName};
pub use solver::{
    Answer, AnyAnswer, AnyProof, AnySearch, AnySolution, Proof, Search, Solution, Solver,
};
pub use tiles::{Position, TileSet};
pub use wiring::{Flip, Wiring};

pub(crate) use cursor::{Cursor, Move};
pub(crate) use daily::Daily;
pub(crate) use explain::Explain;
#[cfg(feature = "ui")]
pub(crate) use generator::Wanted;
pub(crate) use puzzle::{Lights, Machine, Panel, Piece, Presses, Switch};
pub(crate) use solver::AnySolver;
