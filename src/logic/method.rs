//! Methods that a person can follow, as the guide teaches them.
//!
//! Tacoyaki's table and patterns are from Technoblogy's "16 LEDs Solution and
//! a New Puzzle" (4 January 2022), which credits the analysis to John Tromp.

use super::{Answer, Grid, Position, Rule, Size, Solver, TileSet};

/// One line of a table that lights every tile of a 4×4 board. Every line is
/// read from the starting board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ParityLine {
    /// The tile to press.
    pub(crate) press: Position,
    /// The tiles to count.
    pub(crate) among: TileSet,
    /// Whether to press when an odd number of them are lit, or an even number.
    pub(crate) when_odd: bool,
}

impl ParityLine {
    /// The line that presses when an odd number of these tiles are dark.
    /// Every line has this form, as a finished board needs no press.
    fn new(press: Position, among: TileSet) -> Self {
        Self {
            press,
            among,
            when_odd: among.len().is_multiple_of(2),
        }
    }

    /// Whether a board that starts with these lights needs this press.
    pub(crate) fn applies(&self, lit: &TileSet) -> bool {
        ((self.among & *lit).len() % 2 == 1) == self.when_odd
    }
}

/// The tiles with these numbers, counted from 1 across each row.
fn numbered(numbers: &[u8]) -> TileSet {
    let tile = |&number: &u8| Position::new(usize::from(number) - 1);
    numbers.iter().map(tile).collect()
}

/// The table for every solvable 4×4 Tacoyaki board.
///
/// For tile 4 the article counts 4, 7 and 10, which solves only half of them.
pub(crate) fn tacoyaki_table() -> Vec<ParityLine> {
    const TABLE: [(u8, &[u8]); 10] = [
        (1, &[1, 9, 14]),
        (2, &[4, 7]),
        (4, &[2, 4, 5]),
        (5, &[4, 10]),
        (6, &[6, 9, 11]),
        (7, &[2, 7, 10]),
        (9, &[1, 6]),
        (10, &[5, 7, 10]),
        (11, &[6, 11, 14]),
        (14, &[1, 11]),
    ];
    let line = |(press, among): (u8, &[u8])| {
        ParityLine::new(Position::new(usize::from(press) - 1), numbered(among))
    };
    TABLE.map(line).into()
}

/// The table for every 4×4 Kishi board: the rows of the inverse matrix.
///
/// The presses that flip one light alone are a column of the inverse. A knight
/// can always move back, so the matrix and its inverse are symmetric, and that
/// column is also the row for the same tile.
pub(crate) fn kishi_table() -> Vec<ParityLine> {
    let grid = Grid::full(Size::square(4));
    let solver = Solver::new(Rule::Kishi.wiring(grid, false));
    let mut table = Vec::new();
    for tile in grid.tiles().iter() {
        let mut light = TileSet::EMPTY;
        light.insert(tile);
        if let Answer::Solvable(solution) = solver.solve(light) {
            table.push(ParityLine::new(tile, solution.presses()));
        }
    }
    table
}

/// A 4×4 Tacoyaki board that is worth knowing by heart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    OneRow,
    TwoRows,
    TwoTiles,
    WholeBoard,
}

impl Pattern {
    pub(crate) const ALL: [Self; 4] = [
        Self::OneRow,
        Self::TwoRows,
        Self::TwoTiles,
        Self::WholeBoard,
    ];

    /// The presses that win it. The tiles that they flip start dark.
    pub(crate) fn presses(self) -> TileSet {
        numbered(match self {
            Self::OneRow => &[1, 2, 3, 4, 6, 7],
            Self::TwoRows => &[5, 8, 9, 12],
            Self::TwoTiles => &[1, 6],
            Self::WholeBoard => &[3, 4, 6, 7, 9, 10],
        })
    }
}

/// One line of the table that finishes a chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ChaseLine {
    /// Lights in the bottom row. The line applies when the first of them is lit.
    pub(crate) bottom: TileSet,
    /// The presses in the top row after which a second chase flips those lights.
    pub(crate) top: TileSet,
}

impl ChaseLine {
    /// Adds the other line if this one has the other's first light.
    fn reduce(&mut self, other: &Self) {
        if let Some(first) = other.bottom.first()
            && self.bottom.contains(first)
        {
            self.bottom ^= other.bottom;
            self.top ^= other.top;
        }
    }
}

/// What to press in the top row of an unwrapped cross board, given the lights
/// that a chase leaves in the bottom row. It is empty where one chase always
/// finishes.
///
/// Chasing is linear, so lines add. Elimination leaves each line's first light
/// in no other line, and then that light alone says whether the line applies.
pub(crate) fn chase_table(size: Size) -> Vec<ChaseLine> {
    let wiring = Rule::Cross.wiring(Grid::full(size), false);
    let mut table: Vec<ChaseLine> = Vec::new();
    for column in 0..size.columns() {
        let mut top = TileSet::EMPTY;
        top.insert(Position::new(column));
        let mut bottom = wiring.effect_of(&top);
        while let Some(tile) = next_chase_press(size, &bottom) {
            bottom ^= *wiring.effect(tile);
        }
        let mut line = ChaseLine { bottom, top };
        for other in &table {
            line.reduce(other);
        }
        if !line.bottom.is_empty() {
            for other in &mut table {
                other.reduce(&line);
            }
            table.push(line);
        }
    }
    table.sort_by_key(|line| line.bottom.first());
    table
}

/// The next press of a chase: the tile under the first light above the bottom row.
pub(crate) fn next_chase_press(size: Size, lit: &TileSet) -> Option<Position> {
    let under = lit.first()?.index() + size.columns();
    (under < size.area()).then(|| Position::new(under))
}

#[cfg(test)]
mod tests;
