//! The ways of saying what a press does.

use std::fmt;

use super::{Machine, Picture, States, Steps};
use crate::logic::{Explain, Goal, Grid, Position, Rule, Size, TileSet, UnknownName, Wiring};
use crate::messages::{Message, reason};

const BLOCK: [u8; 9] = [1; 9];
const HEX: [u8; 9] = [0, 1, 1, 1, 1, 1, 1, 1, 0];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mechanism {
    Rule(Rule),
    /// The tile's whole row and column.
    Lines,
    /// The 3×3 around the tile.
    Block,
    /// The tile and its six neighbours, where each row is half a tile to the right of the one above.
    Hex,
    /// What a press adds around the pressed tile, which is the picture's centre.
    Pattern(Picture),
    /// The steps of each tile.
    Wiring(Steps),
    /// The steps of each switch, where those stand apart from the lights.
    Switches(Steps),
}

impl Mechanism {
    pub(crate) const LONGEST_PATTERN_SIDE: usize = 9;
    /// Those that the parameter `rule` names.
    pub(crate) const RULES: [Self; 6] = [
        Self::Rule(Rule::Cross),
        Self::Rule(Rule::Tacoyaki),
        Self::Rule(Rule::Kishi),
        Self::Lines,
        Self::Block,
        Self::Hex,
    ];
    /// In the order of `RULES`.
    const RULE_NAMES: &[&str] = &["cross", "tacoyaki", "kishi", "lines", "block", "hex"];

    /// Reads the value of the parameter `rule`. An error is the reason for refusing it.
    pub(crate) fn rule(name: &str) -> Result<Self, Message> {
        let mut rules = Self::RULES.into_iter().zip(Self::RULE_NAMES);
        let found = rules.find(|(_, known)| known.eq_ignore_ascii_case(name));
        found
            .map(|(rule, _)| rule)
            .ok_or_else(|| UnknownName(Self::RULE_NAMES).explain())
    }

    pub(super) fn pattern(text: &str) -> Result<Self, Message> {
        let fits = |side: usize| side % 2 == 1 && side <= Self::LONGEST_PATTERN_SIDE;
        let rows: Vec<_> = text.split('-').collect();
        if text.contains('_') || !fits(rows.len()) || !fits(rows[0].chars().count()) {
            return Err(reason::PatternShape.into());
        }
        Picture::parse(text).map(Self::Pattern)
    }

    /// The parameter that gives it.
    pub(crate) fn parameter(&self) -> &'static str {
        match self {
            Self::Rule(_) | Self::Lines | Self::Block | Self::Hex => "rule",
            Self::Pattern(_) => "pattern",
            Self::Wiring(_) => "wiring",
            Self::Switches(_) => "switches",
        }
    }

    pub(crate) fn usual_goal(&self) -> Goal {
        match self {
            Self::Rule(rule) => rule.default_goal(),
            _ => Goal::Off,
        }
    }

    pub(crate) fn usual_size(&self) -> Size {
        match self {
            Self::Rule(rule) => rule.default_size(),
            _ => Size::square(5),
        }
    }

    /// The steps, if they are given switch by switch, and so suit one board alone.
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
            _ => 1,
        }
    }

    pub(crate) fn machine(&self, grid: Grid, states: States, wrap: bool) -> Machine {
        let around = |pattern, columns| {
            Machine::of_tiles(grid, states, &|tile| {
                pattern_steps(pattern, columns, &grid, wrap, tile)
            })
        };
        match self {
            Self::Rule(rule) => Machine::of_wiring(rule.wiring(grid, wrap), states),
            Self::Lines => Machine::of_wiring(lines(grid), states),
            Self::Block => around(&BLOCK, 3),
            Self::Hex => around(&HEX, 3),
            Self::Pattern(pattern) => {
                around(pattern.digits.as_slice(), pattern.grid.size().columns())
            }
            Self::Wiring(steps) => Machine::of_tiles(grid, states, &|tile| {
                let earlier = grid
                    .tiles()
                    .iter()
                    .take_while(|&other| other < tile)
                    .count();
                steps.of(earlier, &grid)
            }),
            Self::Switches(steps) => {
                Machine::of_switches(grid, states, steps.groups(), &|switch| {
                    steps.of(switch.0, &grid)
                })
            }
        }
    }
}

impl Default for Mechanism {
    fn default() -> Self {
        Self::Rule(Rule::default())
    }
}

/// The value of its parameter.
impl fmt::Display for Mechanism {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(rule) => f.write_str(rule.name()),
            Self::Lines => f.write_str("lines"),
            Self::Block => f.write_str("block"),
            Self::Hex => f.write_str("hex"),
            Self::Pattern(pattern) => pattern.fmt(f),
            Self::Wiring(steps) | Self::Switches(steps) => steps.fmt(f),
        }
    }
}

fn lines(grid: Grid) -> Wiring {
    let size = grid.size();
    Wiring::new(grid, |tile| {
        let (row, column) = size.row_and_column(tile);
        let across = (0..size.columns()).map(|other| size.position(row, other));
        let down = (0..size.rows()).map(|other| size.position(other, column));
        across.chain(down).collect::<TileSet>()
    })
}

/// The pattern laid with its centre on the tile. Wrapping may bring a light up twice.
fn pattern_steps(
    pattern: &[u8],
    columns: usize,
    grid: &Grid,
    wrap: bool,
    tile: Position,
) -> Vec<(Position, u8)> {
    let size = grid.size();
    let (row, column) = size.row_and_column(tile);
    let place = |centre: usize, offset: usize, pattern_side: usize, side: usize| {
        let to = (centre + offset) as isize - (pattern_side / 2) as isize;
        let wrapped = to.rem_euclid(side as isize);
        (wrap || to == wrapped).then_some(wrapped as usize)
    };
    let step = |(index, &step): (usize, &u8)| {
        let row = place(row, index / columns, pattern.len() / columns, size.rows())?;
        let column = place(column, index % columns, columns, size.columns())?;
        Some((size.position(row, column), step))
    };
    pattern.iter().enumerate().filter_map(step).collect()
}
