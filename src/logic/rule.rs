//! The named rules. A rule only builds a [`Wiring`]; nothing downstream asks
//! which rule that was.

use std::fmt;
use std::str::FromStr;

use super::{Explain, Goal, Grid, Size, TileSet, Wiring};
use crate::messages::{Joined, Message, reason};

/// The pattern that a press flips, besides the pressed tile.
///
/// ```text
///  Cross       Tacoyaki    Kishi
///  . . . . .   # . . . #   . # . # .
///  . . # . .   . # . # .   # . . . #
///  . # x # .   . . x . .   . . x . .
///  . . # . .   . # . # .   # . . . #
///  . . . . .   # . . . #   . # . # .
///
///  Lines       Block       Hex
///  . . # . .   . . . . .   . . . . .
///  . . # . .   . # # # .   . . # # .
///  # # x # #   . # x # .   . # x # .
///  . . # . .   . # # # .   . # # . .
///  . . # . .   . . . . .   . . . . .
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The orthogonal neighbours.
    #[default]
    Cross,
    /// Both whole diagonals.
    Tacoyaki,
    /// Every tile a knight's move away.
    Kishi,
    /// The tile's whole row and column.
    Lines,
    /// The 3×3 around the tile.
    Block,
    /// The six neighbours, where each row is drawn half a tile to the right of the one above.
    Hex,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::Cross,
        Self::Tacoyaki,
        Self::Kishi,
        Self::Lines,
        Self::Block,
        Self::Hex,
    ];

    /// The name in links and flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cross => "cross",
            Self::Tacoyaki => "tacoyaki",
            Self::Kishi => "kishi",
            Self::Lines => "lines",
            Self::Block => "block",
            Self::Hex => "hex",
        }
    }

    /// The goal that the rule is usually played to.
    pub fn usual_goal(self) -> Goal {
        match self {
            Self::Cross | Self::Lines | Self::Block | Self::Hex => Goal::OFF,
            Self::Tacoyaki | Self::Kishi => Goal::ON,
        }
    }

    /// The size that the rule is usually played at.
    pub fn usual_size(self) -> Size {
        match self {
            Self::Cross | Self::Lines | Self::Block | Self::Hex => Size::square(5),
            Self::Tacoyaki | Self::Kishi => Size::square(4),
        }
    }

    /// What each press flips on this grid. With `wrap`, opposite edges are joined.
    ///
    /// A tile that one press reaches twice flips once. A missing tile does not
    /// block a diagonal, and a wrapped diagonal runs on until it returns to the
    /// pressed tile.
    pub fn wiring(self, grid: Grid, wrap: bool) -> Wiring {
        let size = grid.size();
        let steps: &[(isize, isize)] = match self {
            Self::Tacoyaki => return diagonals(grid, wrap),
            Self::Lines => return lines(grid),
            Self::Block => &[
                (-1, -1),
                (-1, 0),
                (-1, 1),
                (0, -1),
                (0, 0),
                (0, 1),
                (1, -1),
                (1, 0),
                (1, 1),
            ],
            Self::Hex => &[(-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0)],
            Self::Cross => &[(0, 0), (-1, 0), (0, -1), (0, 1), (1, 0)],
            Self::Kishi => &[
                (0, 0),
                (-2, -1),
                (-2, 1),
                (-1, -2),
                (-1, 2),
                (1, -2),
                (1, 2),
                (2, -1),
                (2, 1),
            ],
        };
        Wiring::new(grid, |tile| {
            let (row, column) = size.row_and_column(tile);
            let reach = |&(down, right)| {
                Some(size.position(
                    shift(row, down, size.rows(), wrap)?,
                    shift(column, right, size.columns(), wrap)?,
                ))
            };
            steps.iter().filter_map(reach).collect()
        })
    }
}

fn lines(grid: Grid) -> Wiring {
    let size = grid.size();
    Wiring::new(grid, |tile| {
        let (row, column) = size.row_and_column(tile);
        let across = (0..size.columns()).map(|other| size.position(row, other));
        let down = (0..size.rows()).map(|other| size.position(other, column));
        across.chain(down).collect()
    })
}

/// Two tiles share a diagonal when their rows and columns have the same sum, or
/// the same difference. Crossing an edge changes those by the length of a side,
/// so on a wrapped board they count only modulo the sides' greatest common divisor.
fn diagonals(grid: Grid, wrap: bool) -> Wiring {
    let size = grid.size();
    let (mut period, mut rest) = if wrap {
        (size.rows(), size.columns())
    } else {
        (size.rows() + size.columns(), 0)
    };
    while rest != 0 {
        (period, rest) = (rest, period % rest);
    }
    let through = |tile| {
        let (row, column) = size.row_and_column(tile);
        [
            (row + column) % period,
            period + (row + size.columns() - column) % period,
        ]
    };
    let mut lines = vec![TileSet::EMPTY; 2 * period];
    for tile in grid.tiles().iter() {
        for line in through(tile) {
            lines[line].insert(tile);
        }
    }
    Wiring::new(grid, |tile| {
        let [rising, falling] = through(tile);
        lines[rising] | lines[falling]
    })
}

/// The row or column that is `by` away. It is `None` past an edge that does not wrap.
fn shift(from: usize, by: isize, side: usize, wrap: bool) -> Option<usize> {
    let to = from.wrapping_add_signed(by);
    if to < side {
        Some(to)
    } else {
        wrap.then(|| to.wrapping_add(2 * side) % side)
    }
}

impl FromStr for Rule {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::choose(text, Self::ALL, Self::name)
    }
}

/// A word that is none of the choices, which its message lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName(pub(crate) Vec<&'static str>);

impl UnknownName {
    /// The choice that has this name, in any case.
    pub(crate) fn choose<T: Copy>(
        text: &str,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<T, Self> {
        let choices = choices.iter().copied();
        let mut matching = choices
            .clone()
            .filter(|&one| name(one).eq_ignore_ascii_case(text));
        matching
            .next()
            .ok_or_else(|| Self(choices.map(name).collect()))
    }
}

impl Explain for UnknownName {
    fn explain(&self) -> Message {
        let choices = Message::list(Joined::Or, self.0.iter().copied());
        reason::Choose { choices }.into()
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain().fmt(f)
    }
}

impl std::error::Error for UnknownName {}
