//! Finds a board's *expert par*, the top of its scale of difficulty, by sampling.
//!
//! The highest par would be a poor choice. It is costly to find, and it may
//! belong to one puzzle alone, as 16 does on 4×4 Kishi. So this solves the same
//! few random puzzles every time, and takes the second highest par.

use super::wiring_stats::WiringStats;
use crate::logic::TileSet;
use crate::logic::random::Random;

pub(super) struct ParSampling {
    random: Random,
    samples_left: usize,
    sample: TileSet,
    /// The presses that made the hardest sample.
    pub(super) hardest: TileSet,
    highest: usize,
    second_highest: usize,
}

impl ParSampling {
    pub(super) fn new(stats: &WiringStats) -> Self {
        Self {
            random: Random::new(0),
            samples_left: stats.samples(),
            sample: TileSet::EMPTY,
            hardest: TileSet::EMPTY,
            highest: 0,
            second_highest: 0,
        }
    }

    /// Takes the par of the last sample, and gives the presses that make the next.
    pub(super) fn next(&mut self, stats: &WiringStats, par: usize) -> Option<TileSet> {
        self.second_highest = self.second_highest.max(par.min(self.highest));
        if par > self.highest {
            (self.highest, self.hardest) = (par, self.sample);
        }
        self.samples_left = self.samples_left.checked_sub(1)?;
        self.sample = stats.tiles;
        for tile in stats.tiles.iter() {
            if self.random.below(2) == 0 {
                self.sample.toggle(tile);
            }
        }
        Some(self.sample)
    }

    /// The expert par, once [`ParSampling::next`] has no more samples. It is at least 1.
    pub(super) fn expert_par(&self) -> usize {
        // On a large board solves are slow, and the last few presses of par
        // would take most of them.
        (self.second_highest - self.second_highest / 48).max(1)
    }
}
