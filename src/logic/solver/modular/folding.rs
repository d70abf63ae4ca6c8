//! Weighs every sum of a start and a few generators, for many starts at once.
//!
//! Switches on which the generators act alike, up to a unit, form a group. A table gives the
//! presses of a whole group for each amount that may be added to it. Once a generator's multiple
//! is chosen, more switches act alike, and their tables fold into one. So a solution costs a few
//! additions however many switches there are, as in the Walsh–Hadamard transform for two states.

use super::howell::KernelGenerator;
use super::lanes::{LANES, Lanes};
use super::row::{Ring, Row};

/// Where a switch or a group goes at the next level.
#[derive(Clone, Copy)]
struct Fold {
    group: usize,
    /// What this level's generator adds to it.
    step: u8,
    /// What it gains when 1 is added to that group.
    unit: u8,
}

struct Level {
    folds: Vec<Fold>,
    /// For each group that the folds go to, and each amount added to it, its presses.
    table: Vec<Lanes>,
    /// The multiple of this level's generator that is being tried.
    multiple: u8,
}

pub(super) struct Folding {
    ring: Ring,
    generators: Vec<KernelGenerator>,
    /// The first folds the switches, and each other takes one generator.
    levels: Vec<Level>,
    /// The multiplication table, since a division is slow.
    products: Vec<Vec<u8>>,
    /// The work of one [`Folding::weigh`].
    pub(super) cost: usize,
}

impl Folding {
    pub(super) fn new(ring: Ring, switches: usize, generators: &[KernelGenerator]) -> Self {
        // What is still to be added to each switch or group, by each generator from the last to the first.
        let steps = |switch| {
            generators
                .iter()
                .rev()
                .map(|one| one.row.get(switch))
                .chain([0])
                .collect()
        };
        let mut groups: Vec<Vec<u8>> = (0..switches).map(steps).collect();
        let (mut levels, mut visits, mut cost) = (Vec::new(), 4, 0);
        for level in 0..=generators.len() {
            let folds;
            (folds, groups) = fold(ring, groups);
            cost += Lanes::COST * visits * folds.len() * usize::from(ring.k);
            visits = generators
                .iter()
                .take(level + 1)
                .map(|one| usize::from(one.order))
                .product();
            let table = vec![Lanes::default(); groups.len() * usize::from(ring.k)];
            levels.push(Level {
                folds,
                table,
                multiple: 0,
            });
        }
        Self {
            ring,
            generators: generators.to_vec(),
            levels,
            products: (0..ring.k)
                .map(|one| (0..ring.k).map(|other| one * other % ring.k).collect())
                .collect(),
            cost,
        }
    }

    /// Replaces `best` with the lightest of the sums, if that is lighter. There are 1 to [`LANES`] starts.
    pub(super) fn weigh(&mut self, starts: &[Row], best: &mut Row) {
        let k = usize::from(self.ring.k);
        let Level { folds, table, .. } = &mut self.levels[0];
        table.fill(Lanes::default());
        for (switch, fold) in folds.iter().enumerate() {
            let mut presses = Lanes::default();
            for (lane, start) in starts.iter().enumerate() {
                presses.add_to_lane(lane, start.get(switch).into());
            }
            for totals in &mut table[fold.group * k..][..k] {
                totals.add(&presses);
                presses.step(fold.unit, self.ring.k);
            }
        }
        // A lane that has no start must never look light.
        for totals in &mut table[..k] {
            (starts.len()..LANES).for_each(|lane| totals.add_to_lane(lane, Lanes::HEAVY));
        }
        let mut least = best.total();
        self.descend(0, starts, best, &mut least);
    }

    /// Tries every multiple of each generator after this level.
    fn descend(&mut self, level: usize, starts: &[Row], best: &mut Row, least: &mut usize) {
        let (ring, k) = (self.ring, usize::from(self.ring.k));
        let Some(order) = self.generators.get(level).map(|generator| generator.order) else {
            return self.keep_lightest(&self.levels[level].table[0], starts, best, least);
        };
        for multiple in 0..order {
            let (above, below) = self.levels.split_at_mut(level + 1);
            let (from, next, is_last) = (
                &above[level].table[..],
                &mut below[0],
                level + 1 == self.generators.len(),
            );
            next.multiple = multiple;
            let amounts = &self.products[usize::from(multiple)];
            if is_last {
                let mut totals = Lanes::default();
                for (group, fold) in next.folds.iter().enumerate() {
                    totals.add(&from[group * k + usize::from(amounts[usize::from(fold.step)])]);
                }
                if totals.any_under(*least) {
                    self.keep_lightest(&totals, starts, best, least);
                }
                continue;
            }
            next.table.fill(Lanes::default());
            for (group, fold) in next.folds.iter().enumerate() {
                let (from, mut amount) = (&from[group * k..][..k], amounts[usize::from(fold.step)]);
                for totals in &mut next.table[fold.group * k..][..k] {
                    totals.add(&from[usize::from(amount)]);
                    amount = plus(amount, fold.unit, ring);
                }
            }
            self.descend(level + 1, starts, best, least);
        }
    }

    fn keep_lightest(&self, totals: &Lanes, starts: &[Row], best: &mut Row, least: &mut usize) {
        for (lane, start) in starts.iter().enumerate() {
            let total = totals.get(lane);
            if total < *least {
                *least = total;
                best.copy_from(start);
                for (generator, level) in self.generators.iter().zip(&self.levels[1..]) {
                    best.add(level.multiple, &generator.row, self.ring);
                }
            }
        }
    }
}

/// Takes the next step off each list, and groups those whose rest are then alike.
fn fold(ring: Ring, lists: Vec<Vec<u8>>) -> (Vec<Fold>, Vec<Vec<u8>>) {
    let (mut folds, mut groups) = (Vec::new(), Vec::new());
    let units: Vec<_> = ring.units().collect();
    for mut rest in lists {
        let step = rest.pop().unwrap_or(0);
        let times = |&(factor, inverse): &(u8, u8)| {
            (
                rest.iter()
                    .map(|step| step * factor % ring.k)
                    .collect::<Vec<_>>(),
                inverse,
            )
        };
        let (least, unit) = units.iter().map(times).min().unwrap_or_default();
        let group = groups
            .iter()
            .position(|group| *group == least)
            .unwrap_or(groups.len());
        if group == groups.len() {
            groups.push(least);
        }
        folds.push(Fold { group, step, unit });
    }
    (folds, groups)
}

#[inline(always)]
fn plus(one: u8, other: u8, ring: Ring) -> u8 {
    let sum = one + other;
    sum.min(sum.wrapping_sub(ring.k))
}
