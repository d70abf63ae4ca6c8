//! Keeps the latest solver, so that another board of its shape reuses the elimination.

use super::links::Setup;
use crate::logic::{Goal, Solver};

#[derive(Default)]
pub struct SolverCache(Option<(Setup, Solver)>);

impl SolverCache {
    pub fn solver(&mut self, setup: &Setup) -> Solver {
        // The goal is no part of the wiring.
        let shape = Setup {
            goal: Goal::Off,
            ..*setup
        };
        self.0.take_if(|(cached, _)| *cached != shape);
        let fresh = || {
            (
                shape,
                Solver::new(shape.rule.wiring(shape.grid, shape.wrap)),
            )
        };
        self.0.get_or_insert_with(fresh).1.clone()
    }

    pub fn latest(&self) -> Option<&Solver> {
        self.0.as_ref().map(|(_, solver)| solver)
    }
}
