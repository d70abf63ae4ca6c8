//! The rows of one part of the text, less their labels, cut into tiles.

use super::ascii::count;
use super::line::{self, Line};
use super::notes::Notes;
use super::roles::{Marked, Role};
use super::tally::Tally;
use super::{Row, labels};
use crate::messages::reader;

pub(super) struct Table<'a> {
    /// The line that each row came from.
    pub lines: Vec<Line<'a>>,
    pub rows: Vec<Row<'a>>,
    /// Whether each field is one tile. Otherwise each character is.
    pub words: bool,
    /// Whether labels, borders or brackets show where a row ends, even if there is only one.
    pub framed: bool,
}

impl<'a> Table<'a> {
    pub fn of(part: &[Marked<'_, 'a>], words: bool, framed: bool, notes: &mut Notes) -> Self {
        let with_role = |role| part.iter().filter(move |marked| marked.role == role);
        let mut lines: Vec<_> = with_role(Role::Row).map(|row| row.line.clone()).collect();
        let header = with_role(Role::Header).next_back();
        let columns = header.map_or(0, |header| labels::in_header(header.line).len());
        let has_corner = columns == 0 && labels::strip_with_header(&mut lines, words, notes);
        let has_row_labels =
            has_corner || labels::strip_from_rows(&mut lines, columns, words, notes);
        if has_corner || columns > 0 {
            notes.add(reader::SkippedColumnLabels);
        }
        let is_boxed =
            with_role(Role::Border).count() > 0 && lines.iter().all(|line| line.bars() > 0);
        let rows = cut(&lines, words, notes);
        if rows.len() < lines.len() {
            lines.retain(|line| !line.filled.is_empty());
        }
        Self {
            lines,
            rows,
            words,
            framed: framed || has_row_labels || columns > 0 || is_boxed,
        }
    }

    /// Whether the text is one line, with nothing around it to show that it is one row.
    pub fn is_one_line(&self) -> bool {
        self.rows.len() == 1 && !self.framed
    }
}

/// The cells of each line. Empty ones are tiles on a board that has only one
/// other symbol, as in a spreadsheet of crosses. Elsewhere they are margins.
pub(super) fn cut<'a>(lines: &[Line<'a>], words: bool, notes: &mut Notes) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    for line in lines {
        rows.push(line::cells(&line.fields, words));
    }
    let symbols = Tally::of(&rows);
    let is_filled = |cell: &&str| !cell.is_empty();
    let has_blank_row = rows.iter().any(|row| !row.iter().any(is_filled));
    let (mut margin, mut has_holes, mut end) = (usize::MAX, false, None);
    for row in &rows {
        if let Some(last) = row.iter().rposition(is_filled) {
            margin = margin.min(row.iter().position(is_filled).unwrap_or(0));
            let wide_margin = row.len() > last + 2 - usize::from(has_blank_row);
            has_holes |= wide_margin || row[..last].contains(&"");
            has_holes |= *end.get_or_insert(last) != last && symbols.count("") > 0;
        }
    }
    if has_holes && symbols.len() == 2 {
        notes.add(reader::ReadEmptyCells);
        return rows;
    }
    let mut trimmed = Vec::new();
    for row in &rows {
        if let Some(last) = row.iter().rposition(is_filled) {
            if margin > 0 || last + 1 < row.len() {
                notes.add(reader::SkippedEmptyCells);
            }
            trimmed.push(row[margin..=last].to_vec());
        } else {
            notes.add(reader::SkippedEmptyCells);
        }
    }
    trimmed
}

/// Whether rows of one symbol are spaced unlike each other, as in `# #` over ` # `.
pub(super) fn has_gaps(lines: &[Line<'_>]) -> bool {
    let is_drawn = |line: &Line<'_>| count(line.text, ",;|\t") == 0;
    let differ = |a: &Line<'_>, b: &Line<'_>| a.text.trim_ascii_end() != b.text.trim_ascii_end();
    // Nobody draws with `0` or `1` and spaces, so there the spacing is only untidy.
    let is_picture = |line: &Line<'_>| {
        is_drawn(line)
            && count(line.text, "01") == 0
            && !line.fields.iter().any(|field| line::is_word(field))
    };
    lines.iter().all(is_picture)
        && lines
            .iter()
            .any(|line| count(line.text.trim_ascii_end(), " ") > 0)
        && lines.windows(2).any(|pair| differ(&pair[0], &pair[1]))
}
