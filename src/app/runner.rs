//! Carries out the effects that reducers return. It decides nothing.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::Callback;

use super::host::Host;
use super::slices::Slices;
use crate::browser::page::Page;
use crate::browser::{clock, feedback, files, share, storage};
use crate::messages::{Message, boss};
use crate::store::copying::Delivery;
use crate::store::saves::{SaveSlots, SavesReply, SavesRequest, Storage};
use crate::store::shell::{Settings, Shell, ShellAction, ShellEffect};
use crate::store::solver::Reader;
use crate::store::{Effect, GameEvent, History, Reducer, Source, Store};

/// How long `Effect::Later` waits: about a pause in typing.
const PAUSE_MS: u32 = 900;

/// Is given the board reader, unless its download failed.
pub type ReaderHandler = Box<dyn FnOnce(Option<Reader>)>;

#[derive(Clone)]
pub struct Runner {
    pub host: Rc<Host>,
    pub shell: Store<Shell>,
    /// Only screens that save have this, so the other modules hold no parser for the saves.
    saves: Option<Callback<SavesRequest, SavesReply>>,
    /// Only the solver has this.
    pub load_reader: Option<fn(ReaderHandler)>,
}

impl Runner {
    pub fn new(page: Option<Page>, on_event: Callback<GameEvent>) -> Self {
        let mut shell = Shell::new(page.is_some(), feedback::can_vibrate());
        shell.languages = page.as_ref().map(Page::languages).unwrap_or_default();
        let host = Rc::new(Host {
            page,
            root: RefCell::default(),
            storage_key: RefCell::default(),
            unsaved: Rc::default(),
            focus_is_owed: Cell::default(),
            sheets: RefCell::default(),
            on_event,
        });
        let outside = host.clone();
        let shell = Store::new(shell, move |shell, effect| {
            run_for_shell(&outside, shell, effect)
        });
        Self {
            host,
            shell,
            saves: None,
            load_reader: None,
        }
    }

    /// Keeps the settings and the saves under this key from now on.
    pub fn set_storage_key(&self, key: Option<String>) {
        if let Some(key) = &key {
            self.shell
                .dispatch(ShellAction::LoadSettings(Settings::load(
                    &LocalStorage,
                    key,
                )));
        }
        self.host.storage_key.replace(key);
    }

    /// A runner that can also read and write the saves, under the present storage key.
    pub fn with_saves(&self) -> Self {
        let key = self.host.storage_key.borrow().clone();
        // An embed's key can change, so its modules share only what storage takes.
        let unsaved = self.host.page.as_ref().map(|_| self.host.unsaved.clone());
        let slots = RefCell::new(SaveSlots::new(
            Box::new(LocalStorage),
            key,
            unsaved.unwrap_or_default(),
        ));
        let shell = self.shell.clone();
        let saves = Callback::from(move |request| {
            slots
                .borrow_mut()
                .carry_out(request, shell.state().settings, clock::since_1970())
        });
        Self {
            saves: Some(saves),
            ..self.clone()
        }
    }

    pub fn ask_saves(&self, request: SavesRequest) -> SavesReply {
        self.saves
            .as_ref()
            .map(|saves| saves.emit(request))
            .unwrap_or_default()
    }

    pub fn report_error(&self, cause: &Message) {
        let message = self.say(cause);
        self.host.notify(GameEvent::Error { message });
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
            Effect::Notify(event) => self.host.notify(event),
            Effect::ReportError(cause) => self.report_error(&cause),
            Effect::Work(action) => slices.run_soon(Box::new(move || reply_with(action))),
            Effect::Later(action) => {
                _ = Timeout::new(PAUSE_MS, move || reply_with(action)).forget()
            }
            Effect::SetAddress(fragment, history) => {
                if let Some(page) = &self.host.page {
                    page.set_address(&fragment, history == History::Push);
                }
            }
            Effect::Navigate(address) => match &self.host.page {
                Some(page) => page.navigate(&address),
                None => share::open_tab(&address),
            },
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
            Effect::LoadReader(reply) => {
                if let Some(load) = self.load_reader {
                    load(Box::new(move |reader| reply_with(reply(reader))));
                }
            }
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

fn run_for_shell(host: &Host, shell: &Store<Shell>, effect: ShellEffect) {
    match (effect, &host.page) {
        (ShellEffect::Hidden(is_covered), Some(page)) => {
            let file_name = shell.state().language.say(&boss::FileName.into());
            page.disguise(is_covered.then_some(&file_name));
        }
        (ShellEffect::Hidden(is_covered), None) => {
            host.notify(GameEvent::Boss { shown: is_covered })
        }
        (ShellEffect::Theme(theme), Some(page)) => page.set_theme(theme.name()),
        (ShellEffect::Language(tag), Some(page)) => page.set_language(&tag.text()),
        (ShellEffect::Theme(_) | ShellEffect::Language(_), None) => {}
        (ShellEffect::StoreSettings(settings), _) => {
            let key = host.storage_key.borrow().clone();
            shell.dispatch(ShellAction::Stored(
                key.is_none_or(|key| settings.store(&LocalStorage, &key)),
            ));
        }
    }
}

struct LocalStorage;

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        storage::get(key)
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        storage::set(key, text)
    }
}
