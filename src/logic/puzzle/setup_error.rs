//! The ways in which the parts of a puzzle can disagree.

use std::fmt;

use super::States;
use crate::logic::Explain;
use crate::logic::query::refuse;
use crate::messages::{Message, link, reason};

/// Why a [`Setup`](super::Setup), or its lights, were refused. It displays as a whole sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// Every tile of the grid is missing.
    NoTiles,
    /// The lights at the start are not one for each place in the rectangle.
    StartLength {
        /// How many digits were given.
        digits: usize,
        /// Columns times rows.
        places: usize,
    },
    /// A state or a step is not below the number of states.
    DigitTooHigh {
        /// The link parameter that holds it, such as `board`, `pattern` or `target`.
        name: &'static str,
        /// The highest digit there.
        digit: u8,
        /// The setup's states.
        states: States,
    },
    /// The pattern has a missing tile, or a side that is even or longer than 9.
    PatternShape {
        /// The pattern, in the notation of links.
        pattern: String,
    },
    /// The groups of steps do not have one digit for each tile.
    GroupLength {
        /// `wiring` or `switches`.
        name: &'static str,
        /// The length of a group.
        digits: usize,
        /// The number of tiles.
        tiles: usize,
    },
    /// A wiring does not have one group for each tile.
    GroupCount {
        /// The number of groups.
        groups: usize,
        /// The number of tiles.
        tiles: usize,
    },
    /// The picture to reach differs from the grid in its size or its missing tiles.
    TargetShape,
}

impl Explain for SetupError {
    fn explain(&self) -> Message {
        match *self {
            Self::NoTiles => refuse("board", "_", reason::NoTiles.into()),
            // A link cannot cause this, so no player sees it and the catalogue has no words for it.
            Self::StartLength { digits, places } => Message::from(format!(
                "The start needs a digit for each place in the rectangle: {places}, not {digits}."
            )),
            Self::DigitTooHigh {
                name,
                digit,
                states,
            } => link::DigitTooHigh {
                name,
                digit: usize::from(digit),
                states: usize::from(states.count()),
                highest: usize::from(states.count() - 1),
            }
            .into(),
            Self::PatternShape { ref pattern } => {
                refuse("pattern", pattern, reason::PatternShape.into())
            }
            Self::GroupLength {
                name,
                digits,
                tiles,
            } => link::GroupLength {
                name,
                digits,
                tiles,
            }
            .into(),
            Self::GroupCount { groups, tiles } => link::GroupCount { groups, tiles }.into(),
            Self::TargetShape => link::TargetShape.into(),
        }
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain().fmt(f)
    }
}

impl std::error::Error for SetupError {}
