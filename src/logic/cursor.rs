//! The selected tile.

use super::{Direction, Grid, Position};

/// Where the cursor should go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Step(Direction),
    To(Position),
}

/// The selected tile of a grid. It never rests on a missing one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor(Position);

impl Cursor {
    /// A cursor on the grid's first tile.
    pub(crate) fn new(grid: &Grid) -> Self {
        Self(grid.tiles().first().unwrap_or_default())
    }

    pub(crate) fn tile(self) -> Position {
        self.0
    }

    /// Makes the move and returns the tile reached, unless the grid has no such tile.
    pub(crate) fn go(&mut self, to: Move, grid: &Grid) -> Option<Position> {
        self.0 = match to {
            Move::Step(direction) => grid.step(self.0, direction),
            Move::To(tile) => grid.has(tile).then_some(tile)?,
        };
        Some(self.0)
    }

    /// After a change of grid, goes on to the next tile that there is, or else to the first.
    #[cfg(feature = "ui")]
    pub(crate) fn stay_on(&mut self, grid: &Grid) {
        let next = grid.tiles().iter().find(|&tile| tile >= self.0);
        *self = next.map_or(Self::new(grid), Self);
    }
}
