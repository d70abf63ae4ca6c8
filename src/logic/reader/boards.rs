//! Checks that each block is a board, and notes what was skipped around it.

use super::blocks::{self, Block};
use super::fields::Style;
use super::labels::{self, Labels, Margin};
use super::notes::Notes;
use super::plans::{Layout, Plan};
use super::roles::Role;
use super::rows::Row;
use super::words::same;
use super::{Board, ReadError, fault, fit, sizes, spacing};
use crate::messages::reader;

/// The boards, or their fault. It is `None` if the text is not written in the plan's way at all.
pub(super) fn of<'a>(
    stretches: Vec<Block<'a>>,
    plan: &Plan<'a>,
) -> Option<Result<Vec<Board<'a>>, ReadError>> {
    let (blocks, stray) = blocks::gather(stretches);
    if !fit::applies(&blocks, plan) {
        return None;
    }
    let read = |(index, block)| match read_block(block, index, blocks.len(), plan) {
        Err(error) if blocks.len() > 1 => Err(error.in_board(index + 1)),
        boards => boards,
    };
    let boards: Result<Vec<_>, _> =
        stray.map_or_else(|| blocks.iter().enumerate().map(read).collect(), Err);
    let Ok(boards) = boards.as_ref().map(|boards| boards.concat()) else {
        return boards.err().map(Err);
    };
    // A reading that lacks one of its symbols is tried with the other alone. A tile or two among words are no board.
    let tiles = || boards.iter().flat_map(Board::tiles);
    let is_used = |symbol: &&str| tiles().any(|tile| same(tile, symbol));
    let is_in_prose =
        plan.alphabet.is_single() && blocks.iter().any(|block| block.has(Role::Title));
    let is_board =
        plan.alphabet.symbols().iter().all(is_used) && (!is_in_prose || tiles().count() > 2);
    is_board.then_some(Ok(boards))
}

fn read_block<'a>(
    block: &Block<'a>,
    index: usize,
    total: usize,
    plan: &Plan<'a>,
) -> Result<Vec<Board<'a>>, ReadError> {
    let (alphabet, expected) = (&plan.alphabet, block.width());
    let numbered = || (1..).zip(&block.rows);
    if let Some((number, row)) = numbered().find(|(_, row)| !row.is_whole) {
        return Err(fault::not_tiles(row, number, block, alphabet));
    }
    if plan.margin != Margin::None
        && block.line.is_none()
        && labels::judge(block, plan) == Labels::Skipping
    {
        return Err(ReadError::because(reader::LabelsSkip));
    }
    if plan.layout != Layout::SideBySide && !alphabet.has_blank() {
        spacing::check(block, alphabet)?;
    }
    if let Some((number, row)) = numbered().find(|(_, row)| row.width() != expected) {
        return Err(fault::ragged(row, number, expected, alphabet));
    }
    let is_row = block.has(Role::ColumnLabels) || block.rows[0].fields.line.is_inner_list;
    let board = Board {
        notes: notes(block, plan),
        is_run: block.rows.len() == 1 && !is_row,
        ..Board::of(block.rows.iter().map(Row::texts).collect())
    };
    match plan.layout {
        Layout::SideBySide => Ok(squares(board)),
        _ => sizes::as_stated(board, &block.above, index, total),
    }
}

fn squares(whole: Board<'_>) -> Vec<Board<'_>> {
    let side = whole.rows.len();
    let square = |left| {
        whole
            .rows
            .iter()
            .map(|row| row[left..left + side].to_vec())
            .collect()
    };
    let mut boards: Vec<_> = (0..whole.width())
        .step_by(side)
        .map(square)
        .map(Board::of)
        .collect();
    boards[0].notes = whole.notes;
    boards[0].notes.add(reader::ReadSideBySide);
    boards
}

fn notes(block: &Block<'_>, plan: &Plan<'_>) -> Notes {
    let (first, mut notes) = (&block.rows[0], Notes::default());
    let titles: Vec<_> = block.asides(Role::Title).map(|title| title.text).collect();
    notes.skipped_text(&titles);
    let is_framed = [Style::BAR, Style::MARK].contains(&first.style()) || plan.alphabet.has_blank();
    match first.label {
        Some(label) if label.is_bullet() => notes.add(reader::SkippedRowMarks),
        Some(_) => notes.add(reader::SkippedRowLabels),
        None => notes.add_if(
            !is_framed && first.tiles[0].gap.cells_of(first.style()) > 0,
            reader::SkippedEmptyCells,
        ),
    }
    notes.add_if(block.has(Role::ColumnLabels), reader::SkippedColumnLabels);
    let has_borders = block.has(Role::Border) || block.has(Role::RowOfStrokes);
    notes.add_if(has_borders, reader::SkippedBorders);
    notes.add_if(plan.alphabet.has_blank(), reader::ReadEmptyCells);
    let is_usual = |&mark: &char| mark == '-' && block.line.is_some();
    if let Some(mark) = plan.punctuation.mark.filter(|mark| !is_usual(mark)) {
        let symbol = mark.to_string();
        notes.add(reader::ReadSeparator { symbol });
    }
    notes
}
