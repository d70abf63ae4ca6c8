//! The Solver screen: a puzzle that is entered by piece or by text, and its answer.

mod answer;
mod controls;
mod draft;
mod editing;
mod following;
mod kind;
mod making;
mod reading;
mod scene;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod text;

pub use draft::{Draft, Edit};
pub use kind::{Kind, Stepper};

use editing::Snapshot;
use text::BoardText;

use super::copying::{Copying, Delivery};
use super::game::{Action, Announcement, Control, Event, Face, Scene, Screen};
use super::links::{Name, Origin, PuzzleLink};
use super::solver_cache::SolverCache;
use super::{Effect, History};
use crate::logic::{
    AnyAnswer, AnySearch, AnySolver, Cursor, Move, Piece, ReadOptions, Size, Switch,
};
use crate::messages::{Message, play};

pub struct SolverScreen {
    /// The puzzle as it was entered, without the presses made in following its answer.
    pub draft: Draft,
    pub text: BoardText,
    pub mode: Mode,
    /// What Undo goes back to, the latest last.
    history: Vec<Snapshot>,
    /// Counts the keystrokes in the text.
    keystrokes: u32,
    /// Whether the latest keystroke is too recent for its result to be announced.
    pub is_typing: bool,
    solver: AnySolver,
    solvers: SolverCache,
    search: Option<AnySearch>,
    answer: Option<AnyAnswer>,
    /// The presses of the solution that have been made.
    steps: Vec<Switch>,
    cursor: Cursor,
    /// The puzzle's link parameters, unless they are past the limit.
    query: Option<String>,
    /// The title, as it was typed.
    pub name: String,
    /// Why the board was just refused as a puzzle.
    pub refusal: Option<Message>,
    pub share_url: Option<String>,
    /// What Copy solution or Copy link last gave.
    pub copying: Option<Copying<SolverAction>>,
}

/// What the board shows, and so what a press on it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Copy,
    Gaps,
    /// The steps of this switch, once one is chosen.
    Teach(Option<Switch>),
    /// The pattern, on a square of this size.
    Pattern(Size),
    Goal,
    Follow,
    /// The board, on which a press is made backwards.
    Make,
}

#[derive(Clone, PartialEq)]
pub enum SolverAction {
    /// The screen is on show. It carries the address of the site that a copied link opens.
    Show(Option<String>),
    SetMode(Mode),
    SetFace(Face),
    Edit(Edit),
    Undo,
    Write(String),
    /// No key has followed the keystroke of this number.
    Pause(u32),
    ChooseLit(String),
    /// Shows the text's board of this number, counted from 1.
    ShowBoard(usize),
    NextStep,
    PreviousStep,
    /// Makes all of a switch's presses, or takes them back.
    TickOff(Switch),
    CopySolution,
    CopyLink,
    SetName(String),
    PlayBoard,
    SendPuzzle,
    Work,
    Delivered(Delivery),
}

type Effects = Vec<Effect<SolverAction>>;

impl SolverScreen {
    /// A link with a board to solve opens on its answer.
    pub fn new(link: &PuzzleLink) -> Self {
        let setup = &link.puzzle.setup;
        let lights = match &link.puzzle.origin {
            Origin::Board(lights) => Some(lights.clone()),
            _ => None,
        };
        let has_question = lights
            .as_ref()
            .is_some_and(|lights| !setup.is_met_by(lights));
        let (draft, mut solvers) = (Draft::new(setup.clone(), lights), SolverCache::default());
        let mut screen = Self {
            text: BoardText::of(&draft),
            draft,
            mode: if has_question {
                Mode::Follow
            } else {
                Mode::Copy
            },
            history: Vec::new(),
            keystrokes: 0,
            is_typing: false,
            solver: solvers.solver(setup),
            solvers,
            search: None,
            answer: None,
            steps: Vec::new(),
            cursor: Cursor::new(&setup.panel()),
            query: None,
            name: link.name.as_ref().map_or("", Name::as_str).to_owned(),
            refusal: None,
            share_url: None,
            copying: None,
        };
        screen.solve();
        screen
    }

    /// Drops any search under way and starts one for the puzzle as it is now.
    fn solve(&mut self) {
        let Draft { setup, lights, .. } = &self.draft;
        self.query =
            Some(setup.query(Some(lights))).filter(|query| query.len() <= ReadOptions::MAX_BYTES);
        self.solver = self.solvers.solver(setup);
        self.search = Some(self.solver.search(lights));
        self.steps.clear();
        self.refusal = None;
        self.work();
    }

    fn work(&mut self) -> Option<Event> {
        self.answer = self.search.as_mut()?.advance();
        if self.answer.is_none() {
            return Some(Event::Quiet);
        }
        self.search = None;
        Some(Event::Changed(self.say(None)))
    }

    /// Says what was done and then the answer, unless the player is typing.
    fn say(&self, done: Option<Message>) -> Announcement {
        match (self.is_typing, done) {
            (true, _) => Announcement::Nothing,
            (_, Some(done)) => Announcement::Spoken(done.then(self.verdict())),
            (_, None) => Announcement::Spoken(self.verdict()),
        }
    }

    fn set_address(&self, effects: &mut Effects) {
        let address = self.address("solve").unwrap_or("#/solve".into());
        effects.push(Effect::SetAddress(address, History::Replace));
    }

    /// The mode in which teaching begins. Where the switches stand apart, the first is already chosen.
    fn teaching_mode(&self) -> Mode {
        Mode::Teach((self.draft.setup.panel().apart > 0).then_some(Switch(0)))
    }

    fn set_mode(&mut self, mode: Mode) -> Event {
        self.mode = match mode {
            Mode::Teach(None) => self.teaching_mode(),
            mode => mode,
        };
        self.steps.clear();
        let summary = self.summary();
        Event::Redrawn(Announcement::Spoken(match mode {
            Mode::Follow => self.verdict().then(summary),
            _ => summary,
        }))
    }

    fn copy(&mut self, button: SolverAction, text: Message, effects: &mut Effects) {
        self.copying = Some(Copying::new(button, text.clone()));
        effects.push(Effect::Copy(text, SolverAction::Delivered));
    }

    fn act(&mut self, action: SolverAction, effects: &mut Effects) -> Option<Event> {
        match action {
            SolverAction::Show(share_url) => {
                self.share_url = share_url;
                self.set_address(effects);
            }
            SolverAction::SetMode(mode) => {
                if mode == Mode::Make {
                    self.begin_making(effects);
                }
                return Some(self.set_mode(mode));
            }
            SolverAction::SetName(name) => {
                self.name = name.chars().take(Name::MOST_CHARACTERS).collect();
                self.copying = None;
                self.set_address(effects);
            }
            SolverAction::PlayBoard | SolverAction::SendPuzzle => {
                return self.play_or_send(action, effects);
            }
            SolverAction::SetFace(face) => self.draft.face = face,
            SolverAction::Edit(edit) => return Some(self.edit(edit, effects)),
            SolverAction::Undo => return self.undo(effects),
            // Chromium reports a text of several lines, from an input method or a script, once for each line.
            SolverAction::Write(text) if !self.text.is_ours() && *self.text.text == text => {
                return None;
            }
            SolverAction::Write(text) => return Some(self.write(text, effects)),
            SolverAction::Pause(keystroke) => return self.pause(keystroke),
            SolverAction::ChooseLit(symbol) => return Some(self.choose_lit(symbol, effects)),
            SolverAction::ShowBoard(number) => return self.show_board(number, effects),
            SolverAction::NextStep => return self.step(self.rings().switches().next()?),
            SolverAction::PreviousStep => return self.steps.pop().map(|_| self.stepped()),
            SolverAction::TickOff(switch) => return Some(self.tick_off(switch)),
            SolverAction::CopySolution => self.copy(action, self.answer_as_text()?, effects),
            SolverAction::CopyLink => {
                let link = self.share_url.clone()? + &self.address("solve")?;
                self.copy(action, link.into(), effects);
            }
            SolverAction::Work => return self.work(),
            SolverAction::Delivered(delivery) => {
                return Some(self.copying.as_mut()?.finish(delivery));
            }
        }
        Some(Event::Quiet)
    }

    fn press(&mut self, piece: Piece, effects: &mut Effects) -> Option<Event> {
        self.cursor.go(Move::To(piece), &self.panel())?;
        let edit = match (self.mode, piece) {
            (Mode::Follow, _) => return Some(self.follow(piece, effects)),
            (Mode::Make, _) => match self.draft.setup.panel().switch(piece) {
                Some(switch) => Edit::Unpress(switch),
                None => return Some(Event::Said(Announcement::shown(play::OnlySwitches))),
            },
            (Mode::Teach(None), _) | (_, Piece::Switch(_)) => {
                let switch = self.draft.setup.panel().switch(piece);
                return Some(self.set_mode(Mode::Teach(switch)));
            }
            (Mode::Teach(Some(switch)), Piece::Tile(light)) => Edit::Step(switch, light),
            (Mode::Pattern(canvas), Piece::Tile(place)) => Edit::Pattern(canvas, place),
            (Mode::Copy, Piece::Tile(light)) => Edit::Light(light),
            (Mode::Gaps, Piece::Tile(tile)) => Edit::Gap(tile),
            (Mode::Goal, Piece::Tile(light)) => Edit::Target(light),
        };
        Some(self.edit(edit, effects))
    }
}

impl Screen for SolverScreen {
    type Action = SolverAction;
    type Effect = Effect<SolverAction>;

    const HAS_RUNS: bool = false;

    fn update(&mut self, action: Action<SolverAction>, effects: &mut Effects) -> Option<Event> {
        let event = match action {
            Action::Press(piece) => self.press(piece, effects),
            Action::Move(to) => self.cursor.go(to, &self.panel()).map(|_| Event::Quiet),
            // The solver has no run, so a restart clears its board.
            Action::Restart => Some(self.edit(Edit::Clear, effects)),
            Action::Own(action) => self.act(action, effects),
            _ => None,
        };
        self.cursor.stay_on(&self.panel());
        if self.search.is_some() {
            effects.push(Effect::Work(SolverAction::Work));
        }
        event
    }

    fn scene(&self) -> Scene {
        self.draw()
    }

    fn puzzle(&self) -> Option<String> {
        Some(self.query.clone().unwrap_or_default())
    }

    fn controls(&self) -> Vec<Control<SolverAction>> {
        controls::controls(self)
    }
}
