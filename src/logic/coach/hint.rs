//! Chooses the press of a solution that is easiest to explain, and the reason for it.
//!
//! A light is wrong if it differs from where the solution ends, and a press mends it by making it right.

use std::cmp::Reverse;

use super::chase::{can_chase, chase};
use crate::logic::{
    Direction, Lights, Machine, Position, Presses, Rule, Setup, States, Switch, TileSet,
};

/// A choice among more presses than this is no help.
const MOST_OPTIONS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub switch: Switch,
    pub reason: Reason,
    /// The lights that the reason is about.
    pub clue: TileSet,
    /// The other switches that could do for the clue what this one does, by number.
    pub options: TileSet,
}

/// In order of preference.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    /// The solution cancels the player's own presses of it.
    TakeBack,
    /// It mends every light that it changes.
    Shape,
    /// The lines behind it need no presses, so it alone can mend the clue. There are two, or one and the edge.
    Chase { direction: Direction, lines: usize },
    /// A chase would leave the clue wrong, and this many presses in the first row prevent that.
    FirstRow { presses: usize },
    /// Just one of two lights is wrong, and few presses flip one without the other.
    Pair,
    /// It mends the clue, and spoils fewer lights than that.
    Mends { spoils: usize },
    /// The clue is a wrong light. This is preferred to `Mends` where few presses reach it.
    Light,
}

/// A board, and a way on from it.
pub(crate) struct Situation<'a> {
    pub setup: &'a Setup,
    pub machine: &'a Machine,
    pub lights: &'a Lights,
    /// Presses that win from here.
    pub plan: &'a Presses,
    /// The player's presses that have not cancelled.
    pub made: &'a Presses,
}

impl Situation<'_> {
    /// There is one whenever the plan has a press.
    pub(crate) fn hint(&self) -> Option<Hint> {
        let mut end = self.lights.clone();
        for switch in self.plan.switches() {
            self.machine.press(&mut end, switch, self.plan[switch]);
        }
        let wrong = self.lights.differences(&end);
        let simple = self.take_back().or_else(|| self.shape(&end));
        simple
            .or_else(|| self.chase())
            .or_else(|| self.first_row(&end))
            .or_else(|| {
                let reached_by = self.reached_by();
                let one_light = self.one_light(&wrong, &reached_by)?;
                let few = [Some(one_light.clone()), self.pair(&wrong, &reached_by)]
                    .into_iter()
                    .flatten();
                let few = few
                    .filter(|hint| hint.options.len() < MOST_OPTIONS)
                    .min_by_key(|hint| hint.options.len());
                few.or_else(|| self.mends_most(&end, &wrong))
                    .or(Some(one_light))
            })
    }

    fn take_back(&self) -> Option<Hint> {
        let cancels =
            |&switch: &Switch| self.setup.states.add(self.made[switch], self.plan[switch]) == 0;
        Some(Hint::new(
            self.plan.switches().find(cancels)?,
            Reason::TakeBack,
            TileSet::EMPTY,
        ))
    }

    fn mended_by(&self, switch: Switch, end: &Lights) -> TileSet {
        let after = |light| {
            self.setup
                .states
                .add(self.lights[light], self.machine.step(switch, light))
        };
        self.machine
            .reach(switch)
            .iter()
            .filter(|&light| after(light) == end[light])
            .collect()
    }

    fn shape(&self, end: &Lights) -> Option<Hint> {
        let reach = |switch| *self.machine.reach(switch);
        let switch = self
            .plan
            .switches()
            .find(|&switch| self.mended_by(switch, end) == reach(switch))?;
        Some(Hint::new(switch, Reason::Shape, reach(switch)))
    }

    fn chase(&self) -> Option<Hint> {
        self.setup
            .mechanism
            .rule()
            .filter(|&rule| rule == Rule::Cross)?;
        let ways = [
            Direction::Down,
            Direction::Right,
            Direction::Up,
            Direction::Left,
        ];
        ways.into_iter()
            .find_map(|direction| self.chase_towards(direction))
    }

    /// Under cross, a light is reached only from its own line and the two beside that.
    fn chase_towards(&self, direction: Direction) -> Option<Hint> {
        let size = self.setup.grid.size();
        let is_vertical = matches!(direction, Direction::Down | Direction::Up);
        // A tile's line, and its place along that line. The same swap leads back.
        let turned = |(row, column)| {
            if is_vertical {
                (row, column)
            } else {
                (column, row)
            }
        };
        let place = |switch: Switch| turned(size.row_and_column(Position::new(switch.0)));
        let (count, _) = turned((size.rows(), size.columns()));
        let behind = |line: usize| match direction {
            Direction::Down | Direction::Right => {
                line.checked_sub(1).or(self.setup.wrap.then_some(count - 1))
            }
            Direction::Up | Direction::Left => Some(line + 1)
                .filter(|&next| next < count)
                .or(self.setup.wrap.then_some(0)),
        };
        let busy: TileSet = self
            .plan
            .switches()
            .map(|switch| Position::new(place(switch).0))
            .collect();
        self.plan.switches().find_map(|switch| {
            let (line, along) = place(switch);
            let near = behind(line)?;
            let lines = Vec::from_iter([near].into_iter().chain(behind(near)));
            let (row, column) = turned((near, along));
            let light = size.position(row, column);
            let is_clear = lines
                .iter()
                .all(|&line| !busy.contains(Position::new(line)));
            let reason = Reason::Chase {
                direction,
                lines: lines.len(),
            };
            (is_clear && self.setup.grid.has(light))
                .then(|| Hint::new(switch, reason, TileSet::from_iter([light])))
        })
    }

    fn first_row(&self, end: &Lights) -> Option<Hint> {
        let in_first_row = || {
            self.plan
                .switches()
                .take_while(|switch| switch.0 < self.setup.grid.size().columns())
        };
        let switch = in_first_row().next().filter(|_| can_chase(self.setup))?;
        let presses = in_first_row()
            .map(|switch| usize::from(self.plan[switch]))
            .sum();
        let left = chase(self.machine, self.lights, end);
        (!left.is_empty()).then(|| Hint::new(switch, Reason::FirstRow { presses }, left))
    }

    /// For each light, the switches that change it.
    fn reached_by(&self) -> Vec<TileSet> {
        let mut reached_by = vec![TileSet::EMPTY; self.setup.grid.size().area()];
        for switch in self.setup.panel().switches() {
            for light in self.machine.reach(switch).iter() {
                reached_by[light.index()].insert(Position::new(switch.0));
            }
        }
        reached_by
    }

    /// The hint for a clue that one of these switches must be pressed for.
    fn one_of(&self, mut switches: TileSet, reason: Reason, clue: &[Position]) -> Option<Hint> {
        let own = switches
            .iter()
            .find(|number| self.plan[Switch(number.index())] > 0)?;
        switches.toggle(own);
        Some(Hint {
            options: switches,
            ..Hint::new(Switch(own.index()), reason, clue.iter().copied().collect())
        })
    }

    fn one_light(&self, wrong: &TileSet, reached_by: &[TileSet]) -> Option<Hint> {
        let light = wrong
            .iter()
            .min_by_key(|light| reached_by[light.index()].len())?;
        self.one_of(reached_by[light.index()], Reason::Light, &[light])
    }

    /// With two states, a press that flips both lights or neither leaves just one of them wrong.
    fn pair(&self, wrong: &TileSet, reached_by: &[TileSet]) -> Option<Hint> {
        let right =
            Some(self.setup.grid.tiles() - *wrong).filter(|_| self.setup.states == States::TWO)?;
        let between =
            |[one, other]: [Position; 2]| reached_by[one.index()] ^ reached_by[other.index()];
        let pairs = wrong
            .iter()
            .flat_map(|one| right.iter().map(move |other| [one, other]));
        let pair = pairs.min_by_key(|&pair| between(pair).len())?;
        self.one_of(between(pair), Reason::Pair, &pair)
    }

    fn mends_most(&self, end: &Lights, wrong: &TileSet) -> Option<Hint> {
        let gains = self.plan.switches().filter_map(|switch| {
            let (mended, spoils) = (
                self.mended_by(switch, end),
                (*self.machine.reach(switch) - *wrong).len(),
            );
            (mended.len() > spoils).then(|| {
                (
                    mended.len() - spoils,
                    Hint::new(switch, Reason::Mends { spoils }, mended),
                )
            })
        });
        gains
            .min_by_key(|&(gain, _)| Reverse(gain))
            .map(|(_, hint)| hint)
    }
}

impl Hint {
    fn new(switch: Switch, reason: Reason, clue: TileSet) -> Self {
        Self {
            switch,
            reason,
            clue,
            options: TileSet::EMPTY,
        }
    }
}
