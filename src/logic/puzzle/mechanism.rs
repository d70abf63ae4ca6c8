//! The ways of saying what a press does.

use std::fmt;

use super::{Machine, Picture, States, Steps};
use crate::logic::query::parsed;
use crate::logic::{Goal, Grid, Position, Rule, Size};
use crate::messages::{Message, reason};

/// What a press does. It displays as the value of the link parameter of the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mechanism {
    /// Each tile adds 1 to the lights that the rule names.
    Rule(Rule),
    /// Each tile adds this picture, centred on itself. Its sides are odd, up to 9, and it has no
    /// missing tile.
    Pattern(Picture),
    /// Each tile has its own steps.
    Wiring(Steps),
    /// The switches stand apart from the lights, and each has its own steps.
    Switches(Steps),
}

impl Mechanism {
    pub(crate) const LONGEST_PATTERN_SIDE: usize = 9;

    /// Whether a pattern can have this many columns and rows.
    pub(super) fn is_pattern_size(columns: usize, rows: usize) -> bool {
        let fits = |side: usize| side % 2 == 1 && side <= Self::LONGEST_PATTERN_SIDE;
        fits(columns) && fits(rows)
    }

    /// Reads the value of the parameter `pattern`. The error is the reason for refusing it.
    pub(super) fn parse_pattern(text: &str) -> Result<Self, Message> {
        let rows: Vec<_> = text.split('-').collect();
        if text.contains('_') || !Self::is_pattern_size(rows[0].chars().count(), rows.len()) {
            return Err(reason::PatternShape.into());
        }
        parsed(text).map(Self::Pattern)
    }

    /// The name of the link parameter that gives this mechanism.
    pub(crate) fn parameter(&self) -> &'static str {
        match self {
            Self::Rule(_) => "rule",
            Self::Pattern(_) => "pattern",
            Self::Wiring(_) => "wiring",
            Self::Switches(_) => "switches",
        }
    }

    pub(crate) fn rule(&self) -> Option<Rule> {
        match *self {
            Self::Rule(rule) => Some(rule),
            _ => None,
        }
    }

    pub(crate) fn usual_goal(&self) -> Goal {
        self.rule().map_or(Goal::OFF, Rule::usual_goal)
    }

    pub(crate) fn usual_size(&self) -> Size {
        self.rule().map_or(Size::square(5), Rule::usual_size)
    }

    /// The steps, if they are given switch by switch. Such a mechanism fits only one board.
    pub(crate) fn steps(&self) -> Option<&Steps> {
        match self {
            Self::Wiring(steps) | Self::Switches(steps) => Some(steps),
            _ => None,
        }
    }

    pub(super) fn highest_step(&self) -> u8 {
        match self {
            Self::Pattern(pattern) => pattern.digits.highest(),
            Self::Wiring(steps) | Self::Switches(steps) => {
                steps.digits.iter().copied().max().unwrap_or(0)
            }
            Self::Rule(_) => 1,
        }
    }

    pub(crate) fn machine(&self, grid: Grid, states: States, wrap: bool) -> Machine {
        match self {
            Self::Rule(rule) => Machine::of_wiring(rule.wiring(grid, wrap), states),
            Self::Pattern(pattern) => Machine::of_tiles(grid, states, |tile| {
                pattern_steps(pattern, grid.size(), wrap, tile)
            }),
            Self::Wiring(steps) => Machine::of_tiles(grid, states, |tile| {
                let tiles = grid.tiles();
                let earlier = tiles.iter().take_while(|&other| other < tile).count();
                steps.on_grid(earlier, &grid)
            }),
            Self::Switches(steps) => {
                Machine::of_switches(grid, states, steps.groups().len(), |switch| {
                    steps.on_grid(switch.0, &grid)
                })
            }
        }
    }
}

impl Default for Mechanism {
    fn default() -> Self {
        Rule::default().into()
    }
}

impl From<Rule> for Mechanism {
    fn from(rule: Rule) -> Self {
        Self::Rule(rule)
    }
}

impl fmt::Display for Mechanism {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(rule) => f.write_str(rule.name()),
            Self::Pattern(pattern) => pattern.fmt(f),
            Self::Wiring(steps) | Self::Switches(steps) => steps.fmt(f),
        }
    }
}

/// The lights under the pattern when it is centred on the tile, each with its step.
/// With wrapping, a light can be listed twice.
fn pattern_steps(pattern: &Picture, size: Size, wrap: bool, tile: Position) -> Vec<(Position, u8)> {
    let (row, column) = size.row_and_column(tile);
    let pattern_size = pattern.grid.size();
    let place = |centre: usize, offset: usize, pattern_side: usize, side: usize| {
        let to = (centre + offset) as isize - (pattern_side / 2) as isize;
        let wrapped = to.rem_euclid(side as isize);
        (wrap || to == wrapped).then_some(wrapped as usize)
    };
    let step = |(index, &step): (usize, &u8)| {
        let (down, across) = pattern_size.row_and_column(Position::new(index));
        let row = place(row, down, pattern_size.rows(), size.rows())?;
        let column = place(column, across, pattern_size.columns(), size.columns())?;
        Some((size.position(row, column), step))
    };
    pattern
        .digits()
        .iter()
        .enumerate()
        .filter_map(step)
        .collect()
}
