//! Finds a parity check that an unsolvable board fails, and a repair for it.
//!
//! Call a set of lights a *parity check* when every press flips an even number
//! of them. A board is unsolvable just when an odd number of the lights in some
//! check differ from the goal. The checks that show this are one of them plus
//! any sum of those that do not, and the repairs are one repair plus any sum of
//! effects. So the minimum-weight search makes both of these small.

use std::slice;

use super::Proof;
use super::bits::{add, weight};
use super::budget::Budget;
use super::elimination::{Elimination, Subspace};
use super::minimum_weight::{Effort, MinimumWeightSearch};
use crate::logic::{Position, TileSet};

pub(super) struct ParityCheckSearch {
    /// The lights that the elimination could not clear. None is a pivot.
    residue: TileSet,
    /// For each light that is no pivot, the check that holds no other such light.
    checks: Vec<TileSet>,
    lights_done: usize,
    effects: Subspace,
    passed_checks: Subspace,
    repair: MinimumWeightSearch,
    proof: Option<MinimumWeightSearch>,
}

impl ParityCheckSearch {
    pub(super) fn new(residue: &TileSet, elimination: &Elimination) -> Self {
        Self {
            residue: *residue,
            checks: vec![TileSet::EMPTY; elimination.rows.len()],
            lights_done: 0,
            effects: Subspace::default(),
            passed_checks: Subspace::default(),
            repair: MinimumWeightSearch::new(residue, Effort::Brief),
            proof: None,
        }
    }

    pub(super) fn advance(
        &mut self,
        tiles: &TileSet,
        elimination: &Elimination,
        budget: &mut Budget,
    ) -> Option<Proof> {
        // The checks are the columns of the reduced rows.
        while let Some(row) = elimination.rows.get(self.lights_done) {
            budget.check()?;
            budget.spend((weight(&row.lights) + 4) * Budget::SET);
            let light = Position::new(self.lights_done);
            if elimination.pivots.contains(light) {
                self.effects.push(&row.lights);
                for other in row.lights.iter() {
                    self.checks[other.index()].toggle(light);
                }
            } else {
                self.checks[light.index()].toggle(light);
            }
            self.lights_done += 1;
        }
        let repair = self
            .repair
            .advance(slice::from_ref(&self.effects), budget)?;
        let proof = self.proof.get_or_insert_with(|| {
            // A light's check fails just when the light is in the residue.
            let first = self.residue.first().unwrap_or_default();
            let failed = self.checks[first.index()];
            for light in (*tiles - elimination.pivots).iter() {
                let check = &mut self.checks[light.index()];
                if self.residue.contains(light) {
                    add(check, &failed);
                }
                if light != first {
                    self.passed_checks.push(check);
                }
            }
            MinimumWeightSearch::new(&failed, Effort::Brief)
        });
        let tiles = proof.advance(slice::from_ref(&self.passed_checks), budget)?;
        Some(Proof { tiles, repair })
    }

    /// How far it has come, out of 100.
    pub(super) fn progress(&self) -> usize {
        (self.repair.progress(1) + self.proof.as_ref().map_or(0, |proof| proof.progress(1))) / 2
    }
}
