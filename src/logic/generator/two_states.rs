//! The engine for puzzles with two states, a switch on each tile and a single way to meet the goal.
//! It solves each board that a [`ParSearch`] proposes, until the search accepts one.

use super::par_search::{Candidate, ParSearch, Step};
use super::{GenerateError, Generated, Wanted, board_solved_by};
use crate::logic::{AnySolution, AnySolver, Search, TileSet};

/// The work in one slice, in the units of `WiringStats::solve_cost`.
const SLICE: usize = 1 << 19;

pub(super) struct TwoStateGenerator {
    wanted: Wanted,
    seed: u64,
    /// This is made once the elimination is finished.
    par_search: Option<ParSearch>,
    /// The presses that make the board last tried, or a shorter way to it.
    best: Candidate,
    search: Option<Search>,
    solves: usize,
    progress: u8,
}

impl TwoStateGenerator {
    pub(super) fn new(wanted: Wanted, seed: u64) -> Self {
        Self {
            wanted,
            seed,
            par_search: None,
            best: Candidate::unproven(TileSet::EMPTY),
            search: None,
            solves: 0,
            progress: 0,
        }
    }

    pub(super) fn progress(&self) -> u8 {
        self.progress
    }

    /// Works for one slice. `None` means that there is more to do.
    pub(super) fn advance(
        &mut self,
        solver: &AnySolver,
    ) -> Option<Result<Generated, GenerateError>> {
        let elimination = solver.two_states.elimination()?;
        let par_search = self
            .par_search
            .get_or_insert_with(|| ParSearch::new(elimination, self.wanted, self.seed));
        let mut spent = 0;
        while spent < SLICE {
            if let Some(search) = &mut self.search {
                let answer = search.advance_to_solution();
                // The number of solves is not known, so the estimate nears 100
                // without reaching it.
                let done = 100 * self.solves + usize::from(search.progress());
                self.progress = (99 * done / (done + 100 + 25 * par_search.stats.samples())) as u8;
                if let Some(solution) = answer?
                    && solution.presses().len() <= self.best.presses.len()
                {
                    self.best = Candidate {
                        presses: solution.presses(),
                        proven: solution.is_proven(),
                    };
                }
                self.search = None;
                self.solves += 1;
                spent += par_search.stats.solve_cost;
            }
            match par_search.next(elimination, &self.best) {
                Ok(Step::Solve(presses)) => {
                    self.best = Candidate::unproven(presses);
                    let difference = solver.machine.wiring().effect_of(&presses);
                    self.search = Some(solver.two_states.search(difference));
                }
                Ok(Step::Worked(cost)) => spent += cost,
                Ok(Step::Accept) => {
                    let Candidate { presses, proven } = self.best;
                    let solution =
                        AnySolution::of_two_states(&solver.machine, elimination, &presses, proven);
                    let start = board_solved_by(&solution.presses, solver);
                    return Some(Ok(Generated::new(solver, start, solution)));
                }
                Err(error) => return Some(Err(error)),
            }
        }
        None
    }
}
