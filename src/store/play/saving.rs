//! Saving the game, and following what another tab has saved of it.

use super::result::result_of;
use super::{Effects, Play, PlayAction};
use crate::logic::Switch;
use crate::logic::run::Run;
use crate::messages::play;
use crate::store::Effect;
use crate::store::game::{Announcement, Event};
use crate::store::saves::{Best, Effort, Played, Record, SavedGame, SavesReply, SavesRequest};

impl Play {
    pub(super) fn save(&self, effort: Effort, effects: &mut Effects) {
        let (Some(run), Some(board)) = (&self.run, self.board_id()) else {
            return;
        };
        let played = Played {
            puzzle: self.puzzle.to_string(),
            board,
            game: game_of(run),
            follows: self.last_seen,
            is_own: self.is_own,
            helped: run.was_helped(),
            is_on_time: self.puzzle.date().is_some_and(|date| self.now.stands(date)),
            result: self.result(),
            effort,
        };
        effects.push(Effect::Saves(
            SavesRequest::Play(played),
            PlayAction::SavesRead,
        ));
    }

    pub(super) fn take_reply(&mut self, reply: SavesReply) -> Event {
        (self.saves, self.stored, self.warning) = (reply.saves, reply.stored, reply.warning);
        self.is_own |= self.saves.is_current(&self.puzzle.to_string());
        let followed = self.follow_other_tab();
        self.follow_help().or(followed).unwrap_or(Event::Quiet)
    }

    /// Takes up the saved game, if it has been played or erased elsewhere.
    fn follow_other_tab(&mut self) -> Option<Event> {
        let saves = self.saves.clone();
        let record = saves.record(&self.puzzle.to_string());
        let changed = record.and_then(Record::changed);
        let run = self.run.as_mut().filter(|_| changed != self.last_seen)?;
        self.last_seen = changed;
        let is_ours = |game: &SavedGame| {
            *game
                == SavedGame {
                    time: game.time,
                    helped_later: game.helped_later,
                    ..game_of(run)
                }
        };
        if record.and_then(Record::game).is_some_and(is_ours) {
            return None;
        }
        (self.earlier_win, self.copying, self.reviewing) = (restore(run, record), None, None);
        Some(Event::Redrawn(Announcement::shown(play::Followed)))
    }

    /// Counts help that was given in another tab, or on the same board under another id.
    fn follow_help(&mut self) -> Option<Event> {
        let was_helped = self
            .saves
            .was_helped(&self.puzzle.to_string(), &self.board_id()?);
        let record = self.saves.record(&self.puzzle.to_string());
        if record
            .and_then(Record::game)
            .is_some_and(|game| game.helped_later)
        {
            self.earlier_win = self.result();
        }
        let run = self
            .run
            .as_mut()
            .filter(|run| was_helped && !run.was_helped())?;
        run.count_as_helped();
        // The win has just been announced as an unhelped one.
        let is_new_win = run.is_won() && self.earlier_win.is_none();
        is_new_win.then(|| Event::Said(Announcement::Spoken(super::scene::scene(self).summary)))
    }

    /// The link parameters of the starting board.
    pub(super) fn board_id(&self) -> Option<String> {
        Some(self.puzzle.setup.query(Some(self.run.as_ref()?.start())))
    }
}

fn game_of(run: &Run) -> SavedGame {
    let numbers = |switches: &[Switch]| switches.iter().map(|switch| switch.0).collect();
    SavedGame {
        time: 0,
        moves: numbers(run.moves()),
        undone: numbers(run.undone()),
        restarted: run
            .restarted()
            .map(|(moves, undone)| (numbers(moves), numbers(undone))),
        won: run.is_won(),
        helped_later: false,
    }
}

/// Brings a run to where its puzzle was left. If that was a win that the run cannot give, it returns the result.
pub(super) fn restore(run: &mut Run, record: Option<&Record>) -> Option<Best> {
    let game = record.and_then(Record::game);
    let switches = |numbers: &[usize]| numbers.iter().copied().map(Switch).collect();
    let history = game.map(|game| (switches(&game.moves), switches(&game.undone)));
    let restarted = game
        .and_then(|game| game.restarted.as_ref())
        .map(|(moves, undone)| (switches(moves), switches(undone)));
    let helped = record.is_some_and(|record| record.helped);
    run.restart();
    run.resume(history.unwrap_or_default(), restarted, helped);
    if game.is_some_and(|game| game.helped_later) {
        return Some(Best {
            helped: false,
            ..result_of(run)
        });
    }
    let first = record?.first_win().filter(|_| game.is_none())?;
    run.skip_to_goal();
    Some(first.result)
}
