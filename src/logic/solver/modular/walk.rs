//! Looks for a light sum of a start and some generators, where there are too many to try.
//!
//! This is information-set decoding. Each round makes one generator the only one that touches some
//! place, and uses it to clear that place in a wandering sum. Then it tries every multiple of each
//! generator on that sum, and on the best so far.

use super::row::{Ring, Row};
use crate::logic::random::Random;
use crate::logic::solver::budget::Budget;

const PIVOTS_IN_ROUND: usize = 4;

pub(super) struct Walk {
    ring: Ring,
    generators: Vec<Row>,
    /// What is to be made small.
    weigh: fn(&Row) -> usize,
    wanderer: Row,
    /// How many generators this round has tried.
    tried: usize,
    random: Random,
    work_left: usize,
}

impl Walk {
    pub(super) fn new(
        ring: Ring,
        start: &Row,
        generators: Vec<Row>,
        weigh: fn(&Row) -> usize,
        work: usize,
    ) -> Self {
        Self {
            ring,
            work_left: if generators.is_empty() { 0 } else { work },
            generators,
            weigh,
            wanderer: start.clone(),
            tried: 0,
            random: Random::new(0),
        }
    }

    pub(super) fn advance(&mut self, best: &mut Row, budget: &mut Budget) -> Option<()> {
        let (mut least, mut trial) = ((self.weigh)(best), Row::default());
        while self.work_left > 0 && least > 1 {
            budget.check()?;
            let passes = if let Some(generator) = self.generators.get(self.tried) {
                for from_best in [true, false] {
                    trial.copy_from(if from_best { best } else { &self.wanderer });
                    for _ in 0..self.ring.k {
                        trial.add(1, generator, self.ring);
                        let weight = (self.weigh)(&trial);
                        if weight < least {
                            least = weight;
                            best.copy_from(&trial);
                        }
                    }
                }
                self.tried += 1;
                3 * usize::from(self.ring.k)
            } else {
                self.tried = 0;
                // A pivot costs far less than the tries after it.
                (0..PIVOTS_IN_ROUND).for_each(|_| _ = self.pivot());
                PIVOTS_IN_ROUND * (self.generators.len() + 8)
            };
            budget.spend(passes * best.cost());
            self.work_left = self.work_left.saturating_sub(passes * best.cost());
        }
        Some(())
    }

    fn pivot(&mut self) -> Option<()> {
        let (ring, chosen) = (self.ring, self.random.below(self.generators.len()));
        let mut pivot = self.generators[chosen].clone();
        let place = pivot.used().nth(self.random.below(pivot.count_used()))?;
        pivot.multiply(ring.quotient(1, pivot.get(place))?, ring);
        for row in self.generators.iter_mut().chain([&mut self.wanderer]) {
            if row.get(place) > 0 {
                row.add(ring.negative(row.get(place)), &pivot, ring);
            }
        }
        self.generators[chosen] = pivot;
        Some(())
    }
}
