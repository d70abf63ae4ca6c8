//! The Howell form: elimination over the integers modulo k, which need not be a field.
//!
//! Modulo 4, the row `2 1` cannot be scaled to lead with 1, and twice it is `0 2`, which an echelon
//! form would hide. So each row leads with a divisor of k, and the multiple of it that loses its
//! lead is inserted too. The rows from any column on then make every sum that is 0 before that
//! column, each in just one way.

use super::row::{DIGITS_IN_WORD, Ring, Row};
use crate::logic::solver::budget::Budget;

/// Some vectors in Howell form. After its own digits, each row records how many of each vector sum to it.
pub(super) struct Howell {
    ring: Ring,
    /// Where the counts start in a row.
    counts_from: usize,
    vectors: usize,
    inserted: usize,
    /// For each column, the row that leads there.
    rows: Vec<Option<Row>>,
    waiting: Vec<Row>,
}

/// A generator of the kernel: counts of the vectors that sum to 0. Its first `order` multiples, added
/// to those of the other generators, make the whole kernel.
#[derive(Clone)]
pub(super) struct KernelGenerator {
    pub(super) row: Row,
    pub(super) order: u8,
}

impl Howell {
    /// An empty form for this many vectors, each of this length.
    pub(super) fn new(ring: Ring, vectors: usize, length: usize) -> Self {
        let counts_from = length.next_multiple_of(DIGITS_IN_WORD);
        Self {
            ring,
            counts_from,
            vectors,
            inserted: 0,
            rows: vec![None; counts_from + vectors],
            waiting: Vec::new(),
        }
    }

    /// `fill` writes a numbered vector into a row of zeros, and returns whether it is to be used.
    ///
    /// Vectors are inserted from last to first. Each kernel generator then leads with the vector that
    /// completed it, which no other generator needs.
    pub(super) fn advance(
        &mut self,
        fill: impl Fn(usize, &mut Row) -> bool,
        budget: &mut Budget,
    ) -> Option<()> {
        while self.inserted < self.vectors || !self.waiting.is_empty() {
            budget.check()?;
            if let Some(row) = self.waiting.pop() {
                budget.spend(self.insert(row));
                continue;
            }
            self.inserted += 1;
            let (vector, mut row) = (self.vectors - self.inserted, Row::zeros(self.rows.len()));
            if fill(vector, &mut row) {
                row.set(self.counts_from + vector, 1);
                self.waiting.push(row);
            }
            budget.spend(4 * self.rows.len());
        }
        Some(())
    }

    /// How far the work has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        100 * self.inserted / self.vectors
    }

    /// Adds a row to the form, and returns the work done.
    fn insert(&mut self, mut row: Row) -> usize {
        let (ring, mut from, mut work) = (self.ring, 0, row.cost());
        while let Some(column) = row.next_used(from) {
            (from, work) = (column, work + row.cost());
            let digit = row.get(column);
            if let Some(held) = &self.rows[column] {
                let lead = held.get(column);
                if digit.is_multiple_of(lead) {
                    row.add_from(column, ring.negative(digit / lead), held, ring);
                    continue;
                }
                // Some sum of the two rows leads with a common divisor of both leads. It replaces the held row.
                let divisor = |times: &u8| ring.divisor(digit + times * lead);
                let times = (0..ring.k).min_by_key(divisor).unwrap_or(0);
                row.add_from(column, times, held, ring);
            }
            let digit = row.get(column);
            let lead = ring.divisor(digit);
            let to_lead = ring.units().find(|(unit, _)| unit * digit % ring.k == lead);
            row.multiply(to_lead.map_or(1, |(unit, _)| unit), ring);
            if lead > 1 {
                let mut hidden = row.clone();
                hidden.multiply(ring.k / lead, ring);
                self.waiting.push(hidden);
            }
            self.waiting.extend(self.rows[column].replace(row));
            break;
        }
        work
    }

    /// Makes as much of the target as the vectors can. Returns what is left, and how many of each that took.
    pub(super) fn make(&self, target: &[u8], budget: &mut Budget) -> (Row, Row) {
        let ring = self.ring;
        let mut row = Row::from_fn(self.rows.len(), |index| {
            target.get(index).copied().unwrap_or(0)
        });
        for (column, held) in self.rows[..self.counts_from].iter().enumerate() {
            if let Some(held) = held.as_ref().filter(|_| row.get(column) > 0) {
                row.add_from(
                    column,
                    ring.negative(row.get(column) / held.get(column)),
                    held,
                    ring,
                );
                budget.spend(row.cost());
            }
        }
        let (left, mut counts) = row.split(self.counts_from);
        counts.multiply(ring.negative(1), ring);
        (left, counts)
    }

    /// Rows with the same span as the vectors.
    pub(super) fn span(&self) -> Vec<Row> {
        let rows = self.rows[..self.counts_from].iter().flatten();
        rows.map(|row| row.split(self.counts_from).0).collect()
    }

    /// The counts of the vectors that sum to 0.
    pub(super) fn kernel(&self) -> Vec<KernelGenerator> {
        let generator = |(column, row): (usize, &Option<Row>)| {
            let (_, row) = row.as_ref()?.split(self.counts_from);
            let order = self.ring.k / row.get(column);
            Some(KernelGenerator { row, order })
        };
        self.rows[self.counts_from..]
            .iter()
            .enumerate()
            .filter_map(generator)
            .collect()
    }
}
