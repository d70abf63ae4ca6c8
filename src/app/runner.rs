//! Carries out the effects that reducers return. It decides nothing.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::Callback;

use super::focus::Focus;
use super::slices::Slices;
use crate::browser::storage::LocalStorage;
use crate::browser::translation::ScriptTranslation;
use crate::browser::{clock, files, history, share};
use crate::messages::{Language, Message, Translation};
use crate::store::copying::Delivery;
use crate::store::saves::{SaveSlots, SavesReply, SavesRequest};
use crate::store::shell::{Settings, Shell, ShellAction, ShellEffect, Surroundings};
use crate::store::{Effect, GameEvent, History, Reducer, Source, Store};

/// How long `Effect::Later` waits: about a pause in typing.
const PAUSE_MS: u32 = 900;

/// What the stores of one site or embed share.
#[derive(Clone)]
pub struct Runner {
    pub shell: Store<Shell>,
    pub focus: Rc<Focus>,
    /// Takes a screen's new address. An embed has no address, and ignores it.
    pub on_address: Callback<(String, History)>,
    on_event: Callback<GameEvent>,
    /// Without a key, storage is never touched.
    storage_key: Rc<RefCell<Option<String>>>,
    saves: Rc<RefCell<SaveSlots>>,
    /// The shell's language refers to this, and is English again once it is dropped.
    translation: Rc<RefCell<Option<Rc<dyn Translation>>>>,
}

impl PartialEq for Runner {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.saves, &other.saves)
    }
}

impl Runner {
    /// The game is drawn in `root`, and `on_event` is called with what its host should hear.
    pub fn new(root: Element, surroundings: Surroundings, on_event: Callback<GameEvent>) -> Self {
        let focus = Rc::new(Focus::new(root, surroundings.is_site));
        let storage_key: Rc<RefCell<Option<String>>> = Rc::default();
        let (key, notify) = (storage_key.clone(), on_event.clone());
        let shell = Store::new(Shell::default(), move |shell, effect| match effect {
            ShellEffect::Hidden(shown) => notify.emit(GameEvent::Boss { shown }),
            ShellEffect::StoreSettings(settings) => {
                let store = |key: &String| settings.store(&LocalStorage, key);
                let is_stored = key.borrow().as_ref().is_none_or(store);
                shell.dispatch(ShellAction::Stored(is_stored));
            }
        });
        shell.dispatch(ShellAction::Surround(surroundings));
        Self {
            shell,
            focus,
            on_address: Callback::noop(),
            on_event,
            storage_key,
            saves: Rc::new(SaveSlots::new(Box::new(LocalStorage), None).into()),
            translation: Rc::default(),
        }
    }

    /// Keeps the settings and the saves under this key from now on. A game that is already open keeps its own.
    pub fn set_storage_key(&mut self, key: Option<String>) {
        if self.storage_key.replace(key.clone()) == key {
            return;
        }
        if let Some(key) = &key {
            let settings = Settings::load(&LocalStorage, key);
            self.shell.dispatch(ShellAction::LoadSettings(settings));
        }
        self.saves = Rc::new(SaveSlots::new(Box::new(LocalStorage), key).into());
    }

    /// Says everything in this translation from now on, or else in English.
    pub fn translate(&self, translation: Option<ScriptTranslation>) {
        let translation = translation.map(|translation| Rc::new(translation) as _);
        let language = translation.as_ref().map(Language::of).unwrap_or_default();
        self.translation.replace(translation);
        self.shell.dispatch(ShellAction::Speak(language));
    }

    pub fn ask_saves(&self, request: SavesRequest) -> SavesReply {
        let settings = &self.shell.state().settings;
        self.saves
            .borrow_mut()
            .carry_out(request, settings, clock::since_1970())
    }

    pub fn notify(&self, event: GameEvent) {
        if let GameEvent::Ready(_) = event {
            self.focus.board_is_ready();
        }
        self.on_event.emit(event);
    }

    pub fn report_error(&self, cause: &Message) {
        let message = self.say(cause);
        self.notify(GameEvent::Error { message });
    }

    fn say(&self, message: &Message) -> String {
        self.shell.state().language.say(message)
    }

    /// A store whose effects this runner carries out.
    pub fn store<R, A>(&self, state: R) -> Store<R>
    where
        R: Reducer<Effect = Effect<A>, Action: From<A>>,
        A: 'static,
    {
        let (runner, slices) = (self.clone(), Rc::default());
        Store::new(state, move |store, effect| {
            runner.run(store, effect, &slices)
        })
    }

    fn run<R, A>(&self, store: &Store<R>, effect: Effect<A>, slices: &Rc<Slices>)
    where
        R: Reducer<Action: From<A>>,
        A: 'static,
    {
        // A reply that comes after its screen has gone is dropped.
        let store = store.downgrade();
        let reply_with = move |action: A| _ = store().map(|store| store.dispatch(action));
        match effect {
            Effect::Notify(event) => self.notify(event),
            Effect::ReportError(cause) => self.report_error(&cause),
            Effect::Work(action) => slices.run_soon(Box::new(move || reply_with(action))),
            Effect::Later(action) => {
                _ = Timeout::new(PAUSE_MS, move || reply_with(action)).forget()
            }
            Effect::SetAddress(fragment, history) => self.on_address.emit((fragment, history)),
            Effect::Navigate(address) => {
                let is_site = self.shell.state().surroundings.is_site;
                if is_site {
                    history::follow(&address)
                } else {
                    share::open_tab(&address)
                }
            }
            Effect::Share(text, reply) if share::prefers_sheet() => offer(
                self.say(&text),
                Box::new(move |delivery| reply_with(reply(delivery))),
            ),
            Effect::Copy(text, reply) | Effect::Share(text, reply) => copy(
                &self.say(&text),
                Box::new(move |delivery| reply_with(reply(delivery))),
            ),
            Effect::Download {
                file_name,
                text,
                reply,
            } => reply_with(reply(files::download(file_name, &text).is_some())),
            Effect::Saves(request, reply) => reply_with(reply(self.ask_saves(request))),
            Effect::UseSettings(settings) => {
                self.shell.dispatch(ShellAction::LoadSettings(settings))
            }
        }
    }
}

fn copy(text: &str, done: Box<dyn FnOnce(Delivery)>) {
    let report = |copied| {
        done(if copied {
            Delivery::Copied
        } else {
            Delivery::Refused
        })
    };
    share::copy(text, Box::new(report));
}

fn offer(text: String, done: Box<dyn FnOnce(Delivery)>) {
    let to_copy = text.clone();
    let report = move |offered| {
        if offered {
            done(Delivery::Offered)
        } else {
            copy(&to_copy, done)
        }
    };
    share::offer(&text, Box::new(report));
}
