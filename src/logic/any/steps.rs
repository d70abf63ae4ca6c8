//! What each switch adds to each light, as `wiring` and `switches` write it.

use std::fmt;

use super::Machine;
use super::picture::character;
use crate::logic::{Grid, Position};
use crate::messages::{Message, reason};

/// A group of digits for each switch, with one digit for each light that is not missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps {
    /// The length of a group, which is at least 1.
    pub(crate) lights: usize,
    pub(crate) digits: Vec<u8>,
}

impl Steps {
    /// Reads groups that are joined by `-`. An error is the reason for refusing them.
    pub(super) fn parse(text: &str) -> Result<Self, Message> {
        let (mut lights, mut digits) = (0, Vec::new());
        for (group, written) in (1..).zip(text.split('-')) {
            if group > Machine::MOST_SWITCHES {
                return Err(reason::TooManySwitches.into());
            }
            if let Some(symbol) = written.chars().find(|c| !c.is_ascii_digit()) {
                let symbol = symbol.to_string();
                return Err(reason::GroupSymbol { group, symbol }.into());
            }
            if group == 1 {
                lights = written.len();
            }
            if written.is_empty() {
                return Err(reason::EmptyGroup { group }.into());
            } else if written.len() != lights {
                let (digits, expected) = (written.len(), lights);
                return Err(reason::RaggedGroup {
                    group,
                    digits,
                    expected,
                }
                .into());
            }
            digits.extend(written.bytes().map(|digit| digit - b'0'));
        }
        Ok(Self { lights, digits })
    }

    pub(crate) fn groups(&self) -> usize {
        self.digits.len() / self.lights
    }

    pub(super) fn of(&self, group: usize, grid: &Grid) -> Vec<(Position, u8)> {
        let digits = &self.digits[group * self.lights..][..self.lights];
        grid.tiles().iter().zip(digits.iter().copied()).collect()
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for (index, &digit) in self.digits.iter().enumerate() {
            if index > 0 && index % self.lights == 0 {
                text.push('-');
            }
            text.push(character(digit));
        }
        f.write_str(&text)
    }
}
