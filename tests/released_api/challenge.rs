//! The challenge.

use std::fmt::Debug;

use lights_out::logic::{Challenge, Direction, Flip, Phase, Position, Puzzle, TileSet, Verdict};

// Challenge
has_auto_traits!(Challenge);
implements!(Challenge: Clone + Debug + PartialEq + Eq + Default);
const _: usize = Challenge::MIN_MOVES;
const _: usize = Challenge::MAX_MISTAKES;
const _: usize = Challenge::FULL_SCORE;
const _: fn() -> Challenge = Challenge::new;
const _: fn(&mut Challenge, Position) -> Option<Flip> = Challenge::press;
const _: fn(&mut Challenge, Position) -> Option<Position> = Challenge::select;
const _: fn(&mut Challenge, Direction) -> Option<Position> = Challenge::step;
const _: fn(&mut Challenge) -> Option<Verdict> = Challenge::check;
const _: fn(&mut Challenge) = Challenge::restart;
const _: fn(&Challenge) -> &Puzzle = Challenge::puzzle;
const _: fn(&Challenge) -> TileSet = Challenge::lit;
const _: fn(&Challenge) -> Position = Challenge::cursor;
const _: fn(&Challenge) -> usize = Challenge::moves;
const _: fn(&Challenge) -> usize = Challenge::mistakes;
const _: fn(&Challenge) -> usize = Challenge::score;
const _: fn(&Challenge) -> Phase = Challenge::phase;

// Phase
has_auto_traits!(Phase);
implements!(Phase: Clone + Copy + Debug + PartialEq + Eq);
has_only_variants!(Phase: Playing = 0, Solved = 1, Locked = 2);

// Verdict
has_auto_traits!(Verdict);
implements!(Verdict: Clone + Copy + Debug + PartialEq + Eq);
has_only_variants!(Verdict: Incomplete = 0, Solved = 1, Mistake = 2, Locked = 3);
