//! An exact search by Walsh–Hadamard transform. It weighs every sum of a start
//! and some basis sets.
//!
//! A tile's *signature* has bit `i` set when basis set `i` holds the tile, so a
//! choice `c` of basis sets toggles the tile when `signature & c` has odd
//! parity. Score a tile +1 when it is out of the sum and -1 when it is in; the
//! smallest sum has the highest score. If a table holds at each signature the
//! starting score of those tiles, its Walsh–Hadamard transform holds the score
//! of every choice, at a cost that does not depend on the number of tiles.
//!
//! The bits of a choice fall into three groups. The lowest two pick one of four
//! 16-bit lanes in a word, so that one addition serves four choices. The next
//! ten index a table small enough for the fastest cache. The rest number the
//! blocks, which are taken in Gray-code order.

use super::bits::add;
use super::budget::Budget;
use crate::logic::TileSet;

const LANE_BITS: usize = 2;
const TABLE_BITS: usize = 10;
const TABLE_WORDS: usize = 1 << TABLE_BITS;
const EACH_LANE: u64 = 0x0001_0001_0001_0001;
const TOP_BIT: u64 = 0x8000;

/// A tile, as the transform sees it.
struct TileScore {
    signature: u32,
    /// The tile's score in each lane of the current block. A negative lane
    /// borrows from the next, and sums stay right because that is linear.
    scores: u64,
}

pub(super) struct WalshHadamardSearch {
    basis: Vec<TileSet>,
    tile_scores: Vec<TileScore>,
    block: usize,
    blocks: usize,
    best_choice: usize,
    /// Added to a score, this reaches `TOP_BIT` just when it is the highest so far.
    bias: u64,
}

impl WalshHadamardSearch {
    /// The basis has fewer than 32 sets, and they all lie within `tiles`.
    pub(super) fn new(start: &TileSet, tiles: &TileSet, basis: &[TileSet]) -> Self {
        let mut tile_scores = Vec::new();
        let mut bias = TOP_BIT - 1;
        for tile in tiles.iter() {
            let (word, bit) = (tile.index() / 64 % start.0.len(), tile.index() % 64);
            let (mut signature, mut index) = (0, 0);
            while index < basis.len() {
                signature |= ((basis[index].0[word] >> bit) as u32 & 1) << index;
                index += 1;
            }
            let sign = |bit: u64| 1u64.wrapping_sub(2 * (bit & 1));
            let score = sign(start.0[word] >> bit);
            let pair = score.wrapping_add(score.wrapping_mul(sign(signature.into())) << 16);
            let scores = pair.wrapping_add(pair.wrapping_mul(sign((signature >> 1).into())) << 32);
            bias = bias.wrapping_sub(score);
            tile_scores.push(TileScore { signature, scores });
        }
        Self {
            basis: basis.to_vec(),
            tile_scores,
            block: 0,
            blocks: 1 << basis.len().saturating_sub(LANE_BITS + TABLE_BITS),
            best_choice: 0,
            bias,
        }
    }

    /// At its end, this turns `start` into the smallest sum.
    pub(super) fn advance(&mut self, start: &mut TileSet, budget: &mut Budget) -> Option<()> {
        // The transform takes two bits at a time. A spare bit only repeats choices.
        let bits = self.basis.len().saturating_sub(1) & !1;
        let words = 1 << bits.min(TABLE_BITS);
        while self.block < self.blocks {
            budget.check()?;
            budget.spend(4 * words + 2 * self.tile_scores.len());
            let mut table = [0; TABLE_WORDS];
            self.fill(&mut table);
            transform(&mut table, words);
            self.keep_best(&table, words);
            self.block += 1;
        }
        for (index, set) in self.basis.iter().enumerate() {
            if self.best_choice >> index & 1 == 1 {
                add(start, set);
            }
        }
        Some(())
    }

    /// How far it has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        100 * self.block / self.blocks
    }

    fn fill(&mut self, table: &mut [u64; TABLE_WORDS]) {
        // The first entry counts positively in every entry of the transform.
        table[0] = self.bias * EACH_LANE;
        // This is the basis set in which the block differs from the one before.
        let changed = ((self.block & self.block.wrapping_neg()) << (LANE_BITS + TABLE_BITS)) as u32;
        let mut tile_scores = self.tile_scores.as_mut_slice();
        while let [tile, rest @ ..] = tile_scores {
            let negate = ((tile.signature & changed != 0) as u64).wrapping_neg();
            tile.scores = (tile.scores ^ negate).wrapping_sub(negate);
            let entry = &mut table[(tile.signature >> LANE_BITS) as usize % TABLE_WORDS];
            *entry = entry.wrapping_add(tile.scores);
            tile_scores = rest;
        }
    }

    fn keep_best(&mut self, table: &[u64; TABLE_WORDS], words: usize) {
        let (mut highest, mut index) = (TOP_BIT - 1, 0);
        while index < words {
            let word = table[index % TABLE_WORDS];
            if word & (TOP_BIT * EACH_LANE) != 0 {
                for lane in 0..1 << LANE_BITS {
                    let score = word >> (16 * lane) & 0xffff;
                    if score > highest {
                        highest = score;
                        let gray = self.block ^ self.block >> 1;
                        self.best_choice = (gray << TABLE_BITS | index) << LANE_BITS | lane;
                    }
                }
            }
            index += 1;
        }
        self.bias -= highest - (TOP_BIT - 1);
    }
}

/// The Walsh–Hadamard transform of the first `words` entries, a power of four.
fn transform(table: &mut [u64; TABLE_WORDS], words: usize) {
    const { assert!(TABLE_WORDS == 4 * 256) };
    pass::<1>(table, words);
    pass::<4>(table, words);
    pass::<16>(table, words);
    pass::<64>(table, words);
    pass::<256>(table, words);
}

/// Transforms two bits of the index, if it has them. A constant stride lets the
/// compiler reach all four entries from one address, with no bounds check.
fn pass<const STRIDE: usize>(table: &mut [u64; TABLE_WORDS], words: usize) {
    let (mut next, end) = (
        0,
        words
            .saturating_sub(3 * STRIDE)
            .min(TABLE_WORDS - 3 * STRIDE),
    );
    while next < end {
        let (a, b) = (table[next], table[next + STRIDE]);
        let (c, d) = (table[next + 2 * STRIDE], table[next + 3 * STRIDE]);
        let (a, b) = (a.wrapping_add(b), a.wrapping_sub(b));
        let (c, d) = (c.wrapping_add(d), c.wrapping_sub(d));
        table[next] = a.wrapping_add(c);
        table[next + STRIDE] = b.wrapping_add(d);
        table[next + 2 * STRIDE] = a.wrapping_sub(c);
        table[next + 3 * STRIDE] = b.wrapping_sub(d);
        // This counts up, skipping the two bits that the pass works on.
        next = (next + 3 * STRIDE + 1) & !(3 * STRIDE);
    }
}
