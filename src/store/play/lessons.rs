//! What the line under the board offers a player who is about to be stuck.

use super::Play;
use crate::logic::coach::left_by_chase;
use crate::logic::{Presses, Switch};
use crate::messages::{Message, daily, play};
use crate::store::journey::FIRST_ROW;
use crate::store::links::{Origin, PuzzleId};

#[derive(Clone, Copy, PartialEq)]
pub enum Lesson {
    /// The journey's chapter on the first row.
    FirstRow,
    /// A board of one press, under a daily puzzle's rule.
    Practice,
}

impl Play {
    /// What to say in place of the usual summary, and any lesson to offer with it.
    pub fn advice(&self) -> Option<(Message, Option<Lesson>)> {
        let run = self
            .run
            .as_ref()
            .filter(|run| !run.is_won() && run.search().is_none() && self.preparation.is_none())?;
        if run.moves().is_empty() {
            let is_new = self.demonstrates && self.first_win_of_day().is_none();
            return is_new.then(|| (daily::NewRule.into(), Some(Lesson::Practice)));
        }
        let is_in_lesson = self
            .place_in_journey()
            .is_some_and(|(_, level)| FIRST_ROW.contains(&level));
        left_by_chase(run.setup(), run.lights()).then(|| match is_in_lesson {
            true => (play::FirstRowTable.into(), None),
            false => (play::LeftInLastRow.into(), Some(Lesson::FirstRow)),
        })
    }
}

/// A board that one press wins. Where the edges join, that press reaches over one.
pub(super) fn practice_for(PuzzleId { setup, .. }: &PuzzleId) -> PuzzleId {
    let size = setup.grid.size();
    let tile = size.position(
        size.rows() / 2,
        if setup.wrap { 0 } else { size.columns() / 2 },
    );
    let mut presses = Presses::zeros(size.area());
    presses[Switch(tile.index())] = 1;
    PuzzleId {
        setup: setup.clone(),
        origin: Origin::Board(setup.machine().before(&presses, setup.goal_lights())),
    }
}
