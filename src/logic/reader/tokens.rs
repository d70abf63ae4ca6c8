//! Cuts the text into tokens, once. Comments, markup and times are tagged, and nothing is rewritten.

use super::asides::{self, Context};
use super::words::is_real_word;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// Anything that may be tiles or words.
    Text,
    /// One digit that is written as a decimal, such as `1.0`, `1,00` or `1E+00`.
    Decimal,
    /// The empty checkbox `[ ]`.
    Checkbox,
    /// A space, a quote or one of `,;|:=` and the tab. Markup has the separator that it stands for.
    Separator(char),
    Bracket(char),
    LineEnd,
    /// Markup that stands for nothing.
    Markup,
    Comment,
    /// A date or a time of day.
    Time,
    /// A time such as `10:01`, which may be tiles.
    DoubtfulTime,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its place in the whole text, in bytes.
    pub start: usize,
    pub is_markup: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

pub(super) fn cut(text: &str) -> Vec<Token<'_>> {
    let context = Context::of(text);
    let points: Vec<_> = ['.', ',']
        .into_iter()
        .filter(|&point| is_decimal_point(text, point))
        .collect();
    let (mut tokens, mut start) = (Vec::<Token>::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let (before, rest) = text.split_at(start);
        let markup = context.markup(before, rest);
        let (kind, length) = markup
            .or_else(|| Some((Kind::Comment, context.comment(before, rest)?)))
            .or_else(|| asides::time(before, rest))
            .or_else(|| Some((Kind::Decimal, decimal(before, rest, &points)?)))
            .or_else(|| rest.starts_with("[ ]").then_some((Kind::Checkbox, 3)))
            .or_else(|| Some((Kind::Text, context.label_from_r(rest)?)))
            .unwrap_or_else(|| (kind_of(first, tokens.last(), rest), first.len_utf8()));
        match tokens.last_mut() {
            Some(last) if (last.kind, kind) == (Kind::Text, Kind::Text) => {
                last.text = &text[last.start..start + length]
            }
            _ => tokens.push(Token {
                kind,
                text: &rest[..length],
                start,
                is_markup: markup.is_some(),
            }),
        }
        start += length;
    }
    tokens
}

fn kind_of(character: char, previous: Option<&Token<'_>>, rest: &str) -> Kind {
    // Anywhere but in `board=` or `A = [`, an equals sign may be a tile.
    let assigns = || {
        rest[1..]
            .trim_start_matches(' ')
            .starts_with(['[', '{', '('])
            || previous.is_some_and(|name| name.text.len() < 40 && is_real_word(name.text))
    };
    match character {
        '\n' => Kind::LineEnd,
        ' ' | '\t' | ',' | ';' | '|' | ':' | '"' | '\'' => Kind::Separator(character),
        '=' if assigns() => Kind::Separator(character),
        '[' | ']' | '{' | '}' | '(' | ')' => Kind::Bracket(character),
        _ => Kind::Text,
    }
}

/// The length of the decimal that starts here, if it has one of these points or an exponent, and is a whole digit.
fn decimal(before: &str, rest: &str, points: &[char]) -> Option<usize> {
    let joins = |c: char| c.is_alphanumeric() || ".-".contains(c) || points.contains(&c);
    let after_digit = rest
        .strip_prefix(|c: char| c.is_ascii_digit())
        .filter(|_| !before.ends_with(joins))?;
    let fraction = after_digit
        .strip_prefix(points)
        .filter(|zeros| zeros.starts_with('0') || after_digit.starts_with('.'));
    let after_zeros = fraction.map_or(after_digit, |zeros| zeros.trim_start_matches('0'));
    let exponent = after_zeros
        .strip_prefix(['e', 'E'])
        .and_then(|sign| sign.strip_prefix("+0"));
    let after = exponent.map_or(after_zeros, |zeros| zeros.trim_start_matches('0'));
    (after.len() < after_digit.len() && !after.starts_with(joins)).then(|| rest.len() - after.len())
}

/// Whether most of this character's uses after a digit are in decimals, and they can be nothing else.
/// The point in `1. 0110` ends a label, and the commas in the one line `1,0;0,0` part tiles.
fn is_decimal_point(text: &str, point: char) -> bool {
    let (mut uses, mut lengths, mut lines_with_several) = (0, Vec::new(), 0);
    for line in text.lines() {
        let earlier = lengths.len();
        for (at, _) in line
            .match_indices(point)
            .filter(|&(at, _)| line[..at].ends_with(|c: char| c.is_ascii_digit()))
        {
            uses += 1;
            lengths.extend(decimal(&line[..at - 1], &line[at - 1..], &[point]));
        }
        lines_with_several += usize::from(lengths.len() > earlier + 1);
    }
    let longest = lengths.iter().copied().max().unwrap_or(0);
    let is_plain = match point {
        '.' => lines_with_several > 0 || longest >= "1.0".len(),
        _ => lines_with_several > 1 || longest >= "1,00".len(),
    };
    is_plain && lengths.len() * 4 >= uses * 3
}
