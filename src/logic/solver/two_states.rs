//! Solves any puzzle with two states by means of the solver over GF(2).

use super::{Answer, AnyProof, AnySolution, Proof, Search, Solution, Solver};
use crate::logic::{Lights, Machine, TileSet};

pub(super) struct TwoStateSearch {
    machine: Machine,
    solver: Solver,
    /// A search for each way to meet the goal.
    searches: Vec<Search>,
    solutions: Vec<Option<Solution>>,
    proofs: Vec<Proof>,
}

impl TwoStateSearch {
    pub(super) fn new(machine: Machine, solver: Solver, needs: &[Lights]) -> Self {
        Self {
            searches: needs
                .iter()
                .map(|need| solver.search(need.support()))
                .collect(),
            machine,
            solver,
            solutions: Vec::new(),
            proofs: Vec::new(),
        }
    }

    /// Works on the proof for one slice. Call it only after `advance_to_solution` has found no solution.
    pub(super) fn advance_to_proof(&mut self) -> Option<AnyProof> {
        if let Some(search) = self.searches.get_mut(self.proofs.len())
            && let Answer::Unsolvable(proof) = search.advance()?
        {
            self.proofs.push(proof);
        }
        (self.proofs.len() == self.searches.len()).then(|| self.proof())?
    }

    fn shortest(&self) -> Option<AnySolution> {
        let solutions = || self.solutions.iter().flatten();
        let best = solutions().min_by_key(|solution| solution.presses.len())?;
        let proven = solutions().all(|solution| solution.proven);
        let elimination = self.solver.elimination()?;
        Some(AnySolution::of_two_states(
            &self.machine,
            elimination,
            &best.presses,
            proven,
        ))
    }

    fn proof(&self) -> Option<AnyProof> {
        let proofs = &self.proofs;
        // To rule out both all off and all on, a proof needs an even number of lights. If both
        // proofs have an odd number, their sum has an even one.
        let even = proofs.iter().find(|proof| proof.tiles.len() % 2 == 0);
        let sum = proofs
            .iter()
            .fold(TileSet::EMPTY, |sum, proof| sum ^ proof.tiles);
        let repair = proofs
            .iter()
            .map(|proof| proof.repair)
            .min_by_key(TileSet::len)?;
        let (grid, elimination) = (self.machine.grid(), self.solver.elimination()?);
        let mends = |search: &Search| elimination.single_repairs(&search.difference, &grid.tiles());
        Some(AnyProof {
            weights: Lights::ones(&even.map_or(sum, |proof| proof.tiles), grid.size().area()),
            repair: Lights::ones(&repair, grid.size().area()),
            mends: self
                .searches
                .iter()
                .map(mends)
                .fold(TileSet::EMPTY, |all, some| all | some),
        })
    }

    /// Works for one slice. `None` means that there is more to do, and `Some(None)` that there is no solution.
    pub(super) fn advance_to_solution(&mut self) -> Option<Option<AnySolution>> {
        if let Some(search) = self.searches.get_mut(self.solutions.len()) {
            self.solutions.push(search.advance_to_solution()?);
        }
        (self.solutions.len() == self.searches.len()).then(|| self.shortest())
    }

    /// How far the search has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        let done = self
            .searches
            .iter()
            .map(|search| usize::from(search.progress()));
        done.sum::<usize>() / self.searches.len()
    }
}
