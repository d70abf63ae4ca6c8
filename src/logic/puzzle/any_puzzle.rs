//! A whole puzzle, and its canonical link.

use std::fmt;
use std::str::FromStr;

use super::picture::{character, draw};
use super::{Lights, Mechanism, ParameterError, Parameters, Picture, Setup, SetupError, States};
use crate::logic::query::shortened;
use crate::logic::{AnyAnswer, AnySearch, AnySolver, Grid};

/// Any toggle puzzle: lights with 2 to 9 states, and switches that each add fixed steps to them.
///
/// It is built from a [`Setup`] or parsed from a link's [`Parameters`], and it displays as the
/// canonical spelling of those parameters.
///
/// A slice of digits has one for each place in the rectangle, in reading order. Where the switches
/// stand apart from the lights, a slice of presses has one for each switch instead.
///
/// ```
/// use lights_out::logic::{AnyPuzzle, Rule, Setup, Size};
///
/// let puzzle = AnyPuzzle::new(Setup::new(Rule::Kishi, Size::new(3, 2)?), &[1, 0, 0, 0, 1, 1])?;
/// assert_eq!(puzzle.board().draw('\n'), "100\n011");
/// assert_eq!(puzzle.to_string(), "rule=kishi&board=100-011");
/// assert_eq!(puzzle, "board=100-011&goal=on&rule=Kishi".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyPuzzle {
    pub(crate) setup: Setup,
    pub(crate) start: Lights,
}

impl AnyPuzzle {
    /// The puzzle that starts with these lights. The digit of a missing tile is ignored.
    pub fn new(setup: Setup, start: &[u8]) -> Result<Self, SetupError> {
        let (digits, places) = (start.len(), setup.grid.size().area());
        if digits != places {
            return Err(SetupError::StartLength { digits, places });
        }
        let mut lights = Lights::zeros(places);
        for tile in setup.grid.tiles().iter() {
            lights[tile] = start[tile.index()];
        }
        setup.check(Some(&lights))?;
        Ok(Self {
            setup,
            start: lights,
        })
    }

    /// The grid, the states, what a press does, and the goal.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The lights at the start.
    pub fn board(&self) -> Picture {
        Picture {
            grid: self.grid(),
            digits: self.start.clone(),
        }
    }

    /// The places that have a light.
    pub fn grid(&self) -> Grid {
        self.setup.grid
    }

    /// Its settings in a line of English, such as `5x5, rule cross, goal off`.
    pub fn summary(&self) -> String {
        let Setup {
            grid,
            states,
            mechanism,
            goal,
            ..
        } = &self.setup;
        let mut parts = vec![grid.size().to_string()];
        if *states != States::TWO {
            parts.push(format!("{} states", states.count()));
        }
        parts.push(match mechanism {
            Mechanism::Wiring(_) => "its own wiring".into(),
            Mechanism::Switches(steps) => format!("switches {}", steps.groups().len()),
            _ => format!("{} {mechanism}", mechanism.parameter()),
        });
        parts.push(format!(
            "{} {}",
            goal.parameter(),
            shortened(&goal.to_string())
        ));
        parts.extend(self.setup.wraps().then(|| "edges wrapped".into()));
        parts.join(", ")
    }

    /// Begins a search for the fewest presses, or for the proof that none will do.
    pub fn search(&self) -> AnySearch {
        AnySolver::new(self.setup.clone()).search(&self.start)
    }

    /// Runs a [search](Self::search) to its end.
    pub fn solve(&self) -> AnyAnswer {
        let mut search = self.search();
        loop {
            if let Some(answer) = search.advance() {
                return answer;
            }
        }
    }

    /// Draws a digit for each light, with a row on each line and `_` where a tile is missing.
    pub fn draw_lights(&self, digits: &[u8]) -> String {
        draw(&self.setup.grid, digits, '\n')
    }

    /// Draws a digit for each switch in the same way. Switches that stand apart make one row.
    pub fn draw_switches(&self, digits: &[u8]) -> String {
        match self.setup.mechanism {
            Mechanism::Switches(_) => digits.iter().copied().map(character).collect(),
            _ => self.draw_lights(digits),
        }
    }
}

impl FromStr for AnyPuzzle {
    type Err = ParameterError;

    fn from_str(query: &str) -> Result<Self, ParameterError> {
        query.parse::<Parameters>()?.puzzle()
    }
}

impl fmt::Display for AnyPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.setup.query(Some(&self.start)))
    }
}
