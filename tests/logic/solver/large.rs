//! Boards at and beyond the nullity up to which every solution is enumerated.

use fastrand::Rng;
use lights_out::logic::{Answer, Grid, Size, Solution, Solver, TileSet, Wiring};

use super::bridge::{judge, random_half, tiles, to_vector, wiring};
use crate::oracle::{Matrix, Shape, pack};

fn solve_scramble(solver: &Solver, presses: &TileSet) -> Solution {
    let board = solver.wiring().effect_of(presses);
    let Answer::Solvable(solution) = solver.solve(board) else {
        panic!("a scrambled board is solvable");
    };
    assert_eq!(solver.wiring().effect_of(&solution.presses()), board);
    solution
}

#[test]
fn a_part_of_nullity_24_gets_the_oracles_length() {
    let shape = Shape::square("kishi", 9, true);
    let solver = Solver::new(wiring(&shape));
    let presses = random_half(solver.wiring().grid(), &mut Rng::with_seed(1));
    judge(
        &solver,
        &shape.matrix(),
        solver.wiring().effect_of(&presses),
        24,
    );
}

#[test]
fn a_high_nullity_is_proven_when_it_comes_from_parts_or_identical_presses() {
    for (side, wrap, nullity) in [(20, false, 38), (32, true, 512)] {
        let solver = Solver::new(wiring(&Shape::square("tacoyaki", side, wrap)));
        let presses = random_half(solver.wiring().grid(), &mut Rng::with_seed(2));
        let solution = solve_scramble(&solver, &presses);
        assert_eq!((solution.nullity(), solution.is_proven()), (nullity, true));
    }
}

#[test]
fn the_largest_tacoyaki_boards_are_proven_without_wrapping() {
    for side in 28..=32 {
        let solver = Solver::new(wiring(&Shape::square("tacoyaki", side, false)));
        let presses = random_half(solver.wiring().grid(), &mut Rng::with_seed(3));
        assert!(solve_scramble(&solver, &presses).is_proven(), "{side}");
    }
}

#[test]
fn above_nullity_24_a_proven_length_is_the_oracles_and_others_are_near_it() {
    let mut rng = Rng::with_seed(4);
    let (mut proven, mut unproven) = (0, 0);
    for columns in [6, 7, 9] {
        let grid = Grid::full(Size::new(columns, 7).unwrap());
        let area = grid.size().area();
        let wiring = Wiring::new(grid, |_| tiles((0..13).filter(|_| rng.bool())));
        let effects = grid
            .tiles()
            .iter()
            .map(|t| to_vector(*wiring.effect(t), area))
            .collect();
        let matrix = Matrix::new(vec![true; area], effects);
        assert!(matrix.nullity() > 24);
        let (distances, solver) = (matrix.distances(), Solver::new(wiring));
        for _ in 0..6 {
            let presses = random_half(&grid, &mut rng);
            let solution = solve_scramble(&solver, &presses);
            let board = pack(&matrix.effect_of(&to_vector(presses, area)));
            let excess = solution.presses().len() - distances[&board];
            assert!(excess <= usize::from(!solution.is_proven()));
            *(if solution.is_proven() {
                &mut proven
            } else {
                &mut unproven
            }) += 1;
        }
    }
    assert!(proven > 0 && unproven > 0);
}

#[test]
fn a_light_scramble_comes_back_no_longer_and_a_heavy_one_much_shorter() {
    let mut rng = Rng::with_seed(5);
    for (rule, side) in [("cross", 31), ("tacoyaki", 31), ("kishi", 18)] {
        let solver = Solver::new(wiring(&Shape::square(rule, side, true)));
        let area = side * side;
        for count in [6, area / 8] {
            let presses = tiles((0..count).map(|_| rng.usize(..area)));
            let solution = solve_scramble(&solver, &presses);
            assert!(solution.presses().len() <= presses.len(), "{rule}");
            assert!(solution.is_proven() || count > 6, "{rule}");
        }
        let solution = solve_scramble(&solver, &random_half(solver.wiring().grid(), &mut rng));
        assert!(solution.presses().len() < area * 42 / 100, "{rule}");
        assert!(!solution.is_proven(), "{rule}");
    }
}

#[test]
fn one_miscopied_tile_on_a_large_board_is_mended_with_one() {
    let mut rng = Rng::with_seed(6);
    let mut shape = Shape::square("tacoyaki", 24, false);
    shape.missing = vec![7, 100];
    for shape in [shape, Shape::square("cross", 20, true)] {
        let (matrix, solver) = (shape.matrix(), Solver::new(wiring(&shape)));
        let board = solver
            .wiring()
            .effect_of(&random_half(solver.wiring().grid(), &mut rng));
        let Answer::Unsolvable(proof) = judge(&solver, &matrix, board ^ tiles([205]), 0) else {
            panic!("{shape:?} is solvable with the slip");
        };
        assert_eq!(proof.repair().len(), 1);
    }
}
