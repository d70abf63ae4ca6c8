//! Vectors of digits modulo k, packed eight to a word so that one addition does eight.

use crate::logic::States;

const BYTES: u64 = u64::MAX / 0xff;
const PAIRS: u64 = u64::MAX / 0xffff;
pub(super) const DIGITS_IN_WORD: usize = 8;

/// The integers modulo k.
#[derive(Clone, Copy)]
pub(super) struct Ring {
    pub(super) k: u8,
    /// 512 / k, rounded up. Multiplying by it and shifting divides by k, exactly for any number up
    /// to 72, which is 8 + 8 × 8.
    reciprocal: u64,
}

impl Ring {
    pub(super) fn new(states: States) -> Self {
        let k = states.count();
        let reciprocal = 512u64.div_ceil(k.into());
        Self { k, reciprocal }
    }

    pub(super) fn negative(self, digit: u8) -> u8 {
        (self.k - digit) % self.k
    }

    /// The least number that gives `product` when it multiplies `digit`, if any does.
    pub(super) fn quotient(self, product: u8, digit: u8) -> Option<u8> {
        (0..self.k).find(|factor| factor * digit % self.k == product)
    }

    /// The greatest divisor of k that divides the digit. For 0 that is k.
    pub(super) fn divisor(self, digit: u8) -> u8 {
        let (mut one, mut other) = (self.k, digit);
        while other > 0 {
            (one, other) = (other, one % other);
        }
        one
    }

    /// Each number that has an inverse, with that inverse.
    pub(super) fn units(self) -> impl Iterator<Item = (u8, u8)> {
        (1..self.k).filter_map(move |unit| Some((unit, self.quotient(1, unit)?)))
    }

    /// Each byte of the word, modulo k.
    #[inline(always)]
    fn reduce(self, word: u64) -> u64 {
        let divide =
            |bytes: u64| (((bytes & (0xff * PAIRS)) * self.reciprocal) >> 9) & (0x7f * PAIRS);
        word - (divide(word) | divide(word >> 8) << 8) * u64::from(self.k)
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Row(Vec<u64>);

impl Row {
    pub(super) fn zeros(digits: usize) -> Self {
        Self(vec![0; digits.div_ceil(DIGITS_IN_WORD)])
    }

    pub(super) fn from_fn(digits: usize, digit: impl Fn(usize) -> u8) -> Self {
        let mut row = Self::zeros(digits);
        for index in 0..digits {
            row.set(index, digit(index));
        }
        row
    }

    /// Copies the other row without allocating, which the derived `clone_from` would do.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    /// The work of one pass over the row, in the units of a `Budget`.
    pub(super) fn cost(&self) -> usize {
        8 + 2 * self.0.len()
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> u8 {
        (self.0[index / DIGITS_IN_WORD] >> (index % DIGITS_IN_WORD * 8)) as u8
    }

    pub(super) fn set(&mut self, index: usize, digit: u8) {
        let change = u64::from(self.get(index) ^ digit);
        self.0[index / DIGITS_IN_WORD] ^= change << (index % DIGITS_IN_WORD * 8);
    }

    /// The first index, from this one on, whose digit is not 0.
    pub(super) fn next_used(&self, mut from: usize) -> Option<usize> {
        loop {
            let rest = self.0.get(from / DIGITS_IN_WORD)? >> (from % DIGITS_IN_WORD * 8);
            if rest != 0 {
                return Some(from + rest.trailing_zeros() as usize / 8);
            }
            from = (from / DIGITS_IN_WORD + 1) * DIGITS_IN_WORD;
        }
    }

    /// The indices whose digit is not 0.
    pub(super) fn used(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(self.next_used(0), |&index| self.next_used(index + 1))
    }

    /// Adds the other row this many times.
    pub(super) fn add(&mut self, times: u8, other: &Self, ring: Ring) {
        self.add_from(0, times, other, ring);
    }

    /// Like [`Row::add`], for another row that has only zeros before this index.
    pub(super) fn add_from(&mut self, index: usize, times: u8, other: &Self, ring: Ring) {
        let first = index / DIGITS_IN_WORD;
        let (words, added) = (&mut self.0[first..], &other.0[first..]);
        for at in 0..words.len().min(added.len()) {
            words[at] = ring.reduce(words[at] + u64::from(times) * added[at]);
        }
    }

    pub(super) fn multiply(&mut self, factor: u8, ring: Ring) {
        for word in &mut self.0 {
            *word = ring.reduce(*word * u64::from(factor));
        }
    }

    /// The digits before this index, which is a multiple of [`DIGITS_IN_WORD`], and the rest.
    pub(super) fn split(&self, index: usize) -> (Self, Self) {
        let (before, after) = self.0.split_at(index / DIGITS_IN_WORD);
        (Self(before.to_vec()), Self(after.to_vec()))
    }

    /// The sum of the digits.
    pub(super) fn total(&self) -> usize {
        self.0.iter().map(|&word| sum_of_bytes(word)).sum()
    }

    /// The sum of the digits where the mask's are 255.
    pub(super) fn total_within(&self, mask: &Self) -> usize {
        (0..self.0.len())
            .map(|at| sum_of_bytes(self.0[at] & mask.0[at]))
            .sum()
    }

    /// How many digits are not 0.
    pub(super) fn count_used(&self) -> usize {
        let used = |word: u64| (word + 0x7f * BYTES) >> 7 & BYTES;
        self.0.iter().map(|&word| sum_of_bytes(used(word))).sum()
    }

    pub(super) fn dot(&self, other: &Self, ring: Ring) -> u8 {
        let products = self
            .used()
            .map(|index| usize::from(self.get(index) * other.get(index)));
        (products.sum::<usize>() % usize::from(ring.k)) as u8
    }
}

#[inline(always)]
fn sum_of_bytes(word: u64) -> usize {
    (word.wrapping_mul(BYTES) >> 56) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sum_of_a_digit_and_a_product_is_exact_in_every_byte() {
        for k in States::RANGE {
            let ring = Ring::new(States::new(k).unwrap());
            for (digit, times) in (0..k).flat_map(|digit| (0..k).map(move |times| (digit, times))) {
                // Eighteen places put each of the other row's digits in both an odd byte and an even one.
                let other = |index: usize| (index / 2) as u8 % k;
                let mut row = Row::from_fn(18, |_| digit);
                row.add(times, &Row::from_fn(18, other), ring);
                assert!(row == Row::from_fn(18, |index| (digit + times * other(index)) % k));
            }
        }
    }
}
