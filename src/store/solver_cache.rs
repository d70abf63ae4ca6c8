//! Keeps the latest solver, so that another board of its shape reuses the wiring and the elimination.

use crate::logic::{AnySolver, Setup};

#[derive(Default)]
pub struct SolverCache(Option<AnySolver>);

impl SolverCache {
    pub fn solver(&mut self, setup: &Setup) -> AnySolver {
        // The goal is no part of the wiring.
        let is_wired_alike = |cached: &AnySolver| {
            let goal = setup.goal.clone();
            Setup {
                goal,
                ..Setup::clone(&cached.setup)
            } == *setup
        };
        let solver = match self.0.take().filter(is_wired_alike) {
            Some(cached) => AnySolver {
                setup: setup.clone().into(),
                ..cached
            },
            None => AnySolver::new(setup.clone()),
        };
        self.0.insert(solver).clone()
    }
}
