//! Finds a part's shortest solution by trying only those with few presses on some information set.
//!
//! An information set is some switches whose presses settle all the others. Given m such sets that
//! share no switch, a solution shorter than the best has under an m-th of that many presses on one of
//! them. So it is enough to try those few on each set in turn, as Brouwer and Zimmermann do for codes.

use super::howell::Howell;
use super::part::Part;
use super::row::{Ring, Row};
use crate::logic::solver::budget::Budget;

/// With more switches than this for each generator, even the shortest solution is long on every set.
const MOST_SETS: usize = 12;

/// A switch of a set, and presses that change no light and no earlier switch of that set.
struct Lead {
    switch: usize,
    row: Row,
    /// What the row adds to the switch. It divides k.
    step: u8,
}

pub(super) struct InformationSets {
    ring: Ring,
    sets: Vec<Vec<Lead>>,
    sets_done: usize,
    /// It looks only for solutions with fewer presses than this.
    bound: usize,
    presses: Row,
    /// How many of this set's switches have been chosen, and their presses in all.
    chosen: usize,
    total: usize,
}

impl InformationSets {
    /// Begins the search, unless proving that nothing has under `bound` presses could take more than this much work.
    pub(super) fn within(
        work: u64,
        ring: Ring,
        part: &Part,
        best: &Row,
        bound: usize,
    ) -> Option<Self> {
        let switches = part.switches.len();
        if switches > MOST_SETS * part.generators.len() {
            return None;
        }
        let (mut sets, mut is_taken) = (Vec::new(), vec![false; switches]);
        while let Some(set) = another_set(ring, part, &is_taken) {
            set.iter().for_each(|lead| is_taken[lead.switch] = true);
            sets.push(set);
        }
        let limit = bound.div_ceil(sets.len());
        let steps: u64 = sets.iter().map(|set| most_steps(ring, set, limit)).sum();
        (steps * (best.cost() as u64) < work).then(|| Self {
            ring,
            sets,
            sets_done: 0,
            bound,
            presses: best.clone(),
            chosen: 0,
            total: 0,
        })
    }

    /// Works for one slice. Once it returns `Some`, no solution is shorter than both `best` and the bound.
    pub(super) fn advance(&mut self, best: &mut Row, budget: &mut Budget) -> Option<()> {
        let (ring, mut least) = (self.ring, best.total().min(self.bound));
        while let Some(set) = self.sets.get(self.sets_done) {
            budget.check()?;
            budget.spend(self.presses.cost());
            // The limits of all the sets add up to `least`.
            let limit = (least + self.sets_done) / self.sets.len();
            if self.total < limit {
                if let Some(lead) = set.get(self.chosen) {
                    // Begin with the fewest presses that this switch can have.
                    let spare = self.presses.get(lead.switch) / lead.step;
                    self.presses.add(ring.negative(spare), &lead.row, ring);
                    self.total += usize::from(self.presses.get(lead.switch));
                    self.chosen += 1;
                    continue;
                }
                if self.presses.total() < least {
                    least = self.presses.total();
                    best.copy_from(&self.presses);
                }
            }
            self.next_branch(limit);
        }
        Some(())
    }

    /// Gives more presses to the last chosen switch that has room for them, or else goes on to the next set.
    fn next_branch(&mut self, limit: usize) {
        for lead in self.sets[self.sets_done][..self.chosen].iter().rev() {
            let (presses, step) = (self.presses.get(lead.switch), usize::from(lead.step));
            if presses + lead.step < self.ring.k && self.total + step < limit {
                self.total += step;
                return self.presses.add(1, &lead.row, self.ring);
            }
            self.total -= usize::from(presses);
            self.chosen -= 1;
        }
        self.sets_done += 1;
    }

    /// How far the work has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        100 * self.sets_done / self.sets.len()
    }
}

/// An information set among the switches that are not taken, if there is one.
fn another_set(ring: Ring, part: &Part, is_taken: &[bool]) -> Option<Vec<Lead>> {
    let switches = 0..is_taken.len();
    let (mut order, taken): (Vec<_>, Vec<_>) = switches.partition(|&switch| !is_taken[switch]);
    order.extend(taken);
    let mut form = Howell::new(ring, part.generators.len(), order.len());
    let fill = |generator: usize, row: &mut Row| {
        for (column, &switch) in order.iter().enumerate() {
            row.set(column, part.generators[generator].row.get(switch));
        }
        true
    };
    while form.advance(fill, &mut Budget::slice()).is_none() {}

    let lead = |ordered: Row| {
        let switch = order[ordered.next_used(0)?];
        let mut row = Row::zeros(order.len());
        for column in ordered.used() {
            row.set(order[column], ordered.get(column));
        }
        let step = row.get(switch);
        (!is_taken[switch]).then_some(Lead { switch, row, step })
    };
    form.span().into_iter().map(lead).collect()
}

/// The most steps that it can take to try every solution with under `limit` presses on the set.
fn most_steps(ring: Ring, set: &[Lead], limit: usize) -> u64 {
    // For each total, the ways to reach it on the switches so far.
    let mut ways: Vec<_> = (0..limit).map(|total| u64::from(total == 0)).collect();
    let mut steps = 0;
    for lead in set {
        for total in (0..limit).rev() {
            let choices = (0..usize::from(ring.k).min(total + 1)).step_by(lead.step.into());
            ways[total] = choices.map(|presses| ways[total - presses]).sum();
        }
        steps += ways.iter().sum::<u64>();
    }
    steps
}
