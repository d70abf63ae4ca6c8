//! Runs a generator to its end, and checks what every puzzle must be.

use lights_out::logic::{
    GenerateError, Generated, Generator, Goal, Grid, Hardness, Mechanism, Position, Rule, Setup,
    Size, States, TileSet, picker,
};

use crate::oracle::{Matrix, Shape, Vector};

/// The first level at which every board is at its expert par.
pub const PLATEAU: u32 = 36;

/// The rules that the oracle has matrices for.
pub const RULES: [Rule; 3] = [Rule::Cross, Rule::Tacoyaki, Rule::Kishi];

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

pub fn setup(shape: &Shape) -> Setup {
    let missing = shape.missing.iter().copied().map(Position::new).collect();
    Setup {
        grid: Grid::full(size(shape)).without(missing),
        wrap: shape.wrap,
        ..Setup::new(shape.rule.parse::<Rule>().unwrap(), size(shape))
    }
}

/// Each of those rules, wrapped or not, at each of the picker's sizes.
pub fn combinations() -> Vec<Shape> {
    let mut shapes = Vec::new();
    for rule in RULES {
        for wrap in [false, true] {
            for columns in picker::SIDES {
                shapes.extend(picker::SIDES.map(|rows| shape(rule, columns, rows, wrap)));
            }
        }
    }
    shapes
}

pub fn is_offered(shape: &Shape) -> bool {
    picker::offers(
        shape.rule.parse().unwrap(),
        States::TWO,
        size(shape),
        shape.wrap,
    )
}

pub fn random(setup: &Setup, hardness: Hardness, seed: u64) -> Result<Generated, GenerateError> {
    finish(Generator::new(setup.clone(), hardness, seed).unwrap())
}

pub fn level(setup: &Setup, level: u32) -> Generated {
    finish(Generator::level(setup.clone(), level).unwrap()).unwrap()
}

pub fn finish(mut generator: Generator) -> Result<Generated, GenerateError> {
    let mut progress = 0;
    for _ in 0..MOST_SLICES {
        let result = generator.advance();
        assert!(generator.progress() >= progress);
        progress = generator.progress();
        assert_eq!(progress == 100, result.is_some());
        if let Some(result) = result {
            assert_eq!(generator.advance().as_ref(), Some(&result));
            return result;
        }
    }
    panic!("the generator did not finish");
}

fn presses(generated: &Generated) -> TileSet {
    let counts = generated.solution.presses().iter().enumerate();
    let pressed = counts.filter(|&(_, &times)| times > 0);
    pressed.map(|(tile, _)| Position::new(tile)).collect()
}

/// The lights that differ from the goal. There must be some, and the solution must flip just those.
pub fn board(generated: &Generated) -> TileSet {
    let (setup, presses) = (generated.puzzle.setup(), presses(generated));
    let mut board = generated.puzzle.board().lit();
    if setup.goal == Goal::ON {
        board ^= setup.grid.tiles();
    }
    assert!((presses - setup.grid.tiles()).is_empty());
    assert!(!board.is_empty(), "the puzzle is already solved");
    if let Mechanism::Rule(rule) = setup.mechanism {
        assert_eq!(
            rule.wiring(setup.grid, setup.wrap).effect_of(&presses),
            board
        );
    }
    board
}

/// The puzzle's par, which must be proven.
pub fn par(generated: &Generated) -> usize {
    board(generated);
    assert!(generated.solution.is_proven());
    generated.solution.total()
}

/// Has the oracle confirm that no solution is shorter.
pub fn confirm(matrix: &Matrix, generated: &Generated) {
    let presses = presses(generated);
    let pressed = |cell| presses.contains(Position::new(cell));
    let vector: Vector = (0..matrix.area()).map(pressed).collect();
    let shortest = matrix.shortest(&matrix.effect_of(&vector));
    assert_eq!(shortest, Some(presses.len()));
}
