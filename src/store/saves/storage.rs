//! Keeps the saves in storage that may be denied, full, damaged or shared.
//!
//! Every change reads storage afresh, applies itself and writes back, so two
//! tabs add to each other's results. Text that cannot be opened stays under its
//! key, untouched, and the saves go in the first slot of `key`, `key:2`,
//! `key:3`… that is empty or readable.

use std::rc::Rc;

use super::{Notice, Saves, SavesReply, SavesRequest, Unreadable};
use crate::store::shell::Settings;

/// A key-value store of text, such as the browser's local storage.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Stores the text, or removes the key for `None`. Returns whether that worked.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}

/// The key of a slot, counted from 1.
pub fn slot_key(key: &str, slot: usize) -> String {
    match slot {
        1 => key.to_owned(),
        _ => format!("{key}:{slot}"),
    }
}

pub struct SaveSlots {
    storage: Box<dyn Storage>,
    /// Without a key, the saves live in memory alone.
    key: Option<String>,
    /// Everything, while storage lacks some of it.
    unsaved: Option<Rc<Saves>>,
}

/// What a look through the slots found.
#[derive(Default)]
struct Found {
    /// The key of the slot in use.
    key: Option<String>,
    saves: Option<Saves>,
    set_aside: Vec<String>,
    /// Why the last of those could not be opened.
    fault: Option<Unreadable>,
}

impl SaveSlots {
    pub fn new(storage: Box<dyn Storage>, key: Option<String>) -> Self {
        let unsaved = None;
        Self {
            storage,
            key,
            unsaved,
        }
    }

    /// The saves hold a copy of `settings`, so that an export is whole.
    pub fn carry_out(&mut self, request: SavesRequest, settings: Settings) -> SavesReply {
        let found = self.find();
        let starts_afresh = found.saves.is_none() && self.unsaved.is_none();
        let mut reply = SavesReply {
            set_aside: found.set_aside,
            ..SavesReply::default()
        };
        let is_stored = found.saves.is_some();
        let mut saves = self.with_unsaved(found.saves.unwrap_or_default());
        saves.tab_tiles = settings.tab_tiles;
        match request {
            SavesRequest::Read => {
                reply.saves = Rc::new(saves);
                return reply;
            }
            SavesRequest::Erase => {
                reply.refused = !self.erase(found.key.filter(|_| is_stored));
                if reply.refused {
                    reply.saves = Rc::new(saves);
                }
                return reply;
            }
            SavesRequest::Keep(record) => saves.file(record),
            SavesRequest::Import(imported) => {
                let here = std::mem::replace(&mut saves, imported);
                saves.absorb(here);
            }
        }

        let stored = found
            .key
            .map(|key| self.storage.set(&key, Some(&saves.to_text())));
        reply.saves = Rc::new(saves);
        self.unsaved = (stored != Some(true)).then(|| reply.saves.clone());
        reply.refused = stored == Some(false);
        reply.notice = match found.fault.filter(|_| starts_afresh) {
            _ if reply.refused => Some(Notice::CannotSave),
            Some(Unreadable::Damaged) => Some(Notice::Damaged),
            Some(Unreadable::Newer) => Some(Notice::Newer),
            None => None,
        };
        reply
    }

    fn find(&self) -> Found {
        let mut found = Found::default();
        let Some(base) = &self.key else {
            return found;
        };
        loop {
            let key = slot_key(base, found.set_aside.len() + 1);
            let text = self.storage.get(&key);
            match text.as_deref().map(Saves::parse).transpose() {
                Ok(saves) => {
                    return Found {
                        key: Some(key),
                        saves,
                        ..found
                    };
                }
                Err(fault) => found.fault = Some(fault),
            }
            found.set_aside.extend(text);
        }
    }

    fn with_unsaved(&self, stored: Saves) -> Saves {
        let Some(mut unsaved) = self.unsaved.as_deref().cloned() else {
            return stored;
        };
        unsaved.absorb(stored);
        unsaved
    }

    /// Returns whether the slot in use, if there is one, was emptied.
    fn erase(&mut self, slot: Option<String>) -> bool {
        self.unsaved = None;
        if let Some(key) = &self.key {
            self.storage.set(&Settings::key(key), None);
        }
        slot.is_none_or(|key| self.storage.set(&key, None))
    }
}
