//! What an embedded game tells its host. These types are public API.

/// What an embedded game tells its host.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameEvent {
    /// The game is on screen and takes input.
    Ready(Progress),
    /// Anything but the cursor changed.
    Change(Progress),
    /// The run was won. This comes once for each run.
    Complete(Progress),
    /// The challenge locked. This comes once for each run.
    Locked(Progress),
    /// The player asked to hide the game, or to bring it back.
    Boss {
        /// Whether the game should now be hidden.
        shown: bool,
    },
    /// An option is bad, or names a puzzle that cannot be played.
    Error {
        /// The cause, in a sentence.
        message: String,
    },
}

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The moves made.
    pub moves: usize,
    /// The mistakes made, in the challenge.
    pub mistakes: Option<usize>,
    /// The score, in the challenge.
    pub score: Option<usize>,
}
