//! Finds the boards in a text of plain lines, and accounts for every other line.

use super::alphabet::Alphabet;
use super::ascii::split;
use super::line::{self, Line};
use super::notes::{Notes, excerpt};
use super::numbers::{self, Numbers};
use super::parts::{self, Part};
use super::roles::{self, Marked, Role};
use super::table::Table;
use super::{Board, ReadError, shape, skipped, times};
use crate::logic::Size;
use crate::messages::reader;

/// What holds for the whole text.
#[derive(Clone, Copy)]
struct Context {
    words: bool,
    /// Whether a lone line is one row, as a list within a list is.
    framed: bool,
    given: Option<Size>,
}

pub(super) fn find(
    text: &str,
    framed: bool,
    given: Option<Size>,
) -> Result<Vec<Board<'_>>, ReadError> {
    let texts = split(text, "\n");
    let separator_is_tile = line::separator_is_tile(&texts);
    let lines: Vec<_> = texts
        .iter()
        .map(|text| Line::new(text, separator_is_tile))
        .collect();
    let alphabet = Alphabet::of(&lines);
    let marked = roles::mark(&lines, &alphabet);
    let context = Context {
        words: alphabet.words,
        framed,
        given,
    };
    if marked.iter().any(|marked| marked.in_doubt) {
        read_both_ways(&marked, context)
    } else {
        read(&marked, context)
    }
}

/// Reads the lines in doubt as rows, and then as what else they could be.
///
/// `10:01` under four rows of four is a time, since that leaves a square. Under three it is a question.
fn read_both_ways<'a>(
    marked: &[Marked<'_, 'a>],
    context: Context,
) -> Result<Vec<Board<'a>>, ReadError> {
    let as_rows: Vec<_> = marked
        .iter()
        .map(|&marked| Marked {
            role: if marked.in_doubt {
                Role::Row
            } else {
                marked.role
            },
            ..marked
        })
        .collect();
    let kept = read(&as_rows, context);
    let Ok(skipped) = read(marked, context) else {
        return kept;
    };
    let is_size = |marked: &Marked<'_, '_>| {
        marked.role == Role::Number
            && numbers::in_line(marked.line.text).is_some_and(|numbers| !numbers.sizes().is_empty())
    };
    let is_confirmed = context.given.is_some()
        || skipped.iter().all(Board::is_square)
        || marked.iter().any(is_size);
    match kept {
        _ if is_confirmed => Ok(skipped),
        Ok(kept) => match kept.iter().zip(&skipped).find(|(a, b)| a.size != b.size) {
            Some((kept, skipped)) => Err(ReadError::WhichShape {
                choices: vec![kept.size, skipped.size],
            }),
            None => Ok(kept),
        },
        error => error,
    }
}

fn read<'a>(marked: &[Marked<'_, 'a>], context: Context) -> Result<Vec<Board<'a>>, ReadError> {
    if !marked.iter().any(|marked| marked.role == Role::Row) {
        let is_empty = marked.iter().all(|marked| marked.line.filled.is_empty());
        return Err(if is_empty {
            ReadError::Empty
        } else {
            ReadError::because(reader::NoBoard)
        });
    }
    let parts = parts::split(marked, context.words, context.given)?;
    let (mut found, mut total) = (Vec::new(), 0);
    for part in &parts {
        let mut notes = Notes::default();
        let boards = read_part(part, parts.len() == 1, context, &mut notes).map_err(|error| {
            if parts.len() > 1 {
                error.in_board(total + 1)
            } else {
                error
            }
        })?;
        total += boards.len();
        found.push((boards, notes));
    }
    let mut all = Vec::new();
    for (part, (mut boards, shape_notes)) in parts.iter().zip(found) {
        if let Some(first) = boards.first_mut() {
            let is_suspect =
                |marked: &Marked<'_, '_>| skipped::could_hold_row(marked, first, context.words);
            if let Some(at) = part.iter().position(is_suspect) {
                let above = part[..at].iter().filter(|marked| marked.role == Role::Row);
                let (text, row) = (excerpt(part[at].line.text), above.count() + 1);
                return Err(ReadError::because(reader::RowOrText { text, row }));
            }
            first.notes = account_for(part, first, all.len() + 1, total)?;
            first.notes.add_all(&shape_notes);
        }
        all.extend(boards);
    }
    Ok(all)
}

fn read_part<'a>(
    part: Part<'_, '_, 'a>,
    is_alone: bool,
    context: Context,
    notes: &mut Notes,
) -> Result<Vec<Board<'a>>, ReadError> {
    let table = Table::of(part, context.words, context.framed, notes);
    // `0110 10:01` is a row of four and a time, or a row of eight.
    for line in table.lines.iter().filter(|line| !times::is_time(line.text)) {
        if let Some(time) = split(line.text, " \t")
            .into_iter()
            .find(|word| times::is_time(word))
        {
            return Err(ReadError::because(reader::TimeOrTiles {
                text: excerpt(time),
            }));
        }
    }
    let above = part.iter().take_while(|marked| marked.role != Role::Row);
    let above: Vec<_> = above
        .filter(|marked| marked.role == Role::Number)
        .map(|marked| marked.line.text)
        .collect();
    let count = match above.first().and_then(|text| numbers::in_line(text)) {
        Some(Numbers::One(count)) if is_alone => Some(count),
        _ => None,
    };
    let stated = above
        .last()
        .and_then(|text| numbers::in_line(text))
        .filter(|_| context.given.is_none());
    // A size above the rows does what a given one does, but never cuts a row.
    let width = table.rows.first().map_or(0, Vec::len);
    let mut fitting = Vec::new();
    for size in stated.map(Numbers::sizes).unwrap_or_default() {
        let mut size_notes = Notes::default();
        let boards = shape::boards(&table, Some(size), None, &mut size_notes).ok();
        let keeps_rows = |boards: &Vec<Board<'_>>| {
            boards.len() == 1 || width == size.columns() || boards.len() == table.rows.len()
        };
        fitting.extend(boards.filter(keeps_rows).map(|boards| (boards, size_notes)));
    }
    // `8x2` gives the columns first, but `8 2` above a run does not say.
    if let (Some(Numbers::Two(..)), [(a, _), (b, _)]) = (stated, &fitting[..]) {
        return Err(ReadError::WhichShape {
            choices: vec![a[0].size, b[0].size],
        });
    }
    if let Some((boards, size_notes)) = fitting.into_iter().next() {
        notes.add_all(&size_notes);
        return Ok(boards);
    }
    let boards = shape::boards(&table, context.given, count, notes)?;
    match (stated, above.last()) {
        (Some(Numbers::Size(_)), Some(text)) => Err(ReadError::because(reader::StatedSize {
            text: excerpt(text),
        })),
        _ => Ok(boards),
    }
}

/// A note for each line of the part that is not a row. `board` is the part's first, and is `number` of `total`.
fn account_for(
    part: Part<'_, '_, '_>,
    board: &Board<'_>,
    number: usize,
    total: usize,
) -> Result<Notes, ReadError> {
    let (mut notes, mut captions, mut stamps) = (Notes::default(), Vec::new(), Vec::new());
    let (mut is_above, mut has_numbers) = (true, false);
    for &Marked {
        line,
        role,
        in_doubt,
    } in part
    {
        match role {
            Role::Row => is_above = false,
            // A header is noted with the row labels, and the other two hold no text.
            Role::Header | Role::Blank | Role::EndOfBoard => {}
            Role::EmptyCells => notes.add(reader::SkippedEmptyCells),
            Role::Border => notes.add(reader::SkippedBorders),
            Role::Time => stamps.push(line.text),
            Role::Caption => captions.push(line.text),
            Role::Number => {
                let is_true = numbers::in_line(line.text).is_some_and(|numbers| match is_above {
                    true => numbers.describes(board, number, total),
                    false => has_numbers && numbers.is_end_mark(),
                });
                has_numbers |= is_true;
                if is_true && notes.0.len() < MOST_NUMBERS {
                    notes.add(reader::ReadNumber {
                        text: excerpt(line.text),
                    });
                } else if in_doubt {
                    // The line is then read as a row, which gives the message.
                    return Err(ReadError::Empty);
                } else {
                    captions.push(line.text);
                }
            }
        }
    }
    notes.skipped_text(&captions);
    notes.skipped_times(&stamps);
    Ok(notes)
}

/// No board has so many lines of numbers above it. Any more are captions.
const MOST_NUMBERS: usize = 8;
