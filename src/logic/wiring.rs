//! Which lights each tile flips. With two states, this is all that the solver needs to know.

use std::sync::Arc;

use super::{Grid, Position, TileSet};

/// A grid, and the lights that each of its tiles flips. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wiring(Arc<Wires>);

#[derive(Debug, PartialEq, Eq)]
struct Wires {
    grid: Grid,
    effects: Vec<TileSet>,
}

impl Wiring {
    /// Wires each tile to the lights that `effect` names for it, less any that are missing.
    pub fn new(grid: Grid, mut effect: impl FnMut(Position) -> TileSet) -> Self {
        let mut effects = vec![TileSet::EMPTY; grid.size().area()];
        for tile in grid.tiles().iter() {
            effects[tile.index()] = effect(tile) & grid.tiles();
        }
        Self(Arc::new(Wires { grid, effects }))
    }

    /// The tiles.
    pub fn grid(&self) -> &Grid {
        &self.0.grid
    }

    /// The lights that this tile flips: none, if there is no such tile.
    pub fn effect(&self, tile: Position) -> &TileSet {
        self.0.effects.get(tile.index()).unwrap_or(&TileSet::EMPTY)
    }

    /// The lights that end up flipped when each of these tiles is pressed once.
    pub fn effect_of(&self, presses: &TileSet) -> TileSet {
        let mut flipped = TileSet::EMPTY;
        for tile in presses.iter() {
            flipped ^= *self.effect(tile);
        }
        flipped
    }

    /// Presses a tile of a board with these lights, and says what changed.
    pub fn press(&self, lit: &mut TileSet, tile: Position) -> Flip {
        let flipped = *self.effect(tile);
        *lit ^= flipped;
        Flip {
            turned_on: flipped & *lit,
            turned_off: flipped - *lit,
        }
    }
}

/// What one press did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flip {
    /// The lights that came on.
    pub turned_on: TileSet,
    /// The lights that went off.
    pub turned_off: TileSet,
}
