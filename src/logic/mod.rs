//! The rules and the mathematics. Nothing here knows of a browser, a clock or
//! ambient randomness, so every device computes the same results.

mod challenge;
mod cursor;
mod explain;
mod grid;
mod layout;
mod puzzle;
pub(crate) mod query;
pub(crate) mod random;
mod rule;
#[cfg(feature = "ui")]
pub(crate) mod run;
mod tiles;

pub use challenge::{Challenge, Phase, Verdict};
pub(crate) use cursor::{Cursor, Move};
pub(crate) use explain::Explain;
pub use grid::{Direction, Grid, Size, SizeError};
pub use layout::{Layout, LayoutError};
pub use puzzle::{Flip, Goal, Puzzle, Wiring};
pub use rule::{Rule, UnknownName};
pub use tiles::{Position, TileSet};

// Any puzzle. The types above describe those with two states and a switch on each tile.
pub(crate) mod any;
pub use any::{AnyPuzzle, ParameterError, Parameters};

// The solver.
pub(crate) mod solver;
pub use solver::{
    Answer, AnyAnswer, AnyProof, AnySearch, AnySolution, Proof, Search, Solution, Solver,
};

// The board reader.
mod reader;
pub use reader::{Cause, PuzzleReading, ReadError, ReadOptions, Reading, read_board, read_puzzles};

// Making puzzles, and solving them by hand.
mod daily;
mod date;
pub(crate) mod generator;
#[cfg(feature = "ui")]
pub(crate) mod method;
pub mod picker;

pub use daily::Daily;
pub use date::{Date, DateError};
pub use generator::{Difficulty, GenerateError, Generated, Generator, Target};
