//! Makes puzzles: by difficulty, by par, by level and by date.
//!
//! Every board is made by pressing tiles of a solved one, so it is solvable.
//! The work is in learning its par, since some presses may have a short cut.

#[cfg(feature = "ui")]
mod any;
mod error;
mod hill_climbing;
#[cfg(feature = "ui")]
mod multiset_scramble;
mod par_sampling;
mod par_search;
mod par_table;
mod scramble;
mod set_packing;
mod target;
mod wiring_stats;

#[cfg(feature = "ui")]
pub(crate) use any::{AnyGenerator, Dealt};
pub use error::GenerateError;
use par_search::{ParSearch, Request, Step};
pub use target::{Difficulty, Target};

use super::random::Random;
use super::{Daily, Date, Search, Solver, TileSet, Wiring};

/// The work in one slice, in the units of `WiringStats::solve_cost`.
const SLICE: usize = 1 << 19;

/// A puzzle in the making. It works a slice at a time, so that a page can stay
/// responsive, and dropping it cancels it.
///
/// ```
/// use lights_out::logic::{Generator, Goal, Grid, Puzzle, Rule, Size, Solver, Target};
///
/// let grid = Grid::full(Size::new(5, 5)?);
/// let wiring = Rule::Cross.wiring(grid, false);
/// let mut generator = Generator::new(&Solver::new(wiring.clone()), Target::Par(15), 2026);
/// let generated = loop {
///     if let Some(result) = generator.advance() {
///         break result?;
///     }
/// };
/// assert_eq!(generated.presses().len(), 15);
///
/// let start = Goal::Off.lights(&grid) ^ wiring.effect_of(&generated.presses());
/// let puzzle = Puzzle::new(wiring, start, Goal::Off);
/// assert!(!puzzle.start().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Generator {
    solver: Solver,
    request: Request,
    seed: u64,
    par_search: Option<ParSearch>,
    /// The presses that make the board last tried, or a shorter way to it.
    best: Generated,
    search: Option<Search>,
    solves: usize,
    progress: u8,
    result: Option<Result<Generated, GenerateError>>,
}

impl Generator {
    /// Begins a puzzle for the solver's wiring. Within one release, the same
    /// seed gives the same puzzle.
    pub fn new(solver: &Solver, target: Target, seed: u64) -> Self {
        Self::begin(solver, Request::Target(target), seed)
    }

    /// Begins a level, which is the same board on every device and in every
    /// release. Levels count from 1, and 0 is taken as 1.
    pub fn level(solver: &Solver, level: u32) -> Self {
        let level = level.max(1);
        let seed = level_seed(solver.wiring(), level);
        Self::begin(solver, Request::Level(level), seed)
    }

    /// Begins the puzzle of a date, which is the same board on every device and
    /// in every release. [`Daily::of`] says what wiring to build the solver on.
    pub fn daily(solver: &Solver, date: Date) -> Self {
        let par = Daily::of(date).par();
        Self::begin(solver, Request::Daily(par), date.number() as u64)
    }

    fn begin(solver: &Solver, request: Request, seed: u64) -> Self {
        Self {
            solver: solver.clone(),
            request,
            seed,
            par_search: None,
            best: Generated::unproven(TileSet::EMPTY),
            search: None,
            solves: 0,
            progress: 0,
            result: None,
        }
    }

    /// Works for a millisecond or two. `None` means that there is more to do.
    #[inline(never)] // So that the size benchmark can tell it from its caller.
    pub fn advance(&mut self) -> Option<Result<Generated, GenerateError>> {
        if self.result.is_none() {
            self.result = self.work();
        }
        self.result
    }

    /// An estimate of how far the work has come, from 0 to 100. It never falls.
    pub fn progress(&self) -> u8 {
        if self.result.is_some() {
            100
        } else {
            self.progress
        }
    }

    fn work(&mut self) -> Option<Result<Generated, GenerateError>> {
        let elimination = self.solver.elimination()?;
        let par_search = self
            .par_search
            .get_or_insert_with(|| ParSearch::new(elimination, self.request, self.seed));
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
                    self.best = Generated {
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
                    self.best = Generated::unproven(presses);
                    let difference = self.solver.wiring().effect_of(&presses);
                    self.search = Some(self.solver.search(difference));
                }
                Ok(Step::Worked(cost)) => spent += cost,
                Ok(Step::Accept) => return Some(Ok(self.best)),
                Err(error) => return Some(Err(error)),
            }
        }
        None
    }
}

/// A new puzzle, given by its solution, so that it suits either goal. It starts
/// at `goal.lights(grid) ^ wiring.effect_of(&presses)`, which is never the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generated {
    presses: TileSet,
    proven: bool,
}

impl Generated {
    fn unproven(presses: TileSet) -> Self {
        Self {
            presses,
            proven: false,
        }
    }

    /// The shortest solution known.
    pub fn presses(&self) -> TileSet {
        self.presses
    }

    /// Whether no solution is shorter, so that the number of presses is the par.
    pub fn is_proven(&self) -> bool {
        self.proven
    }
}

/// The first tile's effect tells the rules apart, so that their levels do not share solutions.
fn level_seed(wiring: &Wiring, level: u32) -> u64 {
    u64::from(level) << 32 ^ wiring.effect(Default::default()).0[0]
}

/// This many of the tiles, or all if there are fewer. Each choice is as likely as any other.
fn choose(random: &mut Random, tiles: TileSet, mut count: usize) -> TileSet {
    let (mut chosen, mut left) = (TileSet::EMPTY, tiles.len());
    for tile in tiles.iter() {
        if random.below(left) < count {
            chosen.toggle(tile);
            count -= 1;
        }
        left -= 1;
    }
    chosen
}
