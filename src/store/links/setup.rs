//! The settings that a puzzle is played or solved under.

use crate::logic::{Goal, Grid, Layout, Rule, Size, TileSet, picker};
use crate::messages::{Message, puzzle};
use crate::store::names;

/// A change to one of the fields that choose a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetupChange {
    Rule(Rule),
    Size(Size),
    Wrap(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub rule: Rule,
    pub grid: Grid,
    pub wrap: bool,
    pub goal: Goal,
}

impl Setup {
    /// A full board with the rule's usual goal.
    pub fn new(rule: Rule, size: Size, wrap: bool) -> Self {
        Self {
            rule,
            grid: Grid::full(size),
            wrap,
            goal: rule.default_goal(),
        }
    }

    /// The sizes that the picker offers.
    pub fn real_sizes(rule: Rule, wrap: bool) -> Vec<Size> {
        let mut sizes = Vec::new();
        for columns in picker::SIDES {
            for rows in picker::SIDES {
                sizes.extend(
                    Size::new(columns, rows)
                        .ok()
                        .filter(|&size| picker::is_real_game(rule, size, wrap)),
                );
            }
        }
        sizes
    }

    /// The real game nearest to this one with the change made. A side that was just chosen stays as chosen.
    pub fn picked(&self, change: SetupChange) -> Self {
        let (mut rule, old, mut wrap) = (self.rule, self.grid.size(), self.wrap);
        let mut wanted = old;
        match change {
            SetupChange::Rule(new) if old == rule.default_size() => {
                (rule, wanted) = (new, new.default_size())
            }
            SetupChange::Rule(new) => rule = new,
            SetupChange::Size(size) => wanted = size,
            SetupChange::Wrap(new) => wrap = new,
        }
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
        Self::new(
            rule,
            Self::real_sizes(rule, wrap)
                .into_iter()
                .min_by_key(distance)
                .unwrap_or(wanted),
            wrap,
        )
    }

    /// `Cross 5×5`, or `Cross 5×5 wrapped`.
    pub fn title(&self) -> Message {
        let (rule, size) = (names::rule(self.rule), names::size(self.grid.size()));
        if self.wrap {
            puzzle::WrappedTitle { rule, size }.into()
        } else {
            puzzle::Title { rule, size }.into()
        }
    }

    /// The link parameters for these settings, with the board if one is given.
    pub fn query(&self, lit: Option<TileSet>) -> String {
        let mut query = format!("rule={}&", self.rule.name());
        query += &match lit {
            Some(lit) => format!("board={}", Layout::new(self.grid, lit)),
            None => format!("size={}", self.grid.size()),
        };
        if self.goal != self.rule.default_goal() {
            query += "&goal=";
            query += self.goal.name();
        }
        if self.wrap {
            query += "&wrap=1";
        }
        query
    }
}
