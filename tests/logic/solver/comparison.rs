//! The solver against the oracle, on boards small enough to enumerate.

use fastrand::Rng;
use lights_out::logic::{Answer, Grid, Position, Size, Solver, TileSet, Wiring};

use super::bridge::{RULES, from_mask, judge, random_half, to_mask, to_vector, wiring};
use crate::oracle::{Matrix, Shape};

#[test]
fn every_4x4_board_gets_the_oracles_answer_under_each_rule() {
    for rule in RULES {
        let shape = Shape::square(rule, 4, false);
        let matrix = shape.matrix();
        let (effects, shortest) = (
            matrix.effects_of_all_masks(),
            matrix.shortest_of_all_masks(),
        );
        let odd = |mask: usize| mask.count_ones() % 2 == 1;
        let is_check = |mask: &usize| (0..16).all(|press| !odd(effects[1 << press] & mask));
        let checks: Vec<usize> = (0..1 << 16).filter(is_check).collect();
        let solver = Solver::new(wiring(&shape));
        for board in 0..1 << 16 {
            match solver.solve(from_mask(board)) {
                Answer::Solvable(solution) => {
                    assert_eq!(effects[to_mask(solution.presses())], board);
                    assert_eq!(Some(solution.presses().len()), shortest[board]);
                    assert_eq!(solution.nullity(), matrix.nullity());
                    assert!(solution.is_proven());
                }
                Answer::Unsolvable(proof) => {
                    assert_eq!(shortest[board], None);
                    let check = to_mask(proof.tiles());
                    assert!(is_check(&check) && odd(check & board));
                    let failed = checks.iter().filter(|&check| odd(check & board));
                    assert_eq!(
                        failed.map(|c| c.count_ones()).min(),
                        Some(check.count_ones())
                    );
                    assert!(shortest[board ^ to_mask(proof.repair())].is_some());
                    let one_is_enough = (0..16).any(|cell| shortest[board ^ 1 << cell].is_some());
                    assert_eq!(proof.repair().len() == 1, one_is_enough);
                }
            }
        }
    }
}

#[test]
fn wrapped_diagonals_match_the_oracles_on_rectangles_with_and_without_missing_tiles() {
    let mut rng = Rng::with_seed(3);
    let small = (1..=12).flat_map(|columns| (1..=12).map(move |rows| (columns, rows)));
    // In these, the sides share a large factor or Euclid's algorithm takes many steps.
    let large = [(32, 24), (20, 32), (30, 18), (13, 21), (31, 32)];
    for (columns, rows) in small.chain(large) {
        let area: usize = columns * rows;
        let a_third = rng.choose_multiple(0..area, area.div_ceil(3));
        for missing in [Vec::new(), a_third] {
            let shape = Shape {
                rule: "tacoyaki",
                columns,
                rows,
                wrap: true,
                missing,
            };
            let wiring = wiring(&shape);
            for (cell, effect) in shape.effects().into_iter().enumerate() {
                let actual = to_vector(*wiring.effect(Position::new(cell)), area);
                assert_eq!(actual, effect, "cell {cell} of {shape:?}");
            }
        }
    }
}

/// Judges a scrambled board, the same with a miscopied light, and a random one.
fn judge_three_boards(wiring: Wiring, matrix: &Matrix, rng: &mut Rng) {
    let grid = *wiring.grid();
    let scrambled = wiring.effect_of(&random_half(&grid, rng));
    let slip: TileSet = rng
        .choice(grid.tiles().iter().collect::<Vec<_>>())
        .into_iter()
        .collect();
    let solver = Solver::new(wiring);
    for board in [scrambled, scrambled ^ slip, random_half(&grid, rng)] {
        judge(&solver, matrix, board, 18);
    }
}

#[test]
fn random_shapes_with_holes_and_wrapping_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(1);
    for case in 0..600 {
        let (columns, rows) = match case % 10 {
            0 => (rng.usize(1..=32), rng.usize(1..=4)),
            1 => (rng.usize(1..=4), rng.usize(1..=32)),
            _ => (rng.usize(1..=11), rng.usize(1..=11)),
        };
        let holes = [0, 0, 5, 30, 80][rng.usize(..5)];
        let shape = Shape {
            rule: RULES[case % 3],
            columns,
            rows,
            wrap: rng.bool(),
            missing: (0..columns * rows)
                .filter(|_| rng.usize(..100) < holes)
                .collect(),
        };
        println!("{shape:?}");
        let (wiring, matrix) = (wiring(&shape), shape.matrix());
        for (cell, effect) in matrix.effects.iter().enumerate() {
            assert_eq!(
                &to_vector(*wiring.effect(Position::new(cell)), matrix.area()),
                effect
            );
        }
        judge_three_boards(wiring, &matrix, &mut rng);
    }
}

#[test]
fn wirings_that_are_lopsided_repeated_or_dead_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(2);
    for case in 0..400 {
        println!("case {case}");
        let grid = Grid::full(Size::new(rng.usize(1..=9), rng.usize(1..=8)).unwrap());
        let area = grid.size().area();
        let (density, dependent) = (rng.usize(2..50), rng.usize(0..50));
        let mut effects = vec![TileSet::EMPTY];
        let wiring = Wiring::new(grid, |_| {
            let effect = if rng.usize(..100) < dependent {
                let earlier = (0..rng.usize(..6)).map(|_| effects[rng.usize(..effects.len())]);
                earlier.fold(TileSet::EMPTY, |sum, effect| sum ^ effect)
            } else {
                grid.tiles()
                    .iter()
                    .filter(|_| rng.usize(..100) < density)
                    .collect()
            };
            effects.push(effect);
            effect
        });
        let columns = effects[1..].iter().map(|&effect| to_vector(effect, area));
        let matrix = Matrix::new(vec![true; area], columns.collect());
        judge_three_boards(wiring, &matrix, &mut rng);
    }
}
