//! Each search against a plain enumeration, on parts far smaller than it meets in use.

use fastrand::Rng;

use super::budget::Budget;
use super::elimination::Subspace;
use super::gray_code::GrayCodeSearch;
use super::information_set::InformationSetDecoder;
use super::walsh_hadamard::WalshHadamardSearch;
use crate::logic::{Position, TileSet};

/// A part of this dimension, a start that holds none of its sets' own tiles, and
/// every sum of the two.
fn random_case(dimension: usize, rng: &mut Rng) -> (Subspace, TileSet, Vec<TileSet>) {
    let tiles = if rng.bool() {
        1024
    } else {
        dimension + rng.usize(1..40)
    };
    let mut random_set = || -> TileSet {
        let density = [2, 10, 50, 100][rng.usize(..4)];
        let chosen = (dimension..tiles).filter(|_| rng.usize(..100) < density);
        chosen.map(Position::new).collect()
    };
    let mut part = Subspace::default();
    for own in 0..dimension {
        let mut set = random_set();
        set.insert(Position::new(own));
        part.push(&set);
    }
    let start = random_set() & part.tiles;
    let mut sums = vec![start];
    for &set in &part.basis {
        sums = sums.iter().flat_map(|&sum| [sum, sum ^ set]).collect();
    }
    (part, start, sums)
}

fn finish<T>(mut advance: impl FnMut(&mut Budget) -> Option<T>) -> T {
    std::iter::repeat_with(|| advance(&mut Budget::slice()))
        .flatten()
        .next()
        .unwrap()
}

fn assert_smallest(best: &TileSet, sums: &[TileSet]) {
    assert!(sums.contains(best));
    assert_eq!(sums.iter().map(TileSet::len).min(), Some(best.len()));
}

#[test]
fn the_walsh_hadamard_search_finds_the_smallest_sum_in_every_dimension() {
    let mut rng = Rng::with_seed(1);
    for case in 0..160 {
        let (part, mut best, sums) = random_case(case % 16, &mut rng);
        let mut search = WalshHadamardSearch::new(&best, &part.tiles, &part.basis);
        finish(|budget| search.advance(&mut best, budget));
        assert_smallest(&best, &sums);
    }
}

#[test]
fn the_gray_code_search_finds_the_smallest_sum() {
    let mut rng = Rng::with_seed(2);
    for case in 0..300 {
        let (part, mut best, sums) = random_case(1 + case % 10, &mut rng);
        let mut search = GrayCodeSearch::new(&best, &part.tiles, &part.basis).unwrap();
        finish(|budget| search.advance(&mut best, budget));
        assert_smallest(&best, &sums);
    }
}

#[test]
fn information_set_decoding_claims_a_proof_only_for_the_smallest_sum() {
    let mut rng = Rng::with_seed(3);
    let mut proofs_by_disjoint_sets = 0;
    for case in 0..1500 {
        let (part, mut best, sums) = random_case(3 + case % 6, &mut rng);
        let mut decoder = InformationSetDecoder::new(&best, &part);
        // A proof comes early or not at all.
        let budget = &mut Budget::slice();
        budget.spend(950_000);
        if decoder.advance(&mut best, budget) == Some(true) {
            assert_smallest(&best, &sums);
            proofs_by_disjoint_sets += usize::from(best.len() > 2);
        }
        assert!(sums.contains(&best));
    }
    assert!(proofs_by_disjoint_sets > 50);
}
