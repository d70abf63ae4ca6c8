//! What the spacing of a block's tiles shows: an empty cell, a hole, a number of two digits, or boards side by side.

use super::alphabet::Alphabet;
use super::blocks::Block;
use super::fields::{Gap, Style};
use super::rows::Row;
use super::words::is_square;
use super::{ReadError, fault};

/// Refuses an empty cell, spaces that stand for tiles, and more than one row that is unevenly spaced.
pub(super) fn check(block: &Block<'_>, alphabet: &Alphabet<'_>) -> Result<(), ReadError> {
    let indent = |row: &Row<'_>| row.tiles[0].gap.cells_of(row.style());
    let least = block.rows.iter().map(indent).min().unwrap_or(0);
    for (number, row) in (1..).zip(&block.rows) {
        let is_indented = block.line.is_none() && indent(row) > least;
        let inner = row
            .gaps()
            .position(|gap| gap.cells() > 1)
            .map(|gap| gap + 2);
        if let Some(column) = is_indented.then_some(1).or(inner) {
            return Err(fault::not_a_tile(number, column, "", alphabet));
        }
    }
    let uneven: Vec<_> = (1..)
        .zip(&block.rows)
        .filter(|(_, row)| !is_even(row, block))
        .collect();
    match uneven[..] {
        _ if has_holes(block, &uneven, alphabet) => Err(ReadError::SpacesAsTiles),
        [] => Ok(()),
        [_] if block.rows.len() > 1 => Ok(()),
        [(number, row), ..] => Err(fault::uneven(row, number, alphabet)),
    }
}

/// Whether the same thing stands between all its tiles, or they are in equal groups, as in `110 011`.
fn is_even(row: &Row<'_>, block: &Block<'_>) -> bool {
    let styles: Vec<_> = row.styles().collect();
    let Some(at) = styles.iter().position(|&style| style != styles[0]) else {
        return true;
    };
    let (length, between, width) = (at + 1, styles[at], row.width());
    let expected = |index| {
        if index % length == 0 {
            between
        } else {
            styles[0]
        }
    };
    let is_grouped = width.is_multiple_of(length) && (1..width).map(expected).eq(row.styles());
    is_grouped
        && match block.rows.len() {
            // A run with a stray separator in its middle is also two rows.
            1 => between != Style::GLUED && 2 * length == width && is_square(width),
            _ => block.line.is_none() && [Style::SPACE, Style::BAR].contains(&between),
        }
}

fn has_holes(block: &Block<'_>, uneven: &[(usize, &Row<'_>)], alphabet: &Alphabet<'_>) -> bool {
    let rows = || block.rows.iter();
    let mut gaps = rows()
        .flat_map(|row| &row.tiles)
        .map(|tile| tile.gap.style());
    if block.line.is_some()
        || rows().len() < 2
        || gaps.any(|style| ![Style::GLUED, Style::SPACE].contains(&style))
    {
        return false;
    }
    let spaces = |row: &Row<'_>| (row.tiles[0].gap.spaces(), row.gaps().map(Gap::spaces).sum());
    if matches!(alphabet, Alphabet::Glyphs(symbols) if symbols.len() == 1) {
        let span = |row| (spaces(row), row.width());
        return rows().map(span).min() != rows().map(span).max()
            && rows().any(|row| spaces(row) != (0, 0));
    }
    // A stray space makes its line longer than the others, where a hole does not.
    let lengths = || rows().map(|row| row.text().chars().count());
    let is_aligned =
        lengths().min() == lengths().max() && rows().any(|row| row.style() == Style::GLUED);
    let is_mostly_glued = |(_, row): &(usize, &Row<'_>)| 2 * spaces(row).1 < row.width();
    !uneven.is_empty() && is_aligned || uneven.len() > 1 && uneven.iter().all(is_mostly_glued)
}

/// Whether a block is square boards side by side.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Squares {
    No,
    /// One space parts them, so it may be one wide board too.
    Maybe,
    Surely,
}

impl Squares {
    pub fn of(block: &Block<'_>) -> Self {
        let (side, width) = (block.rows.len(), block.width());
        let has_width = |row: &Row<'_>| row.is_whole && row.width() == width;
        if side < 2
            || width <= side
            || !width.is_multiple_of(side)
            || !block.rows.iter().all(has_width)
        {
            return Self::No;
        }
        let gaps = block.rows.iter().flat_map(|row| (1..).zip(row.gaps()));
        let (outer, inner): (Vec<_>, Vec<_>) = gaps.partition(|(index, _)| index % side == 0);
        let size = |&(_, gap): &(usize, Gap)| gap.spaces() + 2 * gap.cells();
        let widest = inner.iter().map(size).max().unwrap_or(0);
        let is_wide = |outer: &(usize, Gap)| size(outer) > widest + 1 && outer.1.cells() != 1;
        match outer.iter().all(|outer| size(outer) > widest)
            && inner.iter().all(|(_, gap)| gap.cells() < 2)
        {
            false => Self::No,
            true if outer.iter().all(is_wide) => Self::Surely,
            true => Self::Maybe,
        }
    }
}
