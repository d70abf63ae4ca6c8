//! Following the answer, a press at a time. It never edits a board that can be solved.

use super::{Edit, Effects, Mode, SolverScreen};
use crate::logic::{AnyAnswer, Move, Piece, Presses, States, Switch};
use crate::messages::solver;
use crate::store::game::{Announcement, Event};

impl SolverScreen {
    /// The presses of the solution that are still to be made.
    pub(super) fn rings(&self) -> Presses {
        let Some(AnyAnswer::Solvable(solution)) = self.shown_answer() else {
            return Presses::zeros(0);
        };
        let mut left = solution.presses.clone();
        for &switch in &self.steps {
            left[switch] -= 1;
        }
        left
    }

    pub(super) fn follow(&mut self, piece: Piece, effects: &mut Effects) -> Event {
        // With no answer to follow, the player is checking the board against the game.
        if let (Some(AnyAnswer::Unsolvable(proof)), Piece::Tile(light)) =
            (self.shown_answer(), piece)
        {
            if self.draft.setup.states != States::TWO || !proof.mends().contains(light) {
                self.mode = Mode::Copy;
            }
            return self.edit(Edit::Light(light), effects);
        }
        let step = self
            .panel()
            .switch(piece)
            .and_then(|switch| self.step(switch));
        step.unwrap_or(Event::Said(Announcement::shown(solver::NoPressHere)))
    }

    pub(super) fn step(&mut self, switch: Switch) -> Option<Event> {
        if self.rings()[switch] == 0 {
            return None;
        }
        let panel = self.panel();
        self.cursor.go(Move::To(panel.piece(switch)), &panel);
        self.steps.push(switch);
        Some(self.stepped())
    }

    pub(super) fn tick_off(&mut self, switch: Switch) -> Event {
        match self.rings()[switch] {
            0 => self.steps.retain(|&made| made != switch),
            left => self.steps.extend((0..left).map(|_| switch)),
        }
        self.stepped()
    }

    pub(super) fn stepped(&self) -> Event {
        Event::Changed(Announcement::Spoken(self.summary()))
    }
}
