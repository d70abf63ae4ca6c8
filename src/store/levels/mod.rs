//! The Levels screen: the list of levels, and export, import and erase.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::daily::Now;
use super::journey::Journey;
use super::links::{Origin, PuzzleId, PuzzleLink, SetupChange, fragment, shortened};
use super::saves::{File, Record, SavesReply, SavesRequest, Unreadable};
use super::{Effect, History, Reducer};
use crate::logic::Setup;
use crate::messages::{Message, saves};

const LEVELS_PER_PAGE: u32 = 24;
/// A win on a far-off level, reached by link, does not stretch the list past this.
const MOST_LEVELS_AT_FIRST: u32 = 480;

#[derive(Clone, PartialEq)]
pub struct Levels {
    /// The game whose levels are listed.
    pub setup: Rc<Setup>,
    /// How many times More levels was pressed.
    extra_pages: u32,
    pub reply: SavesReply,
    pub status: Status,
    /// Counts the files that were chosen, so that a repeated refusal is spoken again.
    pub imports: u32,
    pub now: Now,
}

/// What came of the latest export, import or erase.
#[derive(Clone, PartialEq)]
pub enum Status {
    Idle,
    Said(Message),
    Refused(Message),
    ConfirmingErase,
}

pub enum LevelsAction {
    /// The screen is on show, and must say whether storage takes a write.
    Show,
    Checked(SavesReply),
    PickSetup(SetupChange),
    ShowMore,
    /// Another tab has changed the saves.
    Refresh,
    Refreshed(SavesReply),
    Export,
    /// The saves, freshly read for an export.
    ExportRead(SavesReply),
    DownloadSetAside,
    DownloadBegan(bool),
    /// The text of the chosen file, unless it could not be read.
    Import(Option<String>),
    Imported(SavesReply),
    AskToErase,
    CancelErase,
    Erase,
    Erased(SavesReply),
}

impl Levels {
    /// Lists the levels of the game that the link names, or else the one last played.
    pub fn new(link: &PuzzleLink, reply: SavesReply, now: Now) -> Self {
        let played = reply.saves.latest_free_play().filter(|_| link.is_empty);
        let game = &played.as_ref().unwrap_or(&link.puzzle).setup;
        Self {
            setup: game.as_offered().into(),
            extra_pages: 0,
            reply,
            status: Status::Idle,
            imports: 0,
            now,
        }
    }

    /// Shows saves that were only read. They say nothing new about whether storage can be written.
    fn show(&mut self, reply: SavesReply) {
        self.reply = SavesReply {
            refused: self.reply.refused,
            ..reply
        };
    }

    fn read_file(&mut self, text: Option<String>) -> Result<File, Message> {
        self.imports += 1;
        let file =
            File::parse(&text.ok_or(saves::UnreadableFile)?).map_err(|fault| match fault {
                Unreadable::Damaged => Message::from(saves::DamagedFile),
                Unreadable::Newer => saves::NewerFile.into(),
            })?;
        if let Some((record, _)) = file
            .saves
            .wins()
            .find(|&(record, best)| !record.could_give(best))
        {
            let puzzle = shortened(&record.puzzle);
            return Err(saves::ImpossibleResult { puzzle }.into());
        }
        Ok(file)
    }

    /// The levels to list: whole pages, past the highest one that was won.
    pub fn numbers(&self) -> RangeInclusive<u32> {
        let won = self.reply.saves.wins().filter_map(|(record, _)| {
            match PuzzleId::parse(&record.puzzle)? {
                PuzzleId {
                    setup,
                    origin: Origin::Level(level),
                } if setup == self.setup && level < MOST_LEVELS_AT_FIRST => Some(level),
                _ => None,
            }
        });
        1..=(won.max().unwrap_or(0) / LEVELS_PER_PAGE + 1 + self.extra_pages) * LEVELS_PER_PAGE
    }

    /// Each unfinished game with its moves.
    pub fn unfinished(&self) -> Vec<(PuzzleId, usize)> {
        let game = |record: &Record| {
            Some((
                Journey::get().puzzle_by_id(&record.puzzle)?,
                record.game()?.moves.len(),
            ))
        };
        self.reply
            .saves
            .unfinished()
            .into_iter()
            .filter_map(game)
            .collect()
    }
}

impl Reducer for Levels {
    type Action = LevelsAction;
    type Effect = Effect<LevelsAction>;

    fn reduce(&mut self, action: LevelsAction) -> Vec<Self::Effect> {
        match action {
            LevelsAction::Show => {
                return vec![Effect::Saves(SavesRequest::Check, LevelsAction::Checked)];
            }
            LevelsAction::Checked(reply) => self.reply = reply,
            LevelsAction::PickSetup(change) => {
                (self.setup, self.extra_pages) = (self.setup.picked(change).into(), 0);
                let fragment = fragment("levels", &self.setup.query(None));
                return vec![Effect::SetAddress(fragment, History::Replace)];
            }
            LevelsAction::ShowMore => self.extra_pages += 1,
            LevelsAction::Refresh => {
                return vec![Effect::Saves(SavesRequest::Read, LevelsAction::Refreshed)];
            }
            LevelsAction::Refreshed(reply) => self.show(reply),
            LevelsAction::Export => {
                return vec![Effect::Saves(SavesRequest::Read, LevelsAction::ExportRead)];
            }
            LevelsAction::ExportRead(reply) => {
                self.show(reply);
                return vec![Effect::download(
                    self.reply.export(),
                    LevelsAction::DownloadBegan,
                )];
            }
            LevelsAction::DownloadSetAside => {
                let file = ("lights-out-set-aside.txt", self.reply.set_aside.join("\n"));
                return vec![Effect::download(file, LevelsAction::DownloadBegan)];
            }
            LevelsAction::DownloadBegan(true) => {
                self.status = Status::Said(saves::DownloadStarted.into())
            }
            LevelsAction::DownloadBegan(false) => {
                self.status = Status::Refused(saves::DownloadRefused.into())
            }
            LevelsAction::Import(text) => match self.read_file(text) {
                Ok(file) => {
                    return vec![Effect::Saves(
                        SavesRequest::Import(file),
                        LevelsAction::Imported,
                    )];
                }
                Err(cause) => self.status = Status::Refused(cause),
            },
            LevelsAction::Imported(reply) => {
                self.status = if reply.refused {
                    Status::Refused(saves::ImportUnsaved.into())
                } else {
                    Status::Said(saves::Imported.into())
                };
                self.reply = reply;
            }
            LevelsAction::AskToErase => self.status = Status::ConfirmingErase,
            LevelsAction::CancelErase => self.status = Status::Said(saves::NotErased.into()),
            LevelsAction::Erase => {
                return vec![Effect::Saves(SavesRequest::Erase, LevelsAction::Erased)];
            }
            LevelsAction::Erased(reply) => {
                self.status = if reply.refused {
                    Status::Refused(saves::EraseRefused.into())
                } else {
                    Status::Said(saves::Erased.into())
                };
                self.show(reply);
                // An erase may have made room.
                return self.reduce(LevelsAction::Show);
            }
        }
        Vec::new()
    }
}
