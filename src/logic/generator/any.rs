//! Makes a puzzle for any setup, with the generator that suits it.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::multiset_scramble::{MultisetScramble, Wanted};
use super::{GenerateError, Generator, Target};
use crate::logic::any::{Aim, Lights, Presses, States};
use crate::logic::solver::AnySolver;
use crate::logic::{AnySearch, Date};

/// A starting board, and the shortest solution known for it.
#[derive(Clone)]
pub(crate) struct Dealt {
    pub(crate) start: Lights,
    pub(crate) solution: Presses,
    /// Whether no solution is shorter.
    pub(crate) proven: bool,
}

/// It works a slice at a time, as a [`Generator`] does.
pub(crate) struct AnyGenerator {
    solver: AnySolver,
    method: Method,
}

enum Method {
    /// For two states, a switch on each tile and one goal. The released levels and dailies come from this.
    Sets(Box<Generator>),
    /// With the board that is being solved.
    Multisets(Box<MultisetScramble>, Option<(Lights, AnySearch)>),
}

impl AnyGenerator {
    pub(crate) fn new(solver: &AnySolver, target: Target, seed: u64) -> Self {
        let of_sets = || Generator::new(&solver.two_states, target, seed);
        Self::begin(solver, &of_sets, Wanted::Target(target), seed)
    }

    /// Begins a level, which is the same board on every device and in every release.
    pub(crate) fn level(solver: &AnySolver, level: u32) -> Self {
        let of_sets = || Generator::level(&solver.two_states, level);
        let seed = super::level_seed(solver.machine.wiring(), level);
        Self::begin(solver, &of_sets, Wanted::Level(level), seed)
    }

    pub(crate) fn daily(solver: &AnySolver, date: Date) -> Self {
        Self {
            method: Method::Sets(Box::new(Generator::daily(&solver.two_states, date))),
            solver: solver.clone(),
        }
    }

    fn begin(
        solver: &AnySolver,
        of_sets: &dyn Fn() -> Generator,
        wanted: Wanted,
        seed: u64,
    ) -> Self {
        let setup = &solver.setup;
        let method =
            if setup.states == States::TWO && setup.aim != Aim::Same && setup.panel().apart == 0 {
                Method::Sets(Box::new(of_sets()))
            } else {
                Method::Multisets(Box::new(MultisetScramble::new(solver, wanted, seed)), None)
            };
        let solver = solver.clone();
        Self { solver, method }
    }

    /// Works for a millisecond or a few. `None` means that there is more to do.
    pub(crate) fn advance(&mut self) -> Option<Result<Dealt, GenerateError>> {
        let solver = &self.solver;
        let board_of = |presses: &Presses| solver.machine.before(presses, solver.setup.goal());
        match &mut self.method {
            Method::Sets(generator) => Some(generator.advance()?.map(|generated| {
                let solution = Presses::ones(&generated.presses, solver.machine.switch_numbers());
                Dealt {
                    start: board_of(&solution),
                    solution,
                    proven: generated.proven,
                }
            })),
            Method::Multisets(scramble, trial) => {
                let (_, search) = trial.get_or_insert_with(|| {
                    let board = board_of(&scramble.presses);
                    let search = solver.search(&board);
                    (board, search)
                });
                let Some(solution) = search.advance_to_solution()? else {
                    return Some(Err(GenerateError::NothingToPress));
                };
                let (start, _) = trial.take()?;
                let outcome = scramble.judge(&solution)?;
                Some(outcome.map(|()| Dealt {
                    start,
                    proven: solution.is_proven(),
                    solution: solution.presses,
                }))
            }
        }
    }

    /// An estimate of how far the work has come, from 0 to 100.
    pub(crate) fn progress(&self) -> u8 {
        match &self.method {
            Method::Sets(generator) => generator.progress(),
            Method::Multisets(scramble, _) => (99 * scramble.solves / (scramble.solves + 12)) as u8,
        }
    }
}
