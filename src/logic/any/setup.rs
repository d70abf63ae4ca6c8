//! All of a puzzle but its start.

use super::picture::draw;
use super::{Aim, Lights, Machine, Mechanism, Panel, States};
use crate::logic::{Grid, Size};

/// Its parts agree, as [`Parameters`](super::Parameters) have checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) grid: Grid,
    pub(crate) states: States,
    pub(crate) mechanism: Mechanism,
    pub(crate) wrap: bool,
    pub(crate) aim: Aim,
}

impl Setup {
    /// A full board with the usual goal.
    pub(crate) fn new(mechanism: Mechanism, states: States, size: Size, wrap: bool) -> Self {
        Self {
            grid: Grid::full(size),
            states,
            wrap,
            aim: mechanism.usual_goal().into(),
            mechanism,
        }
    }

    /// Whether edges join in a way that matters. Steps that are given switch by switch ignore them.
    pub(crate) fn wraps(&self) -> bool {
        self.wrap && self.mechanism.steps().is_none()
    }

    pub(crate) fn panel(&self) -> Panel {
        let apart = match &self.mechanism {
            Mechanism::Switches(steps) => steps.groups(),
            _ => 0,
        };
        Panel {
            grid: self.grid,
            apart,
        }
    }

    /// The parameter that suits one board alone, if there is one. A link that has it must have the board too.
    pub(crate) fn tied_to_board(&self) -> Option<&'static str> {
        match (self.mechanism.steps(), &self.aim) {
            (Some(_), _) => Some(self.mechanism.parameter()),
            (_, Aim::Picture(_)) => Some(self.aim.parameter()),
            _ => None,
        }
    }

    /// Lights that meet the aim. Where any uniform board will do, they are all at 0.
    pub(crate) fn goal(&self) -> Lights {
        let dark = Lights::zeros(self.grid.size().area());
        self.needs(&dark).swap_remove(0)
    }

    pub(crate) fn is_met_by(&self, lights: &Lights) -> bool {
        self.needs(lights).iter().any(|need| need.highest() == 0)
    }

    pub(crate) fn machine(&self) -> Machine {
        self.mechanism.machine(self.grid, self.states, self.wrap)
    }

    /// What the presses must add to these lights: one list for each way to meet the aim.
    pub(crate) fn needs(&self, lights: &Lights) -> Vec<Lights> {
        let need = |goal: &dyn Fn(_) -> u8| {
            let mut need = lights.clone();
            for light in self.grid.tiles().iter() {
                need[light] = self.states.gap(lights[light], goal(light));
            }
            need
        };
        match &self.aim {
            Aim::All(state) => vec![need(&|_| *state)],
            Aim::Same => (0..self.states.count())
                .map(|state| need(&|_| state))
                .collect(),
            Aim::Picture(target) => vec![need(&|light| target.digits[light])],
        }
    }

    /// The one spelling of this setup in a link: with these lights at the start, or else with its size.
    pub(crate) fn query(&self, start: Option<&Lights>) -> String {
        let mut query = String::new();
        if self.states != States::TWO {
            query = format!("states={}&", self.states.count());
        }
        query += &format!("{}={}&", self.mechanism.parameter(), self.mechanism);
        query += &match start {
            Some(lights) => format!("board={}", draw(&self.grid, lights.as_slice(), '-')),
            None => format!("size={}", self.grid.size()),
        };
        if self.aim != self.mechanism.usual_goal().into() {
            query += &format!("&{}={}", self.aim.parameter(), self.aim);
        }
        if self.wrap {
            query += "&wrap=1";
        }
        query
    }
}
