//! Turns a puzzle's id into a run, a slice at a time.

use crate::logic::run::Run;
use crate::logic::{AnySearch, AnySolver, Date, Explain, Generator, Lights, Wanted};
use crate::messages::{Message, daily, play};
use crate::store::links::{Origin, PuzzleId, TODAYS_ADDRESS, fragment};

/// Why a puzzle is being opened.
#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    /// The player has just come to the screen.
    Arrived { make_current: bool },
    /// The player chose New puzzle, Next level or another day.
    Chosen,
    /// The player changed a field of the picker.
    Picked,
    /// The player will practise before this day's puzzle.
    Practice(Date),
}

/// Why a puzzle cannot be played.
#[derive(Clone, PartialEq)]
pub struct Failure {
    pub message: Message,
    /// The label and the address of a link that leads on from here.
    pub way_on: (Message, String),
}

pub struct Preparation {
    pub(super) puzzle: PuzzleId,
    pub(super) reason: Reason,
    solver: AnySolver,
    task: Task,
}

enum Task {
    FindPar(Lights, Box<AnySearch>),
    Generate(Box<Generator>),
    /// The day asked for has no puzzle, for this reason.
    Refuse(Message),
}

impl Preparation {
    /// The seed decides a random puzzle.
    pub(crate) fn new(puzzle: PuzzleId, reason: Reason, solver: AnySolver, seed: u64) -> Self {
        let generate =
            |wanted| Task::Generate(Box::new(Generator::with_solver(solver.clone(), wanted)));
        let task = match puzzle.origin {
            Origin::Fresh(hardness) => generate(Wanted::Random(hardness, seed)),
            Origin::Level(level) => generate(Wanted::Level(level)),
            Origin::Daily(date) => generate(Wanted::Daily(date)),
            Origin::Board(ref start) | Origin::Journey(_, ref start) => {
                Task::FindPar(start.clone(), Box::new(solver.search(start)))
            }
        };
        Self {
            puzzle,
            reason,
            solver,
            task,
        }
    }

    pub(super) fn refused_for(self, cause: Option<Message>) -> Self {
        let task = cause.map_or(self.task, Task::Refuse);
        Self { task, ..self }
    }

    pub(super) fn percent_done(&self) -> u8 {
        match &self.task {
            Task::FindPar(_, search) => search.progress(),
            Task::Generate(generator) => generator.progress(),
            Task::Refuse(_) => 0,
        }
    }

    /// Runs one slice, and gives the outcome once there is one.
    pub(crate) fn advance(&mut self) -> Option<Result<Run, Failure>> {
        let (start, solution) = match &mut self.task {
            Task::FindPar(start, search) => match search.advance_to_solution()? {
                Some(solution) => (start.clone(), solution),
                None => return Some(Err(self.unsolvable())),
            },
            Task::Generate(generator) => match generator.advance()? {
                Ok(generated) => (generated.puzzle.start, generated.solution),
                Err(error) => return Some(Err(self.unplayable(error.explain()))),
            },
            Task::Refuse(cause) => {
                return Some(Err(Failure {
                    message: cause.clone(),
                    way_on: (daily::PlayTodays.into(), TODAYS_ADDRESS.to_owned()),
                }));
            }
        };
        if solution.total() == 0 {
            return Some(Err(self.unplayable(play::AlreadySolved.into())));
        }
        Some(Ok(Run::new(self.solver.clone(), start, solution)))
    }

    fn unsolvable(&self) -> Failure {
        Failure {
            message: play::Unsolvable.into(),
            way_on: (
                play::SeeWhy.into(),
                fragment("solve", &self.puzzle.to_string()),
            ),
        }
    }

    fn unplayable(&self, message: Message) -> Failure {
        let setup = &self.puzzle.setup;
        let query = match setup.tied_to_board() {
            Some(_) => setup.as_offered().query(None),
            None => setup.query(None),
        };
        let address = fragment("play", &query);
        Failure {
            message,
            way_on: (play::PlayAnother.into(), address),
        }
    }
}
