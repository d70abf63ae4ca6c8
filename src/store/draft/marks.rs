//! Numbers on the places of the largest board, which keep their row and column at any size.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::logic::{Grid, Lights, Mechanism, Picture, Position, Size, States};

pub(super) type Place = u16;

/// The row and the column of a pattern's centre.
const CENTRE: usize = Mechanism::LONGEST_PATTERN_SIDE / 2;

pub(super) fn place(size: Size, tile: Position) -> Place {
    let (row, column) = size.row_and_column(tile);
    (row * Size::MAX_SIDE + column) as Place
}

/// The place of a tile in a pattern of this size.
pub(super) fn place_in_pattern(size: Size, tile: Position) -> Place {
    let corner = (CENTRE - size.rows() / 2) * Size::MAX_SIDE + CENTRE - size.columns() / 2;
    place(size, tile) + corner as Place
}

/// States, or else steps. A step backwards is negative, so that it stays one with any number of states.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Marks(BTreeMap<Place, i8>);

impl Marks {
    fn get(&self, place: Place) -> i8 {
        self.0.get(&place).copied().unwrap_or(0)
    }

    pub fn set(&mut self, place: Place, value: i8) {
        match value {
            0 => self.0.remove(&place),
            _ => self.0.insert(place, value),
        };
    }

    /// A state that is too high shows as the highest.
    pub fn states(&self, grid: &Grid, states: States) -> Lights {
        let mut lights = Lights::zeros(grid.size().area());
        for light in grid.tiles().iter() {
            let state = self.get(place(grid.size(), light)).unsigned_abs();
            lights[light] = state.min(states.count() - 1);
        }
        lights
    }

    pub fn set_states(&mut self, grid: &Grid, lights: &Lights) {
        for light in grid.tiles().iter() {
            self.set(place(grid.size(), light), lights[light] as i8);
        }
    }

    pub fn step(&self, place: Place, states: States) -> u8 {
        self.get(place).rem_euclid(states.count() as i8) as u8
    }

    pub fn step_on(&mut self, place: Place, states: States) {
        self.set(
            place,
            states.signed(states.add(self.step(place, states), 1)),
        );
    }

    pub fn of_pattern(pattern: &Picture, states: States) -> Self {
        let (mut marks, size) = (Self::default(), pattern.grid.size());
        for tile in pattern.digits.support().iter() {
            marks.set(
                place_in_pattern(size, tile),
                states.signed(pattern.digits[tile]),
            );
        }
        marks
    }

    pub fn around_centre(&self, size: Size, states: States) -> Lights {
        let step = |index| self.step(place_in_pattern(size, Position::new(index)), states);
        Lights::new((0..size.area()).map(step).collect())
    }

    /// The smallest pattern that holds every step.
    pub fn as_pattern(&self, states: States) -> Picture {
        let side = |along: fn(usize) -> usize| {
            let reaches = self
                .0
                .keys()
                .map(|&place| along(place.into()).abs_diff(CENTRE));
            2 * reaches.max().unwrap_or(0).min(CENTRE) + 1
        };
        let (columns, rows) = (
            side(|at| at % Size::MAX_SIDE),
            side(|at| at / Size::MAX_SIDE),
        );
        let size = Size::new(columns, rows).unwrap_or(Size::square(1));
        Picture {
            grid: Grid::full(size),
            digits: self.around_centre(size, states),
        }
    }
}
