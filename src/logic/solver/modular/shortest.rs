//! Makes one solution the shortest. It first finds a short choice in every part, and then searches each for a shorter.
//!
//! Under the goal `same` there is one of these for each state, and they share a bound. Only the most promising
//! is searched in full. Each other need only be shown to be no shorter, which takes far less work.

use super::annealing::Annealing;
use super::branch_and_bound::BranchAndBound;
use super::information_sets::InformationSets;
use super::part::Part;
use super::row::{Ring, Row};
use super::walk::Walk;
use crate::logic::solver::PROVEN_NULLITY;
use crate::logic::solver::budget::Budget;

/// A part with this many solutions or fewer is always searched in full.
const MOST_PROVEN: u64 = 1 << PROVEN_NULLITY;

/// The work of beginning a search, for each switch.
const SETTING_UP: usize = 2_000;

/// With fewer solutions than this, it is quicker to try them all than to look for a shortcut.
const FEW: u64 = 1 << 12;
/// The work of one solution in a branch and bound, which information sets must beat in their worst case.
/// The `enumeration` and `states` benchmarks chose it.
const TRYING: u64 = 4;

enum Stage {
    Walk(Walk),
    Annealing(Annealing),
    Sets(InformationSets),
    Search(Box<BranchAndBound>),
}

struct Known {
    guess: Row,
    best: Row,
    /// No choice has fewer presses than this.
    floor: usize,
    /// Whether it has been searched with no bound but its guess. Only that says which of two equal choices is the answer.
    is_searched: bool,
}

pub(super) struct Shortest {
    ring: Ring,
    /// The solution that it began with.
    start: Row,
    /// What is known of each part that has had its guess.
    known: Vec<Known>,
    /// The shortest choice so far within the current part.
    best: Row,
    stage: Option<Stage>,
    /// The part that is being searched, and the presses that its search looks below.
    searching: Option<(usize, usize)>,
    /// The work that each stage may take for each switch of a larger part.
    effort: usize,
    /// Whether each search has run to its end.
    pub(super) proven: bool,
}

impl Shortest {
    pub(super) fn new(ring: Ring, start: Row, effort: usize) -> Self {
        Self {
            ring,
            start,
            known: Vec::new(),
            best: Row::default(),
            stage: None,
            searching: None,
            effort,
            proven: true,
        }
    }

    /// The shortest solution so far.
    pub(super) fn presses(&self, parts: &[Part]) -> Row {
        let mut presses = self.start.clone();
        for (part, known) in parts.iter().zip(&self.known) {
            for (index, &switch) in part.switches.iter().enumerate() {
                presses.set(switch, known.best.get(index));
            }
        }
        presses
    }

    /// Finds a short choice in each part. A good one ends most branches of the search early.
    pub(super) fn guess(&mut self, parts: &[Part], budget: &mut Budget) -> Option<()> {
        while let Some(part) = parts.get(self.known.len()) {
            budget.check()?;
            if self.stage.is_none() {
                self.best = part.within(&self.start);
                let allowed = self.effort * part.switches.len();
                self.stage = Some(if part.solutions() <= MOST_PROVEN {
                    let generators = part
                        .generators
                        .iter()
                        .map(|generator| generator.row.clone())
                        .collect();
                    let work = allowed.min(part.solutions() as usize / 32);
                    Stage::Walk(Walk::new(
                        self.ring,
                        &self.best,
                        generators,
                        Row::total,
                        work,
                    ))
                } else {
                    Stage::Annealing(Annealing::new(self.ring, part, &self.best, allowed))
                });
            }
            self.finish_stage(part, budget)?;
            self.known.push(Known {
                guess: self.best.clone(),
                best: self.best.clone(),
                floor: 0,
                is_searched: false,
            });
        }
        Some(())
    }

    /// Finds the shortest solution, unless that has `to_beat` presses or more.
    pub(super) fn search(
        &mut self,
        parts: &[Part],
        to_beat: usize,
        budget: &mut Budget,
    ) -> Option<()> {
        while let Some((index, bound)) = self.searching.or_else(|| self.next_search(to_beat)) {
            budget.check()?;
            let part = &parts[index];
            if self.searching.replace((index, bound)).is_none() {
                budget.spend(SETTING_UP * part.switches.len());
                self.best = self.known[index].guess.clone();
                self.stage = Some(self.first_search(part, bound));
            }
            let is_bounded = matches!(self.stage, Some(Stage::Sets(_)));
            self.finish_stage(part, budget)?;
            let known = &mut self.known[index];
            known.is_searched = !is_bounded || bound == known.guess.total();
            known.best = self.best.clone();
            known.floor = known
                .best
                .total()
                .min(if is_bounded { bound } else { usize::MAX });
            self.searching = None;
        }
        Some(())
    }

    /// The part to search next and its bound, unless the answer is known or cannot be under `to_beat`.
    fn next_search(&self, to_beat: usize) -> Option<(usize, usize)> {
        let mut bounds: Vec<_> = self.known.iter().map(|known| known.best.total()).collect();
        let Some(spare) = bounds.iter().sum::<usize>().checked_sub(to_beat) else {
            let index = self.known.iter().position(|known| !known.is_searched)?;
            return Some((index, self.known[index].guess.total()));
        };
        // The presses that it has to spare go to the longest parts, which are the slowest to search.
        let is_open = |bounds: &[usize], index: usize| bounds[index] > self.known[index].floor;
        for _ in 0..spare {
            let open = (0..bounds.len()).filter(|&index| is_open(&bounds, index));
            let longest = open.max_by_key(|&index| bounds[index])?;
            bounds[longest] -= 1;
        }
        let index = (0..bounds.len()).find(|&index| is_open(&bounds, index))?;
        Some((index, bounds[index]))
    }

    fn first_search(&self, part: &Part, bound: usize) -> Stage {
        let work = TRYING * part.solutions().min(MOST_PROVEN);
        let sets = (FEW..=MOST_PROVEN)
            .contains(&part.solutions())
            .then(|| InformationSets::within(work, self.ring, part, &self.best, bound));
        sets.flatten().map_or_else(
            || {
                Stage::Search(Box::new(BranchAndBound::new(
                    self.ring,
                    part,
                    part.within(&self.start),
                )))
            },
            Stage::Sets,
        )
    }

    fn finish_stage(&mut self, part: &Part, budget: &mut Budget) -> Option<()> {
        let best = &mut self.best;
        match self.stage.as_mut()? {
            Stage::Walk(walk) => walk.advance(best, budget)?,
            Stage::Annealing(annealing) => annealing.advance(best, budget)?,
            Stage::Sets(sets) => sets.advance(best, budget)?,
            Stage::Search(search)
                if part.solutions() <= MOST_PROVEN
                    || search.work < self.effort * part.switches.len() =>
            {
                search.advance(part, best, budget)?
            }
            Stage::Search(_) => self.proven = false,
        }
        self.stage = None;
        Some(())
    }

    /// How far it has come, out of 100.
    pub(super) fn progress(&self, parts: &[Part]) -> usize {
        let (guessing, searching) = match (&self.stage, self.searching) {
            (Some(Stage::Annealing(annealing)), _) => (annealing.progress(), 0),
            (Some(Stage::Search(search)), Some((index, _))) => (0, search.progress(&parts[index])),
            (Some(Stage::Sets(sets)), _) => (0, sets.progress()),
            _ => (0, 0),
        };
        let begun = self.known.iter().filter(|known| known.floor > 0).count();
        let (guessed, searched) = (100 * self.known.len() + guessing, 100 * begun + searching);
        ((guessed + 2 * searched) / (3 * parts.len()).max(1)).min(100)
    }
}
