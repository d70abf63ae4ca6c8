//! Lights Out: press a tile to flip a pattern of lights, and reach the goal.
//!
//! [`logic`] holds the rules, the solver and the puzzle generator, and has no
//! runtime dependency. The default `ui` feature adds `LightsOut`, the whole game as a
//! Yew component.
//!
//! Any toggle puzzle can be built from typed values, and solved:
//!
//! ```
//! use lights_out::logic::{AnyAnswer, AnyPuzzle, Goal, Rule, Setup, Size, States};
//!
//! // Four dials in a row must all face one way. Each turns its neighbours too.
//! let setup = Setup {
//!     states: States::new(4)?,
//!     goal: Goal::Same,
//!     ..Setup::new(Rule::Cross, Size::new(4, 1)?)
//! };
//! let puzzle = AnyPuzzle::new(setup, &[1, 2, 0, 3])?;
//!
//! let AnyAnswer::Solvable(solution) = puzzle.solve() else {
//!     panic!("every row of four can be solved");
//! };
//! assert_eq!(puzzle.draw_switches(solution.presses()), "0332");
//! assert!(solution.is_proven());
//!
//! // Text is another way to the same puzzle.
//! assert_eq!(puzzle, "states=4&goal=same&board=1203".parse()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The layers, from the top. Imports point down this list.
//
// | Layer | Job |
// | --- | --- |
// | `src/web` | The JavaScript that a browser demands |
// | `src/bin` | The two wasm modules, and what they export to that JavaScript |
// | `app` | Mounts the screens in the site or an embed, makes their stores and runs their effects |
// | `views` | One screen each, as `html!` |
// | `components` | `Board`, `Cell`, `StatusRow`, `Controls`, `BossScreen` and their kin |
// | `browser` | Every browser call that can fail |
// | `store` | State, actions and reducers. It makes no browser call |
// | `logic` | The rules, the solver, the generator and the board reader |
// | `messages` | The catalogue of words, with a type for each entry |

pub mod logic;
mod messages;

#[cfg(feature = "ui")]
mod app;
#[cfg(feature = "ui")]
mod browser;
#[cfg(feature = "ui")]
mod components;
#[cfg(feature = "ui")]
mod store;
#[cfg(feature = "ui")]
mod views;

#[cfg(feature = "ui")]
pub use app::embed::{LightsOut, LightsOutProps};
#[cfg(feature = "ui")]
pub use store::{GameEvent, Progress};

/// What this crate's own wasm modules mount. It is not part of the public API.
#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod __private {
    pub use crate::app::embed::{Embed, Modes, relay};
    pub use crate::app::site::Site;
    pub use crate::browser::page::PageScript;
    pub use crate::browser::translation::ScriptTranslation;
    pub use crate::store::journey::journey_queries;
}
