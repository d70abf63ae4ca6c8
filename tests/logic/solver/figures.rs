//! Reference figures, each derived by the oracle, the solver or both.

use lights_out::logic::{Answer, Solution, Solver, TileSet};

use super::bridge::{from_mask, judge, wiring};
use crate::oracle::{Matrix, Shape, cells, pack, weight};

fn solution(answer: Answer) -> Solution {
    match answer {
        Answer::Solvable(solution) => solution,
        Answer::Unsolvable(proof) => panic!("unsolvable: {proof:?}"),
    }
}

/// The nullity, on which the oracle and the solver must agree.
fn nullity(rule: &'static str, side: usize, wrap: bool) -> usize {
    let shape = Shape::square(rule, side, wrap);
    let solver = Solver::new(wiring(&shape));
    solution(judge(&solver, &shape.matrix(), TileSet::EMPTY, 0)).nullity()
}

fn histogram(lengths: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut counts = Vec::new();
    for length in lengths {
        counts.resize(counts.len().max(length + 1), 0);
        counts[length] += 1;
    }
    counts
}

/// The number of tiles in each group that no press reaches out of.
fn group_sizes(matrix: &Matrix) -> Vec<usize> {
    let mut seen = vec![false; matrix.area()];
    let mut sizes = Vec::new();
    while let Some(first) = seen.iter().position(|seen| !seen) {
        let (mut stack, before) = (vec![first], weight(&seen));
        while let Some(cell) = stack.pop() {
            if !std::mem::replace(&mut seen[cell], true) {
                stack.extend(cells(&matrix.effects[cell]));
            }
        }
        sizes.push(weight(&seen) - before);
    }
    sizes
}

#[test]
fn the_4x4_boards_fall_by_shortest_solution_as_tabulated() {
    let binomials = (0..=16).map(|k| (0..k).fold(1, |c, i| c * (16 - i) / (i + 1)));
    for (rule, rank, solvable, counts) in [
        (
            "cross",
            12,
            4_096,
            vec![1, 16, 120, 560, 1387, 1440, 540, 32],
        ),
        ("tacoyaki", 10, 1_024, vec![1, 14, 79, 228, 351, 270, 81]),
        ("kishi", 16, 65_536, binomials.collect()),
    ] {
        let shape = Shape::square(rule, 4, false);
        let (matrix, solver) = (shape.matrix(), Solver::new(wiring(&shape)));
        let shortest = matrix.shortest_of_all_masks();
        let boards = || (0..1 << 16).filter(|&board| shortest[board].is_some());
        assert_eq!((matrix.rank(), boards().count()), (rank, solvable));
        assert_eq!(histogram(shortest.iter().flatten().copied()), counts);
        let solved = boards().map(|board| solution(solver.solve(from_mask(board))));
        assert_eq!(histogram(solved.map(|s| s.presses().len())), counts);
    }
}

#[test]
fn tacoyaki_on_4x4_flips_four_or_six_so_solvable_boards_are_even() {
    let matrix = Shape::square("tacoyaki", 4, false).matrix();
    assert!(matrix.effects.iter().all(|e| [4, 6].contains(&weight(e))));
    assert!(
        matrix
            .effects_of_all_masks()
            .iter()
            .all(|board| board.count_ones() % 2 == 0)
    );
}

#[test]
fn cross_nullities_follow_oeis_a159257() {
    let terms: Vec<_> = (1..=20).map(|n| nullity("cross", n, false)).collect();
    assert_eq!(
        terms,
        [0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0]
    );
}

#[test]
fn fewest_presses_from_all_on_follow_oeis_a075464() {
    let fewest = |n| {
        let shape = Shape::square("cross", n, false);
        let solver = Solver::new(wiring(&shape));
        let all = solver.wiring().grid().tiles();
        solution(judge(&solver, &shape.matrix(), all, 24))
            .presses()
            .len()
    };
    let terms: Vec<_> = (1..=14).map(fewest).collect();
    assert_eq!(terms, [1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56]);
}

#[test]
fn wrapped_cross_nullities_follow_oeis_a165738() {
    let terms: Vec<_> = (1..=12).map(|n| nullity("cross", n, true)).collect();
    assert_eq!(terms, [0, 0, 4, 0, 8, 8, 0, 0, 4, 16, 0, 16]);
}

#[test]
fn the_hardest_5x5_cross_boards_need_15_presses() {
    let shape = Shape::square("cross", 5, false);
    let matrix = shape.matrix();
    let [a, b] = &matrix.null_basis()[..] else {
        panic!("the nullity is not 2");
    };
    let (a, b) = (pack(a)[0], pack(b)[0]);
    // Each board has four solutions. The two tiles that no elimination needs are
    // the last two, so the masks of the other 23 reach every board.
    assert_eq!((a >> 23, b >> 23), (1, 2));
    let shortest = |m: u64| {
        let pair = |m: u64| m.count_ones().min((m ^ a).count_ones());
        pair(m).min(pair(m ^ b))
    };
    let (mut most, mut hardest) = (0, Vec::new());
    for mask in 0..1 << 23 {
        let length = shortest(mask);
        most = most.max(length);
        if length == 15 {
            hardest.push(mask as usize);
        }
    }
    assert_eq!(most, 15);
    let solver = Solver::new(wiring(&shape));
    for mask in hardest {
        let board = solver.wiring().effect_of(&from_mask(mask));
        assert_eq!(solution(solver.solve(board)).presses().len(), 15);
    }
}

#[test]
fn the_large_nullities_are_as_quoted() {
    assert_eq!(nullity("cross", 30, false), 20);
    assert_eq!(nullity("tacoyaki", 12, false), 22);
    assert_eq!(nullity("tacoyaki", 32, false), 62);
    assert_eq!(nullity("cross", 31, true), 40);
    assert_eq!(nullity("kishi", 9, true), 24);
    assert_eq!(group_sizes(&Shape::square("kishi", 9, true).matrix()), [81]);
}

#[test]
fn tacoyaki_splits_by_colour_unless_it_wraps_with_an_odd_side() {
    for (columns, rows) in [(4, 4), (5, 5), (6, 4), (6, 3), (7, 4), (8, 8)] {
        for wrap in [false, true] {
            let shape = Shape {
                columns,
                ..Shape::square("tacoyaki", rows, wrap)
            };
            let area = columns * rows;
            let expected = match wrap && (columns % 2 == 1 || rows % 2 == 1) {
                true => vec![area],
                false => vec![area.div_ceil(2), area / 2],
            };
            assert_eq!(group_sizes(&shape.matrix()), expected, "{shape:?}");
        }
    }
}

#[test]
fn wrapped_tacoyaki_on_8x8_has_32_independent_pairs_of_identical_presses() {
    let matrix = Shape::square("tacoyaki", 8, true).matrix();
    for effect in &matrix.effects {
        assert_eq!(
            matrix
                .effects
                .iter()
                .filter(|other| *other == effect)
                .count(),
            2
        );
    }
    assert_eq!((matrix.rank(), nullity("tacoyaki", 8, true)), (32, 32));
}

#[test]
fn wrapped_tacoyaki_with_coprime_sides_flips_the_whole_board() {
    for (columns, rows) in [(5, 4), (7, 9), (32, 3)] {
        let shape = Shape {
            columns,
            ..Shape::square("tacoyaki", rows, true)
        };
        let (matrix, solver) = (shape.matrix(), Solver::new(wiring(&shape)));
        assert!(matrix.effects.iter().all(|e| weight(e) == columns * rows));
        let solution = solution(judge(&solver, &matrix, solver.wiring().grid().tiles(), 0));
        assert_eq!((solution.presses().len(), solution.is_proven()), (1, true));
    }
}
