//! The settings in storage: a query string such as `theme=dark&theme-at=1798192800000`, with a time for each.
//!
//! They have a key of their own, so that the page reads the theme before its first paint
//! and the embedded challenge needs no reader for the saves.

use std::collections::BTreeMap;

use super::{Stamped, Storage, Time};
use crate::store::links::pairs;
use crate::store::shell::{Flag, Setting, Settings};

type Values = BTreeMap<String, Stamped<String>>;

pub(super) struct SettingsKey {
    /// Without one, nothing is stored.
    key: Option<String>,
    /// What this tab has set and storage lacks.
    unsaved: Values,
}

impl SettingsKey {
    pub fn new(storage: &dyn Storage, saves_key: Option<&str>) -> Self {
        let mut settings = Self {
            key: saves_key.map(|key| format!("{key}:settings")),
            unsaved: Values::new(),
        };
        // Until a setting was first changed, versions 1 and 2 kept this one in the saves, whose JSON has no spaces.
        let has_tab_tiles = |text: &str| {
            [r#"{"version":1,"#, r#"{"version":2,"#]
                .iter()
                .any(|start| text.starts_with(start))
                && text.contains(r#""tab_tiles":true"#)
        };
        let saves = || {
            saves_key
                .into_iter()
                .flat_map(|key| super::keeper::slots(storage, key))
        };
        if settings.stored(storage).is_empty() && saves().any(|text| has_tab_tiles(&text)) {
            settings.change(storage, &[Setting::Flag(Flag::TabTiles, true)], 0);
        }
        settings
    }

    fn stored(&self, storage: &dyn Storage) -> Values {
        let text = self.key.as_ref().and_then(|key| storage.get(key));
        let mut values = Values::new();
        for (name, value) in pairs(text.as_deref().unwrap_or_default()) {
            match name.strip_suffix("-at") {
                Some(name) => {
                    values.entry(name.to_owned()).or_default().time = value.parse().unwrap_or(0)
                }
                None if name.is_empty() => {}
                None => values.entry(name).or_default().value = value,
            }
        }
        values
    }

    /// What is stored and what is not, with the later value of each setting.
    fn merged(&self, storage: &dyn Storage) -> Values {
        let mut values = self.stored(storage);
        for (name, unsaved) in &self.unsaved {
            let value = values.entry(name.clone()).or_default();
            *value = unsaved.max(value).clone();
        }
        values
    }

    pub fn read(&self, storage: &dyn Storage) -> Settings {
        self.merged(storage)
            .into_iter()
            .map(|(name, stamped)| (name, stamped.value))
            .collect()
    }

    pub fn change(&mut self, storage: &dyn Storage, changes: &[Setting], now: Time) {
        let latest = self
            .merged(storage)
            .values()
            .map(|stamped| stamped.time)
            .max();
        let time = now.max(latest.map_or(0, |latest| latest.saturating_add(1)));
        for (name, value) in changes.iter().map(Setting::pair) {
            self.unsaved.insert(name, Stamped { time, value });
        }
    }

    /// Stores any changes. Returns whether that worked.
    pub fn write(&mut self, storage: &dyn Storage) -> bool {
        let Some(key) = self.key.as_ref().filter(|_| !self.unsaved.is_empty()) else {
            return true;
        };
        let pair = |(name, Stamped { time, value })| format!("{name}={value}&{name}-at={time}");
        let pairs: Vec<_> = self.merged(storage).into_iter().map(pair).collect();
        let is_stored = storage.set(key, Some(&pairs.join("&").into()));
        self.unsaved.retain(|_, _| !is_stored);
        is_stored
    }

    /// Forgets the changes that were made before an erase, and never stored.
    pub fn forget_until(&mut self, erased: Time) {
        self.unsaved.retain(|_, stamped| stamped.time > erased);
    }

    pub fn erase(&mut self, storage: &dyn Storage) -> bool {
        self.unsaved.clear();
        self.key.as_ref().is_none_or(|key| storage.set(key, None))
    }
}
