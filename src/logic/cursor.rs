//! The selected piece.

use super::{Direction, Panel, Piece};

/// Where the cursor should go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Step(Direction),
    To(Piece),
}

/// The selected piece of a panel. It never rests on a missing one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor(Piece);

impl Cursor {
    /// A cursor on the panel's first tile.
    pub(crate) fn new(panel: &Panel) -> Self {
        Self(Piece::Tile(panel.grid.tiles().first().unwrap_or_default()))
    }

    pub(crate) fn piece(self) -> Piece {
        self.0
    }

    /// Makes the move and returns the piece reached, unless the panel has no such piece.
    pub(crate) fn go(&mut self, to: Move, panel: &Panel) -> Option<Piece> {
        self.0 = match to {
            Move::Step(direction) => panel.step(self.0, direction),
            Move::To(piece) => panel.has(piece).then_some(piece)?,
        };
        Some(self.0)
    }

    /// After a change of panel, goes to its first tile if the selected piece has gone.
    #[cfg(feature = "ui")]
    pub(crate) fn stay_on(&mut self, panel: &Panel) {
        if !panel.has(self.0) {
            *self = Self::new(panel);
        }
    }
}
