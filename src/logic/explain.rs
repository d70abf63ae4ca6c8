//! Errors as typed messages.

use crate::messages::Message;

/// An error that the game can say in the player's language. Its `Display` is the same message in English.
pub(crate) trait Explain {
    fn explain(&self) -> Message;
}
