//! The set operations of the inner loops. They borrow their operands and are
//! written out word by word, because a build for size neither removes copies
//! nor unrolls loops.

use crate::logic::{Position, TileSet};

macro_rules! for_each_word {
    ($word:ident => $body:expr) => {
        for_each_word!($word => $body; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($word:ident => $body:expr; $($index:literal)*) => {
        const { assert!([$($index),*].len() == TileSet::EMPTY.0.len()) };
        $({
            let $word = $index;
            $body;
        })*
    };
}

/// Adds `other` to `set`, over GF(2).
pub(super) fn add(set: &mut TileSet, other: &TileSet) {
    for_each_word!(word => set.0[word] ^= other.0[word]);
}

/// The number of tiles in the sum of two sets.
pub(super) fn distance(one: &TileSet, other: &TileSet) -> usize {
    let mut count = 0;
    for_each_word!(word => count += (one.0[word] ^ other.0[word]).count_ones());
    count as usize
}

/// The number of tiles in the set. A set of lower weight is called *smaller*.
pub(super) fn weight(set: &TileSet) -> usize {
    distance(set, &TileSet::EMPTY)
}

/// The first tile that is in both sets and is numbered `from` or more.
pub(super) fn next_common(one: &TileSet, other: &TileSet, from: usize) -> Option<Position> {
    let (mut word, mut mask) = (from / 64, u64::MAX << (from % 64));
    while word < one.0.len() {
        let common = one.0[word] & other.0[word] & mask;
        if common != 0 {
            return Some(Position::new(word * 64 + common.trailing_zeros() as usize));
        }
        (word, mask) = (word + 1, u64::MAX);
    }
    None
}

/// Whether the sets share a tile.
pub(super) fn overlap(one: &TileSet, other: &TileSet) -> bool {
    next_common(one, other, 0).is_some()
}

/// A number that equal sets share, and unequal sets rarely do.
pub(super) fn fingerprint(set: &TileSet) -> usize {
    let (mut mixed, mut word) = (0u64, 0);
    while word < set.0.len() {
        mixed = (mixed ^ mixed >> 29 ^ set.0[word]).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        word += 1;
    }
    (mixed >> 48) as usize
}
