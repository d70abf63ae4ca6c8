//! Tests of the public logic. They are one binary, since each binary takes seconds to link.
#![cfg(not(target_arch = "wasm32"))]

mod challenge;
mod cli;
mod generator;
mod grid;
#[cfg(feature = "ui")]
mod journey;
#[path = "../oracle/mod.rs"]
mod oracle;
mod reader;
mod released;
mod setup;
mod solver;
mod wiring_lists;
