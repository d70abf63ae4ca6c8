//! A grid with a digit on each tile, and its notation.

use std::fmt;

use super::Lights;
use crate::logic::{Explain, Grid, Layout, LayoutError, Position};
use crate::messages::{Message, reason};

/// A board, a target or a pattern. Its notation is a [`Layout`]'s, with any digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) grid: Grid,
    pub(crate) digits: Lights,
}

impl Picture {
    /// An error is the reason for refusing the text.
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let shape: String = text
            .chars()
            .map(|c| if c.is_ascii_digit() { '0' } else { c })
            .collect();
        let layout: Layout = shape.parse().map_err(|error| match error {
            LayoutError::Symbol { row, symbol } => {
                let symbol = symbol.to_string();
                reason::NoDigit { row, symbol }.into()
            }
            _ => error.explain(),
        })?;
        let tiles = text.chars().filter(|&c| c != '-');
        Ok(Self {
            grid: layout.grid(),
            digits: Lights::new(tiles.map(|c| c.to_digit(10).unwrap_or(0) as u8).collect()),
        })
    }
}

impl From<Layout> for Picture {
    fn from(layout: Layout) -> Self {
        let grid = layout.grid();
        let digits = Lights::ones(&layout.lit(), grid.size().area());
        Self { grid, digits }
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&draw(&self.grid, self.digits.as_slice(), '-'))
    }
}

/// The notation, with this character between the rows.
pub(super) fn draw(grid: &Grid, digits: &[u8], between_rows: char) -> String {
    let (size, mut text) = (grid.size(), String::new());
    for (index, &digit) in digits.iter().enumerate().take(size.area()) {
        if index > 0 && index % size.columns() == 0 {
            text.push(between_rows);
        }
        text.push(if grid.has(Position::new(index)) {
            character(digit)
        } else {
            '_'
        });
    }
    text
}

pub(super) fn character(digit: u8) -> char {
    char::from_digit(digit.into(), 10).unwrap_or('?')
}
