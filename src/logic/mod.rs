//! The rules and the mathematics. Nothing here knows of a browser, a clock or
//! ambient randomness, so every device computes the same results.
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
#[cfg(feature = "ui")]
pub(crate) mod coach;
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
