//! The screen on which a puzzle is made, to play or to send. Nothing on it, or that it links to, shows an answer.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::copying::{Copying, Delivery, copy_button};
use super::draft::{Draft, Edit, Solving};
use super::game::{Action, Announcement, Control, Event, Face, Scene, Screen};
use super::links::{Name, PuzzleLink, SetupChange};
use super::{Effect, History, Icon};
use crate::logic::{AnySearch, Cursor, Move, Piece};
use crate::messages::{Message, maker, play, solver};

pub struct Maker {
    pub draft: Draft,
    pub solving: Solving,
    /// What Undo goes back to, the latest last.
    history: Vec<Draft>,
    cursor: Cursor,
    /// The title, as it was typed.
    pub name: String,
    /// Why the board was just refused as a puzzle.
    pub refusal: Option<Message>,
    share_url: String,
    pub copying: Option<Copying<MakerAction>>,
}

#[derive(Clone, PartialEq)]
pub enum MakerAction {
    /// The screen is on show. It carries the address of the site that its links open.
    Show(Option<String>),
    /// Changes a setting, and begins again from the goal.
    Choose(SetupChange),
    StartAgain,
    SetFace(Face),
    SetName(String),
    Undo,
    Play,
    Send,
    CopyLink,
    Work,
    Delivered(Delivery),
}

type Effects = Vec<Effect<MakerAction>>;

impl Maker {
    /// A link's board is kept, whatever it is. Without one, the lights begin at the goal.
    pub fn new(link: &PuzzleLink) -> Self {
        let setup = &link.puzzle.setup;
        let mut draft = Draft::of(setup, Some(link.board().unwrap_or(&setup.goal_lights())));
        draft.face = link.face.unwrap_or(Face::Digits);
        Self {
            solving: Solving::new(&draft),
            draft,
            history: Vec::new(),
            cursor: Cursor::new(&setup.panel()),
            name: link.name.as_ref().map_or("", Name::as_str).to_owned(),
            refusal: None,
            share_url: String::new(),
            copying: None,
        }
    }

    pub fn verdict(&self) -> Message {
        self.solving.par().unwrap_or_else(|fault| fault)
    }

    fn set_address(&mut self, effects: &mut Effects) {
        (self.refusal, self.copying) = (None, None);
        let address = self
            .solving
            .address("make", Face::Digits, Name::new(&self.name).as_ref());
        effects.push(Effect::SetAddress(
            address.unwrap_or("#/make".into()),
            History::Replace,
        ));
    }

    fn edit(&mut self, edit: Edit, effects: &mut Effects) -> Announcement {
        self.history.push(self.draft.clone());
        let starts_again = matches!(edit, Edit::Setup(_));
        self.draft.edit(edit);
        if starts_again {
            self.draft
                .edit(Edit::Lights(self.draft.setup().goal_lights()));
        }
        self.edited(effects)
    }

    fn edited(&mut self, effects: &mut Effects) -> Announcement {
        self.solving.restart(&self.draft);
        self.set_address(effects);
        Announcement::Spoken(self.verdict())
    }

    /// A press is made backwards, so that the same press takes it out again.
    fn press(&mut self, piece: Piece, effects: &mut Effects) -> Option<Event> {
        let (panel, mut lights) = (self.solving.setup.panel(), self.solving.lights.clone());
        self.cursor.go(Move::To(piece), &panel)?;
        let Some(switch) = panel.switch(piece) else {
            return Some(Event::Said(Announcement::shown(play::OnlySwitches)));
        };
        let times = self.solving.setup.states.count() - 1;
        self.solving
            .solver
            .machine
            .press(&mut lights, switch, times);
        Some(Event::Changed(self.edit(Edit::Lights(lights), effects)))
    }

    fn hand_over(&mut self, action: MakerAction, effects: &mut Effects) -> Result<(), Message> {
        let name = Name::new(&self.name);
        let link = self.solving.game_link(&self.share_url, name.as_ref())?;
        let (text, effect): (Message, fn(_, _) -> _) = match action {
            MakerAction::Send => (
                self.solving.invitation(&self.share_url, name.as_ref())?,
                Effect::Share,
            ),
            MakerAction::CopyLink => (link.into(), Effect::Copy),
            _ => {
                effects.push(Effect::Navigate(link));
                return Ok(());
            }
        };
        self.copying = Some(Copying::new(action, text.clone()));
        effects.push(effect(text, MakerAction::Delivered));
        Ok(())
    }

    fn act(&mut self, action: MakerAction, effects: &mut Effects) -> Option<Event> {
        let edit = match action {
            MakerAction::Choose(change) => Edit::Setup(change),
            MakerAction::StartAgain => Edit::Lights(self.solving.setup.goal_lights()),
            MakerAction::SetFace(face) => Edit::Face(face),
            MakerAction::Undo => {
                self.draft = self.history.pop()?;
                return Some(Event::Redrawn(self.edited(effects)));
            }
            MakerAction::Show(share_url) => {
                self.share_url = share_url.unwrap_or_default();
                return Some(Event::Quiet);
            }
            MakerAction::SetName(name) => {
                self.name = name.chars().take(Name::MOST_CHARACTERS).collect();
                self.set_address(effects);
                return Some(Event::Quiet);
            }
            MakerAction::Play | MakerAction::Send | MakerAction::CopyLink => {
                self.refusal = self.hand_over(action, effects).err();
                return Some(Event::Quiet);
            }
            MakerAction::Work if !self.solving.advance()? => return Some(Event::Quiet),
            MakerAction::Work => return Some(Event::Said(Announcement::Spoken(self.verdict()))),
            MakerAction::Delivered(delivery) => {
                return Some(self.copying.as_mut()?.finish(delivery));
            }
        };
        Some(Event::Redrawn(self.edit(edit, effects)))
    }
}

impl Screen for Maker {
    type Action = MakerAction;
    type Effect = Effect<MakerAction>;

    const HAS_RUNS: bool = false;

    fn update(&mut self, action: Action<MakerAction>, effects: &mut Effects) -> Option<Event> {
        let event = match action {
            Action::Press(piece) => self.press(piece, effects),
            Action::Move(to) => self
                .cursor
                .go(to, &self.solving.setup.panel())
                .map(|_| Event::Quiet),
            Action::Own(action) => self.act(action, effects),
            _ => None,
        };
        self.cursor.stay_on(&self.solving.setup.panel());
        if self.solving.search.is_some() {
            effects.push(Effect::Work(MakerAction::Work));
        }
        event
    }

    fn scene(&self) -> Scene {
        let (solving, cursor) = (&self.solving, self.cursor.piece());
        let plain = Scene::of(
            &solving.setup,
            solving.lights.clone(),
            cursor,
            0,
            self.verdict(),
        );
        Scene {
            face: self.draft.face,
            machine: Some(solving.solver.machine.clone()),
            search_percent: solving.search.as_ref().map(AnySearch::progress),
            ..plain
        }
    }

    fn controls(&self) -> Vec<Control<MakerAction>> {
        let copying = self.copying.as_ref();
        let undo = Control::new(solver::Undo, MakerAction::Undo).letter('u');
        let mut controls = vec![
            undo.icon(Icon::UNDO).enabled(!self.history.is_empty()),
            Control::new(maker::FromGoal, MakerAction::StartAgain).icon(Icon::RESTART),
            Control::new(maker::Play, MakerAction::Play).icon(Icon::PRESS),
            copy_button(maker::Send, MakerAction::Send, copying)
                .icon(Icon::SHARE)
                .primary(true),
            copy_button(solver::CopyLink, MakerAction::CopyLink, copying),
        ];
        let next_face = self.draft.face.next(self.solving.setup.states);
        controls
            .extend(next_face.map(|(label, face)| Control::new(label, MakerAction::SetFace(face))));
        controls
    }
}
