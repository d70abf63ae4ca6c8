//! Many small totals side by side, four to a word, so that they are all added to at once.

pub(super) const LANES: usize = 64;

const ONES: u64 = u64::MAX / 0xffff;
const TOPS: u64 = 0x8000 * ONES;

/// No total reaches the top one of its 16 bits.
///
/// The words are in fours, which are written out because a build for size leaves a loop as it is.
#[derive(Clone, Copy, Default)]
pub(super) struct Lanes([[u64; 4]; LANES / 16]);

impl Lanes {
    /// The work of one addition, in the units of a `Budget`.
    pub(super) const COST: usize = 4;
    /// More than the presses of any solution.
    pub(super) const HEAVY: u16 = 0x4000;

    pub(super) fn get(&self, lane: usize) -> usize {
        usize::from((self.0[lane / 16][lane / 4 % 4] >> (lane % 4 * 16)) as u16)
    }

    #[inline(always)]
    pub(super) fn add_to_lane(&mut self, lane: usize, amount: u16) {
        self.0[lane / 16][lane / 4 % 4] += u64::from(amount) << (lane % 4 * 16);
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self) {
        let mut four = 0;
        while four < self.0.len() {
            let ([a, b, c, d], [e, f, g, h]) = (self.0[four], other.0[four]);
            self.0[four] = [a + e, b + f, c + g, d + h];
            four += 1;
        }
    }

    /// Adds a digit to every lane, modulo k. Each holds a digit.
    pub(super) fn step(&mut self, digit: u8, k: u8) {
        let (digits, k) = (u64::from(digit) * ONES, u64::from(k));
        for word in self.0.as_flattened_mut() {
            let sums = *word + digits;
            let have_gone_round = ((sums | TOPS) - k * ONES) >> 15 & ONES;
            *word = sums - have_gone_round * k;
        }
    }

    /// A lane's top bit survives the subtraction unless its total is less.
    #[inline(always)]
    pub(super) fn any_under(&self, limit: usize) -> bool {
        let (bias, mut tops) = (TOPS - limit as u64 * ONES, TOPS);
        for &[a, b, c, d] in &self.0 {
            tops &= (a + bias) & (b + bias) & (c + bias) & (d + bias);
        }
        tops != TOPS
    }
}
