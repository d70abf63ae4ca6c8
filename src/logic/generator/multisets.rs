//! The engine for puzzles with more than two states, the goal `same`, or switches that stand apart.
//! It solves each board that a [`MultisetScramble`] proposes, until the scramble accepts one.

use super::multiset_scramble::MultisetScramble;
use super::{GenerateError, Generated, Wanted, board_solved_by};
use crate::logic::{AnySearch, AnySolver, Lights};

pub(super) struct MultisetGenerator {
    scramble: MultisetScramble,
    /// The board that is being solved, and its search.
    trial: Option<(Lights, AnySearch)>,
}

impl MultisetGenerator {
    pub(super) fn new(solver: &AnySolver, wanted: Wanted, seed: u64) -> Self {
        Self {
            scramble: MultisetScramble::new(solver, wanted, seed),
            trial: None,
        }
    }

    /// Works for one slice. `None` means that there is more to do.
    pub(super) fn advance(
        &mut self,
        solver: &AnySolver,
    ) -> Option<Result<Generated, GenerateError>> {
        let (_, search) = self.trial.get_or_insert_with(|| {
            let board = board_solved_by(&self.scramble.presses, solver);
            let search = solver.search(&board);
            (board, search)
        });
        let Some(solution) = search.advance_to_solution()? else {
            return Some(Err(GenerateError::NothingToPress));
        };
        let (start, _) = self.trial.take()?;
        let verdict = self.scramble.judge(&solution)?;
        Some(verdict.map(|()| Generated::new(solver, start, solution)))
    }

    pub(super) fn progress(&self) -> u8 {
        // The number of solves is not known, so the estimate nears 100 without reaching it.
        (99 * self.scramble.solves / (self.scramble.solves + 12)) as u8
    }
}
