//! Finds the weights that show a board to be unsolvable, and a repair for it.
//!
//! Call some weights of the lights a *check* when, so weighted, every press adds a multiple of k.
//! A board is unsolvable just when what it needs fails some check. The checks are the sums of
//! lights that are 0 on every switch, so they come from a second elimination, of the transposed system.

use super::howell::Howell;
use super::row::{Ring, Row};
use super::walk::Walk;
use crate::logic::solver::AnyProof;
use crate::logic::solver::budget::Budget;
use crate::logic::{Lights, Machine, Position, Switch, TileSet};

/// The work of making the proof small, and then the repair, for each light.
const EFFORT: usize = 20_000;

pub(super) struct ProofSearch {
    ring: Ring,
    need: Row,
    /// Whether any uniform board will do. That is as if one more switch added 1 to every light.
    is_same: bool,
    elimination: Howell,
    /// The weights and the repair so far, each with the walk that is making it smaller.
    found: Option<[(Row, Walk); 2]>,
    mends: TileSet,
}

impl ProofSearch {
    pub(super) fn new(machine: &Machine, need: &Lights, is_same: bool) -> Self {
        let (ring, need) = (Ring::new(machine.states()), need.as_slice());
        Self {
            ring,
            need: Row::from_fn(need.len(), |light| need[light]),
            is_same,
            elimination: Howell::new(ring, need.len(), machine.switch_slots() + 1),
            found: None,
            mends: TileSet::EMPTY,
        }
    }

    /// `effects` is the elimination of the switches, and `left` is what they cannot make of the need.
    pub(super) fn advance(
        &mut self,
        machine: &Machine,
        effects: &Howell,
        left: &Row,
        budget: &mut Budget,
    ) -> Option<AnyProof> {
        let (switches, is_same) = (machine.switch_slots(), self.is_same);
        let fill = |light, row: &mut Row| {
            let light = Position::new(light);
            (0..switches).for_each(|switch| row.set(switch, machine.step(Switch(switch), light)));
            row.set(switches, is_same.into());
            machine.grid().has(light)
        };
        self.elimination.advance(fill, budget)?;
        if self.found.is_none() {
            self.found = Some(self.begin_walks(machine, effects, left));
            return None;
        }
        let found = self.found.as_mut()?;
        for (best, walk) in found.iter_mut() {
            walk.advance(best, budget)?;
        }
        let area = machine.grid().size().area();
        let [weights, repair] = [0, 1]
            .map(|which| Lights::new((0..area).map(|light| found[which].0.get(light)).collect()));
        Some(AnyProof {
            weights,
            repair,
            mends: self.mends,
        })
    }

    fn begin_walks(&mut self, machine: &Machine, effects: &Howell, left: &Row) -> [(Row, Walk); 2] {
        let (ring, area) = (self.ring, machine.grid().size().area());
        let kernel = self.elimination.kernel().into_iter();
        let checks: Vec<_> = kernel
            .map(|check| (check.row.dot(&self.need, ring), check.row))
            .collect();

        let mut repair = left.clone();
        for light in machine.grid().tiles().iter() {
            let passes = |change: &u8| {
                checks
                    .iter()
                    .all(|(miss, check)| check.get(light.index()) * change % ring.k == *miss)
            };
            if let Some(change) = (1..ring.k).find(passes) {
                if self.mends.is_empty() {
                    repair = Row::zeros(area);
                    repair.set(light.index(), change);
                }
                self.mends.insert(light);
            }
        }
        let mut free_changes = effects.span();
        if self.is_same {
            free_changes.push(Row::from_fn(area, |light| {
                machine.grid().has(Position::new(light)).into()
            }));
        }

        let failed = checks.iter().filter(|(miss, _)| *miss > 0);
        let (miss, weights) = failed
            .min_by_key(|(_, check)| check.count_used())
            .cloned()
            .unwrap_or_default();
        let passed = |(other_miss, mut check): (u8, Row)| {
            check.add(
                ring.quotient(ring.negative(other_miss), miss)?,
                &weights,
                ring,
            );
            check.next_used(0).map(|_| check)
        };
        let passed_checks = checks.into_iter().filter_map(passed).collect();

        [(weights, passed_checks), (repair, free_changes)].map(|(start, generators)| {
            let walk = Walk::new(ring, &start, generators, Row::count_used, EFFORT * area);
            (start, walk)
        })
    }

    /// How far the work has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        self.elimination.progress() * 4 / 5
    }
}
