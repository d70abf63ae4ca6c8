//! What the solver says of any puzzle.

use super::elimination::Elimination;
use crate::logic::{Lights, Machine, Presses, TileSet};

/// A way to reach the goal, or the reason that there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyAnswer {
    /// The goal can be reached.
    Solvable(AnySolution),
    /// No presses reach the goal.
    Unsolvable(AnyProof),
}

/// Presses that reach the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnySolution {
    pub(crate) presses: Presses,
    pub(super) proven: bool,
    pub(super) nullity: Option<usize>,
    /// How many solutions the largest independent part has, up to 2³².
    pub(crate) largest_part: u64,
}

impl AnySolution {
    /// The solution that presses each of these switches once, on a machine with two states.
    pub(crate) fn of_two_states(
        machine: &Machine,
        elimination: &Elimination,
        presses: &TileSet,
        proven: bool,
    ) -> Self {
        let nullities = elimination.parts.iter().map(|part| part.basis.len());
        Self {
            presses: Presses::ones(presses, machine.switch_slots()),
            proven,
            nullity: Some(machine.switch_count() - elimination.rank()),
            largest_part: 1 << nullities.max().unwrap_or(0).min(32),
        }
    }

    /// How many times to press each switch, in any order.
    pub fn presses(&self) -> &[u8] {
        self.presses.as_slice()
    }

    /// The number of presses in all.
    pub fn total(&self) -> usize {
        self.presses.total()
    }

    /// Whether it is certain that no solution is shorter. It always is when each
    /// independent part of the puzzle has at most 2²⁴ solutions.
    pub fn is_proven(&self) -> bool {
        self.proven
    }

    /// With two states, the number of switches less the rank.
    pub fn nullity(&self) -> Option<usize> {
        self.nullity
    }
}

/// Why a puzzle cannot be solved, and what would mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyProof {
    pub(crate) weights: Lights,
    pub(crate) repair: Lights,
    pub(super) mends: TileSet,
}

impl AnyProof {
    /// A weight for each light. So weighted, every press adds a multiple of the number of
    /// states, yet the board's total differs from that of every goal by an amount that is no such multiple.
    pub fn weights(&self) -> &[u8] {
        self.weights.as_slice()
    }

    /// What to add to each light to make the puzzle solvable. It changes few lights, and a
    /// single one whenever one is enough.
    pub fn repair(&self) -> &[u8] {
        self.repair.as_slice()
    }

    /// Every light whose change alone could make the puzzle solvable.
    pub fn mends(&self) -> TileSet {
        self.mends
    }
}
