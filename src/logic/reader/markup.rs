//! Turns LaTeX, tags, code fences and odd frames into plain rows.

use super::ascii::{count, split, trim};
use super::line::{self, Line};
use super::notes::Notes;
use super::tally::{Tally, is_among};
use crate::messages::reader;

pub(super) fn remove(text: &str, notes: &mut Notes) -> String {
    let bare = without_fences(&without_tags(&without_latex(text)));
    if bare != text {
        notes.add(reader::SkippedMarkup);
    }
    match frame_mark(&bare) {
        Some(mark) => {
            notes.add(reader::ReadSeparator {
                symbol: mark.to_string(),
            });
            bare.replace(mark, "|")
        }
        None => bare,
    }
}

/// `\begin{pmatrix} 1 & 0 \\ 0 & 1 \end{pmatrix}` has the rows `1 , 0` and `0 , 1`.
fn without_latex(text: &str) -> String {
    let has_rows = text.contains(" & ") && text.contains("\\\\");
    if !has_rows && !text.contains("\\begin{") {
        return text.into();
    }
    let (mut bare, mut rest) = (String::new(), text);
    while let Some((before, command)) = rest.split_once('\\') {
        bare.push_str(before);
        let name = command
            .split(|c: char| !c.is_ascii_alphabetic())
            .next()
            .unwrap_or_default();
        rest = &command[name.len()..];
        match name {
            "" => {
                bare.push('\n');
                rest = rest
                    .strip_prefix(['\\', '[', ']'])
                    .unwrap_or(rest)
                    .trim_ascii_start();
            }
            "begin" | "end" => {
                bare.push('\n');
                while let Some((_, after)) =
                    rest.strip_prefix('{').and_then(|open| open.split_once('}'))
                {
                    rest = after;
                }
            }
            "hline" => rest = rest.trim_ascii_start(),
            "left" | "right" => rest = rest.strip_prefix(['(', ')', '[', ']']).unwrap_or(rest),
            // Any other command, such as `\bullet`, may be a tile.
            _ => bare.push_str(name),
        }
    }
    (bare + rest).replace('&', ",").replace('$', "")
}

/// `<row>10</row><row>01</row>` has two rows. A tag counts only in a text that closes one, or if it is `<br>`.
fn without_tags(text: &str) -> String {
    if !text.contains("</") && !text.contains("<br") {
        return text.into();
    }
    let mut pieces = text.split('<');
    let mut bare = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let name = piece
            .trim_start_matches(['/', '?'])
            .split([' ', '/', '>'])
            .next()
            .unwrap_or_default();
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        let Some((_, after)) = piece.split_once('>').filter(|_| is_name) else {
            bare.extend(["<", piece]);
            continue;
        };
        let closes = piece.starts_with('/');
        if is_among(name, &["td", "th", "cell"]) {
            bare.extend([if closes { "|" } else { "" }, after.trim_ascii_start()]);
        } else {
            let is_inline = is_among(name, &["b", "i", "em", "strong", "span"]);
            let ends_line = (closes || name == "br") && !is_inline && !after.starts_with('\n');
            bare.extend([if ends_line { "\n" } else { "" }, after]);
        }
    }
    bare
}

/// A fence with a short language name would otherwise pass for a mistyped row.
fn without_fences(text: &str) -> String {
    let languages = ["", "txt", "md", "js", "py", "c", "r"];
    let is_fence = |line| count(line, "`") == 3 && is_among(trim(line, "` "), &languages);
    let lines: Vec<_> = text
        .split('\n')
        .map(|line| if is_fence(line) { "" } else { line })
        .collect();
    lines.join("\n")
}

/// The mark that is drawn in place of `|`, as `!` is in `!x! !x!`. It starts and ends every row,
/// and what it encloses has two kinds of cell. So the `#` of `#.#.#` is a tile.
fn frame_mark(text: &str) -> Option<char> {
    let is_drawn = |text: &&str| {
        let line = Line::new(text, false);
        !line.is_void() && !line.is_strokes && !line::has_three_letters(text)
    };
    let rows: Vec<_> = split(text, "\n")
        .into_iter()
        .map(str::trim_ascii)
        .filter(is_drawn)
        .collect();
    let mark = rows
        .first()?
        .chars()
        .next()
        .filter(|mark| "!#*+‖".contains(*mark))?;
    let (mut kinds, mut widths) = (Tally::default(), Vec::new());
    for row in &rows {
        let cells = row.strip_prefix(mark)?.strip_suffix(mark)?.split(mark);
        for cell in cells {
            widths.push(cell.chars().count());
            kinds.add(&[cell.trim_ascii()]);
        }
    }
    let is_even = widths.iter().all(|&width| width > 0 && width == widths[0]);
    let has_separators = kinds
        .commonest()
        .iter()
        .any(|kind| count(kind, " ,;|\t/:") > 0);
    (rows.len() > 1 && widths.len() > rows.len() && is_even && kinds.len() == 2 && !has_separators)
        .then_some(mark)
}
