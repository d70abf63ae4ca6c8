//! Carries boards between the crate and the oracle, and judges answers.

use fastrand::Rng;
use lights_out::logic::{Answer, Grid, Position, Rule, Size, Solver, TileSet, Wiring};

use crate::oracle::{Matrix, Shape, Vector, odd_overlap, sum, weight};

pub const RULES: [&str; 3] = ["cross", "tacoyaki", "kishi"];

pub fn tiles(cells: impl IntoIterator<Item = usize>) -> TileSet {
    cells.into_iter().map(Position::new).collect()
}

pub fn from_mask(mask: usize) -> TileSet {
    tiles((0..25).filter(|cell| mask >> cell & 1 == 1))
}

pub fn to_mask(set: TileSet) -> usize {
    set.iter().map(|tile| 1 << tile.index()).sum()
}

pub fn to_vector(set: TileSet, area: usize) -> Vector {
    assert!(set.iter().all(|tile| tile.index() < area));
    (0..area).map(|c| set.contains(Position::new(c))).collect()
}

pub fn wiring(shape: &Shape) -> Wiring {
    let grid = Grid::full(Size::new(shape.columns, shape.rows).unwrap());
    let rule: Rule = shape.rule.parse().unwrap();
    rule.wiring(grid.without(tiles(shape.missing.clone())), shape.wrap)
}

/// Each tile of the grid, with a chance of one half.
pub fn random_half(grid: &Grid, rng: &mut Rng) -> TileSet {
    grid.tiles().iter().filter(|_| rng.bool()).collect()
}

/// Solves the board and has the oracle check all that the answer says. Where the
/// nullity is at most `enumerate_up_to`, that takes in the claim to be shortest.
pub fn judge(solver: &Solver, matrix: &Matrix, board: TileSet, enumerate_up_to: usize) -> Answer {
    let area = matrix.area();
    let difference = to_vector(board, area);
    let answer = solver.solve(board);
    let on_board = |set: TileSet| {
        assert!(set.iter().all(|tile| matrix.present[tile.index()]));
        to_vector(set, area)
    };
    match &answer {
        Answer::Solvable(solution) => {
            let presses = on_board(solution.presses());
            assert_eq!(matrix.effect_of(&presses), difference);
            assert_eq!(solution.nullity(), matrix.nullity());
            assert!(solution.is_proven() || matrix.nullity() > 24);
            if solution.is_proven() && matrix.nullity() <= enumerate_up_to {
                assert_eq!(Some(weight(&presses)), matrix.shortest(&difference));
            }
        }
        Answer::Unsolvable(proof) => {
            let (check, repair) = (on_board(proof.tiles()), on_board(proof.repair()));
            assert!(
                matrix
                    .effects
                    .iter()
                    .all(|effect| !odd_overlap(effect, &check))
            );
            assert!(odd_overlap(&difference, &check));
            assert!(matrix.any_solution(&sum(&difference, &repair)).is_some());
            if weight(&repair) > 1 {
                for cell in 0..area {
                    let toggled = to_vector(board ^ tiles([cell]), area);
                    assert!(
                        matrix.syndrome(&toggled).contains(&true),
                        "{cell} is enough"
                    );
                }
            }
        }
    }
    answer
}
