//! Drives a reducer on the host, with a stand-in for the runner and the browser.

use std::cell::{Cell, Ref, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::copying::Delivery;
use super::game::{Action, Announcement, Game, Scene, Screen};
use super::saves::{SaveSlots, SavesReply, SavesRequest, Storage};
use super::shell::Settings;
use super::{Effect, GameEvent, History, Reducer};
use crate::logic::{Picture, Piece, Position, Switch, TileSet};

pub const KEY: &str = "key";
/// Every later release must open this file as it is.
pub const VERSION_1: &str = include_str!("../../tests/fixtures/progress-v1.json");
pub const VERSION_2: &str = include_str!("../../tests/fixtures/progress-v2.json");

/// A browser's storage. Its clones are that browser's tabs.
#[derive(Clone, Default)]
pub struct Memory {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    full: Rc<Cell<bool>>,
}

impl Memory {
    pub fn holding(text: &str) -> Self {
        let memory = Self::default();
        memory.set(KEY, Some(text));
        memory
    }

    pub fn items(&self) -> Ref<'_, BTreeMap<String, String>> {
        self.items.borrow()
    }

    pub fn set_full(&self, full: bool) {
        self.full.set(full);
    }

    pub fn slots(&self) -> SaveSlots {
        SaveSlots::new(Box::new(self.clone()), Some(KEY.into()))
    }

    pub fn read(&self) -> SavesReply {
        self.slots()
            .carry_out(SavesRequest::Read, &Settings::default(), 0)
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items().get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(_) if self.full.get() => return false,
            Some(text) => self.items.borrow_mut().insert(key.into(), text.into()),
            None => self.items.borrow_mut().remove(key),
        };
        true
    }
}

/// What the effects have done.
pub struct Outside {
    pub events: Vec<GameEvent>,
    pub addresses: Vec<(String, History)>,
    /// Each text that was copied, shared or downloaded.
    pub texts: Vec<String>,
    /// What becomes of the next text that is copied or shared.
    pub delivery: Delivery,
    pub settings: Settings,
    slots: SaveSlots,
}

/// An effect that the stand-in can carry out. It returns the reply, if there is one.
pub trait Simulated<Action> {
    fn simulate(self, outside: &mut Outside) -> Option<Action>;
}

impl<Action> Simulated<Action> for GameEvent {
    fn simulate(self, outside: &mut Outside) -> Option<Action> {
        outside.events.push(self);
        None
    }
}

impl<Own, Action: From<Own>> Simulated<Action> for Effect<Own> {
    fn simulate(self, outside: &mut Outside) -> Option<Action> {
        let reply = match self {
            Self::Work(action) => action,
            Self::Later(_) => return None,
            Self::Saves(request, reply) => {
                reply(outside.slots.carry_out(request, &outside.settings, 0))
            }
            Self::Notify(event) => return event.simulate(outside),
            Self::ReportError(cause) => {
                let message = cause.to_string();
                return GameEvent::Error { message }.simulate(outside);
            }
            Self::SetAddress(fragment, history) => {
                outside.addresses.push((fragment, history));
                return None;
            }
            Self::Navigate(fragment) => {
                return Self::SetAddress(fragment, History::Push).simulate(outside);
            }
            Self::UseSettings(settings) => {
                outside.settings = settings;
                return None;
            }
            Self::Copy(text, reply) | Self::Share(text, reply) => {
                outside.texts.push(text.to_string());
                reply(outside.delivery)
            }
            Self::Download { text, reply, .. } => {
                outside.texts.push(text);
                reply(true)
            }
        };
        Some(reply.into())
    }
}

pub struct Driver<R> {
    pub state: R,
    pub outside: Outside,
}

impl<R: Reducer<Effect: Simulated<R::Action>>> Driver<R> {
    pub fn new(state: R, memory: &Memory) -> Self {
        let outside = Outside {
            events: Vec::new(),
            addresses: Vec::new(),
            texts: Vec::new(),
            delivery: Delivery::Copied,
            settings: Settings::default(),
            slots: memory.slots(),
        };
        Self { state, outside }
    }

    /// Applies the action and every reply to its effects, so any search runs
    /// to its end. Returns what the host heard of it.
    pub fn act(&mut self, action: impl Into<R::Action>) -> Vec<GameEvent> {
        let mut actions = vec![action.into()];
        while !actions.is_empty() {
            for effect in self.state.reduce(actions.remove(0)) {
                actions.extend(effect.simulate(&mut self.outside));
            }
        }
        std::mem::take(&mut self.outside.events)
    }
}

impl<S: Screen<Effect: Simulated<Action<S::Action>>>> Driver<Game<S>> {
    /// A game that is on screen, with storage of its own.
    pub fn showing(screen: S) -> Self {
        let mut driver = Self::new(Game::new(screen), &Memory::default());
        driver.apply(Action::OnScreen(true));
        driver
    }

    /// [`Driver::act`], for a shared action.
    pub fn apply(&mut self, action: Action<S::Action>) -> Vec<GameEvent> {
        self.act(action)
    }

    pub fn press(&mut self, index: usize) -> Vec<GameEvent> {
        self.apply(Action::Press(Piece::Tile(Position::new(index))))
    }

    /// Presses a switch that stands apart.
    pub fn pull(&mut self, number: usize) -> Vec<GameEvent> {
        self.apply(Action::Press(Piece::Switch(Switch(number))))
    }

    pub fn scene(&self) -> &Scene {
        &self.state.view.scene
    }

    /// The lights that are not at 0.
    pub fn lit(&self) -> TileSet {
        self.scene().lights.support()
    }

    /// The board on screen, in link notation.
    pub fn board(&self) -> String {
        let (grid, digits) = (self.scene().panel.grid, self.scene().lights.clone());
        Picture { grid, digits }.to_string()
    }

    pub fn said(&self) -> String {
        match &self.state.view.announcement {
            Announcement::Nothing => String::new(),
            Announcement::Spoken(message) | Announcement::Shown(message) => message.to_string(),
        }
    }
}
