//! Tidies the text as a whole, so that later steps see one row on each line.

use super::ascii::{count, split, trim};
use super::{Notes, line};
use crate::messages::reader;

/// The text with plain characters, and with links and bracketed lists unfolded.
pub(super) fn prepare(text: &str, notes: &mut Notes) -> String {
    let text = plain(text);
    if let Some(board) = board_in_link(&text) {
        notes.add(reader::ReadLink);
        return board;
    }
    split_off_caption(unfold_brackets(&text))
}

/// Drops invisible characters, and gives each look-alike one spelling.
pub(super) fn plain(text: &str) -> String {
    let mut plain = String::new();
    let mut previous = '\n';
    let mut in_colour_code = false;
    for c in text.chars() {
        match c {
            '[' if previous == '\x1b' => {
                plain.pop();
                in_colour_code = true;
            }
            _ if in_colour_code => in_colour_code = matches!(c, '0'..='9' | ';'),
            '\n' if previous == '\r' => {}
            '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // A line break that is still escaped, as in a string from a program.
            'n' | 'r' if previous == '\\' => {
                plain.pop();
                plain.push('\n');
            }
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
            // Zero-width and direction marks, keycap frames, variation selectors
            // and the byte-order mark.
            '\x1a'
            | '\u{ad}'
            | '\u{200b}'
            | '\u{200c}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{20e3}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' => {}
            '\u{ff01}'..='\u{ff5e}' => plain.push(char::from((c as u32 - 0xfee0) as u8)),
            '“' | '”' | '„' | '‘' | '’' => plain.push('"'),
            '│' | '┃' | '║' | '┆' | '┊' | '¦' => plain.push('|'),
            '、' => plain.push(','),
            '…' => plain.push_str("..."),
            _ => plain.push(c),
        }
        previous = c;
    }
    plain
}

/// The rows of a link's `board` parameter, one on each line.
fn board_in_link(text: &str) -> Option<String> {
    let bytes = text.as_bytes();
    let is_parameter =
        |at: &[u8]| matches!(at, [b'?' | b'&' | b';', name @ ..] if name == b"board=");
    let start = bytes.windows(7).position(is_parameter)? + 7;
    let mut board = String::new();
    for c in text.get(start..)?.chars() {
        match c {
            '-' => board.push('\n'),
            '&' | '#' | ')' | ']' | '>' | '"' | '\'' | '`' | '.' | ',' | '\0'..=' ' => break,
            _ => board.push(c),
        }
    }
    Some(board)
}

/// Puts each bracketed list on a line of its own. What stood outside the
/// brackets keeps its own lines, and is judged like any other title.
fn unfold_brackets(text: &str) -> String {
    let mut unfolded = String::new();
    // Where each open bracket's contents start, and whether it holds another.
    let mut open: Vec<(usize, bool)> = Vec::new();
    for c in text.chars() {
        match c {
            '[' | '{' | '(' => {
                if let Some(outer) = open.last_mut() {
                    outer.1 = true;
                }
                unfolded.push(' ');
                open.push((unfolded.len(), false));
            }
            ']' | '}' | ')' => match open.pop() {
                Some((start, false)) => {
                    let list = unfolded.split_off(start);
                    push_list(&mut unfolded, &list, !open.is_empty());
                }
                Some(_) => unfolded.push('\n'),
                // This is a row number such as `1)`.
                None => unfolded.push(':'),
            },
            _ => unfolded.push(c),
        }
    }
    unfolded
}

/// Writes out the contents of a pair of brackets that holds no other.
fn push_list(text: &mut String, list: &str, nested: bool) {
    let items = list.trim_ascii();
    if !nested && trim(items, ",").chars().nth(1).is_none() {
        // This is a check box such as `[x]` or `[ ]`, or a label such as `[1,]`.
        text.push_str(if list == " " { "□" } else { trim(items, ",") });
        text.push(' ');
        return;
    }
    // A row number stays with its row, as in `2: [0, 1]`.
    let before = text.bytes().rfind(|byte| !b" :.".contains(byte));
    if nested || !before.is_some_and(|byte| byte.is_ascii_digit()) {
        text.push('\n');
    }
    // Printers spread an inner list over several lines when it is long, but a
    // list of quoted or `;`-ended rows is not one row.
    let is_one_row = nested && count(items, ";") == 0 && !has_runs(items);
    for c in items.chars() {
        text.push(if is_one_row && c == '\n' { ' ' } else { c });
    }
    text.push('\n');
}

/// Whether the first item is a quoted run of tiles, such as `"0110"`.
fn has_runs(items: &str) -> bool {
    let parts = split(items, "\"'");
    parts
        .get(1)
        .is_some_and(|item| item.chars().nth(1).is_some() && !line::is_word(item))
}

/// Breaks a lone line such as `Level 3: 110/011` after its caption.
fn split_off_caption(text: String) -> String {
    if let [caption, board] = split(&text, ":=")[..]
        && count(text.trim_ascii(), "\n") == 0
        && split(caption, " ").into_iter().any(line::has_three_letters)
    {
        return format!("{caption}\n{board}");
    }
    text
}
