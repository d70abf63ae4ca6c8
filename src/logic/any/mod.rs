//! One description of any toggle puzzle: lights, switches, states, steps, a start and a goal.
//!
//! [`Parameters`] are what a link or a command line says. They settle into a `Setup`, which
//! builds a `Machine`: the step that each switch adds to each light. The solver sees only that.

// Without the UI nothing is played, only solved.
#![cfg_attr(not(feature = "ui"), allow(dead_code))]

mod aim;
mod digits;
mod machine;
mod mechanism;
mod panel;
mod parameters;
mod picture;
mod puzzle;
mod setup;
mod steps;

pub(crate) use aim::Aim;
pub(crate) use digits::{Lights, Presses, States, Switch};
pub(crate) use machine::Machine;
pub(crate) use mechanism::Mechanism;
pub(crate) use panel::{Panel, Piece};
pub use parameters::{ParameterError, Parameters};
pub(crate) use picture::Picture;
pub use puzzle::AnyPuzzle;
pub(crate) use setup::Setup;
pub(crate) use steps::Steps;
