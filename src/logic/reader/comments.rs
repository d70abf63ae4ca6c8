//! Removes the comments of programs and level files.
//!
//! `#` and `/` are tiles and separators too, so a mark alone proves nothing.

use super::ascii::{count, split, trim};
use super::line;
use super::notes::Notes;

pub(super) fn remove(text: &str, notes: &mut Notes) -> String {
    let mut text = without_enclosed(text, ["/* ", "*/"], notes);
    text = without_enclosed(&text, ["<!--", "-->"], notes);
    for mark in ["//", "#", "%"] {
        text = without_marked(&text, mark, notes);
    }
    text
}

/// `1, /* top left */ 0`. It takes a word, since `/* /* */` may be tiles.
fn without_enclosed(text: &str, [open, close]: [&str; 2], notes: &mut Notes) -> String {
    let (mut kept, mut rest, mut comments) = (String::new(), text, Vec::new());
    while let Some((before, inside)) = rest.split_once(open)
        && let Some((comment, after)) = inside.split_once(close)
        && comment.contains(char::is_alphanumeric)
    {
        kept.push_str(before);
        comments.push(comment);
        rest = after;
    }
    notes.skipped_comments(&comments);
    kept + rest
}

/// Removes the comments that run from this mark to the end of a line. If the mark is also used
/// in another way, as in `# . # top`, it may be a tile, and only the plainest comments go.
fn without_marked(text: &str, mark: &str, notes: &mut Notes) -> String {
    let lines = split(text, "\n");
    let cuts: Vec<_> = lines.iter().map(|line| cut(line, mark)).collect();
    let may_be_tile = cuts.iter().any(|(code, _)| count(code, mark) > 0);
    let is_program = count(text, "[{") > 0;
    let (mut kept, mut comments) = (Vec::new(), Vec::new());
    for (&line, (code, comment)) in lines.iter().zip(cuts) {
        let is_alone = code.trim_ascii().is_empty();
        let is_comment = match is_alone {
            // Outside a program, `# Top 0110` is judged like any other caption.
            true => {
                is_program || mark == "//" && (!may_be_tile || line::has_three_letters(comment))
            }
            false => !may_be_tile || trim(code, " ,;").ends_with([']', '}', '"']),
        };
        if comment.is_empty() || !is_comment {
            kept.push(line);
            continue;
        }
        comments.push(comment);
        kept.extend((!is_alone).then_some(code));
    }
    notes.skipped_comments(&comments);
    kept.join("\n")
}

/// The line before its comment, and the comment or nothing.
fn cut<'a>(line: &'a str, mark: &str) -> (&'a str, &'a str) {
    // A row has at most 32 marks, and the cap keeps a long line quick.
    for (at, _) in line.match_indices(mark).take(40) {
        let (code, comment) = line.split_at(at);
        let said = &comment[mark.len()..];
        let stands_apart = code.is_empty() || code.ends_with([' ', '\t', ',', ';', ']']);
        // `// 0110`, or `# [0, 1],`: a row that has been commented out.
        let is_old_row = code.trim_ascii().is_empty()
            && (mark == "//" && said.starts_with(' ')
                || said.trim_ascii().starts_with(['[', '{', '(']));
        if stands_apart && (is_old_row || starts_with_remark(said, line)) {
            return (code, comment);
        }
    }
    (line, "")
}

/// `# top` is a remark. In `red red // blue blue` the word recurs, so it is a tile.
fn starts_with_remark(said: &str, line: &str) -> bool {
    let word = said
        .trim_ascii()
        .split(|c: char| !c.is_alphanumeric())
        .next()
        .unwrap_or_default();
    // A spreadsheet's `#REF!` stands where a tile should.
    let is_error_code = said.starts_with(|c: char| c.is_ascii_uppercase());
    line::has_three_letters(word)
        && !line::is_tile_word(word)
        && !is_error_code
        && line.matches(word).count() == 1
}
