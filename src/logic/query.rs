//! Query strings, and the sentence that refuses one of their values.

use std::str::FromStr;

use super::{Explain, UnknownName};
use crate::messages::{Message, link};

/// A message quotes no more of a bad value than this.
const MOST_CHARACTERS_QUOTED: usize = 40;

/// The names and values of a query string, decoded.
pub fn pairs(query: &str) -> Vec<(String, String)> {
    let read = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        // A link that has been through HTML has `&amp;` or `&#38;` for `&`, perhaps more than once.
        let name = decode(name)
            .rsplit(';')
            .next()
            .unwrap_or_default()
            .to_owned();
        (name, decode(value))
    };
    query.split('&').map(read).collect()
}

fn decode(text: &str) -> String {
    let hex = |digit: &u8| char::from(*digit).to_digit(16);
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let [byte, after @ ..] = rest {
        rest = after;
        if let (b'%', [high, low, after @ ..]) = (byte, rest)
            && let (Some(high), Some(low)) = (hex(high), hex(low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(if *byte == b'+' { b' ' } else { *byte });
        }
    }
    String::from_utf8(bytes).unwrap_or_else(|_| text.to_owned())
}

/// The sentence that refuses a parameter's value for this reason.
pub fn refuse(name: &str, value: &str, reason: Message) -> Message {
    let value = shortened(value);
    link::Invalid {
        name,
        value,
        reason,
    }
    .into()
}

/// The reason for refusing a value that is none of these.
pub fn choose_among(names: &'static [&'static str]) -> Message {
    UnknownName(names.to_vec()).explain()
}

/// Shortens a user's text and replaces its control characters, so that a message can quote it.
pub fn shortened(text: &str) -> String {
    let mut shown = String::new();
    for (count, c) in text.chars().enumerate() {
        if count == MOST_CHARACTERS_QUOTED {
            shown.push('…');
            break;
        }
        shown.push(match c {
            '\t' | '\n' => ' ',
            _ if c.is_control() => '\u{fffd}',
            _ => c,
        });
    }
    shown
}

/// Parses a parameter's value. The error is a reason to pass to [`refuse`].
pub fn parsed<T: FromStr<Err: Explain>>(value: &str) -> Result<T, Message> {
    value.parse().map_err(|error: T::Err| error.explain())
}

/// Parses a yes-or-no parameter such as `wrap`, which is on when it has no value.
pub fn on_or_off(value: &str) -> Result<bool, Message> {
    match value {
        "" | "1" | "true" | "wrap" => Ok(true),
        "0" | "false" => Ok(false),
        _ => Err(choose_among(&["1", "0"])),
    }
}
