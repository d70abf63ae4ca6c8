//! Free play: a puzzle with a history, a par and help.

mod help;

pub(crate) use help::Aid;

use help::Help;

use super::{Cursor, Flip, Goal, Move, Position, Puzzle, Solver, TileSet};

/// One attempt at a puzzle. Reaching the goal ends it, until a restart.
pub(crate) struct Run {
    puzzle: Puzzle,
    solver: Solver,
    solution: TileSet,
    proven: bool,
    lit: TileSet,
    cursor: Cursor,
    moves: Vec<Position>,
    undone: Vec<Position>,
    help: Help,
}

impl Run {
    /// Starts the puzzle that these presses solve, given whether they are proven the fewest.
    pub(crate) fn new(solver: Solver, goal: Goal, solution: TileSet, proven: bool) -> Self {
        let wiring = solver.wiring();
        let start = goal.lights(wiring.grid()) ^ wiring.effect_of(&solution);
        Self {
            puzzle: Puzzle::new(wiring.clone(), start, goal),
            cursor: Cursor::new(wiring.grid()),
            solver,
            solution,
            proven,
            lit: start,
            moves: Vec::new(),
            undone: Vec::new(),
            help: Help::new(solution),
        }
    }

    pub(crate) fn press(&mut self, tile: Position) -> Option<Flip> {
        self.move_cursor(Move::To(tile))?;
        self.undone.clear();
        self.moves.push(tile);
        Some(self.flip(tile))
    }

    pub(crate) fn undo(&mut self) -> Option<Flip> {
        let tile = self.move_cursor(Move::To(*self.moves.last()?))?;
        self.undone.extend(self.moves.pop());
        Some(self.flip(tile))
    }

    pub(crate) fn redo(&mut self) -> Option<Flip> {
        let tile = self.move_cursor(Move::To(*self.undone.last()?))?;
        self.moves.extend(self.undone.pop());
        Some(self.flip(tile))
    }

    /// A won run refuses this, and with it every press.
    pub(crate) fn move_cursor(&mut self, to: Move) -> Option<Position> {
        if self.is_won() {
            return None;
        }
        self.cursor.go(to, self.puzzle.wiring().grid())
    }

    fn flip(&mut self, tile: Position) -> Flip {
        let flip = self.puzzle.wiring().press(&mut self.lit, tile);
        self.keep_help_up_with(tile);
        flip
    }

    /// Goes back to the start. Help that was given still counts, since the player now knows it.
    pub(crate) fn restart(&mut self) {
        let helped = self.was_helped();
        *self = Self::new(
            self.solver.clone(),
            self.puzzle.goal(),
            self.solution,
            self.proven,
        );
        self.help.was_given = helped;
    }

    /// Replays a saved history on a run that is at its start.
    pub(crate) fn resume(&mut self, moves: Vec<Position>, undone: Vec<Position>, helped: bool) {
        for &tile in &moves {
            self.move_cursor(Move::To(tile));
            self.flip(tile);
        }
        (self.moves, self.undone, self.help.was_given) = (moves, undone, helped);
    }

    /// Shows a win whose moves are no longer known.
    pub(crate) fn skip_to_goal(&mut self) {
        self.lit ^= self.puzzle.difference(self.lit);
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn lit(&self) -> TileSet {
        self.lit
    }

    pub(crate) fn cursor(&self) -> Position {
        self.cursor.tile()
    }

    pub(crate) fn moves(&self) -> &[Position] {
        &self.moves
    }

    /// The moves that Redo would make, the next one last.
    pub(crate) fn undone(&self) -> &[Position] {
        &self.undone
    }

    pub(crate) fn is_won(&self) -> bool {
        self.puzzle.difference(self.lit).is_empty()
    }

    /// The fewest moves that win, where that is proven.
    pub(crate) fn par(&self) -> Option<usize> {
        self.proven.then(|| self.solution.len())
    }

    /// The length of the best known solution, which stands in for an unknown par.
    pub(crate) fn best_known(&self) -> usize {
        self.solution.len()
    }

    pub(crate) fn stars(&self) -> u8 {
        stars(self.moves.len(), self.best_known())
    }
}

/// Three stars at par, two within [`most_for_two_stars`], and otherwise one.
pub(crate) fn stars(moves: usize, par: usize) -> u8 {
    1 + u8::from(moves <= most_for_two_stars(par)) + u8::from(moves <= par)
}

/// Half as many moves again as par, and two more at least.
pub(crate) fn most_for_two_stars(par: usize) -> usize {
    par + (par / 2).max(2)
}
