//! Shortest solutions, and proofs that there is none, for any wiring.
//!
//! [`AnySolver`] takes any puzzle. It hands one with two states to [`Solver`], by way of
//! [`two_states`], and one with more to [`modular`]. The other modules here are the steps of
//! [`Solver`], over GF(2), and each opens with its mathematics.
//!
//! | Module | Does |
//! | --- | --- |
//! | [`elimination`] | Merges identical presses, reaches reduced echelon form, and splits the null space into independent parts |
//! | [`minimum_weight`] | Chooses the searches for each part |
//! | [`walsh_hadamard`] | Weighs every solution of a part of nullity 24 or less, four to a machine word |
//! | [`information_set`], [`basis_reduction`], [`gray_code`], [`tabu`] | Shorten a larger part's solution, in that order, until one of them proves it |
//! | [`parity_check`] | Finds a small proof and a small repair for an unsolvable board |

mod answer;
mod any_answer;
mod any_solver;
mod basis_reduction;
mod bits;
mod budget;
pub(crate) mod elimination;
mod gray_code;
mod information_set;
mod minimum_weight;
mod modular;
mod parity_check;
mod tabu;
#[cfg(test)]
mod tests;
mod two_states;
mod walsh_hadamard;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub use answer::{Answer, Proof, Solution};
pub use any_answer::{AnyAnswer, AnyProof, AnySolution};
pub use any_solver::AnySearch;
pub(crate) use any_solver::AnySolver;
use budget::Budget;
use elimination::{Elimination, Eliminator};
pub(crate) use minimum_weight::PROVEN_NULLITY;
use minimum_weight::{Effort, MinimumWeightSearch};
use parity_check::ParityCheckSearch;

use super::{TileSet, Wiring};

/// Solves the two-state boards of one wiring. It is cheap to clone, and the clones share
/// one elimination, which the first search carries out.
///
/// The same board gets the same answer on every device. Which of several equally
/// short solutions that is may change from one release to the next.
///
/// ```
/// use lights_out::logic::{Answer, Grid, Rule, Size, Solver};
///
/// let grid = Grid::full(Size::new(5, 5)?);
/// let solver = Solver::new(Rule::Cross.wiring(grid, false));
/// let Answer::Solvable(solution) = solver.solve(grid.tiles()) else {
///     panic!("a cross board with every light on can always be cleared");
/// };
/// assert_eq!(solution.presses().len(), 15);
/// assert!(solution.is_proven());
/// # Ok::<(), lights_out::logic::SizeError>(())
/// ```
#[derive(Clone)]
pub struct Solver(Arc<SolverState>);

/// What the clones of a solver share.
struct SolverState {
    wiring: Wiring,
    eliminator: Mutex<Eliminator>,
    elimination: OnceLock<Elimination>,
}

impl Solver {
    /// A solver for this wiring. It does no work until it is searched.
    pub fn new(wiring: Wiring) -> Self {
        Self(Arc::new(SolverState {
            wiring,
            eliminator: Mutex::default(),
            elimination: OnceLock::new(),
        }))
    }

    /// The tiles, and what each one flips.
    pub fn wiring(&self) -> &Wiring {
        &self.0.wiring
    }

    /// Begins a search for presses that flip just these lights, which are the ones
    /// that differ from the goal. A light where there is no tile is dropped.
    pub fn search(&self, difference: TileSet) -> Search {
        Search {
            solver: self.clone(),
            difference: difference & self.wiring().grid().tiles(),
            shortest: None,
            proof: None,
            progress: 0,
        }
    }

    /// Runs a [search](Self::search) to its end.
    pub fn solve(&self, difference: TileSet) -> Answer {
        let mut search = self.search(difference);
        loop {
            if let Some(answer) = search.advance() {
                return answer;
            }
        }
    }

    /// Works on the elimination for one slice if it is unfinished, and gives it once it is finished.
    pub(crate) fn elimination(&self) -> Option<&Elimination> {
        self.eliminate(&mut Budget::slice(), &mut 0)
    }

    fn eliminate(&self, budget: &mut Budget, progress: &mut usize) -> Option<&Elimination> {
        let shared = &*self.0;
        let lock = shared.eliminator.lock();
        let mut eliminator = lock.unwrap_or_else(PoisonError::into_inner);
        if let Some(elimination) = shared.elimination.get() {
            return Some(elimination);
        }
        let finished = eliminator.advance(&shared.wiring, budget);
        *progress = eliminator.progress() * ELIMINATION_SHARE / 100;
        finished.map(|elimination| shared.elimination.get_or_init(|| elimination))
    }
}

/// The share of a search's progress that stands for the elimination, out of 100.
const ELIMINATION_SHARE: usize = 10;

/// The work on one board, done a slice at a time so that a page can stay
/// responsive. Dropping it cancels it.
pub struct Search {
    solver: Solver,
    difference: TileSet,
    /// Once the elimination is done, the search for a solution, if the board has one.
    shortest: Option<Option<Box<MinimumWeightSearch>>>,
    proof: Option<Box<ParityCheckSearch>>,
    progress: usize,
}

fn overall_progress(is_done: bool, after_elimination: usize) -> usize {
    match is_done {
        true => 100,
        false => ELIMINATION_SHARE + after_elimination * (99 - ELIMINATION_SHARE) / 100,
    }
}

impl Search {
    /// Works for about a millisecond. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<Answer> {
        if let Some(solution) = self.advance_to_solution()? {
            return Some(Answer::Solvable(solution));
        }
        let (elimination, tiles) = (
            self.solver.0.elimination.get()?,
            self.solver.wiring().grid().tiles(),
        );
        let search = self.proof.get_or_insert_with(|| {
            let left = elimination.reduce(&self.difference).lights;
            Box::new(ParityCheckSearch::new(&left, elimination))
        });
        let proof = search.advance(&tiles, elimination, &mut Budget::slice());
        self.progress = overall_progress(proof.is_some(), search.progress());
        proof.map(Answer::Unsolvable)
    }

    /// Like [`Search::advance`], but it skips the search for a proof: an unsolvable board gives `Some(None)`.
    pub(crate) fn advance_to_solution(&mut self) -> Option<Option<Solution>> {
        let budget = &mut Budget::slice();
        let elimination = self.solver.eliminate(budget, &mut self.progress)?;
        let search = self.shortest.get_or_insert_with(|| {
            let row = elimination.reduce(&self.difference);
            row.lights
                .is_empty()
                .then(|| Box::new(MinimumWeightSearch::new(&row.presses, Effort::Full)))
        });
        let Some(search) = search else {
            return Some(None);
        };
        let presses = search.advance(&elimination.parts, budget);
        self.progress =
            overall_progress(presses.is_some(), search.progress(elimination.parts.len()));
        Some(Some(Solution {
            presses: presses?,
            proven: search.proven,
            nullity: self.solver.wiring().grid().tiles().len() - elimination.rank(),
        }))
    }

    /// How far the search has come, from 0 to 100. It never falls.
    pub fn progress(&self) -> u8 {
        self.progress as u8
    }
}
