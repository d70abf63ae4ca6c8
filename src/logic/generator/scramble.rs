//! Scrambles a solved board, pressing more and more tiles until it has a given par.
//!
//! One press changes a board's par by at most 1. So from a board that is three
//! short, three more presses cannot overshoot, and nothing is lost by solving
//! only after all three. A scramble sees pars and never solutions, so its result
//! is the same whichever shortest solution the solver prefers.

use crate::logic::TileSet;
use crate::logic::random::Random;

pub(super) struct Scramble {
    /// The par to aim for, which is not above the expert par.
    par: usize,
    /// The lowest par that will do.
    enough: usize,
    /// The tiles to choose from.
    tiles: TileSet,
    pressed: TileSet,
    unpressed: TileSet,
    tries_left: usize,
    /// Presses that are known to make a puzzle of at least this par. Pressing
    /// them in any order must reach it on the way.
    fallback: TileSet,
}

impl Scramble {
    pub(super) fn new(
        tiles: TileSet,
        fallback: TileSet,
        tries: usize,
        enough: usize,
        par: usize,
    ) -> Self {
        Self {
            par,
            enough,
            pressed: TileSet::EMPTY,
            tiles,
            unpressed: tiles,
            tries_left: tries,
            fallback,
        }
    }

    /// Takes the par of the board so far, and gives the presses that make the
    /// next board to try. It gives `None` if that par is high enough.
    pub(super) fn next(&mut self, random: &mut Random, par: usize) -> Option<TileSet> {
        if par >= self.enough {
            return None;
        }
        let mut short = self.par - par;
        let is_last = self.tries_left == 1;
        self.tries_left = self.tries_left.saturating_sub(1);
        if is_last || self.unpressed.len() < short {
            self.pressed = TileSet::EMPTY;
            self.unpressed = if is_last { self.fallback } else { self.tiles };
            short = self.par;
        }
        let more = random.choose(self.unpressed, short);
        self.pressed ^= more;
        self.unpressed ^= more;
        Some(self.pressed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::{Answer, Grid, Rule, Size, Solver};

    #[test]
    fn a_scramble_that_is_out_of_tries_still_ends_at_its_par() {
        let grid = Grid::full(Size::square(5));
        let solver = Solver::new(Rule::Cross.wiring(grid, false));
        let solve = |lights| match solver.solve(lights) {
            Answer::Solvable(solution) => solution.presses(),
            Answer::Unsolvable(_) => panic!("presses made this board"),
        };
        // Hardly one board in a thousand needs 15 presses, as this one does.
        let hardest = solve(grid.tiles());
        for seed in 0..20 {
            let mut scramble = Scramble::new(grid.tiles(), hardest, 3, 15, 15);
            let (mut random, mut par) = (Random::new(seed), 0);
            for _ in 0..3 {
                if let Some(presses) = scramble.next(&mut random, par) {
                    par = solve(solver.wiring().effect_of(&presses)).len();
                }
            }
            assert_eq!(par, 15);
        }
    }
}
