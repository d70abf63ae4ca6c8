//! Opening a puzzle: resuming its saved game, filing it, and giving it an address.

use super::preparation::{Preparation, Reason};
use super::{Effects, Play, PlayAction};
use crate::logic::Position;
use crate::logic::run::Run;
use crate::store::game::Event;
use crate::store::links::{Origin, Request};
use crate::store::saves::SavesRequest;
use crate::store::{Effect, History};

impl Play {
    pub(super) fn prepare(&mut self, request: Request, reason: Reason) -> Option<Event> {
        let solver = self.solvers.solver(&request.setup);
        self.preparation = Some(Preparation::new(request, reason, solver, self.seeds.next()));
        self.failure = None;
        Some(Event::Quiet)
    }

    /// Prepares a puzzle that the player chose. Another tab may have played it, so the saves are read again.
    pub(super) fn choose(
        &mut self,
        request: Request,
        reason: Reason,
        effects: &mut Effects,
    ) -> Option<Event> {
        effects.push(Effect::Saves(SavesRequest::Read, PlayAction::SavesRead));
        self.prepare(request, reason)
    }

    pub(super) fn advance_preparation(&mut self, effects: &mut Effects) -> Option<Event> {
        let Some(outcome) = self.preparation.as_mut()?.advance() else {
            return Some(Event::Quiet);
        };
        let Preparation {
            request, reason, ..
        } = self.preparation.take()?;
        match outcome {
            Ok(run) => {
                self.open(run, request, reason, effects);
                Some(Event::Opened)
            }
            Err(failure) => {
                effects.push(Effect::ReportError(failure.message.clone()));
                (self.failure, self.browsing) = (Some(failure), false);
                Some(Event::Quiet)
            }
        }
    }

    fn open(&mut self, mut run: Run, asked: Request, reason: Reason, effects: &mut Effects) {
        (self.asked, self.request) = (asked, asked);
        let is_fresh = matches!(asked.origin, Origin::Fresh(_));
        if is_fresh {
            self.request.origin = Origin::Board(run.lit());
        }
        // A win stays on screen through a reload. Any other way back to its puzzle starts afresh.
        let reloaded = matches!(reason, Reason::Arrived { .. }) && self.entry.is_page_load();
        if let Some(game) = self
            .saves
            .game(&asked.id())
            .filter(|game| reloaded || !game.won)
        {
            let tiles = |numbers: &[usize]| numbers.iter().copied().map(Position::new).collect();
            run.resume(tiles(&game.moves), tiles(&game.undone), game.helped);
        }
        (self.run, self.shared) = (Some(run), None);

        let make_current = reason
            != Reason::Arrived {
                make_current: false,
            };
        let picker = self
            .entry
            .embed_request(self.today)
            .or(is_fresh.then_some(asked));
        self.save(make_current, picker.filter(|_| make_current), effects);

        let history = match reason {
            Reason::Arrived { .. } => History::Replace,
            Reason::Picked if self.browsing => History::Replace,
            Reason::Picked | Reason::Chosen => History::Push,
        };
        self.browsing = reason == Reason::Picked;
        effects.push(Effect::SetAddress(self.request.fragment(), history));
    }
}
