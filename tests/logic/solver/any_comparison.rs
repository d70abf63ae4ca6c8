//! Seeded random puzzles of every kind, for every number of states, beside the oracle's plain search.

use fastrand::Rng;
use lights_out::logic::{AnyAnswer, AnyProof, AnyPuzzle, Position};

use crate::oracle::Shape;
use crate::oracle::any::{Digits, Machine};
use crate::oracle::enumeration::KnownSolutions;

const KINDS: [&str; 9] = [
    "cross", "tacoyaki", "kishi", "lines", "block", "hex", "pattern", "wiring", "switches",
];

/// A puzzle but for its start, as the oracle has it and as a link has it.
struct Case {
    shape: Shape,
    machine: Machine,
    goals: Vec<Digits>,
    query: String,
}

fn written(digits: impl IntoIterator<Item = u8>) -> String {
    digits
        .into_iter()
        .map(|digit| char::from(b'0' + digit))
        .collect()
}

fn picture(shape: &Shape, digits: &[u8]) -> String {
    let tile = |cell: usize| {
        if shape.missing.contains(&cell) {
            "_".into()
        } else {
            digits[cell].to_string()
        }
    };
    let row = |row| {
        (0..shape.columns)
            .map(|column| tile(row * shape.columns + column))
            .collect::<String>()
    };
    (0..shape.rows).map(row).collect::<Vec<_>>().join("-")
}

fn board(shape: &Shape, mut digit: impl FnMut() -> u8) -> Digits {
    let cells = 0..shape.columns * shape.rows;
    cells
        .map(|cell| {
            if shape.missing.contains(&cell) {
                0
            } else {
                digit()
            }
        })
        .collect()
}

fn groups(shape: &Shape, steps: impl Iterator<Item = Digits>) -> String {
    let group = |step: Digits| picture(shape, &step).replace(['-', '_'], "");
    steps.map(group).collect::<Vec<_>>().join("-")
}

/// Steps that are often 0, and often share a factor with the number of states.
fn step(rng: &mut Rng, states: u8, factor: u8) -> u8 {
    rng.u8(..states) * u8::from(rng.u8(..4) > 0) * factor % states
}

impl Case {
    /// It has at most `boards` different boards.
    fn random(
        rng: &mut Rng,
        kind: &'static str,
        states: u8,
        boards: usize,
        switches: usize,
    ) -> Self {
        let (columns, rows) = (rng.usize(1..=4), rng.usize(1..=4));
        let mut missing: Vec<_> = (0..columns * rows).collect();
        rng.shuffle(&mut missing);
        missing.truncate(
            missing
                .len()
                .saturating_sub(boards.ilog(states.into()) as usize),
        );
        let shape = Shape {
            rule: kind,
            columns,
            rows,
            wrap: rng.bool(),
            missing,
        };
        let factor = [1, 1, 2, 3][rng.usize(..4)];

        let (machine, value) = match kind {
            "pattern" => {
                let (width, height) = (1 + 2 * rng.usize(..5), 1 + 2 * rng.usize(..3));
                let lines: Vec<_> = (0..height)
                    .map(|_| written((0..width).map(|_| step(rng, states, factor))))
                    .collect();
                let pattern: Vec<_> = lines.iter().map(String::as_str).collect();
                (
                    Machine::of_pattern(&shape, states, &pattern),
                    lines.join("-"),
                )
            }
            "wiring" => {
                let machine = Machine::on_cells(&shape, states, |_, _| step(rng, states, factor));
                let present = (0..columns * rows).filter(|cell| !shape.missing.contains(cell));
                let value = groups(&shape, present.map(|cell| machine.steps[cell].clone()));
                (machine, value)
            }
            "switches" => {
                let steps: Vec<_> = (0..switches)
                    .map(|_| board(&shape, || step(rng, states, factor)))
                    .collect();
                let value = groups(&shape, steps.iter().cloned());
                (Machine { states, steps }, value)
            }
            _ => (Machine::of_rule(&shape, states), kind.into()),
        };
        let (state, target) = (rng.u8(..states), board(&shape, || rng.u8(..states)));
        let (goal, goals) = match rng.u8(..3) {
            0 => (format!("goal={state}"), vec![board(&shape, || state)]),
            1 => (format!("target={}", picture(&shape, &target)), vec![target]),
            _ => (
                "goal=same".into(),
                (0..states).map(|state| board(&shape, || state)).collect(),
            ),
        };
        let name = if value == kind { "rule" } else { kind };
        let query = format!(
            "states={states}&{name}={value}&{goal}&wrap={}",
            u8::from(shape.wrap)
        );
        Self {
            shape,
            machine,
            goals,
            query,
        }
    }

    /// Solves some starts, and holds each answer to the oracle. Returns how many were unsolvable, and unproven.
    fn check(&self, rng: &mut Rng, starts: usize) -> (usize, usize) {
        let (machine, distances) = (&self.machine, self.machine.distances(&self.goals));
        let (mut unsolvable, mut unproven) = (0, 0);
        for round in 0..starts {
            let presses: Vec<_> = machine
                .steps
                .iter()
                .map(|_| rng.u8(..machine.states))
                .collect();
            let start = match round % 2 {
                0 => machine.play(&self.goals[0], &presses),
                _ => board(&self.shape, || rng.u8(..machine.states)),
            };
            let link = format!("{}&board={}", self.query, picture(&self.shape, &start));
            let puzzle: AnyPuzzle = link
                .parse()
                .unwrap_or_else(|error| panic!("{link}: {error}"));
            assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle), "{link}");
            match puzzle.solve() {
                AnyAnswer::Solvable(solution) => {
                    assert!(
                        self.goals
                            .contains(&machine.play(&start, solution.presses())),
                        "{link}"
                    );
                    assert!(
                        solution
                            .presses()
                            .iter()
                            .all(|&times| times < machine.states),
                        "{link}"
                    );
                    assert_eq!(solution.nullity().is_some(), machine.states == 2, "{link}");
                    if solution.is_proven() {
                        assert_eq!(solution.total(), distances[&start], "{link}");
                    }
                    unproven += usize::from(!solution.is_proven());
                }
                AnyAnswer::Unsolvable(proof) => {
                    self.check_proof(
                        &start,
                        &proof,
                        &|board| distances.contains_key(board),
                        &link,
                    );
                    unsolvable += 1;
                }
            }
        }
        (unsolvable, unproven)
    }

    fn check_proof(
        &self,
        start: &Digits,
        proof: &AnyProof,
        is_solvable: &dyn Fn(&Digits) -> bool,
        link: &str,
    ) {
        let machine = &self.machine;
        let weigh = |digits: &Digits| machine.weigh(proof.weights(), digits);
        assert!(!is_solvable(start), "{link}");
        assert!(machine.steps.iter().all(|step| weigh(step) == 0), "{link}");
        assert!(
            self.goals.iter().all(|goal| weigh(goal) != weigh(start)),
            "{link}"
        );
        assert!(is_solvable(&machine.sum(start, proof.repair())), "{link}");

        let is_mend = |&cell: &usize| {
            let with = |state| [&start[..cell], &[state], &start[cell + 1..]].concat();
            (0..machine.states).any(|state| is_solvable(&with(state)))
        };
        let mends: Vec<_> = (0..start.len()).filter(is_mend).collect();
        assert_eq!(
            proof
                .mends()
                .iter()
                .map(Position::index)
                .collect::<Vec<_>>(),
            mends,
            "{link}"
        );
        let changed = proof.repair().iter().filter(|&&change| change > 0).count();
        assert_eq!(changed == 1, !mends.is_empty(), "{link}");
    }
}

#[test]
fn every_kind_of_puzzle_agrees_with_the_oracle_for_every_number_of_states() {
    let rng = &mut Rng::with_seed(12);
    for states in 2..=9 {
        let mut unsolvable = 0;
        for kind in KINDS.repeat(8) {
            let switches = rng.usize(1..=7);
            let (refused, unproven) = Case::random(rng, kind, states, 7000, switches).check(rng, 6);
            assert_eq!(unproven, 0);
            unsolvable += refused;
        }
        assert!(
            unsolvable > 20,
            "{states} states gave only {unsolvable} unsolvable puzzles"
        );
    }
}

#[test]
fn up_to_two_to_the_24_solutions_are_searched_in_full() {
    let rng = &mut Rng::with_seed(24);
    for states in 3..=9 {
        for _ in 0..12 {
            let switches = (1usize << 24).ilog(states.into()) as usize;
            let (_, unproven) = Case::random(rng, "switches", states, 800, switches).check(rng, 4);
            assert_eq!(unproven, 0);
        }
    }
}

#[test]
fn with_far_more_solutions_the_answer_is_valid_and_any_claim_of_proof_is_true() {
    let rng = &mut Rng::with_seed(25);
    for states in 2..=9 {
        for switches in [20, 40, 200] {
            Case::random(rng, "switches", states, 3000, switches).check(rng, 2);
        }
    }
}

/// Few lights go to the information sets, and many to the branch and bound.
#[test]
fn puzzles_with_many_lights_agree_with_a_list_of_all_their_solutions() {
    let rng = &mut Rng::with_seed(26);
    for states in 3..=9 {
        for lights in (4..=32).chain([64]).flat_map(|lights| [lights; 3]) {
            let wired = (1usize << 18).ilog(states.into()) as usize;
            let factor = rng.u8(1..4);
            let digit = || match rng.u8(..3) {
                0 => step(rng, states, factor),
                _ => rng.u8(..states),
            };
            let known = KnownSolutions::random(states, lights, wired, digit);
            let AnyAnswer::Solvable(solution) = known.link().parse::<AnyPuzzle>().unwrap().solve()
            else {
                panic!("{} can be solved", known.link());
            };
            assert_eq!(
                (solution.total(), solution.is_proven()),
                (known.fewest_presses(), true),
                "{}",
                known.link()
            );
        }
    }
}
