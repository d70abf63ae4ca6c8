//! One line of text, cut into fields and then into cells.
//!
//! `10, 01` has two fields. It has four cells if tiles are characters, and two if they are words.

use super::Row;
use super::ascii::{count, only, split, trim};
use super::brackets::END_OF_BOARD;
use super::tally::{Tally, is_among};

/// Words that are one tile wherever they stand.
const TILE_WORDS: [&str; 6] = ["on", "off", "true", "false", "yes", "no"];

#[derive(Clone)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// What stands between the separators. An empty cell is `""`.
    pub fields: Row<'a>,
    /// The fields that are not empty.
    pub filled: Row<'a>,
    /// Whether the line is drawn only with strokes, and so may be a border.
    pub is_strokes: bool,
}

impl<'a> Line<'a> {
    /// Cuts the line at its separators, or only at spaces if a separator is one of the tiles.
    pub fn new(text: &'a str, separator_is_tile: bool) -> Self {
        // Two delimiters in a row enclose an empty cell. Padding only keeps fields apart.
        let (delimiters, padding) = match separator_is_tile {
            true => ("", " \t"),
            false if has_decimal_commas(text) => (";|\t", " \""),
            false => (",;|\t", " \"'`:/"),
        };
        let inner = trim(trim(text, END_OF_BOARD), " ");
        let cells = split(inner, delimiters);
        let mut fields = Row::new();
        for (at, cell) in cells.iter().enumerate() {
            let pieces = match is_named_label(cell) {
                true => vec![trim(cell, padding)],
                false => filled(&split(cell, padding)),
            };
            // The bars of a frame have no cell outside them.
            let is_outside =
                at == 0 && inner.starts_with('|') || at + 1 == cells.len() && inner.ends_with('|');
            if pieces.is_empty() && !is_outside {
                fields.push("");
            }
            fields.extend(pieces);
        }
        // In `Row 1: 0 1` the label is `1`.
        if matches!(fields[..], [name, number, _, ..] if is_label_name(name) && only(number, "0123456789."))
        {
            fields.remove(0);
        }
        if fields.len() > 1 && fields.iter().all(|field| is_whole_digit(field)) {
            for field in &mut fields {
                *field = field.get(..1).unwrap_or_default();
            }
        }
        let is_stroke = |c| matches!(c, '-' | '=' | '+' | '_' | '~' | '*' | '–' | '—' | '─'..='╿');
        let filled = filled(&fields);
        Self {
            text,
            is_strokes: !filled.is_empty()
                && filled.iter().all(|field| field.chars().all(is_stroke)),
            fields,
            filled,
        }
    }

    /// Whether the line has no cell at all, not even an empty one between separators.
    pub fn is_void(&self) -> bool {
        self.filled.is_empty() && self.fields.len() <= 1 && self.bars() < 2
    }

    pub fn bars(&self) -> usize {
        count(self.text, "|")
    }

    /// The cells that are not empty.
    pub fn cells(&self, words: bool) -> Row<'a> {
        cells(&self.filled, words)
    }
}

fn is_label_name(word: &str) -> bool {
    is_among(word, &["row", "col", "column"])
}

/// Whether a cell is like `Col 2`, which is one field in spite of its space.
fn is_named_label(cell: &str) -> bool {
    let words = trim(cell, " \"").split_once(' ');
    words.is_some_and(|(name, number)| is_label_name(name) && number.parse::<u8>().is_ok())
}

pub(super) fn filled<'a>(cells: &[&'a str]) -> Row<'a> {
    let mut filled = Row::new();
    for cell in cells {
        if !cell.is_empty() {
            filled.push(cell);
        }
    }
    filled
}

/// The cells in these fields: each field if the tiles are words, else each character.
pub(super) fn cells<'a>(fields: &[&'a str], words: bool) -> Row<'a> {
    let mut cells = Row::new();
    for &field in fields {
        if words || field.is_empty() || is_tile_word(field) || (field == "-1" && fields.len() > 1) {
            cells.push(field);
            continue;
        }
        let (mut start, mut previous) = (0, '\u{200d}');
        for (at, c) in field.char_indices() {
            // Accents, skin tones and joined emoji belong to the character before them.
            let joins = matches!(c, '\u{300}'..='\u{36f}' | '\u{200d}' | '🏻'..='🏿');
            if !joins && previous != '\u{200d}' {
                cells.push(field.get(start..at).unwrap_or_default());
                start = at;
            }
            previous = c;
        }
        cells.push(field.get(start..).unwrap_or_default());
    }
    cells
}

pub(super) fn has_box_drawing(text: &str) -> bool {
    text.chars().any(|c| matches!(c, '─'..='╿'))
}

pub(super) fn is_tile_word(field: &str) -> bool {
    is_among(field, &TILE_WORDS)
}

/// Whether the field must be a word, and not a run of two symbols.
pub(super) fn is_word(field: &str) -> bool {
    is_tile_word(field) || has_three_letters(field)
}

/// Whether the field has three different letters, which no run of two symbols has.
pub(super) fn has_three_letters(field: &str) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic();
    let letters = field.bytes().filter(is_letter);
    let seen = letters.fold(0u32, |seen, letter| seen | 1 << (letter & 31));
    seen.count_ones() >= 3
}

/// Whether the field is empty, a digit, or a digit printed as `1.`, `1.0` or `1.00E+00`.
fn is_whole_digit(field: &str) -> bool {
    match field.as_bytes() {
        [] | [b'0'..=b'9'] => true,
        [b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..] => {
            only(field.get(2..).unwrap_or_default(), "0eE+")
        }
        _ => false,
    }
}

/// Whether the line is like `1,0;0,0`, as spreadsheets write where the comma is the decimal point.
pub(super) fn has_decimal_commas(text: &str) -> bool {
    let cells = filled(&split(text, ";|\t \""));
    let is_decimal = |cell: &&str| count(cell, ",") == 1 && cell.len() > 2 && is_whole_digit(cell);
    // Between spaces, `1,0` is as likely to be two tiles. `1,00` is not.
    let is_plain = count(text, ";\t") > 0 || cells.iter().all(|cell| cell.len() > 3);
    cells.len() > 1 && is_plain && cells.iter().all(is_decimal)
}

/// Whether a separator is really one of the two symbols, as in `./.` over `/..`.
/// A true separator would stand at the same places in every line.
pub(super) fn separator_is_tile(lines: &[&str]) -> bool {
    let mut symbols = Tally::default();
    let (mut first, mut differs, mut framed) = (Row::new(), false, true);
    for line in lines {
        let cells = filled(&cells(&split(line, " \t\x0c"), false));
        if cells.is_empty() || has_three_letters(line) {
            continue;
        }
        symbols.add(&cells);
        framed &= matches!(cells[..], ["|", .., "|"]);
        if first.is_empty() {
            first = cells;
        } else if cells.len() == first.len() {
            differs |= cells != first;
        } else {
            return false;
        }
    }
    differs
        && !framed
        && symbols.len() == 2
        && symbols.commonest().iter().any(|symbol| only(symbol, "|/:"))
}
