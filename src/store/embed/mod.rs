//! Which game an embed shows, as its host changes its attributes.

mod options;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use options::{Mode, Options};

use super::play::Arrival;
use super::route::{Route, Visit};
use crate::messages::Message;

#[derive(Default)]
pub struct Embedding {
    pub visit: Visit,
    /// The route and the storage key of the latest game. It outlasts a bad attribute, so that mending that loses nothing.
    game: Option<(Route, Option<String>)>,
}

impl Embedding {
    /// Keeps the game unless the attributes name another. Returns the cause of an error that the host has yet to hear.
    pub fn configure(
        &mut self,
        options: &Options,
        route: Result<Route, Message>,
    ) -> Option<Message> {
        let route = options.error.clone().map_or(route, Err);
        if let Ok(route) = &route {
            let game = Some((route.clone(), options.storage_key.clone()));
            self.visit.number += u32::from(game != self.game);
            self.game = game;
        }
        self.visit.arrival = Arrival::InEmbed;
        let before = std::mem::replace(&mut self.visit.route, route.unwrap_or_else(Route::Broken));
        match &self.visit.route {
            Route::Broken(cause) if self.visit.route != before => Some(cause.clone()),
            _ => None,
        }
    }
}
