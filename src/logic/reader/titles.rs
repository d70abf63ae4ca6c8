//! Tells a title or a caption from a row that has text on its line, or a word in place of a tile.

use super::alphabet::Alphabet;
use super::fields::{Field, Fields, Style};
use super::labels::longest_count;
use super::sizes::Numbers;
use super::words::{TILE_WORDS, by_count, distinct, glyphs, is_among, is_real_word, number, words};

/// Some fields of a line, which may be a title.
pub(super) struct Title<'t, 'a> {
    line: &'t Fields<'a>,
    fields: &'t [Field<'a>],
    alphabet: &'t Alphabet<'a>,
}

impl<'t, 'a> Title<'t, 'a> {
    pub fn new(line: &'t Fields<'a>, fields: &'t [Field<'a>], alphabet: &'t Alphabet<'a>) -> Self {
        Self {
            line,
            fields,
            alphabet,
        }
    }

    /// Whether it is one, beside rows of this width: it has words, and too few tiles to hide a row with one slip in it.
    pub fn fits(&self, width: usize) -> bool {
        let count = self.fields.len();
        let most = match self.alphabet {
            // Beside a lone symbol, any of the words may be the second.
            _ if self.alphabet.is_single() => 0,
            // A row that breaks inside a word leaves two halves that are mostly tiles.
            Alphabet::Words(_) => width.saturating_sub(2).min(count.saturating_sub(1) / 2),
            _ => width.saturating_sub(2),
        };
        let tiles: usize = (0..count)
            .map(|index| self.unnamed_tiles(index, width))
            .sum();
        let is_mistyped =
            count == 1 && tiles > 0 && self.length() == width && !is_real_word(self.fields[0].text);
        let is_header =
            count == self.line.all.len() && longest_count(self.line) + 1 >= width.max(3);
        let hides_no_row = tiles <= most && !is_mistyped || self.is_banner(width);
        hides_no_row && !is_header && !self.repeats_itself() && self.has_words(width)
    }

    fn texts(&self) -> impl Iterator<Item = &'a str> {
        self.fields.iter().map(|field| field.text)
    }

    fn length(&self) -> usize {
        self.texts().flat_map(glyphs).count()
    }

    fn is_word(&self, text: &str) -> bool {
        text.contains(char::is_alphabetic) && !self.alphabet.has_all_of(text)
    }

    /// `red blue red` may be a row in other symbols.
    fn repeats_itself(&self) -> bool {
        let usual = by_count(self.texts().map(|text| (text, 1)));
        let is_usual = |text: &&str| usual.iter().take(2).any(|usual| usual == text);
        self.fields.len() > 2 && 4 * self.texts().filter(is_usual).count() > 3 * self.fields.len()
    }

    /// Beside words, it takes code, a number such as `#10`, and a prompt such as `$`.
    fn has_words(&self, width: usize) -> bool {
        let is_own = |word: &&str| self.is_word(word) && !is_among(word, &TILE_WORDS);
        let mut words = self.texts().flat_map(words).filter(is_own);
        // `Hi` and `Ann` have only two different letters, as a row has.
        let is_as_long = self.fields.len() == 1 && self.length() == width;
        let is_short_word = |word: &str| {
            let is_spelt = word.len() == 2
                || word.starts_with(char::is_uppercase)
                    && word.chars().skip(1).all(char::is_lowercase);
            !is_as_long && is_spelt && distinct(glyphs(word), 2).len() == 2
        };
        // Chinese and Japanese have a word to a character.
        let ideographs = self
            .texts()
            .flat_map(glyphs)
            .filter(|glyph| *glyph >= "\u{2e80}" && self.is_word(glyph));
        let is_code = self.line.line.is_code || self.line.line.text.contains('=');
        let is_sign = |text: &str| match text.strip_prefix('#').and_then(number) {
            Some(_) => true,
            None => {
                self.length() == 1
                    && width > 2
                    && number(text).is_none()
                    && !self.alphabet.has(text)
            }
        };
        words.any(|word| is_real_word(word) || is_short_word(word))
            || distinct(ideographs, 2).len() == 2
            || is_code && self.texts().any(|text| text.contains(char::is_alphabetic))
            || self.fields.len() == 1 && is_sign(self.fields[0].text)
    }

    /// The tiles in one field, unless it is a size, a value as in `1 = on`, or a number that a word names.
    fn unnamed_tiles(&self, index: usize, width: usize) -> usize {
        let (field, tiles) = (self.fields[index], self.tiles_in(self.fields[index].text));
        let beside = &self.fields[index.saturating_sub(1)..self.fields.len().min(index + 2)];
        let is_legend = tiles == 1 && beside.iter().any(|other| other.text == "=");
        let is_value = self.is_word(field.text) && field.gap.has(Style::EQUALS);
        // `Level 100` beside rows of three needs a `Level 99` or a `Level 101`.
        let is_named =
            self.is_named_number(index) && (tiles != width || self.line.line.is_in_series);
        match is_legend || is_value || is_named || Numbers::size(field.text).is_some() {
            true => 0,
            false => tiles,
        }
    }

    /// Whether the field is a lone number after a word, as in `Level 10`, `Puzzle #101,` or `Level 3/10`.
    fn is_named_number(&self, index: usize) -> bool {
        let field = self.fields[index];
        let name = index.saturating_sub(1 + usize::from(field.gap.style() == Style::SLASH));
        let ends_clause =
            |next: &Field<'_>| next.gap.spaces() > 0 && next.gap.style() != Style::SPACE;
        let is_apart = |next: &Field<'_>| {
            self.is_word(next.text) || ends_clause(next) && !self.alphabet.has_all_of(next.text)
        };
        number(field.text.trim_matches(['#', '.', '!', '?'])).is_some()
            && field.gap.cells() == 0
            && [0, name]
                .iter()
                .all(|&at| self.is_word(self.fields[at].text))
            && self.fields.get(index + 1).is_none_or(is_apart)
    }

    fn tiles_in(&self, field: &str) -> usize {
        let alphabet = self.alphabet;
        if let Alphabet::Words(_) = alphabet {
            return usize::from(alphabet.has(field))
                + 2 * usize::from(alphabet.is_two_words(field));
        }
        let all: Vec<_> = glyphs(field).collect();
        let is_tile = |glyph: &&str| alphabet.has(glyph);
        let others = distinct(glyphs(field).filter(|glyph| !is_tile(glyph)), 2);
        // Beside a lone symbol, any other may be the second.
        if others.len() <= usize::from(alphabet.is_single()) {
            return all.len();
        }
        // Letters are tiles inside a word only at its ends, and only if it is alone, as in `XOoops`.
        let marks =
            glyphs(field).filter(|glyph| is_tile(glyph) && !glyph.starts_with(char::is_alphabetic));
        let ends = glyphs(field)
            .take_while(is_tile)
            .chain(all.into_iter().rev().take_while(is_tile));
        marks.count().max(if self.fields.len() == 1 {
            ends.count()
        } else {
            0
        })
    }

    /// `*** Level 3 ***`, unless its marks add up to a row.
    fn is_banner(&self, width: usize) -> bool {
        let [first, word, .., last] = self.fields else {
            return false;
        };
        let is_marks = distinct(glyphs(first.text), 2).len() == 1
            && !first.text.starts_with(char::is_alphanumeric);
        is_marks
            && first.text == last.text
            && is_real_word(word.text)
            && 2 * glyphs(first.text).count() > width
    }
}
