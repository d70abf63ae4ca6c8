//! A puzzle as it has been entered so far, in the solver or the maker.
//!
//! A draft holds all that was entered, and its puzzle is the part that fits its present size and states.
//! So a smaller board loses nothing for good.

mod edit;
mod kind;
mod marks;
mod solving;
mod steppers;

pub use edit::Edit;
pub use kind::Kind;
pub use solving::Solving;
pub use steppers::Stepper;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use marks::{Marks, Place, place};

use super::game::Face;
use crate::logic::{
    Goal, Grid, Lights, Machine, Mechanism, Picture, Position, Rule, Setup, Size, States, Steps,
    Switch,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    #[serde(with = "as_text")]
    size: Size,
    gaps: BTreeSet<Place>,
    states: u8,
    wrap: bool,
    /// How many switches stand apart. With none, each tile is one.
    levers: usize,
    pub way: Way,
    /// Under a pattern or taught switches, it still decides whether rows are slanted, and the usual goal.
    #[serde(
        serialize_with = "as_text::rule",
        deserialize_with = "as_text::deserialize"
    )]
    rule: Rule,
    /// Whether the rule takes a step off each light, where it would add one.
    backwards: bool,
    /// The steps around the centre of the largest pattern.
    pattern: Marks,
    /// The steps of each switch that has been taught, by its number if it stands apart, and otherwise by its place.
    taught: Rc<BTreeMap<Place, Rc<Marks>>>,
    aim: Aim,
    picture: Marks,
    lights: Marks,
    pub face: Face,
}

/// How the draft says what a press does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Way {
    Rule,
    Pattern,
    Taught,
}

/// Which goal has been chosen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// None yet, so it follows the rule.
    Usual,
    All(u8),
    Same,
    Picture,
}

impl Default for Draft {
    fn default() -> Self {
        Kind::Grid.usual_draft()
    }
}

impl Draft {
    pub fn of(setup: &Setup, lights: Option<&Lights>) -> Self {
        let (grid, size) = (setup.grid, setup.grid.size());
        let mut draft = Self {
            size,
            gaps: BTreeSet::new(),
            states: setup.states.count(),
            wrap: setup.wrap,
            levers: 0,
            way: Way::Rule,
            rule: setup.mechanism.rule().unwrap_or_default(),
            backwards: false,
            pattern: Marks::default(),
            taught: Rc::default(),
            aim: match setup.goal {
                ref goal if *goal == setup.mechanism.usual_goal() => Aim::Usual,
                Goal::All(state) => Aim::All(state),
                Goal::Same => Aim::Same,
                Goal::Picture(_) => Aim::Picture,
            },
            picture: Marks::default(),
            lights: Marks::default(),
            face: Face::Digits,
        };
        draft.set_grid(&grid);
        draft.picture.set_states(&grid, &setup.goal_lights());
        if let Some(lights) = lights {
            draft.lights.set_states(&grid, lights);
        }
        match &setup.mechanism {
            Mechanism::Rule(_) => {}
            Mechanism::Pattern(pattern) => {
                (draft.way, draft.pattern) =
                    (Way::Pattern, Marks::of_pattern(pattern, setup.states))
            }
            Mechanism::Wiring(_) | Mechanism::Switches(_) => draft.set_wiring(setup),
        }
        draft.face = draft.kind().usual_face();
        draft
    }

    pub fn states(&self) -> States {
        States::new(self.states).unwrap_or(States::TWO)
    }

    /// A board that would be all gaps has none.
    pub fn grid(&self) -> Grid {
        let full = Grid::full(self.size);
        let is_gap = |&tile: &Position| self.gaps.contains(&place(self.size, tile));
        let grid = full.without(full.tiles().iter().filter(is_gap).collect());
        if grid.tiles().is_empty() { full } else { grid }
    }

    pub fn lights(&self) -> Lights {
        self.lights.states(&self.grid(), self.states())
    }

    /// The goal as it was chosen. A picture that is all of one state is still a picture here.
    pub fn aim(&self) -> Aim {
        match (self.aim, self.rule.usual_goal()) {
            (Aim::Usual, Goal::All(state)) | (Aim::All(state), _) => {
                Aim::All(state.min(self.states().count() - 1))
            }
            (aim, _) => aim,
        }
    }

    fn goal(&self) -> Goal {
        match self.aim() {
            Aim::All(state) => Goal::All(state),
            Aim::Usual | Aim::Same => Goal::Same,
            Aim::Picture => {
                let grid = self.grid();
                let digits = self.picture.states(&grid, self.states());
                let state = digits.highest();
                match grid.tiles().iter().all(|light| digits[light] == state) {
                    true => Goal::All(state),
                    false => Goal::Picture(Picture { grid, digits }),
                }
            }
        }
    }

    /// Whether a rule runs backwards, unless that is no question.
    pub fn runs_backwards(&self) -> Option<bool> {
        (self.way == Way::Rule && self.states() != States::TWO).then_some(self.backwards)
    }

    /// The setup as the screen names it, in which a rule runs forwards.
    pub fn named_setup(&self) -> Setup {
        let (grid, states) = (self.grid(), self.states());
        Setup {
            grid,
            states,
            wrap: self.wrap,
            goal: self.goal(),
            mechanism: match self.way {
                Way::Rule => self.rule.into(),
                Way::Pattern => Mechanism::Pattern(self.pattern.as_pattern(states)),
                Way::Taught => self.wired(|switch, light| {
                    let marks = self.taught.get(&self.key(switch));
                    marks.map_or(0, |marks| marks.step(place(self.size, light), states))
                }),
            },
        }
    }

    pub fn setup(&self) -> Setup {
        let mut setup = self.named_setup();
        if self.runs_backwards() == Some(true) {
            let (machine, states) = (setup.machine(), setup.states);
            setup.mechanism =
                self.wired(|switch, light| states.gap(machine.step(switch, light), 0));
        }
        setup
    }

    fn switches(&self) -> Vec<Switch> {
        match self.levers.min(Machine::MOST_SWITCHES) {
            0 => Vec::from_iter(self.grid().tiles().iter().map(|tile| Switch(tile.index()))),
            levers => (0..levers).map(Switch).collect(),
        }
    }

    fn key(&self, switch: Switch) -> Place {
        match self.levers {
            0 => place(self.size, Position::new(switch.0)),
            _ => switch.0 as Place,
        }
    }

    fn wired(&self, step: impl Fn(Switch, Position) -> u8) -> Mechanism {
        let tiles: Vec<_> = self.grid().tiles().iter().collect();
        let mut steps = Steps {
            lights: tiles.len(),
            digits: Vec::new(),
        };
        for switch in self.switches() {
            let group = tiles.iter().map(|&light| step(switch, light));
            steps.digits.extend(group);
        }
        match self.levers {
            0 => Mechanism::Wiring(steps),
            _ => Mechanism::Switches(steps),
        }
    }

    /// The switches that have still to be taught.
    pub fn untaught(&self) -> Vec<Switch> {
        let mut switches = self.switches();
        switches
            .retain(|&one| self.way == Way::Taught && !self.taught.contains_key(&self.key(one)));
        switches
    }

    /// What the pattern adds around the centre of a board of this size.
    pub fn pattern_on(&self, canvas: Size) -> Lights {
        self.pattern.around_centre(canvas, self.states())
    }
}

/// Stores a value as the text that links have for it.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn rule<S: Serializer>(rule: &super::Rule, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(rule.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr>(from: D) -> Result<T, D::Error> {
        let text = String::deserialize(from)?;
        text.parse().map_err(|_| Error::custom(text))
    }
}
