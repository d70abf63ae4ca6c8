//! Saving the game, and taking in the reply.

use super::{Effects, Play, PlayAction};
use crate::logic::Switch;
use crate::store::Effect;
use crate::store::game::{Announcement, Event};
use crate::store::saves::{GameRecord, SavedGame, SavesReply, SavesRequest};

/// Why the game is being saved.
pub(super) enum SaveReason {
    /// `picker` is the settings to remember for the next new puzzle.
    Opened {
        make_current: bool,
        picker: Option<String>,
    },
    Played,
}

impl Play {
    pub(super) fn save(&self, reason: SaveReason, effects: &mut Effects) {
        let (Some(run), Some(board)) = (&self.run, self.board_id()) else {
            return;
        };
        let numbers = |switches: &[Switch]| switches.iter().map(|switch| switch.0).collect();
        let (was_played, make_current, picker) = match reason {
            SaveReason::Opened {
                make_current,
                picker,
            } => (false, make_current, picker),
            SaveReason::Played => (true, self.is_own, None),
        };
        let record = GameRecord {
            game: SavedGame {
                puzzle: self.puzzle.to_string(),
                moves: numbers(run.moves()),
                undone: numbers(run.undone()),
                helped: run.was_helped(),
                won: run.is_won(),
                played: 0,
            },
            board,
            was_played,
            is_todays: was_played && self.puzzle.date() == Some(self.now.today),
            make_current,
            picker,
            result: self.result().filter(|_| was_played),
        };
        effects.push(Effect::Saves(
            SavesRequest::SaveGame(record),
            PlayAction::SavesRead,
        ));
    }

    pub(super) fn take_reply(&mut self, reply: SavesReply) -> Event {
        (self.saves, self.notice) = (reply.saves, reply.notice);
        let puzzle = self.puzzle.to_string();
        self.is_own |= self.saves.is_current(&puzzle);
        let was_helped = self
            .board_id()
            .is_some_and(|board| self.saves.was_helped(&puzzle, &board));
        let Some(run) = self
            .run
            .as_mut()
            .filter(|run| was_helped && !run.was_helped())
        else {
            return Event::Quiet;
        };
        run.count_as_helped();
        // The win has just been announced as an unhelped one.
        if run.is_won() && self.earlier_win.is_none() {
            Event::Said(Announcement::Spoken(super::scene::scene(self).summary))
        } else {
            Event::Quiet
        }
    }

    /// The link parameters of the starting board.
    pub(super) fn board_id(&self) -> Option<String> {
        Some(self.puzzle.setup.query(Some(self.run.as_ref()?.start())))
    }
}
