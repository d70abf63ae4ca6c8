//! Puts each bracketed list on a line of its own: `[[1,0],[0,1]]` has the lines `1,0` and `0,1`.
//!
//! What stood outside the brackets keeps its own lines, and is judged like any other caption.

use super::ascii::{count, only, split, trim};
use super::line;

/// The line that follows a list of lists, and so ends a board. No plain text holds it.
pub(super) const END_OF_BOARD: &str = "\x0c";

/// A bracket that has yet to close.
struct Open {
    /// Where its contents start in the unfolded text.
    start: usize,
    lists_inside: usize,
    /// Whether it opens an aside in a sentence, as in `Level (10)`.
    is_aside: bool,
}

pub(super) fn unfold(text: &str) -> String {
    let mut unfolded = String::new();
    let mut open: Vec<Open> = Vec::new();
    for c in text.chars() {
        match c {
            '[' | '{' | '(' => {
                if let Some(outer) = open.last_mut() {
                    outer.lists_inside += 1;
                }
                let follows_word = unfolded
                    .strip_suffix(' ')
                    .is_some_and(|text| text.ends_with(char::is_alphabetic));
                unfolded.push(' ');
                let is_aside = c == '(' && follows_word && open.is_empty();
                open.push(Open {
                    start: unfolded.len(),
                    lists_inside: 0,
                    is_aside,
                });
            }
            ']' | '}' | ')' => match open.pop() {
                Some(Open {
                    lists_inside: 0,
                    is_aside: true,
                    ..
                }) => unfolded.push(' '),
                Some(Open {
                    lists_inside: 0,
                    start,
                    ..
                }) => {
                    let list = unfolded.split_off(start.min(unfolded.len()));
                    push_list(&mut unfolded, &list, !open.is_empty());
                }
                Some(Open {
                    lists_inside: 1, ..
                }) => unfolded.push('\n'),
                Some(_) => unfolded.extend(["\n", END_OF_BOARD, "\n"]),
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
    let is_numbered = text
        .trim_end_matches([' ', ':', '.'])
        .ends_with(|c: char| c.is_ascii_digit());
    if nested || !is_numbered {
        // The comma and the line end between two lists are no row, and no blank line either.
        let (rows, between) =
            text.split_at(text.trim_end_matches([' ', '\t', ',', ';', '\n']).len());
        let is_blank = count(between, "\n") > 2;
        text.truncate(rows.len());
        text.push_str(if is_blank { "\n\n" } else { "\n" });
    }
    // Printers spread an inner list over several lines when it is long, but a
    // list of quoted or `;`-ended rows is not one row.
    let is_one_row = nested && count(items, ";") == 0 && !has_runs(items);
    for c in items.chars() {
        text.push(if is_one_row && c == '\n' { ' ' } else { c });
    }
    text.push('\n');
    if nested && !is_one_row && count(items, "\n") > 0 {
        text.extend([END_OF_BOARD, "\n"]);
    }
}

/// Whether the first item is a quoted run of tiles, such as `"0110"`.
fn has_runs(items: &str) -> bool {
    let parts = split(items, "\"'");
    parts
        .get(1)
        .is_some_and(|item| item.chars().nth(1).is_some() && !line::is_word(item))
}

/// Breaks a line such as `Level 3: 110/011/101` after its caption. Among other
/// lines, what follows must be a whole board, since `Top: 110` may be a row.
pub(super) fn split_off_captions(text: &str) -> String {
    let is_alone = count(text.trim_ascii(), "\n") == 0;
    let mut lines = Vec::new();
    for text in split(text, "\n") {
        match split(text, ":=")[..] {
            [caption, board]
                if split(caption, " ").into_iter().any(line::has_three_letters)
                    && (is_alone || is_whole_board(board)) =>
            {
                lines.extend([caption, board]);
            }
            _ => lines.push(text),
        }
    }
    lines.join("\n")
}

fn is_whole_board(text: &str) -> bool {
    ["/", "-"].iter().any(|separator| {
        let rows = split(trim(text, " \","), separator);
        let width = rows[0].chars().count();
        rows.len() > 2
            && width > 2
            && rows
                .iter()
                .all(|row| row.chars().count() == width && !only(row, " "))
    })
}
