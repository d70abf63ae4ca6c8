//! Where a puzzle's pieces stand: its tiles, and under them any switches that are apart.

use super::Switch;
use crate::logic::{Direction, Grid, Position, Size};

/// Up to this many switches are few enough to be wide, with room for a picture of what each flips.
const MOST_WIDE: usize = 12;
/// With more, a row holds at least this many before a second is begun.
const LEAST_ROW: usize = 6;

/// Something that a cursor can rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Tile(Position),
    /// A switch that stands apart from the lights.
    Switch(Switch),
}

impl Piece {
    pub(crate) fn tile(self) -> Option<Position> {
        match self {
            Self::Tile(tile) => Some(tile),
            Self::Switch(_) => None,
        }
    }
}

/// The pieces of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panel {
    pub(crate) grid: Grid,
    /// How many switches stand apart. It is 0 where the tiles are the switches.
    pub(crate) apart: usize,
}

impl From<Grid> for Panel {
    fn from(grid: Grid) -> Self {
        Self { grid, apart: 0 }
    }
}

impl Panel {
    pub(crate) fn has(&self, piece: Piece) -> bool {
        match piece {
            Piece::Tile(tile) => self.grid.has(tile),
            Piece::Switch(Switch(number)) => number < self.apart,
        }
    }

    /// The piece that works a switch.
    pub(crate) fn piece(&self, switch: Switch) -> Piece {
        match self.apart {
            0 => Piece::Tile(Position::new(switch.0)),
            _ => Piece::Switch(switch),
        }
    }

    /// The switch that a piece works, unless it is only a light or is missing.
    pub(crate) fn switch(&self, piece: Piece) -> Option<Switch> {
        let switch = match piece {
            Piece::Tile(tile) => Switch(tile.index()),
            Piece::Switch(switch) => switch,
        };
        (self.has(piece) && self.piece(switch) == piece).then_some(switch)
    }

    /// Every switch, in order.
    pub(crate) fn switches(&self) -> Vec<Switch> {
        let numbers = (0..self.apart.max(self.grid.size().area())).map(Switch);
        numbers
            .filter(|&switch| self.has(self.piece(switch)))
            .collect()
    }

    /// How many columns and rows the separate switches fill, with the rows as equal in length as possible.
    pub(crate) fn switch_block(&self) -> (usize, usize) {
        let size = self.grid.size();
        let rows = match self.apart {
            ..=MOST_WIDE if size.rows() == 1 => self.apart.div_ceil(self.apart.div_ceil(3).max(1)),
            ..=MOST_WIDE => self.apart.div_ceil(4),
            _ => {
                let longest = size.columns().max(LEAST_ROW);
                self.apart
                    .div_ceil(longest.max(self.apart.div_ceil(Size::MAX_SIDE)))
            }
        };
        (self.apart.div_ceil(rows.max(1)), rows)
    }

    /// The row and the column, both from 0. The rows of switches follow those of the tiles.
    pub(crate) fn row_and_column(&self, piece: Piece) -> (usize, usize) {
        let (size, columns) = (self.grid.size(), self.switch_block().0.max(1));
        match piece {
            Piece::Tile(tile) => size.row_and_column(tile),
            Piece::Switch(Switch(number)) => (size.rows() + number / columns, number % columns),
        }
    }

    /// Where a cursor goes in one step. It stops at the edges, but Left and Right go through the switches by number.
    pub(crate) fn step(&self, from: Piece, direction: Direction) -> Piece {
        let (columns, rows) = self.switch_block();
        let (_, column) = self.row_and_column(from);
        let number = match (from, direction) {
            (Piece::Tile(tile), _) => match self.grid.step(tile, direction) {
                to if to == tile && direction == Direction::Down && rows > 0 => {
                    column.min(columns - 1)
                }
                to => return Piece::Tile(to),
            },
            (Piece::Switch(Switch(number)), Direction::Up) if number < columns => {
                return self.lowest_tile_near(column);
            }
            (Piece::Switch(Switch(number)), Direction::Up) => number - columns,
            (Piece::Switch(Switch(number)), Direction::Down) if number / columns + 1 < rows => {
                number + columns
            }
            (Piece::Switch(Switch(number)), Direction::Left) => number.saturating_sub(1),
            (Piece::Switch(Switch(number)), Direction::Right) => number + 1,
            _ => return from,
        };
        Piece::Switch(Switch(number.min(self.apart - 1)))
    }

    fn lowest_tile_near(&self, column: usize) -> Piece {
        let (size, tiles) = (self.grid.size(), self.grid.tiles());
        let distance = |&tile: &Position| {
            let (row, other) = size.row_and_column(tile);
            (size.rows() - row) * Size::MAX_SIDE + other.abs_diff(column)
        };
        Piece::Tile(tiles.iter().min_by_key(distance).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Picture;

    #[test]
    fn the_arrows_reach_every_piece_from_any_other_and_nothing_else() {
        for board in ["0", "000000", "0_0-_0_-0__", "___-000-___"] {
            for apart in [0, 1, 5, 7, 13, 1024] {
                let grid = board.parse::<Picture>().unwrap().grid();
                let panel = Panel { grid, apart };
                let switches = panel.switches();
                for start in [switches[0], switches[switches.len() - 1]] {
                    let (mut reached, mut next) = (vec![panel.piece(start)], 0);
                    while let Some(&from) = reached.get(next) {
                        for way in [
                            Direction::Up,
                            Direction::Down,
                            Direction::Left,
                            Direction::Right,
                        ] {
                            let to = panel.step(from, way);
                            assert!(panel.has(to));
                            if !reached.contains(&to) {
                                reached.push(to);
                            }
                        }
                        next += 1;
                    }
                    assert_eq!(reached.len(), grid.tiles().len() + apart, "{board} {apart}");
                }
                let (columns, rows) = panel.switch_block();
                assert!(columns <= 32 && rows <= 32, "{apart}");
            }
        }
    }
}
