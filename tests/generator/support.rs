//! Runs a generator to its end, and checks what every puzzle must be.

use lights_out::logic::{
    GenerateError, Generated, Generator, Grid, Position, Rule, Size, Solver, TileSet, picker,
};

use crate::oracle::{Matrix, Shape, Vector};

/// The first level at which every board is at its expert par.
pub const PLATEAU: u32 = 36;

/// More slices than any generation may take.
const MOST_SLICES: usize = 3000;

pub fn shape(rule: Rule, columns: usize, rows: usize, wrap: bool) -> Shape {
    Shape {
        rule: rule.name(),
        columns,
        rows,
        wrap,
        missing: Vec::new(),
    }
}

pub fn size(shape: &Shape) -> Size {
    Size::new(shape.columns, shape.rows).unwrap()
}

pub fn solver(shape: &Shape) -> Solver {
    let missing = shape.missing.iter().copied().map(Position::new).collect();
    let grid = Grid::full(size(shape)).without(missing);
    Solver::new(shape.rule.parse::<Rule>().unwrap().wiring(grid, shape.wrap))
}

/// Each rule, wrapped or not, at each of the picker's sizes.
pub fn combinations() -> Vec<Shape> {
    let mut shapes = Vec::new();
    for &rule in Rule::ALL {
        for wrap in [false, true] {
            for columns in picker::SIDES {
                shapes.extend(picker::SIDES.map(|rows| shape(rule, columns, rows, wrap)));
            }
        }
    }
    shapes
}

pub fn is_offered(shape: &Shape) -> bool {
    picker::is_real_game(shape.rule.parse().unwrap(), size(shape), shape.wrap)
}

pub fn finish(mut generator: Generator) -> Result<Generated, GenerateError> {
    let mut progress = 0;
    for _ in 0..MOST_SLICES {
        let result = generator.advance();
        assert!(generator.progress() >= progress);
        progress = generator.progress();
        assert_eq!(progress == 100, result.is_some());
        if let Some(result) = result {
            assert_eq!(generator.advance(), Some(result));
            return result;
        }
    }
    panic!("the generator did not finish");
}

/// The lights that differ from the goal, of which there must be some.
pub fn board(solver: &Solver, generated: &Generated) -> TileSet {
    let wiring = solver.wiring();
    assert!((generated.presses() - wiring.grid().tiles()).is_empty());
    let board = wiring.effect_of(&generated.presses());
    assert!(!board.is_empty(), "the puzzle is already solved");
    board
}

/// The puzzle's par, which must be proven.
pub fn par(solver: &Solver, generated: &Generated) -> usize {
    board(solver, generated);
    assert!(generated.is_proven());
    generated.presses().len()
}

/// Has the oracle confirm that no solution is shorter.
pub fn confirm(matrix: &Matrix, generated: &Generated) {
    let presses = generated.presses();
    let pressed = |cell| presses.contains(Position::new(cell));
    let vector: Vector = (0..matrix.area()).map(pressed).collect();
    let shortest = matrix.shortest(&matrix.effect_of(&vector));
    assert_eq!(shortest, Some(presses.len()));
}
