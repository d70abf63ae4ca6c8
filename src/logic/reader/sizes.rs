//! The size of a board: as the text states it, as the person gave it, or as a run of tiles suggests.

use super::fields::Fields;
use super::notes::{Notes, excerpt};
use super::roles::{Aside, Role};
use super::tokens::Kind;
use super::words::number;
use super::{Board, ReadError};
use crate::logic::Size;
use crate::messages::reader;

/// A line such as `2`, `4 3` or `4x3`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Numbers {
    /// A count of boards, a board's number, or the side of a square.
    One(usize),
    /// Columns and rows, in either order.
    Two(usize, usize),
    /// Columns by rows, though the other order is taken if the rows have it.
    By(usize, usize),
}

impl Numbers {
    pub fn of(fields: &Fields<'_>) -> Option<Self> {
        let plain = |text: &str| {
            number(text).filter(|_| text.len() == 1 || text.len() == 2 && !text.starts_with('0'))
        };
        if fields
            .line
            .tokens
            .iter()
            .any(|token| token.kind == Kind::Decimal)
        {
            return None;
        }
        match fields.texts().take(4).collect::<Vec<_>>()[..] {
            [only] => plain(only).map(Self::One).or(Self::size(only)),
            [one, other] => Some(Self::Two(plain(one)?, plain(other)?)),
            [columns, "x" | "×", rows] => Some(Self::By(plain(columns)?, plain(rows)?)),
            _ => None,
        }
    }

    pub fn size(text: &str) -> Option<Self> {
        let (columns, rows) = text
            .split_once(['x', 'X', '×'])
            .filter(|_| text.len() <= "32×32".len())?;
        Some(Self::By(number(columns)?, number(rows)?))
    }

    pub fn has_side(self, side: usize) -> bool {
        matches!(self, Self::By(one, other) if one == side || other == side)
    }

    /// Contest inputs end with zeros.
    pub fn ends_input(self) -> bool {
        matches!(self, Self::One(0) | Self::Two(0, 0))
    }
}

/// The boards under some lines of numbers, if those are true. They are the `index`th of `total` blocks.
pub(super) fn as_stated<'a>(
    mut board: Board<'a>,
    above: &[Aside<'_>],
    index: usize,
    total: usize,
) -> Result<Vec<Board<'a>>, ReadError> {
    let untrue = |text| {
        ReadError::because(reader::StatedSize {
            text: excerpt(text),
        })
    };
    let numbers = above.iter().filter(|aside| aside.role == Role::Numbers);
    let lines: Vec<_> = numbers
        .filter_map(|aside| Some((Numbers::of(aside.line)?, aside.text)))
        .collect();
    let Some((&(numbers, text), earlier)) = lines.split_last() else {
        return Ok(vec![board]);
    };
    lines.iter().for_each(|&(_, text)| {
        board.notes.add(reader::ReadNumber {
            text: excerpt(text),
        })
    });
    let (width, height) = (board.width(), board.rows.len());
    let counts_blocks = |count| index == 0 && count == total || total > 1 && count == index + 1;
    let (columns, rows) = match numbers {
        Numbers::One(count) if total > 1 && counts_blocks(count) => (width, height),
        Numbers::One(count) if total == 1 && earlier.is_empty() && height == count * width => {
            (width, width)
        }
        Numbers::One(side) => (side, side),
        Numbers::Two(one, other) | Numbers::By(one, other) if other == width && one != width => {
            (other, one)
        }
        Numbers::Two(one, other) | Numbers::By(one, other) => (one, other),
    };
    let boards = match Size::new(columns, rows) {
        Ok(size) if board.is_run && size.area() == width => {
            let turned = Size::new(rows, columns)
                .ok()
                .filter(|&turned| turned != size && matches!(numbers, Numbers::Two(..)));
            board.folds = [size].into_iter().chain(turned).collect();
            vec![board]
        }
        Ok(size)
            if columns == width
                && (rows == height || rows.min(columns) > 1 && height.is_multiple_of(rows)) =>
        {
            cut(&[board], size)
        }
        _ => return Err(untrue(text)),
    };
    match *earlier {
        [] => Ok(boards),
        [(Numbers::One(count), _)] if index == 0 && count == total - 1 + boards.len() => Ok(boards),
        [(_, text), ..] => Err(untrue(text)),
    }
}

/// All the tiles in order, as boards of this size.
fn cut<'a>(boards: &[Board<'a>], size: Size) -> Vec<Board<'a>> {
    let tiles: Vec<_> = boards.iter().flat_map(Board::tiles).collect();
    let mut notes = Notes::default();
    boards.iter().for_each(|board| notes.add_all(&board.notes));
    let board = |tiles: &[&'a str]| Board {
        notes: std::mem::take(&mut notes),
        ..Board::of(tiles.chunks(size.columns()).map(<[_]>::to_vec).collect())
    };
    tiles.chunks(size.area()).map(board).collect()
}

/// Folds a run, and checks the limits.
pub(super) fn settled(mut board: Board<'_>) -> Result<Board<'_>, ReadError> {
    let (tiles, side) = (board.width(), board.width().isqrt());
    if board.is_run && tiles > 1 {
        let square = Size::new(side, side)
            .ok()
            .filter(|square| square.area() == tiles);
        let size = match (&board.folds[..], square) {
            (&[stated], _) => stated,
            ([], Some(square)) => {
                board.notes.add(square_note(square));
                square
            }
            (stated, _) => {
                let fitting = (1..=Size::MAX_SIDE)
                    .rev()
                    .filter_map(|columns| Size::new(columns, tiles / columns).ok());
                let choices: Vec<_> = fitting
                    .filter(|size| {
                        size.area() == tiles && (stated.is_empty() || stated.contains(size))
                    })
                    .collect();
                return Err(if choices.is_empty() {
                    ReadError::TooManyColumns { columns: tiles }
                } else {
                    ReadError::WhichSize { tiles, choices }
                });
            }
        };
        board = cut(&[board], size).remove(0);
    }
    match (board.width(), board.rows.len()) {
        (columns, _) if columns > Size::MAX_SIDE => Err(ReadError::TooManyColumns { columns }),
        (_, rows) if rows > Size::MAX_SIDE => Err(ReadError::TooManyRows { rows }),
        _ => Ok(board),
    }
}

pub(super) fn square_note(size: Size) -> crate::messages::Message {
    reader::ReadSquare {
        tiles: size.area(),
        size: size.to_string(),
    }
    .into()
}

/// Cuts or joins rows of the given width, and folds a single row or column, or a run on each line.
pub(super) fn as_given<'a>(boards: &[Board<'a>], given: Size) -> Result<Vec<Board<'a>>, ReadError> {
    let (columns, rows) = (
        boards[0].width(),
        boards.iter().map(|board| board.rows.len()).sum::<usize>(),
    );
    let may_fold = [given.columns(), given.area(), 1].contains(&columns) || rows == 1;
    match may_fold
        && boards.iter().all(|board| board.width() == columns)
        && (columns * rows).is_multiple_of(given.area())
    {
        true => Ok(cut(boards, given)),
        false => Err(ReadError::WrongSize {
            given,
            columns,
            rows,
        }),
    }
}
