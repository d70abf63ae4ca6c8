//! Tabu search, which finds a small sum when the basis is sparse.
//!
//! Each step adds the basis set that leaves the smallest sum, even when that is
//! larger than before. The set is then *tabu*, or barred, for a few steps, so the
//! search can leave a local minimum without going straight back.

use super::bits::{add, distance, weight};
use super::budget::Budget;
use super::elimination::Subspace;
use crate::logic::TileSet;
use crate::logic::random::Random;

/// The work that the search may do for each tile of its part.
const WORK_PER_TILE: usize = 24_000;

pub(super) struct TabuSearch {
    pub(super) basis: Vec<TileSet>,
    /// For each basis set, the step from which it may be added again.
    tabu_until: Vec<usize>,
    current: TileSet,
    random: Random,
    step: usize,
    steps: usize,
}

impl TabuSearch {
    /// `basis` is a sparse basis of the part.
    pub(super) fn new(start: &TileSet, part: &Subspace, basis: Vec<TileSet>) -> Self {
        Self {
            tabu_until: vec![0; basis.len()],
            basis,
            current: *start,
            random: Random::new(0),
            step: 0,
            steps: part.steps(WORK_PER_TILE),
        }
    }

    /// Replaces `best` with each smaller sum that it meets.
    pub(super) fn advance(&mut self, best: &mut TileSet, budget: &mut Budget) -> Option<()> {
        let mut best_weight = weight(best);
        while self.step < self.steps {
            budget.check()?;
            budget.spend(2 * Budget::SET * self.basis.len());
            let (mut smallest, mut choice) = (usize::MAX, 0);
            for (index, set) in self.basis.iter().enumerate() {
                let length = distance(&self.current, set);
                if length < smallest
                    && (length < best_weight || self.tabu_until[index] <= self.step)
                {
                    (smallest, choice) = (length, index);
                }
            }
            add(&mut self.current, &self.basis[choice]);
            if smallest < best_weight {
                (best_weight, *best) = (smallest, self.current);
            }
            self.step += 1;
            self.tabu_until[choice] = self.step + 2 + self.random.below(self.basis.len() / 2);
        }
        Some(())
    }

    /// How far it has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        100 * self.step / self.steps
    }
}
