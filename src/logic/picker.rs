//! Which combinations of rule, states, size and wrapping make a good game.

use std::ops::RangeInclusive;

use super::{Rule, Size, States};

/// The numbers of columns, and of rows, on offer.
pub const SIDES: RangeInclusive<usize> = 3..=9;

/// Whether Play's picker offers this game.
///
/// An offered game has two or three states and both sides in [`SIDES`], and meets these conditions:
///
/// - No three tiles have the same effect. Otherwise the board is a smaller one
///   drawn several times over.
/// - Its hard puzzles need 5 presses, so four difficulties from par 2 can differ.
/// - The solver proves every par.
/// - No independent part has more than 2²⁰ solutions, so hints are quick. Cross,
///   Tacoyaki and Kishi with two states are exempt from this.
///
/// Checking the conditions takes a search, so this function lists the outcome,
/// and tests check the list.
///
/// ```
/// use lights_out::logic::{Rule, States, picker};
///
/// // Wrapped, with sides that share no factor, every press flips every light.
/// assert!(!picker::offers(Rule::Tacoyaki, States::TWO, "4x5".parse()?, true));
/// assert!(picker::offers(Rule::Tacoyaki, States::TWO, "4x5".parse()?, false));
/// # Ok::<(), lights_out::logic::SizeError>(())
/// ```
pub fn offers(rule: Rule, states: States, size: Size, wrap: bool) -> bool {
    let (columns, rows) = (size.columns(), size.rows());
    let (short, long) = (columns.min(rows), columns.max(rows));
    // How many of the two sides are multiples of 3.
    let thirds = usize::from(columns % 3 == 0) + usize::from(rows % 3 == 0);
    let is_offered = match (rule, states, wrap) {
        (Rule::Cross, States::TWO, true) => long > 3,
        (Rule::Tacoyaki, States::TWO, true) => short == long && long > 3,
        (Rule::Tacoyaki, _, true) => short == long,
        (Rule::Kishi, States::TWO, true) => size.area() >= 16,
        (Rule::Kishi, _, true) => short < 9,
        // Wrapping adds nothing to a whole row and column.
        (Rule::Lines, _, true) => false,
        (Rule::Lines, States::TWO, _) => !matches!((short, long), (3, 3 | 5)),
        (Rule::Block, States::TWO, true) => short > 3 && thirds < 2,
        (Rule::Block, _, true) => short < 6 && thirds == 0,
        // A slanted board is half as wide again, and a larger one would not fit a phone.
        (Rule::Hex, ..) => long <= 6 && (long > 3 || !wrap),
        _ => true,
    };
    is_offered && states.count() <= 3 && SIDES.contains(&short) && SIDES.contains(&long)
}
