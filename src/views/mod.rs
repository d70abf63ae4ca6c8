//! The screens. A view lays out the shared components for one store.

mod challenge;
mod daily;
mod guide;
mod journey;
mod levels;
mod play;
mod setup_fields;
mod solver;

pub use challenge::{ChallengeHelp, ChallengeView, OtherGames};
pub use daily::daily;
pub use guide::GuideView;
pub use journey::{MapView, journey_puzzle};
pub use levels::LevelsView;
pub use play::{embedded_play, free_play};
pub use solver::SolverView;
