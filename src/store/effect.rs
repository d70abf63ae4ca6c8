//! What a screen's reducer can ask of the world outside it.

use super::GameEvent;
use super::copying::Delivery;
use super::saves::{SavesReply, SavesRequest, SolverWork};
use crate::messages::Message;

/// An effect that has a result carries the function that makes an action of it.
pub enum Effect<Action> {
    /// Tells the host page.
    Notify(GameEvent),
    /// Tells the host page why there is no game.
    ReportError(Message),
    /// Dispatches the action soon, in the gaps between frames. It runs one slice of a search.
    Work(Action),
    /// Dispatches the action after about as long as a pause in typing.
    Later(Action),
    /// Rewrites the address's fragment, on the site.
    SetAddress(String, History),
    /// Goes to this address of the site, as a link would.
    Navigate(String),
    /// The same, from a screen that can be embedded. An embed leaves its page alone, and opens a new tab.
    Open(Message, fn(Delivery) -> Action),
    Copy(Message, fn(Delivery) -> Action),
    /// Opens the share sheet, or copies where there is none or it fails.
    Share(Message, fn(Delivery) -> Action),
    /// The reply says whether the download began.
    Download {
        file_name: &'static str,
        text: String,
        reply: fn(bool) -> Action,
    },
    Saves(SavesRequest, fn(SavesReply) -> Action),
    /// The reply says whether storage took it.
    KeepSolverWork(SolverWork, fn(bool) -> Action),
}

/// What a new address does to the browser's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum History {
    Push,
    Replace,
}

impl<Action> From<GameEvent> for Effect<Action> {
    fn from(event: GameEvent) -> Self {
        Self::Notify(event)
    }
}

impl<Action> Effect<Action> {
    /// The download of a file, given as its name and its text.
    pub fn download((file_name, text): (&'static str, String), reply: fn(bool) -> Action) -> Self {
        Self::Download {
            file_name,
            text,
            reply,
        }
    }
}
