//! Pairwise basis reduction, which makes a basis sparse. Adding one of its sets
//! then changes a solution in only a few tiles.

use super::bits::{add, distance, weight};
use super::budget::Budget;
use super::elimination::Subspace;
use crate::logic::TileSet;

/// The work that the reduction may do for each tile of its part.
const WORK_PER_TILE: usize = 16_000;

pub(super) struct BasisReduction {
    basis: Vec<TileSet>,
    step: usize,
    /// The step at which a whole round will have changed nothing.
    settled_at: usize,
    steps: usize,
}

impl BasisReduction {
    pub(super) fn new(part: &Subspace) -> Self {
        Self {
            basis: part.basis.clone(),
            step: 0,
            settled_at: part.basis.len(),
            steps: part.steps(WORK_PER_TILE),
        }
    }

    /// Adds one set to another wherever that makes it smaller. At its end it
    /// gives the new basis, with the smaller sets first.
    pub(super) fn advance(&mut self, budget: &mut Budget) -> Option<Vec<TileSet>> {
        let basis = &mut self.basis;
        while self.step < self.steps.min(self.settled_at) {
            budget.check()?;
            budget.spend(3 * Budget::SET * basis.len());
            let index = self.step % basis.len();
            self.step += 1;
            let mut set = basis.remove(index);
            let mut length = weight(&set);
            for other in basis.iter() {
                if distance(&set, other) < length {
                    add(&mut set, other);
                    length = weight(&set);
                    self.settled_at = self.step + 2 * basis.len() + 1;
                }
            }
            let mut place = index;
            while place > 0 && weight(&basis[place - 1]) > length {
                place -= 1;
            }
            basis.insert(place, set);
        }
        Some(std::mem::take(basis))
    }
}
