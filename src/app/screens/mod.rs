//! The screens of each wasm module. They make the stores, and keep those that outlive a view.

mod challenge;
mod guide;
mod journey;
mod levels;
mod play;
mod solver;

pub use challenge::ChallengeScreens;
pub use guide::GuideScreens;
pub use journey::JourneyScreens;
pub use levels::LevelsScreens;
pub use play::{DailyScreens, PlayScreens};
pub use solver::SolverScreens;

use yew::Html;

use super::options::{Mode, Options};
use super::runner::Runner;
use super::sheets;
use super::site::Visit;
use crate::messages::Message;

/// The view to show, or why there is none.
type View = Result<Html, Message>;

/// The screens that one wasm module has for the site. `src/web/routes.js` says which those are.
pub trait SiteScreens {
    fn visit(&mut self, runner: &Runner, visit: &Visit) -> View;
}

/// The modes that one wasm module has for an embed.
pub trait EmbedScreens {
    /// The game for an embed's attributes. It is the same game as before, if they name that one.
    fn embed(&mut self, runner: &Runner, options: &Options, query: &str) -> View;

    /// Ends the game, so that the next one starts afresh.
    fn close(&mut self);

    /// Begins a new run of the game, if there is one.
    fn restart(&self);
}

/// Every mode of an embed, for a Yew app that has the whole crate in its own wasm.
pub struct EveryEmbed {
    challenge: ChallengeScreens,
    play: PlayScreens,
    daily: DailyScreens,
    journey: JourneyScreens,
    solver: SolverScreens,
}

impl Default for EveryEmbed {
    fn default() -> Self {
        Self {
            challenge: Default::default(),
            play: Default::default(),
            daily: Default::default(),
            journey: Default::default(),
            solver: SolverScreens::with_reader(),
        }
    }
}

impl EmbedScreens for EveryEmbed {
    fn embed(&mut self, runner: &Runner, options: &Options, query: &str) -> View {
        match options.mode {
            Mode::Challenge => self.challenge.embed(runner, options, query),
            Mode::Play => self.play.embed(runner, options, query),
            Mode::Daily => self.daily.embed(runner, options, query),
            Mode::Journey => self.journey.embed(runner, options, query),
            Mode::Solver => self.solver.embed(runner, options, query),
        }
    }

    fn close(&mut self) {
        self.challenge.close();
        self.play.close();
        self.daily.close();
        self.journey.close();
        self.solver.close();
    }

    fn restart(&self) {
        self.challenge.restart();
        self.play.restart();
        self.daily.restart();
        self.journey.restart();
        self.solver.restart();
    }
}
