//! How the player came to the screen, and so which puzzle it opens with.

use crate::logic::Date;
use crate::store::links::{Params, Request};
use crate::store::saves::Saves;

#[derive(Clone, Copy, PartialEq)]
pub struct Entry {
    /// The link's or the element's parameters, or `None` for the daily puzzle.
    pub params: Option<Params>,
    pub arrival: Arrival,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    /// By loading the site.
    PageLoad,
    FromLevels,
    /// By Back or Forward, to a puzzle that the player had open.
    ByHistory,
    /// From any other screen.
    ByLink,
    InEmbed,
}

impl Entry {
    /// What is asked for, before anything saved is considered.
    pub(super) fn request(&self, today: Date) -> Request {
        self.params
            .map_or_else(|| Request::daily(today), |params| params.request())
    }

    /// An embed has no address to remember its puzzle by, so the saves remember its attributes.
    pub(super) fn embed_request(&self, today: Date) -> Option<Request> {
        (self.arrival == Arrival::InEmbed).then(|| self.request(today))
    }

    pub(super) fn is_page_load(&self) -> bool {
        matches!(self.arrival, Arrival::PageLoad | Arrival::InEmbed)
    }

    /// An embed has no way back to the daily puzzle, so it offers no way off it.
    pub(super) fn allows_new_puzzle(&self) -> bool {
        self.arrival != Arrival::InEmbed || self.params.is_some()
    }

    /// The puzzle to open, and whether it becomes the one that a plain `#/play` resumes.
    pub(super) fn first_puzzle(&self, saves: &Saves, today: Date) -> (Request, bool) {
        let asked = self.request(today);
        let request = match (self.params, self.arrival) {
            (None, _) => return (asked, false),
            (_, Arrival::InEmbed) if saves.picker == asked.id() => saves
                .resumed()
                .unwrap_or_else(|| saves.first_unwon_from(asked)),
            (Some(params), arrival) if params.is_empty() && arrival != Arrival::InEmbed => saves
                .resumed()
                .or(Request::from_id(&saves.picker))
                .unwrap_or(asked),
            (_, arrival) => {
                return (
                    asked,
                    matches!(arrival, Arrival::FromLevels | Arrival::InEmbed),
                );
            }
        };
        (request, true)
    }
}
