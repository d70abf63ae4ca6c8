//! How often an answer that is not proven is longer than the presses that made its board.

use fastrand::Rng;
use lights_out::logic::{AnyAnswer, AnyPuzzle};

use crate::oracle::Shape;
use crate::oracle::any::Machine;
use crate::states::written;
use crate::timing::time;
use crate::{Outcome, verdict};

const BOARDS: usize = 200;
/// Each wrapped board's rule, side and states, and the most of its boards of 15 to 40 presses that may get a longer answer.
/// That is half of what plain information-set decoding leaves.
const CASES: [(&str, usize, u8, usize); 4] = [
    ("cross", 10, 6, 47),
    ("block", 10, 6, 8),
    ("block", 9, 5, 24),
    ("block", 9, 6, 26),
];

pub fn measure() -> Outcome {
    let (rng, mut met) = (&mut Rng::with_seed(19), true);
    for (rule, side, states, allowed) in CASES {
        let machine = Machine::of_rule(&Shape::square(rule, side, true), states);
        for (counts, allowed) in [(4..=12, 0), (15..=40, allowed)] {
            let (mut longer, mut slowest) = (0, 0f64);
            for _ in 0..BOARDS {
                let mut presses = vec![0; side * side];
                for _ in 0..rng.usize(counts.clone()) {
                    let switch = &mut presses[rng.usize(..side * side)];
                    *switch = (*switch + 1) % states;
                }
                let made = machine.play(&vec![0; side * side], &presses);
                let board: Vec<_> = made.iter().map(|state| (states - state) % states).collect();
                let rows: Vec<_> = board.chunks(side).map(written).collect();
                let link = format!(
                    "states={states}&rule={rule}&wrap=1&board={}",
                    rows.join("-")
                );
                let puzzle: AnyPuzzle = link.parse().expect("the link is valid");
                let (taken, AnyAnswer::Solvable(solution)) = time(|| puzzle.solve()) else {
                    return Err(format!("{link} was called unsolvable"));
                };
                longer += usize::from(
                    solution.total() > presses.iter().map(|&times| usize::from(times)).sum(),
                );
                slowest = slowest.max(taken);
            }
            let figure = format!(
                "{side}x{side} {rule} in {states} states, {counts:?} presses: {longer} of {BOARDS} longer, slowest {slowest:.0} ms"
            );
            met &= verdict(&figure, &format!("{allowed} at most"), longer <= allowed);
        }
    }
    Ok(met)
}
