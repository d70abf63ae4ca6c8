//! Seeded random numbers. Levels and daily puzzles are drawn from them, so the
//! algorithm lives here, where no dependency can change it.

use super::TileSet;

/// SplitMix64, by Steele, Lea and Flood.
#[derive(Clone, Debug)]
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number from 0 up to `limit`, exclusive; the same on 32-bit and 64-bit machines.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        (((self.next() >> 32) * limit as u64) >> 32) as usize
    }

    /// This many of the tiles, or all if there are fewer. Each choice is as likely as any other.
    pub(crate) fn choose(&mut self, tiles: TileSet, mut count: usize) -> TileSet {
        let (mut chosen, mut left) = (TileSet::EMPTY, tiles.len());
        for tile in tiles.iter() {
            if self.below(left) < count {
                chosen.toggle(tile);
                count -= 1;
            }
            left -= 1;
        }
        chosen
    }
}
