//! A count or a size on a line of its own, as level files and contest inputs have.

use super::Board;
use super::ascii::split;
use super::line;
use crate::logic::Size;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Numbers {
    /// `5`: a count of boards, a board's number, or the side of a square.
    One(usize),
    /// `4 3`: the columns and rows, in either order.
    Two(usize, usize),
    /// `4x3`.
    Size(Size),
}

pub(super) fn in_line(text: &str) -> Option<Numbers> {
    if let Ok(size) = text.parse() {
        return Some(Numbers::Size(size));
    }
    // `010` and `1101` are tiles.
    let number = |word: &str| {
        let is_plain =
            word == "0" || word.len() < 4 && word.starts_with(|c| matches!(c, '1'..='9'));
        word.parse().ok().filter(|_| is_plain)
    };
    match line::filled(&split(text, " \t,;"))[..] {
        [one] => number(one).map(Numbers::One),
        [first, second] => Some(Numbers::Two(number(first)?, number(second)?)),
        _ => None,
    }
}

impl Numbers {
    /// The sizes that it could name, the likelier first.
    pub fn sizes(self) -> Vec<Size> {
        let (a, b) = match self {
            Self::One(_) => return Vec::new(),
            Self::Two(a, b) => (a, b),
            Self::Size(size) => (size.columns(), size.rows()),
        };
        let mut sizes: Vec<_> = [Size::new(a, b), Size::new(b, a)]
            .into_iter()
            .flatten()
            .collect();
        sizes.dedup();
        sizes
    }

    /// Whether it is true of the board under it, which is board `number` of `total`.
    pub fn describes(self, board: &Board<'_>, number: usize, total: usize) -> bool {
        match self {
            Self::One(one) => {
                [total, number, board.size.columns(), board.size.rows()].contains(&one)
            }
            _ => self.sizes().contains(&board.size),
        }
    }

    /// `0` and `0 0` end a contest's input.
    pub fn is_end_mark(self) -> bool {
        matches!(self, Self::One(0) | Self::Two(0, 0))
    }
}
