//! What a puzzle looks like, and the steppers that set its size.

use super::draft::{Draft, Edit};
use crate::logic::{Goal, Grid, Machine, Mechanism, Rule, Setup, Size, States, Steps};
use crate::messages::{Message, kind};
use crate::store::game::Shape;
use crate::store::links::SetupChange;
use crate::store::names;

const USUAL_LEVERS: usize = 5;
const LEAST_IN_A_RING: usize = 3;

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

    pub(super) fn of(setup: &Setup) -> Self {
        match (Shape::of(setup), setup.grid.size().rows(), setup.states) {
            _ if setup.panel().apart > 0 => Self::Levers,
            (Shape::Ring, ..) => Self::Ring,
            (Shape::Hexagon | Shape::Slanted, ..) => Self::Hexagon,
            (_, 1, States::TWO) => Self::Row,
            (_, 1, _) => Self::Dials,
            _ => Self::Grid,
        }
    }

    /// The commonest puzzle of this kind.
    pub(super) fn usual_setup(self) -> Setup {
        let (columns, rows, states, goal) = match self {
            Self::Grid | Self::Hexagon => (5, 5, 2, Goal::All(0)),
            Self::Row => (5, 1, 2, Goal::All(1)),
            Self::Ring => (8, 1, 2, Goal::All(1)),
            Self::Dials => (4, 1, 4, Goal::Same),
            Self::Levers => (6, 1, 2, Goal::All(1)),
        };
        let size = Size::new(columns, rows).unwrap_or(Size::square(5));
        let (grid, mechanism) = match self {
            Self::Hexagon => (Grid::hexagon(size), Mechanism::Rule(Rule::Hex)),
            Self::Levers => {
                let (lights, digits) = (columns, vec![0; USUAL_LEVERS * columns]);
                (
                    Grid::full(size),
                    Mechanism::Switches(Steps { lights, digits }),
                )
            }
            _ => (Grid::full(size), Mechanism::default()),
        };
        let (states, wrap) = (
            States::new(states).unwrap_or(States::TWO),
            self == Self::Ring,
        );
        Setup {
            grid,
            states,
            mechanism,
            wrap,
            goal,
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

/// A number, between a button that lowers it and one that raises it.
#[derive(Clone, PartialEq)]
pub struct Stepper {
    pub label: Message,
    pub value: Message,
    /// The label of each button, and its edit unless the number is at that end.
    pub buttons: [(Message, Option<Edit>); 2],
}

impl Stepper {
    fn new(
        [label, lower, raise]: [Message; 3],
        value: Message,
        edit: &dyn Fn(isize) -> Option<Edit>,
    ) -> Self {
        let buttons = [(lower, edit(-1)), (raise, edit(1))];
        Self {
            label,
            value,
            buttons,
        }
    }
}

impl Draft {
    /// A stepper for the size, and one for the states or the levers.
    pub fn steppers(&self) -> [Stepper; 2] {
        let (size, states, apart) = (
            self.setup.grid.size(),
            self.setup.states.count(),
            self.setup.panel().apart,
        );
        let is_row = size.rows() == 1;
        let resized = |by: isize| {
            let by = if self.kind == Kind::Hexagon {
                2 * by
            } else {
                by
            };
            let (columns, rows) = (
                size.columns().checked_add_signed(by)?,
                size.rows().checked_add_signed(by)?,
            );
            let fits = match self.kind {
                Kind::Ring => (LEAST_IN_A_RING..=Shape::MOST_IN_A_RING).contains(&columns),
                _ => is_row || rows > 1,
            };
            let size = Size::new(columns, if is_row { 1 } else { rows }).ok();
            size.filter(|_| fits)
                .map(|size| Edit::Setup(SetupChange::Size(size)))
        };
        let (words, value) = match self.kind {
            _ if !is_row => (
                [kind::Size.into(), kind::Smaller.into(), kind::Larger.into()],
                names::size(size),
            ),
            Kind::Dials => (
                [
                    kind::Dials.into(),
                    kind::FewerDials.into(),
                    kind::MoreDials.into(),
                ],
                size.columns().into(),
            ),
            _ => (
                [
                    kind::Lights.into(),
                    kind::FewerLights.into(),
                    kind::MoreLights.into(),
                ],
                size.columns().into(),
            ),
        };
        let second = if apart > 0 {
            let words = [
                kind::Levers.into(),
                kind::FewerLevers.into(),
                kind::MoreLevers.into(),
            ];
            let fits = |count: &usize| (1..=Machine::MOST_SWITCHES).contains(count);
            Stepper::new(words, apart.into(), &|by| {
                apart.checked_add_signed(by).filter(fits).map(Edit::Levers)
            })
        } else {
            let words = [
                kind::States.into(),
                kind::FewerStates.into(),
                kind::MoreStates.into(),
            ];
            let changed = |by: isize| States::new(states.checked_add_signed(by as i8)?).ok();
            Stepper::new(words, usize::from(states).into(), &|by| {
                Some(Edit::Setup(SetupChange::States(changed(by)?)))
            })
        };
        [Stepper::new(words, value, &resized), second]
    }
}
