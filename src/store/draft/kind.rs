//! What a puzzle looks like.

use super::{Draft, Way};
use crate::logic::{Goal, Grid, Rule, Setup, Size, States};
use crate::messages::{Message, kind};
use crate::store::game::{Face, Shape};

const USUAL_LEVERS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Grid,
    Row,
    Ring,
    Hexagon,
    Dials,
    Levers,
}

impl Kind {
    pub const ALL: [Self; 6] = [
        Self::Grid,
        Self::Row,
        Self::Ring,
        Self::Hexagon,
        Self::Dials,
        Self::Levers,
    ];

    /// The commonest puzzle of this kind.
    pub(super) fn usual_draft(self) -> Draft {
        let (columns, rows, states, goal) = match self {
            Self::Grid | Self::Hexagon => (5, 5, 2, Goal::OFF),
            Self::Row => (5, 1, 2, Goal::ON),
            Self::Ring => (8, 1, 2, Goal::ON),
            Self::Dials => (4, 1, 4, Goal::Same),
            Self::Levers => (6, 1, 2, Goal::ON),
        };
        let size = Size::new(columns, rows).unwrap_or(Size::square(5));
        let (grid, rule) = match self {
            Self::Hexagon => (Grid::hexagon(size), Rule::Hex),
            _ => (Grid::full(size), Rule::Cross),
        };
        let setup = Setup {
            grid,
            states: States::new(states).unwrap_or(States::TWO),
            mechanism: rule.into(),
            wrap: self == Self::Ring,
            goal,
        };
        let mut draft = Draft::of(&setup, None);
        if self == Self::Levers {
            (draft.way, draft.levers) = (Way::Taught, USUAL_LEVERS);
        }
        draft
    }

    pub fn usual_face(self) -> Face {
        match self {
            Self::Dials => Face::Arrows,
            _ => Face::Digits,
        }
    }

    /// The rules that suit it.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::Grid => &[
                Rule::Cross,
                Rule::Block,
                Rule::Lines,
                Rule::Tacoyaki,
                Rule::Kishi,
            ],
            Self::Hexagon => &[Rule::Hex],
            Self::Row | Self::Ring | Self::Dials => &[Rule::Cross],
            Self::Levers => &[],
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Grid => kind::Grid.into(),
            Self::Row => kind::Row.into(),
            Self::Ring => kind::Ring.into(),
            Self::Hexagon => kind::Hexagon.into(),
            Self::Dials => kind::Dials.into(),
            Self::Levers => kind::Levers.into(),
        }
    }
}

impl Draft {
    pub fn kind(&self) -> Kind {
        let is_row = self.size.rows() == 1;
        if self.levers > 0 {
            Kind::Levers
        } else if is_row && self.wrap && self.size.columns() <= Shape::MOST_IN_A_RING {
            Kind::Ring
        } else if self.rule == Rule::Hex {
            Kind::Hexagon
        } else if !is_row {
            Kind::Grid
        } else if self.states() == States::TWO {
            Kind::Row
        } else {
            Kind::Dials
        }
    }
}
