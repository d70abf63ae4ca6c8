//! Keeps the saves in storage that may be denied, full, damaged or shared.
//!
//! Every request looks at storage afresh, so two tabs add to each other's
//! results. Text that cannot be opened stays under its key, untouched, and the
//! saves go in the first slot of `key`, `key:2`, `key:3`… that is empty or
//! readable. An older release that meets this one's saves moves on a slot in
//! the same way, so what later slots hold is merged in.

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
    /// The slots as they were last seen. While they are the same, nothing is parsed.
    slots: Vec<Slot>,
    saves: Rc<Saves>,
    /// Whether storage refused the latest write, so that `saves` has more than the slots do.
    is_unsaved: bool,
    notice: Option<Notice>,
}

struct Slot {
    text: Rc<str>,
    fault: Option<Unreadable>,
}

impl SaveSlots {
    pub fn new(storage: Box<dyn Storage>, key: Option<String>) -> Self {
        Self {
            storage,
            key,
            slots: Vec::new(),
            saves: Rc::default(),
            is_unsaved: false,
            notice: None,
        }
    }

    /// The saves hold a copy of `settings`, so that an export is whole. `now` is in milliseconds since 1970.
    pub fn carry_out(
        &mut self,
        request: SavesRequest,
        settings: &Settings,
        now: u64,
    ) -> SavesReply {
        self.read();
        let is_unsaved = self.is_unsaved;
        let saves = Rc::make_mut(&mut self.saves);
        saves.copy_settings(settings);
        let succeeded = match request {
            SavesRequest::Read => !is_unsaved,
            SavesRequest::Check if is_unsaved => self.write(false),
            SavesRequest::Check => self.takes_a_write(),
            SavesRequest::SaveGame(record) => {
                let is_win = record.result.is_some();
                saves.save_game(record, now);
                self.write(is_win)
            }
            SavesRequest::Import(imported) => {
                let settings = imported.settings();
                saves.picker = imported.picker.clone();
                saves.copy_settings(&settings);
                saves.merge(imported);
                self.write(true)
                    && self
                        .key
                        .as_ref()
                        .is_none_or(|key| settings.store(&*self.storage, key))
            }
            SavesRequest::Erase => self.erase(),
            SavesRequest::DismissNotice => {
                self.notice = None;
                !is_unsaved
            }
        };
        let set_aside = self.slots.iter().filter(|slot| slot.fault.is_some());
        SavesReply {
            saves: self.saves.clone(),
            set_aside: set_aside.map(|slot| slot.text.clone()).collect(),
            refused: !succeeded,
            notice: self.notice,
        }
    }

    /// Takes in what another tab has stored since the last look.
    fn read(&mut self) {
        let Some(key) = &self.key else { return };
        let texts: Vec<_> = (1..)
            .map_while(|slot| self.storage.get(&slot_key(key, slot)))
            .collect();
        if texts
            .iter()
            .map(String::as_str)
            .eq(self.slots.iter().map(|slot| &*slot.text))
        {
            return;
        }
        let mut merged = self.is_unsaved.then(|| Saves::clone(&self.saves));
        self.slots.clear();
        for text in texts {
            let parsed = Saves::parse(&text);
            let fault = parsed.as_ref().err().copied();
            self.slots.push(Slot {
                text: text.into(),
                fault,
            });
            match (&mut merged, parsed) {
                (Some(merged), Ok(saves)) => merged.merge(saves),
                (None, Ok(saves)) => merged = Some(saves),
                (_, Err(_)) => {}
            }
        }
        self.saves = Rc::new(merged.unwrap_or_default());
    }

    /// Returns whether that worked. The first failure raises the notice, and so does each that `risks_a_result`.
    fn write(&mut self, risks_a_result: bool) -> bool {
        let Some(key) = &self.key else { return true };
        let in_use = self.slots.iter().position(|slot| slot.fault.is_none());
        let (index, text) = (in_use.unwrap_or(self.slots.len()), self.saves.to_text());
        let stored = self.storage.set(&slot_key(key, index + 1), Some(&text));

        if !stored {
            if !self.is_unsaved || risks_a_result {
                self.notice = Some(Notice::CannotSave);
            }
            self.is_unsaved = true;
            return false;
        }
        self.is_unsaved = false;
        self.notice.take_if(|notice| *notice == Notice::CannotSave);
        let slot = Slot {
            text: text.into(),
            fault: None,
        };
        if in_use.is_some() {
            self.slots[index] = slot;
        } else {
            self.notice = self
                .slots
                .last()
                .and_then(|slot| slot.fault)
                .map(|fault| match fault {
                    Unreadable::Damaged => Notice::Damaged,
                    Unreadable::Newer => Notice::Newer,
                });
            self.slots.push(slot);
        }
        self.empty_slots_from(index + 1);
        true
    }

    /// Empties the readable slots from this index on. Returns whether that worked.
    fn empty_slots_from(&mut self, first: usize) -> bool {
        let Some(key) = &self.key else { return true };
        for index in (first..self.slots.len()).rev() {
            if self.slots[index].fault.is_some() {
                continue;
            }
            // A gap would hide the unreadable slots after it.
            let filler = (index + 1 < self.slots.len()).then(|| Saves::default().to_text());
            if !self
                .storage
                .set(&slot_key(key, index + 1), filler.as_deref())
            {
                return false;
            }
            match filler {
                Some(text) => self.slots[index].text = text.into(),
                None => self.slots.truncate(index),
            }
        }
        true
    }

    fn takes_a_write(&self) -> bool {
        let probe = self.key.as_ref().map(|key| format!("{key}:probe"));
        probe.is_none_or(|probe| {
            self.storage.set(&probe, Some("1")) && self.storage.set(&probe, None)
        })
    }

    fn erase(&mut self) -> bool {
        if let Some(key) = &self.key {
            self.storage.set(&Settings::key(key), None);
        }
        let erased = self.empty_slots_from(0);
        if erased {
            (self.saves, self.notice) = (Rc::default(), None);
            self.is_unsaved = false;
        }
        erased
    }
}
