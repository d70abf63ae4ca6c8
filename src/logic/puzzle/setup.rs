//! All of a puzzle but its start.

use super::picture::draw;
use super::{Goal, Lights, Machine, Mechanism, Panel, SetupError, States};
use crate::logic::{Grid, Size};

/// All of a puzzle but the lights at its start.
///
/// The fields can be set freely. [`AnyPuzzle::new`](super::AnyPuzzle::new) and
/// [`Generator`](crate::logic::Generator) check that they agree.
///
/// ```
/// use lights_out::logic::{AnyPuzzle, Goal, Mechanism, Picture, Setup, SetupError, Size, Steps};
///
/// // Two levers, wired to three lamps.
/// let levers = Mechanism::Switches(Steps::new([[1, 1, 0], [0, 1, 1]])?);
/// let mut setup = Setup::new(levers, Size::new(3, 1)?);
/// setup.goal = Goal::Picture(Picture::new([[1, 0, 1]])?);
/// let puzzle = AnyPuzzle::new(setup.clone(), &[0, 0, 0])?;
/// assert_eq!(puzzle.to_string(), "switches=110-011&board=000&target=101");
///
/// setup.goal = Goal::Picture(Picture::new([[1, 0]])?);
/// assert_eq!(AnyPuzzle::new(setup, &[0, 0, 0]), Err(SetupError::TargetShape));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The places that have a light.
    pub grid: Grid,
    /// How many states each light has.
    pub states: States,
    /// What a press does.
    pub mechanism: Mechanism,
    /// Whether opposite edges are joined.
    pub wrap: bool,
    /// What the lights must show.
    pub goal: Goal,
}

impl Setup {
    /// A full, unwrapped board of two states. The goal is the rule's usual one, or else all off.
    pub fn new(mechanism: impl Into<Mechanism>, size: Size) -> Self {
        let mechanism = mechanism.into();
        Self {
            grid: Grid::full(size),
            states: States::TWO,
            wrap: false,
            goal: mechanism.usual_goal(),
            mechanism,
        }
    }

    /// Checks that the fields agree with each other, and with the lights at the start if there are any.
    pub(crate) fn check(&self, start: Option<&Lights>) -> Result<(), SetupError> {
        self.check_digits(start)?;
        self.check_shapes()
    }

    fn check_digits(&self, start: Option<&Lights>) -> Result<(), SetupError> {
        let states = self.states;
        let highest = [
            ("board", start.map_or(0, Lights::highest)),
            (self.mechanism.parameter(), self.mechanism.highest_step()),
            (self.goal.parameter(), self.goal.highest_state()),
        ];
        match highest
            .into_iter()
            .find(|&(_, digit)| digit >= states.count())
        {
            Some((name, digit)) => Err(SetupError::DigitTooHigh {
                name,
                digit,
                states,
            }),
            None => Ok(()),
        }
    }

    fn check_shapes(&self) -> Result<(), SetupError> {
        let (name, tiles) = (self.mechanism.parameter(), self.grid.tiles().len());
        let is_pattern = |grid: Grid| {
            let size = grid.size();
            grid == Grid::full(size) && Mechanism::is_pattern_size(size.columns(), size.rows())
        };
        match (&self.mechanism, &self.goal) {
            _ if tiles == 0 => Err(SetupError::NoTiles),
            (Mechanism::Pattern(pattern), _) if !is_pattern(pattern.grid) => {
                Err(SetupError::PatternShape {
                    pattern: pattern.to_string(),
                })
            }
            (Mechanism::Wiring(steps) | Mechanism::Switches(steps), _) if steps.lights != tiles => {
                let digits = steps.lights;
                Err(SetupError::GroupLength {
                    name,
                    digits,
                    tiles,
                })
            }
            (Mechanism::Wiring(steps), _) if steps.groups().len() != tiles => {
                let groups = steps.groups().len();
                Err(SetupError::GroupCount { groups, tiles })
            }
            (_, Goal::Picture(target)) if target.grid != self.grid => Err(SetupError::TargetShape),
            _ => Ok(()),
        }
    }

    /// Whether wrapping affects the presses. It does not where steps are given switch by switch.
    pub(crate) fn wraps(&self) -> bool {
        self.wrap && self.mechanism.steps().is_none()
    }

    pub(crate) fn panel(&self) -> Panel {
        let apart = match &self.mechanism {
            Mechanism::Switches(steps) => steps.groups().len(),
            _ => 0,
        };
        Panel {
            grid: self.grid,
            apart,
        }
    }

    /// The name of a parameter that fits only one board, if the setup has one. Its link then needs `board`.
    pub(crate) fn tied_to_board(&self) -> Option<&'static str> {
        match (self.mechanism.steps(), &self.goal) {
            (Some(_), _) => Some(self.mechanism.parameter()),
            (_, Goal::Picture(_)) => Some(self.goal.parameter()),
            _ => None,
        }
    }

    /// Lights that meet the goal. Where any uniform board will do, they are all at 0.
    pub(crate) fn goal_lights(&self) -> Lights {
        let dark = Lights::zeros(self.grid.size().area());
        self.needs(&dark).swap_remove(0)
    }

    pub(crate) fn is_met_by(&self, lights: &Lights) -> bool {
        self.needs(lights).iter().any(|need| need.highest() == 0)
    }

    pub(crate) fn machine(&self) -> Machine {
        self.mechanism.machine(self.grid, self.states, self.wrap)
    }

    /// What the presses must add to these lights: one list for each way to meet the goal.
    pub(crate) fn needs(&self, lights: &Lights) -> Vec<Lights> {
        let need = |goal: &dyn Fn(_) -> u8| {
            let mut need = lights.clone();
            for light in self.grid.tiles().iter() {
                need[light] = self.states.gap(lights[light], goal(light));
            }
            need
        };
        match &self.goal {
            Goal::All(state) => vec![need(&|_| *state)],
            Goal::Same => (0..self.states.count())
                .map(|state| need(&|_| state))
                .collect(),
            Goal::Picture(target) => vec![need(&|light| target.digits[light])],
        }
    }

    /// The canonical query of a link. It has `board` if lights are given, and otherwise `size`.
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
        if self.goal != self.mechanism.usual_goal() {
            query += &format!("&{}={}", self.goal.parameter(), self.goal);
        }
        if self.wrap {
            query += "&wrap=1";
        }
        query
    }
}
