//! From a request to a run, a slice at a time.

use crate::logic::run::Run;
use crate::logic::{Answer, Explain, Generator, Search, Solver};
use crate::messages::{Message, daily, play};
use crate::store::links::{Origin, Request, TODAYS_ADDRESS, fragment};

/// Why a puzzle is being opened.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reason {
    /// It is the screen's first.
    Arrived { make_current: bool },
    /// By New puzzle or Next level, or as another day's.
    Chosen,
    /// By a change in the picker.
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
    solver: Solver,
    task: Task,
}

enum Task {
    FindPar(Box<Search>),
    Generate(Box<Generator>),
    /// The day asked for has no puzzle, for this reason.
    Refuse(Message),
}

impl Preparation {
    pub(super) fn new(request: Request, reason: Reason, solver: Solver, seed: u64) -> Self {
        let Request { setup, origin } = request;
        let generate = |generator| Task::Generate(Box::new(generator));
        let task = match origin {
            Origin::Board(lit) => Task::FindPar(Box::new(
                solver.search(setup.goal.difference(&setup.grid, lit)),
            )),
            Origin::Fresh(target) => generate(Generator::new(&solver, target, seed)),
            Origin::Level(level) => generate(Generator::level(&solver, level)),
            Origin::Daily(date) => generate(Generator::daily(&solver, date)),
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
            Task::FindPar(search) => search.progress(),
            Task::Generate(generator) => generator.progress(),
            Task::Refuse(_) => 0,
        }
    }

    /// Runs one slice, and gives the outcome once there is one.
    pub(super) fn advance(&mut self) -> Option<Result<Run, Failure>> {
        let (presses, proven) = match &mut self.task {
            Task::FindPar(search) => match search.advance()? {
                Answer::Solvable(solution) => (solution.presses(), solution.is_proven()),
                Answer::Unsolvable(_) => return Some(Err(self.unsolvable())),
            },
            Task::Generate(generator) => match generator.advance()? {
                Ok(generated) => (generated.presses(), generated.is_proven()),
                Err(error) => return Some(Err(self.unplayable(error.explain()))),
            },
            Task::Refuse(cause) => {
                return Some(Err(Failure {
                    message: cause.clone(),
                    way_on: (daily::PlayTodays.into(), TODAYS_ADDRESS.to_owned()),
                }));
            }
        };
        if presses.is_empty() {
            return Some(Err(self.unplayable(play::AlreadySolved.into())));
        }
        let goal = self.request.setup.goal;
        Some(Ok(Run::new(self.solver.clone(), goal, presses, proven)))
    }

    fn unsolvable(&self) -> Failure {
        Failure {
            message: play::Unsolvable.into(),
            way_on: (play::SeeWhy.into(), fragment("solve", &self.request.id())),
        }
    }

    fn unplayable(&self, message: Message) -> Failure {
        let address = fragment("play", &self.request.setup.query(None));
        Failure {
            message,
            way_on: (play::PlayAnother.into(), address),
        }
    }
}
