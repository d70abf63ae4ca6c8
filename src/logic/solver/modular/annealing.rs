//! Looks for a short solution of a part that has too many solutions to try.
//!
//! Each generator is kept as the only one that touches some switch, which is its place, and those places keep
//! changing. The search then does two things in turn with a wandering solution:
//!
//! - **Guessing** clears each new place. A solution of a few presses turns up whole as soon as no place is one of
//!   its switches, however far it is from every other short one. This is information-set decoding.
//! - **Cooling** takes as places the switches that are not pressed, and adds generators, less and less often
//!   those that make it longer. That finds the solutions of many presses, where generators are short.
//!
//! Modulo 6 a generator may have only even steps or only threes, and so clear no place by itself. So the halves
//! modulo 2 and modulo 3 have generators of their own, and those with the same place are added together.

use super::part::Part;
use super::row::{Ring, Row};
use crate::logic::random::Random;
use crate::logic::solver::budget::Budget;

/// How many times the search guesses and then cools. The `unproven` benchmark judges these numbers.
const CYCLES: usize = 4;
/// The share of each cycle that is spent on guessing, out of 100.
const GUESSING: usize = 30;
/// The heat at the start and at the end of cooling: the tenths of a press that halve the chance of a longer step.
const HOT: usize = 40;
const COLD: usize = 10;
const TRIES_FOR_EACH_PLACE: usize = 8;

struct Generator {
    row: Row,
    place: Option<usize>,
}

pub(super) struct Annealing {
    ring: Ring,
    switches: usize,
    /// The generators for each prime that divides the number of states.
    halves: Vec<Vec<Generator>>,
    wanderer: Row,
    random: Random,
    work: usize,
    allowed: usize,
}

impl Annealing {
    pub(super) fn new(ring: Ring, part: &Part, start: &Row, allowed: usize) -> Self {
        // Each prime, and the factor that leaves only its half of a number.
        let primes: &[(u8, u8)] = if ring.k == 6 {
            &[(2, 3), (3, 4)]
        } else {
            &[(1, 1)]
        };
        let half = |&(prime, factor): &(u8, u8)| {
            let generators = part
                .generators
                .iter()
                .filter(|generator| generator.order.is_multiple_of(prime));
            let scaled = generators.map(|generator| {
                let mut row = generator.row.clone();
                row.multiply(factor, ring);
                Generator { row, place: None }
            });
            scaled.collect::<Vec<_>>()
        };
        Self {
            ring,
            switches: part.switches.len(),
            halves: primes
                .iter()
                .map(half)
                .filter(|half| !half.is_empty())
                .collect(),
            wanderer: start.clone(),
            random: Random::new(0),
            work: 0,
            allowed,
        }
    }

    pub(super) fn advance(&mut self, best: &mut Row, budget: &mut Budget) -> Option<()> {
        let cycle = self.allowed / CYCLES + 1;
        while self.work < self.allowed && best.total() > 1 {
            budget.check()?;
            let percent = self.work % cycle / (cycle / 100 + 1);
            let heat = percent
                .checked_sub(GUESSING)
                .map(|into| HOT - (HOT - COLD) * into / (100 - GUESSING));
            let mut passes = self.pivot(heat.is_none());
            for _ in 0..TRIES_FOR_EACH_PLACE {
                self.try_generator(heat, best);
                passes += 3 * usize::from(self.ring.k);
            }
            budget.spend(passes * best.cost());
            self.work += passes * best.cost();
        }
        Some(())
    }

    /// How far the work has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        self.work / (self.allowed / 100 + 1)
    }

    /// Makes a random switch a place, and returns the passes over a row that that took.
    fn pivot(&mut self, is_guessing: bool) -> usize {
        let (ring, place) = (self.ring, self.random.below(self.switches));
        if !is_guessing && self.wanderer.get(place) > 0 {
            return 1;
        }
        let (mut passes, mut left) = (1, None);
        for half in &mut self.halves {
            // The generator with the finest step there is taken, and one that has lost its place is taken first.
            let (first, count) = (self.random.below(half.len()), half.len());
            let rank = |&index: &usize| {
                let Generator { row, place: own } = &half[index];
                let has_lost = own.is_none_or(|own| self.wanderer.get(own) > 0);
                (
                    ring.divisor(row.get(place)),
                    *own != left || left.is_none(),
                    !has_lost,
                )
            };
            let Some(chosen) = (first..count)
                .chain(0..first)
                .filter(|&index| half[index].row.get(place) > 0)
                .min_by_key(rank)
            else {
                continue;
            };
            left = half[chosen].place.replace(place);
            let pivot = std::mem::take(&mut half[chosen].row);
            let clearing: Vec<_> = (0..ring.k)
                .map(|digit| ring.quotient(ring.negative(digit), pivot.get(place)))
                .collect();
            let others = half
                .iter_mut()
                .enumerate()
                .filter(|&(index, _)| index != chosen);
            for (_, Generator { row, .. }) in others {
                if let Some(times) =
                    clearing[usize::from(row.get(place))].filter(|&times| times > 0)
                {
                    row.add(times, &pivot, ring);
                    passes += 1;
                }
            }
            // This clears as much of the place as this half can: the threes of a 5 modulo 6, say, to leave 2.
            let (digit, step) = (self.wanderer.get(place), pivot.get(place));
            let times = (0..ring.k)
                .min_by_key(|times| ring.k / ring.divisor((digit + times * step) % ring.k));
            self.wanderer.add(times.unwrap_or(0), &pivot, ring);
            half[chosen].row = pivot;
            passes += 4 + count / 4;
        }
        passes
    }

    /// Tries every multiple of a random generator. While there is heat, the wanderer may take the best of them.
    fn try_generator(&mut self, heat: Option<usize>, best: &mut Row) {
        let (ring, own) = (self.ring, self.random.below(self.halves.len()));
        let chosen = &self.halves[own][self.random.below(self.halves[own].len())];
        let mut step = chosen.row.clone();
        let mut others = self
            .halves
            .iter()
            .enumerate()
            .filter(|&(half, _)| half != own)
            .flat_map(|(_, half)| half);
        if let Some(partner) = others.find(|other| other.place == chosen.place) {
            step.add(1, &partner.row, ring);
        }
        let (mut trial, mut least) = (self.wanderer.clone(), (usize::MAX, 0));
        for times in 1..ring.k {
            trial.add(1, &step, ring);
            if trial != self.wanderer {
                least = least.min((trial.total(), times));
            }
        }
        let (total, times) = least;
        if total < best.total() {
            best.copy_from(&self.wanderer);
            best.add(times, &step, ring);
        }
        // Whole numbers make the chances the same on every device.
        let allowance = heat.map(|heat| {
            (self.random.next().leading_zeros() as usize * heat + self.random.below(heat)) / 10
        });
        if allowance.is_some_and(|allowance| total <= self.wanderer.total() + allowance) {
            self.wanderer.add(times, &step, ring);
        }
    }
}
