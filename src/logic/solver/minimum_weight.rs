//! Finds the smallest sum of a start and some basis sets, one part at a time. In
//! coding theory, that is a word of minimum weight in a coset.
//!
//! A part with few basis sets is searched in full. For a larger one the problem
//! is NP-hard in general, so it passes through searches that suit different kinds
//! of board, until one of them proves its result or none is left.

use super::basis_reduction::BasisReduction;
use super::bits::{add, weight};
use super::budget::Budget;
use super::elimination::Subspace;
use super::gray_code::GrayCodeSearch;
use super::information_set::InformationSetDecoder;
use super::tabu::TabuSearch;
use super::walsh_hadamard::WalshHadamardSearch;
use crate::logic::TileSet;

/// A solution is always proven shortest within a part of this nullity or less.
pub(crate) const PROVEN_NULLITY: usize = 24;

/// How hard to try. The value is the most basis sets to search in full.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// For a set that need only be small. A part beyond the limit gets only
    /// information-set decoding.
    Brief = 20,
    /// For a solution. A part beyond the limit gets every stage.
    Full = PROVEN_NULLITY as isize,
}

enum Stage {
    Begin,
    WalshHadamard(WalshHadamardSearch),
    InformationSet(InformationSetDecoder),
    BasisReduction(BasisReduction),
    GrayCode(GrayCodeSearch),
    Tabu(TabuSearch),
    /// A full search of as many basis sets as can be afforded.
    PartialWalshHadamard(WalshHadamardSearch),
    End {
        proven: bool,
    },
}

/// Takes each part through its stages in turn.
pub(super) struct MinimumWeightSearch {
    /// The set, less the current part.
    rest: TileSet,
    /// The smallest choice so far within the current part.
    best: TileSet,
    stage: Stage,
    parts_done: usize,
    effort: Effort,
    /// Whether each finished part is known to be at its minimum weight.
    pub(super) proven: bool,
}

impl MinimumWeightSearch {
    /// `start` holds none of the tiles that the basis sets have as their own.
    pub(super) fn new(start: &TileSet, effort: Effort) -> Self {
        Self {
            rest: *start,
            best: TileSet::EMPTY,
            stage: Stage::Begin,
            parts_done: 0,
            effort,
            proven: true,
        }
    }

    pub(super) fn advance(&mut self, parts: &[Subspace], budget: &mut Budget) -> Option<TileSet> {
        while let Some(part) = parts.get(self.parts_done) {
            budget.check()?;
            self.stage = self.finish_stage(part, budget)?;
        }
        Some(self.rest)
    }

    /// Works on the current stage, and at its end gives the next.
    fn finish_stage(&mut self, part: &Subspace, budget: &mut Budget) -> Option<Stage> {
        let best = &mut self.best;
        Some(match &mut self.stage {
            Stage::Begin => {
                *best = self.rest & part.tiles;
                add(&mut self.rest, best);
                budget.spend((8 + 4 * weight(&part.tiles)) * Budget::SET);
                if weight(best) <= 1 {
                    // Every other sum holds the own tile of some basis set.
                    Stage::End { proven: true }
                } else if part.basis.len() <= self.effort as usize {
                    Stage::WalshHadamard(WalshHadamardSearch::new(best, &part.tiles, &part.basis))
                } else {
                    Stage::InformationSet(InformationSetDecoder::new(best, part))
                }
            }
            Stage::WalshHadamard(search) => {
                search.advance(best, budget)?;
                Stage::End { proven: true }
            }
            Stage::InformationSet(decoder) => match decoder.advance(best, budget)? {
                false if self.effort == Effort::Full => {
                    Stage::BasisReduction(BasisReduction::new(part))
                }
                proven => Stage::End { proven },
            },
            Stage::BasisReduction(reduction) => {
                let basis = reduction.advance(budget)?;
                match GrayCodeSearch::new(best, &part.tiles, &basis) {
                    Some(search) => Stage::GrayCode(search),
                    None => Stage::Tabu(TabuSearch::new(best, part, basis)),
                }
            }
            Stage::GrayCode(search) => {
                search.advance(best, budget)?;
                Stage::End { proven: true }
            }
            Stage::Tabu(tabu) => {
                tabu.advance(best, budget)?;
                let smallest = &tabu.basis[..PROVEN_NULLITY];
                Stage::PartialWalshHadamard(WalshHadamardSearch::new(best, &part.tiles, smallest))
            }
            Stage::PartialWalshHadamard(search) => {
                search.advance(best, budget)?;
                Stage::End { proven: false }
            }
            Stage::End { proven } => {
                add(&mut self.rest, best);
                self.proven &= *proven;
                self.parts_done += 1;
                Stage::Begin
            }
        })
    }

    /// How far it has come through this many parts, out of 100.
    pub(super) fn progress(&self, parts: usize) -> usize {
        let within = match &self.stage {
            Stage::Begin => 0,
            Stage::WalshHadamard(search) => search.progress(),
            Stage::InformationSet(decoder) => decoder.progress() / 4,
            Stage::BasisReduction(_) => 25,
            Stage::GrayCode(search) => 25 + search.progress() * 3 / 4,
            Stage::Tabu(tabu) => 25 + tabu.progress() / 4,
            Stage::PartialWalshHadamard(search) => 50 + search.progress() / 2,
            Stage::End { .. } => 100,
        };
        (100 * self.parts_done + within) / parts.max(1)
    }
}
