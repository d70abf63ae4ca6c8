use yew::prelude::*;

use super::{EmbedScreens, Mode, Options, Runner, SiteScreens, View, Visit, sheets};
use crate::browser::{clock, share};
use crate::messages::Message;
use crate::store::daily::Now;
use crate::store::game::{Action, Game, GameStore};
use crate::store::levels::Levels;
use crate::store::links::{Params, date_in};
use crate::store::play::{Arrival, Entry, Link, Play, PlayAction};
use crate::store::saves::SavesRequest;
use crate::views::{LevelsView, PlayView};

/// Free play, the daily puzzle and Levels: all that reads or writes the saves.
#[derive(Default)]
pub struct PlayScreens {
    /// A runner with the saves under this storage key. It holds what storage has refused.
    saving: Option<(Option<String>, Runner)>,
    embedded: Option<(Entry, GameStore<Play>)>,
}

impl PlayScreens {
    fn saving(&mut self, runner: &Runner) -> Runner {
        runner.host.add_styles(sheets::PLAY);
        let key = runner.host.storage_key.borrow().clone();
        self.saving.take_if(|(kept, _)| *kept != key);
        self.saving
            .get_or_insert_with(|| (key, runner.with_saves()))
            .1
            .clone()
    }
}

impl SiteScreens for PlayScreens {
    fn visit(&mut self, runner: &Runner, visit: &Visit) -> View {
        let runner = self.saving(runner);
        if visit.screen == "levels" {
            let stored = runner.use_saves(SavesRequest::Check);
            let store = runner.store(Levels::new(
                &Params::parse(visit.query)?,
                stored,
                clock::today().0,
            ));
            return Ok(html! { <LevelsView key={store.key()} store={store.clone()} /> });
        }
        let entry = Entry {
            link: link(visit.screen == "daily", visit.query)?,
            arrival: match visit.from {
                None => Arrival::PageLoad,
                Some("levels") => Arrival::FromLevels,
                Some(_) if visit.is_return => Arrival::ByHistory,
                Some(_) => Arrival::ByLink,
            },
        };
        view(&begin(&runner, entry), share::site_address(""))
    }
}

impl EmbedScreens for PlayScreens {
    fn embed(&mut self, runner: &Runner, options: &Options, query: &str) -> View {
        let runner = self.saving(runner);
        // The puzzle attributes are checked in every mode.
        Params::parse(query)?;
        let entry = Entry {
            link: link(options.mode == Mode::Daily, query)?,
            arrival: Arrival::InEmbed,
        };
        self.embedded.take_if(|(kept, _)| *kept != entry);
        let (_, store) = self
            .embedded
            .get_or_insert_with(|| (entry, begin(&runner, entry)));
        view(store, options.share_url.clone())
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

fn link(is_daily: bool, query: &str) -> Result<Link, Message> {
    match is_daily {
        true => date_in(query).map(Link::Daily),
        false => Params::parse(query).map(Link::Play),
    }
}

fn begin(runner: &Runner, entry: Entry) -> GameStore<Play> {
    let store = runner.store(Game::new(Play::new(
        entry,
        Now::from(clock::today()),
        clock::seed(),
    )));
    store.dispatch(PlayAction::Begin(runner.use_saves(SavesRequest::Read)));
    store
}

fn view(store: &GameStore<Play>, share_url: Option<String>) -> View {
    store.dispatch(PlayAction::SetShareUrl(share_url));
    Ok(html! { <PlayView key={store.key()} store={store.clone()} /> })
}
