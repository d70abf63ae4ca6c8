//! The facts about a wiring that decide how its puzzles are made.
//!
//! Levels depend on these, so each is defined by the wiring alone: however the
//! solver works, it must report the same.

use crate::logic::TileSet;
use crate::logic::solver::PROVEN_NULLITY;
use crate::logic::solver::elimination::Elimination;

/// The highest nullity of a part at which levels rely on proven pars. It stays
/// put if the solver learns to prove more.
pub(super) const PROVABLE_NULLITY: usize = 24;
const _: () = assert!(PROVABLE_NULLITY <= PROVEN_NULLITY);

pub(super) struct WiringStats {
    /// The tiles worth pressing: the first with each effect.
    pub(super) tiles: TileSet,
    /// Whether every solve is sure to be proven.
    pub(super) is_provable: bool,
    /// A measure of one solve: the candidates to weigh, and some work for each tile.
    pub(super) solve_cost: usize,
    /// No par is higher than this.
    pub(super) ceiling: usize,
}

impl WiringStats {
    pub(super) fn new(elimination: &Elimination) -> Self {
        let tiles = elimination.distinct;
        let mut stats = Self {
            tiles,
            is_provable: true,
            solve_cost: 512 + 32 * tiles.len(),
            ceiling: tiles.len(),
        };
        for part in &elimination.parts {
            let (size, nullity) = (part.tiles.len(), part.basis.len());
            stats.is_provable &= nullity <= PROVABLE_NULLITY;
            stats.solve_cost += 1 << nullity.min(PROVABLE_NULLITY);
            // Each tile of a part is in half of a board's solutions, so they
            // average half of the part, and the shortest has no more.
            stats.ceiling -= size.div_ceil(2).max(nullity);
        }
        stats
    }

    /// How many random puzzles to solve in order to find the expert par.
    pub(super) fn samples(&self) -> usize {
        ((1 << 19) / self.solve_cost).clamp(2, 40)
    }
}
