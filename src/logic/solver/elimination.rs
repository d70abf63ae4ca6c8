//! Gaussian elimination over GF(2): all that depends on the wiring alone.
//!
//! Presses commute and a second press cancels the first, so a solution is a set
//! of presses whose effects sum to the difference from the goal. Any two
//! solutions differ by a *quiet* set, one that flips nothing. The quiet sets
//! form the null space.

use super::bits::{add, distance, fingerprint, next_common, overlap};
use super::budget::Budget;
use crate::logic::{Position, TileSet, Wiring};

/// A row of the augmented matrix: some presses, and the lights that they flip.
#[derive(Clone, Copy, Default)]
pub(super) struct AugmentedRow {
    pub(super) lights: TileSet,
    pub(super) presses: TileSet,
}

impl AugmentedRow {
    fn add(&mut self, other: &Self) {
        add(&mut self.lights, &other.lights);
        add(&mut self.presses, &other.presses);
    }
}

/// Every sum of some sets of tiles.
#[derive(Clone, Default)]
pub(crate) struct Subspace {
    /// Every tile that is in one of the sets of `basis`.
    pub(crate) tiles: TileSet,
    /// The sets that it is made from. Each has a tile that no other has.
    pub(crate) basis: Vec<TileSet>,
}

impl Subspace {
    pub(super) fn push(&mut self, set: &TileSet) {
        self.tiles = self.tiles | *set;
        self.basis.push(*set);
    }

    /// How many passes over the basis fit in this much work for each tile. The
    /// parts share no tile, so this bounds the work on a whole board.
    pub(super) fn steps(&self, work_per_tile: usize) -> usize {
        work_per_tile * self.tiles.len() / (2 * Budget::SET * self.basis.len())
    }
}

/// A wiring in reduced echelon form.
#[derive(Default)]
pub(crate) struct Elimination {
    /// The presses that flip something, less each one whose effect an earlier
    /// tile has too. A shortest solution needs no others.
    pub(crate) distinct: TileSet,
    /// As many presses as the rank. Their subsets reach each solvable board once.
    pub(crate) independent: TileSet,
    /// The null space of the `distinct` presses, split as finely as it can be.
    /// The presses in one part can be chosen without regard to any other part.
    /// A distinct press in no part is in all solutions of a board, or in none.
    pub(crate) parts: Vec<Subspace>,
    /// The lights that lead a row.
    pub(super) pivots: TileSet,
    /// For each pivot, the row that flips it and no other pivot.
    pub(super) rows: Vec<AugmentedRow>,
}

impl Elimination {
    /// The number of independent presses.
    pub(crate) fn rank(&self) -> usize {
        self.independent.len()
    }

    /// The presses that clear every pivot of `difference`, and the lights that
    /// they leave. It is solvable just when they leave none.
    pub(super) fn reduce(&self, difference: &TileSet) -> AugmentedRow {
        let mut row = AugmentedRow {
            lights: *difference,
            presses: TileSet::EMPTY,
        };
        self.clear_pivots(&mut row, 0);
        row
    }

    /// Each of these lights that alone would make an unsolvable difference solvable.
    pub(super) fn single_repairs(&self, difference: &TileSet, lights: &TileSet) -> TileSet {
        let left = self.reduce(difference).lights;
        let leaves_the_same = |&light: &Position| {
            let mut its_own = self.rows[light.index()].lights;
            its_own.toggle(light);
            its_own == left
        };
        lights.iter().filter(leaves_the_same).collect()
    }

    /// Clears the pivots from light number `from` on, and returns the work done.
    fn clear_pivots(&self, row: &mut AugmentedRow, mut from: usize) -> usize {
        let mut work = 8 * Budget::SET;
        while let Some(pivot) = next_common(&row.lights, &self.pivots, from) {
            row.add(&self.rows[pivot.index()]);
            from = pivot.index() + 1;
            work += 2 * Budget::SET;
        }
        work
    }

    /// Adds a press to the echelon form, and returns the work done.
    fn insert(&mut self, tile: Position, effect: &TileSet) -> usize {
        let mut row = AugmentedRow {
            lights: *effect,
            presses: TileSet::EMPTY,
        };
        row.presses.toggle(tile);
        self.distinct.toggle(tile);
        let (mut from, mut work) = (0, 8 * Budget::SET);
        while let Some(light) = next_common(&row.lights, &row.lights, from) {
            from = light.index();
            if !self.pivots.contains(light) {
                self.pivots.toggle(light);
                self.independent.toggle(tile);
                self.rows[from] = row;
                return work;
            }
            row.add(&self.rows[from]);
            work += 2 * Budget::SET;
        }
        self.join(&row.presses);
        work + self.parts.len() * Budget::SET
    }

    /// Records a quiet set, joining the parts that it touches. The set is a
    /// fundamental circuit of the matroid of effects, so the parts come out as
    /// that matroid's components, and no other basis would split them further.
    fn join(&mut self, quiet: &TileSet) {
        let mut joined = Subspace::default();
        let mut index = 0;
        while index < self.parts.len() {
            if overlap(&self.parts[index].tiles, quiet) {
                let mut part = self.parts.swap_remove(index);
                add(&mut part.tiles, &joined.tiles);
                part.basis.extend_from_slice(&joined.basis);
                joined = part;
            } else {
                index += 1;
            }
        }
        joined.push(quiet);
        self.parts.push(joined);
    }
}

/// An elimination under way. It inserts the presses in reading order, and then
/// substitutes back from the last light to the first.
#[derive(Default)]
pub(super) struct Eliminator {
    result: Elimination,
    /// An open-addressed table of the distinct presses, keyed by their effects.
    seen: Vec<Option<Position>>,
    steps: usize,
}

impl Eliminator {
    pub(super) fn advance(&mut self, wiring: &Wiring, budget: &mut Budget) -> Option<Elimination> {
        let area = wiring.grid().size().area();
        if self.steps == 0 {
            self.result.rows = vec![AugmentedRow::default(); area];
            self.seen = vec![None; 2 * area];
        }
        while self.steps < 2 * area {
            budget.check()?;
            budget.spend(if self.steps < area {
                self.insert(wiring, Position::new(self.steps))
            } else {
                self.substitute(Position::new(2 * area - 1 - self.steps))
            });
            self.steps += 1;
        }
        Some(std::mem::take(&mut self.result))
    }

    /// How far it has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        100 * self.steps / self.seen.len().max(1)
    }

    fn insert(&mut self, wiring: &Wiring, tile: Position) -> usize {
        let effect = wiring.effect(tile);
        if !overlap(effect, effect) {
            return Budget::SET;
        }
        let mut slot = fingerprint(effect) % self.seen.len();
        while let Some(earlier) = self.seen[slot] {
            if distance(wiring.effect(earlier), effect) == 0 {
                return 8 * Budget::SET;
            }
            slot = (slot + 1) % self.seen.len();
        }
        self.seen[slot] = Some(tile);
        self.result.insert(tile, effect)
    }

    fn substitute(&mut self, light: Position) -> usize {
        let mut row = self.result.rows[light.index()];
        let work = self.result.clear_pivots(&mut row, light.index() + 1);
        self.result.rows[light.index()] = row;
        work
    }
}
