//! What the oracle proves of the challenge, and that the game agrees with it.

use lights_out::logic::{Challenge, Position, Verdict};

use super::bridge::{from_mask, to_mask};
use crate::oracle::{Matrix, Shape, cells, weight};

const START: usize = mask([1, 2, 3, 5, 9, 10]);

const fn mask<const N: usize>(cells: [usize; N]) -> usize {
    let (mut mask, mut index) = (0, 0);
    while index < N {
        mask |= 1 << cells[index];
        index += 1;
    }
    mask
}

fn matrix() -> Matrix {
    Shape::square("cross", 4, false).matrix()
}

#[test]
fn a_corner_an_edge_and_a_middle_cell_flip_their_crosses() {
    let effects = matrix().effects;
    assert_eq!(cells(&effects[0]), [0, 1, 4]);
    assert_eq!(cells(&effects[1]), [0, 1, 2, 5]);
    assert_eq!(cells(&effects[5]), [1, 4, 5, 6, 9]);
}

#[test]
fn the_matrix_has_64_ones_and_rank_12() {
    let matrix = matrix();
    assert_eq!(matrix.effects.iter().map(|e| weight(e)).sum::<usize>(), 64);
    assert_eq!((matrix.rank(), matrix.nullity()), (12, 4));
}

#[test]
fn the_65536_press_masks_have_4096_distinct_effects() {
    let mut effects = matrix().effects_of_all_masks();
    assert_eq!(effects.len(), 65_536);
    effects.sort();
    effects.dedup();
    assert_eq!(effects.len(), 4_096);
}

#[test]
fn sixteen_masks_solve_the_start_and_the_one_shortest_has_five_presses() {
    let effects = matrix().effects_of_all_masks();
    let mut solutions: Vec<usize> = (0..1 << 16).filter(|&m| effects[m] == START).collect();
    solutions.sort_by_key(|mask| mask.count_ones());
    let weights: Vec<_> = solutions.iter().map(|mask| mask.count_ones()).collect();
    assert_eq!(weights, [5, 7, 7, 7, 7, 7, 7, 7, 9, 9, 9, 9, 9, 9, 9, 11]);
    assert_eq!(solutions[0], mask([0, 1, 3, 5, 6]));
}

#[test]
fn the_game_matches_the_oracle_on_every_press_mask() {
    let fresh = Challenge::new();
    assert_eq!(to_mask(fresh.lit()), START);
    for (presses, effect) in matrix().effects_of_all_masks().into_iter().enumerate() {
        let mut run = fresh.clone();
        for cell in (0..16).filter(|cell| presses >> cell & 1 == 1) {
            run.press(Position::new(cell)).unwrap();
        }
        assert_eq!(to_mask(run.lit()), START ^ effect);
        assert_eq!(to_mask(run.wiring().effect_of(&from_mask(presses))), effect);
        let expected = match presses.count_ones() {
            ..5 => (Some(Verdict::Incomplete), 0),
            _ if effect == START => (Some(Verdict::Solved), 1000),
            _ => (Some(Verdict::Mistake), 0),
        };
        assert_eq!((run.check(), run.score()), expected);
    }
}
