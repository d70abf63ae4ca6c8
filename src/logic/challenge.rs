//! The Lizely challenge: one fixed 4×4 board, scored by a check.

use super::{
    Cursor, Direction, Flip, Grid, Move, Picture, Piece, Position, Rule, Size, TileSet, Wiring,
};

const START: [usize; 6] = [1, 2, 3, 5, 9, 10];

/// Where a run stands. `Solved` and `Locked` last until a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The board takes presses.
    Playing,
    /// The goal was reached.
    Solved,
    /// The last mistake was spent.
    Locked,
}

/// What a check found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There were too few moves to judge, which does not count as a mistake.
    Incomplete,
    /// Every light is off.
    Solved,
    /// A light is on, and play goes on.
    Mistake,
    /// A light is on, and that was the last mistake.
    Locked,
}

/// One run of the challenge. A transition that is refused returns `None` and
/// changes nothing.
///
/// ```
/// use lights_out::logic::{Challenge, Position, Verdict};
///
/// let mut run = Challenge::new();
/// run.press(Position::new(15));
/// assert_eq!(run.board().draw('\n'), "0111\n\
///                                     0100\n\
///                                     0111\n\
///                                     0011");
/// assert_eq!(run.check(), Some(Verdict::Incomplete));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    wiring: Wiring,
    lit: TileSet,
    cursor: Cursor,
    moves: usize,
    mistakes: usize,
    phase: Phase,
}

impl Challenge {
    /// A check is judged from this many moves on.
    pub const MIN_MOVES: usize = 5;
    /// This many mistakes lock the run.
    pub const MAX_MISTAKES: usize = 2;
    /// The score of every solved run.
    pub const FULL_SCORE: usize = 1000;

    /// A run at its start.
    pub fn new() -> Self {
        let lit = START.into_iter().map(Position::new).collect();
        let wiring = Rule::Cross.wiring(Grid::full(Size::square(4)), false);
        Self {
            cursor: Cursor::new(&(*wiring.grid()).into()),
            wiring,
            lit,
            moves: 0,
            mistakes: 0,
            phase: Phase::Playing,
        }
    }

    /// Selects the tile, flips its cross and counts a move.
    pub fn press(&mut self, tile: Position) -> Option<Flip> {
        self.select(tile)?;
        self.moves = self.moves.saturating_add(1);
        Some(self.wiring.press(&mut self.lit, tile))
    }

    /// Moves the cursor to the tile, and returns it.
    pub fn select(&mut self, tile: Position) -> Option<Position> {
        self.move_cursor(Move::To(Piece::Tile(tile)))
    }

    /// Moves the cursor one tile, stopping at the edges, and returns where it is.
    pub fn step(&mut self, direction: Direction) -> Option<Position> {
        self.move_cursor(Move::Step(direction))
    }

    pub(crate) fn move_cursor(&mut self, to: Move) -> Option<Position> {
        if self.phase != Phase::Playing {
            return None;
        }
        let grid = *self.wiring.grid();
        self.cursor.go(to, &grid.into())?.tile()
    }

    /// Judges the lights as they are now.
    pub fn check(&mut self) -> Option<Verdict> {
        if self.phase != Phase::Playing {
            return None;
        }
        if self.moves < Self::MIN_MOVES {
            return Some(Verdict::Incomplete);
        }
        if self.lit.is_empty() {
            self.phase = Phase::Solved;
            return Some(Verdict::Solved);
        }
        self.mistakes += 1;
        if self.mistakes < Self::MAX_MISTAKES {
            return Some(Verdict::Mistake);
        }
        self.phase = Phase::Locked;
        Some(Verdict::Locked)
    }

    /// Restores everything to the start, from any phase.
    pub fn restart(&mut self) {
        *self = Self::new();
    }

    /// The tiles, and what each one flips.
    pub fn wiring(&self) -> &Wiring {
        &self.wiring
    }

    /// The board as it stands.
    pub fn board(&self) -> Picture {
        Picture::from_lit(*self.wiring.grid(), &self.lit)
    }

    /// The lights that are on.
    pub fn lit(&self) -> TileSet {
        self.lit
    }

    /// The selected tile.
    pub fn cursor(&self) -> Position {
        self.cursor.piece().tile().unwrap_or_default()
    }

    /// The number of presses, including any that cancelled an earlier one.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The number of checks that found a light on.
    pub fn mistakes(&self) -> usize {
        self.mistakes
    }

    /// [`Challenge::FULL_SCORE`] once solved, and 0 until then.
    pub fn score(&self) -> usize {
        if self.phase == Phase::Solved {
            Self::FULL_SCORE
        } else {
            0
        }
    }

    /// Where the run stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }
}

impl Default for Challenge {
    fn default() -> Self {
        Self::new()
    }
}
