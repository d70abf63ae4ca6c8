//! Puts any puzzle with two states to the solver over GF(2).

use super::{Answer, AnyAnswer, AnyProof, AnySolution, Proof, Search, Solution, Solver};
use crate::logic::TileSet;
use crate::logic::any::{Lights, Machine, Presses};

pub(super) struct TwoStateSearch {
    machine: Machine,
    solver: Solver,
    /// One for each way to meet the goal.
    searches: Vec<Search>,
    answers: Vec<Answer>,
}

impl TwoStateSearch {
    pub(super) fn new(machine: Machine, needs: &[Lights]) -> Self {
        let solver = Solver::new(machine.wiring().clone());
        Self {
            searches: needs
                .iter()
                .map(|need| solver.search(need.support()))
                .collect(),
            machine,
            solver,
            answers: Vec::new(),
        }
    }

    pub(super) fn advance(&mut self) -> Option<AnyAnswer> {
        if let Some(search) = self.searches.get_mut(self.answers.len()) {
            self.answers.push(search.advance()?);
        }
        if self.answers.len() < self.searches.len() {
            return None;
        }
        let (mut solutions, mut proofs) = (Vec::new(), Vec::new());
        for answer in &self.answers {
            match answer {
                Answer::Solvable(solution) => solutions.push(solution),
                Answer::Unsolvable(proof) => proofs.push(proof),
            }
        }
        match self.shortest(&solutions) {
            Some(solution) => Some(AnyAnswer::Solvable(solution)),
            None => self.proof(&proofs).map(AnyAnswer::Unsolvable),
        }
    }

    fn shortest(&self, solutions: &[&Solution]) -> Option<AnySolution> {
        let best = solutions
            .iter()
            .min_by_key(|solution| solution.presses.len())?;
        let unused_room = self.solver.wiring().grid().tiles().len() - self.machine.switch_count();
        Some(AnySolution {
            presses: Presses::ones(&best.presses, self.machine.switch_numbers()),
            proven: solutions.iter().all(|solution| solution.proven),
            nullity: Some(best.nullity - unused_room),
        })
    }

    fn proof(&self, proofs: &[&Proof]) -> Option<AnyProof> {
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

    /// How far it has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        let done = self
            .searches
            .iter()
            .map(|search| usize::from(search.progress()));
        done.sum::<usize>() / self.searches.len()
    }
}
