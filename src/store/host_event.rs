//! What an embedded game tells its host. These types are public API.

use crate::logic::Verdict;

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
    /// A run's first press was made.
    Start(Progress),
    /// The challenge's board was checked.
    Check {
        /// What came of it.
        verdict: Verdict,
        /// The run, after the check.
        progress: Progress,
    },
    /// A hint was given.
    Hint(Progress),
    /// The same puzzle was begun again.
    Restart(Progress),
    /// Names the puzzle that the events after it are about. The challenge has none.
    Puzzle {
        /// Its link parameters, such as `rule=cross&size=5x5&level=12`.
        parameters: String,
    },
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
    /// The fewest moves that win, where that is proven, outside the challenge.
    pub par: Option<usize>,
    /// Whether a hint or the solution has been given, outside the challenge.
    pub helped: Option<bool>,
    /// The stars of a win, from 1 to 3, outside the challenge.
    pub stars: Option<u8>,
}

impl Progress {
    /// These moves, and nothing else.
    pub(crate) const fn of(moves: usize) -> Self {
        Self {
            moves,
            mistakes: None,
            score: None,
            par: None,
            helped: None,
            stars: None,
        }
    }
}
