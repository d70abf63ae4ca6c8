//! Gives every line a role. A line that could be a row is one, unless it is marked as in doubt.
//!
//! A caption taken for a row ends in a message, but a row taken for a caption
//! ends in the wrong board. So [`could_be_row`] errs towards rows.

use super::alphabet::Alphabet;
use super::ascii::{count, only};
use super::brackets::END_OF_BOARD;
use super::line::{self, Line};
use super::symbols::look_alike;
use super::tally::Tally;
use super::{labels, numbers, times};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Row,
    Blank,
    /// `,,,` on a board whose tiles all have symbols.
    EmptyCells,
    EndOfBoard,
    /// `+---+`.
    Border,
    /// `A B C`.
    Header,
    /// `2`, `5 5` or `5x5`.
    Number,
    /// `10:01`.
    Time,
    Caption,
}

#[derive(Clone, Copy)]
pub(super) struct Marked<'l, 'a> {
    pub line: &'l Line<'a>,
    pub role: Role,
    /// Whether the line could just as well be a row. The text is then read both ways.
    pub in_doubt: bool,
}

/// What a line is compared with: a plain row near it.
#[derive(Clone, Copy)]
struct Model {
    cells: usize,
    /// Its cells less any label.
    tiles: usize,
    fields: usize,
    bars: usize,
    /// Its spaces and colons.
    padding: usize,
}

impl Model {
    fn of(line: &Line<'_>, alphabet: &Alphabet<'_>) -> Self {
        Self {
            cells: line.cells(alphabet.words).len(),
            tiles: alphabet.bare_tiles(line),
            fields: line.filled.len(),
            bars: line.bars(),
            padding: count(line.text.trim_ascii(), " :"),
        }
    }
}

pub(super) fn mark<'l, 'a>(lines: &'l [Line<'a>], alphabet: &Alphabet<'a>) -> Vec<Marked<'l, 'a>> {
    let plain = &alphabet.plain_rows;
    let models: Vec<_> = plain
        .iter()
        .map(|&at| Model::of(&lines[at], alphabet))
        .collect();
    let mut marked: Vec<Marked<'_, '_>> = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        // Two rows on each side, since the nearest may be the mistyped one.
        let next = plain.partition_point(|&row| row < at);
        let near = &models[next.saturating_sub(2)..models.len().min(next + 3)];
        let (role, in_doubt) = if line.text == END_OF_BOARD {
            (Role::EndOfBoard, false)
        } else if line.is_void() {
            (Role::Blank, false)
        } else if line.filled.is_empty() {
            of_empty_cells(lines, at, alphabet)
        } else if line.is_strokes {
            of_strokes(line, &marked, near, alphabet)
        } else {
            of_text(lines, at, near, alphabet)
        };
        marked.push(Marked {
            line,
            role,
            in_doubt,
        });
    }
    keep_lone_border(&mut marked, alphabet.words);
    marked
}

/// `| | |` is a row where empty cells are tiles. But a Markdown table needs a header, which people leave empty.
fn of_empty_cells(lines: &[Line<'_>], at: usize, alphabet: &Alphabet<'_>) -> (Role, bool) {
    let is_rule = |at: usize| lines.get(at).is_some_and(|line| line.is_strokes);
    let starts_table = at == 0 || lines[at - 1].bars() == 0 && !is_rule(at - 1);
    match alphabet.symbols.len() {
        2 => (Role::EmptyCells, false),
        _ if starts_table && is_rule(at + 1) && !is_rule(at + 3) => (Role::EmptyCells, true),
        _ => (Role::Row, false),
    }
}

/// `-----` is a row wherever `-` can be a tile and the line is laid out like the other rows.
fn of_strokes<'a>(
    line: &Line<'a>,
    above: &[Marked<'_, 'a>],
    near: &[Model],
    alphabet: &Alphabet<'a>,
) -> (Role, bool) {
    let (own, cells) = (Model::of(line, alphabet), line.cells(alphabet.words));
    let mut symbols = Tally::default();
    symbols.add(&alphabet.symbols);
    symbols.add(&cells);
    let is_like = |row: &&Model| {
        // A tile among single characters is never drawn as `---`.
        let same_spacing = own.fields == row.fields || own.fields == own.cells;
        (own.bars.abs_diff(row.bars) < 2
            || own.fields == own.cells && own.fields.min(row.fields) > 1)
            && (own.cells == row.cells || same_spacing && own.cells <= row.cells + 1)
    };
    let differences = near
        .iter()
        .filter(is_like)
        .map(|row| own.padding.abs_diff(row.padding))
        .min();
    let can_be_tiles = symbols.len() <= 2 && !line::has_box_drawing(line.text);
    let Some(differences) = differences.filter(|_| can_be_tiles) else {
        return (Role::Border, false);
    };
    // In Markdown, `|-|-|` follows the table's first line, even when `-` is a tile too.
    let in_table = |marked: &&Marked<'_, '_>| own.bars > 0 && marked.line.bars() > 0;
    let table: Vec<_> = above.iter().rev().take_while(in_table).take(2).collect();
    match table[..] {
        [first] if first.role != Role::Row => (Role::Border, false),
        [_] if differences > 0 => (Role::Border, differences == 1),
        _ => (Role::Row, false),
    }
}

fn of_text<'a>(
    lines: &[Line<'a>],
    at: usize,
    near: &[Model],
    alphabet: &Alphabet<'a>,
) -> (Role, bool) {
    let (line, next) = (&lines[at], lines.get(at + 1));
    let cells = line.cells(alphabet.words);
    // Among rows of two tiles, `10` is one of them and not a number.
    let is_twin = |other: usize| {
        alphabet.plain_rows.binary_search(&other).is_ok()
            && lines[other].cells(alphabet.words).len() == cells.len()
            && lines[other].filled.len() == line.filled.len()
    };
    let all_tiles = cells.iter().all(|cell| alphabet.knows(cell));
    let widest = near.iter().map(|row| row.cells).max().unwrap_or(0);
    let could_be_row = all_tiles || near.iter().any(|row| could_be_row(line, row, alphabet));
    if times::is_time(line.text)
        && near
            .iter()
            .any(|row| row.padding != count(line.text, ":") || row.cells != cells.len())
    {
        (
            Role::Time,
            all_tiles && near.iter().any(|row| row.cells == cells.len()),
        )
    } else if !all_tiles && is_header(line, next, widest, alphabet) {
        (Role::Header, false)
    } else if numbers::in_line(line.text).is_some()
        && (!all_tiles || cells.len() < widest && !is_twin(at + 1) && !is_twin(at.wrapping_sub(1)))
    {
        (Role::Number, could_be_row)
    } else if could_be_row || near.is_empty() {
        (Role::Row, false)
    } else {
        (Role::Caption, false)
    }
}

/// One label that is no tile could be a slip of the finger, as in `0 1 2`. It takes two, or a rule below.
fn is_header<'a>(
    line: &Line<'a>,
    next: Option<&Line<'a>>,
    width: usize,
    alphabet: &Alphabet<'a>,
) -> bool {
    let labels = labels::in_header(line);
    let is_rule = |next: &Line<'a>| {
        next.is_strokes
            && (next.bars() > 0
                || !next
                    .cells(alphabet.words)
                    .iter()
                    .all(|cell| alphabet.knows(cell)))
    };
    // `4 3` is a size.
    let is_size = labels.len() == 2
        && (width > 3 || numbers::in_line(line.text).is_some() && labels != ["1", "2"]);
    !is_size
        && labels::foreign(&labels, &alphabet.symbols) + usize::from(next.is_some_and(is_rule)) > 1
}

/// Whether a line with other things than tiles on it could be a row. The examples are beside `0110`.
fn could_be_row<'a>(line: &Line<'a>, row: &Model, alphabet: &Alphabet<'a>) -> bool {
    let (cells, spelt) = (line.cells(alphabet.words), alphabet.spell(line));
    let tiles = spelt.iter().filter(|&&is_tile| is_tile).count();
    let longest_run = spelt
        .split(|is_tile| !is_tile)
        .map(<[bool]>::len)
        .max()
        .unwrap_or(0);
    // `Top: 1101` and `11 oops 01` hold a whole row. So does `on o oops ff on`, but for one word.
    let bare_tiles = alphabet.bare_tiles(line);
    let holds_row = longest_run >= row.cells.max(2)
        || bare_tiles >= 2
            && row.tiles >= 2
            && bare_tiles + usize::from(alphabet.words) >= row.tiles;
    if holds_row && !(has_heading_marks(line) && is_heading(line, row, alphabet)) {
        return true;
    }
    if is_heading(line, row, alphabet) {
        return false;
    }
    let fields = line.filled.len();
    let tile_fields = line
        .filled
        .iter()
        .filter(|field| alphabet.knows(field))
        .count();
    let mut strangers = Tally::default();
    for cell in cells.iter().filter(|cell| !alphabet.knows(cell)) {
        strangers.add(&[cell]);
    }
    let has_row_shape = cells.len() == row.cells && [row.fields, cells.len(), 1].contains(&fields);
    // `1what?01` and `1 #REF! 0 1` are rows but for one cell.
    let has_one_slip = match row.fields {
        1 => fields <= 2 && tiles >= 2 && tiles + 1 >= row.cells,
        _ => {
            tile_fields >= 2 && 2 * tile_fields >= row.cells && fields <= row.fields + 1
                || tile_fields >= 3 && tile_fields + 1 >= row.cells
        }
    };
    // `11x` is half tiles or more.
    let is_mostly_tiles =
        2 * tiles >= spelt.len() && (strangers.len() <= 2 || tiles + 1 >= row.cells);
    // `xx.x` and `llO` are in other symbols, and `11ab` has a row's shape.
    let is_misspelt = cells
        .iter()
        .all(|cell| alphabet.knows(cell) || look_alike(cell).is_some());
    has_one_slip
        || is_mostly_tiles
        || is_misspelt
        || has_row_shape && (strangers.len() <= 2 || tiles >= 2)
}

/// `### Level 3`, whose marks would otherwise be a row of three.
pub(super) fn has_heading_marks(line: &Line<'_>) -> bool {
    matches!(line.filled[..], [marks, _, _, ..] if ["###", "***"].contains(&marks))
}

/// `Level 10`, `### Level 3`, `#10` and `A =` have the form of a heading, whatever tiles they hold.
fn is_heading<'a>(line: &Line<'a>, row: &Model, alphabet: &Alphabet<'a>) -> bool {
    let (word, number) = match line.filled[..] {
        [number] => {
            return number.starts_with('#') && !alphabet.knows("#") && number.len() < row.cells;
        }
        [name, "="] => return !alphabet.knows(name) && !alphabet.knows("="),
        [word, number] => (word, number),
        [marks, word, number] if only(marks, "#") => (word, number),
        [marks, word, number, closing] if marks == closing && marks.len() > 1 => (word, number),
        _ => return false,
    };
    let has_tile_word = alphabet.words && (alphabet.knows(word) || alphabet.knows(number));
    line::has_three_letters(word) && only(number, "0123456789.#") && !has_tile_word
}

/// A lone `----` as long as a row may be a row in the wrong symbol. It is a border only under
/// a caption or header, in a Markdown table, or between two square boards.
fn keep_lone_border(marked: &mut [Marked<'_, '_>], words: bool) {
    let borders: Vec<_> = (0..marked.len())
        .filter(|&at| marked[at].role == Role::Border)
        .collect();
    let [at] = borders[..] else {
        return;
    };
    let (line, (above, below)) = (marked[at].line, marked.split_at(at));
    let width = line.cells(words).len();
    let rows = |side: &[Marked<'_, '_>]| {
        let is_as_long = |marked: &&Marked<'_, '_>| {
            marked.role == Role::Row && marked.line.cells(words).len() == width
        };
        side.iter().filter(is_as_long).count()
    };
    let underlines = above.last().is_some_and(|last| {
        matches!(last.role, Role::Caption | Role::Header) || last.line.bars() > 0 && line.bars() > 0
    });
    let parts_squares = width > 2 && rows(above) == width && rows(below) == width;
    if rows(marked) > 0 && !underlines && !parts_squares && !line::has_box_drawing(line.text) {
        marked[at].role = Role::Row;
    }
}
