//! The solver's work in storage: a line for each of the latest puzzles, the latest first.
//!
//! A line is a label, a tab and the work. With a line each, two tabs do not overwrite each other.

use super::Storage;

const MOST_LINES: usize = 8;
/// The earlier lines give way past this many bytes, which leaves storage to the saves.
const MOST_BYTES: usize = 256 * 1024;

/// One puzzle's work, on its way to storage.
pub struct SolverWork {
    /// The link parameters by which it is found again.
    pub label: String,
    /// The label under which the same screen last stored it.
    pub replaces: Option<String>,
    pub text: String,
}

fn key(saves_key: &str) -> String {
    format!("{saves_key}:solver")
}

/// The work that has this label, or without one, the latest.
pub(super) fn read(storage: &dyn Storage, saves_key: &str, label: Option<&str>) -> Option<String> {
    let stored = storage.get(&key(saves_key))?;
    let mut lines = stored.lines().filter_map(|line| line.split_once('\t'));
    let (_, text) = lines.find(|&(own, _)| label.is_none_or(|label| label == own))?;
    Some(text.to_owned())
}

/// Returns whether that worked.
pub(super) fn write(storage: &dyn Storage, saves_key: &str, work: &SolverWork) -> bool {
    let (key, mut text) = (key(saves_key), format!("{}\t{}", work.label, work.text));
    let stored = storage.get(&key).unwrap_or_default();
    let is_other = |line: &&str| {
        let label = line.split('\t').next();
        label != Some(&work.label) && label != work.replaces.as_deref()
    };
    for line in stored.lines().filter(is_other).take(MOST_LINES - 1) {
        if text.len() + line.len() < MOST_BYTES {
            text = text + "\n" + line;
        }
    }
    storage.set(&key, Some(&text.into()))
}

pub(super) fn erase(storage: &dyn Storage, saves_key: &str) -> bool {
    storage.set(&key(saves_key), None)
}
