//! The shape of a board: its size, the tiles it has, and how a cursor crosses it.

use std::fmt;
use std::str::FromStr;

use super::{Explain, Position, TileSet};
use crate::messages::{Message, reason};

/// A rectangle from 1×1 to 32×32, written `5x4` for 5 columns and 4 rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    columns: u8,
    rows: u8,
}

impl Size {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: usize = 32;

    /// The size, if both sides are from 1 to [`Size::MAX_SIDE`].
    pub fn new(columns: usize, rows: usize) -> Result<Self, SizeError> {
        let legal = 1..=Self::MAX_SIDE;
        if legal.contains(&columns) && legal.contains(&rows) {
            Ok(Self {
                columns: columns as u8,
                rows: rows as u8,
            })
        } else {
            Err(SizeError::OutOfRange)
        }
    }

    /// A square of a side that is known to be legal.
    pub(crate) const fn square(side: u8) -> Self {
        Self {
            columns: side,
            rows: side,
        }
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// Columns times rows.
    pub fn area(self) -> usize {
        self.columns() * self.rows()
    }

    /// The tile at this row and column, both counted from 0.
    pub fn position(self, row: usize, column: usize) -> Position {
        Position::new(row * self.columns() + column)
    }

    /// The row and column of a tile, both counted from 0.
    pub fn row_and_column(self, tile: Position) -> (usize, usize) {
        (tile.index() / self.columns(), tile.index() % self.columns())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns(), self.rows())
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let mut sides = text
            .split(['x', 'X', '×'])
            .map(|side| side.trim_ascii().parse());
        match (sides.next(), sides.next(), sides.next()) {
            (Some(Ok(columns)), Some(Ok(rows)), None) => Self::new(columns, rows),
            _ => Err(SizeError::Malformed),
        }
    }
}

/// Why a size was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not two numbers joined by `x`.
    Malformed,
    /// A side is 0, or more than [`Size::MAX_SIDE`].
    OutOfRange,
}

impl Explain for SizeError {
    fn explain(&self) -> Message {
        match self {
            Self::Malformed => reason::MalformedSize.into(),
            Self::OutOfRange => reason::SizeOutOfRange.into(),
        }
    }
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain().fmt(f)
    }
}

impl std::error::Error for SizeError {}

/// The way that an arrow key points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

/// A rectangle, and the tiles in it that are not missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    tiles: TileSet,
}

impl Grid {
    /// The rectangle with every tile present.
    pub fn full(size: Size) -> Self {
        Self {
            size,
            tiles: (0..size.area()).map(Position::new).collect(),
        }
    }

    /// The rectangle less its top left and bottom right corners, which is a hexagon when its rows are slanted.
    #[cfg(feature = "ui")]
    pub(crate) fn hexagon(size: Size) -> Self {
        let (cut, full) = (size.rows() / 2, Self::full(size));
        let is_corner = |&tile: &Position| {
            let (row, column) = size.row_and_column(tile);
            !(cut..size.columns() + cut).contains(&(row + column))
        };
        full.without(full.tiles.iter().filter(is_corner).collect())
    }

    /// The same grid with these tiles missing.
    #[must_use]
    pub fn without(self, missing: TileSet) -> Self {
        Self {
            tiles: self.tiles - missing,
            ..self
        }
    }

    /// The rectangle's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles that are present.
    pub fn tiles(&self) -> TileSet {
        self.tiles
    }

    /// Whether the tile is present.
    pub fn has(&self, tile: Position) -> bool {
        self.tiles.contains(tile)
    }

    /// Where a cursor goes in one step. It jumps missing tiles and stops at the edges.
    ///
    /// Straight steps alone could leave a tile out of reach, such as the middle
    /// of an X. So where the next row with tiles shares no column with this
    /// one, the cursor lands on that row's nearest tile.
    pub fn step(&self, from: Position, direction: Direction) -> Position {
        let (row, column) = self.size.row_and_column(from);
        let (down, right): (isize, isize) = match direction {
            Direction::Up => (-1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
        };
        let here = self.columns_in(row);
        let mut must_share_a_column = down != 0;
        let (mut next_row, mut next_column) = (row, column);
        loop {
            next_row = next_row.wrapping_add_signed(down);
            next_column = next_column.wrapping_add_signed(right);
            if next_row >= self.size.rows() || next_column >= self.size.columns() {
                return from;
            }
            let there = self.columns_in(next_row);
            if must_share_a_column && there != 0 {
                must_share_a_column = false;
                if here & there == 0 {
                    next_column = nearest_bit(there, column);
                }
            }
            if there >> next_column & 1 == 1 {
                return self.size.position(next_row, next_column);
            }
        }
    }

    /// One bit for each column in which this row has a tile.
    fn columns_in(&self, row: usize) -> u32 {
        (0..self.size.columns())
            .filter(|&column| self.has(self.size.position(row, column)))
            .fold(0, |bits, column| bits | 1 << column)
    }
}

fn nearest_bit(bits: u32, to: usize) -> usize {
    let set = (0..Size::MAX_SIDE).filter(|bit| bits >> bit & 1 == 1);
    set.min_by_key(|bit| bit.abs_diff(to)).unwrap_or(to)
}
