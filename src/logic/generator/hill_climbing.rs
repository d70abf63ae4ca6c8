//! Hill climbing towards a par that may be rare, or may not exist.
//!
//! Each try adds a few tiles to a shortest solution and solves again. It adds
//! no more tiles than the par is short by, so it cannot overshoot.

use super::wiring_stats::WiringStats;
use crate::logic::TileSet;
use crate::logic::random::Random;

pub(super) struct HillClimbing {
    /// The highest par met so far.
    pub(super) reached: usize,
    /// The shortest solution that the next try builds on.
    base: TileSet,
    tries_left: usize,
}

impl HillClimbing {
    pub(super) fn new(tries: usize) -> Self {
        Self {
            reached: 0,
            base: TileSet::EMPTY,
            tries_left: tries,
        }
    }

    /// Takes a shortest solution to the last try, which fell short, and gives
    /// the presses that make the next board to try.
    pub(super) fn next(
        &mut self,
        stats: &WiringStats,
        random: &mut Random,
        par: usize,
        shortest: TileSet,
    ) -> Option<TileSet> {
        self.reached = self.reached.max(shortest.len());
        self.tries_left = self.tries_left.checked_sub(1)?;
        // Now and then it accepts a lower par, in order to leave a local maximum.
        if shortest.len() >= self.base.len() || random.below(32) == 0 {
            self.base = shortest;
        }
        let mut more = par - self.base.len();
        if self.reached > 0 {
            let at_most = 1 + random.below(more);
            more = 1 + random.below(at_most);
        }
        Some(self.base | random.choose(stats.tiles - self.base, more))
    }
}
