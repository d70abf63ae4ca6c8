//! Makes one solution the shortest, a part at a time.

use super::branch_and_bound::BranchAndBound;
use super::information_sets::InformationSets;
use super::part::Part;
use super::row::{Ring, Row};
use super::walk::Walk;
use crate::logic::solver::PROVEN_NULLITY;
use crate::logic::solver::budget::Budget;

/// A part with this many solutions or fewer is always searched in full.
const MOST_PROVEN: u64 = 1 << PROVEN_NULLITY;

/// The work of beginning a search, for each switch.
const SETTING_UP: usize = 2_000;

/// With fewer solutions than this, it is quicker to try them all than to look for a shortcut.
const FEW: u64 = 1 << 12;
/// The work of one solution in a branch and bound, which information sets must beat in their worst case.
/// The `enumeration` and `states` benchmarks chose it.
const TRYING: u64 = 4;

enum Stage {
    Begin,
    Walk(Walk),
    Sets(InformationSets),
    Search(Box<BranchAndBound>),
}

pub(super) struct Shortest {
    ring: Ring,
    pub(super) presses: Row,
    /// The shortest choice so far within the current part.
    best: Row,
    stage: Stage,
    parts_done: usize,
    /// The work that each stage may take for each switch of a larger part.
    effort: usize,
    /// Whether each finished part is known to be at its shortest.
    pub(super) proven: bool,
}

impl Shortest {
    pub(super) fn new(ring: Ring, presses: Row, effort: usize) -> Self {
        Self {
            ring,
            presses,
            best: Row::default(),
            stage: Stage::Begin,
            parts_done: 0,
            effort,
            proven: true,
        }
    }

    pub(super) fn advance(&mut self, parts: &[Part], budget: &mut Budget) -> Option<()> {
        while let Some(part) = parts.get(self.parts_done) {
            budget.check()?;
            self.stage = self.finish_stage(part, budget)?;
        }
        Some(())
    }

    /// Works on the current stage, and at its end gives the next.
    fn finish_stage(&mut self, part: &Part, budget: &mut Budget) -> Option<Stage> {
        let (is_small, allowed) = (
            part.solutions() <= MOST_PROVEN,
            self.effort * part.switches.len(),
        );
        match &mut self.stage {
            Stage::Begin => {
                self.best = part.within(&self.presses);
                let generators = part
                    .generators
                    .iter()
                    .map(|generator| generator.row.clone())
                    .collect();
                // A good first guess ends most branches early.
                let work = if is_small {
                    allowed.min(part.solutions() as usize / 32)
                } else {
                    allowed
                };
                Some(Stage::Walk(Walk::new(
                    self.ring,
                    &self.best,
                    generators,
                    Row::total,
                    work,
                )))
            }
            Stage::Walk(walk) => {
                walk.advance(&mut self.best, budget)?;
                budget.spend(SETTING_UP * part.switches.len());
                if (FEW..=MOST_PROVEN).contains(&part.solutions())
                    && let Some(sets) = InformationSets::within(
                        TRYING * part.solutions(),
                        self.ring,
                        part,
                        &self.best,
                    )
                {
                    return Some(Stage::Sets(sets));
                }
                let search = BranchAndBound::new(self.ring, part, part.within(&self.presses));
                Some(Stage::Search(Box::new(search)))
            }
            Stage::Sets(sets) => {
                sets.advance(&mut self.best, budget)?;
                Some(self.finish_part(part))
            }
            Stage::Search(search) => {
                if is_small || search.work < allowed {
                    search.advance(part, &mut self.best, budget)?;
                } else {
                    self.proven = false;
                }
                Some(self.finish_part(part))
            }
        }
    }

    fn finish_part(&mut self, part: &Part) -> Stage {
        for (index, &switch) in part.switches.iter().enumerate() {
            self.presses.set(switch, self.best.get(index));
        }
        self.parts_done += 1;
        Stage::Begin
    }

    /// How far it has come, out of 100.
    pub(super) fn progress(&self, parts: &[Part]) -> usize {
        let within = match &self.stage {
            Stage::Search(search) => 10 + search.progress(&parts[self.parts_done]) * 9 / 10,
            Stage::Sets(sets) => 10 + sets.progress() * 9 / 10,
            _ => 0,
        };
        (100 * self.parts_done + within) / parts.len().max(1)
    }
}
