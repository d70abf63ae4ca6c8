//! Characters as a reader sees them, and telling a word from a few tiles.

/// The words that are tiles without further evidence.
pub(super) const TILE_WORDS: [&str; 6] = ["on", "off", "true", "false", "yes", "no"];

/// Whether two texts differ only in letter case.
pub(super) fn same(one: &str, other: &str) -> bool {
    match one.is_ascii() && other.is_ascii() {
        true => one.eq_ignore_ascii_case(other),
        false => one.to_lowercase() == other.to_lowercase(),
    }
}

pub(super) fn is_among(text: &str, choices: &[&str]) -> bool {
    choices.iter().any(|choice| same(text, choice))
}

/// Each character, with any accent, skin tone or joined emoji that belongs to it.
pub(super) fn glyphs(mut text: &str) -> impl Iterator<Item = &str> {
    let is_flag_half = |c| ('\u{1f1e6}'..='\u{1f1ff}').contains(&c);
    std::iter::from_fn(move || {
        let mut characters = text.char_indices();
        let (_, mut previous) = characters.next()?;
        let next = characters.find(|&(at, c)| {
            let before = std::mem::replace(&mut previous, c);
            let belongs =
                matches!(c, '\u{300}'..='\u{36f}' | '\u{200d}' | '\u{1f3fb}'..='\u{1f3ff}');
            !(belongs || before == '\u{200d}' || at == 4 && is_flag_half(before) && is_flag_half(c))
        });
        let glyph;
        (glyph, text) = text.split_at(next.map_or(text.len(), |(at, _)| at));
        Some(glyph)
    })
}

/// The different ones among these, whatever their case, in order. It stops at `most`.
pub(super) fn distinct<'a>(texts: impl IntoIterator<Item = &'a str>, most: usize) -> Vec<&'a str> {
    let (mut found, mut texts) = (Vec::new(), texts.into_iter());
    while found.len() < most
        && let Some(text) = texts.next()
    {
        if !is_among(text, &found) {
            found.push(text);
        }
    }
    found
}

/// Each run of letters.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
}

/// A word with three different letters is no row in two symbols.
pub(super) fn is_real_word(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
        && distinct(glyphs(word), 3).len() == 3
        && !is_among(word, &TILE_WORDS)
}

pub(super) fn real_words(text: &str) -> impl Iterator<Item = &str> {
    words(text).filter(|word| is_real_word(word))
}

/// The value of a text that is all digits.
pub(super) fn number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// The values, from the commonest. Of two that are as common, the greater comes first.
pub(super) fn by_count<T: Ord>(values: impl IntoIterator<Item = (T, usize)>) -> Vec<T> {
    let mut counts = std::collections::BTreeMap::new();
    values
        .into_iter()
        .for_each(|(value, count)| *counts.entry(value).or_insert(0) += count);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| count);
    counts.into_iter().rev().map(|(value, _)| value).collect()
}

pub(super) fn commonest<T: Ord>(values: impl IntoIterator<Item = T>) -> Option<T> {
    by_count(values.into_iter().map(|value| (value, 1)))
        .into_iter()
        .next()
}

pub(super) fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}
