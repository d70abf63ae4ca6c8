//! Opening a puzzle: resuming its saved game, saving it, and giving it an address.

use super::lessons::practice_for;
use super::preparation::{Preparation, Reason};
use super::saving::restore;
use super::{Arrival, Effects, Link, Play, PlayAction};
use crate::logic::run::Run;
use crate::logic::{Date, Hardness};
use crate::store::game::Event;
use crate::store::links::{Origin, PuzzleId, SetupChange, TODAYS_ADDRESS, USUAL_HARDNESS};
use crate::store::saves::{Opened, Record, SavesRequest};
use crate::store::{Effect, History};

/// A way for the player to ask for another puzzle.
#[derive(Clone, PartialEq)]
pub enum Choice {
    NewPuzzle,
    NextLevel,
    /// That day's daily puzzle.
    Day(Date),
    /// A practice for the daily puzzle on screen.
    Practice,
    /// That puzzle of the journey.
    Puzzle(PuzzleId),
    /// A new puzzle, with one of the picker's fields changed.
    Setup(SetupChange),
    Hardness(Hardness),
}

impl Play {
    pub(super) fn begin(&mut self) {
        let (puzzle, make_current) = self.entry.first_puzzle(&self.saves, self.now.today);
        (self.puzzle, self.asked) = (puzzle.clone(), puzzle.clone());
        self.prepare(puzzle, Reason::Arrived { make_current });
    }

    pub(super) fn choose(&mut self, choice: Choice, effects: &mut Effects) -> Option<()> {
        let (setup, hardness) = (self.wanted().setup.clone(), self.hardness());
        let (puzzle, reason) = match (choice, hardness) {
            // Free play is another screen.
            (Choice::NewPuzzle, _) if !matches!(self.entry.link, Link::Play(_)) => {
                effects.push(Effect::Navigate(
                    PuzzleId::fresh(setup, hardness).fragment(),
                ));
                return Some(());
            }
            (Choice::NewPuzzle, _) => (PuzzleId::fresh(setup, hardness), Reason::Chosen),
            (Choice::NextLevel, _) => (self.next_level()?, Reason::Chosen),
            (Choice::Puzzle(puzzle), _) => (puzzle, Reason::Chosen),
            (Choice::Day(date), _) => (PuzzleId::daily(date), Reason::Chosen),
            (Choice::Practice, _) => (
                practice_for(&self.puzzle),
                Reason::Practice(self.puzzle.date()?),
            ),
            (Choice::Hardness(hardness), _) => (PuzzleId::fresh(setup, hardness), Reason::Picked),
            // A par that suited one game may not exist in another.
            (Choice::Setup(change), Hardness::Par(_)) => (
                PuzzleId::fresh(setup.picked(change).into(), USUAL_HARDNESS),
                Reason::Picked,
            ),
            (Choice::Setup(change), _) => (
                PuzzleId::fresh(setup.picked(change).into(), hardness),
                Reason::Picked,
            ),
        };
        // Another tab may have played this puzzle.
        effects.push(Effect::Saves(SavesRequest::Read, PlayAction::SavesRead));
        self.prepare(puzzle, reason);
        Some(())
    }

    fn prepare(&mut self, puzzle: PuzzleId, reason: Reason) {
        let solver = self.solvers.solver(&puzzle.setup);
        let refusal = puzzle.date().and_then(|date| self.now.refusal(date));
        let preparation = Preparation::new(puzzle, reason, solver, self.seeds.next());
        self.preparation = Some(preparation.refused_for(refusal));
        self.failure = None;
    }

    pub(super) fn advance_preparation(&mut self, effects: &mut Effects) -> Option<Event> {
        let Some(outcome) = self.preparation.as_mut()?.advance() else {
            return Some(Event::Quiet);
        };
        let Preparation { puzzle, reason, .. } = self.preparation.take()?;
        match outcome {
            Ok(run) => {
                self.open(run, puzzle, reason, effects);
                Some(Event::Opened)
            }
            Err(failure) => {
                effects.push(Effect::ReportError(failure.message.clone()));
                (self.failure, self.browsing) = (Some(failure), false);
                Some(Event::Quiet)
            }
        }
    }

    fn open(&mut self, mut run: Run, asked: PuzzleId, reason: Reason, effects: &mut Effects) {
        (self.asked, self.puzzle) = (asked.clone(), asked.clone());
        let is_fresh = matches!(asked.origin, Origin::Fresh(_));
        if is_fresh {
            self.puzzle.origin = Origin::Board(run.start().clone());
        }
        let record = self.saves.record(&self.puzzle.to_string());
        self.last_seen = record.and_then(Record::changed);
        self.earlier_win = restore(&mut run, record.filter(|_| !is_fresh));
        // A day that was won shows its result again, unless a second game of it is under way.
        let is_untouched = !run.is_won() && !run.has_history();
        if let Some(best) = record
            .and_then(|record| Some(record.first_win()?.result))
            .filter(|_| asked.date().is_some() && is_untouched)
        {
            run.skip_to_goal();
            self.earlier_win = Some(best);
        }
        self.month = asked
            .date()
            .map_or(self.month, |date| date.min(self.now.today));
        self.demonstrates = asked.date().is_some()
            && run.moves().is_empty()
            && !self.saves.has_won_under(&asked.setup);
        (self.run, self.copying, self.reviewing) = (Some(run), None, None);
        // A practice has no address, so a reload goes back to its day.
        let was_practice = self.practice_for.take().is_some();
        if let Reason::Practice(date) = reason {
            self.practice_for = Some(date);
            return;
        }

        let is_journey = matches!(asked.origin, Origin::Journey(..));
        let make_current = asked.date().is_none()
            && reason
                != Reason::Arrived {
                    make_current: false,
                };
        // An embed remembers its attributes. The site remembers the settings of a random puzzle,
        // unless they fit only one board.
        let picker = self
            .entry
            .embed_puzzle(self.now.today)
            .or(Some(asked).filter(|asked| is_fresh && asked.setup.tied_to_board().is_none()));
        let picker = picker
            .filter(|_| make_current || is_journey)
            .as_ref()
            .map(PuzzleId::to_string);
        self.is_own = make_current || self.entry.arrival == Arrival::ByHistory;
        let opened = Opened {
            puzzle: self.puzzle.to_string(),
            is_own: make_current,
            picker,
        };
        effects.push(Effect::Saves(
            SavesRequest::Open(opened),
            PlayAction::SavesRead,
        ));

        let history = match reason {
            Reason::Arrived { .. } => History::Replace,
            Reason::Picked if self.browsing => History::Replace,
            _ if was_practice => History::Replace,
            _ => History::Push,
        };
        self.browsing = reason == Reason::Picked;
        effects.push(Effect::SetAddress(self.address(), history));
    }

    /// Today's daily puzzle keeps its plain address, unless the link gave its date.
    pub(super) fn address(&self) -> String {
        let today = Some(self.now.today);
        if self.puzzle.date() == today && self.entry.link != Link::Daily(today) {
            TODAYS_ADDRESS.to_owned()
        } else {
            self.dress(self.puzzle.fragment())
        }
    }
}
