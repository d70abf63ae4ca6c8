//! From a request to a run, a slice at a time.

use crate::logic::any::Lights;
use crate::logic::generator::{AnyGenerator, Dealt};
use crate::logic::run::Run;
use crate::logic::solver::AnySolver;
use crate::logic::{AnySearch, Explain};
use crate::messages::{Message, daily, play};
use crate::store::links::{Origin, Request, TODAYS_ADDRESS, fragment};

/// Why a puzzle is being opened.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reason {
    /// The player has just come to the screen.
    Arrived { make_current: bool },
    /// The player chose New puzzle, Next level or another day.
    Chosen,
    /// The player changed a field of the picker.
    Picked,
}

/// Why a puzzle cannot be played.
#[derive(Clone, PartialEq)]
pub struct Failure {
    pub message: Message,
    /// The label and the address of a link that leads on from here.
    pub way_on: (Message, String),
}

pub(super) struct Preparation {
    pub(super) request: Request,
    pub(super) reason: Reason,
    solver: AnySolver,
    task: Task,
}

enum Task {
    FindPar(Lights, AnySearch),
    Generate(Box<AnyGenerator>),
    /// The day asked for has no puzzle, for this reason.
    Refuse(Message),
}

impl Preparation {
    /// The seed decides a random puzzle.
    pub(super) fn new(request: Request, reason: Reason, solver: AnySolver, seed: u64) -> Self {
        let generate = |generator| Task::Generate(Box::new(generator));
        let task = match request.origin {
            Origin::Fresh(target) => generate(AnyGenerator::new(&solver, target, seed)),
            Origin::Level(level) => generate(AnyGenerator::level(&solver, level)),
            Origin::Daily(date) => generate(AnyGenerator::daily(&solver, date)),
            Origin::Board(ref start) | Origin::Journey(_, ref start) => {
                Task::FindPar(start.clone(), solver.search(start))
            }
        };
        Self {
            request,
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
    pub(super) fn advance(&mut self) -> Option<Result<Run, Failure>> {
        let dealt = match &mut self.task {
            Task::FindPar(start, search) => match search.advance_to_solution()? {
                Some(solution) => Dealt {
                    start: start.clone(),
                    proven: solution.is_proven(),
                    solution: solution.presses,
                },
                None => return Some(Err(self.unsolvable())),
            },
            Task::Generate(generator) => match generator.advance()? {
                Ok(dealt) => dealt,
                Err(error) => return Some(Err(self.unplayable(error.explain()))),
            },
            Task::Refuse(cause) => {
                return Some(Err(Failure {
                    message: cause.clone(),
                    way_on: (daily::PlayTodays.into(), TODAYS_ADDRESS.to_owned()),
                }));
            }
        };
        if dealt.solution.total() == 0 {
            return Some(Err(self.unplayable(play::AlreadySolved.into())));
        }
        Some(Ok(Run::new(self.solver.clone(), dealt)))
    }

    fn unsolvable(&self) -> Failure {
        Failure {
            message: play::Unsolvable.into(),
            way_on: (play::SeeWhy.into(), fragment("solve", &self.request.id())),
        }
    }

    fn unplayable(&self, message: Message) -> Failure {
        let setup = &self.request.setup;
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
