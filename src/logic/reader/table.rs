//! Finds the rows among titles, fences, borders and labels.

use super::ascii::{count, only, split, trim};
use super::line::{self, Line};
use super::pattern::Pattern;
use super::tally::is_among;
use super::{Notes, ReadError, excerpt, labels};
use crate::messages::reader;

/// Far more lines than the largest board has with its borders and titles.
const MOST_LINES: usize = 500;

/// The lines that are rows, less their labels.
pub(super) struct Table<'a> {
    pub rows: Vec<Line<'a>>,
    /// Whether each field is one tile. Otherwise each character is.
    pub words: bool,
    /// Whether labels or borders show where the rows end, even if there is only one.
    pub framed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Row,
    /// Separators and nothing else, which may be a row of empty cells.
    Blank,
    Border,
    Header,
    Prose,
}

pub(super) fn find<'a>(text: &'a str, notes: &mut Notes) -> Result<Table<'a>, ReadError> {
    let texts = split(text, "\n");
    // Refusing here spares the page from studying thousands of lines.
    let rows = texts.iter().filter(|text| !only(text, " ,;|\t")).count();
    if rows > MOST_LINES {
        return Err(ReadError::TooManyRows { rows });
    }
    let separator_is_tile = line::separator_is_tile(&texts);
    let mut lines = Vec::new();
    for text in texts {
        let line = Line::new(text, separator_is_tile);
        if !line.is_void() && !is_fence(text) {
            lines.push(line);
        }
    }
    let pattern = Pattern::of(&lines);
    let mut roles: Vec<_> = (0..lines.len())
        .map(|at| role(&lines, at, &pattern))
        .collect();
    keep_doubtful_borders(&lines, &mut roles, &pattern);
    // With no plain row to go by, every line of text is one, and the error says what is wrong.
    let wanted = [Role::Row, Role::Prose, Role::Header, Role::Border];
    let wanted = wanted
        .into_iter()
        .find(|role| roles.contains(role))
        .ok_or(ReadError::Empty)?;
    let first = roles.iter().position(|&role| role == wanted).unwrap_or(0);
    let last = roles.iter().rposition(|&role| role == wanted).unwrap_or(0);

    let (mut rows, mut columns, mut framed) = (Vec::new(), 0, false);
    let mut skipped = (0, "");
    for (at, (line, &role)) in lines.into_iter().zip(&roles).enumerate() {
        match role {
            // A Markdown table needs a header, so people leave it empty.
            Role::Blank if at < first && roles.get(at + 1) == Some(&Role::Border) => {}
            Role::Blank => rows.push(line),
            Role::Border if wanted != Role::Border => {
                framed |= pattern.has_bars;
                notes.add(reader::SkippedBorders);
            }
            _ if (first..=last).contains(&at) => rows.push(line),
            Role::Header => columns = labels::in_header(&line).len(),
            _ => {
                if at < first {
                    rows.clear();
                }
                skipped = (
                    skipped.0 + 1,
                    if skipped.0 == 0 { line.text } else { skipped.1 },
                );
            }
        }
    }
    note_prose(skipped.0, skipped.1, notes);

    // A header such as `0 1 2` could be a mistyped row, unless it leaves room for row labels.
    if columns == 0
        && let [top, below @ ..] = &mut rows[..]
        && (top.fields.first() == Some(&"")
            || top.text.as_bytes().first() == Some(&b' ')
            || top.filled.len() > 3)
        && let count @ 2.. = labels::in_header(top).len()
        && below.iter().all(|row| row.filled.len() == count + 1)
        && labels::strip_from_rows(below, count, &pattern, notes)
    {
        rows.remove(0);
        columns = count;
    } else {
        framed |= labels::strip_from_rows(&mut rows, columns, &pattern, notes);
    }
    if columns > 0 {
        notes.add(reader::SkippedColumnLabels);
    }
    Ok(Table {
        rows,
        words: pattern.words,
        framed: framed || columns > 0,
    })
}

/// A fence with a short language name, which would otherwise pass for a mistyped row.
fn is_fence(text: &str) -> bool {
    count(text, "`") == 3 && is_among(trim(text, "` "), &["txt", "md", "js", "py", "c", "r"])
}

fn role<'a>(lines: &[Line<'a>], at: usize, pattern: &Pattern<'a>) -> Role {
    let line = &lines[at];
    if line.filled.is_empty() {
        return Role::Blank;
    }
    if line.is_strokes {
        // In Markdown, `|-|-|` follows the header, even when `-` is a tile too.
        let follows_header = at > 0
            && line.has_bars
            && lines[at - 1].has_bars
            && !lines[at - 1].is_strokes
            && (is_header(&lines[at - 1], None, pattern) || !pattern.resembles_row(&lines[at - 1]));
        let is_row = !follows_header && pattern.strokes_are_tiles(line);
        return if is_row { Role::Row } else { Role::Border };
    }
    if is_header(line, lines.get(at + 1), pattern) {
        Role::Header
    } else if pattern.resembles_row(line) {
        Role::Row
    } else {
        Role::Prose
    }
}

/// One label that is no tile could be a slip of the finger, so it takes two, or a border below.
fn is_header<'a>(line: &Line<'a>, next: Option<&Line<'a>>, pattern: &Pattern<'a>) -> bool {
    let underlined = next.is_some_and(|next| next.is_strokes && !pattern.strokes_are_tiles(next));
    labels::foreign(&labels::in_header(line), &pattern.symbols) + usize::from(underlined) > 1
}

/// A bare line of strokes as long as a row may be a row in the wrong symbol. It
/// is a border only under a title or header, or when another one pairs with it.
fn keep_doubtful_borders<'a>(lines: &[Line<'a>], roles: &mut [Role], pattern: &Pattern<'a>) {
    let borders = roles.iter().filter(|&&role| role == Role::Border).count();
    let Some(at) = roles.iter().position(|&role| role == Role::Border) else {
        return;
    };
    let line = &lines[at];
    let underlines = at > 0 && matches!(roles[at - 1], Role::Prose | Role::Header);
    let is_markdown = at == 1 && line.has_bars;
    if borders == 1
        && pattern.fits(line)
        && !underlines
        && !is_markdown
        && !line::has_box_drawing(line.text)
    {
        roles[at] = Role::Row;
    }
}

fn note_prose(lines: usize, first: &str, notes: &mut Notes) {
    if lines > 0 {
        let first = excerpt(trim(first, " ,;\t|`"));
        notes.add(reader::SkippedText { lines, first });
    }
}
