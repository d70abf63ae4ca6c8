//! What it took to win a daily puzzle for the first time.

use serde::{Deserialize, Serialize};

use super::Best;
use crate::messages::{Message, daily};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effort {
    /// Those of a game that had begun.
    pub restarts: usize,
    /// How many of those Undo took back. They are counted apart, since a merge keeps the larger of two counts.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub restarts_undone: usize,
    pub undos: usize,
    /// Showing the solution counts as one.
    pub hints: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FirstWin {
    pub result: Best,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effort: Option<Effort>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Effort {
    pub(super) fn merged(self, other: Self) -> Self {
        self.join(other, usize::max)
    }

    pub(super) fn plus(self, other: Self) -> Self {
        self.join(other, usize::saturating_add)
    }

    fn join(self, other: Self, join: fn(usize, usize) -> usize) -> Self {
        Self {
            restarts: join(self.restarts, other.restarts),
            restarts_undone: join(self.restarts_undone, other.restarts_undone),
            undos: join(self.undos, other.undos),
            hints: join(self.hints, other.hints),
        }
    }

    pub fn tries(self) -> usize {
        self.restarts
            .saturating_sub(self.restarts_undone)
            .saturating_add(1)
    }

    /// `3 tries, 2 undos, 1 hint`.
    pub fn describe(self) -> Message {
        let (tries, undos, hints) = (self.tries(), self.undos, self.hints);
        daily::Effort {
            tries,
            undos,
            hints,
        }
        .into()
    }
}
