//! Cuts the text into parts where something between two rows ends a board.

use super::ascii::trim;
use super::notes::excerpt;
use super::roles::{Marked, Role};
use super::tally::{same, usual};
use super::{ReadError, labels, line};
use crate::logic::Size;
use crate::messages::reader;

/// Some rows, with the lines above them. The last part also has the lines below.
pub(super) type Part<'m, 'l, 'a> = &'m [Marked<'l, 'a>];

/// What may stand between two boards, in the order in which it is tried.
#[derive(Clone, Copy, PartialEq)]
enum Divider {
    Bracket,
    BlankLine,
    Caption,
    Border,
}

impl Divider {
    fn of(role: Role) -> Option<Self> {
        match role {
            Role::EndOfBoard => Some(Self::Bracket),
            Role::Blank | Role::EmptyCells => Some(Self::BlankLine),
            Role::Caption | Role::Number | Role::Header => Some(Self::Caption),
            Role::Border => Some(Self::Border),
            Role::Row | Role::Time => None,
        }
    }

    /// Whether the blocks that it leaves are boards. A stray divider leaves scraps.
    fn parts_boards(self, blocks: &[Block<'_>], given: Option<Size>) -> bool {
        let all = |holds: &dyn Fn(&Block<'_>) -> bool| blocks.iter().all(holds);
        let first = &blocks[0];
        if let Some(size) = given {
            let is_run = |block: &Block<'_>| block.height == 1 && block.width >= size.area();
            return self == Self::Bracket
                || all(&|block| block.height % size.rows() == 0 || is_run(block));
        }
        let are_tall = all(&|block| block.height >= 3);
        let are_square = all(&|block| block.height == block.width && block.height >= 2);
        let one_width = all(&|block| block.width == first.width);
        let differ_in_width = !one_width
            && all(&|block| block.height >= 3 || block.height == block.width && block.height == 2);
        match self {
            Self::Bracket => true,
            // Other blocks of one width join, so a stray blank line or double spacing does no harm.
            Self::BlankLine => {
                differ_in_width || are_tall && all(&|block| block.height == first.height)
            }
            Self::Caption => {
                // `Level 1` and `Level 2`.
                let named_alike =
                    all(&|block| block.name.zip(first.name).is_some_and(|(a, b)| same(a, b)));
                let are_whole = all(&|block| block.height >= 2 || block.width >= 4);
                let are_named_lines =
                    all(&|block| block.name.is_some() && block.height == 1 && block.width >= 9);
                differ_in_width || are_square || named_alike && are_whole || are_named_lines
            }
            // A 9×9 may be ruled after every third row.
            Self::Border => are_tall && are_square,
        }
    }
}

/// The outline of a part.
struct Block<'a> {
    width: usize,
    height: usize,
    /// The first word of the last caption above it, less any number.
    name: Option<&'a str>,
}

impl<'a> Block<'a> {
    fn of(part: Part<'_, '_, 'a>, words: bool) -> Self {
        let rows = || part.iter().filter(|marked| marked.role == Role::Row);
        let above = part.iter().take_while(|marked| marked.role != Role::Row);
        let caption = above.filter(|marked| is_caption(marked)).last();
        let width = |row: &Marked<'_, '_>| match &row.line.filled[..] {
            // The label `10` is one cell, as `9` is.
            [label, tiles @ ..]
                if label.len() == 2 && !tiles.is_empty() && labels::number(label).is_some() =>
            {
                1 + line::cells(tiles, words).len()
            }
            _ => row.line.cells(words).len(),
        };
        Self {
            width: usual(rows().map(width)),
            height: rows().count(),
            name: caption.and_then(|caption| match caption.role {
                Role::Number => Some(""),
                _ => Some(trim(caption.line.filled.first()?, "0123456789")),
            }),
        }
    }
}

fn is_caption(marked: &Marked<'_, '_>) -> bool {
    Divider::of(marked.role) == Some(Divider::Caption)
}

pub(super) fn split<'m, 'l, 'a>(
    text: Part<'m, 'l, 'a>,
    words: bool,
    given: Option<Size>,
) -> Result<Vec<Part<'m, 'l, 'a>>, ReadError> {
    for divider in [
        Divider::Bracket,
        Divider::BlankLine,
        Divider::Caption,
        Divider::Border,
    ] {
        let parts = split_at(text, divider);
        let [_, second, ..] = parts[..] else {
            continue;
        };
        let blocks: Vec<_> = parts.iter().map(|part| Block::of(part, words)).collect();
        if divider.parts_boards(&blocks, given) {
            let mut smaller = Vec::new();
            for part in parts {
                smaller.extend(split(part, words, given)?);
            }
            return Ok(smaller);
        }
        // Text among the rows of one board may be a row that is badly mistyped. Only a size rules that out.
        if divider == Divider::Caption && given.is_none() {
            let caption = second.iter().find(|marked| is_caption(marked));
            let text = excerpt(caption.map_or("", |caption| caption.line.text));
            return Err(ReadError::because(reader::TextBetweenRows { text }));
        }
    }
    Ok(vec![text])
}

/// Cuts after each row that has this divider between it and the next row.
fn split_at<'m, 'l, 'a>(text: Part<'m, 'l, 'a>, divider: Divider) -> Vec<Part<'m, 'l, 'a>> {
    let (mut parts, mut start, mut end, mut is_divided) = (Vec::new(), 0, 0, false);
    for (at, marked) in text.iter().enumerate() {
        is_divided |= Divider::of(marked.role) == Some(divider);
        if marked.role == Role::Row {
            if is_divided && end > 0 {
                parts.push(&text[start..end]);
                start = end;
            }
            (end, is_divided) = (at + 1, false);
        }
    }
    parts.push(&text[start..]);
    parts
}
