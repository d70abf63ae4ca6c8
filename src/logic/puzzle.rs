//! A puzzle is data: tiles, what each press flips, a start and a goal.

use std::str::FromStr;
use std::sync::Arc;

use super::{Grid, Position, TileSet, UnknownName};

/// The state that every light must reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Every light off.
    Off,
    /// Every light on.
    On,
}

impl Goal {
    /// The name in links and flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::On => "on",
        }
    }

    /// The lights that are on when the goal is reached.
    pub fn lights(self, grid: &Grid) -> TileSet {
        match self {
            Self::Off => TileSet::EMPTY,
            Self::On => grid.tiles(),
        }
    }

    /// The tiles that differ from the goal when these lights are on.
    pub(crate) fn difference(self, grid: &Grid, lit: TileSet) -> TileSet {
        lit ^ self.lights(grid)
    }
}

impl FromStr for Goal {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let goal = [Self::Off, Self::On]
            .into_iter()
            .find(|goal| goal.name().eq_ignore_ascii_case(text));
        goal.ok_or(UnknownName(&["off", "on"]))
    }
}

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

/// A wiring, the lights at the start, and the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    wiring: Wiring,
    start: TileSet,
    goal: Goal,
}

impl Puzzle {
    /// The puzzle. A light where there is no tile is dropped.
    pub fn new(wiring: Wiring, start: TileSet, goal: Goal) -> Self {
        Self {
            start: start & wiring.grid().tiles(),
            wiring,
            goal,
        }
    }

    /// The tiles, and what each one flips.
    pub fn wiring(&self) -> &Wiring {
        &self.wiring
    }

    /// The lights that are on at the start.
    pub fn start(&self) -> TileSet {
        self.start
    }

    /// The state to reach.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The tiles that differ from the goal when these lights are on.
    pub fn difference(&self, lit: TileSet) -> TileSet {
        self.goal.difference(self.wiring.grid(), lit)
    }
}
