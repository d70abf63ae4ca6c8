//! The solver's answer, in words.

use super::{Edit, Kind, Mode, SolverScreen};
use crate::logic::{AnyAnswer, AnyProof, AnySolution, Goal, Piece, States, Switch};
use crate::messages::{Joined, Message, board, solver};
use crate::store::names;

/// A longer repair is only counted.
const MOST_CHANGES_NAMED: usize = 12;
/// From this nullity on, the number of solutions is given as a power.
const LEAST_NULLITY_AS_POWER: usize = 20;
/// The list to tick off has this many lines at a time.
const LINES_PER_PAGE: usize = 40;

impl SolverScreen {
    /// The answer, unless it is still being sought, or is for an older board than the text's.
    pub(super) fn answer(&self) -> Option<&AnyAnswer> {
        self.answer.as_ref().filter(|_| !self.is_withdrawn())
    }

    pub fn is_withdrawn(&self) -> bool {
        self.text.error().is_some()
    }

    /// The answer, while it is being followed.
    pub(super) fn shown_answer(&self) -> Option<&AnyAnswer> {
        self.answer().filter(|_| self.mode == Mode::Follow)
    }

    /// The answer, in a sentence. A board that is still being entered is never called unsolvable.
    pub fn verdict(&self) -> Message {
        match self.answer() {
            _ if self.is_making() => self.par_or_fault().unwrap_or_else(|fault| fault),
            None => self.waiting(),
            Some(AnyAnswer::Unsolvable(_)) if self.mode != Mode::Follow => {
                solver::NoAnswerYet.into()
            }
            Some(answer) => self.judge(answer),
        }
    }

    /// Why there is no answer yet.
    pub(super) fn waiting(&self) -> Message {
        match self.is_withdrawn() {
            true => solver::WaitsForText.into(),
            false => solver::Solving.into(),
        }
    }

    fn judge(&self, answer: &AnyAnswer) -> Message {
        let (AnyAnswer::Solvable(solution), setup) = (answer, &self.draft.setup) else {
            return solver::Unsolvable.into();
        };
        match (solution.total(), &setup.goal, setup.states) {
            (0, Goal::All(0), States::TWO) => solver::AlreadyOff.into(),
            (0, Goal::All(_), States::TWO) => solver::AlreadyOn.into(),
            (0, ..) => solver::AlreadyThere.into(),
            (count, ..) if solution.is_proven() => solver::Proven { count }.into(),
            (count, ..) => solver::NotProven { count }.into(),
        }
    }

    /// The page of the list that has the next press: each switch, its line, and whether it is done.
    /// It also gives how many lines come after that page.
    pub fn checklist(&self) -> (Vec<(Switch, Message, bool)>, usize) {
        let Some(AnyAnswer::Solvable(solution)) = self.shown_answer() else {
            return Default::default();
        };
        let (all, left): (Vec<_>, _) = (solution.presses.switches().collect(), self.rings());
        let next = all.iter().position(|&switch| left[switch] > 0);
        let first = next.unwrap_or(all.len().saturating_sub(1)) / LINES_PER_PAGE * LINES_PER_PAGE;
        let page = all[first..].iter().take(LINES_PER_PAGE);
        let lines = page.map(|&switch| (switch, self.line(solution, switch), left[switch] == 0));
        (
            lines.collect(),
            all.len().saturating_sub(first + LINES_PER_PAGE),
        )
    }

    /// `Row 2, column 3`, or `Dial 2, twice`.
    fn line(&self, solution: &AnySolution, switch: Switch) -> Message {
        let piece = self.piece_name(self.draft.setup.panel().piece(switch));
        match (self.draft.setup.states, solution.presses[switch].into()) {
            (States::TWO, _) => piece,
            (_, 2) => solver::Twice { piece }.into(),
            (_, times) => solver::Times { piece, times }.into(),
        }
    }

    fn piece_name(&self, piece: Piece) -> Message {
        let (row, column) = match piece {
            Piece::Tile(tile) => names::row_and_column(self.draft.setup.grid.size(), tile),
            Piece::Switch(switch) => {
                return board::Switch {
                    number: switch.0 + 1,
                }
                .into();
            }
        };
        match self.draft.kind {
            Kind::Dials => solver::Dial { number: column }.into(),
            Kind::Row | Kind::Ring => solver::Light { number: column }.into(),
            _ => solver::Tile { row, column }.into(),
        }
    }

    /// What to check on a board that cannot be solved.
    pub fn advice(&self) -> Option<Message> {
        let Some(AnyAnswer::Unsolvable(proof)) = self.shown_answer() else {
            return None;
        };
        Some(match proof.mends().len() {
            0 => solver::NoSingleMend.into(),
            count => solver::Mends { count }.into(),
        })
    }

    /// The change that would make an unsolvable board solvable: in words, and as an edit.
    pub fn repair(&self) -> Option<(Message, Edit)> {
        let Some(AnyAnswer::Unsolvable(proof)) = self.shown_answer() else {
            return None;
        };
        let (setup, tiles) = (&self.draft.setup, proof.repair.support());
        let change = |light| -> Message {
            let place = names::place(&setup.panel(), Piece::Tile(light));
            match (
                setup.states,
                setup
                    .states
                    .add(self.draft.lights[light], proof.repair[light]),
            ) {
                (States::TWO, 0) => solver::RepairOff { place }.into(),
                (States::TWO, _) => solver::RepairOn { place }.into(),
                (_, state) => solver::RepairTo {
                    place,
                    state: state.into(),
                }
                .into(),
            }
        };
        let words = match tiles.len() {
            ..=MOST_CHANGES_NAMED => solver::Repair {
                changes: Message::list(Joined::Semicolons, tiles.iter().map(change)),
            }
            .into(),
            count => solver::FarRepair { count }.into(),
        };
        Some((words, Edit::Repair(proof.repair.clone())))
    }

    /// The mathematics: how many solutions there are, or why there is none.
    pub fn details(&self) -> Option<Message> {
        self.shown_answer().map(|answer| self.explain(answer))
    }

    fn explain(&self, answer: &AnyAnswer) -> Message {
        match answer {
            AnyAnswer::Solvable(solution) if solution.is_proven() => {
                Message::from(solver::NoneShorter).then_any(count_solutions(solution))
            }
            AnyAnswer::Solvable(solution) => {
                Message::from(solver::MayBeShorter).then_any(count_solutions(solution))
            }
            AnyAnswer::Unsolvable(proof) => self.explain_proof(proof),
        }
    }

    fn explain_proof(&self, proof: &AnyProof) -> Message {
        let (setup, tiles) = (&self.draft.setup, proof.weights.support());
        if setup.states == States::TWO {
            let wrong = (self.draft.lights.differences(&setup.goal_lights()) & tiles).len();
            return solver::Proof {
                count: tiles.len(),
                wrong,
            }
            .into();
        }
        let weights = tiles.iter().map(|light| usize::from(proof.weights[light]));
        solver::WeightedProof {
            weights: Message::list(Joined::Commas, weights),
            states: setup.states.count().into(),
        }
        .into()
    }

    /// The verdict, and then a line for each piece of the solution or of the proof.
    pub(super) fn answer_as_text(&self) -> Option<Message> {
        let whole = self.answer()?;
        let (puzzle, answer) = (
            self.draft.setup.title(),
            self.judge(whole).then(self.explain(whole)),
        );
        let mut lines = vec![solver::CopiedAnswer { puzzle, answer }.into()];
        match whole {
            AnyAnswer::Solvable(solution) => lines.extend(
                solution
                    .presses
                    .switches()
                    .map(|switch| self.line(solution, switch)),
            ),
            AnyAnswer::Unsolvable(proof) => lines.extend(
                proof
                    .weights
                    .support()
                    .iter()
                    .map(|light| self.piece_name(Piece::Tile(light))),
            ),
        }
        Some(Message::joined(Joined::Lines, lines))
    }
}

/// Solutions are counted only when the puzzle has two states.
fn count_solutions(solution: &AnySolution) -> Option<Message> {
    Some(match solution.nullity()? {
        0 => solver::OnlySolution.into(),
        nullity @ ..LEAST_NULLITY_AS_POWER => solver::Solutions {
            nullity,
            count: 1 << nullity,
        }
        .into(),
        nullity => solver::ManySolutions { nullity }.into(),
    })
}
