//! Holds the generator to its promises, with the oracle as judge.

mod difficulty;
mod golden;
mod levels;
mod pars;
mod support;
