//! A won run, move by move: how many presses were left, and what the moves above par were spent on.

use super::chase::left_by_chase;
use crate::logic::{AnySearch, AnySolution, AnySolver, Lights, Presses, Switch};

pub(crate) struct Review {
    solver: AnySolver,
    start: Lights,
    pub moves: Vec<Switch>,
    /// The shortest solution known from the start.
    pub par: AnySolution,
    /// The presses left before each move, and at the end, as far as they are known.
    /// It is empty if any of them cannot be proven.
    pub left: Vec<usize>,
    /// The board after the moves that `left` has reached, and a shortest way on from it.
    lights: Lights,
    plan: Presses,
    search: Option<AnySearch>,
}

impl Review {
    pub(crate) fn new(
        solver: AnySolver,
        start: Lights,
        par: AnySolution,
        moves: Vec<Switch>,
    ) -> Self {
        Self {
            left: Vec::from_iter(par.is_proven().then(|| par.total())),
            lights: start.clone(),
            plan: par.presses.clone(),
            search: None,
            solver,
            start,
            moves,
            par,
        }
    }

    /// How much of the work is done, until all of it is.
    pub(crate) fn percent_done(&self) -> Option<u8> {
        (1..=self.moves.len())
            .contains(&self.left.len())
            .then(|| (100 * (self.left.len() - 1) / self.moves.len()) as u8)
    }

    /// Runs one slice. A move of a shortest plan leaves a shortest plan, so only the others need a search.
    pub(crate) fn advance(&mut self) {
        while self.percent_done().is_some() && self.search.is_none() {
            let switch = self.moves[self.left.len() - 1];
            self.solver.machine.press(&mut self.lights, switch, 1);
            if self.plan[switch] > 0 {
                self.plan[switch] -= 1;
                self.left.push(self.plan.total());
            } else {
                self.search = Some(self.solver.search(&self.lights));
            }
        }
        let Some(answer) = self
            .search
            .as_mut()
            .and_then(AnySearch::advance_to_solution)
        else {
            return;
        };
        self.search = None;
        match answer.filter(AnySolution::is_proven) {
            Some(solution) => {
                self.left.push(solution.total());
                self.plan = solution.presses;
            }
            None => self.left.clear(),
        }
    }

    /// Whether the move at this index failed to lower the presses left.
    pub(crate) fn is_detour(&self, index: usize) -> bool {
        self.left
            .get(index..index + 2)
            .is_some_and(|left| left[1] >= left[0])
    }

    /// The index of the first detour or, where those are not known, of the first move that was cancelled.
    pub(crate) fn first_detour(&self) -> usize {
        let is_first = |&index: &usize| match self.left.is_empty() {
            true => self.cancelled_with(index).is_some(),
            false => self.is_detour(index),
        };
        (0..self.moves.len()).find(is_first).unwrap_or(0)
    }

    /// The first and the last of the presses that cancel with this one, by index, if any do.
    pub(crate) fn cancelled_with(&self, index: usize) -> Option<(usize, usize)> {
        let same: Vec<_> = (0..self.moves.len())
            .filter(|&other| self.moves[other] == self.moves[index])
            .collect();
        let mut rounds = same.chunks_exact(self.solver.setup.states.count().into());
        rounds
            .find(|round| round.contains(&index))
            .map(|round| (round[0], round[round.len() - 1]))
    }

    /// The moves spent on presses that cancelled one another.
    pub(crate) fn cancelled(&self) -> usize {
        self.moves.len() - self.solver.machine.standing(&self.moves).total()
    }

    /// The moves spent on a longer solution than was needed, where par is proven.
    pub(crate) fn longer(&self) -> Option<usize> {
        self.par
            .is_proven()
            .then(|| self.moves.len() - self.cancelled() - self.par.total())
    }

    /// The board after these presses.
    pub(crate) fn board_after(&self, presses: &[Switch]) -> Lights {
        let mut lights = self.start.clone();
        for &switch in presses {
            self.solver.machine.press(&mut lights, switch, 1);
        }
        lights
    }

    /// The presses of the shortest solution, one by one.
    pub(crate) fn par_moves(&self) -> Vec<Switch> {
        let presses = &self.par.presses;
        presses
            .switches()
            .flat_map(|switch| std::iter::repeat_n(switch, presses[switch].into()))
            .collect()
    }

    /// If the player chased, pressed in the first row and chased again: the columns of that row that make par with one chase.
    pub(crate) fn first_row_to_save_a_chase(&self) -> Option<Vec<usize>> {
        let columns = self.solver.setup.grid.size().columns();
        let is_in_first_row = |switch: &Switch| switch.0 < columns;
        let (first, rest) = self
            .moves
            .split_at(self.moves.iter().position(is_in_first_row)?);
        let second = &rest[rest
            .iter()
            .take_while(|switch| is_in_first_row(switch))
            .count()..];
        // A chase goes down the board, and presses no tile twice.
        let is_chase = |moves: &[Switch]| {
            moves.is_sorted_by_key(|switch| switch.0 / columns)
                && !moves.iter().any(is_in_first_row)
                && self.solver.machine.standing(moves).count_used() == moves.len()
        };
        let chased_twice = !first.is_empty()
            && is_chase(first)
            && is_chase(second)
            && left_by_chase(&self.solver.setup, &self.board_after(first));
        let first_row = self.par.presses.switches().take_while(is_in_first_row);
        (chased_twice && self.par.is_proven()).then(|| first_row.map(|switch| switch.0).collect())
    }
}
