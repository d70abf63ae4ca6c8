//! How many states a light has, and arithmetic modulo that number.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::logic::Explain;
use crate::messages::{Message, reason};

/// How many states a light has, from 2 to 9. States count from 0, and after the last comes 0 again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct States(u8);

impl States {
    /// Off and on.
    pub const TWO: Self = Self(2);
    pub(crate) const THREE: Self = Self(3);
    pub(crate) const MOST: Self = Self(9);
    pub(crate) const RANGE: RangeInclusive<u8> = Self::TWO.0..=Self::MOST.0;

    /// This many states, if it is from 2 to 9.
    pub fn new(count: u8) -> Result<Self, StatesError> {
        let states = Self::RANGE.contains(&count).then_some(Self(count));
        states.ok_or(StatesError)
    }

    /// The number of states.
    pub fn count(self) -> u8 {
        self.0
    }

    pub(crate) fn add(self, state: u8, step: u8) -> u8 {
        (state + step) % self.0
    }

    /// What must be added to `from` to reach `to`.
    pub(crate) fn gap(self, from: u8, to: u8) -> u8 {
        (self.0 + to - from) % self.0
    }

    /// A step, the shorter way round: with four states, 3 is −1.
    #[cfg(feature = "ui")]
    pub(crate) fn signed(self, step: u8) -> i8 {
        step as i8 - if 2 * step > self.0 { self.0 as i8 } else { 0 }
    }
}

impl FromStr for States {
    type Err = StatesError;

    fn from_str(text: &str) -> Result<Self, StatesError> {
        Self::new(text.parse().map_err(|_| StatesError)?)
    }
}

/// A number of states that is not from 2 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StatesError;

impl Explain for StatesError {
    fn explain(&self) -> Message {
        let (least, most) = (usize::from(States::TWO.0), usize::from(States::MOST.0));
        reason::WholeNumber { least, most }.into()
    }
}

impl fmt::Display for StatesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain().fmt(f)
    }
}

impl std::error::Error for StatesError {}
