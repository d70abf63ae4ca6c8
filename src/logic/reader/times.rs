//! Time stamps, which chats and logs put beside a board.

use super::ascii::{count, only, split, trim};
use super::line;
use super::notes::Notes;
use super::tally::is_among;

const DIGITS: &str = "0123456789";

/// `9:05`, `10:01` or `10:01:59`.
pub(super) fn is_time(word: &str) -> bool {
    let is_below =
        |part: &str, limit| only(part, DIGITS) && part.parse::<u8>().is_ok_and(|n| n < limit);
    let is_minute = |part: &&str| part.len() == 2 && is_below(part, 60);
    match &split(word.trim_ascii(), ":")[..] {
        [hour, rest @ ..] => {
            hour.len() <= 2
                && is_below(hour, 24)
                && matches!(rest.len(), 1 | 2)
                && rest.iter().all(is_minute)
        }
        [] => false,
    }
}

/// `2026-01-10`, `10/1/2026` or `2026-01-10T10:01:00Z`.
fn is_date(word: &str) -> bool {
    let (date, time) = word.split_once('T').unwrap_or((word, ""));
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_short = |part: &str| matches!(part.len(), 1 | 2);
    only(date, "0123456789-/.")
        && only(time, "0123456789:.+-Z")
        && matches!(split(date, "-/.")[..], [a, b, c]
            if is_short(b) && (is_year(a) && is_short(c) || is_short(a) && is_year(c)))
}

/// Removes each stamp that cannot be tiles: `[10:01]`, `10:01 PM`, `Ann at 10:01`, `0110 12:45`.
/// A line that is only `10:01` is left for [`roles`](super::roles) to judge.
pub(super) fn remove(text: &str, notes: &mut Notes) -> String {
    let (mut lines, mut stamps) = (Vec::new(), Vec::new());
    for text in split(text, "\n") {
        let words = split(text, " ");
        let is_prose = |word: &&str| line::has_three_letters(word) && count(word, DIGITS) == 0;
        let (has_prose, before) = (words.iter().any(is_prose), stamps.len());
        let is_half_day = |at: usize| {
            words
                .get(at)
                .is_some_and(|word| is_among(trim(word, "],:"), &["am", "pm"]))
        };
        let (mut kept, mut follows_stamp) = (Vec::new(), false);
        for (at, &word) in words.iter().enumerate() {
            let bare = trim(word, "[](),");
            let is_bracketed = word.starts_with(['[', '(']) || follows_stamp;
            let has_three_digits =
                || DIGITS.chars().filter(|&digit| bare.contains(digit)).count() > 2;
            let is_stamp = is_date(bare)
                || is_time(bare)
                    && (is_bracketed
                        || has_prose
                        || is_half_day(at + 1)
                        || words.len() > 1 && has_three_digits());
            if is_stamp {
                stamps.push(bare);
            } else if !(follows_stamp && is_half_day(at)) {
                kept.push(word);
            }
            follows_stamp = is_stamp;
        }
        // A line that held only a stamp must not become a blank one, which could part two boards.
        if stamps.len() == before || kept.iter().any(|word| !word.is_empty()) {
            lines.push(kept.join(" "));
        }
    }
    notes.skipped_times(&stamps);
    lines.join("\n")
}
