//! The solver's answer, in words.

use super::SolverScreen;
use crate::logic::{Answer, Goal, Solution, TileSet};
use crate::messages::{Joined, Message, solver};
use crate::store::names;

/// A longer repair is only counted.
const MOST_CHANGES_NAMED: usize = 12;
/// From here on, the number of solutions is given as a power.
const LEAST_NULLITY_AS_POWER: usize = 20;

impl SolverScreen {
    /// The answer, in a sentence.
    pub fn verdict(&self) -> Message {
        match &self.answer {
            None => solver::Solving.into(),
            Some(Answer::Unsolvable(_)) => solver::Unsolvable.into(),
            Some(Answer::Solvable(solution)) => match (solution.presses().len(), self.setup.goal) {
                (0, Goal::Off) => solver::AlreadyOff.into(),
                (0, Goal::On) => solver::AlreadyOn.into(),
                (count, _) if solution.is_proven() => solver::Proven { count }.into(),
                (count, _) => solver::NotProven { count }.into(),
            },
        }
    }

    /// How many solutions there are, or why there is none.
    pub fn explanation(&self) -> Option<Message> {
        Some(match self.answer.as_ref()? {
            Answer::Solvable(solution) if solution.is_proven() => count_solutions(solution),
            Answer::Solvable(solution) => {
                Message::from(solver::MayBeShorter).then(count_solutions(solution))
            }
            Answer::Unsolvable(proof) => {
                let (count, wrong) = (
                    proof.tiles().len(),
                    (self.difference() & proof.tiles()).len(),
                );
                solver::Proof { count, wrong }.into()
            }
        })
    }

    /// The tiles of the solution, or of the proof.
    pub fn marked_tiles(&self) -> TileSet {
        match &self.answer {
            None => TileSet::EMPTY,
            Some(Answer::Solvable(solution)) => solution.presses(),
            Some(Answer::Unsolvable(proof)) => proof.tiles(),
        }
    }

    /// A line for each of those tiles.
    pub fn marked_lines(&self) -> Vec<Message> {
        let line = |tile| {
            let (row, column) = names::row_and_column(self.setup.grid.size(), tile);
            solver::MarkedTile { row, column }.into()
        };
        self.marked_tiles().iter().map(line).collect()
    }

    /// The change that would make an unsolvable board solvable.
    pub fn suggested_repair(&self) -> Option<Message> {
        let Some(Answer::Unsolvable(proof)) = &self.answer else {
            return None;
        };
        let tiles = proof.repair();
        if tiles.len() > MOST_CHANGES_NAMED {
            return Some(solver::FarRepair { count: tiles.len() }.into());
        }
        let change = |tile| -> Message {
            let place = names::place(self.setup.grid.size(), tile);
            if self.lit.contains(tile) {
                solver::RepairOff { place }.into()
            } else {
                solver::RepairOn { place }.into()
            }
        };
        let changes = Message::list(Joined::Semicolons, tiles.iter().map(change));
        Some(solver::Repair { changes }.into())
    }

    pub(super) fn answer_as_text(&self) -> Message {
        let (puzzle, answer) = (
            self.setup.title(),
            self.verdict().then_any(self.explanation()),
        );
        let mut lines = vec![solver::CopiedAnswer { puzzle, answer }.into()];
        lines.extend(self.marked_lines());
        Message::List(Joined::Lines, lines)
    }
}

fn count_solutions(solution: &Solution) -> Message {
    match solution.nullity() {
        0 => solver::OnlySolution.into(),
        nullity @ ..LEAST_NULLITY_AS_POWER => solver::Solutions {
            nullity,
            count: 1 << nullity,
        }
        .into(),
        nullity => solver::ManySolutions { nullity }.into(),
    }
}
