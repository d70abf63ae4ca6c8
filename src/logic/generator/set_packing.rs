//! Greedy set packing, which finds presses that are a shortest solution by
//! construction, for boards on which the solver may be unable to prove one.
//!
//! Two solutions of a board differ by a quiet set, one that flips nothing. Call
//! a group of tiles *even* if every quiet set holds an even number of them.
//! Then all solutions of a board agree on whether they press an odd number in
//! that group. So press one tile in each of some even groups that share no
//! tile: every other solution needs a press in each of them too.
//!
//! Tiles are taken in reading order, and wait until one of them completes an
//! even group. Only one group can be completed at a time, so the groups depend
//! on the wiring alone, and not on the basis that they are found with.

use crate::logic::TileSet;
use crate::logic::random::Random;
use crate::logic::solver::elimination::Elimination;

pub(super) struct SetPacking {
    /// One tile of each group so far. Any subset is a shortest solution.
    pub(super) presses: TileSet,
    unseen: TileSet,
    waiting: TileSet,
    /// A basis of the quiet sets. Each waiting tile is in just one of them, and
    /// none of them has two.
    basis: Vec<TileSet>,
}

impl SetPacking {
    pub(super) fn new(elimination: &Elimination) -> Self {
        let mut basis = Vec::new();
        for part in &elimination.parts {
            basis.extend_from_slice(&part.basis);
        }
        Self {
            presses: TileSet::EMPTY,
            unseen: elimination.distinct,
            waiting: TileSet::EMPTY,
            basis,
        }
    }

    /// Takes the next tile and says how much work that was, or `None` if there is none.
    pub(super) fn advance(&mut self, random: &mut Random) -> Option<usize> {
        let tile = self.unseen.first()?;
        self.unseen.toggle(tile);
        let mut group = TileSet::EMPTY;
        group.toggle(tile);
        let mut spare = None;
        for (index, quiet) in self.basis.iter().enumerate() {
            if quiet.contains(tile) {
                let partner = *quiet & self.waiting;
                if partner.is_empty() {
                    spare = Some(index);
                }
                group ^= partner;
            }
        }
        if let Some(spare) = spare {
            // This quiet set has the tile and no waiting one, so no group is even yet.
            let pivot = self.basis[spare];
            for (index, quiet) in self.basis.iter_mut().enumerate() {
                if index != spare && quiet.contains(tile) {
                    *quiet ^= pivot;
                }
            }
            self.waiting.toggle(tile);
        } else {
            self.waiting = self.waiting - group;
            self.presses ^= random.choose(group, 1);
        }
        Some(256 + 32 * self.basis.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::{Answer, Grid, Rule, Size, Solver};

    fn pack(mut packing: SetPacking) -> TileSet {
        let mut random = Random::new(1);
        while packing.advance(&mut random).is_some() {}
        packing.presses
    }

    #[test]
    fn the_presses_are_a_shortest_solution_whatever_the_basis() {
        for rule in [Rule::Cross, Rule::Tacoyaki, Rule::Kishi] {
            for side in 1..=11 {
                for wrap in [false, true] {
                    let solver = Solver::new(rule.wiring(Grid::full(Size::square(side)), wrap));
                    let elimination = std::iter::repeat_with(|| solver.elimination());
                    let elimination = elimination.flatten().next().unwrap();
                    let presses = pack(SetPacking::new(elimination));
                    let lights = solver.wiring().effect_of(&presses);
                    let Answer::Solvable(solution) = solver.solve(lights) else {
                        panic!("presses made this board");
                    };
                    assert!(!presses.is_empty() && solution.is_proven());
                    assert_eq!(solution.presses().len(), presses.len());

                    let mut mixed = SetPacking::new(elimination);
                    mixed.basis.reverse();
                    for index in 1..mixed.basis.len() {
                        mixed.basis[index] = mixed.basis[index] ^ mixed.basis[index - 1];
                    }
                    assert_eq!(pack(mixed), presses);
                }
            }
        }
    }
}
