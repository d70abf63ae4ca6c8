//! Keeps the latest solver, so that another board of its shape reuses the wiring and the elimination.

use std::rc::Rc;

use crate::logic::any::Setup;
use crate::logic::solver::AnySolver;

#[derive(Default)]
pub struct SolverCache(Option<AnySolver>);

impl SolverCache {
    pub fn solver(&mut self, setup: &Rc<Setup>) -> AnySolver {
        // The goal is no part of the wiring.
        let is_wired_alike = |cached: &AnySolver| {
            let aim = setup.aim.clone();
            Setup {
                aim,
                ..Setup::clone(&cached.setup)
            } == **setup
        };
        let solver = match self.0.take().filter(is_wired_alike) {
            Some(cached) => AnySolver {
                setup: setup.clone(),
                ..cached
            },
            None => AnySolver::new(setup.clone()),
        };
        self.0.insert(solver).clone()
    }
}
