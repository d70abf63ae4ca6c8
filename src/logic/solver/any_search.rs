//! Hands any puzzle to the solver for its number of states.

use std::any::Any;
use std::rc::Rc;

use super::modular::ModularSearch;
use super::two_states::TwoStateSearch;
use super::{AnyAnswer, AnySolution, Solver};
use crate::logic::any::{Lights, Machine, Setup, States};

/// Solves the boards of one setup. It is cheap to clone.
#[derive(Clone)]
pub struct AnySolver {
    pub(crate) setup: Rc<Setup>,
    pub(crate) machine: Machine,
    /// It is of use with two states alone, where every search shares its elimination.
    pub(crate) two_states: Solver,
    pub(crate) begin: BeginSearch,
}

/// Begins the search for presses that add one of these needs to the lights.
pub type BeginSearch = fn(&AnySolver, Vec<Lights>) -> Box<dyn SolutionSearch>;

impl AnySolver {
    /// Each puzzle goes to the solver for its number of states.
    pub const EITHER: BeginSearch = |solver, needs| match solver.machine.states() {
        States::TWO => Self::TWO_STATES(solver, needs),
        _ => Self::MODULAR(solver, needs),
    };
    pub const TWO_STATES: BeginSearch = |solver, needs| {
        Box::new(TwoStateSearch::new(
            solver.machine.clone(),
            solver.two_states.clone(),
            &needs,
        ))
    };
    /// It takes two states too, but is slower than their own solver on a large board.
    pub const MODULAR: BeginSearch =
        |solver, needs| Box::new(ModularSearch::new(solver.machine.clone(), needs));

    pub(crate) fn new(setup: Rc<Setup>) -> Self {
        Self::with(setup, Self::EITHER)
    }

    /// A wasm module that names one method holds no code for the other.
    pub(crate) fn with(setup: Rc<Setup>, begin: BeginSearch) -> Self {
        let machine = setup.machine();
        Self {
            two_states: Solver::new(machine.wiring().clone()),
            machine,
            setup,
            begin,
        }
    }

    /// Begins a search for the fewest presses that bring these lights to the goal.
    pub(crate) fn search(&self, lights: &Lights) -> AnySearch {
        AnySearch {
            search: (self.begin)(self, self.setup.needs(lights)),
            progress: 0,
        }
    }
}

/// A search for the shortest solution. Proofs are left out, so that a wasm module which asks for none holds no code for them.
pub trait SolutionSearch: Any + Send {
    /// Works for one slice. `None` means that there is more to do, and `Some(None)` that there is no solution.
    fn advance_to_solution(&mut self) -> Option<Option<AnySolution>>;
    /// How far it has come, out of 100.
    fn progress(&self) -> usize;
}

/// The work on one [`AnyPuzzle`](crate::logic::AnyPuzzle), done a slice at a time so that a page
/// can stay responsive. Dropping it cancels it. Every device gets the same answer.
pub struct AnySearch {
    search: Box<dyn SolutionSearch>,
    progress: usize,
}

impl AnySearch {
    /// Works for a millisecond or a few. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<AnyAnswer> {
        if let Some(solution) = self.advance_to_solution()? {
            return Some(AnyAnswer::Solvable(solution));
        }
        // The trait has no method for proofs, so they are reached through the concrete type.
        let search: &mut dyn Any = &mut *self.search;
        let proof = match search.downcast_mut::<TwoStateSearch>() {
            Some(search) => search.advance_to_proof(),
            None => search.downcast_mut::<ModularSearch>()?.advance_to_proof(),
        };
        self.note_progress(proof.is_some());
        proof.map(AnyAnswer::Unsolvable)
    }

    /// The same, but an unsolvable puzzle ends with no proof.
    pub(crate) fn advance_to_solution(&mut self) -> Option<Option<AnySolution>> {
        let solution = self.search.advance_to_solution();
        self.note_progress(matches!(solution, Some(Some(_))));
        solution
    }

    fn note_progress(&mut self, is_done: bool) {
        let progress = if is_done {
            100
        } else {
            self.search.progress().min(99)
        };
        self.progress = progress.max(self.progress);
    }

    /// How far the search has come, from 0 to 100. It never falls.
    pub fn progress(&self) -> u8 {
        self.progress as u8
    }
}
