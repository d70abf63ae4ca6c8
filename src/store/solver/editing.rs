//! Edits by piece, by field and by text. They keep the board and its texts in step, and each can be undone.

use super::following::Ticks;
use super::text::{BoardText, Written};
use super::wiring_text::WiringText;
use super::work::{Outdated, Work};
use super::{Effects, Mode, SolverAction, SolverScreen, Step};
use crate::messages::{Message, solver};
use crate::store::Effect;
use crate::store::draft::{Aim, Draft, Edit};
use crate::store::game::{Announcement, Event};
use crate::store::links::SetupChange;

/// Undo forgets the oldest edits past this many.
const MOST_UNDONE: usize = 1000;

impl SolverScreen {
    fn remember(&mut self, before: Work) {
        self.history
            .drain(..self.history.len().saturating_sub(MOST_UNDONE - 1));
        self.history.push(before);
    }

    /// Solves the puzzle as it has been edited.
    fn edited(&mut self) {
        (self.copying, self.refusal) = (None, None);
        self.solving.restart(&self.work.draft);
        self.fit_mode();
    }

    /// Has the wiring's text follow an edit that was made elsewhere. One that was refused may fit now.
    fn update_wiring_text(&mut self, before: &Draft) {
        let Work { draft, wiring, .. } = &mut self.work;
        let wired = |draft: &Draft| (draft.way, draft.named_setup().mechanism);
        if wiring.error.is_some() && draft.way == before.way && draft.kind() == before.kind() {
            wiring.read(draft);
        } else if wiring.is_typed() && (wiring.error.is_some() || wired(draft) != wired(before)) {
            *wiring = WiringText::default();
        }
    }

    fn apply(&mut self, edit: Edit) {
        let work = &mut self.work;
        let board = |draft: &Draft| (draft.grid(), draft.states(), draft.lights());
        let before = board(&work.draft);
        let begins_again = match edit {
            Edit::Kind(kind) => kind != work.draft.kind(),
            Edit::ClearLights | Edit::ClearAll => true,
            _ => false,
        };
        match edit {
            // While the text has a question, a field may answer it, and never replaces the text.
            Edit::Setup(change) if work.text.error().is_some() => {
                if !matches!(change, SetupChange::Size(size) if work.text.choose_size(size)) {
                    work.draft.edit(Edit::Setup(change));
                }
                let written = work.text.read(&mut work.draft);
                return self.take_board(written);
            }
            Edit::Step(..) | Edit::Taught(_) | Edit::Pattern(..) => {
                work.outdated.get_or_insert(Outdated::ByTeaching);
                work.wiring = WiringText::default();
            }
            Edit::Way(_) | Edit::Setup(SetupChange::Rule(_)) | Edit::ClearAll => {
                work.wiring = WiringText::default()
            }
            Edit::Aim(Aim::Picture) => work.mode = Mode::Goal,
            _ => {}
        }
        if edit == Edit::ClearAll {
            work.mode = Mode::Shape;
        } else if edit == Edit::ClearLights && work.mode == Mode::Follow {
            work.mode = Mode::Copy;
        }
        if begins_again {
            work.ticks = Ticks::default();
            work.outdated.take_if(|_| edit != Edit::ClearLights);
        }
        work.draft.edit(edit);
        if begins_again || board(&work.draft) != before {
            work.text = BoardText::of(&work.draft);
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Event {
        let (before, had_ticks) = (self.work.clone(), !self.ticks().is_empty());
        let is_tap = matches!(
            edit,
            Edit::Light(_) | Edit::Gap(_) | Edit::Target(_) | Edit::Step(..) | Edit::Pattern(..)
        );
        let is_clearing = edit == Edit::ClearLights;
        self.is_typing = false;
        self.apply(edit);
        self.update_wiring_text(&before.draft);
        let texts = |work: &Work| {
            (
                work.text.text.clone(),
                work.text.error().cloned(),
                work.wiring.error.clone(),
            )
        };
        let is_same = self.work.draft == before.draft && texts(&self.work) == texts(&before);
        let (is_same, mode) = (is_same && had_ticks != self.ticks().is_empty(), before.mode);
        if !is_same {
            self.remember(before);
            self.edited();
        }
        let is_in_place = mode == self.work.mode;
        if is_clearing && self.work.draft != Draft::default() && !(is_same && is_in_place) {
            Event::Redrawn(Announcement::shown(solver::Cleared))
        } else if is_tap {
            let now_shows = self
                .draw()
                .tile(self.cursor.piece())
                .map(|tile| tile.shows.name());
            Event::Changed(self.say(now_shows.map(|state| solver::Now { state }.into())))
        } else if !is_in_place && self.work.mode != Mode::Follow {
            Event::Redrawn(Announcement::Spoken(self.summary()))
        } else if is_same {
            // An edit that changes nothing fires no `change`, or a host that clears the board on each one would loop.
            Event::Said(self.say(None))
        } else {
            self.reveal_next_ring();
            let puzzle = self.named_setup().title();
            Event::Redrawn(self.say(Some(solver::Puzzle { puzzle }.into())))
        }
    }

    /// Any ticks came after the last edit, so they go first.
    pub(super) fn undo(&mut self) -> Option<Event> {
        if let Some(event) = self.untick() {
            return Some(event);
        }
        let undone = self.history.pop()?;
        // Undo cannot take back a press in the player's game.
        let outdated = self
            .work
            .outdated
            .filter(|&why| why == Outdated::ByTeaching);
        self.work = Work {
            outdated: undone.outdated.or(outdated),
            ..undone
        };
        self.is_typing = false;
        self.edited();
        let where_now = (self.work.mode != Mode::Follow).then(|| self.summary());
        Some(Event::Redrawn(self.say(Some(
            Message::from(solver::Undone).then_any(where_now),
        ))))
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.history.is_empty() || !self.ticks().is_empty()
    }

    /// A run of keystrokes is one edit, and nothing is said of it until it pauses.
    fn note_writing(&mut self, before: Work, is_keystroke: bool, effects: &mut Effects) {
        if !(self.is_typing && is_keystroke) {
            self.remember(before);
        }
        self.is_typing = is_keystroke;
        if is_keystroke {
            self.keystrokes = self.keystrokes.wrapping_add(1);
            effects.push(Effect::Later(SolverAction::Pause(self.keystrokes)));
        }
    }

    pub(super) fn write(
        &mut self,
        text: String,
        is_whole: bool,
        effects: &mut Effects,
    ) -> Option<Event> {
        // Chromium reports a text of several lines, from an input method or a script, once for each line.
        if !is_whole && !self.work.text.is_ours() && *self.work.text.text == text {
            return None;
        }
        let before = self.work.clone();
        let is_keystroke = self.work.text.write(text, is_whole);
        let written = self.work.text.read(&mut self.work.draft);
        self.update_wiring_text(&before.draft);
        self.note_writing(before, is_keystroke, effects);
        self.take_board(written);
        Some(self.text_was_read(None))
    }

    pub(super) fn write_wiring(&mut self, text: String, effects: &mut Effects) -> Option<Event> {
        let before = self.work.clone();
        if *before.wiring.text(&self.solving.setup, &before.draft) == text {
            return None;
        }
        self.work.wiring = WiringText::typed(&text);
        self.work.wiring.read(&mut self.work.draft);
        let has_board = before.mode.has_board();
        self.note_writing(before, true, effects);
        self.edited();
        // A list that is half typed teaches nothing yet, and a board that appeared would move the field.
        if !has_board && self.work.mode.step() == Step::Presses {
            self.work.mode = Mode::Presses;
        }
        Some(Event::Redrawn(Announcement::Nothing))
    }

    pub(super) fn pause(&mut self, keystroke: u32) -> Option<Event> {
        if !self.is_typing || keystroke != self.keystrokes {
            return None;
        }
        self.is_typing = false;
        let has_typed_wiring = self.work.mode.step() == Step::Presses;
        Some(Event::Said(self.say_unless_refused(
            has_typed_wiring.then(|| self.summary()),
        )))
    }

    pub(super) fn choose_lit(&mut self, symbol: String) -> Event {
        self.remember(self.work.clone());
        self.is_typing = false;
        self.work.text.choose_lit(symbol);
        let written = self.work.text.read(&mut self.work.draft);
        self.take_board(written);
        self.text_was_read(None)
    }

    pub(super) fn show_board(&mut self, number: usize) -> Option<Event> {
        let (before, (_, total)) = (self.work.clone(), self.work.text.place()?);
        let written = self
            .work
            .text
            .show(number.checked_sub(1)?, &mut self.work.draft)?;
        self.update_wiring_text(&before.draft);
        self.remember(before);
        self.is_typing = false;
        self.take_board(Some(written));
        Some(self.text_was_read(Some(solver::BoardOf { number, total }.into())))
    }

    /// A paste that has been read gives the lights as they now stand, so its answer is shown.
    fn take_board(&mut self, written: Option<Written>) {
        if written.is_some_and(|written| written != Written::Typed) {
            (self.work.mode, self.work.ticks) = (Mode::Follow, Ticks::default());
            self.work.outdated = None;
        }
    }

    fn text_was_read(&mut self, done: Option<Message>) -> Event {
        self.edited();
        self.reveal_next_ring();
        Event::Redrawn(self.say_unless_refused(done))
    }

    /// A refusal is not announced here, since it is shown as an alert, which screen readers speak.
    fn say_unless_refused(&self, done: Option<Message>) -> Announcement {
        match self.work.text.error().is_some() || self.work.wiring.error.is_some() {
            true => Announcement::Nothing,
            false => self.say(done),
        }
    }
}
