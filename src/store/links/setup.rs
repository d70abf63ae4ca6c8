//! What the picker does to a setup, and a setup's title.

use crate::logic::{Rule, Setup, Size, States, picker};
use crate::messages::{Message, puzzle};
use crate::store::names;

/// A change to one of the fields that choose a game.
#[derive(Clone, Debug, PartialEq)]
pub enum SetupChange {
    Rule(Rule),
    States(States),
    Size(Size),
    Wrap(bool),
}

impl Setup {
    /// The sizes that the picker offers with this setup's other settings.
    pub(crate) fn offered_sizes(&self) -> Vec<Size> {
        let Some(rule) = self.mechanism.rule() else {
            return Vec::new();
        };
        let mut sizes = Vec::new();
        for columns in picker::SIDES {
            for rows in picker::SIDES {
                let is_offered = |&size: &Size| picker::offers(rule, self.states, size, self.wrap);
                sizes.extend(Size::new(columns, rows).ok().filter(is_offered));
            }
        }
        sizes
    }

    /// Makes the change, and then moves to the nearest size that the picker offers.
    /// A side that was just changed is kept if it can be, and the other side gives way.
    pub(crate) fn picked(&self, change: SetupChange) -> Self {
        let old = self.grid.size();
        let (mut game, mut wanted) = (self.as_offered(), old);
        match change {
            SetupChange::Rule(rule) => {
                if old == game.mechanism.usual_size() {
                    wanted = rule.usual_size();
                }
                game.mechanism = rule.into();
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
        Self {
            states: game.states,
            wrap: game.wrap,
            ..Self::new(game.mechanism, size.unwrap_or(wanted))
        }
    }

    /// A full board with the usual goal, and with a rule and states that the picker has.
    pub(crate) fn as_offered(&self) -> Self {
        let rule = self.mechanism.rule().unwrap_or_default();
        let states = if self.states == States::TWO {
            States::TWO
        } else {
            States::THREE
        };
        Self {
            states,
            wrap: self.wrap,
            ..Self::new(rule, self.grid.size())
        }
    }

    /// Whether the picker has a wrapped game with this rule and these states.
    pub(crate) fn can_wrap(&self) -> bool {
        let wrapped = Self {
            wrap: true,
            ..self.as_offered()
        };
        !wrapped.offered_sizes().is_empty()
    }

    /// `Cross 5×5`, or `Cross 5×5 wrapped, 3 states`.
    pub(crate) fn title(&self) -> Message {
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
