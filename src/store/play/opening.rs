//! Opening a puzzle: resuming its saved game, filing it, and giving it an address.

use std::rc::Rc;

use super::preparation::{Preparation, Reason};
use super::saving::Filing;
use super::{Arrival, Effects, Play, PlayAction};
use crate::logic::run::Run;
use crate::logic::{Position, Target};
use crate::store::game::Event;
use crate::store::links::{Origin, Request, SetupChange, USUAL_TARGET};
use crate::store::saves::{Saves, SavesRequest};
use crate::store::{Effect, History};

/// A way for the player to ask for another puzzle.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    NewPuzzle,
    NextLevel,
    /// A new puzzle, with one of the picker's fields changed.
    Setup(SetupChange),
    Target(Target),
}

impl Play {
    pub(super) fn begin(&mut self, saves: Rc<Saves>) {
        let (request, make_current) = self.entry.first_puzzle(&saves, self.today);
        (self.saves, self.request, self.asked) = (saves, request, request);
        self.prepare(request, Reason::Arrived { make_current });
    }

    pub(super) fn choose(&mut self, choice: Choice, effects: &mut Effects) -> Option<()> {
        let (setup, target) = (self.wanted().setup, self.target());
        let (request, reason) = match (choice, target) {
            (Choice::NewPuzzle, _) => (Request::fresh(setup, target), Reason::Chosen),
            (Choice::NextLevel, _) => (self.request.next_level()?, Reason::Chosen),
            (Choice::Target(target), _) => (Request::fresh(setup, target), Reason::Picked),
            // A par that suited one game may not exist in another.
            (Choice::Setup(change), Target::Par(_)) => (
                Request::fresh(setup.picked(change), USUAL_TARGET),
                Reason::Picked,
            ),
            (Choice::Setup(change), _) => {
                (Request::fresh(setup.picked(change), target), Reason::Picked)
            }
        };
        // Another tab may have played this puzzle.
        effects.push(Effect::Saves(SavesRequest::Read, PlayAction::SavesRead));
        self.prepare(request, reason);
        Some(())
    }

    fn prepare(&mut self, request: Request, reason: Reason) {
        let solver = self.solvers.solver(&request.setup);
        self.preparation = Some(Preparation::new(request, reason, solver, self.seeds.next()));
        self.failure = None;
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
        let picker = picker.filter(|_| make_current).as_ref().map(Request::id);
        self.is_own = make_current || self.entry.arrival == Arrival::ByHistory;
        self.save(
            Filing::Opened {
                make_current,
                picker,
            },
            effects,
        );

        let history = match reason {
            Reason::Arrived { .. } => History::Replace,
            Reason::Picked if self.browsing => History::Replace,
            Reason::Picked | Reason::Chosen => History::Push,
        };
        self.browsing = reason == Reason::Picked;
        effects.push(Effect::SetAddress(self.request.fragment(), history));
    }
}
