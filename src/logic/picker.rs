//! Which combinations of rule, size and wrapping are worth offering.

use std::ops::RangeInclusive;

#[cfg(feature = "ui")]
use super::any::{Mechanism, States};
use super::{Rule, Size};

/// The numbers of columns, and of rows, on offer.
pub const SIDES: RangeInclusive<usize> = 3..=9;

/// Whether the picker offers this combination.
///
/// A real game has both sides in [`SIDES`], and meets three conditions:
///
/// - No three tiles have the same effect. Otherwise the board is a smaller one
///   drawn several times over.
/// - Its hard puzzles need 5 presses, so four difficulties from par 2 can differ.
/// - The solver proves every par.
///
/// Working that out takes a search, so this function states the outcome, and
/// a test derives it for every combination.
///
/// ```
/// use lights_out::logic::{Rule, picker};
///
/// // Wrapped, with sides that share no factor, every press flips every light.
/// assert!(!picker::is_real_game(Rule::Tacoyaki, "4x5".parse()?, true));
/// assert!(picker::is_real_game(Rule::Tacoyaki, "4x5".parse()?, false));
/// # Ok::<(), lights_out::logic::SizeError>(())
/// ```
pub fn is_real_game(rule: Rule, size: Size, wrap: bool) -> bool {
    let (columns, rows) = (size.columns(), size.rows());
    let fewest_tiles = match rule {
        _ if !wrap => 0,
        Rule::Tacoyaki if columns != rows => return false,
        Rule::Cross | Rule::Tacoyaki => 12,
        Rule::Kishi => 16,
    };
    SIDES.contains(&columns) && SIDES.contains(&rows) && size.area() >= fewest_tiles
}

/// Whether the picker offers this game, with two states or three. Each that it offers meets the
/// conditions of [`is_real_game`]. Those beyond it also have at most 2²⁰ solutions in a part,
/// so that hints are quick. A test checks both.
#[cfg(feature = "ui")]
pub(crate) fn offers(rule: &Mechanism, states: States, size: Size, wrap: bool) -> bool {
    let (columns, rows) = (size.columns(), size.rows());
    let (short, long) = (columns.min(rows), columns.max(rows));
    // How many of the two sides are multiples of 3.
    let thirds = usize::from(columns % 3 == 0) + usize::from(rows % 3 == 0);
    let is_offered = match (rule, states, wrap) {
        (Mechanism::Rule(rule), States::TWO, _) => is_real_game(*rule, size, wrap),
        (Mechanism::Rule(Rule::Tacoyaki), _, true) => short == long,
        (Mechanism::Rule(Rule::Kishi), _, true) => short < 9,
        // Wrapping adds nothing to a whole row and column.
        (Mechanism::Lines, _, true) => false,
        (Mechanism::Lines, States::TWO, _) => !matches!((short, long), (3, 3 | 5)),
        (Mechanism::Block, States::TWO, true) => short > 3 && thirds < 2,
        (Mechanism::Block, _, true) => short < 6 && thirds == 0,
        // A slanted board is half as wide again, and a larger one would not fit a phone.
        (Mechanism::Hex, ..) => long <= 6 && (long > 3 || !wrap),
        _ => true,
    };
    is_offered && SIDES.contains(&short) && SIDES.contains(&long)
}
