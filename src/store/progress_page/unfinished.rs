//! The unfinished games, each with its board as it stands.
//!
//! A level or a daily is saved only by its number, so its board has to be made again, in slices.

use std::rc::Rc;

use crate::logic::{Lights, Switch};
use crate::store::journey::Journey;
use crate::store::links::{Origin, PuzzleId};
use crate::store::play::{Preparation, Reason};
use crate::store::saves::{Record, Saves, Time};
use crate::store::solver_cache::SolverCache;

#[derive(Clone, PartialEq)]
pub struct Unfinished {
    pub puzzle: PuzzleId,
    pub moves: Vec<usize>,
    pub played: Option<Time>,
    /// The lights as they stand, once they are known.
    pub lights: Option<Lights>,
}

#[derive(Default)]
pub struct UnfinishedGames {
    /// The latest played first.
    pub games: Vec<Rc<Unfinished>>,
    /// The saves that the list was made from.
    saves: Option<Rc<Saves>>,
    /// How many of the games have had their turn at being made.
    done: usize,
    making: Option<Preparation>,
    solvers: SolverCache,
}

impl UnfinishedGames {
    /// Lists the games afresh if the saves have changed, and keeps the boards of those that have not.
    pub(super) fn follow(&mut self, saves: &Rc<Saves>) {
        if self.saves.replace(saves.clone()).as_ref() == Some(saves) {
            return;
        }
        let game = |record: &Record| {
            let puzzle = Journey::get().puzzle_by_id(&record.puzzle)?;
            let (moves, played) = (record.game()?.moves.clone(), record.last_played());
            let known = self
                .games
                .iter()
                .find(|game| (game.played, &game.moves, &game.puzzle) == (played, &moves, &puzzle));
            Some(known.cloned().unwrap_or_else(|| {
                Rc::new(Unfinished {
                    puzzle,
                    moves,
                    played,
                    lights: None,
                })
            }))
        };
        self.games = saves.unfinished().into_iter().filter_map(game).collect();
        (self.done, self.making) = (0, None);
    }

    pub(super) fn has_work(&self) -> bool {
        self.done < self.games.len()
    }

    pub(super) fn advance(&mut self) {
        let Some(game) = self.games.get_mut(self.done) else {
            return;
        };
        let solver = self.solvers.solver(&game.puzzle.setup);
        let start = match &game.puzzle.origin {
            _ if game.lights.is_some() => None,
            Origin::Board(start) | Origin::Journey(_, start) => Some(start.clone()),
            _ => {
                let begin =
                    || Preparation::new(game.puzzle.clone(), Reason::Chosen, solver.clone(), 0);
                let Some(made) = self.making.get_or_insert_with(begin).advance() else {
                    return;
                };
                made.ok().map(|run| run.start().clone())
            }
        };
        if let Some(mut lights) = start {
            let is_on_board = |&&number: &&usize| number < solver.machine.switch_slots();
            for &number in game.moves.iter().filter(is_on_board) {
                solver.machine.press(&mut lights, Switch(number), 1);
            }
            Rc::make_mut(game).lights = Some(lights);
        }
        (self.done, self.making) = (self.done + 1, None);
    }
}
