//! The saves as JSON, in version 3. Every later release must open it, so any change
//! to these fields or to those of a [`Record`] needs a new version and a migration.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Record, Saves, Stamped, Time, legacy};
use crate::store::shell::Settings;

const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document<'a> {
    version: u64,
    /// An export lacks it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    erased: Option<Time>,
    resume: Stamped<String>,
    journey: Stamped<usize>,
    picker: Stamped<String>,
    /// Only an export has them. In storage they have a key of their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    settings: Option<BTreeMap<String, String>>,
    /// Each is read on its own.
    #[serde(borrow)]
    puzzles: Vec<&'a RawValue>,
}

/// What a stored text or an exported file holds.
#[derive(Clone)]
pub struct File {
    pub saves: Saves,
    pub(super) settings: Option<Settings>,
    pub(super) is_legacy: bool,
}

/// Why a text could not be opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl File {
    /// Opens this version or an earlier one.
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let file = match serde_json::from_str(text) {
            Ok(Versioned { version: 1 | 2 }) => legacy::migrate(text),
            Ok(Versioned { version: VERSION }) => serde_json::from_str(text).ok().map(Self::of),
            Ok(Versioned { version: 1.. }) => return Err(Unreadable::Newer),
            _ => None,
        };
        file.ok_or(Unreadable::Damaged)
    }

    fn of(document: Document) -> Self {
        let mut saves = Saves {
            erased: document.erased.unwrap_or(0),
            resume: document.resume,
            journey: document.journey,
            picker: document.picker,
            ..Saves::default()
        };
        for json in document.puzzles {
            saves.merge_or_set_aside(serde_json::from_str(json.get()).ok(), json);
        }
        Self {
            saves,
            settings: document.settings.map(Settings::from_iter),
            is_legacy: false,
        }
    }
}

impl Saves {
    /// Takes the record that was read from this JSON. If none could be, the JSON is kept as it is.
    pub(super) fn merge_or_set_aside(&mut self, record: Option<Record>, json: &RawValue) {
        match record.filter(Record::is_playable) {
            Some(record) => self.merge_record(record),
            None => _ = self.unreadable.insert(json.get().into()),
        }
    }

    /// The text for storage or, with the settings, for an export.
    pub(super) fn to_text(&self, settings: Option<&Settings>) -> String {
        let unreadable = self
            .unreadable
            .iter()
            .filter_map(|json| serde_json::from_str::<&RawValue>(json).ok());
        let document = Document {
            version: VERSION,
            erased: settings.is_none().then_some(self.erased),
            resume: self.resume.clone(),
            journey: self.journey.clone(),
            picker: self.picker.clone(),
            settings: settings.map(|settings| {
                settings
                    .each()
                    .iter()
                    .map(|setting| setting.pair())
                    .collect()
            }),
            puzzles: self
                .records
                .values()
                .map(|record| record.json())
                .chain(unreadable)
                .collect(),
        };
        serde_json::to_string(&document).expect("the saves hold only what JSON can")
    }
}
