use std::marker::PhantomData;

use yew::prelude::*;

use super::sheets::{self, Sheet};
use super::{EmbedScreens, Options, Runner, SiteScreens, View, Visit};
use crate::browser::{clock, share};
use crate::messages::Message;
use crate::store::daily::Now;
use crate::store::game::{Action, Game, GameStore};
use crate::store::links::{Params, date_in};
use crate::store::play::{Arrival, Entry, Link, Methods, Play, PlayAction};
use crate::store::saves::SavesRequest;
use crate::views;

/// Free play and the endless levels.
pub type PlayScreens = SeriesScreens<FreePlay>;
/// The daily puzzle.
pub type DailyScreens = SeriesScreens<Dailies>;

/// The puzzles that one wasm module plays, and what it shows around them.
pub trait Series {
    const SHEETS: &[Sheet];
    const METHODS: Methods;

    fn link(query: &str) -> Result<Link, Message>;
    fn view(store: &GameStore<Play>) -> Html;

    fn view_in_embed(store: &GameStore<Play>) -> Html {
        Self::view(store)
    }
}

#[derive(Default)]
pub struct FreePlay;

impl Series for FreePlay {
    const SHEETS: &[Sheet] = sheets::PLAY;
    const METHODS: Methods = Methods::FREE_PLAY;

    fn link(query: &str) -> Result<Link, Message> {
        Params::parse(query).map(Link::Play)
    }

    fn view(store: &GameStore<Play>) -> Html {
        views::free_play(store)
    }

    fn view_in_embed(store: &GameStore<Play>) -> Html {
        views::embedded_play(store)
    }
}

#[derive(Default)]
pub struct Dailies;

impl Series for Dailies {
    const SHEETS: &[Sheet] = sheets::DAILY;
    const METHODS: Methods = Methods::DAILIES;

    fn link(query: &str) -> Result<Link, Message> {
        date_in(query).map(Link::Daily)
    }

    fn view(store: &GameStore<Play>) -> Html {
        views::daily(store)
    }
}

/// The play screen, for one series of puzzles.
#[derive(Default)]
pub struct SeriesScreens<S> {
    /// A runner with the saves under this storage key.
    saving: Option<(Option<String>, Runner)>,
    embedded: Option<(Entry, GameStore<Play>)>,
    series: PhantomData<S>,
}

impl<S: Series> SeriesScreens<S> {
    /// Gives the page this series' styles, and returns a runner that has the saves.
    pub(super) fn prepare(&mut self, runner: &Runner) -> Runner {
        runner.host.add_styles(S::SHEETS);
        let key = runner.host.storage_key.borrow().clone();
        self.saving.take_if(|(kept, _)| *kept != key);
        let (_, saving) = self
            .saving
            .get_or_insert_with(|| (key, runner.with_saves()));
        saving.clone()
    }
}

impl<S: Series> SiteScreens for SeriesScreens<S> {
    fn visit(&mut self, runner: &Runner, visit: &Visit) -> View {
        let entry = Entry {
            link: S::link(visit.query)?,
            arrival: match visit.from {
                None => Arrival::PageLoad,
                Some("levels") => Arrival::ByChoice,
                Some(_) if visit.is_return => Arrival::ByHistory,
                Some("daily") => Arrival::ByChoice,
                Some(_) => Arrival::ByLink,
            },
        };
        let store = begin(&self.prepare(runner), entry, S::METHODS);
        store.dispatch(PlayAction::SetShareUrl(share::site_address("")));
        Ok(S::view(&store))
    }
}

impl<S: Series> EmbedScreens for SeriesScreens<S> {
    fn embed(&mut self, runner: &Runner, options: &Options, query: &str) -> View {
        let runner = self.prepare(runner);
        // The puzzle attributes are checked in every mode.
        Params::parse(query)?;
        let entry = Entry {
            link: S::link(query)?,
            arrival: Arrival::InEmbed,
        };
        self.embedded.take_if(|(kept, _)| *kept != entry);
        let (_, store) = self
            .embedded
            .get_or_insert_with(|| (entry.clone(), begin(&runner, entry, S::METHODS)));
        store.dispatch(PlayAction::SetShareUrl(options.share_url.clone()));
        Ok(S::view_in_embed(store))
    }

    fn close(&mut self) {
        self.embedded = None;
    }

    fn restart(&self) {
        if let Some((_, store)) = &self.embedded {
            store.dispatch(Action::<PlayAction>::Restart);
        }
    }
}

fn begin(runner: &Runner, entry: Entry, methods: Methods) -> GameStore<Play> {
    let play = Play::new(entry, Now::from(clock::today()), methods, clock::seed());
    let store = runner.store(Game::new(play));
    store.dispatch(PlayAction::Begin(runner.ask_saves(SavesRequest::Read)));
    store
}
