//! What every screen with a board takes, and what it reports.

use super::{Announcement, Readout};
use crate::logic::{Move, Piece, TileSet};
use crate::messages::Message;

/// The actions that every board shares, around a screen's `Own`.
#[derive(Clone, PartialEq)]
pub enum Action<Own> {
    Press(Piece),
    Move(Move),
    Check,
    Restart,
    Own(Own),

    // `Game` handles the actions below, so no screen sees them.
    PressSelected,
    /// A tap, for a player who confirms presses: the first readies the piece, and the second presses it.
    Tap(Piece),
    /// A mouse or a finger is over this piece, or over none.
    Aim(Option<Piece>),
    /// Puts the board into words, for a player who is at this piece or else at the cursor.
    Read(Readout, Option<Piece>),
    /// Whether the latest input was a key on a tile.
    HasKeys(bool),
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
    /// These lights changed. The message gives the cause, unless that was a press.
    Flipped(Box<TileSet>, Option<Message>),
    Restarted,
    /// Another puzzle took this one's place.
    Opened,
    /// The game changed in a way that is particular to the screen.
    Changed(Announcement),
    /// The screen replaced what the board shows, so the new lights are not a flip.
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
