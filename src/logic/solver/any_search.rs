//! Hands any puzzle to the solver for its number of states.

use super::AnyAnswer;
use super::modular::ModularSearch;
use super::two_states::TwoStateSearch;
use crate::logic::any::{Lights, Machine, States};

/// The work on one [`AnyPuzzle`](crate::logic::AnyPuzzle), done a slice at a time so that a page
/// can stay responsive. Dropping it cancels it. Every device gets the same answer.
pub struct AnySearch {
    engine: Engine,
    progress: usize,
}

enum Engine {
    TwoStates(Box<TwoStateSearch>),
    MoreStates(Box<ModularSearch>),
}

impl AnySearch {
    /// `needs` is what the presses must add to the lights. It has one entry, or one for each uniform board.
    pub(crate) fn new(machine: Machine, needs: Vec<Lights>) -> Self {
        let engine = match machine.states() {
            States::TWO => Engine::TwoStates(Box::new(TwoStateSearch::new(machine, &needs))),
            _ => Engine::MoreStates(Box::new(ModularSearch::new(machine, needs))),
        };
        Self {
            engine,
            progress: 0,
        }
    }

    /// Works for a millisecond or a few. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<AnyAnswer> {
        let (answer, progress) = match &mut self.engine {
            Engine::TwoStates(search) => (search.advance(), search.progress()),
            Engine::MoreStates(search) => (search.advance(), search.progress()),
        };
        self.progress = match answer {
            Some(_) => 100,
            None => progress.min(99).max(self.progress),
        };
        answer
    }

    /// How far the search has come, from 0 to 100. It never falls.
    pub fn progress(&self) -> u8 {
        self.progress as u8
    }
}
