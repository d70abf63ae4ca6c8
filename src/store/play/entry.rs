//! How the player came to the screen, and so which puzzle it opens with.

use std::rc::Rc;

use crate::logic::Date;
use crate::store::journey::Journey;
use crate::store::links::{Params, Request};
use crate::store::saves::Saves;

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub link: Link,
    pub arrival: Arrival,
}

/// What the address or the element's attributes ask for.
#[derive(Clone, PartialEq)]
pub enum Link {
    Play(Params),
    /// That day's puzzle, or else today's.
    Daily(Option<Date>),
    /// That puzzle of the journey, or else the one to go on with.
    Journey(Rc<Journey>, Option<Request>),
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
    pub(super) fn request(&self, today: Date) -> Request {
        match &self.link {
            Link::Play(params) => params.request.clone(),
            Link::Journey(journey, level) => level.as_ref().unwrap_or(journey.first()).clone(),
            Link::Daily(date) => Request::daily(date.unwrap_or(today)),
        }
    }

    /// An embed has no address to remember its puzzle by, so the saves remember its attributes.
    pub(super) fn embed_request(&self, today: Date) -> Option<Request> {
        (self.arrival == Arrival::InEmbed).then(|| self.request(today))
    }

    /// An embed has no way back to the daily puzzle, so it offers no way off it.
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
    pub(super) fn first_puzzle(&self, saves: &Saves, today: Date) -> (Request, bool) {
        let asked = self.request(today);
        let request = match (&self.link, self.arrival) {
            (Link::Daily(_), _) => return (asked, false),
            (Link::Journey(journey, level), arrival) => {
                let goes_on =
                    level.is_none() || (arrival == Arrival::InEmbed && saves.picker == asked.id());
                let next = journey.next_to_play(saves).filter(|_| goes_on);
                return (next.cloned().unwrap_or(asked), false);
            }
            (_, Arrival::InEmbed) if saves.picker == asked.id() => saves
                .resumed()
                .unwrap_or_else(|| saves.first_unwon_from(asked)),
            (Link::Play(params), arrival) if params.is_empty && arrival != Arrival::InEmbed => {
                saves
                    .resumed()
                    .or(Request::from_id(&saves.picker).filter(|picked| picked.date().is_none()))
                    .unwrap_or(asked)
            }
            (_, arrival) => {
                return (
                    asked,
                    matches!(arrival, Arrival::ByChoice | Arrival::InEmbed),
                );
            }
        };
        (request, true)
    }
}
