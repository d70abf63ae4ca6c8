//! A whole puzzle, and its one link.

use std::fmt;
use std::str::FromStr;

use super::picture::{character, draw};
use super::{Lights, Mechanism, ParameterError, Parameters, Setup, States};
use crate::logic::query::shortened;
use crate::logic::solver::AnySolver;
use crate::logic::{AnyAnswer, AnySearch, Grid};

/// Any toggle puzzle: lights with 2 to 9 states, and switches that each add fixed steps to them.
///
/// It is read from a link's [`Parameters`], and displays as the one canonical spelling of those.
/// A slice of digits has one for each place in the rectangle, in reading order, or else one for
/// each switch that stands apart.
///
/// ```
/// use lights_out::logic::{AnyAnswer, AnyPuzzle};
///
/// // Four dials must all face one way. Each turns its neighbours too.
/// let puzzle: AnyPuzzle = "board=1203&goal=same&states=4".parse()?;
/// assert_eq!(puzzle.to_string(), "states=4&rule=cross&board=1203&goal=same");
/// let AnyAnswer::Solvable(solution) = puzzle.solve() else {
///     panic!("every row of four can be solved");
/// };
/// assert_eq!(solution.total(), 8);
/// assert!(solution.is_proven());
/// # Ok::<(), lights_out::logic::ParameterError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyPuzzle {
    pub(crate) setup: Setup,
    pub(crate) start: Lights,
}

impl AnyPuzzle {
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
            aim,
            ..
        } = &self.setup;
        let mut parts = vec![grid.size().to_string()];
        if *states != States::TWO {
            parts.push(format!("{} states", states.count()));
        }
        parts.push(match mechanism {
            Mechanism::Wiring(_) => "its own wiring".into(),
            Mechanism::Switches(steps) => format!("switches {}", steps.groups()),
            _ => format!("{} {mechanism}", mechanism.parameter()),
        });
        parts.push(format!(
            "{} {}",
            aim.parameter(),
            shortened(&aim.to_string())
        ));
        parts.extend(self.setup.wraps().then(|| "edges wrapped".into()));
        parts.join(", ")
    }

    /// Begins a search for the fewest presses, or for the proof that none will do.
    pub fn search(&self) -> AnySearch {
        AnySolver::new(self.setup.clone().into()).search(&self.start)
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

    /// A digit for each light, with a row on each line and `_` where a tile is missing.
    pub fn draw_lights(&self, digits: &[u8]) -> String {
        draw(&self.setup.grid, digits, '\n')
    }

    /// The same for the switches. Those that stand apart make one row.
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
