//! How hard a puzzle should be, and the par that a difficulty or a level stands for.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::logic::UnknownName;

/// How hard a puzzle is, for its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// About a quarter of the presses that the board's hard puzzles need.
    Easy,
    /// About half of them.
    Medium,
    /// About three quarters of them.
    Hard,
    /// The board's hard puzzles.
    Expert,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name in links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// The pars on a board with this expert par. From an expert par of 5, no two
    /// difficulties share one.
    pub(super) fn pars(self, expert_par: usize) -> RangeInclusive<usize> {
        let quarters = self as usize + 1;
        let top = ((expert_par * quarters + 2) / 4).max(2).min(expert_par);
        top - top / 7..=top
    }
}

impl FromStr for Difficulty {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::choose(text, Self::ALL, Self::name)
    }
}

/// How hard a random puzzle should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hardness {
    /// A share of the presses that the board's hard puzzles need.
    Difficulty(Difficulty),
    /// The shortest solution is proven to have exactly this many presses.
    Par(usize),
}

/// The par of a level: 1 at level 1, and the expert par from level 36.
///
/// The first 18 presses are added at an even rate. A large board has hundreds
/// more, and they come along a parabola, so that its early levels stay gentle.
pub(super) fn level_par(level: u32, expert_par: usize) -> usize {
    const STEPS: usize = 35;
    let step = (level - 1).min(STEPS as u32) as usize;
    let even = (expert_par - 1).min(18);
    let late = expert_par - 1 - even;
    1 + (even * step * STEPS + late * step * step).div_ceil(STEPS * STEPS)
}
