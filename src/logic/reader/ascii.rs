//! Splitting, trimming and counting by a set of ASCII characters.

/// How many characters of the text are in the set.
pub(super) fn count(text: &str, set: &str) -> usize {
    text.matches(|c| set.contains(c)).count()
}

/// Whether every character of the text is in the set.
pub(super) fn only(text: &str, set: &str) -> bool {
    text.chars().all(|c| set.contains(c))
}

/// The text without the set's characters at either end.
pub(super) fn trim<'a>(text: &'a str, set: &str) -> &'a str {
    text.trim_matches(|c| set.contains(c))
}

/// The pieces between the set's characters, empty ones included.
pub(super) fn split<'a>(text: &'a str, set: &str) -> Vec<&'a str> {
    text.split(|c| set.contains(c)).collect()
}
