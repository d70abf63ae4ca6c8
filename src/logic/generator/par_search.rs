//! Searches for a board of the right par: decides which to solve next, and when
//! to stop.
//!
//! For a difficulty, a level or a daily, sampling finds the board's expert par,
//! and then a scramble reaches a par that is sure to exist. Where the solver's
//! lengths cannot be relied on, set packing takes the place of sampling.
//!
//! An exact par may not exist. Hill climbing tries for it first, and then par
//! tables settle the matter if the board is small enough.

use super::hardness::level_par;
use super::hill_climbing::HillClimbing;
use super::par_sampling::ParSampling;
use super::par_table::ParEnumeration;
use super::scramble::Scramble;
use super::set_packing::SetPacking;
use super::wiring_stats::WiringStats;
use super::{GenerateError, Hardness, Wanted};
use crate::logic::random::Random;
use crate::logic::solver::elimination::Elimination;
use crate::logic::{Daily, TileSet};

/// The most work in hill climbing, in the units of `WiringStats::solve_cost`.
const HILL_CLIMBING_WORK: usize = 1 << 27;

/// The shortest solution known for the board last tried.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) presses: TileSet,
    /// Whether it is certain that no solution is shorter.
    pub(super) proven: bool,
}

impl Candidate {
    pub(super) fn unproven(presses: TileSet) -> Self {
        Self {
            presses,
            proven: false,
        }
    }
}

/// What the generator should do next.
pub(super) enum Step {
    /// Solve the board that these presses make.
    Solve(TileSet),
    /// Ask again, having done this much work, in the units of `WiringStats::solve_cost`.
    Worked(usize),
    /// The board last solved is the puzzle.
    Accept,
}

pub(super) struct ParSearch {
    pub(super) stats: WiringStats,
    wanted: Wanted,
    random: Random,
    sampling: ParSampling,
    packing: SetPacking,
    scramble: Option<Scramble>,
    hill_climbing: HillClimbing,
    enumeration: Option<ParEnumeration>,
    /// Whether the board being solved is the hardest in the par tables.
    is_solving_hardest: bool,
}

impl ParSearch {
    pub(super) fn new(elimination: &Elimination, wanted: Wanted, seed: u64) -> Self {
        let stats = WiringStats::new(elimination);
        let enumeration = ParEnumeration::new(elimination);
        let tries = match enumeration {
            Some(_) => stats.samples(),
            None => (HILL_CLIMBING_WORK / stats.solve_cost).max(6),
        };
        Self {
            wanted,
            random: Random::new(seed),
            sampling: ParSampling::new(&stats),
            packing: SetPacking::new(elimination),
            scramble: None,
            hill_climbing: HillClimbing::new(tries),
            enumeration,
            is_solving_hardest: false,
            stats,
        }
    }

    /// The next step, given the best solution to the board last solved. Before
    /// the first solve, that is the empty one.
    pub(super) fn next(
        &mut self,
        elimination: &Elimination,
        last: &Candidate,
    ) -> Result<Step, GenerateError> {
        if self.stats.tiles.is_empty() {
            return Err(GenerateError::NothingToPress);
        }
        let mut length = last.presses.len();
        if let Wanted::Random(Hardness::Par(par), _) = self.wanted {
            return self.next_for_exact_par(par, elimination, last);
        }
        let scramble = match &mut self.scramble {
            Some(scramble) => scramble,
            None => {
                let step = if self.stats.is_provable {
                    self.sampling.next(&self.stats, length).map(Step::Solve)
                } else {
                    self.packing.advance(&mut self.random).map(Step::Worked)
                };
                if let Some(step) = step {
                    return Ok(step);
                }
                length = 0;
                let scramble = self.begin_scramble();
                self.scramble.insert(scramble)
            }
        };
        let presses = scramble.next(&mut self.random, length);
        Ok(presses.map_or(Step::Accept, Step::Solve))
    }

    fn begin_scramble(&mut self) -> Scramble {
        let (tiles, expert_par) = if self.stats.is_provable {
            (self.stats.tiles, self.sampling.expert_par())
        } else {
            // These presses have no short cut, so the scramble ends at its first board,
            // whatever the solver makes of it.
            (self.packing.presses, self.packing.presses.len())
        };
        let exactly = |par| (par, par);
        let (enough, par) = match self.wanted {
            Wanted::Random(Hardness::Difficulty(difficulty), _) => {
                let (low, high) = difficulty.pars(expert_par).into_inner();
                (low, low + self.random.below(high - low + 1))
            }
            Wanted::Level(level) => exactly(level_par(level, expert_par)),
            Wanted::Daily(date) => exactly(Daily::of(date).par().min(expert_par)),
            Wanted::Random(Hardness::Par(par), _) => exactly(par.min(expert_par)),
        };
        let tries = 10 + self.stats.samples() * self.stats.samples();
        Scramble::new(tiles, self.sampling.hardest, tries, enough, par)
    }

    /// The next step towards an exact par.
    fn next_for_exact_par(
        &mut self,
        par: usize,
        elimination: &Elimination,
        last: &Candidate,
    ) -> Result<Step, GenerateError> {
        let (stats, random) = (&self.stats, &mut self.random);
        if !last.proven && !last.presses.is_empty() {
            return Err(GenerateError::Unproven { par });
        }
        let may_exist = (1..=stats.ceiling).contains(&par);
        if may_exist && last.presses.len() == par {
            return Ok(Step::Accept);
        }
        if self.is_solving_hardest {
            // Any subset of a shortest solution is a shortest solution.
            return Ok(Step::Solve(random.choose(last.presses, par)));
        }
        if may_exist
            && let Some(presses) = self.hill_climbing.next(stats, random, par, last.presses)
        {
            return Ok(Step::Solve(presses));
        }
        let Some(enumeration) = &mut self.enumeration else {
            let (ceiling, reached) = (stats.ceiling, self.hill_climbing.reached);
            return Err(if may_exist {
                GenerateError::NotFound { par, reached }
            } else {
                GenerateError::OutOfBounds { par, ceiling }
            });
        };
        if let Some(visits) = enumeration.advance(elimination, random) {
            return Ok(Step::Worked(1024 + 2 * visits));
        }
        let highest = enumeration.highest;
        if !(1..=highest).contains(&par) {
            return Err(GenerateError::OutOfRange { par, highest });
        }
        self.is_solving_hardest = true;
        Ok(Step::Solve(enumeration.hardest))
    }
}
