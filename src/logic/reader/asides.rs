//! Recognises markup, comments and times. Each function is given the text on both sides of a
//! place, and gives the length of what starts there.

use super::tokens::Kind;
use super::words::{is_among, real_words};

/// How far ahead a comment's first word, or the end of a time stamp, is looked for.
const NEAR: usize = 40;

/// What is known about the whole text.
pub(super) struct Context {
    is_latex: bool,
    has_tags: bool,
    is_from_r: bool,
    /// The marks of each kind of enclosed comment, and where the last one ends.
    enclosed: [(&'static str, &'static str, Option<usize>); 2],
}

impl Context {
    pub fn of(text: &str) -> Self {
        Self {
            is_latex: text.contains("\\begin{") || text.contains(" & ") && text.contains("\\\\"),
            has_tags: text.contains("</") || text.contains("<br"),
            is_from_r: text.contains("[,1]"),
            enclosed: [("/* ", "*/"), ("<!--", "-->")]
                .map(|(open, close)| (open, close, text.rfind(close))),
        }
    }

    /// Markup, and what it stands for.
    pub fn markup(&self, before: &str, rest: &str) -> Option<(Kind, usize)> {
        let (kind, after) = match rest.as_bytes()[0] {
            b'<' if self.has_tags => tag(rest)?,
            b'\\' if self.is_latex => latex_command(rest),
            b'&' if self.is_latex => (Kind::Separator(','), &rest[1..]),
            b'$' if self.is_latex => (Kind::Markup, &rest[1..]),
            b'`' => (Kind::Markup, after_fence(rest)),
            // The `0b` of a binary literal.
            b'0' if !before.ends_with(char::is_alphanumeric)
                && (rest.starts_with("0b0") || rest.starts_with("0b1")) =>
            {
                (Kind::Markup, &rest[2..])
            }
            b'[' => (Kind::Markup, after_array_type(before, rest)?),
            _ => return None,
        };
        Some((kind, rest.len() - after.len()))
    }

    /// `#`, `%` and `/` are tiles and separators too, so a comment needs a word, or must be a row that is commented out.
    pub fn comment(&self, before: &str, rest: &str) -> Option<usize> {
        for (open, close, last_close) in self.enclosed {
            if let Some(inside) = rest.strip_prefix(open)
                && last_close >= Some(before.len() + open.len())
                && near(inside).contains(char::is_alphanumeric)
            {
                return Some(open.len() + inside.find(close)? + close.len());
            }
        }
        let stands_apart = before.is_empty() || before.ends_with([' ', '\t', '\n', ',', ';', ']']);
        let said = rest
            .strip_prefix("//")
            .or(rest.strip_prefix(['#', '%']))
            .filter(|_| stands_apart)?;
        let starts_line = before
            .trim_end_matches([' ', '\t'])
            .chars()
            .next_back()
            .is_none_or(|c| c == '\n');
        // A Markdown heading has several marks.
        let said = near(if starts_line {
            said.trim_start_matches('#')
        } else {
            said
        });
        let is_old_row = starts_line
            && (rest.starts_with("// ")
                || said.trim_start().starts_with(['[', '{', '('])
                    && time("", said.trim_start()).is_none());
        // A spreadsheet's `#REF!` stands where a tile should.
        let is_remark = said.trim_start().starts_with(char::is_alphabetic)
            && !said.starts_with(char::is_uppercase)
            && real_words(said).next().is_some();
        (is_old_row || is_remark).then(|| rest.find('\n').unwrap_or(rest.len()))
    }

    /// `[1,]` or `[,1]`, with which R labels a matrix.
    pub fn label_from_r(&self, rest: &str) -> Option<usize> {
        let (inside, _) =
            near(rest.strip_prefix('[').filter(|_| self.is_from_r)?).split_once(']')?;
        let number = inside.strip_prefix(',').or(inside.strip_suffix(','))?;
        number.parse::<u8>().is_ok().then_some(inside.len() + 2)
    }
}

/// The start of the text's first line.
fn near(text: &str) -> &str {
    let end = text.char_indices().find(|&(at, c)| at >= NEAR || c == '\n');
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// A row of a table is framed in bars, and any other closing tag but an inline one ends a line.
fn tag(text: &str) -> Option<(Kind, &str)> {
    let end = 1 + text[1..].find(['<', '>'])?;
    let (inside, after) = (&text[1..end], text[end..].strip_prefix('>')?);
    let name = inside
        .trim_start_matches(['/', '?'])
        .split([' ', '\n', '/'])
        .next()?;
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    let (closes, is_cell) = (
        inside.starts_with('/'),
        is_among(name, &["td", "th", "cell"]),
    );
    Some(match name {
        _ if !is_name => return None,
        _ if is_among(name, &["b", "i", "em", "strong", "span"]) => (Kind::Markup, after),
        _ if closes && is_cell || !closes && is_among(name, &["tr"]) => {
            (Kind::Separator('|'), after.trim_start())
        }
        _ if closes || is_among(name, &["br"]) => (Kind::LineEnd, after.trim_start()),
        _ => (Kind::Markup, after.trim_start()),
    })
}

fn latex_command(text: &str) -> (Kind, &str) {
    let mut after = text[1..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
    match &text[1..text.len() - after.len()] {
        "" => (
            Kind::LineEnd,
            after
                .strip_prefix(['\\', '[', ']'])
                .unwrap_or(after)
                .trim_start(),
        ),
        "begin" | "end" => {
            while let Some(end) = near(after).find('}').filter(|_| after.starts_with('{')) {
                after = &after[end + 1..];
            }
            (Kind::LineEnd, after)
        }
        "hline" => (Kind::Markup, after.trim_start()),
        "left" | "right" => (
            Kind::Markup,
            after.strip_prefix(['(', ')', '[', ']']).unwrap_or(after),
        ),
        // Any other command, such as `\bullet`, may be a tile.
        _ => (Kind::Markup, &text[1..]),
    }
}

/// A short name for a fence's language goes with it, as it would pass for a mistyped row. A long one is a title.
fn after_fence(text: &str) -> &str {
    let after = text.trim_start_matches('`');
    let language = near(after);
    match is_among(language, &["txt", "md", "js", "py", "c", "r"]) {
        true => &after[language.len()..],
        false => after,
    }
}

/// The sizes in `board[3][4] =` and in `[[u8; 4]; 3] =`.
fn after_array_type<'a>(before: &str, text: &'a str) -> Option<&'a str> {
    let (sizes, _) = near(text)
        .split_once('=')
        .filter(|(sizes, _)| sizes.trim_end().ends_with(']'))?;
    let is_type = before.ends_with(|c: char| c.is_ascii_alphabetic()) || sizes.contains("; ");
    (is_type
        && sizes
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "[]; ".contains(c)))
    .then(|| &text[sizes.len()..])
}

/// `10:01`, `10:01 PM` or `2026-01-10`, or any of those together in brackets.
pub(super) fn time(before: &str, rest: &str) -> Option<(Kind, usize)> {
    let is_half_day = |word: &str| is_among(word, &["am", "pm"]);
    if let Some(inside) = rest.strip_prefix(['[', '(']) {
        let (stamp, _) = near(inside).split_once([']', ')'])?;
        let mut words = stamp
            .split([' ', ','])
            .filter(|word| !word.is_empty())
            .peekable();
        let is_stamp = words.peek().is_some_and(|first| !is_half_day(first))
            && words.all(|word| is_clock(word) || is_date(word) || is_half_day(word));
        return is_stamp.then_some((Kind::Time, stamp.len() + 2));
    }
    let ends_word = [' ', '\t', '\n', ',', ';', '"', '<', '>', '[', ']', '(', ')'];
    if !rest.starts_with(|c: char| c.is_ascii_digit())
        || !before.is_empty() && !before.ends_with(ends_word)
    {
        return None;
    }
    let word = near(rest).split(ends_word).next()?;
    let next = near(rest)[word.len()..]
        .strip_prefix(' ')
        .and_then(|after| after.split(ends_word).next());
    match next.filter(|next| is_half_day(next)) {
        _ if is_date(word) => Some((Kind::Time, word.len())),
        _ if !is_clock(word) => None,
        Some(half) => Some((Kind::Time, word.len() + 1 + half.len())),
        None => Some((Kind::DoubtfulTime, word.len())),
    }
}

fn is_number(text: &str, digits: std::ops::RangeInclusive<usize>, limit: u16) -> bool {
    digits.contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_digit())
        && text.parse().is_ok_and(|number: u16| number < limit)
}

/// `9:05`, `10:01` or `10:01:59`.
fn is_clock(word: &str) -> bool {
    word.split_once(':').is_some_and(|(hour, rest)| {
        is_number(hour, 1..=2, 24) && rest.splitn(2, ':').all(|part| is_number(part, 2..=2, 60))
    })
}

/// `2026-01-10`, `10/1/2026` or `2026-01-10T10:01:00Z`.
fn is_date(word: &str) -> bool {
    let (date, time) = word.split_once('T').unwrap_or((word, ""));
    let (is_year, is_short) = (
        |part: &str| is_number(part, 4..=4, 2100) && part.starts_with("20"),
        |part| is_number(part, 1..=2, 32),
    );
    time.chars().all(|c| "0123456789:.+-Z".contains(c))
        && matches!(date.split(['-', '/', '.']).collect::<Vec<_>>()[..], [a, b, c] if is_short(b) && (is_year(a) && is_short(c) || is_short(a) && is_year(c)))
}
