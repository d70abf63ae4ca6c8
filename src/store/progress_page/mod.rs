//! The page of the player's record: the levels, the unfinished games, and export, import and erase.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod unfinished;

pub use unfinished::{Unfinished, UnfinishedGames};

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::daily::Now;
use super::links::{Origin, PuzzleId, PuzzleLink, SetupChange, fragment, shortened};
use super::saves::{File, SavesReply, SavesRequest, Unreadable};
use super::{Effect, History, Reducer};
use crate::logic::{Rule, Setup};
use crate::messages::{Message, saves};

const LEVELS_PER_PAGE: u32 = 24;
/// A win on a far-off level, reached by link, does not stretch the list past this.
const MOST_LEVELS_AT_FIRST: u32 = 480;

pub struct ProgressPage {
    /// The game whose levels are listed.
    pub setup: Rc<Setup>,
    /// How many times More levels was pressed.
    pub extra_pages: u32,
    pub reply: SavesReply,
    pub unfinished: UnfinishedGames,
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

pub enum ProgressAction {
    /// The screen is on show, and must say whether storage takes a write.
    Show,
    Checked(SavesReply),
    PickSetup(SetupChange),
    ShowMore,
    /// Runs one slice of making the board of an unfinished level or daily.
    Work,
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

impl ProgressPage {
    /// Lists the levels of the game that the link names, or else the one last played.
    pub fn new(link: Option<&PuzzleLink>, reply: SavesReply, now: Now) -> Self {
        let named = link
            .filter(|link| !link.is_empty)
            .map(|link| link.puzzle.clone());
        let game = named.or_else(|| reply.saves.latest_free_play());
        let usual = || Setup::new(Rule::Cross, Rule::Cross.usual_size());
        Self {
            setup: game
                .map_or_else(usual, |game| game.setup.as_offered())
                .into(),
            extra_pages: 0,
            reply,
            unfinished: UnfinishedGames::default(),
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
        if let Some((record, _)) = file.saves.wins().find(|&(record, best)| {
            let first = record.first_win().map_or(best, |first| first.result);
            !record.could_give(best) || (first != best && !record.could_give(first))
        }) {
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

    fn act(&mut self, action: ProgressAction) -> Vec<Effect<ProgressAction>> {
        match action {
            ProgressAction::Show => {
                return vec![Effect::Saves(SavesRequest::Check, ProgressAction::Checked)];
            }
            ProgressAction::Checked(reply) => self.reply = reply,
            ProgressAction::PickSetup(change) => {
                (self.setup, self.extra_pages) = (self.setup.picked(change).into(), 0);
                let fragment = fragment("levels", &self.setup.query(None));
                return vec![Effect::SetAddress(fragment, History::Replace)];
            }
            ProgressAction::Work => self.unfinished.advance(),
            ProgressAction::ShowMore => self.extra_pages += 1,
            ProgressAction::Refresh => {
                return vec![Effect::Saves(SavesRequest::Read, ProgressAction::Refreshed)];
            }
            ProgressAction::Refreshed(reply) => self.show(reply),
            ProgressAction::Export => {
                return vec![Effect::Saves(
                    SavesRequest::Read,
                    ProgressAction::ExportRead,
                )];
            }
            ProgressAction::ExportRead(reply) => {
                self.show(reply);
                return vec![Effect::download(
                    self.reply.export(),
                    ProgressAction::DownloadBegan,
                )];
            }
            ProgressAction::DownloadSetAside => {
                let file = ("lights-out-set-aside.txt", self.reply.set_aside.join("\n"));
                return vec![Effect::download(file, ProgressAction::DownloadBegan)];
            }
            ProgressAction::DownloadBegan(true) => {
                self.status = Status::Said(saves::DownloadStarted.into())
            }
            ProgressAction::DownloadBegan(false) => {
                self.status = Status::Refused(saves::DownloadRefused.into())
            }
            ProgressAction::Import(text) => match self.read_file(text) {
                Ok(file) => {
                    return vec![Effect::Saves(
                        SavesRequest::Import(file),
                        ProgressAction::Imported,
                    )];
                }
                Err(cause) => self.status = Status::Refused(cause),
            },
            ProgressAction::Imported(reply) => {
                self.status = if reply.refused {
                    Status::Refused(saves::ImportUnsaved.into())
                } else {
                    Status::Said(saves::Imported.into())
                };
                self.reply = reply;
            }
            ProgressAction::AskToErase => self.status = Status::ConfirmingErase,
            ProgressAction::CancelErase => self.status = Status::Said(saves::NotErased.into()),
            ProgressAction::Erase => {
                return vec![Effect::Saves(SavesRequest::Erase, ProgressAction::Erased)];
            }
            ProgressAction::Erased(reply) => {
                self.status = if reply.refused {
                    Status::Refused(saves::EraseRefused.into())
                } else {
                    Status::Said(saves::Erased.into())
                };
                self.show(reply);
                // An erase may have made room.
                return self.act(ProgressAction::Show);
            }
        }
        Vec::new()
    }
}

impl Reducer for ProgressPage {
    type Action = ProgressAction;
    type Effect = Effect<ProgressAction>;

    fn reduce(&mut self, action: ProgressAction) -> Vec<Self::Effect> {
        let mut effects = self.act(action);
        self.unfinished.follow(&self.reply.saves);
        effects.extend(
            self.unfinished
                .has_work()
                .then_some(Effect::Work(ProgressAction::Work)),
        );
        effects
    }
}
