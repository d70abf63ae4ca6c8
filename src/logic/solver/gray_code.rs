//! An exact search in Gray-code order, for a basis in which many sets share no tile.
//!
//! Once the other sets are chosen, each of the disjoint ones is worth adding
//! just when it makes the sum smaller, whichever of the rest are added. So only
//! the others are enumerated. Where a press flips whole diagonals, that is about
//! half of the basis.

use super::bits::{add, distance, overlap, weight};
use super::budget::Budget;
use super::elimination::Subspace;
use crate::logic::TileSet;

/// The work that the search may do for each tile of its part.
const WORK_PER_TILE: usize = 128_000;

pub(super) struct GrayCodeSearch {
    disjoint: Subspace,
    others: Vec<TileSet>,
    current: TileSet,
    step: usize,
    steps: usize,
}

impl GrayCodeSearch {
    /// The search, if it can be afforded. The smaller sets should come first.
    pub(super) fn new(start: &TileSet, tiles: &TileSet, basis: &[TileSet]) -> Option<Self> {
        let (mut disjoint, mut others) = (Subspace::default(), Vec::new());
        for set in basis {
            if overlap(set, &disjoint.tiles) {
                others.push(*set);
            } else {
                disjoint.push(set);
            }
        }
        let affordable = WORK_PER_TILE * weight(tiles) / (Budget::SET * (disjoint.basis.len() + 2));
        (others.len() < 30 && 1 << others.len() <= affordable).then(|| Self {
            steps: 1 << others.len(),
            disjoint,
            others,
            current: *start,
            step: 0,
        })
    }

    /// At its end, `best` is the smallest sum.
    pub(super) fn advance(&mut self, best: &mut TileSet, budget: &mut Budget) -> Option<()> {
        let mut best_weight = weight(best);
        while self.step < self.steps {
            budget.check()?;
            budget.spend(Budget::SET * (self.disjoint.basis.len() + 2));
            let mut length = weight(&self.current);
            for set in &self.disjoint.basis {
                let with_set = distance(&self.current, set);
                if with_set < length {
                    add(&mut self.current, set);
                    length = with_set;
                }
            }
            if length < best_weight {
                (best_weight, *best) = (length, self.current);
            }
            // In Gray-code order, each choice differs from the last in one set.
            self.step += 1;
            if let Some(set) = self.others.get(self.step.trailing_zeros() as usize) {
                add(&mut self.current, set);
            }
        }
        Some(())
    }

    /// How far it has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        100 * self.step / self.steps
    }
}
