//! Where a board's tiles stand, so that it is sized and centred by the tiles that it has.

use std::ops::Range;

use crate::logic::{Grid, Mechanism, Position, Rule, Setup, Size};

/// How the tiles are laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Grid,
    Ring,
    /// Each row is half a tile to the right of the one above.
    Hexagons,
}

impl Shape {
    pub const MOST_IN_A_RING: usize = 16;

    pub fn of(setup: &Setup) -> Self {
        let size = setup.grid.size();
        match setup.mechanism {
            _ if setup.wrap && size.rows() == 1 && size.columns() <= Self::MOST_IN_A_RING => {
                Self::Ring
            }
            Mechanism::Rule(Rule::Hex) => Self::Hexagons,
            _ => Self::Grid,
        }
    }
}

/// The least rectangle around a grid's tiles.
#[derive(Clone, PartialEq)]
pub struct Layout {
    size: Size,
    shape: Shape,
    /// In half tiles, from the first place of the top row.
    pub across: Range<usize>,
    pub rows: Range<usize>,
}

impl Layout {
    pub fn new(grid: &Grid, shape: Shape) -> Self {
        let mut layout = Self {
            size: grid.size(),
            shape,
            across: 0..0,
            rows: 0..0,
        };
        // A ring keeps the places of its missing tiles.
        let tiles = match shape {
            Shape::Ring => Grid::full(grid.size()).tiles(),
            _ => grid.tiles(),
        };
        let span = |values: Vec<usize>, length: usize| {
            let (least, most) = (values.iter().min(), values.iter().max());
            least
                .zip(most)
                .map_or(0..0, |(least, most)| *least..most + length)
        };
        let (lefts, rows) = tiles.iter().map(|tile| layout.place(tile)).unzip();
        (layout.across, layout.rows) = (span(lefts, 2), span(rows, 1));
        layout
    }

    /// A tile's left edge in half tiles, and its row.
    pub fn place(&self, tile: Position) -> (usize, usize) {
        let (row, column) = self.size.row_and_column(tile);
        let slant = if self.shape == Shape::Hexagons {
            row
        } else {
            0
        };
        (2 * column + slant, row)
    }

    /// Whether a tile here would lie wholly within the rectangle.
    pub fn holds(&self, tile: Position) -> bool {
        let (left, row) = self.place(tile);
        self.rows.contains(&row) && self.across.contains(&left) && self.across.contains(&(left + 1))
    }

    /// How many half tiles come before the first place that it holds in this row.
    pub fn indent(&self, row: usize) -> usize {
        let mut places = (0..self.size.columns()).map(|column| self.size.position(row, column));
        let first = places.find(|&place| self.holds(place));
        first.map_or(0, |first| self.place(first).0 - self.across.start)
    }

    /// Its width in half tiles, and its height in rows.
    pub fn extent(&self) -> (usize, usize) {
        match self.shape {
            // A circle is about a third as wide as it is long, and needs a tile more on each side.
            Shape::Ring => (
                2 * (self.size.columns() / 3 + 2),
                self.size.columns() / 3 + 2,
            ),
            _ => (self.across.len(), self.rows.len()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Picture;

    fn layout(board: &str, shape: Shape) -> Layout {
        Layout::new(&board.parse::<Picture>().unwrap().grid(), shape)
    }

    #[test]
    fn missing_tiles_around_a_board_take_no_room() {
        assert_eq!(layout("____-_00_-_0__", Shape::Grid).extent(), (4, 2));
        let triangle = layout("__0-_00-000", Shape::Hexagons);
        assert_eq!(triangle.extent(), (6, 3));
        // The top row holds a missing tile before its own.
        assert_eq!([0, 1, 2].map(|row| triangle.indent(row)), [0, 1, 0]);
        assert!(triangle.holds(Position::new(1)) && !triangle.holds(Position::new(3)));
    }

    #[test]
    fn each_full_row_of_hexagons_is_half_a_tile_further_in() {
        let slanted = layout("00-00-00", Shape::Hexagons);
        assert_eq!((slanted.extent(), slanted.indent(2)), ((6, 3), 2));
    }
}
