//! Lights, switches, and the step that each switch adds to each light.

use std::sync::Arc;

use super::{Lights, Presses, States, Switch};
use crate::logic::{Grid, Position, Size, TileSet, Wiring};

/// The lights that a press reaches, each with its step. If a light is listed twice, the larger step counts.
type Reach = Vec<(Position, u8)>;

/// The step that each switch adds to each light. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Machine {
    grid: Grid,
    states: States,
    /// How many switches stand apart from the lights. It is `None` where the tiles are the switches.
    apart: Option<usize>,
    /// The lights that each switch changes, with switches numbered as tiles.
    wiring: Wiring,
    /// For each switch, the step of each place in the rectangle. It is left empty for a rule
    /// and for two states, where every step is 1.
    steps: Arc<Vec<u8>>,
}

impl Machine {
    pub(crate) const MOST_SWITCHES: usize = Size::MAX_SIDE * Size::MAX_SIDE;

    /// Each tile adds 1 to the lights that it is wired to.
    pub(crate) fn of_wiring(wiring: Wiring, states: States) -> Self {
        Self {
            grid: *wiring.grid(),
            states,
            apart: None,
            wiring,
            steps: Arc::default(),
        }
    }

    pub(super) fn of_tiles(grid: Grid, states: States, reach: impl Fn(Position) -> Reach) -> Self {
        Self::wired(grid, grid, states, reach)
    }

    pub(super) fn of_switches(
        grid: Grid,
        states: States,
        count: usize,
        reach: impl Fn(Switch) -> Reach,
    ) -> Self {
        // A `Wiring` numbers its switches and its lights alike, so it needs a grid with room for both.
        let rows = count.max(grid.size().area()).div_ceil(Size::MAX_SIDE);
        let room = Grid::full(Size::new(Size::MAX_SIDE, rows).unwrap_or(grid.size()));
        let reach = |place: Position| match place.index() < count {
            true => reach(Switch(place.index())),
            false => Vec::new(),
        };
        Self {
            apart: Some(count),
            ..Self::wired(grid, room, states, reach)
        }
    }

    /// `room` has a tile for each switch.
    fn wired(grid: Grid, room: Grid, states: States, reach: impl Fn(Position) -> Reach) -> Self {
        let (area, mut steps) = (grid.size().area(), Vec::new());
        if states != States::TWO {
            steps = vec![0; room.size().area() * area];
        }
        let wiring = Wiring::new(room, |switch| {
            let mut changed = TileSet::EMPTY;
            for (light, step) in reach(switch) {
                if step > 0 && grid.has(light) {
                    changed.insert(light);
                    if let Some(kept) = steps.get_mut(switch.index() * area + light.index()) {
                        *kept = step.max(*kept);
                    }
                }
            }
            changed
        });
        Self {
            grid,
            states,
            apart: None,
            wiring,
            steps: Arc::new(steps),
        }
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn states(&self) -> States {
        self.states
    }

    /// Which lights each switch changes. With two states, that describes the machine fully.
    pub(crate) fn wiring(&self) -> &Wiring {
        &self.wiring
    }

    pub(crate) fn switch_count(&self) -> usize {
        self.apart.unwrap_or_else(|| self.grid.tiles().len())
    }

    /// The length of a list of presses: one entry for each switch, and for each missing tile.
    pub(crate) fn switch_slots(&self) -> usize {
        self.apart.unwrap_or(self.grid.size().area())
    }

    pub(crate) fn reach(&self, switch: Switch) -> &TileSet {
        self.wiring.effect(Position::new(switch.0))
    }

    /// Presses a switch `times` times, which is at most the number of states.
    pub(crate) fn press(&self, lights: &mut Lights, switch: Switch, times: u8) {
        for light in self.reach(switch).iter() {
            lights[light] = self
                .states
                .add(lights[light], times * self.step(switch, light));
        }
    }

    /// How often each switch is among these moves, less the presses that cancel.
    #[cfg(feature = "ui")]
    pub(crate) fn standing(&self, moves: &[Switch]) -> Presses {
        let mut presses = Presses::zeros(self.switch_slots());
        for &switch in moves {
            presses[switch] = self.states.add(presses[switch], 1);
        }
        presses
    }

    /// The step that one press adds to each light.
    #[cfg(feature = "ui")]
    pub(crate) fn steps_of(&self, switch: Switch) -> Lights {
        let mut steps = Lights::zeros(self.grid.size().area());
        self.press(&mut steps, switch, 1);
        steps
    }

    /// The lights from which these presses lead to `end`.
    pub(crate) fn before(&self, presses: &Presses, mut end: Lights) -> Lights {
        for switch in presses.switches() {
            self.press(&mut end, switch, self.states.gap(presses[switch], 0));
        }
        end
    }

    pub(crate) fn step(&self, switch: Switch, light: Position) -> u8 {
        let step = self
            .steps
            .get(switch.0 * self.grid.size().area() + light.index());
        step.copied()
            .unwrap_or_else(|| self.reach(switch).contains(light).into())
    }
}
