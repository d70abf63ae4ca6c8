//! Free play, levels, the daily puzzle and the journey: what to open, when to save, and what the address says.

mod controls;
mod days;
mod entry;
mod journey;
mod lessons;
mod moves;
mod opening;
mod preparation;
mod reasons;
mod result;
mod reviewing;
mod saving;
mod scene;
mod sharing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use days::{DailyRecord, Offer};
pub use entry::{Arrival, Entry, Link};
pub use lessons::Lesson;
pub use opening::Choice;
pub use preparation::Failure;
pub(super) use preparation::{Preparation, Reason};
pub use result::Win;
pub use reviewing::{Chart, ReviewAction};

use std::rc::Rc;

use reviewing::Reviewing;

use super::Effect;
use super::copying::{Copying, Delivery};
use super::daily::Now;
use super::game::Face;
use super::game::{Action, Announcement, Control, Event, Scene, Screen};
use super::links::{Name, Origin, PuzzleId, USUAL_HARDNESS};
use super::saves::{Best, Effort, Saves, SavesReply, SavesRequest, Time, Warning};
use super::solver_cache::SolverCache;
use crate::logic::random::Random;
use crate::logic::run::Run;
use crate::logic::{Date, Hardness};
use crate::messages::{Message, daily, saves};

pub struct Play {
    entry: Entry,
    /// The puzzle on screen. A random one is named by its board. Until the first puzzle opens, this is the one asked for.
    pub puzzle: PuzzleId,
    /// The same puzzle as it was asked for: a random one by its difficulty or par.
    asked: PuzzleId,
    /// The run on screen, which stays while the next puzzle is being prepared.
    run: Option<Run>,
    /// The result that the run shows, where the run itself would not give that: its moves were not kept, or help came after the win.
    earlier_win: Option<Best>,
    preparation: Option<Preparation>,
    reviewing: Option<Reviewing>,
    /// Counts the times that par has been shown, so that the timer of an earlier one does nothing.
    showings: u32,
    /// The day whose puzzle this one is a practice for.
    practice_for: Option<Date>,
    /// Why the latest puzzle asked for could not be opened.
    pub failure: Option<Failure>,
    /// Whether the puzzle came from the picker and is untouched, so that the next pick replaces it in the history.
    browsing: bool,
    /// Whether the player is new to the day's rule, which is then demonstrated, with an offer of practice.
    pub demonstrates: bool,
    /// What Share last gave.
    pub copying: Option<Copying<()>>,
    share_url: Option<String>,
    marks_presses: bool,
    pub saves: Rc<Saves>,
    /// As much of the saves as storage holds.
    stored: Rc<Saves>,
    /// When the saved game that the run follows was last played.
    last_seen: Option<Time>,
    pub warning: Option<Warning>,
    /// Whether playing this puzzle makes it the current game. A puzzle from someone's link does not.
    is_own: bool,
    now: Now,
    /// A day of the month that the calendar shows.
    month: Date,
    seeds: Random,
    solvers: SolverCache,
}

#[derive(Clone, PartialEq)]
pub enum PlayAction {
    /// The screen is on show, so its search may run. It carries the address of the site that shared links open.
    Show(Option<String>),
    /// Whether the setting Mark my presses is on.
    MarkPresses(bool),
    /// The host's restart, which Undo does not take back.
    RestartForGood,
    Undo,
    Redo,
    Hint,
    ToggleSolution,
    Review(ReviewAction),
    Choose(Choice),
    Share,
    DismissWarning,
    /// A minute has passed, or the page has come back into view.
    Tick(Now),
    /// Turns the calendar to this day's month.
    ShowMonth(Date),
    /// Another tab has written to storage.
    Refresh,
    Export,
    ExportRead(SavesReply),
    DownloadBegan(bool),
    Work,
    Delivered(Delivery),
    SavesRead(SavesReply),
}

type Effects = Vec<Effect<PlayAction>>;

impl Play {
    /// Chooses the first puzzle, which is made once [`PlayAction::Show`] has come.
    pub fn new(entry: Entry, now: Now, saves: SavesReply, seed: u64) -> Self {
        let puzzle = entry.puzzle(now.today);
        let mut play = Self {
            entry,
            asked: puzzle.clone(),
            puzzle,
            run: None,
            earlier_win: None,
            preparation: None,
            reviewing: None,
            showings: 0,
            practice_for: None,
            failure: None,
            browsing: false,
            demonstrates: false,
            copying: None,
            share_url: None,
            marks_presses: false,
            saves: saves.saves,
            stored: saves.stored,
            last_seen: None,
            warning: saves.warning,
            is_own: false,
            now,
            month: now.today,
            seeds: Random::new(seed),
            solvers: SolverCache::default(),
        };
        play.begin();
        play
    }

    /// What the picker shows: the puzzle being prepared, or else the one on screen.
    pub fn wanted(&self) -> &PuzzleId {
        self.preparation
            .as_ref()
            .map_or(&self.asked, |preparation| &preparation.puzzle)
    }

    /// What its maker called the puzzle on screen.
    fn name(&self) -> Option<&Name> {
        match &self.entry.link {
            Link::Play(link) if link.puzzle == self.puzzle => link.name.as_ref(),
            _ => None,
        }
    }

    /// How the link asks for the states to be drawn. That lasts for every puzzle of its kind.
    fn face(&self) -> Option<Face> {
        match &self.entry.link {
            Link::Play(link) if link.puzzle.setup == self.puzzle.setup => link.face,
            _ => None,
        }
    }

    /// Adds to an address what is no part of the puzzle's id.
    fn dress(&self, address: String) -> String {
        Name::add_to(Face::add_to(address, self.face()), self.name())
    }

    pub fn title(&self) -> Message {
        if self.practice_for.is_some() {
            return daily::Practice.into();
        }
        self.name()
            .map_or_else(|| self.puzzle.title(), |name| name.as_str().into())
    }

    /// How hard the next new puzzle is to be. A remembered par suits only the game that it was chosen for.
    pub fn hardness(&self) -> Hardness {
        let wanted = self.wanted();
        if let Origin::Fresh(hardness) = wanted.origin {
            return hardness;
        }
        match PuzzleId::parse(self.saves.picker()) {
            Some(PuzzleId {
                setup,
                origin: Origin::Fresh(hardness),
            }) if setup == wanted.setup || matches!(hardness, Hardness::Difficulty(_)) => hardness,
            _ => USUAL_HARDNESS,
        }
    }

    /// Hands an action to the run, and saves any change. A run that is about to be replaced takes no actions.
    fn play(&mut self, action: Action<PlayAction>, effects: &mut Effects) -> Option<Event> {
        let run = self.run.as_mut().filter(|_| self.preparation.is_none())?;
        let aids = |run: &Run| [run.hint().is_some(), run.is_solution_shown()];
        let had = aids(run);
        let mut effort = Effort::default();
        match action {
            Action::Restart | Action::Own(PlayAction::RestartForGood) => {
                effort.restarts = run.is_begun().into()
            }
            Action::Own(PlayAction::Undo) if run.can_undo_restart() => effort.restarts_undone = 1,
            Action::Own(PlayAction::Undo) => effort.undos = 1,
            _ => {}
        }
        let event = moves::update_run(run, action)?;
        effort.hints = aids(run)
            .into_iter()
            .zip(had)
            .filter(|&(has, had)| has && !had)
            .count();
        if event.changes_the_game() {
            self.note_change(effort, effects);
        }
        Some(event)
    }

    /// Drops what belonged to the run as it was, and saves it.
    fn note_change(&mut self, effort: Effort, effects: &mut Effects) {
        (self.earlier_win, self.copying, self.reviewing) = (None, None, None);
        (self.failure, self.browsing) = (None, false);
        self.save(effort, effects);
    }

    fn act(&mut self, action: PlayAction, effects: &mut Effects) -> Option<Event> {
        match action {
            PlayAction::Show(share_url) => self.share_url = share_url,
            PlayAction::MarkPresses(is_on) => self.marks_presses = is_on,
            PlayAction::Choose(choice) => self.choose(choice, effects)?,
            PlayAction::Share => {
                let text = self.share_text()?;
                self.copying = Some(Copying::new((), text.clone()));
                effects.push(Effect::Share(text, PlayAction::Delivered));
            }
            PlayAction::Delivered(delivery) => {
                return Some(self.copying.as_mut()?.finish(delivery));
            }
            PlayAction::Tick(now) => return Some(self.tick(now, effects)),
            PlayAction::ShowMonth(date) => {
                self.month = date;
                return Some(Event::Said(Announcement::Spoken(self.calendar()?.title)));
            }
            PlayAction::DismissWarning => effects.push(Effect::Saves(
                SavesRequest::DismissWarning,
                PlayAction::SavesRead,
            )),
            PlayAction::Refresh => {
                effects.push(Effect::Saves(SavesRequest::Read, PlayAction::SavesRead))
            }
            PlayAction::Export => {
                effects.push(Effect::Saves(SavesRequest::Read, PlayAction::ExportRead))
            }
            PlayAction::ExportRead(saves) => {
                effects.push(Effect::download(saves.export(), PlayAction::DownloadBegan))
            }
            PlayAction::DownloadBegan(true) => {
                return Some(Event::Said(Announcement::shown(saves::DownloadStarted)));
            }
            PlayAction::DownloadBegan(false) => {
                return Some(Event::Said(Announcement::shown(saves::DownloadRefused)));
            }
            PlayAction::SavesRead(reply) => return Some(self.take_reply(reply)),
            PlayAction::Work if self.preparation.is_some() => {
                return self.advance_preparation(effects);
            }
            PlayAction::Work
                if self
                    .reviewing
                    .as_ref()
                    .and_then(Reviewing::percent_done)
                    .is_some() =>
            {
                return self.advance_review();
            }
            PlayAction::Review(action) => return self.review(action, effects),
            action => return self.play(action.into(), effects),
        }
        Some(Event::Quiet)
    }

    fn search_percent(&self) -> Option<u8> {
        match (&self.preparation, &self.reviewing) {
            (Some(preparation), _) => Some(preparation.percent_done()),
            (_, Some(reviewing)) => reviewing.percent_done(),
            _ => Some(self.run.as_ref()?.search()?.progress()),
        }
    }
}

impl Screen for Play {
    type Action = PlayAction;
    type Effect = Effect<PlayAction>;

    const HOST_RESTART: Action<PlayAction> = Action::Own(PlayAction::RestartForGood);

    fn update(&mut self, action: Action<PlayAction>, effects: &mut Effects) -> Option<Event> {
        let event = match action {
            Action::Own(action) => self.act(action, effects),
            action => self.play(action, effects),
        };
        if self.search_percent().is_some() {
            effects.push(Effect::Work(PlayAction::Work));
        }
        event
    }

    fn scene(&self) -> Scene {
        scene::scene(self)
    }

    fn is_reported(&self) -> bool {
        self.practice_for.is_none()
    }

    /// A daily or journey puzzle also gives its board, so that the parameters open it in free play.
    fn puzzle(&self) -> Option<String> {
        Some(match self.puzzle.origin {
            Origin::Daily(date) => format!("{}&date={date}", self.board_id()?),
            Origin::Journey(..) => format!("{}&{}", self.board_id()?, self.puzzle),
            _ => self.puzzle.to_string(),
        })
    }

    fn controls(&self) -> Vec<Control<PlayAction>> {
        controls::controls(self)
    }
}
