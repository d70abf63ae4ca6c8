//! Why no puzzle was made.

use std::fmt;

use crate::logic::Explain;
use crate::messages::{Message, generator};

/// Why no puzzle was made. It displays as a whole sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// No press flips a light, so the only solvable board is the goal itself.
    NothingToPress,
    /// The par does not exist, and the pars that do are known.
    OutOfRange {
        /// The par that was asked for.
        par: usize,
        /// The board has every par from 1 to this one, and no other.
        highest: usize,
    },
    /// The par does not exist, but only a bound on the highest one is known.
    OutOfBounds {
        /// The par that was asked for.
        par: usize,
        /// No par is higher than this.
        ceiling: usize,
    },
    /// The search gave up. The par may exist.
    NotFound {
        /// The par that was asked for.
        par: usize,
        /// The highest par that the search met.
        reached: usize,
    },
    /// The solver cannot prove a shortest solution on this board.
    Unproven {
        /// The par that was asked for.
        par: usize,
    },
}

impl Explain for GenerateError {
    fn explain(&self) -> Message {
        match *self {
            Self::NothingToPress => generator::NothingToPress.into(),
            Self::OutOfRange { par, highest: 1 } => generator::OnlyParOne { par }.into(),
            Self::OutOfRange { par, highest } => generator::OutOfRange { par, highest }.into(),
            Self::OutOfBounds { par, ceiling } => generator::OutOfBounds { par, ceiling }.into(),
            Self::NotFound { par, reached } => generator::NotFound { par, reached }.into(),
            Self::Unproven { par } => generator::Unproven { par }.into(),
        }
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain().fmt(f)
    }
}

impl std::error::Error for GenerateError {}
