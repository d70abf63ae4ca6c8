//! What each switch adds to each light, as the parameters `wiring` and `switches` write it.

use std::fmt;
use std::str::FromStr;

use super::Machine;
use super::picture::character;
use crate::logic::{Explain, Grid, Position};
use crate::messages::{Message, reason};

/// A group of digits for each switch, which says what its press adds to each light.
/// The digits run in reading order, and skip missing tiles.
///
/// ```
/// use lights_out::logic::Steps;
///
/// // Two switches and three lights. The second switch turns the last light twice.
/// let steps = Steps::new([[1, 1, 0], [0, 1, 2]])?;
/// assert_eq!(steps, "110-012".parse()?);
/// # Ok::<(), lights_out::logic::StepsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps {
    /// The length of a group, which is at least 1.
    pub(crate) lights: usize,
    pub(crate) digits: Vec<u8>,
}

impl Steps {
    /// The steps of 1 to 1,024 switches. Every group has the same number of digits, each from 0 to 9.
    pub fn new<Group>(groups: impl IntoIterator<Item = Group>) -> Result<Self, StepsError>
    where
        Group: IntoIterator<Item = u8>,
    {
        Self::from_groups(groups, |step| match step {
            0..=9 => Ok(step),
            _ => Err(step.to_string()),
        })
    }

    /// `read` gives a step's digit, or else the text to quote in refusing it.
    fn from_groups<Group: IntoIterator>(
        groups: impl IntoIterator<Item = Group>,
        read: impl Fn(Group::Item) -> Result<u8, String>,
    ) -> Result<Self, StepsError> {
        let (mut lights, mut all) = (None, Vec::new());
        for (group, steps) in (1..).zip(groups) {
            if group > Machine::MOST_SWITCHES {
                return Err(StepsError::TooManySwitches);
            }
            let steps: Result<Vec<_>, _> = steps.into_iter().map(&read).collect();
            let steps = steps.map_err(|symbol| StepsError::NotADigit { group, symbol })?;
            let (digits, expected) = (steps.len(), *lights.get_or_insert(steps.len()));
            if digits == 0 {
                return Err(StepsError::EmptyGroup { group });
            } else if digits != expected {
                return Err(StepsError::Ragged {
                    group,
                    digits,
                    expected,
                });
            }
            all.extend(steps);
        }
        Ok(Self {
            lights: lights.ok_or(StepsError::EmptyGroup { group: 1 })?,
            digits: all,
        })
    }

    /// Each switch's digits, in order.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.digits.chunks_exact(self.lights)
    }

    /// Each tile of the grid, with the step that this group adds to it.
    pub(super) fn on_grid(&self, group: usize, grid: &Grid) -> Vec<(Position, u8)> {
        let digits = &self.digits[group * self.lights..][..self.lights];
        grid.tiles().iter().zip(digits.iter().copied()).collect()
    }
}

/// Reads groups that are joined by `-`.
impl FromStr for Steps {
    type Err = StepsError;

    fn from_str(text: &str) -> Result<Self, StepsError> {
        Self::from_groups(text.split('-').map(str::chars), |symbol| match symbol {
            '0'..='9' => Ok(symbol as u8 - b'0'),
            _ => Err(symbol.to_string()),
        })
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write = |group: &[u8]| group.iter().copied().map(character).collect();
        let groups: Vec<String> = self.groups().map(write).collect();
        f.write_str(&groups.join("-"))
    }
}

/// Why steps were refused. Groups count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepsError {
    /// There are more than 1,024 groups.
    TooManySwitches,
    /// A group has no digits.
    EmptyGroup {
        /// The group.
        group: usize,
    },
    /// A step is not a digit.
    NotADigit {
        /// The group that holds it.
        group: usize,
        /// What stands there.
        symbol: String,
    },
    /// A group differs in length from the first.
    Ragged {
        /// The group.
        group: usize,
        /// Its length.
        digits: usize,
        /// The first group's length.
        expected: usize,
    },
}

impl Explain for StepsError {
    fn explain(&self) -> Message {
        match self.clone() {
            Self::TooManySwitches => reason::TooManySwitches.into(),
            Self::EmptyGroup { group } => reason::EmptyGroup { group }.into(),
            Self::NotADigit { group, symbol } => reason::GroupSymbol { group, symbol }.into(),
            Self::Ragged {
                group,
                digits,
                expected,
            } => reason::RaggedGroup {
                group,
                digits,
                expected,
            }
            .into(),
        }
    }
}

impl fmt::Display for StepsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain().fmt(f)
    }
}

impl std::error::Error for StepsError {}
