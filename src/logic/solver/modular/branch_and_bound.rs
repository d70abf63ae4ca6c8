//! Tries every solution of a part, less those that are sure to be too long.
//!
//! It chooses each generator's multiple in turn. A switch that no later generator touches is then
//! settled, and a branch ends once its settled presses match the best total. The last few
//! generators are left to [`Folding`].

use super::folding::Folding;
use super::lanes::LANES;
use super::part::Part;
use super::row::{Ring, Row};
use crate::logic::solver::budget::Budget;

/// The most sums of the last generators, which keeps one call to `Folding` within a slice.
const MOST_FOLDED: u64 = 1 << 12;

pub(super) struct BranchAndBound {
    ring: Ring,
    presses: Row,
    /// The multiple of each generator that has been chosen.
    path: Vec<u8>,
    /// For each length of the path, a mask of the settled switches.
    settled: Vec<Row>,
    folding: Folding,
    /// The ends of branches, until there are enough to weigh together.
    starts: Vec<Row>,
    is_done: bool,
    /// The work so far.
    pub(super) work: usize,
}

impl BranchAndBound {
    pub(super) fn new(ring: Ring, part: &Part, start: Row) -> Self {
        let (generators, switches) = (&part.generators, part.switches.len());
        // Folding is worth its cost from about this many sums. It cuts off no branch, so more would be wasteful.
        let worthwhile = 8 * switches as u64 * u64::from(ring.k);
        let most_folded = MOST_FOLDED
            .min(worthwhile)
            .min(part.solutions() / LANES as u64);
        let (mut depth, mut sums) = (generators.len(), 1);
        while depth > 0 && sums * u64::from(generators[depth - 1].order) <= most_folded {
            depth -= 1;
            sums *= u64::from(generators[depth].order);
        }

        let mut settled = vec![Row::from_fn(switches, |_| u8::MAX)];
        for generator in generators.iter().rev() {
            let mut mask = settled[settled.len() - 1].clone();
            generator.row.used().for_each(|switch| mask.set(switch, 0));
            settled.push(mask);
        }
        settled.reverse();
        settled.truncate(depth + 1);
        Self {
            ring,
            presses: start,
            path: Vec::new(),
            settled,
            folding: Folding::new(ring, switches, &generators[depth..]),
            starts: Vec::new(),
            is_done: false,
            work: 0,
        }
    }

    /// Works for one slice. Once it returns `Some`, no solution is shorter than `best`.
    pub(super) fn advance(
        &mut self,
        part: &Part,
        best: &mut Row,
        budget: &mut Budget,
    ) -> Option<()> {
        let mut least = best.total();
        while !self.is_done {
            budget.check()?;
            let mut work = 2 * self.presses.cost();
            let is_open = self.presses.total_within(&self.settled[self.path.len()]) < least;
            if is_open && self.path.len() + 1 < self.settled.len() {
                self.path.push(0);
            } else {
                if is_open {
                    self.starts.push(self.presses.clone());
                }
                self.next_branch(part);
            }
            if self.starts.len() == LANES || self.is_done && !self.starts.is_empty() {
                self.folding.weigh(&self.starts, best);
                self.starts.clear();
                (least, work) = (best.total(), work + self.folding.cost);
            }
            budget.spend(work);
            self.work = self.work.saturating_add(work);
        }
        Some(())
    }

    fn next_branch(&mut self, part: &Part) {
        while let Some(multiple) = self.path.pop() {
            let generator = &part.generators[self.path.len()];
            if multiple + 1 < generator.order {
                self.presses.add(1, &generator.row, self.ring);
                return self.path.push(multiple + 1);
            }
            self.presses
                .add(self.ring.negative(multiple), &generator.row, self.ring);
        }
        self.is_done = true;
    }

    /// How far the work has come, out of 100.
    pub(super) fn progress(&self, part: &Part) -> usize {
        let chosen = self.path.iter().zip(&part.generators).rev();
        chosen.fold(0, |later, (&multiple, generator)| {
            (100 * usize::from(multiple) + later) / usize::from(generator.order)
        })
    }
}
