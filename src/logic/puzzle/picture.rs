//! A grid with a digit on each tile, and its notation.

use std::fmt;
use std::str::FromStr;

use super::Lights;
use crate::logic::{Explain, Grid, Position, Size, SizeError, TileSet};
use crate::messages::{Message, reason};

/// A grid with a digit on each tile: a board, a picture to reach, or the pattern of a press.
///
/// Its notation joins rows with `-`, and writes `_` for a missing tile.
///
/// ```
/// use lights_out::logic::Picture;
///
/// assert_eq!(Picture::new([[1, 2, 0], [0, 0, 1]])?.to_string(), "120-001");
///
/// let holed = Picture::new([[Some(1), None], [Some(0), Some(2)]])?;
/// assert_eq!(holed, "1_-02".parse()?);
/// assert_eq!(holed.draw('\n'), "1_\n02");
/// # Ok::<(), lights_out::logic::PictureError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) grid: Grid,
    pub(crate) digits: Lights,
}

impl Picture {
    /// The picture with these rows. A tile is a digit from 0 to 9, or `None` if it is missing.
    pub fn new<Row>(rows: impl IntoIterator<Item = Row>) -> Result<Self, PictureError>
    where
        Row: IntoIterator<Item: Into<Option<u8>>>,
    {
        Self::from_rows(rows, |tile| match tile.into() {
            Some(number @ 10..) => Err(number.to_string()),
            tile => Ok(tile),
        })
    }

    /// The picture with a 1 on each of these tiles, and a 0 on the grid's others.
    pub fn from_lit(grid: Grid, lit: &TileSet) -> Self {
        let digits = Lights::ones(&(*lit & grid.tiles()), grid.size().area());
        Self { grid, digits }
    }

    /// `read` gives a tile's digit, or else the text to quote in refusing it.
    fn from_rows<Row: IntoIterator>(
        rows: impl IntoIterator<Item = Row>,
        read: impl Fn(Row::Item) -> Result<Option<u8>, String>,
    ) -> Result<Self, PictureError> {
        let (mut cells, mut columns, mut row) = (Vec::new(), None, 0);
        for line in rows {
            row += 1;
            let line: Result<Vec<_>, _> = line.into_iter().map(&read).collect();
            let line = line.map_err(|symbol| PictureError::NotADigit { row, symbol })?;
            let (tiles, expected) = (line.len(), *columns.get_or_insert(line.len()));
            if tiles != expected {
                return Err(PictureError::Ragged {
                    row,
                    tiles,
                    expected,
                });
            }
            cells.extend(line);
        }
        if cells.iter().all(Option::is_none) {
            return Err(PictureError::NoTiles);
        }
        let size = Size::new(cells.len() / row, row).map_err(PictureError::Size)?;
        let missing = (0..cells.len()).filter(|&index| cells[index].is_none());
        Ok(Self {
            grid: Grid::full(size).without(missing.map(Position::new).collect()),
            digits: Lights::new(cells.iter().map(|cell| cell.unwrap_or(0)).collect()),
        })
    }

    /// The tiles.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// A digit for each place in the rectangle, in reading order. It is 0 where the tile is missing.
    pub fn digits(&self) -> &[u8] {
        self.digits.as_slice()
    }

    /// The tiles whose digit is not 0.
    pub fn lit(&self) -> TileSet {
        self.digits.support()
    }

    /// The notation, with this character between the rows.
    pub fn draw(&self, between_rows: char) -> String {
        draw(&self.grid, self.digits(), between_rows)
    }
}

impl FromStr for Picture {
    type Err = PictureError;

    fn from_str(text: &str) -> Result<Self, PictureError> {
        Self::from_rows(text.split('-').map(str::chars), |symbol| match symbol {
            '_' => Ok(None),
            '0'..='9' => Ok(Some(symbol as u8 - b'0')),
            _ => Err(symbol.to_string()),
        })
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw('-'))
    }
}

/// These digits on this grid, in a picture's notation but with any character between the rows.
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

/// Why a picture was refused. Rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureError {
    /// There is no tile at all.
    NoTiles,
    /// There are too many rows or columns.
    Size(SizeError),
    /// A tile is neither a digit nor missing.
    NotADigit {
        /// The row that holds it.
        row: usize,
        /// What stands there.
        symbol: String,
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

impl Explain for PictureError {
    fn explain(&self) -> Message {
        match self.clone() {
            Self::NoTiles => reason::NoTiles.into(),
            Self::Size(error) => error.explain(),
            Self::NotADigit { row, symbol } => reason::NoDigit { row, symbol }.into(),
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

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain().fmt(f)
    }
}

impl std::error::Error for PictureError {}
