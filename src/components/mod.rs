//! The parts that screens are built from. Each subscribes to just what it draws.

mod announcer;
mod board;
mod boss_screen;
mod brief;
mod button;
mod cell;
mod controls;
mod double_tap;
mod fields;
mod frame;
mod how_to_play;
mod listener;
mod problem;
mod status_row;
mod surface;
mod tools;
mod words;

#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

pub use announcer::Announcer;
pub use board::{Board, SELECTED_TILE};
pub use brief::Brief;
pub use button::Button;
pub use controls::Controls;
pub use fields::{Checkbox, FileField, NumberField, Select, TextArea};
pub use frame::{Frame, FrameProps};
pub use how_to_play::HowToPlay;
pub use listener::use_window_listener;
pub use problem::Problem;
pub use status_row::StatusRow;
pub use surface::Surface;
pub use tools::Tools;
pub use words::use_words;
