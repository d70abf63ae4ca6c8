//! How a series of puzzles is made and solved. Each wasm module names one set, and so holds no code for the others.

use crate::logic::generator::AnyGenerator;
use crate::logic::solver::{AnySolver, BeginSearch};
use crate::store::links::Origin;

#[derive(Clone, Copy)]
pub struct Methods {
    /// Begins the generator for a puzzle that needs one, given a seed.
    pub(super) generate: fn(&Origin, &AnySolver, u64) -> Option<AnyGenerator>,
    pub(super) solve: BeginSearch,
}

impl Methods {
    pub const FREE_PLAY: Self = Self {
        generate: |origin, solver, seed| match *origin {
            Origin::Fresh(target) => Some(AnyGenerator::new(solver, target, seed)),
            Origin::Level(level) => Some(AnyGenerator::level(solver, level)),
            _ => None,
        },
        solve: AnySolver::EITHER,
    };

    pub const DAILIES: Self = Self {
        generate: |origin, solver, _| match *origin {
            Origin::Daily(date) => Some(AnyGenerator::daily(solver, date)),
            _ => None,
        },
        solve: AnySolver::TWO_STATES,
    };

    /// Its boards are given, and are all small.
    pub const JOURNEY: Self = Self {
        generate: |_, _, _| None,
        solve: AnySolver::MODULAR,
    };
}
