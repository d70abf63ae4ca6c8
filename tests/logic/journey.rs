//! The journey's puzzles, against the oracle.

use std::collections::HashMap;

use lights_out::__private::journey_queries;
use lights_out::logic::{AnyAnswer, AnyPuzzle};

use crate::oracle::any::{Digits, Machine};
use crate::oracle::{Matrix, Shape};

struct Level(String);

fn levels() -> impl Iterator<Item = (usize, Level)> {
    (1..).zip(journey_queries().concat().into_iter().map(Level))
}

fn digits(text: &str) -> Digits {
    text.replace('-', "")
        .replace('_', "0")
        .bytes()
        .map(|digit| digit - b'0')
        .collect()
}

impl Level {
    fn get(&self, name: &str) -> Option<&str> {
        self.0
            .split('&')
            .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    fn par(&self) -> usize {
        self.get("par").unwrap().parse().unwrap()
    }

    /// The fewest presses, by the oracle alone.
    fn fewest(&self) -> Option<usize> {
        let board = self.get("board").unwrap();
        let (cells, rows) = (board.replace('-', ""), board.split('-').count());
        let rules = ["cross", "tacoyaki", "kishi", "lines", "block", "hex"];
        let shape = Shape {
            rule: rules
                .into_iter()
                .find(|&rule| rule == self.get("rule").unwrap_or("cross"))
                .unwrap(),
            columns: cells.len() / rows,
            rows,
            wrap: self.get("wrap").is_some(),
            missing: cells.match_indices('_').map(|(cell, _)| cell).collect(),
        };
        let states: u8 = self.get("states").unwrap_or("2").parse().unwrap();
        let on_tiles = |mut digits: Digits| {
            shape
                .missing
                .iter()
                .for_each(|&cell| digits.insert(cell, 0));
            digits
        };
        let is_on = self
            .get("goal")
            .map_or(["tacoyaki", "kishi"].contains(&shape.rule), |goal| {
                goal == "on"
            });
        let goal = self.get("target").map_or(
            on_tiles(vec![is_on.into(); cells.len() - shape.missing.len()]),
            digits,
        );
        let start = digits(board);
        if let Some(switches) = self.get("switches") {
            let steps = switches
                .split('-')
                .map(|group| on_tiles(digits(group)))
                .collect();
            return Machine { states, steps }
                .distances(&[goal])
                .get(&start)
                .copied();
        }
        let machine = Machine::of_rule(&shape, states);
        if states > 2 {
            return machine.fewest_by_chasing(&start, &goal);
        }
        let bits = |digits: &Digits| digits.iter().map(|&digit| digit > 0).collect();
        let present = cells.chars().map(|cell| cell != '_').collect();
        Matrix::new(present, machine.steps.iter().map(bits).collect())
            .shortest(&bits(&machine.sum(&start, &goal)))
    }

    /// The same text for each way of turning or mirroring the puzzle.
    fn upright(&self) -> String {
        let grid = |name| -> Vec<Vec<char>> {
            self.get(name)
                .unwrap_or("")
                .split('-')
                .map(|row| row.chars().collect())
                .collect()
        };
        let (board, target) = (grid("board"), grid("target"));
        let mut cells = Vec::new();
        for (row, line) in board.iter().enumerate() {
            for (column, &state) in line.iter().enumerate().filter(|(_, state)| **state != '_') {
                cells.push((
                    column as i64,
                    row as i64,
                    state,
                    target.get(row).and_then(|line| line.get(column)),
                ));
            }
        }
        let (is_hex, wraps) = (self.get("rule") == Some("hex"), self.get("wrap").is_some());
        let ring = (wraps && board.len() == 1).then_some(board[0].len() as i64);
        let mut forms = Vec::new();
        for _ in 0..2 {
            for _ in 0..ring.unwrap_or(12) {
                for (x, y, ..) in &mut cells {
                    (*x, *y) = match ring {
                        Some(length) => ((*x + 1).rem_euclid(length), 0),
                        None if is_hex => (-*y, *x + *y),
                        None => (-*y, *x),
                    };
                }
                let (left, top) = cells
                    .iter()
                    .fold((i64::MAX, i64::MAX), |(left, top), cell| {
                        (left.min(cell.0), top.min(cell.1))
                    });
                let mut form: Vec<_> = cells
                    .iter()
                    .map(|&(x, y, state, wanted)| (x - left, y - top, state, wanted))
                    .collect();
                form.sort();
                forms.push(form);
            }
            for (x, y, ..) in &mut cells {
                (*x, *y) = if ring.is_some() { (-*x, 0) } else { (*y, *x) };
            }
        }
        // Levers are told apart by what each flips, which does not depend on their order.
        let reach = self.get("switches").map(|groups| {
            let mut counts: Vec<_> = groups
                .split('-')
                .map(|group| group.matches('1').count())
                .collect();
            counts.sort();
            counts
        });
        let settings = ["rule", "states", "wrap", "goal"].map(|name| self.get(name));
        format!("{settings:?} {reach:?} {:?}", forms.into_iter().min())
    }
}

#[test]
fn every_puzzle_has_the_par_that_it_states_proven_and_by_the_oracle() {
    for (number, level) in levels() {
        let AnyAnswer::Solvable(solution) = level.0.parse::<AnyPuzzle>().unwrap().solve() else {
            panic!("puzzle {number} is unsolvable");
        };
        assert!(solution.is_proven() && level.par() > 0, "puzzle {number}");
        assert_eq!(
            (solution.total(), level.fewest()),
            (level.par(), Some(level.par())),
            "puzzle {number}"
        );
    }
}

#[test]
fn no_two_puzzles_are_the_same_when_turned_or_mirrored() {
    let mut seen = HashMap::new();
    for (number, level) in levels() {
        assert_eq!(
            seen.insert(level.upright(), number),
            None,
            "puzzle {number}"
        );
    }
}

#[test]
fn that_comparison_sees_through_a_turn_and_a_mirror_on_each_kind_of_board() {
    for (one, same, other) in [
        ("board=110-001", "board=10-01-01", "board=101-001"),
        (
            "wrap=1&board=1101000",
            "wrap=1&board=0101100",
            "wrap=1&board=1100100",
        ),
        (
            "rule=hex&board=_11-000-00_",
            "rule=hex&board=_01-001-00_",
            "rule=hex&board=_10-001-00_",
        ),
    ] {
        let [one, same, other] = [one, same, other].map(|query| Level(query.into()).upright());
        assert!(one == same && one != other);
    }
}

#[test]
fn each_chapter_has_ten_puzzles_and_its_words_and_opens_with_one_or_two_presses() {
    let chapters = journey_queries();
    assert!(
        chapters
            .iter()
            .all(|chapter| chapter.len() == 10 && Level(chapter[0].clone()).par() <= 2)
    );
    let (_, words) = include_str!("../../src/messages/en.json")
        .split_once("\"journey\": {")
        .unwrap();
    for name in ["names", "ideas", "lessons"] {
        let entry = words
            .lines()
            .find(|line| line.contains(&format!("\"{name}\":")))
            .unwrap();
        assert_eq!(entry.split("\\n").count(), chapters.len(), "{name}");
    }
    let numbers = include_str!("../../src/journey.txt")
        .lines()
        .filter_map(|line| line.split_once(" par=")?.0.parse::<usize>().ok());
    assert!(numbers.eq(levels().map(|(number, _)| number)));
}

/// Add puzzles at the end, and pin them here once they are released.
#[test]
fn a_released_puzzle_never_changes() {
    let links = levels()
        .take(100)
        .map(|(_, level)| level.0.parse::<AnyPuzzle>().unwrap().to_string() + "\n");
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    assert_eq!(
        links
            .collect::<String>()
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325, fnv),
        7_606_686_899_869_237_503
    );
}
