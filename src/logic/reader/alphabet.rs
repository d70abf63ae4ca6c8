//! The symbols that the tiles are written in, learnt from the lines that are plainly rows.

use super::ascii::only;
use super::line::{self, Line};
use super::tally::{Tally, is_among, same};
use super::{Row, labels, times};
use crate::logic::Size;

pub(super) struct Alphabet<'a> {
    /// Whether each field is one tile. Otherwise each character is.
    pub words: bool,
    /// The one or two most common symbols.
    pub symbols: Row<'a>,
    /// The lines that are written in these symbols alone, but for a label.
    pub plain_rows: Vec<usize>,
}

/// Which lines to learn from. A later kind is used only when the earlier ones teach nothing.
#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    PlainRows,
    /// Lines of strokes too, for a board of `+` and `-`.
    Strokes,
    /// Lines with a third symbol too, so that the error can say where it is.
    Anything,
}

impl<'a> Alphabet<'a> {
    /// Tries tiles as characters and as words, and keeps what explains more lines.
    pub fn of(lines: &[Line<'a>]) -> Self {
        for evidence in [Evidence::PlainRows, Evidence::Strokes] {
            let characters = Self::learn(lines, false, evidence);
            let words = Self::learn(lines, true, evidence);
            let (as_words, as_characters) = (words.plain_rows.len(), characters.plain_rows.len());
            // `on on` is also a run of `o` and `n`, and `## ..` of `#` and `.`.
            let are_tiles = words.symbols.iter().all(|word| line::is_tile_word(word))
                || as_words > 1 && words.symbols.iter().all(|word| is_doubled(word));
            // Of one line each, as `Hi` and `red red blue`, the longer is the board.
            let is_longer =
                (as_words, words.length(lines)) > (as_characters, characters.length(lines));
            if is_longer || are_tiles && 2 * as_words > as_characters {
                return words;
            } else if as_characters > 0 {
                return characters;
            }
        }
        let words = Self::learn(lines, true, Evidence::Anything);
        if words.symbols.iter().any(|word| line::is_word(word)) && !words.plain_rows.is_empty() {
            return words;
        }
        Self::learn(lines, false, Evidence::Anything)
    }

    fn learn(lines: &[Line<'a>], words: bool, evidence: Evidence) -> Self {
        let samples: Vec<_> = lines
            .iter()
            .map(|line| sample(line, words, evidence).unwrap_or_default())
            .collect();
        let tally = Tally::of(&samples);
        let mut alphabet = Self {
            words,
            symbols: tally.commonest(),
            plain_rows: Vec::new(),
        };
        // Any title is two words or so. Words are tiles only when they recur.
        let recurs = |word: &&str| tally.count(word) > 1 || line::is_tile_word(word);
        if words && !alphabet.symbols.iter().any(recurs) {
            return alphabet;
        }
        for (at, cells) in samples.iter().enumerate() {
            let is_plain = cells
                .iter()
                .all(|cell| *cell == "-" || alphabet.knows(cell));
            if !cells.is_empty() && (is_plain || evidence == Evidence::Anything) {
                alphabet.plain_rows.push(at);
            }
        }
        alphabet
    }

    /// How much text the plain rows hold.
    fn length(&self, lines: &[Line<'a>]) -> usize {
        self.plain_rows.iter().map(|&at| lines[at].text.len()).sum()
    }

    /// How many tiles stand in fields with nothing else: three in `A2: 10 ok 1`.
    pub fn bare_tiles(&self, line: &Line<'_>) -> usize {
        let fields = line
            .filled
            .iter()
            .map(|field| line::cells(&[field], self.words));
        let bare = fields.filter(|cells| cells.iter().all(|cell| self.knows(cell)));
        bare.map(|cells| cells.len()).sum()
    }

    pub fn knows(&self, cell: &str) -> bool {
        cell == "_" || is_among(cell, &self.symbols)
    }

    /// `true` for each tile of the line and `false` for each other character, wherever its separators fall.
    /// So `offon off` and `of f on off` both have three tiles.
    pub fn spell(&self, line: &Line<'a>) -> Vec<bool> {
        if !self.words {
            return line
                .cells(false)
                .iter()
                .map(|cell| self.knows(cell))
                .collect();
        }
        let text = line.filled.concat();
        let (mut spelt, mut rest) = (Vec::new(), text.as_str());
        while let Some(c) = rest.chars().next() {
            let starts = |symbol: &&&str| {
                rest.get(..symbol.len())
                    .is_some_and(|start| same(start, symbol))
            };
            let tile = self
                .symbols
                .iter()
                .filter(|symbol| symbol.len() <= LONGEST_WORD)
                .find(starts);
            spelt.push(tile.is_some());
            rest = &rest[tile.map_or(c.len_utf8(), |tile| tile.len())..];
        }
        spelt
    }
}

/// No tile has a longer name, and the cap keeps a long line quick.
const LONGEST_WORD: usize = 40;

/// The cells of a line, if it can teach what a row looks like.
fn sample<'a>(line: &Line<'a>, words: bool, evidence: Evidence) -> Option<Row<'a>> {
    let fields = &line.filled;
    let is_aside = line.is_strokes
        || line.text.parse::<Size>().is_ok()
        || times::is_time(line.text)
        || labels::in_header(line).len()
            + usize::from(line.fields.first() == Some(&"") && !only(line.text, "01 ,;|\t"))
            > 2
        || matches!(fields[..], [word, number] if is_title(word, number) || number == "=");
    if fields.is_empty() || is_aside && evidence == Evidence::PlainRows {
        return None;
    }
    // The `3` of `3 1 1 1` is a label, but the `0` of `0 1 1 1` may be a tile.
    let has_label = fields.len() > 1
        && (labels::number(fields[0]).is_some() || is_among(fields[0], &[">", "•"]));
    let is_usual_tile = is_among(fields[0], &["0", "1", "x", "o", ">", "•"]);
    let stands_out =
        has_label && !is_usual_tile && fields.len() > 2 && !is_among(fields[0], &fields[1..]);
    let is_quoted = matches!(fields[..], [">", run] if run.len() > 1 && !run.contains('>'));
    for skipped in usize::from(stands_out || is_quoted)..=usize::from(has_label) {
        let fields = &fields[skipped..];
        // A field such as `0110` is a run, and so is a lone one unless it cannot be.
        let is_bits = |field: &&str| field.len() > 2 && only(field, "01_");
        let is_lone = matches!(fields, [only] if !line::is_word(only) && (line.fields.len() <= 2 || !is_doubled(only)));
        if words && (is_lone || fields.iter().any(is_bits)) {
            return None;
        }
        let cells = line::cells(fields, words);
        let mut symbols = Tally::default();
        symbols.add(&cells);
        // A dash may be a third character, since links join rows with it.
        let has_dash = symbols.count("-") > 0 && !line.is_strokes;
        let allowed = 2 + usize::from(has_dash && skipped == usize::from(has_label));
        if symbols.len() <= allowed || evidence == Evidence::Anything {
            return Some(cells);
        }
    }
    None
}

/// `Level 3`, but not `red 0`.
fn is_title(word: &str, number: &str) -> bool {
    line::has_three_letters(word) && number != "0" && only(number, "0123456789")
}

/// `##`: a tile drawn twice as wide.
fn is_doubled(word: &str) -> bool {
    let mut characters = word.chars();
    let first = characters.next();
    first.is_some_and(|c| !c.is_ascii_digit())
        && characters.next() == first
        && characters.next().is_none()
}
