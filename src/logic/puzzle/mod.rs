//! One description of any toggle puzzle.
//!
//! | Type | Is |
//! | --- | --- |
//! | [`Setup`] | The grid, the [`States`], the [`Mechanism`], the wrapping and the [`Goal`] |
//! | [`AnyPuzzle`] | A setup that has been checked, and the lights at the start |
//! | [`Parameters`] | What a link or a command line says of a puzzle. They build a setup |
//! | [`Machine`] | The step that each switch adds to each light. The solver sees only this |
//! | [`Panel`] | Where the tiles and switches stand, for a cursor |

// Without the UI nothing is played, only solved.
#![cfg_attr(not(feature = "ui"), allow(dead_code))]

mod any_puzzle;
mod digits;
mod goal;
mod machine;
mod mechanism;
mod panel;
mod parameters;
mod picture;
mod setup;
mod setup_error;
mod states;
mod steps;
mod wiring_lists;

pub use any_puzzle::AnyPuzzle;
pub use goal::Goal;
pub use mechanism::Mechanism;
pub use parameters::{ParameterError, Parameters};
pub use picture::{Picture, PictureError};
pub use setup::Setup;
pub use setup_error::SetupError;
pub use states::{States, StatesError};
pub use steps::{Steps, StepsError};

pub(crate) use digits::{Lights, Presses, Switch};
pub(crate) use machine::Machine;
pub(crate) use panel::{Panel, Piece};
