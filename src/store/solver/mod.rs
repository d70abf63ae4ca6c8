//! The Solver screen: a board that is edited by tile or by text, and its answer.

mod answer;
mod edit;
mod reading;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use edit::Edit;

use std::rc::Rc;

use super::copying::{Copying, Delivery};
use super::game::{Action, Announcement, Control, Event, Scene, Screen};
use super::links::{Params, Setup, fragment};
use super::solver_cache::SolverCache;
use super::{Effect, History, Icon, names};
use crate::logic::{
    Answer, Cursor, Move, Position, ReadError, ReadOptions, Reading, Search, TileSet,
};
use crate::messages::{Message, solver};

pub struct SolverScreen {
    pub setup: Setup,
    /// The board as it was entered, whatever the steps have played on it.
    lit: TileSet,
    pub text: Rc<str>,
    /// What came of reading the text, unless it was written from the tiles.
    reading: Option<Rc<Result<Vec<Reading>, ReadError>>>,
    /// Which of the text's boards is on show, counted from 0.
    shown: usize,
    options: ReadOptions,
    /// Until a goal is chosen, it follows the rule.
    goal_chosen: bool,
    answer: Option<Answer>,
    /// The presses of the solution that have been stepped through.
    steps: Vec<Position>,
    cursor: Cursor,
    search: Option<Search>,
    solvers: SolverCache,
    pub share_url: Option<String>,
    /// What Copy solution or Copy link last gave.
    pub copying: Option<Copying<SolverAction>>,
}

#[derive(Clone, PartialEq)]
pub enum SolverAction {
    /// The player has come to the screen, or come back to it.
    Visit,
    Edit(Edit),
    ClearBoard,
    NextStep,
    PreviousStep,
    /// Shows the next of the text's boards.
    NextBoard,
    PreviousBoard,
    CopySolution,
    CopyLink,
    /// Sets the address of the site that a copied link opens.
    SetShareUrl(Option<String>),
    Work,
    Delivered(Delivery),
}

type Effects = Vec<Effect<SolverAction>>;

impl SolverScreen {
    pub fn new(params: &Params) -> Self {
        let setup = params.setup();
        let mut screen = Self {
            setup,
            lit: TileSet::EMPTY,
            text: Rc::default(),
            reading: None,
            shown: 0,
            options: ReadOptions::default(),
            goal_chosen: setup.goal != setup.rule.default_goal(),
            answer: None,
            steps: Vec::new(),
            cursor: Cursor::new(&setup.grid),
            search: None,
            solvers: SolverCache::default(),
            share_url: None,
            copying: None,
        };
        screen.draw(setup.grid, params.lit().unwrap_or_default());
        screen.solve();
        screen
    }

    /// The address that opens the solver on this board.
    fn fragment(&self) -> String {
        fragment("solve", &self.setup.query(Some(self.lit)))
    }

    /// The tiles of the entered board that differ from the goal.
    fn difference(&self) -> TileSet {
        self.setup.goal.difference(&self.setup.grid, self.lit)
    }

    /// Drops any search under way and starts one for the board as it is now.
    fn solve(&mut self) {
        self.cursor.stay_on(&self.setup.grid);
        self.search = Some(self.solvers.solver(&self.setup).search(self.difference()));
        self.steps.clear();
        self.copying = None;
        self.work();
    }

    fn work(&mut self) -> Option<Event> {
        self.answer = self.search.as_mut()?.advance();
        if self.answer.is_none() {
            return Some(Event::Quiet);
        }
        self.search = None;
        Some(self.changed())
    }

    /// Solves the board as edited, and keeps the address true.
    fn edited(&mut self, effects: &mut Effects) -> Event {
        self.solve();
        effects.push(Effect::SetAddress(self.fragment(), History::Replace));
        self.changed()
    }

    /// Shows and solves another of the text's boards, if there is one at that place.
    fn step_to(&mut self, board: usize, effects: &mut Effects) -> Option<Event> {
        self.show(board)?;
        self.edited(effects);
        let (number, total) = self.place_in_text()?;
        let place = Message::from(solver::BoardOf { number, total });
        Some(Event::Changed(Announcement::Spoken(
            place.then(self.summary()),
        )))
    }

    fn changed(&self) -> Event {
        Event::Changed(Announcement::Spoken(self.summary()))
    }

    fn played(&self) -> TileSet {
        self.steps.iter().copied().collect()
    }

    /// The presses of the solution that the steps have yet to play.
    fn rings(&self) -> TileSet {
        match &self.answer {
            Some(Answer::Solvable(solution)) => solution.presses() - self.played(),
            _ => TileSet::EMPTY,
        }
    }

    /// It toggles the tile. During the steps the board on show is not the entered one, so
    /// a press must not edit: it plays a ringed tile, and on any other ends the steps.
    fn press(&mut self, tile: Position, effects: &mut Effects) -> Option<Event> {
        self.cursor.go(Move::To(tile), &self.setup.grid)?;
        if !self.steps.is_empty() {
            if self.rings().contains(tile) {
                self.steps.push(tile);
            } else {
                self.steps.clear();
            }
            return Some(self.changed());
        }
        self.lit.toggle(tile);
        self.draw(self.setup.grid, self.lit);
        self.edited(effects);
        let toggled: Message = if self.lit.contains(tile) {
            solver::ToggledOn.into()
        } else {
            solver::ToggledOff.into()
        };
        Some(Event::Changed(Announcement::Spoken(
            toggled.then(self.summary()),
        )))
    }

    fn clear(&mut self, effects: &mut Effects) -> Event {
        let was_clear = self.lit.is_empty() && self.steps.is_empty();
        self.draw(self.setup.grid, TileSet::EMPTY);
        // A host that clears the board on each change must come to an end.
        if was_clear {
            Event::Said(Announcement::Spoken(self.summary()))
        } else {
            self.edited(effects)
        }
    }

    fn copy(&mut self, button: SolverAction, text: Message, effects: &mut Effects) {
        self.copying = Some(Copying::new(button, text.clone()));
        effects.push(Effect::Copy(text, SolverAction::Delivered));
    }

    fn act(&mut self, action: SolverAction, effects: &mut Effects) -> Option<Event> {
        match action {
            SolverAction::Visit => {
                effects.push(Effect::SetAddress(self.fragment(), History::Replace))
            }
            SolverAction::Edit(edit) => {
                if self.edit(edit).is_some() {
                    return Some(self.edited(effects));
                }
            }
            SolverAction::PreviousBoard => {
                return self.step_to(self.shown.checked_sub(1)?, effects);
            }
            SolverAction::NextBoard => return self.step_to(self.shown + 1, effects),
            SolverAction::ClearBoard => return Some(self.clear(effects)),
            SolverAction::NextStep => {
                let tile = self
                    .cursor
                    .go(Move::To(self.rings().first()?), &self.setup.grid)?;
                self.steps.push(tile);
                return Some(self.changed());
            }
            SolverAction::PreviousStep => return self.steps.pop().map(|_| self.changed()),
            SolverAction::CopySolution => self.copy(action, self.answer_as_text(), effects),
            SolverAction::CopyLink => {
                let link = format!("{}{}", self.share_url.as_ref()?, self.fragment());
                self.copy(action, link.into(), effects);
            }
            SolverAction::SetShareUrl(address) => self.share_url = address,
            SolverAction::Work => return self.work(),
            SolverAction::Delivered(delivery) => {
                return Some(self.copying.as_mut()?.finish(delivery));
            }
        }
        Some(Event::Quiet)
    }

    fn summary(&self) -> Message {
        let Some(&last) = self.steps.last() else {
            return self.verdict();
        };
        let (step, place) = (self.steps.len(), names::place(self.setup.grid.size(), last));
        match step + self.rings().len() {
            total if total == step => solver::LastStep { step, total, place }.into(),
            total => solver::Step { step, total, place }.into(),
        }
    }
}

impl Screen for SolverScreen {
    type Action = SolverAction;
    type Effect = Effect<SolverAction>;

    fn update(&mut self, action: Action<SolverAction>, effects: &mut Effects) -> Option<Event> {
        let event = match action {
            Action::Press(tile) => self.press(tile, effects),
            Action::Move(to) => self.cursor.go(to, &self.setup.grid).map(|_| Event::Quiet),
            Action::Own(action) => self.act(action, effects),
            _ => None,
        };
        if self.search.is_some() {
            effects.push(Effect::Work(SolverAction::Work));
        }
        event
    }

    fn scene(&self) -> Scene {
        let wiring = self.solvers.latest().map(|solver| solver.wiring());
        let stepped = wiring.map_or(TileSet::EMPTY, |wiring| wiring.effect_of(&self.played()));
        let (lit, cursor) = (self.lit ^ stepped, self.cursor.tile());
        Scene {
            presses: self.rings(),
            proof: match &self.answer {
                Some(Answer::Unsolvable(proof)) => proof.tiles(),
                _ => TileSet::EMPTY,
            },
            search_percent: self.search.as_ref().map(Search::progress),
            ..Scene::new(
                self.setup.grid,
                lit,
                cursor,
                self.steps.len(),
                self.summary(),
            )
        }
    }

    fn controls(&self) -> Vec<Control<SolverAction>> {
        let steps_remain = !self.rings().is_empty();
        vec![
            Control::new(solver::PreviousStep, SolverAction::PreviousStep)
                .icon(Icon::PREVIOUS)
                .enabled(!self.steps.is_empty())
                .letter('p'),
            Control::new(solver::NextStep, SolverAction::NextStep)
                .icon(Icon::NEXT)
                .enabled(steps_remain)
                .letter('n')
                .primary(steps_remain),
            Control::new(solver::ClearBoard, SolverAction::ClearBoard).icon(Icon::CLEAR),
        ]
    }
}
