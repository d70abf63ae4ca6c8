//! Keeps the saves in storage that may be denied, full, damaged or shared. Every write is read, merge, write.
//!
//! Text that cannot be opened stays under its key, and the saves go in the first slot of `key`, `key:2`,
//! `key:3`… that is empty or readable. An older release that meets this one's saves moves on a slot in the
//! same way. The site owns all its slots, so it merges the later ones in. An embed's host may have chosen
//! such a key for another game, so an embed reads one only past an unreadable slot, and removes none.

use std::rc::Rc;

use super::settings_key::SettingsKey;
use super::{File, Opened, Played, Saves, SolverWork, Time, Unreadable, solver_key};
use crate::messages::{Message, saves};
use crate::store::shell::{Setting, Settings};

/// Storage counts as full unless it has room for this many more characters: a few games.
const ROOM_NEEDED: usize = 2000;

/// A key-value store of text, such as the browser's local storage.
pub trait Storage {
    fn get(&self, key: &str) -> Option<Rc<str>>;
    /// Stores the text, or removes the key for `None`. Returns whether that worked.
    fn set(&self, key: &str, text: Option<&Rc<str>>) -> bool;
}

pub enum SavesRequest {
    Read,
    /// Reads, and finds out whether storage has room.
    Check,
    Open(Opened),
    Play(Played),
    /// The player has watched par, on the puzzle and the starting board that have these ids.
    HelpAfterWin {
        puzzle: String,
        board: String,
    },
    /// Merges an exported file into what is here, and takes its settings.
    Import(File),
    /// Removes the saves, the settings, the solver's work and whatever was set aside.
    Erase,
    DismissWarning,
}

/// The saves as they stand after a request.
#[derive(Clone, Default, PartialEq)]
pub struct SavesReply {
    pub saves: Rc<Saves>,
    /// As much of them as storage holds.
    pub stored: Rc<Saves>,
    pub settings: Settings,
    /// Each stored text, and each record, that could not be read.
    pub set_aside: Vec<Rc<str>>,
    /// Whether the browser refused the latest change to its storage.
    pub refused: bool,
    /// It stands until it is dismissed, or is no longer true.
    pub warning: Option<Warning>,
}

impl SavesReply {
    /// The name and the text of a file that can be imported.
    pub fn export(&self) -> (&'static str, String) {
        (
            "lights-out-progress.json",
            self.saves.to_text(Some(&self.settings)),
        )
    }
}

/// What the player must be told about saving.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Warning {
    /// Each new number is a new loss.
    CannotSave(u32),
    SetAside(Unreadable),
}

impl Warning {
    pub fn message(self) -> Message {
        match self {
            Self::CannotSave(_) => saves::CannotSave.into(),
            Self::SetAside(Unreadable::Damaged) => saves::Damaged.into(),
            Self::SetAside(Unreadable::Newer) => saves::Newer.into(),
        }
    }
}

fn slot_key(key: &str, index: usize) -> String {
    match index {
        0 => key.to_owned(),
        _ => format!("{key}:{}", index + 1),
    }
}

/// The text of each slot, up to the first that is empty.
pub(super) fn slots(storage: &dyn Storage, key: &str) -> impl Iterator<Item = Rc<str>> {
    (0..).map_while(move |index| storage.get(&slot_key(key, index)))
}

struct Slot {
    text: Rc<str>,
    fault: Option<Unreadable>,
    /// Whether an embed, of this release or an earlier one, would have moved on to the next slot.
    is_passed: bool,
}

pub struct Keeper {
    storage: Rc<dyn Storage>,
    /// Without a key, the saves live in memory alone.
    key: Option<String>,
    is_site: bool,
    settings: SettingsKey,
    /// The slots as they were last seen. While they are the same, nothing is parsed.
    slots: Vec<Slot>,
    saves: Rc<Saves>,
    stored: Rc<Saves>,
    /// Counts the refused writes since the last that worked.
    refusals: u32,
    warning: Option<Warning>,
}

impl Keeper {
    pub fn new(storage: Rc<dyn Storage>, key: Option<String>, is_site: bool) -> Self {
        Self {
            settings: SettingsKey::new(&*storage, key.as_deref()),
            storage,
            key,
            is_site,
            slots: Vec::new(),
            saves: Rc::default(),
            stored: Rc::default(),
            refusals: 0,
            warning: None,
        }
    }

    pub fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    pub fn settings(&self) -> Settings {
        self.settings.read(&*self.storage)
    }

    /// Returns whether the changes are stored.
    pub fn change_settings(&mut self, changes: &[Setting], now: Time) -> bool {
        self.settings.change(&*self.storage, changes, now);
        self.settings.write(&*self.storage)
    }

    /// The solver's work that has this label, or without one, the latest.
    pub fn solver_work(&self, label: Option<&str>) -> Option<String> {
        solver_key::read(&*self.storage, self.key()?, label)
    }

    /// Returns false if storage refused it.
    pub fn keep_solver_work(&self, work: &SolverWork) -> bool {
        self.key()
            .is_none_or(|key| solver_key::write(&*self.storage, key, work))
    }

    pub fn carry_out(&mut self, request: SavesRequest, now: Time) -> SavesReply {
        self.read();
        let succeeded = match request {
            SavesRequest::Read => self.refusals == 0,
            SavesRequest::Check => (self.refusals == 0 || self.write(false)) && self.has_room(),
            SavesRequest::Open(opened) => {
                Rc::make_mut(&mut self.saves).open(opened);
                self.write(false)
            }
            SavesRequest::Play(played) => {
                let is_win = played.result.is_some();
                Rc::make_mut(&mut self.saves).play(played, now);
                self.write(is_win)
            }
            SavesRequest::HelpAfterWin { puzzle, board } => {
                Rc::make_mut(&mut self.saves).help_after_win(&puzzle, &board);
                self.write(false)
            }
            SavesRequest::Import(File {
                saves, settings, ..
            }) => {
                Rc::make_mut(&mut self.saves).merge_in(saves);
                let mut changes = settings.map(|settings| settings.each()).unwrap_or_default();
                changes.extend(self.settings().vital());
                self.settings.change(&*self.storage, &changes, now);
                self.write(true)
            }
            SavesRequest::Erase => self.erase(now),
            SavesRequest::DismissWarning => {
                self.warning = None;
                self.refusals == 0
            }
        };
        let unreadable = self.slots.iter().filter(|slot| slot.fault.is_some());
        SavesReply {
            saves: self.saves.clone(),
            stored: self.stored.clone(),
            settings: self.settings(),
            set_aside: unreadable
                .map(|slot| &slot.text)
                .chain(&self.saves.unreadable)
                .cloned()
                .collect(),
            refused: !succeeded,
            warning: self.warning,
        }
    }

    /// Merges in what has been stored since the last look.
    fn read(&mut self) {
        let Some(key) = &self.key else { return };
        let most = if self.is_site {
            usize::MAX
        } else {
            self.slots.len() + usize::from(self.slots.iter().all(|slot| slot.is_passed))
        };
        if slots(&*self.storage, key)
            .take(most)
            .eq(self.slots.iter().map(|slot| slot.text.clone()))
        {
            return;
        }
        let mut files = Vec::new();
        self.slots.clear();
        for text in slots(&*self.storage, key) {
            let file = File::parse(&text);
            // One odd record made an earlier release pass over the whole text.
            let is_passed = file
                .as_ref()
                .ok()
                .is_none_or(|file| file.is_legacy && !file.saves.unreadable.is_empty());
            self.slots.push(Slot {
                text,
                fault: file.as_ref().err().copied(),
                is_passed,
            });
            files.extend(file);
            if !is_passed && !self.is_site {
                break;
            }
        }
        if files.is_empty() {
            self.warning = self
                .slots
                .last()
                .and_then(|slot| slot.fault)
                .map(Warning::SetAside);
        }
        let is_empty = files.is_empty();
        let mut stored = Saves::default();
        // An older format has no erase, so it comes last.
        files.sort_by_key(|file| file.is_legacy);
        for File {
            saves, is_legacy, ..
        } in files
        {
            if is_legacy {
                stored.merge_in(saves)
            } else {
                stored.merge(saves)
            }
        }
        // Storage has been cleared from outside, and must not be filled again from memory.
        if self.refusals == 0 && (is_empty || stored.erased < self.saves.erased) {
            self.saves = Rc::default();
        }
        if stored.erased > self.saves.erased {
            self.settings.forget_until(stored.erased);
        }
        Rc::make_mut(&mut self.saves).merge(stored.clone());
        self.stored = Rc::new(stored);
    }

    /// Returns whether that worked. The first refusal raises the warning, and so does each that `loses_a_result`.
    fn write(&mut self, loses_a_result: bool) -> bool {
        let home = self
            .slots
            .iter()
            .take_while(|slot| slot.fault.is_some())
            .count();
        if self.settings.write(&*self.storage) && self.store(home, self.saves.clone()) {
            self.warning
                .take_if(|warning| matches!(warning, Warning::CannotSave(_)));
            // The later slots are merged in now. Those before an unreadable one stay, as a gap would hide it.
            let last_unreadable = self.slots.iter().rposition(|slot| slot.fault.is_some());
            self.remove_slots_after(home.max(last_unreadable.unwrap_or(0)));
            return true;
        }
        self.refusals += 1;
        if self.refusals == 1 || loses_a_result {
            self.warning = Some(Warning::CannotSave(self.refusals));
        }
        false
    }

    /// Puts the saves in this slot. Returns whether that worked.
    fn store(&mut self, index: usize, saves: Rc<Saves>) -> bool {
        let Some(key) = &self.key else { return true };
        let text = saves.to_text(None).into();
        if !self.storage.set(&slot_key(key, index), Some(&text)) {
            return false;
        }
        let slot = Slot {
            text,
            fault: None,
            is_passed: false,
        };
        self.slots
            .splice(index..self.slots.len().min(index + 1), [slot]);
        (self.stored, self.refusals) = (saves, 0);
        true
    }

    /// An embed only stops reading them.
    fn remove_slots_after(&mut self, last: usize) {
        if let Some(key) = self.key.as_ref().filter(|_| self.is_site) {
            for index in (last + 1..self.slots.len()).rev() {
                self.storage.set(&slot_key(key, index), None);
            }
        }
        self.slots.truncate(last + 1);
    }

    /// Only the site asks, since the probe has a key of its own.
    fn has_room(&self) -> bool {
        let probe = self.key.as_ref().map(|key| format!("{key}:probe"));
        let filler = " ".repeat(ROOM_NEEDED).into();
        probe.is_none_or(|probe| {
            self.storage.set(&probe, Some(&filler)) && self.storage.set(&probe, None)
        })
    }

    /// The time of the erase stays behind, so that no open tab brings back what it remembers.
    fn erase(&mut self, now: Time) -> bool {
        let erased = Rc::new(Saves {
            erased: self.saves.next_time(now),
            ..Saves::default()
        });
        if !self.store(0, erased.clone()) {
            return false;
        }
        self.remove_slots_after(0);
        (self.saves, self.warning) = (erased, None);
        let vital = self.settings().vital();
        self.settings.erase(&*self.storage)
            && self.change_settings(&vital, now)
            && self
                .key()
                .is_none_or(|key| solver_key::erase(&*self.storage, key))
    }
}
