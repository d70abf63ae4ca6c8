//! Edits by piece, by field and by text. They keep the board and its text in step, and each can be undone.

use super::text::BoardText;
use super::{Draft, Edit, Effects, Mode, SolverAction, SolverScreen};
use crate::messages::{Message, solver};
use crate::store::Effect;
use crate::store::game::{Announcement, Event};
use crate::store::links::SetupChange;

/// Undo forgets the oldest edits past this many.
const MOST_UNDONE: usize = 1000;

pub(super) struct Snapshot {
    draft: Draft,
    text: BoardText,
    mode: Mode,
}

impl SolverScreen {
    fn snapshot(&self) -> Snapshot {
        Snapshot {
            draft: self.draft.clone(),
            text: self.text.clone(),
            mode: self.mode,
        }
    }

    fn remember(&mut self, before: Snapshot) {
        self.history
            .drain(..self.history.len().saturating_sub(MOST_UNDONE - 1));
        self.history.push(before);
    }

    /// Solves the puzzle as edited, and updates the address.
    fn edited(&mut self, effects: &mut Effects) {
        self.copying = None;
        self.solve();
        self.set_address(effects);
    }

    pub(super) fn edit(&mut self, edit: Edit, effects: &mut Effects) -> Event {
        let before = self.snapshot();
        self.is_typing = false;
        let is_tap = matches!(
            edit,
            Edit::Light(_)
                | Edit::Unpress(_)
                | Edit::Gap(_)
                | Edit::Target(_)
                | Edit::Step(..)
                | Edit::Pattern(..)
        );
        let is_clearing = edit == Edit::Clear;
        match edit {
            // While the text has a question, a field may answer it, and never replaces the text.
            Edit::Setup(change) if self.text.error().is_some() => {
                if !matches!(change, SetupChange::Size(size) if self.text.choose_size(size)) {
                    self.draft.edit(Edit::Setup(change));
                }
                self.text.read(&mut self.draft, false);
                self.follow_text();
            }
            edit => {
                self.draft.edit(edit);
                let board =
                    |draft: &Draft| (draft.setup.grid, draft.setup.states, draft.lights.clone());
                if is_clearing || board(&self.draft) != board(&before.draft) {
                    self.text = BoardText::of(&self.draft);
                }
            }
        }
        self.mode = match self.mode {
            _ if is_clearing => Mode::Copy,
            Mode::Teach(_) | Mode::Pattern(_) if !is_tap => self.teaching_mode(),
            mode => mode,
        };
        // An edit that changes nothing fires no `change`, or a host that clears the board on each one would loop.
        let is_text_unchanged =
            (&self.text.text, self.text.error()) == (&before.text.text, before.text.error());
        if self.draft == before.draft && is_text_unchanged {
            self.steps.clear();
            return Event::Said(self.say(None));
        }
        self.remember(before);
        self.edited(effects);
        if is_tap {
            let now_shows = self
                .draw()
                .tile(self.cursor.piece())
                .map(|tile| tile.shows.name());
            Event::Changed(self.say(now_shows.map(|state| solver::Now { state }.into())))
        } else {
            Event::Redrawn(
                self.say(Some(
                    solver::Puzzle {
                        puzzle: self.draft.setup.title(),
                    }
                    .into(),
                )),
            )
        }
    }

    pub(super) fn undo(&mut self, effects: &mut Effects) -> Option<Event> {
        Snapshot {
            draft: self.draft,
            text: self.text,
            mode: self.mode,
        } = self.history.pop()?;
        self.is_typing = false;
        self.edited(effects);
        Some(Event::Redrawn(self.say(Some(solver::Undone.into()))))
    }

    /// A run of keystrokes is one edit, and nothing is said of it until it pauses.
    pub(super) fn write(&mut self, text: String, effects: &mut Effects) -> Event {
        let (before, was_typing) = (self.snapshot(), self.is_typing);
        self.is_typing = self.text.write(text, &mut self.draft);
        if !(was_typing && self.is_typing) {
            self.remember(before);
        }
        if self.is_typing {
            self.keystrokes = self.keystrokes.wrapping_add(1);
            self.mode = Mode::Copy;
            effects.push(Effect::Later(SolverAction::Pause(self.keystrokes)));
        }
        self.take_text(None, effects)
    }

    pub(super) fn pause(&mut self, keystroke: u32) -> Option<Event> {
        if !self.is_typing || keystroke != self.keystrokes {
            return None;
        }
        self.is_typing = false;
        self.follow_text();
        Some(Event::Said(self.say_unless_refused(None)))
    }

    pub(super) fn choose_lit(&mut self, symbol: String, effects: &mut Effects) -> Event {
        self.remember(self.snapshot());
        self.is_typing = false;
        self.text.choose_lit(symbol, &mut self.draft);
        self.take_text(None, effects)
    }

    pub(super) fn show_board(&mut self, number: usize, effects: &mut Effects) -> Option<Event> {
        let (before, (_, total)) = (self.snapshot(), self.text.place()?);
        self.text.show(number.checked_sub(1)?, &mut self.draft)?;
        self.remember(before);
        self.is_typing = false;
        Some(self.take_text(Some(solver::BoardOf { number, total }.into()), effects))
    }

    fn take_text(&mut self, done: Option<Message>, effects: &mut Effects) -> Event {
        self.follow_text();
        self.edited(effects);
        Event::Redrawn(self.say_unless_refused(done))
    }

    /// A text that has been read gives a whole board, so its answer is shown.
    fn follow_text(&mut self) {
        if !self.is_typing && self.text.error().is_none() {
            self.mode = Mode::Follow;
        }
    }

    /// A refusal is not announced here, since it is shown as an alert, which screen readers speak.
    fn say_unless_refused(&self, done: Option<Message>) -> Announcement {
        match self.text.error() {
            Some(_) => Announcement::Nothing,
            None => self.say(done),
        }
    }
}
