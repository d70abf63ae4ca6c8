//! Hints and the shown solution.
//!
//! Both come from a plan: a set of presses that wins from the board as it
//! stands. A press is its own undoing, so toggling the pressed tile in the plan
//! keeps that true. Following a shortest plan leaves a shortest plan. Any other
//! press may open a shorter way, which takes a new search to find.

use super::Run;
use crate::logic::{Answer, Move, Position, Search, TileSet};

/// A kind of help.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aid {
    Hint,
    Solution,
}

#[derive(Default)]
pub(super) struct Help {
    pub(super) was_given: bool,
    plan: TileSet,
    /// Whether a press outside the plan was made since it was found.
    strayed: bool,
    hint: Option<Position>,
    solution_shown: bool,
    search: Option<Search>,
    /// What was asked for and waits on the search.
    awaited: Option<Aid>,
}

impl Help {
    pub(super) fn new(plan: TileSet) -> Self {
        Self {
            plan,
            ..Self::default()
        }
    }
}

impl Run {
    /// Gives the aid and returns it, or else starts the search that it must wait for.
    pub(crate) fn ask_for(&mut self, aid: Aid) -> Option<Aid> {
        if self.help.strayed {
            self.help.awaited = Some(aid);
            self.start_search();
            return None;
        }
        self.help.was_given = true;
        match aid {
            Aid::Hint => self.help.hint = self.move_cursor(Move::To(self.help.plan.first()?)),
            Aid::Solution => self.help.solution_shown = true,
        }
        Some(aid)
    }

    pub(crate) fn hide_solution(&mut self) {
        let help = &mut self.help;
        (help.solution_shown, help.awaited, help.search) = (false, None, None);
    }

    /// Runs one slice of the search. Returns the aid that its end has given, if any.
    pub(crate) fn advance_search(&mut self) -> Option<Aid> {
        let help = &mut self.help;
        let answer = help.search.as_mut()?.advance()?;
        // Keeping the shorter plan lets hints make headway even where nothing is proven.
        if let Answer::Solvable(solution) = answer
            && solution.presses().len() < help.plan.len()
        {
            help.plan = solution.presses();
        }
        (help.search, help.strayed) = (None, false);
        let aid = help.awaited.take()?;
        self.ask_for(aid)
    }

    pub(super) fn keep_help_up_with(&mut self, pressed: Position) {
        let is_won = self.is_won();
        let help = &mut self.help;
        help.strayed |= !help.plan.contains(pressed);
        help.plan.toggle(pressed);
        (help.hint, help.awaited, help.search) = (None, None, None);
        help.solution_shown &= !is_won;
        if help.solution_shown && help.strayed {
            self.start_search();
        }
    }

    fn start_search(&mut self) {
        let difference = self.puzzle.difference(self.lit);
        let start = || self.solver.search(difference);
        self.help.search.get_or_insert_with(start);
    }

    pub(crate) fn search(&self) -> Option<&Search> {
        self.help.search.as_ref()
    }

    pub(crate) fn hint(&self) -> Option<Position> {
        self.help.hint
    }

    pub(crate) fn is_solution_shown(&self) -> bool {
        self.help.solution_shown
    }

    /// The presses on show: none while the solution is hidden, or is being found afresh.
    pub(crate) fn shown_presses(&self) -> TileSet {
        if self.help.solution_shown && !self.help.strayed {
            self.help.plan
        } else {
            TileSet::EMPTY
        }
    }

    /// Counts help that was given outside this run.
    pub(crate) fn count_as_helped(&mut self) {
        self.help.was_given = true;
    }

    pub(crate) fn was_helped(&self) -> bool {
        self.help.was_given
    }
}
