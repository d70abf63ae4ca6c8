//! The solver and its answers.

use std::fmt::Debug;

use lights_out::logic::{Answer, Proof, Search, Solution, Solver, TileSet, Wiring};

// Solver
has_auto_traits!(Solver);
implements!(Solver: Clone);
const _: fn(Wiring) -> Solver = Solver::new;
const _: fn(&Solver) -> &Wiring = Solver::wiring;
const _: fn(&Solver, TileSet) -> Search = Solver::search;
const _: fn(&Solver, TileSet) -> Answer = Solver::solve;

// Search
has_auto_traits!(Search);
const _: fn(&mut Search) -> Option<Answer> = Search::advance;
const _: fn(&Search) -> u8 = Search::progress;

// Answer
has_auto_traits!(Answer);
implements!(Answer: Clone + Debug + PartialEq + Eq);
const _: fn(Solution) -> Answer = Answer::Solvable;
const _: fn(Proof) -> Answer = Answer::Unsolvable;
const _: fn(Answer) = |(Answer::Solvable(_) | Answer::Unsolvable(_))| {};

// Solution
has_auto_traits!(Solution);
implements!(Solution: Clone + Debug + PartialEq + Eq);
const _: fn(&Solution) -> TileSet = Solution::presses;
const _: fn(&Solution) -> bool = Solution::is_proven;
const _: fn(&Solution) -> usize = Solution::nullity;

// Proof
has_auto_traits!(Proof);
implements!(Proof: Clone + Debug + PartialEq + Eq);
const _: fn(&Proof) -> TileSet = Proof::tiles;
const _: fn(&Proof) -> TileSet = Proof::repair;
