//! More than two states, beside OR-Tools CP-SAT and beside plain enumeration.

use std::process::Command;

use fastrand::Rng;
use lights_out::logic::{AnyAnswer, AnyPuzzle};

use crate::oracle::Shape;
use crate::oracle::any::Machine;
use crate::oracle::enumeration::KnownSolutions;
use crate::timing::{median, time};
use crate::tools::output;
use crate::{Outcome, verdict};

const REFERENCES: [(u8, &str, &str); 3] = [
    (6, "cross", "54314-03452-02330-04354-02512"),
    (9, "cross", "38100-70342-30833-46833-48252"),
    (
        6,
        "hex",
        "___5041-__00320-_451002-5343340-135510_-35012__-0515___",
    ),
];

pub fn written(digits: &[u8]) -> String {
    digits.iter().map(u8::to_string).collect()
}

/// The median time of solving the link's puzzle from nothing, and its fewest presses.
fn solve(link: &str, runs: usize) -> (f64, usize) {
    let puzzle: AnyPuzzle = link.parse().expect("the link is valid");
    match puzzle.solve() {
        AnyAnswer::Solvable(solution) if solution.is_proven() => (
            median((0..runs).map(|_| time(|| puzzle.solve()).0)),
            solution.total(),
        ),
        _ => panic!("{link} has no proven solution"),
    }
}

pub fn beside_cp_sat() -> Outcome {
    let python = std::env::var("ORTOOLS_PYTHON").unwrap_or("python3".into());
    let mut met = true;
    for (states, rule, board) in REFERENCES {
        let (ours, fewest) = solve(&format!("states={states}&rule={rule}&board={board}"), 101);
        let tiles = board.replace('-', "");
        let mut shape = Shape::square(rule, tiles.len().isqrt(), false);
        shape.missing = tiles.match_indices('_').map(|(cell, _)| cell).collect();

        let mut command = Command::new(&python);
        command.args([
            "benches/solver/cp_sat.py",
            &states.to_string(),
            &tiles.replace('_', "0"),
        ]);
        command.args(
            Machine::of_rule(&shape, states)
                .steps
                .iter()
                .map(|step| written(step)),
        );
        let printed = output(&mut command, "scripts/bench")?;
        let theirs = printed
            .trim()
            .strip_prefix(&format!("{fewest} "))
            .and_then(|time| time.parse::<f64>().ok());
        let theirs = theirs.ok_or(format!(
            "CP-SAT printed {printed}, where the solver found {fewest}"
        ))?;
        let figure = format!(
            "{rule} in {states} states: {ours:.3} ms, CP-SAT {theirs:.0} ms, {:.0} times faster",
            theirs / ours
        );
        met &= verdict(&figure, "1000", theirs / ours >= 1000.0);
    }
    Ok(met)
}

pub fn beside_enumeration() -> Outcome {
    let (rng, mut met) = (&mut Rng::with_seed(20), true);
    for (states, free) in [(3, 13), (4, 10), (6, 8), (7, 7), (9, 6)] {
        for lights in [32, 160] {
            let known = KnownSolutions::random(states, lights, free, || rng.u8(..states));
            let link = known.link();
            // The two take turns, so that other work on the machine slows both alike.
            let turn = |_| {
                let (ours, fewest) = solve(&link, 1);
                let (plain, least) = time(|| known.fewest_presses());
                assert_eq!(least, fewest);
                [ours, plain]
            };
            let turns: Vec<_> = (0..31).map(turn).collect();
            let [ours, plain] = [0, 1].map(|side| median(turns.iter().map(|turn| turn[side])));
            let figure = format!(
                "{states}^{free} solutions of {} switches: {ours:.2} ms, enumeration {plain:.1} ms, {:.1} times faster",
                lights + free,
                plain / ours
            );
            met &= verdict(&figure, "3", plain / ours >= 3.0);
        }
    }
    Ok(met)
}
