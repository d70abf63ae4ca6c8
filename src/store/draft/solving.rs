//! A draft's puzzle, the search for its answer, and its addresses.

use std::rc::Rc;

use super::Draft;
use crate::logic::{AnyAnswer, AnySearch, AnySolver, Lights, ReadOptions, Setup, States};
use crate::messages::{Joined, Message, maker, solver};
use crate::store::game::Face;
use crate::store::links::{Name, fragment};
use crate::store::solver_cache::SolverCache;

pub struct Solving {
    pub setup: Rc<Setup>,
    pub lights: Lights,
    /// The puzzle's link parameters, however long they are.
    pub query: Rc<str>,
    pub solver: AnySolver,
    solvers: SolverCache,
    pub search: Option<AnySearch>,
    pub answer: Option<AnyAnswer>,
    /// The face, where there are states to draw in it.
    face: Option<Face>,
}

impl Solving {
    pub fn new(draft: &Draft) -> Self {
        Self::begin(draft, SolverCache::default())
    }

    /// Drops any search under way, and starts one for the draft as it is now.
    pub fn restart(&mut self, draft: &Draft) {
        *self = Self::begin(draft, std::mem::take(&mut self.solvers));
    }

    fn begin(draft: &Draft, mut solvers: SolverCache) -> Self {
        let (setup, lights) = (Rc::new(draft.setup()), draft.lights());
        let solver = solvers.solver(&setup);
        let mut solving = Self {
            query: setup.query(Some(&lights)).into(),
            search: Some(solver.search(&lights)),
            answer: None,
            face: Some(draft.face).filter(|_| setup.states != States::TWO),
            setup,
            lights,
            solver,
            solvers,
        };
        solving.advance();
        solving
    }

    /// Runs one slice of the search, and says whether that ended it.
    pub fn advance(&mut self) -> Option<bool> {
        self.answer = self.search.as_mut()?.advance();
        Some(self.search.take_if(|_| self.answer.is_some()).is_some())
    }

    /// The puzzle's link parameters, unless they are past the limit.
    pub fn short_query(&self) -> Option<&str> {
        Some(&*self.query).filter(|query| query.len() <= ReadOptions::MAX_BYTES)
    }

    /// The puzzle's address on a screen whose own face is `usual`, unless it is too long to have one.
    pub fn address(&self, screen: &str, usual: Face, name: Option<&Name>) -> Option<String> {
        let plain = fragment(screen, self.short_query()?);
        let face = self.face.filter(|&face| face != usual);
        let address = Name::add_to(Face::add_to(plain, face), name);
        (address.len() <= ReadOptions::MAX_BYTES).then_some(address)
    }

    /// `Par 5.`, or why the board is no puzzle.
    pub fn par(&self) -> Result<Message, Message> {
        let solution = match &self.answer {
            Some(AnyAnswer::Solvable(solution)) => solution,
            Some(AnyAnswer::Unsolvable(_)) => return Err(maker::Unsolvable.into()),
            None => return Err(solver::Solving.into()),
        };
        match solution.total() {
            0 => Err(maker::AlreadySolved.into()),
            par if solution.is_proven() => Ok(maker::Par { par }.into()),
            par => Ok(maker::AtMost { par }.into()),
        }
    }

    /// The link that opens the board as a game on this site, with no answer showing.
    pub fn game_link(&self, site: &str, name: Option<&Name>) -> Result<String, Message> {
        self.par()?;
        let address = self.address("play", Face::Digits, name);
        Ok(site.to_owned() + &address.ok_or(solver::TooLongForLink)?)
    }

    /// The same link, after the puzzle's title if it has one.
    pub fn invitation(&self, site: &str, name: Option<&Name>) -> Result<Message, Message> {
        let title = name.map(|name| {
            maker::Invitation {
                name: name.as_str(),
            }
            .into()
        });
        let link = self.game_link(site, name)?.into();
        Ok(Message::joined(
            Joined::Lines,
            title.into_iter().chain([link]).collect(),
        ))
    }
}
