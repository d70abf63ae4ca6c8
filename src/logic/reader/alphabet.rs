//! What a tile can be: a digit, or one of two symbols that are learnt from the text.

use super::fields::{Field, Gap};
use super::symbols::DARK;
use super::words::{TILE_WORDS, by_count, distinct, glyphs, is_among, number, real_words};
use crate::logic::States;

/// It is a tile in every alphabet.
pub(super) const MISSING: &str = "_";
/// How many of the commonest sets of symbols are tried.
const MOST_LEARNT: usize = 4;

#[derive(Clone, PartialEq)]
pub(super) enum Alphabet<'a> {
    /// The digits up to the number of states itself, since states may count from 1.
    Digits(States),
    /// Up to two characters, which need nothing between them.
    Glyphs(Vec<&'a str>),
    /// Up to two whole fields, such as `on`, `-1` or `##`. The empty one is an empty cell.
    Words(Vec<&'a str>),
}

impl<'a> Alphabet<'a> {
    pub fn has(&self, tile: &str) -> bool {
        tile == MISSING
            || match self {
                Self::Digits(states) => {
                    matches!(tile.as_bytes(), &[digit] if (b'0'..=b'0' + states.count()).contains(&digit))
                }
                Self::Glyphs(symbols) | Self::Words(symbols) => is_among(tile, symbols),
            }
    }

    /// Whether it is a likely tile. The number of states itself is not, and beside a lone symbol, 0 and 1 are.
    pub fn is_likely(&self, tile: &str) -> bool {
        match self {
            Self::Digits(states) => self.has(tile) && number(tile) != Some(states.count().into()),
            _ => self.has(tile) || self.is_single() && matches!(tile, "0" | "1"),
        }
    }

    pub fn has_all_of(&self, field: &str) -> bool {
        match self {
            Self::Words(_) => self.has(field),
            _ => glyphs(field).all(|glyph| self.has(glyph)),
        }
    }

    /// Whether the field is two words with nothing between them.
    pub fn is_two_words(&self, field: &str) -> bool {
        let is_split_after = |word: &&str| {
            field
                .split_at_checked(word.len())
                .is_some_and(|(one, other)| {
                    !word.is_empty() && !other.is_empty() && self.has(one) && self.has(other)
                })
        };
        matches!(self, Self::Words(words) if words.iter().any(is_split_after))
    }

    pub fn symbols(&self) -> &[&'a str] {
        match self {
            Self::Digits(_) => &[],
            Self::Glyphs(symbols) | Self::Words(symbols) => symbols,
        }
    }

    pub fn has_dark(&self) -> bool {
        DARK.iter().any(|&dark| dark != MISSING && self.has(dark))
    }

    pub fn has_blank(&self) -> bool {
        self.symbols().contains(&"")
    }

    pub fn is_single(&self) -> bool {
        !matches!(self, Self::Digits(_)) && self.symbols().len() < 2
    }

    /// The field's tiles, or what stands in their place.
    pub fn split(&self, field: Field<'a>, tiles: &mut Vec<Field<'a>>) {
        if matches!(self, Self::Words(_)) {
            return tiles.push(field);
        }
        let mut next = field;
        for text in glyphs(field.text) {
            tiles.push(Field { text, ..next });
            (next.start, next.gap) = (next.start + text.len(), Gap::default());
        }
    }

    /// Where a text can be read in several alphabets, the one of lowest rank is meant. `on on` is two tiles
    /// and not four, and beside one symbol, a line of `-` or an empty cell is tiles.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Words(words) if are_surely_words(words) => 0,
            Self::Words(words)
                if !self.has_blank() && !words.iter().all(|word| is_doubled(word)) =>
            {
                2
            }
            Self::Glyphs(glyphs)
                if glyphs.len() < 2 || glyphs.iter().all(|glyph| is_among(glyph, &DARK)) =>
            {
                2
            }
            _ => 1,
        }
    }

    /// The alphabets that these lines may be written in. Each line that has two symbols at most votes for them.
    pub fn learn(lines: &[&[Field<'a>]], has_empty_cells: bool) -> Vec<Self> {
        let glyph_sets = likely_sets(
            lines
                .iter()
                .map(|line| line.iter().flat_map(|field| glyphs(field.text))),
        );
        let word_sets = likely_sets(lines.iter().map(|line| line.iter().map(|field| field.text)));
        let uses = |words: &[&str]| {
            lines
                .iter()
                .copied()
                .flatten()
                .filter(|field| is_among(field.text, words))
                .count()
        };
        let mut learnt: Vec<_> = glyph_sets.into_iter().map(Self::Glyphs).collect();
        for words in word_sets {
            if has_empty_cells && let [only] = words[..] {
                learnt.push(Self::Words(vec![only, ""]));
            }
            if are_surely_words(&words) || may_be_words(&words) && uses(&words) > 2 {
                learnt.push(Self::Words(words));
            }
        }
        learnt
    }

    /// The two commonest characters outside words. Where no line is in two symbols, the fault is named in these.
    pub fn nearest(lines: &[&[Field<'a>]]) -> Self {
        let drawn = lines
            .iter()
            .copied()
            .flatten()
            .filter(|field| real_words(field.text).next().is_none());
        let weight = |glyph| if matches!(glyph, "0" | "1") { 4 } else { 1 };
        let glyphs = drawn
            .flat_map(|field| glyphs(field.text))
            .map(|glyph| (glyph, weight(glyph)));
        let mut symbols = distinct(by_count(glyphs), 2);
        symbols.sort_unstable();
        Self::Glyphs(symbols)
    }
}

/// The commonest sets of symbols among the lines, and each pair from the lines that have only one.
fn likely_sets<'a>(
    lines: impl Iterator<Item = impl Iterator<Item = &'a str>>,
) -> Vec<Vec<&'a str>> {
    let votes = lines.filter_map(|symbols| {
        let mut tiles = 0;
        let mut set = distinct(
            symbols
                .inspect(|_| tiles += 1)
                .filter(|&symbol| symbol != MISSING),
            3,
        );
        set.sort_unstable();
        (tiles > 0 && set.len() < 3).then_some((set, tiles))
    });
    let (mut sets, mut singles): (Vec<_>, Vec<_>) =
        by_count(votes).into_iter().partition(|set| set.len() == 2);
    sets.truncate(MOST_LEARNT);
    singles.truncate(MOST_LEARNT);
    for (index, single) in singles.iter().enumerate() {
        for other in &singles[..=index] {
            let mut set = distinct(single.iter().chain(other).copied(), 2);
            set.sort_unstable();
            if !sets.contains(&set) {
                sets.push(set);
            }
        }
    }
    sets
}

/// One character, drawn twice as wide.
fn is_doubled(word: &str) -> bool {
    matches!(glyphs(word).take(3).collect::<Vec<_>>()[..], [one, other] if one == other && number(one).is_none())
}

/// `on` and `off`, `-1` and `1`, or `##` and `..`.
fn are_surely_words(words: &[&str]) -> bool {
    let all =
        |test: &dyn Fn(&str) -> bool| !words.is_empty() && words.iter().all(|word| test(word));
    all(&|word| is_among(word, &TILE_WORDS))
        || all(&|word| word.parse::<i32>().is_ok())
            && words
                .iter()
                .any(|word| word.len() == 2 && word.starts_with('-'))
        || all(&|word| is_doubled(word) && !word.starts_with(char::is_alphabetic))
}

/// Words that have only two characters between them, or are numbers of one length, are more likely rows.
fn may_be_words(words: &[&str]) -> bool {
    let are_rows = words
        .iter()
        .all(|word| number(word).is_some() && word.len() == words[0].len());
    let has_three_glyphs = distinct(
        words
            .iter()
            .flat_map(|word| glyphs(word))
            .filter(|&glyph| glyph != MISSING),
        3,
    )
    .len()
        == 3;
    !are_rows && (has_three_glyphs || words.iter().all(|word| is_doubled(word)))
}
