//! Hands any puzzle to the solver for its number of states.

use std::sync::Arc;

use super::modular::ModularSearch;
use super::two_states::TwoStateSearch;
use super::{AnyAnswer, AnySolution, Solver};
use crate::logic::{Lights, Machine, Setup, States};

/// Solves the boards of one setup. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct AnySolver {
    pub(crate) setup: Arc<Setup>,
    pub(crate) machine: Machine,
    /// This solver is used only when the puzzle has two states. All searches share its elimination.
    pub(crate) two_states: Solver,
}

impl AnySolver {
    /// The setup must be one that passes [`Setup::check`].
    pub(crate) fn new(setup: Setup) -> Self {
        let machine = setup.machine();
        Self {
            setup: Arc::new(setup),
            two_states: Solver::new(machine.wiring().clone()),
            machine,
        }
    }

    /// Begins a search for the fewest presses that bring these lights to the goal.
    pub(crate) fn search(&self, lights: &Lights) -> AnySearch {
        let (machine, needs) = (self.machine.clone(), self.setup.needs(lights));
        let engine = match machine.states() {
            States::TWO => Engine::TwoStates(TwoStateSearch::new(
                machine,
                self.two_states.clone(),
                &needs,
            )),
            _ => Engine::Modular(ModularSearch::new(machine, needs)),
        };
        AnySearch {
            engine,
            progress: 0,
        }
    }
}

/// The work on one [`AnyPuzzle`](crate::logic::AnyPuzzle), done a slice at a time so that a page
/// can stay responsive. Dropping it cancels it. Every device gets the same answer.
pub struct AnySearch {
    engine: Engine,
    progress: usize,
}

#[expect(
    clippy::large_enum_variant,
    reason = "searches are few, and are seldom moved"
)]
enum Engine {
    TwoStates(TwoStateSearch),
    Modular(ModularSearch),
}

impl AnySearch {
    /// Works for a millisecond or a few. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<AnyAnswer> {
        if let Some(solution) = self.advance_to_solution()? {
            return Some(AnyAnswer::Solvable(solution));
        }
        let proof = match &mut self.engine {
            Engine::TwoStates(search) => search.advance_to_proof(),
            Engine::Modular(search) => search.advance_to_proof(),
        };
        self.note_progress(proof.is_some());
        proof.map(AnyAnswer::Unsolvable)
    }

    /// Like [`AnySearch::advance`], but it skips the search for a proof: an unsolvable puzzle gives `Some(None)`.
    pub(crate) fn advance_to_solution(&mut self) -> Option<Option<AnySolution>> {
        let solution = match &mut self.engine {
            Engine::TwoStates(search) => search.advance_to_solution(),
            Engine::Modular(search) => search.advance_to_solution(),
        };
        self.note_progress(matches!(solution, Some(Some(_))));
        solution
    }

    fn note_progress(&mut self, is_done: bool) {
        let progress = match &self.engine {
            _ if is_done => 100,
            Engine::TwoStates(search) => search.progress().min(99),
            Engine::Modular(search) => search.progress().min(99),
        };
        self.progress = progress.max(self.progress);
    }

    /// How far the search has come, from 0 to 100. It never falls.
    pub fn progress(&self) -> u8 {
        self.progress as u8
    }
}
