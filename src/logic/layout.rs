//! A board with its lights, and the notation that links use for it.

use std::fmt;
use std::str::FromStr;

use super::{Explain, Grid, Position, Size, SizeError, TileSet};
use crate::messages::{Message, reason};

/// A grid and the lights that are on in it.
///
/// Its notation joins rows with `-`, and writes `1` for lit, `0` for dark and
/// `_` for a missing tile.
///
/// ```
/// use lights_out::logic::Layout;
///
/// let layout: Layout = "110-0_1".parse()?;
/// assert_eq!(layout.lit().len(), 3);
/// assert_eq!(layout.draw('\n'), "110\n0_1");
/// # Ok::<(), lights_out::logic::LayoutError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    grid: Grid,
    lit: TileSet,
}

impl Layout {
    /// The grid with these lights on. A light where there is no tile is dropped.
    pub fn new(grid: Grid, lit: TileSet) -> Self {
        Self {
            grid,
            lit: lit & grid.tiles(),
        }
    }

    /// The tiles.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The lights that are on.
    pub fn lit(&self) -> TileSet {
        self.lit
    }

    /// The notation, with this character between the rows.
    pub fn draw(&self, between_rows: char) -> String {
        let size = self.grid.size();
        let mut text = String::new();
        for index in 0..size.area() {
            if index > 0 && index % size.columns() == 0 {
                text.push(between_rows);
            }
            let tile = Position::new(index);
            text.push(match (self.grid.has(tile), self.lit.contains(tile)) {
                (false, _) => '_',
                (true, true) => '1',
                (true, false) => '0',
            });
        }
        text
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw('-'))
    }
}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let (mut lit, mut missing) = (TileSet::EMPTY, TileSet::EMPTY);
        let (mut rows, mut columns, mut index) = (0, 0, 0);
        for line in text.split('-') {
            rows += 1;
            for symbol in line.chars() {
                match symbol {
                    '1' => lit.insert(Position::new(index)),
                    '_' => missing.insert(Position::new(index)),
                    '0' => {}
                    _ => return Err(LayoutError::Symbol { row: rows, symbol }),
                }
                index += 1;
            }
            if rows == 1 {
                columns = line.len();
            } else if line.len() != columns {
                return Err(LayoutError::Ragged {
                    row: rows,
                    tiles: line.len(),
                    expected: columns,
                });
            }
        }
        if missing.len() == index {
            return Err(LayoutError::NoTiles);
        }
        let size = Size::new(columns, rows).map_err(LayoutError::Size)?;
        Ok(Self::new(Grid::full(size).without(missing), lit))
    }
}

/// Why a board's notation was refused. Rows count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayoutError {
    /// There is no tile at all.
    NoTiles,
    /// There are too many rows or columns.
    Size(SizeError),
    /// A character is not `0`, `1` or `_`.
    Symbol {
        /// The row that holds it.
        row: usize,
        /// The character.
        symbol: char,
    },
    /// A row differs in length from the first.
    Ragged {
        /// The row.
        row: usize,
        /// Its length.
        tiles: usize,
        /// The first row's length.
        expected: usize,
    },
}

impl Explain for LayoutError {
    fn explain(&self) -> Message {
        match *self {
            Self::NoTiles => reason::NoTiles.into(),
            Self::Size(error) => error.explain(),
            Self::Symbol { row, symbol } => reason::BadSymbol {
                row,
                symbol: symbol.to_string(),
            }
            .into(),
            Self::Ragged {
                row,
                tiles,
                expected,
            } => reason::Ragged {
                row,
                tiles,
                expected,
            }
            .into(),
        }
    }
}

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain().fmt(f)
    }
}

impl std::error::Error for LayoutError {}
