//! What the picker does to a setup, and a setup's title.

use crate::logic::any::{Mechanism, Setup, States};
use crate::logic::{Size, picker};
use crate::messages::{Message, puzzle};
use crate::store::names;

/// A change to one of the fields that choose a game.
#[derive(Clone, Debug, PartialEq)]
pub enum SetupChange {
    Rule(Mechanism),
    States(States),
    Size(Size),
    Wrap(bool),
}

impl Setup {
    /// The sizes that the picker offers with this setup's other settings.
    pub fn offered_sizes(&self) -> Vec<Size> {
        let mut sizes = Vec::new();
        for columns in picker::SIDES {
            for rows in picker::SIDES {
                let is_offered =
                    |&size: &Size| picker::offers(&self.mechanism, self.states, size, self.wrap);
                sizes.extend(Size::new(columns, rows).ok().filter(is_offered));
            }
        }
        sizes
    }

    /// Makes the change, and then moves to the nearest size that the picker offers.
    /// A side that was just changed is kept if it can be, and the other side gives way.
    pub fn picked(&self, change: SetupChange) -> Self {
        let old = self.grid.size();
        let (mut game, mut wanted) = (self.as_offered(), old);
        match change {
            SetupChange::Rule(rule) => {
                if old == game.mechanism.usual_size() {
                    wanted = rule.usual_size();
                }
                game.mechanism = rule;
            }
            SetupChange::States(states) => game.states = states,
            SetupChange::Size(size) => wanted = size,
            SetupChange::Wrap(wrap) => game.wrap = wrap,
        }
        game.wrap &= game.can_wrap();
        let distance = |size: &Size| {
            let side = |of: fn(Size) -> usize| {
                let weight = if of(wanted) == of(old) {
                    1
                } else {
                    Size::MAX_SIDE
                };
                weight * of(*size).abs_diff(of(wanted))
            };
            side(Size::columns) + side(Size::rows)
        };
        let size = game.offered_sizes().into_iter().min_by_key(distance);
        Self::new(
            game.mechanism,
            game.states,
            size.unwrap_or(wanted),
            game.wrap,
        )
    }

    /// A full board with the usual goal, and with a rule and states that the picker has.
    pub fn as_offered(&self) -> Self {
        let rule = Mechanism::RULES
            .into_iter()
            .find(|rule| *rule == self.mechanism);
        let states = if self.states == States::TWO {
            States::TWO
        } else {
            States::THREE
        };
        Self::new(
            rule.unwrap_or_default(),
            states,
            self.grid.size(),
            self.wrap,
        )
    }

    /// Whether the picker has a wrapped game with this rule and these states.
    pub fn can_wrap(&self) -> bool {
        let wrapped = Self {
            wrap: true,
            ..self.as_offered()
        };
        !wrapped.offered_sizes().is_empty()
    }

    /// `Cross 5×5`, or `Cross 5×5 wrapped, 3 states`.
    pub fn title(&self) -> Message {
        let (rule, size) = (
            names::mechanism(&self.mechanism),
            names::size(self.grid.size()),
        );
        let puzzle: Message = if self.wraps() {
            puzzle::WrappedTitle { rule, size }.into()
        } else {
            puzzle::Title { rule, size }.into()
        };
        match self.states.count().into() {
            2 => puzzle,
            states => puzzle::StatesTitle { puzzle, states }.into(),
        }
    }
}
