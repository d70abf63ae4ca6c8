//! Groups the tokens into lines. The brackets of an array end a line as a line end does, so `[[1,0],[0,1]]` has two.

use std::collections::BTreeSet;

use super::borders::{TableRule, table_rule};
use super::labels::Label;
use super::tokens::{Kind, Token};
use super::words::real_words;

#[derive(Default)]
pub(super) struct Line<'a> {
    pub tokens: Vec<Token<'a>>,
    /// From its first token to its last.
    pub text: &'a str,
    /// Whether it is a list within a list. That is a row, even if it is the only one.
    pub is_inner_list: bool,
    /// Whether it stands outside the brackets of an array, and beside one, as a name or a key does.
    pub is_code: bool,
    /// Whether a list of lists ends just before it.
    pub follows_array: bool,
    /// Whether another line differs only by one in its last number, as `Level 99` does from `Level 100`.
    pub is_in_series: bool,
    pub rule: TableRule,
}

impl<'a> Line<'a> {
    /// The text between two places in the whole text.
    pub fn between(&self, start: usize, end: usize) -> &'a str {
        let first = self.tokens[0].start;
        &self.text[start - first..end - first]
    }

    pub fn has_doubtful_time(&self) -> bool {
        self.tokens
            .iter()
            .any(|token| token.kind == Kind::DoubtfulTime)
    }

    /// Whether a line with no fields holds a time stamp, and so is no blank line.
    pub fn is_time_alone(&self) -> bool {
        let is_time = |token: &Token<'_>| matches!(token.kind, Kind::Time | Kind::DoubtfulTime);
        self.tokens.iter().any(is_time) && self.comments().next().is_none()
    }

    pub fn comments(&self) -> impl Iterator<Item = &'a str> {
        self.tokens
            .iter()
            .filter(|token| token.kind == Kind::Comment)
            .map(|token| token.text)
    }
}

/// What a bracket does. One that is `Plain` only separates, as in `[x][ ]`, `1)` or `(hard)`.
#[derive(Clone, Copy, PartialEq)]
enum Bracket {
    Plain,
    Opens { inner_list: bool },
    Closes { array: bool },
}

pub(super) fn group<'a>(text: &'a str, tokens: &[Token<'a>]) -> Vec<Line<'a>> {
    let (mut lines, mut line) = (Vec::new(), Line::default());
    let mut follows_bracket = false;
    let ends = brackets(text, tokens)
        .into_iter()
        .zip(tokens.iter().map(Some))
        .chain([(Bracket::Plain, None)]);
    for (bracket, token) in ends {
        let is_bracket = bracket != Bracket::Plain;
        // An inner list is one row, however many lines it is printed on.
        if let Some(&token) =
            token.filter(|token| !is_bracket && (token.kind != Kind::LineEnd || line.is_inner_list))
        {
            line.tokens.push(token);
            continue;
        }
        let has_text = line
            .tokens
            .iter()
            .any(|token| matches!(token.kind, Kind::Text | Kind::Decimal | Kind::Checkbox));
        let mut next = Line {
            is_inner_list: bracket == Bracket::Opens { inner_list: true },
            is_code: matches!(bracket, Bracket::Closes { .. }),
            follows_array: bracket == Bracket::Closes { array: true },
            ..Line::default()
        };
        // What lies between two brackets, such as a comma, is no blank line.
        if has_text || !(is_bracket || follows_bracket) {
            line.text = line
                .tokens
                .first()
                .zip(line.tokens.last())
                .map_or("", |(first, last)| &text[first.start..last.end()]);
            line.is_code |= matches!(bracket, Bracket::Opens { .. });
            lines.push(line);
        } else {
            next.follows_array |= line.follows_array;
        }
        (line, follows_bracket) = (next, is_bracket);
    }
    for index in 0..lines.len() {
        lines[index].rule = table_rule(&lines[..=index]);
    }
    let named = |line: &Line<'a>| {
        Label::of(line.text.trim()).and_then(|label| Some((label.stem, label.count?)))
    };
    let names: BTreeSet<_> = lines.iter().filter_map(named).collect();
    for line in &mut lines {
        line.is_in_series = named(line).is_some_and(|(stem, count)| {
            [count - 1, count + 1]
                .iter()
                .any(|&other| names.contains(&(stem, other)))
        });
    }
    lines
}

/// A matched pair of brackets, by the indices of its tokens.
struct Pair {
    open: usize,
    close: usize,
    /// The bracket that it lies in.
    parent: Option<char>,
    has_pairs: bool,
    /// The number of line ends before it.
    line: usize,
}

/// What each token does as a bracket.
fn brackets(text: &str, tokens: &[Token<'_>]) -> Vec<Bracket> {
    let pairs = pairs(text, tokens);
    let mut brackets = vec![Bracket::Plain; tokens.len()];
    for (index, pair) in pairs.iter().enumerate() {
        let previous = tokens[..pair.open]
            .iter()
            .rfind(|token| token.kind != Kind::Separator(' '));
        let is_code = previous.is_some_and(|token| {
            token.kind == Kind::Separator('=')
                || token.kind == Kind::Text && token.end() == tokens[pair.open].start
        });
        let shares_line = [index.wrapping_sub(1), index + 1].iter().any(|&other| {
            pairs
                .get(other)
                .is_some_and(|other| other.line == pair.line)
        });
        if pair.parent.is_some() || pair.has_pairs || is_code || shares_line {
            let nesting = (pair.parent, tokens[pair.open].text);
            let is_listed = matches!(
                nesting,
                (Some('['), "[" | "(") | (Some('{'), "{") | (Some('('), "(")
            );
            brackets[pair.open] = Bracket::Opens {
                inner_list: is_listed && !pair.has_pairs,
            };
            brackets[pair.close] = Bracket::Closes {
                array: pair.has_pairs,
            };
        }
    }
    brackets
}

/// The pairs that may hold tiles, in the order in which they close.
fn pairs(text: &str, tokens: &[Token<'_>]) -> Vec<Pair> {
    let (mut pairs, mut open, mut line) = (Vec::new(), Vec::<(char, Pair)>::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::LineEnd => line += 1,
            Kind::Bracket(bracket @ ('[' | '{' | '(')) => {
                let parent = open.last().map(|&(parent, _)| parent);
                open.push((
                    bracket,
                    Pair {
                        open: index,
                        close: index,
                        parent,
                        has_pairs: false,
                        line,
                    },
                ));
            }
            Kind::Bracket(close) => {
                let closed = open.pop_if(|(bracket, _)| {
                    matches!((*bracket, close), ('[', ']') | ('{', '}') | ('(', ')'))
                });
                let Some((_, pair)) = closed else { continue };
                let inside = &text[tokens[pair.open].end()..token.start];
                let is_checkbox = pair.parent.is_none() && inside.chars().nth(1).is_none();
                let is_remark = close == ')'
                    && !pair.has_pairs
                    && real_words(inside.get(..40).unwrap_or(inside))
                        .next()
                        .is_some();
                if !is_checkbox && !is_remark {
                    open.iter_mut()
                        .last()
                        .into_iter()
                        .for_each(|(_, parent)| parent.has_pairs = true);
                    pairs.push(Pair {
                        close: index,
                        ..pair
                    });
                }
            }
            _ => {}
        }
    }
    pairs
}
