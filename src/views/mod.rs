//! The screens. A view lays out the shared components for one store.

mod challenge;
mod daily;
mod guide;
mod journey;
mod maker;
mod play;
mod progress;
mod setup_fields;
mod solver;
mod thumbnail;

pub use challenge::ChallengeView;
pub use daily::DailyView;
pub use guide::GuideView;
pub use journey::{JourneyView, MapView};
pub use maker::MakerView;
pub use play::FreePlayView;
pub use progress::ProgressView;
pub use solver::SolverView;
