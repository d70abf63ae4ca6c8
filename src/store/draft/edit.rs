//! The changes that can be made to a draft.

use std::rc::Rc;

use super::marks::{Marks, place, place_in_pattern};
use super::{Aim, Draft, Kind, Way};
use crate::logic::{Grid, Lights, Mechanism, Picture, Position, Setup, Size, States, Switch};
use crate::store::game::Face;
use crate::store::links::SetupChange;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Begins again, with the commonest puzzle of this kind.
    Kind(Kind),
    Setup(SetupChange),
    /// Sets how many switches stand apart.
    Levers(usize),
    /// Removes a tile, or brings it back.
    Gap(Position),
    Way(Way),
    Backwards(bool),
    /// Moves the step that a switch adds to a light on by one.
    Step(Switch, Position),
    /// Counts a switch as taught, even if it changes nothing.
    Taught(Switch),
    /// Moves a step of the pattern, which is drawn on a board of this size, on by one.
    Pattern(Size, Position),
    Aim(Aim),
    /// Moves a light of the goal's picture on to its next state.
    Target(Position),
    /// Moves a light on to its next state.
    Light(Position),
    Lights(Lights),
    Face(Face),
    ClearLights,
    ClearAll,
}

impl Draft {
    pub fn edit(&mut self, edit: Edit) {
        let (grid, size, states) = (self.grid(), self.size, self.states());
        let turn = |marks: &mut Marks, light| {
            let state = states.add(marks.states(&grid, states)[light], 1);
            marks.set(place(size, light), state as i8);
        };
        match edit {
            Edit::Kind(kind) if kind == self.kind() => {}
            Edit::Kind(kind) => *self = kind.usual_draft(),
            Edit::Setup(change) => self.change_setup(change),
            Edit::Levers(count) => self.levers = count,
            Edit::Gap(tile) if !grid.has(tile) => _ = self.gaps.remove(&place(size, tile)),
            Edit::Gap(tile) if grid.tiles().len() > 1 => _ = self.gaps.insert(place(size, tile)),
            Edit::Gap(_) => {}
            Edit::Way(way) => {
                if way == Way::Pattern && self.pattern == Marks::default() {
                    self.pattern = self.rule_as_pattern();
                }
                self.way = way;
            }
            Edit::Backwards(backwards) => self.backwards = backwards,
            Edit::Step(switch, light) => self.steps_of(switch).step_on(place(size, light), states),
            Edit::Taught(switch) => _ = self.steps_of(switch),
            Edit::Pattern(canvas, at) => self.pattern.step_on(place_in_pattern(canvas, at), states),
            Edit::Aim(aim) => self.aim = aim,
            Edit::Target(light) => turn(&mut self.picture, light),
            Edit::Light(light) => turn(&mut self.lights, light),
            Edit::Lights(lights) => self.lights.set_states(&grid, &lights),
            Edit::Face(face) => self.face = face,
            Edit::ClearLights => self.lights = Marks::default(),
            Edit::ClearAll => *self = Self::default(),
        }
    }

    fn change_setup(&mut self, change: SetupChange) {
        match change {
            SetupChange::Rule(rule) => {
                (self.way, self.rule) = (Way::Rule, rule);
                if std::mem::take(&mut self.levers) > 0 {
                    self.taught = Rc::default();
                }
            }
            SetupChange::States(states) => self.states = states.count(),
            SetupChange::Size(size) if self.is_whole_hexagon() => {
                self.set_grid(&Grid::hexagon(size))
            }
            SetupChange::Size(size) => self.size = size,
            SetupChange::Wrap(wrap) => self.wrap = wrap,
        }
    }

    pub(super) fn is_whole_hexagon(&self) -> bool {
        self.kind() == Kind::Hexagon && self.grid() == Grid::hexagon(self.size)
    }

    fn steps_of(&mut self, switch: Switch) -> &mut Marks {
        let key = self.key(switch);
        Rc::make_mut(Rc::make_mut(&mut self.taught).entry(key).or_default())
    }

    /// What the rule does near its tile, as a start for a pattern.
    fn rule_as_pattern(&self) -> Marks {
        let size = self.canvas(Self::LEAST_CANVAS);
        let (grid, mut digits) = (Grid::full(size), Lights::zeros(size.area()));
        let machine = Mechanism::Rule(self.rule).machine(grid, self.states(), false);
        machine.press(&mut digits, Switch(size.area() / 2), 1);
        Marks::of_pattern(&Picture { grid, digits }, self.states())
    }

    pub const LEAST_CANVAS: usize = 5;

    /// A board that is at least this wide and holds the pattern. A puzzle of one row needs only a row.
    pub fn canvas(&self, least: usize) -> Size {
        let drawn = self.pattern.as_pattern(self.states()).grid.size();
        let side = drawn.columns().max(drawn.rows()).max(least | 1);
        let side = side.min(Mechanism::LONGEST_PATTERN_SIDE);
        let is_row = self.size.rows() == 1 && drawn.rows() == 1;
        Size::new(side, if is_row { 1 } else { side }).unwrap_or(drawn)
    }

    pub(super) fn set_grid(&mut self, grid: &Grid) {
        self.size = grid.size();
        for tile in Grid::full(self.size).tiles().iter() {
            match grid.has(tile) {
                true => self.gaps.remove(&place(self.size, tile)),
                false => self.gaps.insert(place(self.size, tile)),
            };
        }
    }

    /// Takes the steps of a setup on this draft's grid. If none does anything, none has been taught.
    pub fn set_wiring(&mut self, setup: &Setup) {
        let machine = setup.machine();
        (self.way, self.levers, self.taught) = (Way::Taught, setup.panel().apart, Rc::default());
        let (size, switches) = (self.size, self.switches());
        if switches.iter().all(|&one| machine.reach(one).is_empty()) {
            return;
        }
        for switch in switches {
            let steps = self.steps_of(switch);
            for light in machine.reach(switch).iter() {
                let step = setup.states.signed(machine.step(switch, light));
                steps.set(place(size, light), step);
            }
        }
    }

    /// Forgets what the switches were taught. Tiles go back to the rule.
    pub fn forget_wiring(&mut self) {
        self.taught = Rc::default();
        if self.levers == 0 && self.way == Way::Taught {
            self.way = Way::Rule;
        }
    }

    /// Takes a board that has been retyped, and keeps all else.
    pub fn retype_board(&mut self, board: &Picture, states: States) {
        self.set_grid(&board.grid);
        self.states = states.count();
        self.lights.set_states(&board.grid, &board.digits);
    }

    /// Takes another board. It keeps the settings that the screen names, as far as they fit it.
    pub fn replace_board(&mut self, board: &Picture, states: States) {
        let is_same_grid = board.grid == self.grid();
        let is_row = board.grid.size().rows() == 1;
        let fits = match self.kind() {
            _ if self.way == Way::Taught => is_same_grid,
            Kind::Grid => true,
            Kind::Hexagon => !is_row,
            _ => is_row,
        };
        if !fits {
            let has_more_states = board.digits.highest() > 1;
            *self = Self::default();
            return self.retype_board(board, if has_more_states { states } else { States::TWO });
        }
        if !is_same_grid {
            self.aim = Some(self.aim)
                .filter(|&aim| aim != Aim::Picture)
                .unwrap_or(Aim::Usual);
            self.gaps.clear();
            (self.picture, self.lights, self.taught) = Default::default();
        }
        self.retype_board(board, states);
    }
}
