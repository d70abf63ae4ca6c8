//! What a win comes to.

use super::Play;
use crate::logic::run::{Run, most_for_two_stars};
use crate::messages::{Message, result};
use crate::store::saves::{Best, FirstWin};

/// What the result card shows.
#[derive(Clone, PartialEq)]
pub struct Win {
    pub result: Best,
    /// The most moves that earn three stars, and two.
    pub limits: [usize; 2],
    /// An earlier result on this puzzle, if it was better.
    pub better: Option<Best>,
}

impl Win {
    /// `Perfect: 7 moves`.
    pub fn headline(&self) -> Message {
        let moves = self.result.moves;
        match (self.result.helped, self.result.stars) {
            (true, _) => result::Helped { moves }.into(),
            (false, 3) => result::Perfect { moves }.into(),
            (false, _) => result::Solved { moves }.into(),
        }
    }
}

pub(super) fn result_of(run: &Run) -> Best {
    Best {
        moves: run.moves().len(),
        par: run.par(),
        stars: run.stars(),
        helped: run.was_helped(),
    }
}

impl Play {
    /// The result, once the puzzle is won.
    pub fn result(&self) -> Option<Best> {
        let run = self.run.as_ref().filter(|run| run.is_won())?;
        Some(self.earlier_win.unwrap_or(result_of(run)))
    }

    pub fn win(&self) -> Option<Win> {
        let (result, par) = (self.result()?, self.run.as_ref()?.best_known());
        let best = self.saves.best(&self.puzzle.to_string());
        Some(Win {
            limits: [par, most_for_two_stars(par)],
            better: best.filter(|best| (best.helped, best.moves) < (result.helped, result.moves)),
            result,
        })
    }

    /// The first win of the daily puzzle on screen. It stays in view during a replay, and Share gives it.
    pub fn first_win_of_day(&self) -> Option<FirstWin> {
        self.saves.daily(self.puzzle.date()?)?.first_win()
    }

    /// The result to beat, on a puzzle that is being played again.
    pub fn result_to_beat(&self) -> Option<Best> {
        self.run.as_ref().filter(|run| !run.is_won())?;
        self.saves.best(&self.puzzle.to_string())
    }
}
