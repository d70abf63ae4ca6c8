//! Tabulates the par of every puzzle on a small board, and so finds the highest.
//!
//! Pars add across the independent parts of a board, and a tile in no part adds
//! 1 when pressed. Within a part, each solvable board is made by exactly one
//! subset of the independent presses, which serves as its index in a table.
//! With those presses alone, a board's par is the size of its subset. Each
//! other press equals a sum of them, and allowing it takes one more pass: a
//! board's par is now at most 1 more than that of the board one such press away.

use crate::logic::TileSet;
use crate::logic::random::Random;
use crate::logic::solver::elimination::{Elimination, Subspace};

/// The most independent presses in a part. Its table then takes 1 MB.
const MAX_RANK: usize = 20;
/// The most entries to visit in all.
const MAX_VISITS: usize = 1 << 24;
/// The most entries to visit in one slice.
const SLICE: usize = 1 << 17;

/// Fills a [`ParTable`] for each part in turn, and keeps a hardest board of each.
#[derive(Default)]
pub(super) struct ParEnumeration {
    /// Presses that make a puzzle of the highest par, in the parts done so far.
    pub(super) hardest: TileSet,
    /// That par.
    pub(super) highest: usize,
    parts_done: usize,
    table: ParTable,
}

/// The par of every solvable board within one part.
#[derive(Default)]
struct ParTable {
    pars: Vec<u8>,
    pass: usize,
    /// The next entry of this pass.
    next: usize,
    /// The highest par that the last pass has met, how often, and at which entry.
    highest: u8,
    ties: usize,
    chosen: usize,
}

impl ParEnumeration {
    /// An enumeration, if the board is small enough for one.
    pub(super) fn new(elimination: &Elimination) -> Option<Self> {
        let (mut hardest, mut visits) = (elimination.distinct, 0);
        for part in &elimination.parts {
            let rank = part.tiles.len() - part.basis.len();
            visits += (part.basis.len() + 2) << rank.min(MAX_RANK);
            if rank > MAX_RANK || visits > MAX_VISITS {
                return None;
            }
            hardest ^= part.tiles;
        }
        Some(Self {
            hardest,
            highest: hardest.len(),
            ..Self::default()
        })
    }

    /// Visits some entries and says how many, or `None` if every table is done.
    pub(super) fn advance(
        &mut self,
        elimination: &Elimination,
        random: &mut Random,
    ) -> Option<usize> {
        let part = elimination.parts.get(self.parts_done)?;
        let digits = part.tiles & elimination.independent;
        if self.table.advance(part, &digits, random) {
            for (bit, tile) in digits.iter().enumerate() {
                if self.table.chosen >> bit & 1 == 1 {
                    self.hardest.toggle(tile);
                }
            }
            self.highest += usize::from(self.table.highest);
            self.parts_done += 1;
            self.table = ParTable::default();
        }
        Some(SLICE.min(1 << digits.len()))
    }
}

impl ParTable {
    /// Works for one slice, and says whether a hardest board has been chosen.
    /// The `digits` are the presses that the bits of an index stand for.
    fn advance(&mut self, part: &Subspace, digits: &TileSet, random: &mut Random) -> bool {
        let entries = 1 << digits.len();
        let slice = self.next..entries.min(self.next + SLICE);
        self.next = slice.end % entries;
        if self.pass == 0 {
            for index in slice {
                self.pars.push(index.count_ones() as u8);
            }
        } else if let Some(quiet) = part.basis.get(self.pass - 1) {
            let mut press = 0;
            for (bit, tile) in digits.iter().enumerate() {
                press |= usize::from(quiet.contains(tile)) << bit;
            }
            for index in slice {
                self.pars[index] = self.pars[index].min(self.pars[index ^ press] + 1);
            }
        } else {
            for index in slice {
                if self.pars[index] > self.highest {
                    (self.highest, self.ties) = (self.pars[index], 0);
                }
                if self.pars[index] == self.highest {
                    // Keeping the nth with chance 1/n gives each the same chance.
                    self.ties += 1;
                    if random.below(self.ties) == 0 {
                        self.chosen = index;
                    }
                }
            }
        }
        self.pass += usize::from(self.next == 0);
        self.pass == part.basis.len() + 2
    }
}
