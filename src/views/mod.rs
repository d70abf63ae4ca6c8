//! The screens. A view lays out the shared components for one store.

mod challenge;
mod daily;
mod guide;
mod journey;
mod levels;
mod maker;
mod play;
mod setup_fields;
mod solver;

pub use challenge::ChallengeView;
pub use daily::DailyView;
pub use guide::GuideView;
pub use journey::{JourneyView, MapView};
pub use levels::LevelsView;
pub use maker::MakerView;
pub use play::FreePlayView;
pub use solver::SolverView;
