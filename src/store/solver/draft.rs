//! The puzzle as it has been entered so far, and the edits to it. An edit keeps whatever still fits.

use std::rc::Rc;

use super::Kind;
use crate::logic::{
    Goal, Grid, Lights, Mechanism, Picture, Position, Setup, Size, States, Steps, Switch, TileSet,
};
use crate::store::game::Face;
use crate::store::links::SetupChange;

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub setup: Rc<Setup>,
    pub lights: Lights,
    pub kind: Kind,
    pub face: Face,
    /// Until a goal is chosen, it follows the rule.
    goal_chosen: bool,
    /// The switches of a wiring that have not been taught yet. They still follow the earlier rule.
    untaught: TileSet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Begins again, with the commonest puzzle of this kind.
    Kind(Kind),
    Setup(SetupChange),
    /// Sets how many switches stand apart.
    Levers(usize),
    Goal(Goal),
    /// Moves a light on to its next state.
    Light(Position),
    /// Adds these steps to the lights.
    Repair(Lights),
    Clear,
    /// Sets the lights to the goal.
    AtGoal,
    /// Takes back a press, so that one more press solves the board.
    Unpress(Switch),
    /// Removes a tile, or brings it back.
    Gap(Position),
    /// Moves a light of the goal on to its next state.
    Target(Position),
    /// Moves the step that a switch adds to a light on by one.
    Step(Switch, Position),
    /// Adds one to the step at a place in the pattern, which is drawn on a square of this size.
    Pattern(Size, Position),
}

impl Draft {
    pub(super) fn new(setup: Rc<Setup>, lights: Option<Lights>) -> Self {
        let kind = Kind::of(&setup);
        Self {
            lights: lights.unwrap_or(Lights::zeros(setup.grid.size().area())),
            goal_chosen: setup.goal != setup.mechanism.usual_goal(),
            untaught: TileSet::EMPTY,
            face: if kind == Kind::Dials {
                Face::Arrows
            } else {
                Face::Digits
            },
            kind,
            setup,
        }
    }

    fn setup_mut(&mut self) -> &mut Setup {
        Rc::make_mut(&mut self.setup)
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let (grid, states) = (self.setup.grid, self.setup.states);
        match edit {
            Edit::Kind(kind) if kind == self.kind => {}
            Edit::Kind(kind) => *self = Self::new(Rc::new(kind.usual_setup()), None),
            Edit::Setup(change) => self.change_setup(change),
            Edit::Levers(count) => {
                if let Mechanism::Switches(steps) = &mut self.setup_mut().mechanism {
                    steps.digits.resize(count * steps.lights, 0);
                }
            }
            Edit::Goal(goal) => (self.setup_mut().goal, self.goal_chosen) = (goal, true),
            Edit::Light(light) => self.lights[light] = states.add(self.lights[light], 1),
            Edit::Repair(steps) => {
                for light in grid.tiles().iter() {
                    self.lights[light] = states.add(self.lights[light], steps[light]);
                }
            }
            Edit::Clear => self.lights = Lights::zeros(grid.size().area()),
            Edit::AtGoal => self.lights = self.setup.goal_lights(),
            Edit::Unpress(switch) => {
                self.setup
                    .machine()
                    .press(&mut self.lights, switch, states.count() - 1)
            }
            Edit::Gap(tile) => {
                let mut gaps = gaps(&grid);
                gaps.toggle(tile);
                let grid = Grid::full(grid.size()).without(gaps);
                if !grid.tiles().is_empty() {
                    self.move_to(grid);
                }
            }
            Edit::Target(light) => {
                let mut digits = self.setup.goal_lights();
                let state = states.add(digits[light], 1);
                digits[light] = state;
                let is_uniform = grid.tiles().iter().all(|other| digits[other] == state);
                self.edit(Edit::Goal(match is_uniform {
                    true => Goal::All(state),
                    false => Goal::Picture(Picture { grid, digits }),
                }));
            }
            Edit::Step(switch, light) => self.teach(switch, light),
            Edit::Pattern(canvas, place) => {
                let mut steps = self.pattern_on(canvas);
                steps[place] = states.add(steps[place], 1);
                self.setup_mut().mechanism = Mechanism::Pattern(trimmed(canvas, &steps));
                self.kind = Kind::of(&self.setup);
            }
        }
    }

    fn change_setup(&mut self, change: SetupChange) {
        let is_hand_wired_hexagon =
            self.kind == Kind::Hexagon && self.setup.mechanism.steps().is_some();
        match change {
            SetupChange::Rule(rule) => {
                if !self.goal_chosen {
                    self.setup_mut().goal = rule.usual_goal();
                }
                self.setup_mut().mechanism = rule.into();
            }
            SetupChange::States(states) => self.set_states(states),
            SetupChange::Size(size) => self.resize(size),
            SetupChange::Wrap(wrap) => self.setup_mut().wrap = wrap,
        }
        if !is_hand_wired_hexagon || self.setup.mechanism.steps().is_none() {
            self.kind = Kind::of(&self.setup);
        }
    }

    /// Takes a board from a text that states nothing else.
    pub(super) fn set_board(&mut self, grid: Grid, states: States, lights: Lights) {
        if (grid, states) != (self.setup.grid, self.setup.states) {
            self.move_to(grid);
            self.change_setup(SetupChange::States(states));
        }
        self.lights = lights;
    }

    /// Changes the number of states. A digit that is now too high becomes the highest.
    fn set_states(&mut self, states: States) {
        let lower = |digits: &mut [u8]| {
            digits
                .iter_mut()
                .for_each(|digit| *digit = (states.count() - 1).min(*digit))
        };
        lower(self.lights.as_mut_slice());
        let setup = self.setup_mut();
        setup.states = states;
        match &mut setup.goal {
            Goal::All(state) => lower(std::slice::from_mut(state)),
            Goal::Picture(target) => lower(target.digits.as_mut_slice()),
            Goal::Same => {}
        }
        match &mut setup.mechanism {
            Mechanism::Pattern(pattern) => lower(pattern.digits.as_mut_slice()),
            Mechanism::Wiring(steps) | Mechanism::Switches(steps) => lower(&mut steps.digits),
            _ => {}
        }
    }

    /// Resizes the board. A hexagon stays a hexagon, and any other board keeps its gaps.
    fn resize(&mut self, size: Size) {
        let (old, full) = (self.setup.grid, Grid::full(size));
        let was_gap =
            |&tile: &Position| same_place(tile, size, old.size()).is_some_and(|was| !old.has(was));
        let grid = match self.kind == Kind::Hexagon && old == Grid::hexagon(old.size()) {
            true => Grid::hexagon(size),
            false => full.without(full.tiles().iter().filter(was_gap).collect()),
        };
        self.move_to(if grid.tiles().is_empty() { full } else { grid });
    }

    /// Carries the lights, the target and the wiring over to another grid, from the top left.
    fn move_to(&mut self, grid: Grid) {
        let old = self.setup.clone();
        let source = |tile| {
            same_place(tile, grid.size(), old.grid.size())
                .filter(|&was| grid.has(tile) && old.grid.has(was))
        };
        let carry = |digits: &Lights| {
            let places = (0..grid.size().area()).map(Position::new);
            Lights::new(
                places
                    .map(|tile| source(tile).map_or(0, |was| digits[was]))
                    .collect(),
            )
        };
        self.lights = carry(&self.lights);
        self.untaught = carry(&Lights::ones(&self.untaught, old.grid.size().area())).support();
        let setup = self.setup_mut();
        setup.grid = grid;
        if let Goal::Picture(target) = &mut setup.goal {
            let digits = carry(&target.digits);
            *target = Picture { grid, digits };
        }
        if old.mechanism.steps().is_some() {
            let (machine, apart) = (old.machine(), old.panel().apart);
            set_steps(setup, |switch, light| {
                let was = match apart {
                    0 => source(Position::new(switch.0)).map(|tile| Switch(tile.index())),
                    _ => Some(switch),
                };
                was.zip(source(light))
                    .map_or(0, |(switch, light)| machine.step(switch, light))
            });
        }
    }

    pub(super) fn is_taught(&self, switch: Switch) -> bool {
        self.setup.mechanism.steps().is_some() && !self.untaught.contains(Position::new(switch.0))
    }

    /// The first light that a switch is taught replaces all that it did under the rule.
    fn teach(&mut self, taught: Switch, changed: Position) {
        let (machine, was_taught) = (self.setup.machine(), self.is_taught(taught));
        if self.setup.mechanism.steps().is_none() {
            self.untaught = self.setup.grid.tiles();
        }
        self.untaught = self.untaught - TileSet::from_iter([Position::new(taught.0)]);
        self.goal_chosen = true;
        set_steps(self.setup_mut(), |switch, light| {
            let step = if switch != taught || was_taught {
                machine.step(switch, light)
            } else {
                0
            };
            machine
                .states()
                .add(step, u8::from((switch, light) == (taught, changed)))
        });
    }

    /// What a press adds around the centre of this square. A wiring has no pattern, and gives the centre alone.
    pub(super) fn pattern_on(&self, canvas: Size) -> Lights {
        let (centre, mut steps) = (canvas.area() / 2, Lights::zeros(canvas.area()));
        if self.setup.mechanism.steps().is_some() {
            steps[Position::new(centre)] = 1;
        } else {
            let machine =
                self.setup
                    .mechanism
                    .machine(Grid::full(canvas), self.setup.states, false);
            machine.press(&mut steps, Switch(centre), 1);
        }
        steps
    }
}

pub(super) fn gaps(grid: &Grid) -> TileSet {
    Grid::full(grid.size()).tiles() - grid.tiles()
}

/// The tile in the same row and column of another size, if that has one.
fn same_place(tile: Position, from: Size, to: Size) -> Option<Position> {
    let (row, column) = from.row_and_column(tile);
    (row < to.rows() && column < to.columns()).then(|| to.position(row, column))
}

/// Gives each switch its own steps.
fn set_steps(setup: &mut Setup, step: impl Fn(Switch, Position) -> u8) {
    let (panel, tiles) = (setup.panel(), setup.grid.tiles());
    let mut steps = Steps {
        lights: tiles.len(),
        digits: Vec::new(),
    };
    for switch in panel.switches() {
        steps
            .digits
            .extend(tiles.iter().map(|light| step(switch, light)));
    }
    setup.mechanism = match panel.apart {
        0 => Mechanism::Wiring(steps),
        _ => Mechanism::Switches(steps),
    };
}

/// The smallest square around the centre that holds every step.
fn trimmed(canvas: Size, steps: &Lights) -> Picture {
    let centre = canvas.rows() / 2;
    let reach = steps.support().iter().fold(0, |reach, place| {
        let (row, column) = canvas.row_and_column(place);
        row.abs_diff(centre).max(column.abs_diff(centre)).max(reach)
    });
    let (size, corner) = (Size::square(2 * reach as u8 + 1), centre - reach);
    let step =
        |index| steps[canvas.position(corner + index / size.rows(), corner + index % size.rows())];
    Picture {
        grid: Grid::full(size),
        digits: Lights::new((0..size.area()).map(step).collect()),
    }
}
