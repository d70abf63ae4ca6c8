//! The goal of any puzzle.

use std::fmt;

use super::Picture;
use crate::logic::Goal;
use crate::messages::{Message, reason};

/// What the lights must show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    All(u8),
    /// All equal, in any state.
    Same,
    Picture(Picture),
}

impl Aim {
    /// Reads the value of the parameter `goal`. An error is the reason for refusing it.
    pub(crate) fn goal(text: &str) -> Result<Self, Message> {
        match (text.parse::<Goal>(), text.as_bytes()) {
            (Ok(goal), _) => Ok(goal.into()),
            (_, &[digit @ b'0'..=b'9']) => Ok(Self::All(digit - b'0')),
            _ if text.eq_ignore_ascii_case("same") => Ok(Self::Same),
            _ => Err(reason::Goal.into()),
        }
    }

    /// The parameter that gives it.
    pub(super) fn parameter(&self) -> &'static str {
        match self {
            Self::All(_) | Self::Same => "goal",
            Self::Picture(_) => "target",
        }
    }

    pub(super) fn highest_state(&self) -> u8 {
        match self {
            Self::All(state) => *state,
            Self::Same => 0,
            Self::Picture(picture) => picture.digits.highest(),
        }
    }
}

impl From<Goal> for Aim {
    fn from(goal: Goal) -> Self {
        Self::All(u8::from(goal == Goal::On))
    }
}

/// The value of its parameter.
impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All(0) => f.write_str(Goal::Off.name()),
            Self::All(1) => f.write_str(Goal::On.name()),
            Self::All(state) => state.fmt(f),
            Self::Same => f.write_str("same"),
            Self::Picture(picture) => picture.fmt(f),
        }
    }
}
