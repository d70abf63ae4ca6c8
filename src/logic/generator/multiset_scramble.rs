//! Scrambles a solved board to a given par, where a switch may be pressed more than once.
//!
//! Adding one press to a scramble raises its par by at most 1. So given a *witness*, a multiset of
//! presses whose board has at least the par wanted, adding its presses in any order must pass
//! through exactly that par. The scramble sees pars and never solutions, so a level is the same whichever
//! shortest solution the solver prefers.

use super::hardness::level_par;
use super::wiring_stats::PROVABLE_NULLITY;
use super::{GenerateError, Hardness, Wanted};
use crate::logic::random::Random;
use crate::logic::{AnySolution, AnySolver, Daily, Presses, Switch};

/// How many random boards are solved to find the expert par: where solves are quick, and where they are not.
const QUICK_SAMPLES: usize = 12;
const SLOW_SAMPLES: usize = 3;
/// Solves are quick up to this many switches, and this many solutions in a part.
const MOST_QUICK_SWITCHES: usize = 100;
const MOST_QUICK_SOLUTIONS: u64 = 1 << 14;

enum Stage {
    /// Solves the same few random boards every time. The second highest par is the expert par.
    Sampling,
    /// Draws random boards. For a par above every one so far, it adds presses to the hardest instead.
    FindingWitness { tries_left: usize },
    /// Adds the witness's presses until the board has the par. It holds those not yet added.
    Scrambling(Presses),
    /// Pars may not be provable here, so the first scramble is the puzzle.
    Unchecked { tries_left: usize },
}

pub(super) struct MultisetScramble {
    /// The presses that make the board to be solved next.
    pub(super) presses: Presses,
    pub(super) solves: usize,
    wanted: Wanted,
    par: usize,
    stage: Stage,
    switches: Vec<Switch>,
    /// The most presses of one switch.
    most: u8,
    sampler: Random,
    random: Random,
    hardest: Presses,
    highest: usize,
    second_highest: usize,
}

impl MultisetScramble {
    pub(super) fn new(solver: &AnySolver, wanted: Wanted, seed: u64) -> Self {
        let none = Presses::zeros(solver.machine.switch_slots());
        let mut scramble = Self {
            presses: none.clone(),
            solves: 0,
            wanted,
            par: 0,
            stage: Stage::Sampling,
            switches: solver.setup.panel().switches(),
            most: solver.setup.states.count() - 1,
            sampler: Random::new(0),
            random: Random::new(seed),
            hardest: none,
            highest: 0,
            second_highest: 0,
        };
        scramble.draw();
        scramble
    }

    /// Takes the solution of the board that `presses` make. It gives `Ok` if that board is the
    /// puzzle, and `None` once it has chosen another to try.
    pub(super) fn judge(&mut self, solution: &AnySolution) -> Option<Result<(), GenerateError>> {
        let (found, par) = (solution.total(), self.par);
        self.solves += 1;
        self.second_highest = self.second_highest.max(found.min(self.highest));
        if found >= self.highest {
            (self.highest, self.hardest) = (found, self.presses.clone());
        }
        let is_exact = matches!(self.wanted, Wanted::Random(Hardness::Par(_), _));
        match &mut self.stage {
            Stage::Sampling => return self.sample(solution).err().map(Err),
            Stage::FindingWitness { .. } if found >= par => self.scramble(self.presses.clone()),
            Stage::FindingWitness { tries_left: 0 } if self.highest >= par => {
                self.scramble(self.hardest.clone())
            }
            Stage::FindingWitness { tries_left: 0 } => {
                let reached = self.highest;
                return Some(Err(GenerateError::NotFound { par, reached }));
            }
            Stage::FindingWitness { tries_left } => {
                *tries_left -= 1;
                self.try_for_witness();
            }
            Stage::Scrambling(_) if found == par => return Some(Ok(())),
            Stage::Scrambling(left) => {
                move_presses(&mut self.random, left, &mut self.presses, par - found)
            }
            Stage::Unchecked { .. } if is_exact && (found != par || !solution.is_proven()) => {
                return Some(Err(GenerateError::Unproven { par }));
            }
            Stage::Unchecked { .. } if found > 0 => return Some(Ok(())),
            Stage::Unchecked { tries_left: 0 } => return Some(Err(GenerateError::NothingToPress)),
            Stage::Unchecked { tries_left } => {
                let tries_left = *tries_left - 1;
                self.scramble_unchecked(tries_left);
            }
        }
        None
    }

    fn sample(&mut self, solution: &AnySolution) -> Result<(), GenerateError> {
        let is_quick = self.switches.len() <= MOST_QUICK_SWITCHES
            && solution.largest_part <= MOST_QUICK_SOLUTIONS;
        let samples = if is_quick {
            QUICK_SAMPLES
        } else {
            SLOW_SAMPLES
        };
        if solution.largest_part > 1 << PROVABLE_NULLITY {
            self.choose_par(self.ceiling().div_ceil(8))?;
            self.scramble_unchecked(samples);
        } else if self.solves < samples {
            self.draw();
        } else if self.highest == 0 {
            return Err(GenerateError::NothingToPress);
        } else {
            self.choose_par(self.second_highest.max(1))?;
            let climbs = if self.par > self.highest { samples } else { 1 };
            let tries_left = 2 * samples * climbs;
            self.stage = Stage::FindingWitness { tries_left };
            self.try_for_witness();
        }
        Ok(())
    }

    /// No par is higher than this.
    fn ceiling(&self) -> usize {
        self.switches.len() * usize::from(self.most)
    }

    fn choose_par(&mut self, expert_par: usize) -> Result<(), GenerateError> {
        let ceiling = self.ceiling();
        self.par = match self.wanted {
            Wanted::Level(level) => level_par(level, expert_par),
            Wanted::Daily(date) => Daily::of(date).par().min(expert_par),
            Wanted::Random(Hardness::Difficulty(difficulty), _) => {
                let (low, high) = difficulty.pars(expert_par).into_inner();
                low + self.random.below(high - low + 1)
            }
            Wanted::Random(Hardness::Par(par), _) if (1..=ceiling).contains(&par) => par,
            Wanted::Random(Hardness::Par(par), _) => {
                return Err(GenerateError::OutOfBounds { par, ceiling });
            }
        };
        Ok(())
    }

    /// Presses each switch a random number of times.
    fn draw(&mut self) {
        let random = match self.stage {
            Stage::Sampling => &mut self.sampler,
            _ => &mut self.random,
        };
        for &switch in &self.switches {
            self.presses[switch] = random.below(usize::from(self.most) + 1) as u8;
        }
    }

    fn try_for_witness(&mut self) {
        if self.par <= self.highest {
            return self.draw();
        }
        self.presses = self.hardest.clone();
        let mut room = self.room();
        let more = (self.par - self.highest).min(room.total());
        move_presses(&mut self.random, &mut room, &mut self.presses, more);
        // Every other try presses one more switch, which may go round to 0, to escape a local maximum.
        if self.solves.is_multiple_of(2) {
            let switch = self.switches[self.random.below(self.switches.len())];
            self.presses[switch] = (self.presses[switch] + 1) % (self.most + 1);
        }
    }

    /// How many more presses each switch can take.
    fn room(&self) -> Presses {
        let mut room = self.presses.clone();
        for &switch in &self.switches {
            room[switch] = self.most - room[switch];
        }
        room
    }

    fn scramble(&mut self, mut witness: Presses) {
        self.presses = Presses::zeros(witness.as_slice().len());
        move_presses(&mut self.random, &mut witness, &mut self.presses, self.par);
        self.stage = Stage::Scrambling(witness);
    }

    fn scramble_unchecked(&mut self, tries_left: usize) {
        self.presses = Presses::zeros(self.presses.as_slice().len());
        self.scramble(self.room());
        self.stage = Stage::Unchecked { tries_left };
    }
}

/// Moves this many presses from one multiset to the other. Each choice is as likely as any other.
fn move_presses(random: &mut Random, from: &mut Presses, to: &mut Presses, mut count: usize) {
    let mut left = from.total();
    for switch in (0..from.as_slice().len()).map(Switch) {
        for _ in 0..from[switch] {
            if random.below(left) < count {
                from[switch] -= 1;
                to[switch] += 1;
                count -= 1;
            }
            left -= 1;
        }
    }
}
