//! What the lights must show.

use std::fmt;

use super::Picture;
use crate::messages::{Message, reason};

/// What the lights must show. It displays as the value of the parameter `goal` or `target`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Every light in this state.
    All(u8),
    /// Every light in the same state, whichever takes the fewest presses.
    Same,
    /// This picture, which has the board's shape.
    Picture(Picture),
}

impl Goal {
    /// Every light off.
    pub const OFF: Self = Self::All(0);
    /// Every light on, which is state 1.
    pub const ON: Self = Self::All(1);

    /// Reads the value of the parameter `goal`. The error is the reason for refusing it.
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        match text.to_ascii_lowercase().as_bytes() {
            b"off" => Ok(Self::OFF),
            b"on" => Ok(Self::ON),
            b"same" => Ok(Self::Same),
            &[digit @ b'0'..=b'9'] => Ok(Self::All(digit - b'0')),
            _ => Err(reason::Goal.into()),
        }
    }

    /// The name of the link parameter that gives this goal.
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

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All(0) => f.write_str("off"),
            Self::All(1) => f.write_str("on"),
            Self::All(state) => state.fmt(f),
            Self::Same => f.write_str("same"),
            Self::Picture(picture) => picture.fmt(f),
        }
    }
}
