//! The labels of rows and of columns.

use std::collections::BTreeMap;

use super::blocks::Block;
use super::fields::{Field, Fields, Gap, Style};
use super::plans::Plan;
use super::roles::Role;
use super::rows::Row;
use super::words::{glyphs, number};

/// The marks of a list or a quotation.
const BULLETS: [&str; 6] = ["-", "*", "+", ">", ">>", "•"];

/// Which fields of each row are its label.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Margin {
    None,
    First,
    /// All up to a colon, or a word and a number, as in `Row 1`.
    Phrase,
    /// The first, and the same again at the end, as on a chessboard.
    BothEnds,
}

impl Margin {
    pub const ALL: [Self; 4] = [Self::None, Self::First, Self::Phrase, Self::BothEnds];

    /// The fields before a row's tiles, those of its tiles, and those after them.
    pub fn split<'f, 'a>(self, fields: &'f [Field<'a>]) -> [&'f [Field<'a>]; 3] {
        let colon = || fields.iter().rposition(|field| field.gap.ends_phrase());
        let (before, after) = match self {
            Self::None => (0, 0),
            Self::First => (1, 0),
            Self::Phrase => (colon().unwrap_or(word_and_number(fields)), 0),
            Self::BothEnds => (1, 1),
        };
        let (label, rest) = fields.split_at(before.min(fields.len()));
        let (tiles, end) = rest.split_at(rest.len().saturating_sub(after));
        [label, tiles, end]
    }

    /// Whether the line has what could be a label here.
    pub fn may_fit(self, line: &Fields<'_>) -> bool {
        let [before, tiles, after] = self.split(&line.all).map(|fields| line.written(fields));
        let is_label =
            Label::of(before).is_some_and(|label| label.count.is_some() || label.is_bullet());
        match self {
            Self::None => true,
            Self::Phrase => !before.is_empty(),
            Self::First => is_label && !tiles.is_empty(),
            Self::BothEnds => is_label && before == after,
        }
    }
}

/// 2 if the fields start with a word and a number, and otherwise 0.
fn word_and_number(fields: &[Field<'_>]) -> usize {
    let [word, count, ..] = fields else { return 0 };
    let is_word = word.text.len() > 1 && word.text.chars().all(char::is_alphabetic);
    2 * usize::from(is_word && count.gap.style() == Style::SPACE && number(count.text).is_some())
}

#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    pub text: &'a str,
    /// What stays the same from one label to the next, such as `Row`. For a lone letter it is `a`.
    pub stem: &'a str,
    /// Its number, or its letter's place in the alphabet.
    pub count: Option<i64>,
}

impl<'a> Label<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let bare = text.trim_matches(['*', '.', '[', ']', ',']);
        let stem = bare.trim_end_matches(|c: char| c.is_ascii_digit());
        let (stem, count) = match (bare.as_bytes(), bare[stem.len()..].parse::<u32>()) {
            _ if text.is_empty() => return None,
            (_, Ok(count)) if !stem.is_empty() || bare.len() <= 2 => (stem.trim_end(), Some(count)),
            (&[letter], _) if letter.is_ascii_alphabetic() => ("a", Some(u32::from(letter) % 32)),
            _ => (text, None),
        };
        let count = count.map(i64::from);
        Some(Self { text, stem, count })
    }

    pub fn is_bullet(&self) -> bool {
        BULLETS.contains(&self.text)
    }

    /// Whether it is 0, 1 or A.
    fn is_low(&self) -> bool {
        self.count.is_some_and(|count| count <= 1)
    }
}

/// Whether each label comes this many after the one before.
fn count_by(step: i64, labels: &[Label<'_>]) -> bool {
    let next = |label: &Label<'_>| label.count.map(|count| count + step);
    let follows =
        |pair: &[Label<'_>]| pair[0].stem == pair[1].stem && next(&pair[0]) == pair[1].count;
    labels.len() > 1 && labels[0].count.is_some() && labels.windows(2).all(follows)
}

fn count(labels: &[Label<'_>]) -> bool {
    count_by(1, labels) || count_by(-1, labels)
}

/// How many of the labels could not be tiles. It takes two to rule out a mistyped tile.
fn evidence(labels: &[Label<'_>], plan: &Plan<'_>) -> usize {
    let is_unlike = |label: &&Label<'_>| !plan.alphabet.is_likely(label.text);
    labels.iter().filter(is_unlike).count()
}

/// What stands in the margin of a block's rows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Labels {
    Absent,
    Sound,
    /// They are plainly labels, but miss a number, so a row has been lost.
    Skipping,
}

/// Labels must count, or be the same mark or name. Those that could be tiles must be set off from the tiles, or have a header.
pub(super) fn judge(block: &Block<'_>, plan: &Plan<'_>) -> Labels {
    // A broken row may still have its label.
    let stem = block.whole_rows().find_map(Row::stem);
    let rows = block
        .rows
        .iter()
        .filter(|row| row.is_whole || row.stem() == stem);
    let labels: Option<Vec<_>> = rows.map(|row| row.label).collect();
    let Some(labels @ [first, ..]) = labels.as_deref() else {
        return Labels::Absent;
    };
    let (alphabet, evidence) = (&plan.alphabet, evidence(labels, plan));
    let has_header = block.has(Role::ColumnLabels);
    let is_set_off = |row: &Row<'_>| row.width() > 1 && row.style() != row.tiles[0].gap.style();
    let are_set_off = block.whole_rows().all(is_set_off);

    let is_name = first.text.contains(char::is_alphabetic)
        && block.whole_rows().all(|row| row.tiles[0].gap.ends_phrase());
    // Where no symbol is dark, `-` may be the dark one.
    let is_no_tile = evidence > 0 && (first.text != "-" || alphabet.has_dark());
    let is_mark =
        first.is_bullet() && (are_set_off || is_no_tile) || is_name && are_set_off && is_no_tile;
    let are_marks =
        is_mark && labels.len() > 1 && labels.iter().all(|label| label.text == first.text);

    // Digits from 1 down the side of a square may be labels or tiles, so both readings stand.
    let is_square = labels.len() == block.width() && labels.len() > 2;
    let may_be_either =
        is_square && first.count == Some(1) && labels.iter().all(|label| alphabet.has(label.text));
    let are_plain =
        labels.iter().any(Label::is_low) && (are_set_off || evidence > 1 || may_be_either);
    let are_headed = has_header && (evidence > 1 || first.is_low());
    let is_lone = labels.len() == 1 && has_header && evidence == 1 && first.count.is_some();

    if are_marks || is_lone || count(labels) && (are_plain || are_headed) {
        Labels::Sound
    } else if labels.iter().all(|label| label.count.is_some())
        && evidence > 1
        && (has_header || are_set_off)
    {
        Labels::Skipping
    } else {
        Labels::Absent
    }
}

/// The line's fields as labels, with `Col 1` as one and `ABC` as three.
fn labels_in<'a>(fields: &Fields<'a>) -> Vec<Label<'a>> {
    if let [only] = fields.all[..] {
        let labels: Vec<_> = glyphs(only.text).filter_map(Label::of).collect();
        return if labels[0].is_low() {
            labels
        } else {
            Vec::new()
        };
    }
    let (mut labels, mut rest) = (Vec::new(), &fields.all[..]);
    while !rest.is_empty() {
        let is_corner = rest.get(2).is_some_and(|next| number(next.text).is_some());
        let label;
        (label, rest) = rest.split_at(if is_corner {
            1
        } else {
            word_and_number(rest).max(1)
        });
        labels.extend(Label::of(fields.written(label)));
    }
    labels
}

pub(super) fn all_count(fields: &Fields<'_>) -> bool {
    count(&labels_in(fields))
}

/// The most labels on the line that count up, whatever stands among them.
pub(super) fn longest_count(fields: &Fields<'_>) -> usize {
    let mut runs = BTreeMap::new();
    for Label { stem, count, .. } in labels_in(fields) {
        if let Some(count) = count {
            runs.insert(
                (stem, count),
                runs.get(&(stem, count - 1)).unwrap_or(&0) + 1,
            );
        }
    }
    runs.into_values().max().unwrap_or(0)
}

/// Whether the line labels this many columns, and is no mistyped row. A corner or a border under it shows that too.
pub(super) fn is_header(
    fields: &Fields<'_>,
    width: usize,
    plan: &Plan<'_>,
    is_underlined: bool,
) -> bool {
    let (all, has_margin) = (labels_in(fields), plan.margin != Margin::None);
    let has_word = has_margin && all.len() == width + 1 && number(all[0].text).is_none();
    let labels = &all[usize::from(has_word)..];
    let has_corner = if has_word {
        width > 2
    } else {
        has_margin && fields.all[0].gap != Gap::default()
    };
    let evidence = evidence(labels, plan);
    labels.len() == width
        && match count_by(1, labels) && labels[0].is_low() {
            true => is_underlined || has_corner || evidence + usize::from(has_margin) > 1,
            false => !has_word && count(labels) && evidence > 1,
        }
}
