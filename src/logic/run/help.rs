//! Hints and the shown solution.
//!
//! Both come from a plan: presses that win from the board as it stands.
//! Subtracting each press from the plan, modulo the number of states,
//! keeps that true. Following a shortest plan leaves a shortest plan. Any other
//! press may open a shorter way, which takes a new search to find.

use super::Run;
use crate::logic::coach::{Hint, Situation};
use crate::logic::{AnySearch, Presses, Switch};

/// A kind of help.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aid {
    Hint,
    Solution,
}

pub(super) struct Help {
    pub(super) was_given: bool,
    plan: Presses,
    /// Whether a press outside the plan was made since it was found.
    strayed: bool,
    hint: Option<Hint>,
    solution_shown: bool,
    search: Option<AnySearch>,
    /// What was asked for and waits on the search.
    awaited: Option<Aid>,
}

impl Help {
    pub(super) fn new(plan: Presses) -> Self {
        Self {
            plan,
            was_given: false,
            strayed: false,
            hint: None,
            solution_shown: false,
            search: None,
            awaited: None,
        }
    }
}

impl Run {
    /// Gives the aid and returns it. If the plan is out of date, it starts a search instead, and
    /// the aid is given when that ends.
    pub(crate) fn ask_for(&mut self, aid: Aid) -> Option<Aid> {
        if self.help.strayed {
            self.help.awaited = Some(aid);
            self.start_search();
            return None;
        }
        self.help.was_given = true;
        match aid {
            Aid::Hint => {
                let situation = Situation {
                    setup: self.setup(),
                    machine: self.machine(),
                    lights: &self.lights,
                    plan: &self.help.plan,
                    made: &self.standing_presses(),
                };
                let hint = situation.hint()?;
                self.select(hint.switch);
                self.help.hint = Some(hint);
            }
            Aid::Solution => self.help.solution_shown = true,
        }
        Some(aid)
    }

    pub(crate) fn hide_solution(&mut self) {
        let help = &mut self.help;
        (help.solution_shown, help.awaited, help.search) = (false, None, None);
    }

    /// Runs one slice of the search. If that ends it and an aid was waiting, it gives and returns the aid.
    pub(crate) fn advance_search(&mut self) -> Option<Aid> {
        let help = &mut self.help;
        let answer = help.search.as_mut()?.advance_to_solution()?;
        // Keeping the shorter plan lets hints make headway even where nothing is proven.
        if let Some(solution) = answer
            && solution.total() < help.plan.total()
        {
            help.plan = solution.presses;
        }
        (help.search, help.strayed) = (None, false);
        let aid = help.awaited.take()?;
        self.ask_for(aid)
    }

    /// Subtracts a press from the plan, and drops the hint and any search for the board before it.
    pub(super) fn update_help(&mut self, pressed: Switch, times: u8) {
        let (is_won, states) = (self.is_won(), self.setup().states);
        let help = &mut self.help;
        help.strayed |= help.plan[pressed] < times;
        help.plan[pressed] = states.gap(times, help.plan[pressed]);
        (help.hint, help.awaited, help.search) = (None, None, None);
        help.solution_shown &= !is_won;
        if help.solution_shown && help.strayed {
            self.start_search();
        }
    }

    fn start_search(&mut self) {
        let start = || self.solver.search(&self.lights);
        self.help.search.get_or_insert_with(start);
    }

    pub(crate) fn search(&self) -> Option<&AnySearch> {
        self.help.search.as_ref()
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.help.hint.as_ref()
    }

    pub(crate) fn is_solution_shown(&self) -> bool {
        self.help.solution_shown
    }

    /// The presses on show: none while the solution is hidden, or is being found afresh.
    pub(crate) fn shown_presses(&self) -> Presses {
        if self.help.solution_shown && !self.help.strayed {
            self.help.plan.clone()
        } else {
            Presses::zeros(0)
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
