//! States, and a digit for each light or each switch.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut, RangeInclusive};

use crate::logic::{Position, TileSet};

/// How many states a light has. It counts from 0, and goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct States(u8);

impl States {
    pub(crate) const TWO: Self = Self(2);
    pub(crate) const MOST: Self = Self(9);
    pub(crate) const RANGE: RangeInclusive<u8> = Self::TWO.0..=Self::MOST.0;

    pub(crate) fn new(count: u8) -> Option<Self> {
        Self::RANGE.contains(&count).then_some(Self(count))
    }

    pub(crate) fn count(self) -> u8 {
        self.0
    }

    /// What must be added to `from` to reach `to`.
    pub(crate) fn gap(self, from: u8, to: u8) -> u8 {
        (self.0 + to - from) % self.0
    }
}

/// A switch's number. Where the tiles are the switches, it is the tile's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Switch(pub(crate) usize);

/// A digit for each of some things, which only their own kind of index can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Digits<Of>(Vec<u8>, PhantomData<Of>);

/// A digit for each place in the rectangle, which is 0 where the tile is missing.
pub(crate) type Lights = Digits<Position>;
/// How many times to press each switch.
pub(crate) type Presses = Digits<Switch>;

impl<Of> Digits<Of> {
    pub(crate) fn new(digits: Vec<u8>) -> Self {
        Self(digits, PhantomData)
    }

    /// A 1 at each number in the set.
    pub(crate) fn ones(set: &TileSet, count: usize) -> Self {
        let digit = |index| u8::from(set.contains(Position::new(index)));
        Self::new((0..count).map(digit).collect())
    }

    pub(crate) fn as_slice(&self) -> &[u8] {
        &self.0
    }

    /// The numbers whose digit is not 0.
    pub(crate) fn support(&self) -> TileSet {
        let used = (0..self.0.len()).filter(|&index| self.0[index] > 0);
        used.map(Position::new).collect()
    }

    pub(crate) fn total(&self) -> usize {
        self.0.iter().map(|&digit| usize::from(digit)).sum()
    }

    pub(crate) fn highest(&self) -> u8 {
        self.0.iter().copied().max().unwrap_or(0)
    }
}

impl Index<Position> for Lights {
    type Output = u8;
    fn index(&self, light: Position) -> &u8 {
        &self.0[light.index()]
    }
}

impl IndexMut<Position> for Lights {
    fn index_mut(&mut self, light: Position) -> &mut u8 {
        &mut self.0[light.index()]
    }
}
