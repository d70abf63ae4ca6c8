//! Information-set decoding, which finds a sum that is much smaller than most.
//!
//! Each basis set has a tile of its own, and together those tiles are an
//! *information set*: a sum is fixed by which of them it holds. The decoder keeps
//! the sum that holds none, weighs each sum that holds one, and then swaps a tile
//! of the information set for another at random. A small sum soon misses all but
//! one of them, and is found.
//!
//! A sum that has not been seen holds two or more tiles of every information
//! set so far. So while the decoder can keep those sets disjoint, each adds two
//! to a lower bound, as in the algorithm of Brouwer and Zimmermann.

use super::bits::{add, distance, next_common, weight};
use super::budget::Budget;
use super::elimination::Subspace;
use crate::logic::TileSet;
use crate::logic::random::Random;

/// The work that the decoder may do for each tile of its part.
const WORK_PER_TILE: usize = 16_000;

pub(super) struct InformationSetDecoder {
    basis: Vec<TileSet>,
    current: TileSet,
    /// The tiles that no counted information set holds; none once they run short.
    unused: TileSet,
    /// No sum that is still unseen is smaller than this.
    lower_bound: usize,
    random: Random,
    step: usize,
    steps: usize,
}

impl InformationSetDecoder {
    /// `start` holds none of the tiles that the basis sets have as their own.
    pub(super) fn new(start: &TileSet, part: &Subspace) -> Self {
        Self {
            basis: part.basis.clone(),
            current: *start,
            unused: part.tiles,
            lower_bound: 0,
            random: Random::new(0),
            step: 0,
            steps: part.steps(WORK_PER_TILE),
        }
    }

    /// Replaces `best` with each smaller sum that it meets, and at its end says
    /// whether that is proven smallest.
    pub(super) fn advance(&mut self, best: &mut TileSet, budget: &mut Budget) -> Option<bool> {
        let mut best_weight = weight(best);
        while self.step < self.steps {
            budget.check()?;
            budget.spend(2 * Budget::SET * (self.basis.len() + 8));
            for set in self.basis.iter().chain([&TileSet::EMPTY]) {
                let length = distance(&self.current, set);
                if length < best_weight {
                    best_weight = length;
                    *best = self.current;
                    add(best, set);
                }
            }
            if best_weight <= self.lower_bound.max(2) {
                return Some(true);
            }
            self.swap_own_tile();
        }
        Some(false)
    }

    /// How far it has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        100 * self.step / self.steps
    }

    /// Gives the next basis set another tile as its own.
    fn swap_own_tile(&mut self) {
        let index = self.step % self.basis.len();
        let set = self.basis[index];
        let mut choices = set & self.unused;
        if choices.is_empty() {
            self.unused = TileSet::EMPTY;
            choices = set;
        } else if index + 1 == self.basis.len() {
            // This completes an information set, whose sums are weighed before
            // the bound is next read.
            self.lower_bound += 2;
        }
        self.step += 1;
        let mut tile = choices.first().unwrap_or_default();
        for _ in 0..self.random.below(weight(&choices)) {
            tile = next_common(&choices, &choices, tile.index() + 1).unwrap_or(tile);
        }
        if self.unused.contains(tile) {
            self.unused.toggle(tile);
        }
        for other in self.basis.iter_mut().chain([&mut self.current]) {
            if other.contains(tile) {
                add(other, &set);
            }
        }
        self.basis[index] = set;
    }
}
