//! What every screen with a board takes, and what it reports.

use super::Announcement;
use crate::logic::any::Piece;
use crate::logic::{Move, TileSet};
use crate::messages::Message;

/// The actions that every board shares, around a screen's `Own`.
#[derive(Clone, PartialEq)]
pub enum Action<Own> {
    Press(Piece),
    Move(Move),
    Check,
    Restart,
    Own(Own),

    // `Game` deals with the rest, so no screen sees them.
    PressSelected,
    /// Says the whole board, row by row.
    ReadBoard,
    /// The board came on screen and takes input, or it left.
    OnScreen(bool),
    /// Brings a few more rows of a large board up to date.
    DrawMore,
    /// Clears the announcement.
    Hush,
}

impl<Own> From<Own> for Action<Own> {
    fn from(action: Own) -> Self {
        Self::Own(action)
    }
}

/// What an action did. The announcement and the host's events both derive from it.
pub enum Event {
    /// Nothing that needs words or concerns the host: a cursor move, or a slice of a search.
    Quiet,
    /// The game is as it was, but there is something to say.
    Said(Announcement),
    /// These lights changed. The message says why, if not for a press.
    Flipped(Box<TileSet>, Option<Message>),
    Restarted,
    /// Another puzzle took this one's place.
    Opened,
    /// The game changed in a way of the screen's own.
    Changed(Announcement),
    /// The same, and the board shows something else, so its lights did not flip.
    Redrawn(Announcement),
}

impl Event {
    pub fn flipped(changed: TileSet, cause: Option<Message>) -> Self {
        Self::Flipped(Box::new(changed), cause)
    }

    pub fn changes_the_game(&self) -> bool {
        !matches!(self, Self::Quiet | Self::Said(_))
    }
}
