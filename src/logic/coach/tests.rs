//! Each reason, and each review, against the oracle.

#[path = "../../../tests/oracle/mod.rs"]
#[allow(dead_code, reason = "the tests of the public logic use the rest")]
mod oracle;

use std::collections::{BTreeMap, BTreeSet};

use oracle::any::{Digits, Machine};
use oracle::{Matrix, Shape};

use super::{Hint, Reason, Review};
use crate::logic::run::{Aid, Run};
use crate::logic::{AnyAnswer, AnyPuzzle, AnySolver, Direction, Switch, TileSet};

/// A puzzle as the oracle has it.
struct Kind {
    /// Its link parameters, but for the board.
    query: String,
    shape: Shape,
    machine: Machine,
    /// The boards that win.
    goals: Vec<Digits>,
}

/// Gives the fewest presses that win from a board.
type Fewest<'a> = Box<dyn Fn(&[u8]) -> usize + 'a>;

fn text(shape: &Shape, digits: &[u8]) -> String {
    let cell = |cell: usize| {
        if shape.missing.contains(&cell) {
            '_'
        } else {
            char::from(b'0' + digits[cell])
        }
    };
    let row = |row: usize| {
        (0..shape.columns)
            .map(|column| cell(row * shape.columns + column))
            .collect::<String>()
    };
    (0..shape.rows).map(row).collect::<Vec<_>>().join("-")
}

fn kinds(random: &mut fastrand::Rng) -> Vec<Kind> {
    let ruled = |rule, (columns, rows), wrap: bool, states: u8, missing: &[usize]| {
        let shape = Shape {
            rule,
            columns,
            rows,
            wrap,
            missing: missing.to_vec(),
        };
        Kind {
            query: format!("rule={rule}&wrap={}&states={states}&goal=0", u8::from(wrap)),
            machine: Machine::of_rule(&shape, states),
            goals: vec![vec![0; columns * rows]],
            shape,
        }
    };
    let mut kinds = Vec::from(
        ["cross", "tacoyaki", "kishi", "block", "hex"]
            .map(|rule| ruled(rule, (5, 5), false, 2, &[])),
    );
    kinds.extend([
        ruled("cross", (6, 4), false, 2, &[]),
        ruled("cross", (5, 5), true, 2, &[]),
        ruled("cross", (3, 2), true, 2, &[]),
        ruled("cross", (11, 1), true, 2, &[]),
        ruled("cross", (5, 5), false, 2, &[0, 7, 12]),
        ruled("kishi", (4, 4), false, 2, &[]),
        ruled("lines", (4, 4), false, 2, &[]),
        ruled("cross", (3, 3), false, 3, &[]),
        ruled("hex", (3, 2), false, 4, &[]),
    ]);
    let (mut picture, mut same) = (
        ruled("cross", (5, 5), false, 2, &[]),
        ruled("cross", (4, 1), false, 4, &[]),
    );
    picture.goals = vec![(0..25).map(|_| random.u8(..2)).collect()];
    picture.query = format!("target={}", text(&picture.shape, &picture.goals[0]));
    (same.query, same.goals) = (
        "states=4&goal=same".into(),
        (0..4).map(|state| vec![state; 4]).collect(),
    );
    kinds.extend([picture, same]);
    for (states, count) in [(2, 8), (3, 5)] {
        let mut levers = ruled("cross", (6, 1), false, states, &[]);
        levers.machine.steps = (0..count)
            .map(|_| (0..6).map(|_| random.u8(..states)).collect())
            .collect();
        let groups: Vec<_> = levers
            .machine
            .steps
            .iter()
            .map(|step| text(&levers.shape, step))
            .collect();
        levers.query = format!("states={states}&goal=0&switches={}", groups.join("-"));
        kinds.push(levers);
    }
    kinds
}

impl Kind {
    fn fewest(&self) -> Fewest<'_> {
        if self.goals[0].len() < 10 {
            let distances = self.machine.distances(&self.goals);
            return Box::new(move |board| distances[board]);
        }
        let bits =
            |digits: &Digits| -> Vec<bool> { digits.iter().map(|&digit| digit > 0).collect() };
        let present = (0..self.goals[0].len()).map(|cell| !self.shape.missing.contains(&cell));
        let matrix = Matrix::new(
            present.collect(),
            self.machine.steps.iter().map(bits).collect(),
        );
        Box::new(move |board| {
            matrix
                .shortest(&bits(&self.machine.sum(board, &self.goals[0])))
                .unwrap()
        })
    }

    fn any_switch(&self, random: &mut fastrand::Rng) -> Switch {
        let switches =
            (0..self.machine.steps.len()).filter(|switch| !self.shape.missing.contains(switch));
        Switch(random.choice(switches.collect::<Vec<_>>()).unwrap())
    }

    /// A run of a scrambled board, unless that is won already.
    fn deal(&self, random: &mut fastrand::Rng) -> Option<Run> {
        let mut board = self.goals[0].clone();
        for _ in 0..random.usize(2..14) {
            board = self
                .machine
                .sum(&board, &self.machine.steps[self.any_switch(random).0]);
        }
        (!self.goals.contains(&board)).then(|| {
            run_of(&format!(
                "{}&board={}",
                self.query,
                text(&self.shape, &board)
            ))
        })
    }
}

fn run_of(query: &str) -> Run {
    let puzzle: AnyPuzzle = query.parse().unwrap();
    let AnyAnswer::Solvable(solution) = puzzle.solve() else {
        panic!("{query} is unsolvable");
    };
    Run::new(AnySolver::new(puzzle.setup), puzzle.start, solution)
}

fn press(run: &mut Run, switch: Switch) {
    run.press(run.panel().piece(switch));
}

fn ask(run: &mut Run, aid: Aid) {
    let mut given = run.ask_for(aid);
    while given.is_none() {
        given = run.advance_search();
    }
}

fn hint(run: &mut Run) -> Hint {
    ask(run, Aid::Hint);
    run.hint().unwrap().clone()
}

fn numbers(tiles: &TileSet) -> BTreeSet<usize> {
    tiles.iter().map(|tile| tile.index()).collect()
}

/// Checks all that the hint claims, and returns its reason's place in the order of preference.
fn check(kind: &Kind, run: &Run, hint: &Hint) -> usize {
    let (machine, shape, board) = (&kind.machine, &kind.shape, run.lights().as_slice());
    let (plan, own) = (run.shown_presses().as_slice().to_vec(), hint.switch.0);
    let end = machine.play(board, &plan);
    assert!(kind.goals.contains(&end) && plan[own] > 0);

    let cells = |is_among: &dyn Fn(usize) -> bool| {
        (0..board.len())
            .filter(|&cell| is_among(cell))
            .collect::<BTreeSet<_>>()
    };
    let switches = |is_among: &dyn Fn(&Digits) -> bool| {
        (0..plan.len())
            .filter(|&switch| is_among(&machine.steps[switch]))
            .collect::<BTreeSet<_>>()
    };
    let after = machine.sum(board, &machine.steps[own]);
    let is_wrong = |cell: usize| board[cell] != end[cell];
    let mended = cells(&|cell| is_wrong(cell) && after[cell] == end[cell]);
    let (clue, options) = (numbers(&hint.clue), numbers(&hint.options));
    let lights: Vec<_> = clue.iter().copied().collect();
    let with_own = &options | &BTreeSet::from([own]);
    assert!(
        !options.contains(&own)
            && (options.is_empty() || matches!(hint.reason, Reason::Pair | Reason::Light))
    );
    match hint.reason {
        Reason::TakeBack => {
            let made = run
                .moves()
                .iter()
                .filter(|&&switch| switch == hint.switch)
                .count();
            assert!(
                made > 0
                    && (made + usize::from(plan[own])).is_multiple_of(machine.states.into())
                    && clue.is_empty()
            );
            0
        }
        Reason::Shape => {
            assert_eq!(
                [&mended, &clue],
                [&cells(&|cell| after[cell] != board[cell]); 2]
            );
            1
        }
        Reason::Chase { direction, lines } => {
            let (columns, rows) = (shape.columns as isize, shape.rows as isize);
            let (down, right) = match direction {
                Direction::Down => (1, 0),
                Direction::Up => (-1, 0),
                Direction::Right => (0, 1),
                Direction::Left => (0, -1),
            };
            let behind = |steps: isize| {
                let (row, column) = (
                    own as isize / columns - steps * down,
                    own as isize % columns - steps * right,
                );
                let is_inside = (0..rows).contains(&row) && (0..columns).contains(&column);
                (is_inside || shape.wrap)
                    .then(|| (row.rem_euclid(rows) * columns + column.rem_euclid(columns)) as usize)
            };
            let line = |cell: usize| {
                if down == 0 {
                    cell % shape.columns
                } else {
                    cell / shape.columns
                }
            };
            let clear: Vec<_> = [1, 2].into_iter().filter_map(behind).map(line).collect();
            assert!(
                shape.rule == "cross"
                    && lines == clear.len()
                    && lights == [behind(1).unwrap()]
                    && is_wrong(lights[0])
            );
            assert!(
                (0..plan.len()).all(|switch| plan[switch] == 0 || !clear.contains(&line(switch)))
            );
            assert!(
                switches(&|step| step[lights[0]] > 0)
                    .iter()
                    .all(|&switch| switch == own || plan[switch] == 0)
            );
            2
        }
        Reason::FirstRow { presses } => {
            let chased = |first_row: &[u8]| {
                let mut board = machine.play(board, first_row);
                for under in shape.columns..board.len() {
                    while board[under - shape.columns] != end[under - shape.columns] {
                        board = machine.sum(&board, &machine.steps[under]);
                    }
                }
                cells(&|cell| board[cell] != end[cell])
            };
            let first_row = &plan[..shape.columns];
            assert!(!clue.is_empty() && chased(&[]) == clue && chased(first_row).is_empty());
            assert!(own < shape.columns && presses == usize::from(first_row.iter().sum::<u8>()));
            3
        }
        Reason::Pair => {
            assert!(
                machine.states == 2
                    && lights.len() == 2
                    && is_wrong(lights[0]) != is_wrong(lights[1])
            );
            assert!(
                with_own == switches(&|step| step[lights[0]] != step[lights[1]])
                    && with_own.len() <= 3
            );
            4
        }
        Reason::Mends { spoils } => {
            assert!(
                clue == mended
                    && spoils < mended.len()
                    && spoils == cells(&|cell| !is_wrong(cell) && after[cell] != end[cell]).len()
            );
            5
        }
        Reason::Light => {
            assert!(
                lights.len() == 1
                    && is_wrong(lights[0])
                    && with_own == switches(&|step| step[lights[0]] > 0)
            );
            let fewest = cells(&is_wrong)
                .iter()
                .map(|&cell| switches(&|step| step[cell] > 0).len())
                .min();
            assert_eq!(Some(with_own.len()), fewest);
            if with_own.len() <= 3 { 4 } else { 6 }
        }
    }
}

#[test]
fn every_reason_is_true_and_following_them_wins_in_the_fewest_presses() {
    let (mut random, mut given) = (fastrand::Rng::with_seed(23), BTreeMap::new());
    for kind in kinds(&mut random) {
        let fewest = kind.fewest();
        for mut run in (0..30)
            .filter_map(|_| kind.deal(&mut random))
            .collect::<Vec<_>>()
        {
            for _ in 0..random.usize(..3) {
                press(&mut run, kind.any_switch(&mut random));
            }
            for _ in 0..fewest(run.lights().as_slice()) {
                ask(&mut run, Aid::Solution);
                let hint = hint(&mut run);
                println!(
                    "{} {:?} {:?}",
                    kind.query,
                    run.lights().as_slice(),
                    hint.reason
                );
                *given.entry(check(&kind, &run, &hint)).or_insert(0) += 1;
                press(&mut run, hint.switch);
            }
            assert!(run.is_won(), "{}", kind.query);
        }
    }
    assert!(
        given.len() == 7 && given.values().all(|&count| count >= 20),
        "{given:?}"
    );
}

#[test]
fn the_plainest_reason_is_preferred() {
    // A whole cross at the bottom comes before the chase that the top row would begin.
    let mut run = run_of("board=11000-00100-11000-00010-00111");
    let first = hint(&mut run);
    assert_eq!((first.switch, first.reason), (Switch(23), Reason::Shape));
    press(&mut run, Switch(4));
    let second = hint(&mut run);
    assert_eq!(
        (second.switch, second.reason),
        (Switch(4), Reason::TakeBack)
    );
}

#[test]
fn two_lights_that_differ_leave_few_options() {
    let hint = hint(&mut run_of(
        "rule=tacoyaki&board=11001-11110-11100-01010-11101",
    ));
    assert_eq!((hint.reason, hint.options.len()), (Reason::Pair, 1));
}

fn finished(run: &Run) -> Review {
    let mut review = run.review();
    while review.percent_done().is_some() {
        review.advance();
    }
    review
}

#[test]
fn a_review_has_the_fewest_presses_from_each_position_and_its_causes_add_up() {
    let (mut random, mut with_longer) = (fastrand::Rng::with_seed(5), 0);
    for kind in kinds(&mut random) {
        let fewest = kind.fewest();
        for mut run in (0..6)
            .filter_map(|_| kind.deal(&mut random))
            .collect::<Vec<_>>()
        {
            let mut left = vec![fewest(run.lights().as_slice())];
            while !run.is_won() {
                let switch = if left.len() < 12 && random.bool() {
                    kind.any_switch(&mut random)
                } else {
                    hint(&mut run).switch
                };
                press(&mut run, switch);
                left.push(fewest(run.lights().as_slice()));
            }
            let (review, states) = (finished(&run), usize::from(kind.machine.states));
            let count = |switch| run.moves().iter().filter(|other| other.0 == switch).count();
            let cancelled: usize = (0..kind.machine.steps.len())
                .map(|switch| count(switch) / states * states)
                .sum();
            assert_eq!(review.left, left);
            assert_eq!(
                (review.cancelled(), review.longer()),
                (cancelled, Some(run.moves().len() - left[0] - cancelled))
            );
            assert_eq!(
                review.first_detour(),
                left.windows(2)
                    .position(|pair| pair[1] >= pair[0])
                    .unwrap_or(0)
            );
            assert!(
                kind.goals
                    .iter()
                    .any(|goal| goal == review.board_after(&review.par_moves()).as_slice())
            );
            with_longer += usize::from(review.longer() > Some(0));
        }
    }
    assert!(with_longer > 5, "{with_longer}");
}

#[test]
fn a_player_who_chased_twice_is_told_the_first_row_and_no_other_is() {
    let review = |moves: &[usize]| {
        let mut run = run_of("board=001-110-000");
        moves
            .iter()
            .for_each(|&switch| press(&mut run, Switch(switch)));
        assert!(run.is_won());
        finished(&run)
    };
    assert_eq!(
        review(&[5, 6, 8, 0, 1, 5, 6, 8]).first_row_to_save_a_chase(),
        Some(vec![0, 1])
    );
    assert_eq!(review(&[5, 5, 0, 1]).first_row_to_save_a_chase(), None);
}
