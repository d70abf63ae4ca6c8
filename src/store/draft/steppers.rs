//! The numbers that set a puzzle's size.

use super::{Draft, Edit, Kind};
use crate::logic::{Size, States};
use crate::messages::{Message, kind, picker};
use crate::store::game::Shape;
use crate::store::links::SetupChange;

const LEAST_IN_A_RING: usize = 3;
/// More can be given as text.
const MOST_LEVERS_LISTED: usize = 32;

/// A number to choose, between a button that lowers it and one that raises it.
#[derive(Clone, PartialEq)]
pub struct Stepper {
    /// Its own label, and those of its two buttons.
    pub labels: [Message; 3],
    pub value: usize,
    /// Each number that it can have, in order, with the edit that sets it.
    pub options: Vec<(usize, Edit)>,
}

impl Stepper {
    fn new(
        labels: (impl Into<Message>, impl Into<Message>, impl Into<Message>),
        value: usize,
        offered: impl Iterator<Item = usize>,
        edit: &dyn Fn(usize) -> Option<Edit>,
    ) -> Self {
        let mut numbers: Vec<_> = offered.collect();
        if let Err(index) = numbers.binary_search(&value) {
            numbers.insert(index, value);
        }
        let option = |number| Some((number, edit(number)?));
        Self {
            labels: [labels.0.into(), labels.1.into(), labels.2.into()],
            value,
            options: numbers.into_iter().filter_map(option).collect(),
        }
    }
}

impl Draft {
    pub fn steppers(&self) -> Vec<Stepper> {
        let (columns, rows, most) = (self.size.columns(), self.size.rows(), Size::MAX_SIDE);
        let sized = |columns, rows| {
            Some(Edit::Setup(SetupChange::Size(
                Size::new(columns, rows).ok()?,
            )))
        };
        let across = |columns| sized(columns, rows);
        let lights = (kind::Lights, kind::FewerLights, kind::MoreLights);
        let mut steppers = match self.kind() {
            Kind::Hexagon if self.is_whole_hexagon() && columns == rows => {
                let labels = (kind::Size, kind::Smaller, kind::Larger);
                vec![Stepper::new(
                    labels,
                    columns,
                    (3..=most).step_by(2),
                    &|side| sized(side, side),
                )]
            }
            Kind::Ring => {
                vec![Stepper::new(
                    lights,
                    columns,
                    LEAST_IN_A_RING..=Shape::MOST_IN_A_RING,
                    &across,
                )]
            }
            Kind::Dials => {
                let labels = (kind::Dials, kind::FewerDials, kind::MoreDials);
                vec![Stepper::new(labels, columns, 1..=most, &across)]
            }
            _ if rows == 1 => vec![Stepper::new(lights, columns, 1..=most, &across)],
            _ => {
                let wide = (picker::Columns, kind::FewerColumns, kind::MoreColumns);
                let high = (picker::Rows, kind::FewerRows, kind::MoreRows);
                vec![
                    Stepper::new(wide, columns, 1..=most, &across),
                    Stepper::new(high, rows, 2..=most, &|rows| sized(columns, rows)),
                ]
            }
        };
        if self.levers > 0 {
            let labels = (kind::Levers, kind::FewerLevers, kind::MoreLevers);
            let edit = |count| Some(Edit::Levers(count));
            steppers.push(Stepper::new(
                labels,
                self.levers,
                1..=MOST_LEVERS_LISTED,
                &edit,
            ));
        }
        let labels = (picker::States, kind::FewerStates, kind::MoreStates);
        let edit = |count| {
            Some(Edit::Setup(SetupChange::States(
                States::new(count as u8).ok()?,
            )))
        };
        let (states, counts) = (self.states().count().into(), States::RANGE.map(usize::from));
        steppers.push(Stepper::new(labels, states, counts, &edit));
        steppers
    }
}
