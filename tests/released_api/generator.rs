//! The generator, dailies and the picker.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use lights_out::logic::{
    Daily, Date, DateError, Difficulty, GenerateError, Generated, Generator, Rule, Size, Solver,
    Target, TileSet, UnknownName, picker,
};

// Generator
has_auto_traits!(Generator);
const _: fn(&Solver, Target, u64) -> Generator = Generator::new;
const _: fn(&Solver, u32) -> Generator = Generator::level;
const _: fn(&Solver, Date) -> Generator = Generator::daily;
const _: fn(&mut Generator) -> Option<Result<Generated, GenerateError>> = Generator::advance;
const _: fn(&Generator) -> u8 = Generator::progress;

// Generated
has_auto_traits!(Generated);
implements!(Generated: Clone + Copy + Debug + PartialEq + Eq);
const _: fn(&Generated) -> TileSet = Generated::presses;
const _: fn(&Generated) -> bool = Generated::is_proven;

// GenerateError
has_auto_traits!(GenerateError);
implements!(GenerateError: Clone + Copy + Debug + PartialEq + Eq + Display + Error);
const _: GenerateError = GenerateError::NothingToPress;
const _: fn(usize, usize) -> GenerateError =
    |par, highest| GenerateError::OutOfRange { par, highest };
const _: fn(usize, usize) -> GenerateError =
    |par, ceiling| GenerateError::OutOfBounds { par, ceiling };
const _: fn(usize, usize) -> GenerateError =
    |par, reached| GenerateError::NotFound { par, reached };
const _: fn(usize) -> GenerateError = |par| GenerateError::Unproven { par };

// Target
has_auto_traits!(Target);
implements!(Target: Clone + Copy + Debug + PartialEq + Eq + Hash);
const _: fn(Difficulty) -> Target = Target::Difficulty;
const _: fn(usize) -> Target = Target::Par;
const _: fn(Target) = |(Target::Difficulty(_) | Target::Par(_))| {};

// Difficulty
has_auto_traits!(Difficulty);
implements!(Difficulty: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash);
implements!(Difficulty: FromStr<Err = UnknownName>);
has_only_variants!(Difficulty: Easy = 0, Medium = 1, Hard = 2, Expert = 3);
const _: &[Difficulty] = Difficulty::ALL;
const _: fn(Difficulty) -> &'static str = Difficulty::name;

// Daily
has_auto_traits!(Daily);
implements!(Daily: Clone + Copy + Debug + PartialEq + Eq);
const _: fn(Date) -> Daily = Daily::of;
const _: fn(Daily) -> Rule = Daily::rule;
const _: fn(Daily) -> Size = Daily::size;
const _: fn(Daily) -> bool = Daily::wraps;

// Date
has_auto_traits!(Date);
implements!(Date: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display);
implements!(Date: FromStr<Err = DateError>);
const _: fn(i32, u8, u8) -> Option<Date> = Date::new;
const _: fn(Date) -> Date = Date::previous;

// DateError
has_auto_traits!(DateError);
implements!(DateError: Clone + Copy + Debug + PartialEq + Eq + Display + Error);

// picker
const _: RangeInclusive<usize> = picker::SIDES;
const _: fn(Rule, Size, bool) -> bool = picker::is_real_game;
