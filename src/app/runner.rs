//! Carries out the effects that reducers return. It decides nothing.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Function;
use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::Callback;

use super::focus::Focus;
use super::slices::Slices;
use crate::browser::storage::LocalStorage;
use crate::browser::translation::ScriptTranslation;
use crate::browser::{clock, files, history, share};
use crate::messages::{Language, Message, Translation};
use crate::store::copying::Delivery;
use crate::store::saves::{Keeper, SavesReply, SavesRequest};
use crate::store::shell::{LanguageLoad, Shell, ShellAction, ShellEffect, Surroundings};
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
    keeper: Rc<RefCell<Keeper>>,
    /// Hears other tabs write to storage, while there is a storage key.
    other_tabs: Rc<RefCell<Option<EventListener>>>,
    /// The script's way to load the language again, after that has failed.
    retry_language: Rc<RefCell<Option<Function>>>,
    /// The shell's language refers to this, and is English again once it is dropped.
    translation: Rc<RefCell<Option<Rc<dyn Translation>>>>,
}

impl PartialEq for Runner {
    fn eq(&self, other: &Self) -> bool {
        self.shell == other.shell
    }
}

impl Runner {
    /// The game is drawn in `root`, and `on_event` is called with what its host should hear.
    pub fn new(root: Element, surroundings: Surroundings, on_event: Callback<GameEvent>) -> Self {
        let focus = Rc::new(Focus::new(root, surroundings.is_site));
        let keeper = Rc::new(RefCell::new(new_keeper(None, surroundings.is_site)));
        let retry_language: Rc<RefCell<Option<Function>>> = Rc::default();
        let (settings, retry, notify) = (keeper.clone(), retry_language.clone(), on_event.clone());
        let shell = Store::new(Shell::default(), move |shell, effect| match effect {
            ShellEffect::Hidden(shown) => notify.emit(GameEvent::Boss { shown }),
            ShellEffect::Store(setting) => {
                let is_stored = settings
                    .borrow_mut()
                    .change_settings(&[setting], clock::since_1970());
                shell.dispatch(ShellAction::Stored(is_stored));
            }
            ShellEffect::RetryLanguage => _ = retry.take().map(|retry| retry.call0(&JsValue::NULL)),
        });
        shell.dispatch(ShellAction::Surround(surroundings));
        Self {
            shell,
            focus,
            on_address: Callback::noop(),
            on_event,
            keeper,
            other_tabs: Rc::default(),
            retry_language,
            translation: Rc::default(),
        }
    }

    /// Keeps the settings and the saves under this key from now on. Without one, storage is never touched.
    pub fn set_storage_key(&self, key: Option<String>) {
        if self.keeper.borrow().key() == key.as_deref() {
            return;
        }
        let (shell, keeper) = (self.shell.clone(), self.keeper.clone());
        let window = web_sys::window().filter(|_| key.is_some());
        keeper.replace(new_keeper(key, shell.state().surroundings.is_site));
        follow_settings(&shell, &keeper);
        self.other_tabs.replace(window.map(|window| {
            EventListener::new(&window, "storage", move |_| {
                follow_settings(&shell, &keeper);
                shell.dispatch(ShellAction::StorageChanged);
            })
        }));
    }

    /// Says whether the chosen language is the one spoken. `retry` comes with a failure to load it.
    pub fn report_language(&self, is_spoken: bool, retry: Option<Function>) {
        let load = match (is_spoken, &retry) {
            (true, _) => LanguageLoad::Spoken,
            (false, None) => LanguageLoad::Waiting,
            (false, Some(_)) => LanguageLoad::Failed,
        };
        self.retry_language.replace(retry);
        self.shell.dispatch(ShellAction::LanguageLoad(load));
    }

    /// Says everything in this translation from now on, or else in English.
    pub fn translate(&self, translation: Option<ScriptTranslation>) {
        let translation = translation.map(|translation| Rc::new(translation) as _);
        let language = translation.as_ref().map(Language::of).unwrap_or_default();
        self.translation.replace(translation);
        self.shell.dispatch(ShellAction::Speak(language));
    }

    pub fn ask_saves(&self, request: SavesRequest) -> SavesReply {
        self.keeper
            .borrow_mut()
            .carry_out(request, clock::since_1970())
    }

    pub fn solver_work(&self, label: Option<&str>) -> Option<String> {
        self.keeper.borrow().solver_work(label)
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
            Effect::Navigate(address) => history::follow(&address),
            Effect::Open(address, _) if self.shell.state().surroundings.is_site => {
                history::follow(&self.say(&address))
            }
            Effect::Open(address, reply) => {
                reply_with(reply(match share::open_tab(&self.say(&address)) {
                    true => Delivery::Offered,
                    false => Delivery::NoTab,
                }))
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
            Effect::KeepSolverWork(work, reply) => {
                let is_stored = self.keeper.borrow().keep_solver_work(&work);
                reply_with(reply(is_stored));
            }
            Effect::Saves(request, reply) => {
                let saves = self.ask_saves(request);
                // An import and an erase change the settings too.
                follow_settings(&self.shell, &self.keeper);
                reply_with(reply(saves));
            }
        }
    }
}

fn new_keeper(key: Option<String>, is_site: bool) -> Keeper {
    Keeper::new(Rc::new(LocalStorage::default()), key, is_site)
}

/// Has the shell use the settings that are kept under the storage key, if there is one.
fn follow_settings(shell: &Store<Shell>, keeper: &RefCell<Keeper>) {
    let settings = keeper.borrow().key().map(|_| keeper.borrow().settings());
    if let Some(settings) = settings.filter(|settings| *settings != shell.state().settings) {
        shell.dispatch(ShellAction::LoadSettings(settings));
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
