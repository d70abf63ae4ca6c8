//! Drives a reducer on the host, with a stand-in for the runner and the browser.

use std::cell::{Cell, Ref, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::copying::Delivery;
use super::daily::Now;
use super::game::{Action, Announcement, Game, Scene, Screen};
use super::saves::{Best, File, Keeper, SavesReply, SavesRequest, Storage, Time};
use super::{Effect, GameEvent, History, Reducer};
use crate::logic::{Date, Picture, Piece, Position, Switch, TileSet};

pub const KEY: &str = "key";
// Every later release must open these files as they are.
pub const VERSION_1: &str = include_str!("../../tests/fixtures/progress-v1.json");
pub const VERSION_2: &str = include_str!("../../tests/fixtures/progress-v2.json");
pub const VERSION_3: &str = include_str!("../../tests/fixtures/progress-v3.json");

/// The time, which is a second later at each call, and later than any in the fixtures.
pub fn tick() -> Time {
    thread_local!(static NOW: Cell<Time> = const { Cell::new(1_800_000_000_000) });
    NOW.replace(NOW.get() + 1000)
}

/// Noon in London on this date, when the next has begun in Auckland.
pub fn noon(date: &str) -> Now {
    let today: Date = date.parse().unwrap();
    let month = today.days_of_month().chain(today.first_of_next_month());
    Now {
        today,
        minutes_to_midnight: 12 * 60,
        earliest: today,
        latest: month.filter(|&day| day > today).min().unwrap(),
    }
}

/// A browser's storage. Its clones are that browser's tabs.
#[derive(Clone, Default)]
pub struct Memory {
    items: Rc<RefCell<BTreeMap<String, Rc<str>>>>,
    /// The most characters that it holds.
    quota: Rc<Cell<Option<usize>>>,
}

impl Memory {
    pub fn holding(text: &str) -> Self {
        let memory = Self::default();
        memory.put(KEY, text);
        memory
    }

    pub fn put(&self, key: &str, text: &str) {
        self.items.borrow_mut().insert(key.into(), text.into());
    }

    pub fn items(&self) -> Ref<'_, BTreeMap<String, Rc<str>>> {
        self.items.borrow()
    }

    /// Full storage refuses every text.
    pub fn set_full(&self, is_full: bool) {
        self.quota.set(is_full.then_some(0));
    }

    pub fn leave_room_for(&self, characters: usize) {
        self.quota.set(Some(self.used_beside("") + characters));
    }

    fn used_beside(&self, key: &str) -> usize {
        let items = self.items();
        items
            .iter()
            .filter(|(other, _)| *other != key)
            .map(|(_, text)| text.len())
            .sum()
    }

    /// The keeper of a new tab of the site.
    pub fn keeper(&self) -> Keeper {
        Keeper::new(Rc::new(self.clone()), Some(KEY.into()), true)
    }

    pub fn read(&self) -> SavesReply {
        self.keeper().carry_out(SavesRequest::Read, tick())
    }

    pub fn wins(&self) -> Vec<Best> {
        self.read().saves.wins().map(|(_, best)| best).collect()
    }

    pub fn export(&self) -> String {
        self.read().export().1
    }

    pub fn import(&self, text: &str) {
        let file = File::parse(text).unwrap();
        assert!(
            !self
                .keeper()
                .carry_out(SavesRequest::Import(file), tick())
                .refused
        );
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<Rc<str>> {
        self.items().get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&Rc<str>>) -> bool {
        let overflows = |text: &str| {
            self.quota
                .get()
                .is_some_and(|quota| self.used_beside(key) + text.len() > quota)
        };
        match text {
            Some(text) if overflows(text) => return false,
            Some(text) => self.put(key, text),
            None => _ = self.items.borrow_mut().remove(key),
        }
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
    pub keeper: Keeper,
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
            Self::Saves(request, reply) => reply(outside.keeper.carry_out(request, tick())),
            Self::KeepSolverWork(work, reply) => reply(outside.keeper.keep_solver_work(&work)),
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
            Self::Open(_, reply) if outside.delivery == Delivery::NoTab => reply(Delivery::NoTab),
            Self::Open(address, _) => return Self::Navigate(address.to_string()).simulate(outside),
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
            keeper: memory.keeper(),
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
            Announcement::Reasoned {
                press,
                reason,
                marks,
            } => press
                .clone()
                .then(reason.clone())
                .then_any(marks.clone())
                .to_string(),
        }
    }
}
