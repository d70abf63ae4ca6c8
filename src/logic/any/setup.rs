//! All of a puzzle but its start.

use std::fmt;

use super::{Lights, Machine, Mechanism, Picture, States};
use crate::logic::{Goal, Grid};
use crate::messages::{Message, reason};

/// What the lights must show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    All(u8),
    /// All equal, in any state.
    Same,
    Picture(Picture),
}

impl Aim {
    /// Reads the value of the parameter `goal`. An error is the reason for refusing it.
    pub(super) fn goal(text: &str) -> Result<Self, Message> {
        match (text.parse::<Goal>(), text.as_bytes()) {
            (Ok(goal), _) => Ok(goal.into()),
            (_, &[digit @ b'0'..=b'9']) => Ok(Self::All(digit - b'0')),
            _ if text.eq_ignore_ascii_case("same") => Ok(Self::Same),
            _ => Err(reason::Goal.into()),
        }
    }

    /// The parameter that gives it.
    pub(super) fn parameter(&self) -> &'static str {
        match self {
            Self::All(_) | Self::Same => "goal",
            Self::Picture(_) => "target",
        }
    }

    pub(super) fn highest_state(&self) -> u8 {
        match self {
            Self::All(state) => *state,
            Self::Same => 0,
            Self::Picture(picture) => picture.digits.highest(),
        }
    }
}

impl From<Goal> for Aim {
    fn from(goal: Goal) -> Self {
        Self::All(u8::from(goal == Goal::On))
    }
}

/// The value of its parameter.
impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All(0) => f.write_str(Goal::Off.name()),
            Self::All(1) => f.write_str(Goal::On.name()),
            Self::All(state) => state.fmt(f),
            Self::Same => f.write_str("same"),
            Self::Picture(picture) => picture.fmt(f),
        }
    }
}

/// Its parts agree, as [`Parameters`](super::Parameters) have checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) grid: Grid,
    pub(crate) states: States,
    pub(crate) mechanism: Mechanism,
    pub(crate) wrap: bool,
    pub(crate) aim: Aim,
}

impl Setup {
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

    /// The one spelling of this setup in a link, around the parameter that gives the board.
    pub(super) fn query(&self, board: &str) -> String {
        let mut query = String::new();
        if self.states != States::TWO {
            query = format!("states={}&", self.states.count());
        }
        query += &format!("{}={}&{board}", self.mechanism.parameter(), self.mechanism);
        if self.aim != self.mechanism.usual_goal().into() {
            query += &format!("&{}={}", self.aim.parameter(), self.aim);
        }
        if self.wrap {
            query += "&wrap=1";
        }
        query
    }
}
