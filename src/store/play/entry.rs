//! How the player came to the screen, and so which puzzle it opens with.

use std::rc::Rc;

use crate::logic::Date;
use crate::store::journey::Journey;
use crate::store::links::{PuzzleId, PuzzleLink};
use crate::store::saves::Saves;

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub link: Link,
    pub arrival: Arrival,
}

/// What the address or the element's attributes ask for.
#[derive(Clone, PartialEq)]
pub enum Link {
    Play(PuzzleLink),
    /// That day's puzzle, or else today's.
    Daily(Option<Date>),
    /// That puzzle of the journey, or else the one to go on with.
    Journey(Rc<Journey>, Option<PuzzleId>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arrival {
    /// By loading the site.
    #[default]
    PageLoad,
    /// From the list of levels, or by New puzzle on the daily puzzle.
    ByChoice,
    /// By Back or Forward, to a puzzle that the player had open.
    ByHistory,
    /// From any other screen.
    ByLink,
    InEmbed,
}

impl Link {
    /// The link to this puzzle of the journey, or else to the one to go on with.
    pub fn journey(level: Option<usize>) -> Self {
        let journey = Journey::get();
        let puzzle = level.and_then(|level| journey.level(level)).cloned();
        Self::Journey(journey, puzzle)
    }
}

impl Entry {
    /// What is asked for, before anything saved is considered.
    pub(super) fn puzzle(&self, today: Date) -> PuzzleId {
        match &self.link {
            Link::Play(link) => link.puzzle.clone(),
            Link::Journey(journey, level) => level.as_ref().unwrap_or(journey.first()).clone(),
            Link::Daily(date) => PuzzleId::daily(date.unwrap_or(today)),
        }
    }

    /// An embed has no address to remember its puzzle by, so the saves remember its attributes.
    pub(super) fn embed_puzzle(&self, today: Date) -> Option<PuzzleId> {
        (self.arrival == Arrival::InEmbed).then(|| self.puzzle(today))
    }

    /// An embedded daily puzzle does not lead on to free play, since an embed has no way back.
    pub(super) fn allows_new_puzzle(&self) -> bool {
        match self.link {
            Link::Play(_) => true,
            Link::Daily(_) => self.arrival != Arrival::InEmbed,
            Link::Journey(..) => false,
        }
    }

    /// A host that names a day gets that day's puzzle, and no way to another.
    pub(super) fn allows_other_days(&self) -> bool {
        self.arrival != Arrival::InEmbed || self.link == Link::Daily(None)
    }

    /// The puzzle to open, and whether it becomes the one that a plain `#/play` resumes.
    pub(super) fn first_puzzle(&self, saves: &Saves, today: Date) -> (PuzzleId, bool) {
        let asked = self.puzzle(today);
        let puzzle = match (&self.link, self.arrival) {
            (Link::Daily(_), _) => return (asked, false),
            (Link::Journey(journey, level), arrival) => {
                let goes_on = level.is_none()
                    || (arrival == Arrival::InEmbed && saves.picker() == asked.to_string());
                let next = journey.next_to_play(saves).filter(|_| goes_on);
                return (next.cloned().unwrap_or(asked), false);
            }
            (_, Arrival::InEmbed) if saves.picker() == asked.to_string() => saves
                .resumed()
                .unwrap_or_else(|| saves.first_unwon_from(asked)),
            (Link::Play(link), arrival) if link.is_empty && arrival != Arrival::InEmbed => saves
                .resumed()
                .or(PuzzleId::parse(saves.picker()).filter(|picked| picked.date().is_none()))
                .unwrap_or(asked),
            (_, arrival) => {
                return (
                    asked,
                    matches!(arrival, Arrival::ByChoice | Arrival::InEmbed),
                );
            }
        };
        (puzzle, true)
    }
}
