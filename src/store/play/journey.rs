//! What the play screen asks of the journey, while it shows one of its puzzles.

use std::rc::Rc;

use super::{Link, Play};
use crate::messages::Message;
use crate::store::journey::{Journey, Milestone};
use crate::store::links::{Origin, PuzzleId};

impl Play {
    /// The journey, and the number of its puzzle that is on screen.
    pub fn place_in_journey(&self) -> Option<(&Rc<Journey>, usize)> {
        match (&self.entry.link, &self.puzzle.origin) {
            (Link::Journey(journey, _), &Origin::Journey(level, _)) => Some((journey, level)),
            _ => None,
        }
    }

    pub(super) fn next_level(&self) -> Option<PuzzleId> {
        match self.place_in_journey() {
            Some((journey, level)) => journey.after(level, &self.saves).cloned(),
            None => self.puzzle.next_level(),
        }
    }

    /// What the journey's picture shows, once it is finished.
    pub fn picture_name(&self) -> Option<Message> {
        let (journey, level) = self.place_in_journey()?;
        self.result().and(journey.picture_name(level))
    }

    /// What the win on screen has completed.
    pub fn milestone(&self) -> Option<Milestone> {
        let (journey, level) = self
            .place_in_journey()
            .filter(|_| self.result().is_some())?;
        journey.milestone(level, &self.saves)
    }
}
