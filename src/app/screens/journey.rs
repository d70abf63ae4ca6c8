use std::rc::Rc;

use yew::prelude::*;

use super::play::{Series, SeriesScreens};
use super::sheets::{self, Sheet};
use super::{EmbedScreens, Options, Runner, SiteScreens, View, Visit};
use crate::messages::Message;
use crate::store::game::GameStore;
use crate::store::journey::{Journey, JourneyMap};
use crate::store::links::journey_level_in;
use crate::store::play::{Link, Methods, Play};
use crate::store::saves::SavesRequest;
use crate::views::{MapView, journey_puzzle};

thread_local!(static JOURNEY: Rc<Journey> = Rc::new(Journey::load()));

/// The journey's puzzles and, on the site, its map.
#[derive(Default)]
pub struct JourneyScreens(SeriesScreens<JourneyPuzzles>);

#[derive(Default)]
struct JourneyPuzzles;

impl Series for JourneyPuzzles {
    const SHEETS: &[Sheet] = sheets::JOURNEY;
    const METHODS: Methods = Methods::JOURNEY;

    fn link(query: &str) -> Result<Link, Message> {
        let journey = JOURNEY.with(Rc::clone);
        let level = journey_level_in(query, journey.puzzles.len())?;
        let request = level.and_then(|level| journey.level(level)).cloned();
        Ok(Link::Journey(journey, request))
    }

    fn view(store: &GameStore<Play>) -> Html {
        journey_puzzle(store)
    }
}

impl SiteScreens for JourneyScreens {
    fn visit(&mut self, runner: &Runner, visit: &Visit) -> View {
        let Link::Journey(journey, None) = JourneyPuzzles::link(visit.query)? else {
            return self.0.visit(runner, visit);
        };
        let runner = self.0.prepare(runner);
        let saves = runner.ask_saves(SavesRequest::Read).saves;
        let store = runner.store(JourneyMap { journey, saves });
        Ok(html! { <MapView key={store.key()} store={store.clone()} /> })
    }
}

impl EmbedScreens for JourneyScreens {
    fn embed(&mut self, runner: &Runner, options: &Options, query: &str) -> View {
        self.0.embed(runner, options, query)
    }

    fn close(&mut self) {
        self.0.close();
    }

    fn restart(&self) {
        self.0.restart();
    }
}
