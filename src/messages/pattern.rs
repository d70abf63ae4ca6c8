//! The syntax of a catalogue entry, which is a subset of ICU MessageFormat.
//!
//! | Blank | Shows |
//! | --- | --- |
//! | `{level}` | The value as it is |
//! | `{score, number}` | A number with its digits grouped |
//! | `{moves, plural, one {# move} other {# moves}}` | The form that suits the number, which `#` stands for |
//! | `{moves, plural, =0 {no moves} other {# moves}}` | The same. A form for the very number comes before any other |

/// Splits a text around its first pair of braces: before, inside and after.
pub fn first_braces(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let mut depth = 1;
    let end = rest.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    Some((before, rest.get(..end)?, rest.get(end + 1..)?))
}

/// The inside of a blank, as its name, its kind and its plural forms. The last two may be empty.
pub fn blank_parts(blank: &str) -> (&str, &str, &str) {
    let (name, rest) = blank.split_once(',').unwrap_or((blank, ""));
    let (kind, forms) = rest.split_once(',').unwrap_or((rest, ""));
    (name.trim_ascii(), kind.trim_ascii(), forms)
}
