//! Tries each way to read the text, and chooses among those that survive.

use std::cmp::Reverse;

use super::blocks::Block;
use super::fields::Fields;
use super::notes::Notes;
use super::plans::{self, Layout, Plan, Splits};
use super::rows::Row;
use super::tokens::Token;
use super::{Board, ReadError, boards, roles, sizes};
use crate::logic::{Size, States};
use crate::messages::reader;

/// A reading in which all that is outside the boards is accounted for.
struct Survivor<'a> {
    boards: Result<Vec<Board<'a>>, ReadError>,
    /// Lower is more usual. Only the most usual survivors count.
    rank: (bool, bool, bool, u8),
    keeps_doubtful: bool,
}

/// The boards of the one reading that survives. Without `states`, they are in two symbols.
pub(super) fn choose<'a>(
    tokens: &[Token<'a>],
    splits: &'a Splits<'a>,
    states: Option<States>,
    size: Option<Size>,
) -> Result<Vec<Board<'a>>, ReadError> {
    let (mut survivors, mut nearest) = (Vec::new(), None::<(_, ReadError)>);
    for plan in plans::list(splits, states) {
        let stretches = roles::stretches(&plan);
        let nearness = nearness(&stretches, &plan);
        let is_nearer = nearest.as_ref().is_none_or(|(best, _)| nearness > *best);
        match boards::of(stretches, &plan) {
            Some(Ok(boards)) => survivors.push(survivor(boards, &plan, size)),
            Some(Err(error)) if is_nearer => nearest = Some((nearness, error)),
            _ => {}
        }
    }
    let Some(best) = survivors.iter().map(|survivor| survivor.rank).min() else {
        return Err(nearest.map_or(ReadError::because(reader::NoBoard), |(_, error)| error));
    };
    survivors.retain(|survivor| survivor.rank == best);
    decide(survivors, &splits[0].1, tokens)
}

/// How near a plan came to reading the text: its whole lines less its broken ones, and then the tiles in each kind.
/// A time that could be tiles is not the fault, if there is any other.
fn nearness(stretches: &[Block<'_>], plan: &Plan<'_>) -> Option<(isize, [usize; 2])> {
    let lines = stretches.iter().flat_map(Block::lines);
    let rows = |is_whole| lines.clone().filter(move |row| row.is_whole == is_whole);
    let is_tile = |text: &&str| !text.is_empty() && plan.alphabet.has(text);
    let tiles = |is_whole| rows(is_whole).flat_map(Row::texts).filter(is_tile).count();
    let balance = rows(true).count() as isize - rows(false).count() as isize;
    (!plan.punctuation.keeps_doubtful).then(|| (balance, [true, false].map(tiles)))
}

fn survivor<'a>(boards: Vec<Board<'a>>, plan: &Plan<'a>, given: Option<Size>) -> Survivor<'a> {
    let settled: Result<Vec<_>, _> = boards.iter().cloned().map(sizes::settled).collect();
    let is_as_given = settled
        .as_ref()
        .is_ok_and(|boards| boards.iter().all(|board| Some(board.size()) == given));
    let boards = match given {
        Some(given) if !is_as_given || boards[0].is_run => sizes::as_given(&boards, given),
        _ => settled,
    };
    // Rows of one symbol on a line, as in `1111-1111`, are as usual as any. A mark is a tile, where it can be.
    let rank = match plan.layout {
        Layout::BoardOnEachLine if plan.alphabet.is_single() => plan.alphabet.rank().min(1),
        Layout::RowOnEachLine | Layout::SideBySide if plan.punctuation.mark.is_some() => 2,
        _ => plan.alphabet.rank(),
    };
    Survivor {
        rank: (!is_as_given, rank > 0, boards.is_err(), rank),
        boards,
        keeps_doubtful: plan.punctuation.keeps_doubtful,
    }
}

/// A doubtful line is no row if the boards are square without it. Any other doubt is a question.
fn decide<'a>(
    survivors: Vec<Survivor<'a>>,
    lines: &[Fields<'a>],
    tokens: &[Token<'a>],
) -> Result<Vec<Board<'a>>, ReadError> {
    let are_whole_lines = lines
        .iter()
        .all(|line| line.all.is_empty() || !line.line.has_doubtful_time());
    let mut readings = Vec::<Vec<Board>>::new();
    let mut is_square_without = false;
    for Survivor {
        boards,
        keeps_doubtful,
        ..
    } in survivors
    {
        let mut boards = boards?;
        is_square_without |= !keeps_doubtful
            && are_whole_lines
            && boards.iter().all(|board| board.width() == board.rows.len());
        let is_new = !readings.iter().any(|other| {
            other
                .iter()
                .map(|board| &board.rows)
                .eq(boards.iter().map(|board| &board.rows))
        });
        if is_new && !(keeps_doubtful && is_square_without) {
            let own = std::mem::replace(
                &mut boards[0].notes,
                Notes::of_asides(tokens, keeps_doubtful),
            );
            boards[0].notes.add_all(&own);
            readings.push(boards);
        }
    }
    let mut choices: Vec<_> = readings.iter().map(|boards| boards[0].size()).collect();
    choices.sort_by_key(|size| Reverse((size.columns(), size.rows())));
    choices.dedup();
    match readings.len() {
        1 => Ok(readings.remove(0)),
        count if count == choices.len() => Err(ReadError::WhichShape { choices }),
        _ => Err(ReadError::because(reader::Ambiguous)),
    }
}
