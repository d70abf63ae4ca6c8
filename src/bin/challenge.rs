//! The small wasm module: the challenge as an element, and nothing else.

mod element;

use lights_out::__private::Modes;

const MODES: Modes = Modes::CHALLENGE;

fn main() {}
