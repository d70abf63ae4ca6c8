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

/// Makes a puzzle a slice at a time, as a [`Generator`] does. The generator is boxed, so that
/// a wasm module holds code only for those that it constructs.
pub struct AnyGenerator {
    solver: AnySolver,
    generator: Box<dyn Generate>,
}

trait Generate {
    fn deal(&mut self, solver: &AnySolver) -> Option<Result<Dealt, GenerateError>>;
    fn percent_done(&self) -> u8;
}

impl AnyGenerator {
    pub(crate) fn new(solver: &AnySolver, target: Target, seed: u64) -> Self {
        let two_states = || Generator::new(&solver.two_states, target, seed);
        Self::begin(solver, &two_states, Wanted::Target(target), seed)
    }

    /// Begins a level, which is the same board on every device and in every release.
    pub(crate) fn level(solver: &AnySolver, level: u32) -> Self {
        let level = level.max(1);
        let two_states = || Generator::level(&solver.two_states, level);
        let seed = super::level_seed(solver.machine.wiring(), level);
        Self::begin(solver, &two_states, Wanted::Level(level), seed)
    }

    pub(crate) fn daily(solver: &AnySolver, date: Date) -> Self {
        Self {
            generator: Box::new(Generator::daily(&solver.two_states, date)),
            solver: solver.clone(),
        }
    }

    fn begin(
        solver: &AnySolver,
        two_states: &dyn Fn() -> Generator,
        wanted: Wanted,
        seed: u64,
    ) -> Self {
        let setup = &solver.setup;
        let generator: Box<dyn Generate> =
            if setup.states == States::TWO && setup.aim != Aim::Same && setup.panel().apart == 0 {
                Box::new(two_states())
            } else {
                let scramble = MultisetScramble::new(solver, wanted, seed);
                Box::new(Multisets {
                    scramble,
                    trial: None,
                })
            };
        let solver = solver.clone();
        Self { solver, generator }
    }

    /// Works for a millisecond or a few. `None` means that there is more to do.
    pub(crate) fn advance(&mut self) -> Option<Result<Dealt, GenerateError>> {
        self.generator.deal(&self.solver)
    }

    /// An estimate of how far the work has come, from 0 to 100.
    pub(crate) fn progress(&self) -> u8 {
        self.generator.percent_done()
    }
}

fn board_solved_by(presses: &Presses, solver: &AnySolver) -> Lights {
    solver.machine.before(presses, solver.setup.goal())
}

/// For two states, a switch on each tile and one goal. The released levels and dailies come from this.
impl Generate for Generator {
    fn deal(&mut self, solver: &AnySolver) -> Option<Result<Dealt, GenerateError>> {
        Some(self.advance()?.map(|generated| {
            let solution = Presses::ones(&generated.presses, solver.machine.switch_slots());
            Dealt {
                start: board_solved_by(&solution, solver),
                solution,
                proven: generated.proven,
            }
        }))
    }

    fn percent_done(&self) -> u8 {
        self.progress()
    }
}

struct Multisets {
    scramble: MultisetScramble,
    /// The board that is being solved.
    trial: Option<(Lights, AnySearch)>,
}

impl Generate for Multisets {
    fn deal(&mut self, solver: &AnySolver) -> Option<Result<Dealt, GenerateError>> {
        let (_, search) = self.trial.get_or_insert_with(|| {
            let board = board_solved_by(&self.scramble.presses, solver);
            let search = solver.search(&board);
            (board, search)
        });
        let Some(solution) = search.advance_to_solution()? else {
            return Some(Err(GenerateError::NothingToPress));
        };
        let (start, _) = self.trial.take()?;
        Some(self.scramble.judge(&solution)?.map(|()| Dealt {
            start,
            proven: solution.is_proven(),
            solution: solution.presses,
        }))
    }

    fn percent_done(&self) -> u8 {
        // The number of solves is not known, so the estimate nears 100 without reaching it.
        (99 * self.scramble.solves / (self.scramble.solves + 12)) as u8
    }
}
