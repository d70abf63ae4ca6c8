//! A digit for each light, or for each switch.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use crate::logic::{Position, TileSet};

/// A switch's number. Where the tiles are the switches, it is the number of the tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch(pub(crate) usize);

/// A list of digits that is indexed by `Of`, so that lights and presses cannot be mixed up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digits<Of>(Vec<u8>, PhantomData<Of>);

/// A digit for each place in the rectangle, which is 0 where the tile is missing.
pub(crate) type Lights = Digits<Position>;
/// How many times to press each switch.
pub(crate) type Presses = Digits<Switch>;

impl<Of> Digits<Of> {
    pub(crate) fn new(digits: Vec<u8>) -> Self {
        Self(digits, PhantomData)
    }

    pub(crate) fn zeros(count: usize) -> Self {
        Self::new(vec![0; count])
    }

    /// `count` digits, with a 1 at each index that is in the set.
    pub(crate) fn ones(set: &TileSet, count: usize) -> Self {
        let digit = |index| u8::from(set.contains(Position::new(index)));
        Self::new((0..count).map(digit).collect())
    }

    pub(crate) fn as_slice(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn as_mut_slice(&mut self) -> &mut [u8] {
        &mut self.0
    }

    /// The indices whose digit is not 0.
    pub(crate) fn support(&self) -> TileSet {
        let used = (0..self.0.len()).filter(|&index| self.0[index] > 0);
        used.map(Position::new).collect()
    }

    pub(crate) fn total(&self) -> usize {
        self.0.iter().map(|&digit| usize::from(digit)).sum()
    }

    /// How many digits are not 0.
    pub(crate) fn count_used(&self) -> usize {
        self.0.iter().filter(|&&digit| digit > 0).count()
    }

    pub(crate) fn highest(&self) -> u8 {
        self.0.iter().copied().max().unwrap_or(0)
    }
}

impl Lights {
    /// The places at which the two differ.
    pub(crate) fn differences(&self, other: &Self) -> TileSet {
        let places = (0..self.0.len()).map(Position::new);
        places
            .filter(|&light| self[light] != other[light])
            .collect()
    }
}

impl Presses {
    /// The switches that are to be pressed at all, in order.
    pub(crate) fn switches(&self) -> impl Iterator<Item = Switch> + '_ {
        (0..self.0.len())
            .map(Switch)
            .filter(|&switch| self[switch] > 0)
    }
}

/// A light past the end reads as 0, so an empty list stands for all zeros.
impl Index<Position> for Lights {
    type Output = u8;
    fn index(&self, light: Position) -> &u8 {
        self.0.get(light.index()).unwrap_or(&0)
    }
}

impl IndexMut<Position> for Lights {
    fn index_mut(&mut self, light: Position) -> &mut u8 {
        &mut self.0[light.index()]
    }
}

/// A switch past the end reads as 0, so an empty list stands for no presses.
impl Index<Switch> for Presses {
    type Output = u8;
    fn index(&self, switch: Switch) -> &u8 {
        self.0.get(switch.0).unwrap_or(&0)
    }
}

impl IndexMut<Switch> for Presses {
    fn index_mut(&mut self, switch: Switch) -> &mut u8 {
        &mut self.0[switch.0]
    }
}
