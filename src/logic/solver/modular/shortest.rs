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

pub(super) struct Shortest {
    ring: Ring,
    /// The solution that it began with.
    start: Row,
    /// A short choice for each part that has one yet, and for each part that has been searched, the outcome.
    guesses: Vec<Row>,
    searched: Vec<Row>,
    /// The shortest choice so far within the current part.
    best: Row,
    stage: Option<Stage>,
    /// For each part, the presses that its search looks below. It is empty until the searches begin.
    bounds: Vec<usize>,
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
            guesses: Vec::new(),
            searched: Vec::new(),
            best: Row::default(),
            stage: None,
            bounds: Vec::new(),
            effort,
            proven: true,
        }
    }

    /// The shortest solution so far.
    pub(super) fn presses(&self, parts: &[Part]) -> Row {
        let mut presses = self.start.clone();
        for (part, choice) in parts.iter().zip(
            self.searched
                .iter()
                .chain(&self.guesses[self.searched.len()..]),
        ) {
            for (index, &switch) in part.switches.iter().enumerate() {
                presses.set(switch, choice.get(index));
            }
        }
        presses
    }

    /// Finds a short choice in each part. A good one ends most branches of the search early.
    pub(super) fn guess(&mut self, parts: &[Part], budget: &mut Budget) -> Option<()> {
        while let Some(part) = parts.get(self.guesses.len()) {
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
            self.guesses.push(self.best.clone());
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
        let totals = |choices: &[Row]| choices.iter().map(Row::total).collect::<Vec<_>>();
        if self.bounds.is_empty() {
            // The presses that it has to spare go to the longest parts, which are the slowest to search.
            self.bounds = totals(&self.guesses);
            for _ in to_beat..self.presses(parts).total() {
                self.bounds
                    .iter_mut()
                    .max()
                    .into_iter()
                    .for_each(|bound| *bound = bound.saturating_sub(1));
            }
        }
        self.search_each_part(parts, budget)?;
        let has_beaten_a_bound = totals(&self.searched)
            .iter()
            .zip(&self.bounds)
            .any(|(total, bound)| total < bound);
        if has_beaten_a_bound && self.bounds != totals(&self.guesses) {
            (self.bounds, self.searched) = (totals(&self.guesses), Vec::new());
            self.search_each_part(parts, budget)?;
        }
        Some(())
    }

    fn search_each_part(&mut self, parts: &[Part], budget: &mut Budget) -> Option<()> {
        while let Some(part) = parts.get(self.searched.len()) {
            budget.check()?;
            if self.stage.is_none() {
                budget.spend(SETTING_UP * part.switches.len());
                self.best = self.guesses[self.searched.len()].clone();
                let bound = self.bounds[self.searched.len()];
                let sets = (FEW..=MOST_PROVEN).contains(&part.solutions()).then(|| {
                    InformationSets::within(
                        TRYING * part.solutions(),
                        self.ring,
                        part,
                        &self.best,
                        bound,
                    )
                });
                self.stage = Some(match sets.flatten() {
                    Some(sets) => Stage::Sets(sets),
                    None => Stage::Search(Box::new(BranchAndBound::new(
                        self.ring,
                        part,
                        part.within(&self.start),
                    ))),
                });
            }
            self.finish_stage(part, budget)?;
            self.searched.push(self.best.clone());
        }
        Some(())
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
        let (guessing, searching) = match &self.stage {
            Some(Stage::Annealing(annealing)) => (annealing.progress(), 0),
            Some(Stage::Search(search)) => (0, search.progress(&parts[self.searched.len()])),
            Some(Stage::Sets(sets)) => (0, sets.progress()),
            Some(Stage::Walk(_)) | None => (0, 0),
        };
        let (guessed, searched) = (
            100 * self.guesses.len() + guessing,
            100 * self.searched.len() + searching,
        );
        (guessed + 2 * searched) / (3 * parts.len()).max(1)
    }
}
