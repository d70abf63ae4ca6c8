//! Gathers stretches of rows into boards, by what stands between them.

use super::ReadError;
use super::labels::Margin;
use super::notes::excerpt;
use super::plans::{Layout, Plan};
use super::roles::{Aside, Role};
use super::rows::Row;
use super::titles::Title;
use super::words::{commonest, is_square};
use crate::messages::reader;

const SPACES: &[Role] = &[Role::Blank, Role::Border, Role::RowOfStrokes];
/// What may stand among the rows of one board.
const WITHIN: &[Role] = &[Role::Blank, Role::Border, Role::Remark];

/// Some rows that belong together.
#[derive(Default)]
pub(super) struct Block<'a> {
    /// What stands between it and the block before.
    pub above: Vec<Aside<'a>>,
    /// What stands among its rows, and under the last block.
    pub others: Vec<Aside<'a>>,
    pub rows: Vec<Row<'a>>,
    /// The whole line, if the block is written on one.
    pub line: Option<Row<'a>>,
}

impl<'a> Block<'a> {
    /// The row or, where each board is on a line, the rows that it holds. A title before those stands above them.
    pub fn of(row: Row<'a>, plan: &Plan<'a>) -> Self {
        if plan.layout != Layout::BoardOnEachLine {
            return Self {
                rows: vec![row],
                ..Self::default()
            };
        }
        let unfolded = row.unfolded().filter(|_| row.is_whole);
        let width = unfolded
            .as_ref()
            .map_or(row.width().isqrt().max(3), |rows| rows[0].width());
        let (line, [label, ..]) = (row.fields, Margin::Phrase.split(&row.fields.all));
        let is_title = row.is_whole
            && row.label.is_some_and(|_| {
                row.tiles[0].gap.ends_phrase() && !plan.alphabet.has_all_of(label[0].text)
            })
            && Title::new(line, label, &plan.alphabet).fits(width);
        let (role, text) = (Role::Title, line.written(label));
        Self {
            above: Vec::from_iter(is_title.then_some(Aside { role, text, line })),
            others: Vec::new(),
            rows: unfolded.unwrap_or_else(|| vec![row.with_tiles(&row.tiles)]),
            line: Some(Row {
                label: row.label.filter(|_| !is_title),
                ..row
            }),
        }
    }

    /// The block with these moved above it.
    pub fn under(mut self, asides: &mut Vec<Aside<'a>>) -> Self {
        self.above.splice(..0, asides.drain(..));
        self
    }

    /// The rows as they were written, one for each line.
    pub fn lines(&self) -> &[Row<'a>] {
        self.line.as_ref().map_or(&self.rows, std::slice::from_ref)
    }

    pub fn whole_rows(&self) -> impl Iterator<Item = &Row<'a>> + Clone {
        self.rows.iter().filter(|row| row.is_whole)
    }

    pub fn width(&self) -> usize {
        commonest(self.whole_rows().map(Row::width)).unwrap_or(0)
    }

    pub fn asides(&self, role: Role) -> impl Iterator<Item = &Aside<'a>> {
        let all = self.above.iter().chain(&self.others);
        all.filter(move |aside| aside.role == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.asides(role).next().is_some()
    }

    /// How many lines above it have one of these roles.
    pub fn count_above(&self, roles: &[Role]) -> usize {
        let has_role = |aside: &&Aside<'_>| roles.contains(&aside.role);
        self.above.iter().filter(has_role).count()
    }

    /// What stands above it that could not stand among the rows of a board.
    fn parting(&self) -> Option<&Aside<'a>> {
        self.above
            .iter()
            .find(|aside| !WITHIN.contains(&aside.role))
    }

    /// Its name, less any number.
    fn name(&self) -> Option<String> {
        let is_name = |aside: &&Aside<'_>| matches!(aside.role, Role::Title | Role::Remark);
        let name = self.above.iter().rfind(is_name)?.text;
        Some(name.replace(|c: char| !c.is_alphabetic(), ""))
    }
}

/// Tries parting the stretches at every blank line, then at the wider gaps, then at comments, and last only
/// where it must. If none of those gives boards, it gives that last parting and says what is wrong with it.
pub(super) fn gather(stretches: Vec<Block<'_>>) -> (Vec<Block<'_>>, Option<ReadError>) {
    let spaces = stretches
        .iter()
        .skip(1)
        .map(|block| block.count_above(SPACES));
    let least = spaces.filter(|&spaces| spaces > 0).min().unwrap_or(0);
    let ways: [(&[Role], usize); 4] =
        [(SPACES, 0), (SPACES, least), (&[Role::Remark], 0), (&[], 0)];
    let mut parts = Vec::new();
    let is_parted = ways.into_iter().any(|(roles, most)| {
        let joins = |next: &Block<'_>| {
            next.line.is_none() && next.parting().is_none() && next.count_above(roles) <= most
        };
        parts = stretches.chunk_by(|_, next| joins(next)).collect();
        parts.len() > 1 && are_boards(&parts)
    });
    let fault = match stretches.iter().skip(1).find_map(Block::parting) {
        _ if is_parted || parts.len() < 2 => None,
        Some(aside) => Some(ReadError::because(reader::TextBetweenRows {
            text: excerpt(aside.text),
        })),
        None => Some(ReadError::because(reader::UnequalLines)),
    };
    let is_one = fault.is_some() && stretches[0].line.is_none();
    let lengths = match is_one {
        true => vec![stretches.len()],
        false => parts.iter().map(|part| part.len()).collect(),
    };
    let mut stretches = stretches.into_iter();
    let block = |length| stretches.by_ref().take(length).reduce(join);
    (lengths.into_iter().filter_map(block).collect(), fault)
}

fn join<'a>(mut block: Block<'a>, next: Block<'a>) -> Block<'a> {
    block
        .others
        .extend(next.above.into_iter().chain(next.others));
    block.rows.extend(next.rows);
    block
}

/// Whether names, numbers, brackets or their own shapes show the parts to be a board each.
fn are_boards(parts: &[&[Block<'_>]]) -> bool {
    let size = |part: &&[Block<'_>]| {
        let widths = part.iter().flat_map(|block| &block.rows).map(Row::width);
        (commonest(widths.clone()).unwrap_or(0), widths.count())
    };
    let sizes: Vec<_> = parts.iter().map(size).collect();
    let all = |test: &dyn Fn(usize, usize) -> bool| sizes.iter().all(|size| test(size.0, size.1));
    let from = |first: usize, roles| {
        parts[first..]
            .iter()
            .all(|part| part[0].count_above(roles) > 0)
    };
    let is_line = parts[0][0].line.is_some();

    let names: Option<Vec<_>> = parts.iter().map(|part| part[0].name()).collect();
    let are_alike = names
        .iter()
        .any(|names| names.iter().min() == names.iter().max());
    let are_square = all(&|width, height| width == height && width > 1);
    let are_runs = all(&|width, height| height == 1 && width >= 9 && is_square(width));
    let by_names = are_square && (names.is_some() || from(1, &[Role::Title]))
        || are_alike && (are_runs || all(&|_, height| height > 1));

    let are_equal = all(&|width, height| (width, height) == sizes[0] && (height > 2 || is_line));
    let are_whole = all(&|width, height| height > 2 || width.min(height) > 1);
    let differ_in_width = are_whole && !all(&|width, _| width == sizes[0].0);
    let by_shapes = (is_line || from(1, SPACES)) && (are_equal || differ_in_width);

    by_names
        || by_shapes
        || from(1, &[Role::ArrayEnd])
        || from(0, &[Role::ColumnLabels])
        || from(0, &[Role::Numbers])
}
