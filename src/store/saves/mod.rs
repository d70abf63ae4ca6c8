//! The player's games, results and settings.
//!
//! Every fact only ever grows: a result gets better, help is given, or a later value replaces an earlier one.
//! So [`Saves::merge`] gives the same result in any order and any number of times, and it alone joins what
//! two tabs, an imported file or an older format hold. `docs/progress.md` describes the format.

mod effort;
mod format;
mod keeper;
mod legacy;
mod play;
mod queries;
mod record;
mod settings_key;
mod solver_key;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use effort::{Effort, FirstWin};
pub use format::{File, Unreadable};
pub use keeper::{Keeper, SavesReply, SavesRequest, Storage, Warning};
pub use play::{Opened, Played};
pub use record::{Best, Record, SavedGame};
pub use solver_key::SolverWork;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// Milliseconds since 1970. A change always gets a later time than any in the saves, whatever the clock says.
pub type Time = u64;

/// A value, and when it was set. Of two, the later is the greater.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stamped<T> {
    time: Time,
    value: T,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saves {
    /// When the saves were last erased. Everything else here came after that.
    erased: Time,
    /// The id of the puzzle that a plain `#/play` goes back to.
    resume: Stamped<String>,
    /// The number of the journey's puzzle that Continue leads on from.
    journey: Stamped<usize>,
    /// The settings of the latest new puzzle, or an embed's attributes, as link parameters.
    picker: Stamped<String>,
    /// By the ids of their puzzles.
    records: BTreeMap<Rc<str>, Rc<Record>>,
    /// The JSON of each record that could not be read.
    unreadable: BTreeSet<Rc<str>>,
}

impl Saves {
    /// Adds all that the other has. Of two sides that were erased at different times, only the later counts.
    fn merge(&mut self, other: Self) {
        if other.erased > self.erased {
            *self = other;
        } else if other.erased == self.erased {
            self.resume = other.resume.max(std::mem::take(&mut self.resume));
            self.journey = other.journey.max(std::mem::take(&mut self.journey));
            self.picker = other.picker.max(std::mem::take(&mut self.picker));
            other
                .records
                .into_values()
                .for_each(|record| self.merge_record(record));
            self.unreadable.extend(other.unreadable);
        }
    }

    /// Merges saves that know nothing of an erase, such as a file's, as if they came after the last.
    fn merge_in(&mut self, other: Self) {
        self.merge(Self {
            erased: self.erased,
            ..other
        });
    }

    fn merge_record(&mut self, record: impl Into<Rc<Record>>) {
        let record = record.into();
        let known = self
            .records
            .entry(record.puzzle.clone())
            .or_insert(record.clone());
        if *known != record {
            *known = Rc::new(known.merged(&record));
        }
    }

    /// The time for a change that is made now.
    fn next_time(&self, now: Time) -> Time {
        let games = self.records.values().filter_map(|record| record.changed());
        let times = games.chain([
            self.erased,
            self.resume.time,
            self.journey.time,
            self.picker.time,
        ]);
        now.max(times.max().unwrap_or(0).saturating_add(1))
    }
}
