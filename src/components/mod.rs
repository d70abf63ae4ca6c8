//! The parts that screens are built from. Each subscribes to just what it draws.

mod announcer;
mod board;
mod boss_focus;
mod boss_screen;
mod brief;
mod button;
mod cell;
mod checklist;
mod clock;
mod controls;
mod cues;
mod disclosure;
mod double_tap;
mod fields;
mod frame;
mod how_to_play;
mod icon;
mod language_failure;
mod listener;
mod notice;
mod outside_link;
mod own_keys;
mod pictures;
mod problem;
mod refused_text;
mod shell_input;
mod stars;
mod status_row;
mod surface;
mod tools;
mod words;

#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

pub use announcer::Announcer;
pub use board::{Board, SELECTED_TILE};
pub use boss_screen::{LoneBossScreen, LoneProps};
pub use brief::Brief;
pub use button::Button;
pub use checklist::Checklist;
pub use clock::Clock;
pub use controls::{Controls, Row};
pub use disclosure::Disclosure;
pub use fields::{Checkbox, FileField, NumberField, Select, TextArea, TextField};
pub use frame::{Frame, FrameProps};
pub use how_to_play::HowToPlay;
pub use notice::{Alert, Notice, use_in_view};
pub use outside_link::OutsideLink;
pub use pictures::{board_picture, press_picture, rule_picture, setup_picture};
pub use problem::Problem;
pub use refused_text::RefusedText;
pub use stars::stars;
pub use status_row::StatusRow;
pub use surface::{START, Surface};
pub use tools::Tools;
pub use words::{Words, use_words};
