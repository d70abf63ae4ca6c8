//! Which game each day of the week brings.

use super::{Date, Rule, Setup, Size};

/// The kind of puzzle for a date. [`Generator::daily`](super::Generator::daily) makes its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    rule: Rule,
    side: u8,
    wraps: bool,
    par: u8,
}

/// The rule, side, wrapping and par, from Monday. A change here changes past dailies.
const WEEK: [(Rule, u8, bool, u8); 7] = [
    (Rule::Cross, 5, false, 5),
    (Rule::Tacoyaki, 5, false, 5),
    (Rule::Kishi, 4, false, 5),
    (Rule::Cross, 5, true, 6),
    (Rule::Tacoyaki, 6, false, 7),
    (Rule::Kishi, 5, false, 7),
    (Rule::Cross, 6, false, 12),
];

impl Daily {
    /// The kind of puzzle that everyone gets on this date.
    pub fn of(date: Date) -> Self {
        Self::numbered(date.number())
    }

    /// That of the next day.
    #[cfg(feature = "ui")]
    pub fn after(date: Date) -> Self {
        Self::numbered(date.number() + 1)
    }

    fn numbered(day: i32) -> Self {
        let (rule, side, wraps, par) = WEEK[day.rem_euclid(7) as usize];
        Self {
            rule,
            side,
            wraps,
            par,
        }
    }

    /// A full square of two states, played to its rule's usual goal.
    pub fn setup(self) -> Setup {
        Setup {
            wrap: self.wraps,
            ..Setup::new(self.rule, Size::square(self.side))
        }
    }

    pub(super) fn par(self) -> usize {
        self.par.into()
    }
}
