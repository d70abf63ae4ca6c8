//! Asking for an exact par.

use std::collections::HashSet;

use fastrand::Rng;
use lights_out::logic::{
    Difficulty, GenerateError, Generated, Generator, Hardness, Mechanism, Rule, Setup, Size, Steps,
};

use super::support::{RULES, board, confirm, finish, par, random, setup, shape};
use crate::oracle::{Shape, cells};

fn ask(setup: &Setup, par: usize, seed: u64) -> Result<Generated, GenerateError> {
    random(setup, Hardness::Par(par), seed)
}

/// A breadth-first search from the goal. It gives the par of every solvable
/// board, indexed by its lights, and the number of boards at each par.
///
/// Boards are met in the dictionary order of their presses, so each need only
/// be extended by tiles after its last.
fn search(shape: &Shape) -> (Vec<u8>, Vec<usize>) {
    let mask = |effect: &Vec<bool>| cells(effect).iter().map(|cell| 1 << cell).sum();
    let effects: Vec<u32> = shape.matrix().effects.iter().map(mask).collect();
    let mut pars = vec![0; 1 << effects.len()];
    let (mut frontier, mut counts) = (vec![(0, 0)], Vec::new());
    while !frontier.is_empty() {
        counts.push(frontier.len());
        for (lights, from) in std::mem::take(&mut frontier) {
            for tile in from..effects.len() as u8 {
                let next: u32 = lights ^ effects[usize::from(tile)];
                if next != 0 && pars[next as usize] == 0 {
                    pars[next as usize] = counts.len() as u8;
                    frontier.push((next, tile + 1));
                }
            }
        }
    }
    (pars, counts)
}

/// Asks for every par and for those just outside, and returns the highest.
fn ask_for_every_par(shape: &Shape, seeds: u64) -> usize {
    let (setup, (pars, counts)) = (setup(shape), search(shape));
    let highest = counts.len() - 1;
    for (wanted, &count) in counts.iter().enumerate().skip(1) {
        let mut boards = HashSet::new();
        for seed in 0..seeds {
            let generated = ask(&setup, wanted, seed).unwrap();
            assert_eq!(par(&generated), wanted, "{shape:?}");
            let lights = board(&generated);
            let index: usize = lights.iter().map(|tile| 1 << tile.index()).sum();
            assert_eq!(usize::from(pars[index]), wanted, "{shape:?}");
            boards.insert(lights);
        }
        let possible = count.min(seeds as usize);
        assert!(2 * boards.len() + 1 >= possible, "{shape:?} at {wanted}");
    }
    for par in [0, highest + 1, highest + 2, usize::MAX] {
        let expected = GenerateError::OutOfRange { par, highest };
        assert_eq!(ask(&setup, par, 1), Err(expected), "{shape:?}");
    }
    highest
}

fn highest_pars(side: usize, wrap: bool) -> [usize; 3] {
    RULES.map(|rule| ask_for_every_par(&shape(rule, side, side, wrap), 24))
}

#[test]
fn every_par_on_4x4_is_met_with_varied_boards() {
    assert_eq!(highest_pars(4, false), [7, 6, 16]);
    assert_eq!(highest_pars(4, true), [16, 8, 16]);
}

#[test]
fn every_par_on_5x5_is_met_with_varied_boards() {
    assert_eq!(highest_pars(5, false), [15, 19, 25]);
    assert_eq!(highest_pars(5, true), [8, 8, 8]);
}

#[test]
fn every_par_on_small_boards_with_holes_is_met() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..150 {
        let (columns, rows) = (rng.usize(1..=5), rng.usize(1..=3));
        let mut shape = shape(RULES[rng.usize(..3)], columns, rows, rng.bool());
        shape.missing = (1..columns * rows).filter(|_| rng.u8(..5) == 0).collect();
        ask_for_every_par(&shape, 3);
    }
}

#[test]
fn all_32_hardest_boards_of_4x4_cross_turn_up() {
    let setup = setup(&shape(Rule::Cross, 4, 4, false));
    let boards = (0..400).map(|seed| board(&ask(&setup, 7, seed).unwrap()));
    assert_eq!(boards.collect::<HashSet<_>>().len(), 32);
}

#[test]
fn a_par_above_that_of_random_boards_is_met_without_par_tables() {
    let shape = shape(Rule::Cross, 9, 9, false);
    let (setup, matrix) = (setup(&shape), shape.matrix());
    for seed in 0..5 {
        let generated = ask(&setup, 35, seed).unwrap();
        assert_eq!(par(&generated), 35);
        confirm(&matrix, &generated);
    }
}

#[test]
fn every_tile_can_be_asked_for_where_presses_are_independent() {
    let setup = setup(&shape(Rule::Cross, 31, 31, false));
    assert_eq!(par(&ask(&setup, 961, 0).unwrap()), 961);
}

#[test]
fn a_par_that_is_not_met_says_what_is_known() {
    let message = |rule, side, wrap, par| {
        let setup = setup(&shape(rule, side, side, wrap));
        ask(&setup, par, 0).unwrap_err().to_string()
    };
    assert_eq!(
        message(Rule::Cross, 5, false, 16),
        "No puzzle on this board has par 16: its pars run from 1 to 15."
    );
    assert_eq!(
        message(Rule::Cross, 1, false, 2),
        "No puzzle on this board has par 2: its only par is 1."
    );
    assert_eq!(
        message(Rule::Cross, 9, false, 0),
        "No puzzle on this board has par 0: its pars start at 1, and none is above 41."
    );
    let gave_up = message(Rule::Tacoyaki, 9, true, 40);
    assert!(gave_up.starts_with("Could not find a puzzle with par 40: there may be none, and"));
    assert_eq!(
        message(Rule::Cross, 31, true, 400),
        "Could not find a puzzle with par 400: on this board a par so high cannot be proven."
    );
}

#[test]
fn a_board_with_nothing_to_flip_is_refused() {
    let dead = Mechanism::Wiring(Steps::new([[0; 4]; 4]).unwrap());
    let setup = Setup::new(dead, Size::new(2, 2).unwrap());
    for result in [
        ask(&setup, 1, 0),
        random(&setup, Hardness::Difficulty(Difficulty::Easy), 0),
        finish(Generator::level(setup.clone(), 1).unwrap()),
    ] {
        assert_eq!(result, Err(GenerateError::NothingToPress));
    }
}
