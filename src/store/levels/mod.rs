//! The Levels screen: the list of levels, and export, import and erase.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::journey::Journey;
use super::links::{Origin, PuzzleId, PuzzleLink, SetupChange, fragment, shortened};
use super::saves::{Notice, Saves, SavesReply, SavesRequest, Unreadable};
use super::shell::Settings;
use super::{Effect, History, Reducer};
use crate::logic::{Date, Setup};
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
    pub stored: SavesReply,
    pub status: Status,
    /// Counts the files that were chosen, so that a repeated refusal is spoken again.
    pub imports: u32,
    pub today: Date,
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
    pub fn new(link: &PuzzleLink, stored: SavesReply, today: Date) -> Self {
        let played = stored.saves.latest_free_play().filter(|_| link.is_empty);
        let game = &played.as_ref().unwrap_or(&link.puzzle).setup;
        Self {
            setup: game.as_offered().into(),
            extra_pages: 0,
            stored,
            status: Status::Idle,
            imports: 0,
            today,
        }
    }

    /// Shows saves that were only read. They say nothing new about whether storage can be written.
    fn show(&mut self, stored: SavesReply) {
        self.stored = SavesReply {
            refused: self.stored.refused,
            ..stored
        };
    }

    fn read_file(&mut self, text: Option<String>) -> Result<Saves, Message> {
        self.imports += 1;
        let imported =
            Saves::parse(&text.ok_or(saves::UnreadableFile)?).map_err(|fault| match fault {
                Unreadable::Damaged => Message::from(saves::DamagedFile),
                Unreadable::Newer => saves::NewerFile.into(),
            })?;
        let journey = Journey::get();
        match imported
            .results()
            .iter()
            .find(|result| !result.is_possible(&journey))
        {
            Some(result) => Err(saves::ImpossibleResult {
                puzzle: shortened(&result.puzzle),
            }
            .into()),
            None => Ok(imported),
        }
    }

    /// The levels to list: whole pages, past the highest one that was won.
    pub fn numbers(&self) -> RangeInclusive<u32> {
        let results = self.stored.saves.results().iter();
        let won = results.filter_map(|best| match PuzzleId::parse(&best.puzzle)? {
            PuzzleId {
                setup,
                origin: Origin::Level(level),
            } if setup == self.setup && level < MOST_LEVELS_AT_FIRST => Some(level),
            _ => None,
        });
        1..=(won.max().unwrap_or(0) / LEVELS_PER_PAGE + 1 + self.extra_pages) * LEVELS_PER_PAGE
    }

    /// Each unfinished game with its moves.
    pub fn unfinished(&self) -> Vec<(PuzzleId, usize)> {
        let (games, journey) = (self.stored.saves.unfinished(), Journey::get());
        games
            .filter_map(|game| Some((journey.puzzle_by_id(&game.puzzle)?, game.moves.len())))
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
            LevelsAction::Checked(stored) => self.stored = stored,
            LevelsAction::PickSetup(change) => {
                (self.setup, self.extra_pages) = (self.setup.picked(change).into(), 0);
                let fragment = fragment("levels", &self.setup.query(None));
                return vec![Effect::SetAddress(fragment, History::Replace)];
            }
            LevelsAction::ShowMore => self.extra_pages += 1,
            LevelsAction::Refresh => {
                return vec![Effect::Saves(SavesRequest::Read, LevelsAction::Refreshed)];
            }
            LevelsAction::Refreshed(stored) => self.show(stored),
            LevelsAction::Export => {
                return vec![Effect::Saves(SavesRequest::Read, LevelsAction::ExportRead)];
            }
            LevelsAction::ExportRead(stored) => {
                self.show(stored);
                return download("lights-out-progress.json", self.stored.saves.to_text());
            }
            LevelsAction::DownloadSetAside => {
                return download("lights-out-set-aside.txt", self.stored.set_aside.join("\n"));
            }
            LevelsAction::DownloadBegan(true) => {
                self.status = Status::Said(saves::DownloadStarted.into())
            }
            LevelsAction::DownloadBegan(false) => {
                self.status = Status::Refused(saves::DownloadRefused.into())
            }
            LevelsAction::Import(text) => match self.read_file(text) {
                Ok(imported) => {
                    let settings = imported.settings();
                    let import =
                        Effect::Saves(SavesRequest::Import(imported), LevelsAction::Imported);
                    return vec![Effect::UseSettings(settings), import];
                }
                Err(cause) => self.status = Status::Refused(cause),
            },
            LevelsAction::Imported(stored) => {
                self.status = if stored.refused {
                    Status::Refused(saves::ImportUnsaved.into())
                } else {
                    let notice = stored.notice.map(Notice::message);
                    Status::Said(Message::from(saves::Imported).then_any(notice))
                };
                self.stored = stored;
            }
            LevelsAction::AskToErase => self.status = Status::ConfirmingErase,
            LevelsAction::CancelErase => self.status = Status::Said(saves::NotErased.into()),
            LevelsAction::Erase => {
                let erase = Effect::Saves(SavesRequest::Erase, LevelsAction::Erased);
                return vec![Effect::UseSettings(Settings::default()), erase];
            }
            LevelsAction::Erased(stored) => {
                self.status = if stored.refused {
                    Status::Refused(saves::EraseRefused.into())
                } else {
                    Status::Said(saves::Erased.into())
                };
                self.show(stored);
            }
        }
        Vec::new()
    }
}

fn download(file_name: &'static str, text: String) -> Vec<Effect<LevelsAction>> {
    let reply = LevelsAction::DownloadBegan;
    vec![Effect::Download {
        file_name,
        text,
        reply,
    }]
}
