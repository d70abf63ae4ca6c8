//! The solver's answer, in words.

use super::{Mode, SolverAction, SolverScreen, Step};
use crate::logic::{AnyAnswer, AnyProof, AnySolution, Goal, Piece, States, Switch};
use crate::messages::{Joined, Message, board, solver};
use crate::store::draft::Kind;
use crate::store::names;

/// From this nullity on, the number of solutions is given as a power.
const LEAST_NULLITY_AS_POWER: usize = 20;
/// The list to tick off has this many lines at a time.
const LINES_PER_PAGE: usize = 40;

/// Why there is no answer, and the label and action of a button that leads on.
type Obstacle = (Message, Option<(Message, SolverAction)>);

impl SolverScreen {
    pub(super) fn obstacle(&self) -> Option<Obstacle> {
        let go = |label: Message, step| Some((label, SolverAction::Go(step)));
        let count = self.work.draft.untaught().len();
        Some(if self.work.text.error().is_some() {
            (solver::WaitsForText.into(), None)
        } else if self.work.wiring.error.is_some() {
            (
                solver::WaitsForWiring.into(),
                go(solver::GoOnTeaching.into(), Step::Presses),
            )
        } else if count > 0 {
            (
                solver::Untaught { count }.into(),
                go(solver::GoOnTeaching.into(), Step::Presses),
            )
        } else if self.work.outdated.is_some() {
            (
                solver::WaitsForLights.into(),
                go(solver::CopyLights.into(), Step::Lights),
            )
        } else if self.solving.search.is_some() {
            (
                solver::Solving.into(),
                Some((solver::Cancel.into(), SolverAction::CancelSearch)),
            )
        } else if self.solving.answer.is_none() {
            (
                solver::Cancelled.into(),
                Some((solver::SearchAgain.into(), SolverAction::SearchAgain)),
            )
        } else {
            return None;
        })
    }

    /// The answer, if it is the answer for the player's game.
    pub(super) fn answer(&self) -> Option<&AnyAnswer> {
        self.solving
            .answer
            .as_ref()
            .filter(|_| self.obstacle().is_none())
    }

    /// The answer, while it is being followed.
    pub(super) fn shown_answer(&self) -> Option<&AnyAnswer> {
        self.answer().filter(|_| self.work.mode == Mode::Follow)
    }

    /// The answer, in a sentence.
    pub fn verdict(&self) -> Message {
        self.answer()
            .map_or(solver::NoAnswerYet.into(), |answer| self.judge(answer))
    }

    /// The same, or why there is none.
    pub(super) fn spoken_verdict(&self) -> Message {
        self.obstacle()
            .map_or_else(|| self.verdict(), |(cause, _)| cause)
    }

    pub fn has_link(&self) -> bool {
        self.address().is_some()
    }

    fn judge(&self, answer: &AnyAnswer) -> Message {
        let (AnyAnswer::Solvable(solution), setup) = (answer, &self.solving.setup) else {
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
        let lines = page.map(|&switch| match left[switch] {
            0 => (switch, self.line(switch, solution.presses[switch]), true),
            times => (switch, self.line(switch, times), false),
        });
        (
            lines.collect(),
            all.len().saturating_sub(first + LINES_PER_PAGE),
        )
    }

    /// `Row 2, column 3`, or `Dial 2, twice`.
    fn line(&self, switch: Switch, times: u8) -> Message {
        let piece = self.switch_name(switch);
        match (self.solving.setup.states, times.into()) {
            (States::TWO, _) => piece,
            (_, 2) => solver::Twice { piece }.into(),
            (_, times) => solver::Times { piece, times }.into(),
        }
    }

    pub(super) fn switch_name(&self, switch: Switch) -> Message {
        self.piece_name(self.solving.setup.panel().piece(switch))
    }

    /// Names a piece as the player sees it. Slanted rows have no columns, so there only the tiles that are drawn count.
    fn piece_name(&self, piece: Piece) -> Message {
        let grid = self.solving.setup.grid;
        let (row, column) = match piece {
            Piece::Tile(tile) => names::row_and_column(grid.size(), tile),
            Piece::Switch(Switch(index)) => return board::Switch { number: index + 1 }.into(),
        };
        match self.work.draft.kind() {
            Kind::Dials => solver::Dial { number: column }.into(),
            Kind::Row | Kind::Ring => solver::Light { number: column }.into(),
            Kind::Hexagon => {
                let is_drawn = |&before: &usize| grid.has(grid.size().position(row - 1, before));
                let number = (0..column).filter(is_drawn).count();
                solver::SlantedTile { row, number }.into()
            }
            Kind::Grid | Kind::Levers => solver::Tile { row, column }.into(),
        }
    }

    /// For a board that cannot be solved: where a slip in copying could be.
    pub fn advice(&self) -> Option<Message> {
        let Some(AnyAnswer::Unsolvable(proof)) = self.shown_answer() else {
            return None;
        };
        Some(match proof.mends().len() {
            0 => solver::NoSingleMend.into(),
            count => solver::Mends { count }.into(),
        })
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
        let (setup, tiles) = (&self.solving.setup, proof.weights.support());
        if setup.states == States::TWO {
            let wrong = (self.solving.lights.differences(&setup.goal_lights()) & tiles).len();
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
    pub(super) fn answer_as_text(&self) -> Result<Message, Message> {
        let whole = self.answer().ok_or_else(|| self.spoken_verdict())?;
        let (puzzle, answer) = (
            self.named_setup().title(),
            self.judge(whole).then(self.explain(whole)),
        );
        let mut lines = vec![solver::CopiedAnswer { puzzle, answer }.into()];
        match whole {
            AnyAnswer::Solvable(solution) => lines.extend(
                solution
                    .presses
                    .switches()
                    .map(|switch| self.line(switch, solution.presses[switch])),
            ),
            AnyAnswer::Unsolvable(proof) => lines.extend(
                proof
                    .weights
                    .support()
                    .iter()
                    .map(|light| self.piece_name(Piece::Tile(light))),
            ),
        }
        Ok(Message::joined(Joined::Lines, lines))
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
