//! Makes puzzles: by difficulty, by par, by level and by date.
//!
//! Every board is made by pressing switches of a solved one, so it is solvable.
//! The work is in learning its par, since some presses may have a short cut.
//!
//! [`Generator`] runs one of two engines. [`two_states`] serves puzzles with two states, a switch
//! on each tile and a single way to meet the goal. [`multisets`] serves all the others. Each module
//! opens with its method.
//!
//! | Module | Does |
//! | --- | --- |
//! | [`hardness`] | Turns a difficulty or a level into a par |
//! | [`par_search`] | Decides which two-state board to solve next, and when to stop |
//! | [`wiring_stats`] | Finds the tiles worth pressing, the cost of a solve and a bound on par |
//! | [`par_sampling`] | Finds the expert par from a fixed sample of puzzles |
//! | [`set_packing`] | Replaces sampling where the solver may not prove a length |
//! | [`scramble`] | Presses random tiles until the board has a given par |
//! | [`hill_climbing`] | Looks for an exact par that may be rare |
//! | [`par_table`] | Tabulates the par of every puzzle on a small board |
//! | [`multiset_scramble`] | Does the work of the six above for [`multisets`] |
//!
//! Levels and dailies must never change. So the constants in [`wiring_stats`], [`par_sampling`],
//! [`multiset_scramble`] and [`hardness`], a scramble's number of tries, and the week of dailies
//! are all fixed.

mod error;
mod hardness;
mod hill_climbing;
mod multiset_scramble;
mod multisets;
mod par_sampling;
mod par_search;
mod par_table;
mod scramble;
mod set_packing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod two_states;
mod wiring_stats;

pub use error::GenerateError;
pub use hardness::{Difficulty, Hardness};
use multisets::MultisetGenerator;
use two_states::TwoStateGenerator;

use super::{
    AnyPuzzle, AnySolution, AnySolver, Daily, Date, Goal, Lights, Position, Presses, Setup,
    SetupError, States, Wiring,
};

/// A puzzle in the making. It works a slice at a time, so that a page can stay
/// responsive, and dropping it cancels it.
///
/// ```
/// use lights_out::logic::{Generator, Hardness, Rule, Setup, Size, States};
///
/// let setup = Setup {
///     states: States::new(3)?,
///     ..Setup::new(Rule::Cross, Size::new(5, 5)?)
/// };
/// let generated = Generator::new(setup.clone(), Hardness::Par(15), 2026)?.finish()?;
/// assert_eq!(generated.solution.total(), 15);
///
/// let level = Generator::level(setup, 12)?.finish()?;
/// assert_eq!(level.puzzle.board().to_string(), "00011-01220-22012-22212-22020");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Generator {
    solver: AnySolver,
    engine: Engine,
    result: Option<Result<Generated, GenerateError>>,
}

#[expect(
    clippy::large_enum_variant,
    reason = "generators are few, and are seldom moved"
)]
enum Engine {
    TwoStates(TwoStateGenerator),
    Multisets(MultisetGenerator),
}

/// A new puzzle, which is solvable and is not solved already.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: AnyPuzzle,
    /// The shortest solution known. If it is proven, its total is the puzzle's par.
    pub solution: AnySolution,
}

impl Generated {
    fn new(solver: &AnySolver, start: Lights, solution: AnySolution) -> Self {
        let setup = Setup::clone(&solver.setup);
        let puzzle = AnyPuzzle { setup, start };
        Self { puzzle, solution }
    }
}

/// Which puzzle of a setup to make.
#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    /// A random puzzle, drawn with this seed.
    Random(Hardness, u64),
    /// A level, counted from 1.
    Level(u32),
    Daily(Date),
}

impl Wanted {
    fn seed(self, wiring: &Wiring) -> u64 {
        match self {
            Self::Random(_, seed) => seed,
            // The first tile's effect tells the rules apart, so that their levels do not share solutions.
            Self::Level(level) => u64::from(level) << 32 ^ wiring.effect(Position::new(0)).0[0],
            Self::Daily(date) => date.number() as u64,
        }
    }
}

impl Generator {
    /// Begins a random puzzle. Within one release, the same seed gives the same puzzle.
    pub fn new(setup: Setup, hardness: Hardness, seed: u64) -> Result<Self, SetupError> {
        Self::checked(setup, Wanted::Random(hardness, seed))
    }

    /// Begins a level, which is the same board on every device and in every
    /// release. Levels count from 1, and 0 is taken as 1.
    pub fn level(setup: Setup, level: u32) -> Result<Self, SetupError> {
        Self::checked(setup, Wanted::Level(level.max(1)))
    }

    /// Begins the puzzle of a date, which is the same board on every device and in every release.
    ///
    /// ```
    /// use lights_out::logic::Generator;
    ///
    /// let wednesday = Generator::daily("2026-12-23".parse()?).finish()?;
    /// assert_eq!(wednesday.puzzle.summary(), "4x4, rule kishi, goal on");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn daily(date: Date) -> Self {
        Self::with_solver(AnySolver::new(Daily::of(date).setup()), Wanted::Daily(date))
    }

    fn checked(setup: Setup, wanted: Wanted) -> Result<Self, SetupError> {
        setup.check(None)?;
        Ok(Self::with_solver(AnySolver::new(setup), wanted))
    }

    /// Begins a puzzle of the solver's setup, sharing the solver's elimination.
    pub(crate) fn with_solver(solver: AnySolver, wanted: Wanted) -> Self {
        let (setup, seed) = (&solver.setup, wanted.seed(solver.machine.wiring()));
        let engine = if setup.states == States::TWO
            && setup.goal != Goal::Same
            && setup.panel().apart == 0
        {
            Engine::TwoStates(TwoStateGenerator::new(wanted, seed))
        } else {
            Engine::Multisets(MultisetGenerator::new(&solver, wanted, seed))
        };
        Self {
            solver,
            engine,
            result: None,
        }
    }

    /// Works for a millisecond or a few. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<Result<Generated, GenerateError>> {
        if self.result.is_none() {
            self.result = match &mut self.engine {
                Engine::TwoStates(engine) => engine.advance(&self.solver),
                Engine::Multisets(engine) => engine.advance(&self.solver),
            };
        }
        self.result.clone()
    }

    /// Runs every remaining slice.
    pub fn finish(mut self) -> Result<Generated, GenerateError> {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }

    /// An estimate of how far the work has come, from 0 to 100. It never falls.
    pub fn progress(&self) -> u8 {
        match &self.engine {
            _ if self.result.is_some() => 100,
            Engine::TwoStates(engine) => engine.progress(),
            Engine::Multisets(engine) => engine.progress(),
        }
    }
}

fn board_solved_by(presses: &Presses, solver: &AnySolver) -> Lights {
    solver.machine.before(presses, solver.setup.goal_lights())
}
