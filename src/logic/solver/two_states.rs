//! Puts any puzzle with two states to the solver over GF(2).

use super::any_search::SolutionSearch;
use super::{Answer, AnyProof, AnySolution, Proof, Search, Solution, Solver};
use crate::logic::TileSet;
use crate::logic::any::{Lights, Machine, Presses};

pub(super) struct TwoStateSearch {
    machine: Machine,
    solver: Solver,
    /// One for each way to meet the goal.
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
        // The wiring is padded with switches that do nothing, and each adds 1 to its nullity.
        let unused_room = self.solver.wiring().grid().tiles().len() - self.machine.switch_count();
        let parts = self.solver.elimination()?.parts.iter();
        Some(AnySolution {
            largest_part: parts.fold(1, |most, part| most.max(1 << part.basis.len().min(32))),
            presses: Presses::ones(&best.presses, self.machine.switch_slots()),
            proven: solutions().all(|solution| solution.proven),
            nullity: Some(best.nullity - unused_room),
        })
    }

    fn proof(&self) -> Option<AnyProof> {
        let proofs = &self.proofs;
        // To rule out both all off and all on, a proof needs an even number of lights. Two odd ones sum to that.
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
}

impl SolutionSearch for TwoStateSearch {
    fn advance_to_solution(&mut self) -> Option<Option<AnySolution>> {
        if let Some(search) = self.searches.get_mut(self.solutions.len()) {
            self.solutions.push(search.advance_to_solution()?);
        }
        (self.solutions.len() == self.searches.len()).then(|| self.shortest())
    }

    fn progress(&self) -> usize {
        let done = self
            .searches
            .iter()
            .map(|search| usize::from(search.progress()));
        done.sum::<usize>() / self.searches.len()
    }
}
