//! The solver against the textbook method: packed elimination, then a Gray-code
//! enumeration of the null space.

use lights_out::logic::{Solver, TileSet, Wiring};

use crate::boards::{scrambled, square};
use crate::timing::{Run, median, time};
use crate::{Outcome, verdict};

const RUNS: usize = 31;

pub fn compare() -> Outcome {
    side_by_side::<6>(19);
    // Fifteen words would do, but an even number lets the baseline use vector registers well.
    let [theirs, ours, _, fresh, reused] = side_by_side::<16>(30);
    let ratio = theirs / ours;
    let faster = format!("30x30 cross: {ratio:.1} times faster than the baseline");
    let reuse = format!(
        "30x30 cross at its goal, which needs no search: {fresh:.3} ms as a first board, {reused:.3} ms as a later one"
    );
    Ok(verdict(&faster, "3", ratio >= 3.0) & verdict(&reuse, "a tenth", reused < fresh / 10.0))
}

/// The median times of the baseline, a first board and a second board, and then
/// of a board at its goal, first and later. They are taken in turn, so that a
/// busy machine slows them all.
fn side_by_side<const WORDS: usize>(side: usize) -> [f64; 5] {
    let wiring = square(0, side, false);
    let run = |seed| {
        let board = scrambled(&wiring, seed);
        let (theirs, length) = time(|| shortest::<WORDS>(&wiring, &board));
        let solver = Solver::new(wiring.clone());
        let first = Run::of(&solver, board);
        assert_eq!(first.length, length, "the answers differ");
        let second = Run::of(&solver, scrambled(&wiring, !seed));
        let fresh = Run::of(&Solver::new(wiring.clone()), TileSet::EMPTY);
        let reused = Run::of(&solver, TileSet::EMPTY);
        [theirs, first.total, second.total, fresh.total, reused.total]
    };
    let runs: Vec<_> = (0..RUNS as u64).map(run).collect();
    let times = [0, 1, 2, 3, 4].map(|column| median(runs.iter().map(|run| run[column])));
    let [theirs, ours, second, ..] = times;
    println!(
        "{side}x{side} cross: {ours:.2} ms, a second board {second:.2} ms, baseline {theirs:.2} ms"
    );
    times
}

type Packed<const WORDS: usize> = [u64; WORDS];

fn pack<const WORDS: usize>(set: &TileSet) -> Packed<WORDS> {
    let mut words = [0; WORDS];
    for tile in set.iter() {
        words[tile.index() / 64] |= 1 << (tile.index() % 64);
    }
    words
}

fn add<const WORDS: usize>(to: &mut Packed<WORDS>, other: &Packed<WORDS>) {
    for (word, other) in to.iter_mut().zip(other) {
        *word ^= other;
    }
}

/// The length of a shortest solution of a solvable board.
fn shortest<const WORDS: usize>(wiring: &Wiring, board: &TileSet) -> usize {
    type AugmentedRow<const WORDS: usize> = (Packed<WORDS>, Packed<WORDS>);
    // Clears a row's lights, or else gives the first that has no pivot.
    let reduce = |(lights, presses): &mut AugmentedRow<WORDS>,
                  pivots: &[Option<AugmentedRow<WORDS>>]| loop {
        let word = lights.iter().position(|&word| word != 0)?;
        let light = word * 64 + lights[word].trailing_zeros() as usize;
        let Some(pivot) = &pivots[light] else {
            return Some(light);
        };
        add(lights, &pivot.0);
        add(presses, &pivot.1);
    };
    let (mut pivots, mut basis) = (vec![None; 64 * WORDS], Vec::new());
    for tile in wiring.grid().tiles().iter() {
        let mut row = (pack(wiring.effect(tile)), [0; WORDS]);
        row.1[tile.index() / 64] = 1 << (tile.index() % 64);
        match reduce(&mut row, &pivots) {
            Some(light) => pivots[light] = Some(row),
            None => basis.push(row.1),
        }
    }
    let mut row = (pack(board), [0; WORDS]);
    assert_eq!(reduce(&mut row, &pivots), None);
    let weight = |words: &Packed<WORDS>| words.iter().map(|word| word.count_ones()).sum::<u32>();
    let (mut presses, mut best) = (row.1, weight(&row.1));
    for step in 1..1u32 << basis.len() {
        add(&mut presses, &basis[step.trailing_zeros() as usize]);
        best = best.min(weight(&presses));
    }
    best as usize
}
