//! The solver for three to nine states.
//!
//! One elimination gives a solution and the presses that change nothing. Adding those to the
//! solution gives all the others, and the shortest is sought among them all together: the shortest
//! modulo 2 and modulo 3 do not combine into the shortest modulo 6.
//!
//! | Module | Does |
//! | --- | --- |
//! | [`howell`] | Eliminates modulo k, where division can fail |
//! | [`part`] | Splits the switches into sets whose presses can be chosen separately |
//! | [`shortest`] | Chooses the searches for each part |
//! | [`walk`] | Finds a short solution to beat, by information-set decoding |
//! | [`annealing`] | Does that for a part with too many solutions to try, where it may be the answer |
//! | [`information_sets`] | Where a part has few switches for its solutions, tries only the solutions that are short on one of several disjoint sets |
//! | [`branch_and_bound`], [`folding`] | Otherwise weigh every solution that could still be shorter |
//! | [`proof`] | Eliminates the transposed system, for the weights and the repair |

mod annealing;
mod branch_and_bound;
mod folding;
mod howell;
mod information_sets;
mod lanes;
mod part;
mod proof;
mod row;
mod shortest;
mod walk;

use howell::Howell;
use part::Part;
use proof::ProofSearch;
use row::{Ring, Row};
use shortest::Shortest;

use super::budget::Budget;
use super::{AnyProof, AnySolution};
use crate::logic::{Lights, Machine, Presses, Switch};

/// The work for each switch, and each stage, of a part that is too large to search in full.
const EFFORT: usize = 200_000;
/// The share of the progress that stands for the elimination, out of 100.
const ELIMINATION_SHARE: usize = 20;

pub(super) struct ModularSearch {
    machine: Machine,
    /// What the presses must add to the lights. Any one of these will do.
    needs: Vec<Lights>,
    effects: Howell,
    parts: Option<Vec<Part>>,
    needs_begun: usize,
    /// A search for each need that presses can make, by the need's index. Once all have guessed, the most promising is first.
    searches: Vec<(usize, Shortest)>,
    is_ordered: bool,
    searches_done: usize,
    /// The shortest solution so far, and its need. Of two that are as short, the earlier need's counts.
    best: Option<(usize, Row)>,
    /// The remainder of the first need that no presses can make, and the search for a proof of that.
    proof: Option<(Row, ProofSearch)>,
}

impl ModularSearch {
    pub(super) fn new(machine: Machine, needs: Vec<Lights>) -> Self {
        let ring = Ring::new(machine.states());
        Self {
            effects: Howell::new(ring, machine.switch_slots(), machine.grid().size().area()),
            machine,
            needs,
            parts: None,
            needs_begun: 0,
            searches: Vec::new(),
            is_ordered: false,
            searches_done: 0,
            best: None,
            proof: None,
        }
    }

    /// Works on the proof for one slice. Call it only after `advance_to_solution` has found no solution.
    pub(super) fn advance_to_proof(&mut self) -> Option<AnyProof> {
        let (machine, budget) = (&self.machine, &mut Budget::slice());
        let (left, search) = self.proof.get_or_insert_with(|| {
            let (left, _) = self.effects.make(self.needs[0].as_slice(), budget);
            (
                left,
                ProofSearch::new(machine, &self.needs[0], self.needs.len() > 1),
            )
        });
        search.advance(machine, &self.effects, left, budget)
    }

    fn try_each_need(&mut self, budget: &mut Budget) -> Option<()> {
        let parts = self
            .parts
            .get_or_insert_with(|| Part::split(&self.effects.kernel()));
        let (ring, effort) = (Ring::new(self.machine.states()), EFFORT / self.needs.len());
        while let Some(need) = self.needs.get(self.needs_begun) {
            budget.check()?;
            let (left, presses) = self.effects.make(need.as_slice(), budget);
            if left.next_used(0).is_none() {
                self.searches
                    .push((self.needs_begun, Shortest::new(ring, presses, effort)));
            }
            self.needs_begun += 1;
        }
        self.searches
            .iter_mut()
            .try_for_each(|(_, search)| search.guess(parts, budget))?;
        if !self.is_ordered {
            self.searches
                .sort_by_cached_key(|(_, search)| search.presses(parts).total());
            self.is_ordered = true;
        }
        while let Some((need, search)) = self.searches.get_mut(self.searches_done) {
            let to_beat = self.best.as_ref().map_or(usize::MAX, |(other, best)| {
                best.total() + usize::from(*need < *other)
            });
            search.search(parts, to_beat, budget)?;
            let presses = search.presses(parts);
            if presses.total() < to_beat {
                self.best = Some((*need, presses));
            }
            self.searches_done += 1;
        }
        Some(())
    }

    /// Works for one slice. `None` means that there is more to do, and `Some(None)` that there is no solution.
    pub(super) fn advance_to_solution(&mut self) -> Option<Option<AnySolution>> {
        let (machine, budget) = (&self.machine, &mut Budget::slice());
        self.effects.advance(
            |switch, row| write_effect(machine, Switch(switch), row),
            budget,
        )?;
        self.try_each_need(budget)?;
        let switches = 0..self.machine.switch_slots();
        Some(self.best.as_ref().map(|(_, best)| {
            AnySolution {
                presses: Presses::new(switches.map(|switch| best.get(switch)).collect()),
                proven: self.searches.iter().all(|(_, search)| search.proven),
                nullity: None,
                largest_part: self
                    .parts
                    .iter()
                    .flatten()
                    .fold(1, |most, part| most.max(part.solutions())),
            }
        }))
    }

    /// How far the search has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        let after_elimination = match (&self.parts, &self.proof) {
            (_, Some((_, proof))) => proof.progress(),
            (Some(parts), _) => {
                self.searches
                    .iter()
                    .map(|(_, search)| search.progress(parts))
                    .sum::<usize>()
                    / self.searches.len().max(1)
            }
            _ => 0,
        };
        (self.effects.progress() * ELIMINATION_SHARE
            + after_elimination * (100 - ELIMINATION_SHARE))
            / 100
    }
}

/// Writes the switch's steps into the row, and says whether the switch is worth pressing. One that
/// does nothing, or repeats an earlier switch, is never needed in a shortest solution.
fn write_effect(machine: &Machine, switch: Switch, row: &mut Row) -> bool {
    let reach = machine.reach(switch);
    for light in reach.iter() {
        row.set(light.index(), machine.step(switch, light));
    }
    let is_alike = |other| {
        machine.reach(other) == reach
            && reach
                .iter()
                .all(|light| machine.step(other, light) == row.get(light.index()))
    };
    !reach.is_empty() && !(0..switch.0).map(Switch).any(is_alike)
}
