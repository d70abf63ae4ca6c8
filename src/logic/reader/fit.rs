//! Whether a text is written in a plan's way at all. If it is not, the plan has neither a board nor a fault to offer.

use super::alphabet::Alphabet;
use super::blocks::Block;
use super::fields::Style;
use super::labels::{self, Labels, Margin};
use super::plans::{Layout, Plan};
use super::roles::Role;
use super::rows::Row;
use super::spacing::Squares;
use super::words::{TILE_WORDS, is_among};

pub(super) fn applies(blocks: &[Block<'_>], plan: &Plan<'_>) -> bool {
    let Some(first) = blocks.first() else {
        return false;
    };
    let is_labelled =
        |block| plan.margin == Margin::None || labels::judge(block, plan) != Labels::Absent;
    let has_layout = match plan.layout {
        Layout::BoardOnEachLine => are_whole_lines(blocks, plan),
        Layout::RowOnEachLine => !blocks
            .iter()
            .any(|block| Squares::of(block) == Squares::Surely),
        Layout::SideBySide => blocks
            .iter()
            .all(|block| Squares::of(block) != Squares::No && !block.has(Role::Numbers)),
    };
    let rows: Vec<_> = blocks.iter().flat_map(Block::whole_rows).collect();
    // A count starts the text, and a table has one header.
    let has_numbers = blocks.iter().any(|block| block.has(Role::Numbers));
    has_layout
        && (first.line.is_some() || blocks.iter().all(is_labelled) && has_separators(&rows, plan))
        && has_alphabet(&rows, plan)
        && (!has_numbers || first.count_above(&[Role::Numbers]) > 0)
        && first.count_above(&[Role::ColumnLabels]) < 2
}

/// A mark must stand between all the tiles. A separator is a tile only if it does not stand alike in every row.
fn has_separators(rows: &[&Row<'_>], plan: &Plan<'_>) -> bool {
    let is_marked =
        |row: &&Row<'_>| row.width() > 1 && row.styles().all(|style| style == Style::MARK);
    let are_marked = !rows.is_empty() && !plan.alphabet.is_single() && rows.iter().all(is_marked);
    let differ = rows.iter().any(|row| row.texts() != rows[0].texts());
    (plan.punctuation.mark.is_none() || are_marked) && (plan.punctuation.tile.is_none() || differ)
}

fn has_alphabet(rows: &[&Row<'_>], plan: &Plan<'_>) -> bool {
    let Alphabet::Words(words) = &plan.alphabet else {
        return true;
    };
    if !plan.alphabet.has_blank() {
        // A column of words is prose.
        return rows.iter().any(|row| row.width() > 1)
            || words.iter().all(|word| is_among(word, &TILE_WORDS));
    }
    // A separator after each row is no column of empty cells.
    let blanks = |row: &Row<'_>| row.tiles.iter().filter(|tile| tile.text.is_empty()).count();
    let only_ends = rows
        .iter()
        .all(|row| blanks(row) == 1 && row.texts().ends_with(&[""]));
    // Between marks, an empty cell must be drawn, as in `!x! !`.
    let is_drawn = |row: &&Row<'_>| {
        let mut blanks = row.tiles.iter().filter(|tile| tile.text.is_empty());
        row.end.has(Style::MARK)
            && row.tiles[0].gap.has(Style::MARK)
            && blanks.all(|tile| tile.gap.spaces() > 0)
    };
    let is_plain = plan.layout == Layout::RowOnEachLine && !only_ends;
    is_plain && (plan.punctuation.mark.is_none() || rows.len() > 1 && rows.iter().all(is_drawn))
}

/// Whether each line holds a whole board, with nothing before it but a title. A run needs that title.
fn are_whole_lines(blocks: &[Block<'_>], plan: &Plan<'_>) -> bool {
    let lines: Vec<_> = blocks
        .iter()
        .filter_map(|block| {
            Some((
                block.line.as_ref().filter(|line| line.is_whole)?,
                &block.rows,
            ))
        })
        .collect();
    let has_rows = |&(line, rows): &(&Row<'_>, &Vec<Row<'_>>)| {
        let marks = line.styles().filter(|&style| style == Style::MARK).count();
        let is_titled_run =
            blocks.len() == 1 && plan.margin == Margin::Phrase && blocks[0].has(Role::Title);
        let are_alike = rows.iter().all(|row| row.style() == rows[0].style());
        let has_marks =
            plan.punctuation.mark.is_none() || are_alike && marks == (rows.len() - 1).max(1);
        line.label.is_none() && (rows.len() > 1 || is_titled_run) && has_marks
    };
    // One board that is broken over two lines has its separator at the end of one. Two groups on each line are one row.
    let edges = |&(line, rows): &(&Row<'_>, &Vec<Row<'_>>)| {
        let between = rows.get(1)?.tiles[0].gap.style();
        let edges = [line.tiles[0].gap, line.end]
            .map(|gap| gap.style() == between && between != Style::SPACE);
        (between != Style::SPACE || rows.len() > 2).then_some(edges)
    };
    let are_alike = || {
        lines
            .iter()
            .all(|line| edges(line).is_some() && edges(line) == edges(&lines[0]))
    };
    !lines.is_empty() && lines.iter().all(has_rows) && (blocks.len() == 1 || are_alike())
}
