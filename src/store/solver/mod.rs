//! The Solver screen. A puzzle is entered in three steps, or as text, and answered in a fourth.

mod answer;
mod controls;
mod editing;
mod following;
mod reading;
mod scene;
mod steps;
mod teaching;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod text;
mod wiring_text;
mod work;

pub use steps::{Mode, Step};
pub use teaching::SwitchLine;

use work::Work;

use super::Effect;
use super::copying::{Copying, Delivery};
use super::draft::{Edit, Solving, Way};
use super::game::{Action, Announcement, Control, Event, Face, Scene, Screen};
use crate::logic::{Cursor, Move, Piece, Switch};
use crate::messages::{Message, solver};

pub struct SolverScreen {
    pub work: Work,
    /// The puzzle as it was entered, without the presses made in following its answer.
    pub solving: Solving,
    /// What Undo goes back to, the latest last.
    history: Vec<Work>,
    keeping: work::Keeping,
    /// Counts the keystrokes in the two texts.
    keystrokes: u32,
    /// Whether the latest keystroke is too recent for its result to be announced.
    pub is_typing: bool,
    /// Whether the latest change was a keystroke, however long ago.
    pub was_typed: bool,
    cursor: Cursor,
    /// Why the board was just refused as a puzzle.
    pub refusal: Option<Message>,
    pub share_url: Option<String>,
    /// What was last copied or sent.
    pub copying: Option<Copying<SolverAction>>,
}

#[derive(Clone, PartialEq)]
pub enum SolverAction {
    /// The screen is on show. It carries the address of the site that a copied link opens.
    Show(Option<String>),
    Go(Step),
    SetMode(Mode),
    Edit(Edit),
    Undo,
    /// Begins to teach each switch, or to draw a pattern.
    Teach(Way),
    NextSwitch,
    WriteWiring(String),
    Write(String),
    /// Several characters have taken the place of the whole board text.
    Replace(String),
    /// No key has followed the keystroke of this number.
    Pause(u32),
    ChooseLit(String),
    /// Shows the text's board of this number, counted from 1.
    ShowBoard(usize),
    NextStep,
    PreviousStep,
    /// Makes all of a switch's presses, or takes them back.
    TickOff(Switch),
    DidNotWork,
    CancelSearch,
    SearchAgain,
    CopySolution,
    CopyLink,
    PlayBoard,
    SendPuzzle,
    MakePuzzle,
    Work,
    Delivered(Delivery),
    /// Whether storage took the work.
    Stored(bool),
}

type Effects = Vec<Effect<SolverAction>>;

impl SolverScreen {
    /// Says what was done and then any answer, unless the player is typing.
    fn say(&self, done: Option<Message>) -> Announcement {
        let verdict = (self.work.mode == Mode::Follow).then(|| self.spoken_verdict());
        match (done, verdict) {
            _ if self.is_typing => Announcement::Nothing,
            (Some(done), verdict) => Announcement::Spoken(done.then_any(verdict)),
            (None, verdict) => verdict.map_or(Announcement::Nothing, Announcement::Spoken),
        }
    }

    fn address(&self) -> Option<String> {
        self.solving
            .address("solve", self.work.draft.kind().usual_face(), None)
    }

    fn hand_over(&mut self, action: SolverAction, effects: &mut Effects) -> Result<(), Message> {
        let site = self.share_url.clone().unwrap_or_default();
        let on_site = |address: Option<String>| {
            address
                .map(|address| site.clone() + &address)
                .ok_or(solver::TooLongForLink)
        };
        let (text, effect): (Message, fn(_, _) -> _) = match action {
            SolverAction::CopySolution => (self.answer_as_text()?, Effect::Copy),
            SolverAction::CopyLink => (on_site(self.address())?.into(), Effect::Copy),
            SolverAction::SendPuzzle => (self.solving.invitation(&site, None)?, Effect::Share),
            SolverAction::PlayBoard => (self.solving.game_link(&site, None)?.into(), Effect::Open),
            _ => {
                let maker = self.solving.address("make", Face::Digits, None);
                (on_site(maker)?.into(), Effect::Open)
            }
        };
        self.copying = Some(Copying::new(action, text.clone()));
        effects.push(effect(text, SolverAction::Delivered));
        Ok(())
    }

    fn act(&mut self, action: SolverAction, effects: &mut Effects) -> Option<Event> {
        use SolverAction as A;
        Some(match action {
            A::Show(share_url) => {
                self.share_url = share_url;
                self.show_address(effects);
                Event::Quiet
            }
            A::Go(step) => self.go(step),
            A::SetMode(mode) => self.set_mode(mode),
            A::Edit(edit) => self.edit(edit),
            A::Undo => self.undo()?,
            A::Teach(way) => self.begin_teaching(way),
            A::NextSwitch => self.next_switch()?,
            A::WriteWiring(text) => self.write_wiring(text, effects)?,
            A::Write(text) => self.write(text, false, effects)?,
            A::Replace(text) => self.write(text, true, effects)?,
            A::Pause(keystroke) => self.pause(keystroke)?,
            A::ChooseLit(symbol) => self.choose_lit(symbol),
            A::ShowBoard(number) => self.show_board(number)?,
            A::NextStep => self.tick(self.next_ring()?, 1)?,
            A::PreviousStep => self.untick_one()?,
            A::TickOff(switch) => self.tick_off(switch)?,
            A::DidNotWork => self.did_not_work(),
            A::CancelSearch => {
                self.solving.search.take()?;
                Event::Said(self.say(None))
            }
            A::SearchAgain => {
                self.solving.restart(&self.work.draft);
                Event::Said(self.say(None))
            }
            A::Work if !self.solving.advance()? => Event::Quiet,
            A::Work => {
                self.reveal_next_ring();
                Event::Changed(self.say(None))
            }
            A::CopySolution | A::CopyLink | A::PlayBoard | A::SendPuzzle | A::MakePuzzle => {
                self.refusal = self.hand_over(action, effects).err();
                Event::Quiet
            }
            A::Delivered(delivery) => self.copying.as_mut()?.finish(delivery),
            A::Stored(is_stored) => {
                self.keeping.is_refused = !is_stored;
                return None;
            }
        })
    }

    fn press(&mut self, piece: Piece) -> Option<Event> {
        self.cursor.go(Move::To(piece), &self.panel())?;
        let edit = match (self.work.mode, piece) {
            (Mode::Follow, _) => return Some(self.follow(piece)),
            (Mode::Teach(_), Piece::Switch(switch)) => {
                return Some(self.set_mode(Mode::Teach(switch.0)));
            }
            (Mode::Shape | Mode::Presses, _) | (_, Piece::Switch(_)) => return None,
            (Mode::Gaps, Piece::Tile(tile)) => Edit::Gap(tile),
            (Mode::Teach(switch), Piece::Tile(light)) => Edit::Step(Switch(switch), light),
            (Mode::Pattern(_), Piece::Tile(place)) => {
                Edit::Pattern(self.panel().grid.size(), place)
            }
            (Mode::Copy, Piece::Tile(light)) => Edit::Light(light),
            (Mode::Goal, Piece::Tile(light)) => Edit::Target(light),
        };
        Some(self.edit(edit))
    }
}

impl Screen for SolverScreen {
    type Action = SolverAction;
    type Effect = Effect<SolverAction>;

    const HAS_RUNS: bool = false;

    fn update(&mut self, action: Action<SolverAction>, effects: &mut Effects) -> Option<Event> {
        let (is_search, keystrokes) = (action == Action::Own(SolverAction::Work), self.keystrokes);
        let event = match action {
            Action::Press(piece) => self.press(piece),
            Action::Move(to) => self.cursor.go(to, &self.panel()).map(|_| Event::Quiet),
            // The solver has no run, so a restart clears its board.
            Action::Restart => Some(self.edit(Edit::ClearLights)),
            Action::Own(action) => self.act(action, effects),
            _ => None,
        };
        self.cursor.stay_on(&self.panel());
        if !is_search && event.as_ref().is_some_and(Event::changes_the_game) {
            self.was_typed = keystrokes != self.keystrokes;
            self.keep_work(effects);
        }
        if event.is_some() && self.solving.search.is_some() {
            effects.push(Effect::Work(SolverAction::Work));
        }
        event
    }

    fn scene(&self) -> Scene {
        self.draw()
    }

    fn puzzle(&self) -> Option<String> {
        Some(self.solving.short_query().unwrap_or_default().to_owned())
    }

    fn controls(&self) -> Vec<Control<SolverAction>> {
        controls::controls(self)
    }
}
